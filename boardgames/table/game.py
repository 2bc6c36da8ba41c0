"""Everything that the tables need to know of one game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple, TypeAlias

from boardgames.advice import rules_alone
from boardgames.advice.analyst import Advice, Analyst
from boardgames.advice.playouts import Playouts
from boardgames.advice.search import Search
from boardgames.core import (
    Bot,
    Description,
    IllegalMove,
    Match,
    MatchView,
    NotationError,
    Position,
    Rule,
    Settings,
    random_bot,
)
from boardgames.core.description import Entry
from boardgames.core.forms import Undescribed
from boardgames.core.json_text import Json
from boardgames.core.match import Dealer, MatchBot, one_round
from boardgames.core.messages import N_, _
from boardgames.core.state import M, S, Scores, V
from boardgames.core.text import look_up
from boardgames.core.turns import Turn
from boardgames.table.base import Table
from boardgames.table.drawing.board import DERIVED, Board, Picks, Scene
from boardgames.table.drawing.derived import completed
from boardgames.table.drawing.playable import AnyPlayable, Playable, analyst_of
from boardgames.table.names import SEATS, Names
from boardgames.table.puzzles.good_move import GoodMove
from boardgames.table.puzzles.moves import MoveGoal
from boardgames.table.puzzles.task import Goal
from boardgames.table.puzzles.win import Win, win_by_force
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


class Referee(NamedTuple, Generic[S, M]):
    """`scoring(names)` describes a finished round, and `ruling` as much as a move depends on.

    A score is shown with its `showdown(state, names)` and any more `working`. `starts(sheet, names)` says who
    starts the next round. A ruling's board is a `close_up`, with the picks `presumed(scene, action)`.
    `check_turn(state)` may refuse the player any move. A legal one is told by `narrate`, cites the rule that
    it is `allowed_by`, and either kind any `house(state, move, refusal)` rule that it rests on. `spoken` are
    moves that players try although the board has no button for them.
    """

    scoring: Callable[[Names], Description[S]]
    ruling: Description[S]
    move: Entry = Entry("move", N_("The move"))
    ready_to_score: str = N_("Go on when this matches your table.")
    showdown: Callable[[S, Names], Html | None] = lambda state, names: None
    working: Callable[[S, Names], Sequence[str]] = lambda state, names: ()
    starts: Callable[[Sequence[Scores], Names], str] = lambda sheet, names: ""
    close_up: Callable[[Scene[S, M]], Html] | None = None
    presumed: Callable[[Scene[S, M], str], Picks] = lambda scene, action: ()
    check_turn: Callable[[S], None] = lambda state: None
    narrate: Callable[[S, M, Names], str] | None = None
    allowed_by: Callable[[S, M], Rule] | None = None
    house: Callable[[S, str, IllegalMove | None], str] = lambda state, move, refusal: ""
    spoken: Mapping[str, str] = {}


class Dial(NamedTuple):
    """A setting of a goal, the `values` that it may take, and the labels of a step `down` and `up`."""

    setting: str
    values: Sequence[int | str]
    down: str
    up: str


class Offer(NamedTuple):
    """A goal for a reader's own puzzle. It starts from the position, unless it names another `text`."""

    goal: Goal
    dials: tuple[Dial, ...] = ()
    text: str = ""


class GoalMenu(NamedTuple, Generic[S, M]):
    """`offers(state)` are the goals that a reader may set in a position.

    `foreseeable(start, turn)` says whether a puzzle's first board shows all that the reader's turn brings.
    """

    offers: Callable[[S], Sequence[Offer]]
    foreseeable: Callable[[S, Turn[S, M]], bool] = lambda start, turn: True


class Theme(NamedTuple):
    """A kind of puzzle. `attempt(game, rng, level)` is one short try at a proven position and goal."""

    id: str
    title: str
    rule: Rule | None
    attempt: Callable[[AnyPlayable, Random, int], tuple[str, Goal] | None]


@dataclass(frozen=True, eq=False)
class Game(Playable[S, V, M]):
    """A game as the tables see it. Its `id`, `name`, `state` class and `rules` are enough for every table.

    If something is hidden it also needs `sample(view, rng)`, a whole state that agrees with a view, unless
    its state is a `Position`. `state.deal(players, seed)` starts a round. Each other field replaces what
    would be derived, and `bots` adds to `random`, `steady` and `strong`.

    A `match` may have more than one round. The `analyst` weighs moves, the `coach` reminds a beginner of the
    rules, `themes` feed the trainer, and the `kit` has the goals for a reader's own puzzles. `words` shorten
    puzzle ids, so a released list may only grow at its end. `tables` are kinds of table that only this game
    has. The front page shows its `cover`, its `pitch`, and the `minutes` that a match takes. A worksheet
    tells its reader, `in_pencil`, how to read the boards and how to write an answer.
    """

    id: str
    name: str
    state: type[S]
    rules: Sequence[Rule]
    board: Board[S, M] = field(default_factory=Board)
    goals: Sequence[type[Goal]] = ()
    bots: Mapping[str, MatchBot[V, M]] = field(default_factory=dict)
    match: type[Match[S, V, M]] | None = None
    options: Settings = field(default_factory=Settings)
    players: range = range(2, 3)
    seats: Names = SEATS
    round_name: str = N_("round")
    hidden_hands: bool = False
    coach: Coach[S, V, M] | None = None
    referee: Referee[S, M] = DERIVED
    themes: Sequence[Theme] = ()
    words: Sequence[str] = ()
    tables: "Mapping[str, Callable[[Game[S, V, M], Spec], Table]]" = field(default_factory=dict)
    pitch: str = ""
    minutes: int = 0
    analyst: Analyst[S, V, M] | None = None
    reading: Reading | None = None
    kit: GoalMenu[S, M] = DERIVED
    in_pencil: str = ""
    sample: Callable[[V, Random], S] | None = field(default=None, kw_only=True)
    stylesheet: Path | None = field(default=None, kw_only=True)
    cover: Path | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        for derive in (self._from_the_state, self._to_play, self._to_puzzle):
            vars(self).update(derive())
        BY_STATE[self.state] = self

    def _from_the_state(self) -> Json:
        found = getattr(self.state, "description", None)
        description = found if isinstance(found, Description) else Undescribed(self.state, self.players)
        is_secret = description.secret and issubclass(self.state, Position)
        sample = self.sample or (description.sample if is_secret else None)
        return {
            "description": description,
            "sample": sample,
            "hidden_hands": self.hidden_hands or sample is not None,
            "players": description.players if self.players == Game.players else self.players,
            "options": description.options()
            if description.options and self.options == Settings()
            else self.options,
            "board": completed(self.board, description),
            "referee": self.referee or Referee(lambda names: description, description),
            "match": self.match
            or (
                one_round(self.state, self.rules[-1])
                if isinstance(self.state, Dealer) and self.rules
                else None
            ),
        }

    def _to_play(self) -> Json:
        if self.analyst:
            return {}
        if self.hidden_hands and not self.sample:
            return {"bots": self.bots or {"random": random_bot}}
        playouts = Playouts(self.state, self.match, self.sample)
        return {"analyst": Search(playouts), "bots": rules_alone.bots(playouts) | dict(self.bots)}

    def _to_puzzle(self) -> Json:
        if self.kit is not DERIVED:
            return {}
        derived: list[type[Goal]] = [Win, GoodMove] if self.analyst else [Win]
        names = [goal.name for goal in self.goals]
        goals = (*self.goals, *(goal for goal in derived if goal.name not in names))
        winning = [Theme("win", N_("Win by force"), None, win_by_force)] * bool(self.match and Win in goals)
        offers = GoalMenu[S, M](
            lambda state: [Offer(goal()) for goal in goals if issubclass(goal, MoveGoal | GoodMove)]
        )
        return {"goals": goals, "themes": self.themes or winning, "kit": offers}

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


BY_STATE: dict[type, AnyGame] = {}  # So that a position can be drawn without naming its game.


def match_type(game: Game[S, V, M]) -> type[Match[S, V, M]]:
    if game.match is None:
        raise NotationError(
            _(
                "{game} has no `match`, and its state no `deal`, so it cannot be played at this table.",
                game=game.name,
            )
        )
    return game.match
