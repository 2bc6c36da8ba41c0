"""Everything that the tables need to know of one game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple, TypeAlias

from boardgames.advice.analyst import Advice, Analyst
from boardgames.core import Bot, Match, MatchView, NotationError, Rule, Settings, random_bot
from boardgames.core.json_text import Json
from boardgames.core.match import MatchBot
from boardgames.core.messages import N_, _
from boardgames.core.state import M, S, Scores, T, V
from boardgames.core.text import clean, look_up, within
from boardgames.table.base import Table
from boardgames.table.board import Board
from boardgames.table.drawing.playable import AnyPlayable, Playable, analyst_of
from boardgames.table.kit import Kit
from boardgames.table.names import SEATS, Names
from boardgames.table.puzzles.task import Goal
from boardgames.table.web.html import Html

Spec: TypeAlias = Json  # A table as plain data.


class Coach(NamedTuple, Generic[S, V, M]):
    """What a guide knows of the rules.

    `rules_at(state)` are the rules behind the decision at hand, and `rules_shown(before, move)` those that a
    move has just shown at work. If best play takes long work first under some options, `study(options)` does
    a short piece and gives the share done. `reminders(view)` puts rules into words for the guided game, which
    otherwise gives the titles of `rules_at`.
    """

    rules_at: Callable[[S], Sequence[Rule]]
    rules_shown: Callable[[S, M], Sequence[Rule]]
    study: Callable[[Settings], float] = lambda options: 1
    reminders: Callable[[V], Iterable[tuple[Rule, str]]] | None = None


class Reading(NamedTuple):
    """Another reading of the rules: the `option` that turns it on, what is `told` while it is off, and the
    `label` of the button that starts a match with it.
    """

    option: str
    told: str
    label: str


class Entry(NamedTuple):
    """A text field of the referee."""

    name: str
    label: str
    example: str = ""

    def read(self, values: Mapping[str, str], reader: Callable[[str], T], place: str = "") -> T:
        """What was typed in it. A refusal names the `place`, or else the field's label."""
        with within(place or _(self.label)):
            return reader(clean(values.get(self.name, "")))


class Scoring(NamedTuple):
    """A round as the referee scored it."""

    scores: Scores
    working: Sequence[str]
    picture: Html | None = None


class Referee(NamedTuple, Generic[S, M]):
    """How people with the box describe their table. Both readers take the typed values by entry name.

    `score(values, names, options)` scores a finished round. `position(values, options)` builds the state in
    which the entry `move` is then tried, unless `check_turn(values, state)` refuses the player any move.
    `allowed_by(state, move)` is the rule to cite for a legal move.
    """

    score_entries: Callable[[Names], Sequence[Entry]]
    score: Callable[[Mapping[str, str], Names, Settings], Scoring]
    position_entries: Sequence[Entry]
    position: Callable[[Mapping[str, str], Settings], S]
    allowed_by: Callable[[S, M], Rule]
    check_turn: Callable[[Mapping[str, str], S], None] = lambda values, state: None


class Theme(NamedTuple):
    """A kind of puzzle. `attempt(game, rng, level)` is one short try at a proven position and goal."""

    id: str
    title: str
    rule: Rule | None
    attempt: Callable[[AnyPlayable, Random, int], tuple[str, Goal] | None]


@dataclass(frozen=True, eq=False)
class Game(Playable[S, V, M]):
    """A game as the tables see it. `state` is the class of its positions.

    `id`, `name`, `state`, `rules`, `board` and `goals` are enough for demos and puzzles. Whole matches need
    `match`. `words` shorten puzzle ids, so a released list may only grow at its end. `tables` are kinds of
    table that only this game has. The front page shows its `pitch`, and the `minutes` that a match takes.
    Hints and reviews need an `analyst`, and the position editor and all that is built on it a `kit`.
    A worksheet tells its reader, `in_pencil`, how to read the boards and how to write an answer.
    """

    id: str
    name: str
    state: type[S]
    rules: Sequence[Rule]
    board: Board[S, M]
    goals: Sequence[type[Goal]] = ()
    bots: Mapping[str, MatchBot[V, M]] = field(default_factory=lambda: {"random": random_bot})
    match: type[Match[S, V, M]] | None = None
    options: Settings = field(default_factory=Settings)
    players: range = range(2, 3)
    seats: Names = SEATS
    round_name: str = N_("round")
    hidden_hands: bool = False
    coach: Coach[S, V, M] | None = None
    referee: Referee[S, M] | None = None
    themes: Sequence[Theme] = ()
    words: Sequence[str] = ()
    tables: "Mapping[str, Callable[[Game[S, V, M], Spec], Table]]" = field(default_factory=dict)
    pitch: str = ""
    minutes: int = 0
    analyst: Analyst[S, V, M] | None = None
    reading: Reading | None = None
    kit: Kit[S, M] | None = None
    in_pencil: str = ""
    stylesheet: Path | None = field(default=None, kw_only=True)
    cover: Path | None = field(default=None, kw_only=True)

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def analyse(self, position: S | V | Match[S, V, M] | MatchView[V, M]) -> list[Advice[M]]:
        """The same as the `analyse` of the game's package."""
        return analyst_of(self).analyse(position)

    def rule(self, rule_id: str) -> Rule:
        """The rule with that id."""
        refusal = N_("{game} has no rule {word}. Expected {known}.")
        return look_up({rule.id: rule for rule in self.rules}, rule_id, refusal, game=self.name)


AnyGame: TypeAlias = Game[Any, Any, Any]  # The game that a spec names, and one of its bots.
AnyBot: TypeAlias = Bot[Any, Any]


def match_type(game: Game[S, V, M]) -> type[Match[S, V, M]]:
    if game.match is None:
        raise NotationError(_("{game} has no `match`, so it cannot be played at this table.", game=game.name))
    return game.match


def kit_of(game: Game[S, V, M]) -> Kit[S, M]:
    if game.kit is None:
        raise NotationError(
            _("{game} has no `kit`, so its positions cannot be set up by taps.", game=game.name)
        )
    return game.kit


def referee_of(game: Game[S, V, M]) -> Referee[S, M]:
    if game.referee is None:
        raise NotationError(
            _("{game} has no `referee`, so it cannot be scored or ruled on here.", game=game.name)
        )
    return game.referee
