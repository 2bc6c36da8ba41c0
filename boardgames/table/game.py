"""Everything that the tables need to know of one game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from boardgames.core import Bot, NotationError, Rule, Settings, random_bot
from boardgames.core.state import Move, Scores
from boardgames.core.text import listing, quote
from boardgames.table.board import Board, Names
from boardgames.table.web.html import Html

if TYPE_CHECKING:
    from boardgames.table.base import Table
    from boardgames.table.puzzles.task import Goal


class Coach(NamedTuple):
    """Advice. `appraise(view, rng, also)` gives candidate moves their worth in points, `exact` or estimated.

    `reason(view, move)` says what a move achieves. `rules_at(state)` are the rules behind the decision at
    hand, and `rules_shown(before, move)` those that a move has just shown at work.
    """

    appraise: Callable[[Any, Random, Move], Mapping[Move, float]]
    reason: Callable[[Any, Move], str]
    rules_at: Callable[[Any], Sequence[Rule]]
    rules_shown: Callable[[Any, Move], Sequence[Rule]]
    exact: bool = False


class Entry(NamedTuple):
    """A text field of the referee."""

    name: str
    label: str
    example: str = ""


class Scoring(NamedTuple):
    """A round as the referee scored it."""

    scores: Scores
    working: Sequence[str]
    picture: Html | None = None


class Referee(NamedTuple):
    """How people with the box describe their table. Both readers take the typed values by entry name.

    `score(values, names, options)` scores a finished round. `position(values, options)` builds the state in
    which the entry `move` is then tried. It is not `pictured` if that would pass stand-ins off as real.
    `allowed_by(state, move)` is the rule to cite for a legal move.
    """

    score_entries: Callable[[Names], Sequence[Entry]]
    score: Callable[[Mapping[str, str], Names, Any], Scoring]
    position_entries: Sequence[Entry]
    position: Callable[[Mapping[str, str], Any], Any]
    allowed_by: Callable[[Any, Move], Rule]
    pictured: bool = True


class Theme(NamedTuple):
    """A kind of puzzle. `attempt(game, rng, level)` is one short try at a proven position and goal."""

    id: str
    title: str
    rule: Rule
    attempt: "Callable[[Game, Random, int], tuple[str, Goal] | None]"


@dataclass(frozen=True, eq=False)
class Game:
    """A game as the tables see it. `state` is the class of its positions.

    `id`, `name`, `state`, `rules`, `board` and `goals` are enough for demos and puzzles. Whole matches need
    `match`. `words` shorten puzzle ids, so a released list may only grow at its end. `tables` are kinds of
    table that only this game has.
    """

    id: str
    name: str
    state: Any
    rules: Sequence[Rule]
    board: Board
    goals: "Sequence[type[Goal]]" = ()
    bots: Mapping[str, Bot] = field(default_factory=lambda: {"random": random_bot})
    match: Any = None
    options: Settings = field(default_factory=Settings)
    players: range = range(2, 3)
    seats: Names = ("Fox", "Owl", "Hare", "Mole", "Wren", "Toad")
    round_name: str = "round"
    hidden_hands: bool = False
    coach: Coach | None = None
    referee: Referee | None = None
    themes: Sequence[Theme] = ()
    words: Sequence[str] = ()
    tables: "Mapping[str, Callable[[Game, Mapping[str, Any]], Table]]" = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def rule(self, rule_id: str) -> Rule:
        """The rule with that id."""
        for rule in self.rules:
            if rule.id == rule_id:
                return rule
        known = listing((rule.id for rule in self.rules), "or")
        raise NotationError(f"{self.name} has no rule {quote(rule_id)}. Expected {known}.")

    def parse(self, position: str) -> Any:
        """Read a round, or a match if the text has a score sheet."""
        return (self.match if self.match and "|" in position else self.state).parse(position)

    def names(self, players: int, you: int | None) -> Names:
        """What the seats are called."""
        return tuple("You" if seat == you else self.seats[seat] for seat in range(players))
