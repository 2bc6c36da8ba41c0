"""Everything that the tables need to know of one game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple, TypeAlias

from boardgames.advice import rules_alone
from boardgames.advice.analyst import Advice, Analyst
from boardgames.advice.plain import Plain
from boardgames.advice.playouts import Playouts
from boardgames.advice.search import Search, search_of
from boardgames.core import (
    Bot,
    Description,
    IllegalMove,
    Match,
    MatchView,
    Misreading,
    NotationError,
    Position,
    Rule,
    Settings,
    random_bot,
)
from boardgames.core.description import Entry
from boardgames.core.forms import Undescribed
from boardgames.core.json_text import Json
from boardgames.core.match import Dealer, MatchBot, one_round, with_rounds
from boardgames.core.messages import N_, _, quote
from boardgames.core.settings import check_decorated, own_options
from boardgames.core.state import M, S, Scores, V
from boardgames.core.text import look_up
from boardgames.core.turns import Turn
from boardgames.core.variants import keeps, overridden
from boardgames.table.base import Table
from boardgames.table.drawing.board import DERIVED, Board, Picks, Scene
from boardgames.table.drawing.derived import completed
from boardgames.table.drawing.playable import AnyPlayable, Playable, analyst_of
from boardgames.table.drawing.variations import Variation
from boardgames.table.names import SEATS, Names
from boardgames.table.puzzles.good_move import GoodMove
from boardgames.table.puzzles.moves import MoveGoal
from boardgames.table.puzzles.task import Goal
from boardgames.table.puzzles.what_follows import WhatFollows
from boardgames.table.puzzles.win import Win, win_by_force
from boardgames.table.web.html import Html

Spec: TypeAlias = Json  # A table as plain data.


class Coach(NamedTuple, Generic[S, V, M]):
    """What the guided game knows of the rules, so that it can tell each one when it matters.

    :ivar rules_at: `rules_at(state)` gives the rules behind the decision at hand.
    :ivar rules_shown: `rules_shown(before, move)` gives the rules that a move has just shown at work.
    :ivar study: Needed only if best play must first be worked out for some options. `study(options)` does a
        short piece of that work, and gives the share that is done.
    :ivar reminders: `reminders(view)` gives pairs of a rule and a sentence that applies it to this position.
        Without it, the reader is shown the titles of the rules.
    """

    rules_at: Callable[[S], Sequence[Rule]]
    rules_shown: Callable[[S, M], Sequence[Rule]]
    study: Callable[[Settings], float] = lambda options: 1
    reminders: Callable[[V], Iterable[tuple[Rule, str]]] | None = None


class Reading(NamedTuple):
    """Another reading of the rules, which is offered where a match is set up.

    :ivar option: The name of the yes-or-no option that turns it on.
    :ivar told: What the reader is told while it is off.
    :ivar label: The label of the button that starts a match with it.
    """

    option: str
    told: str
    label: str


class Referee(NamedTuple, Generic[S, M]):
    """How the referee scores a round at a real table, and rules on a move there.

    :ivar scoring: `scoring(names)` gives the `Form` for a finished round between these players.
    :ivar ruling: The `Form` for as much of a position as a move depends on.
    :ivar move: The `Entry` in which a move is typed.
    :ivar ready_to_score: The message once the form for a score is complete.
    :ivar showdown: `showdown(state, names)` draws the round that has been scored.
    :ivar working: `working(state, names)` gives sentences to go before the board's own `working`.
    :ivar starts: `starts(sheet, names)` says who starts the next round.
    :ivar close_up: `close_up(scene)` draws the board on which a move is tried, in place of the usual one.
    :ivar presumed: `presumed(scene, action)` gives picks that count as made until the reader makes one of
        them. So a ruling on the few cards that were entered takes one tap. More than five are ignored.
    :ivar check_turn: `check_turn(state)` raises `IllegalMove` if the player may make no move at all.
    :ivar narrate: `narrate(state, move, names)` tells a legal move, in place of the board's own `narrate`.
    :ivar allowed_by: `allowed_by(state, move)` gives the rule to cite for a legal move.
    :ivar house: `house(state, text, refusal)` tells any house rule that a ruling rests on. It gets the move's
        text, and the `IllegalMove` or None.
    :ivar spoken: The label of a button for each move that players try although the board does not offer it.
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
    """Two buttons with which a reader changes one setting of a goal.

    :ivar setting: The name of the goal's field.
    :ivar values: The values that it may take, in order. The offered goal must have one of them.
    :ivar down: The label of the button that goes to the value before.
    :ivar up: The label of the button that goes to the next value.
    """

    setting: str
    values: Sequence[int | str]
    down: str
    up: str


class Offer(NamedTuple):
    """One goal that a reader may choose for a puzzle of their own.

    :ivar goal: The goal, with the settings that it starts from.
    :ivar dials: A `Dial` for each setting that the reader may change.
    :ivar text: The puzzle's position as text, if that is not the whole position that the reader has set up.
    """

    goal: Goal
    dials: tuple[Dial, ...] = ()
    text: str = ""


class GoalMenu(NamedTuple, Generic[S, M]):
    """The goals among which a reader chooses, after setting up a position for a puzzle.

    :ivar offers: `offers(state)` gives a list of `Offer` values. Their goals must be in the game's `goals`.
    :ivar foreseeable: `foreseeable(start, turn)` says whether the puzzle's first board shows all that one of
        the reader's turns brings. A draw from a hidden stock does not, and makes no fair puzzle.
    """

    offers: Callable[[S], Sequence[Offer]]
    foreseeable: Callable[[S, Turn[S, M]], bool] = lambda start, turn: True


class Theme(NamedTuple):
    """A kind of puzzle, of which the trainer and the worksheets make as many as are wanted.

    :ivar id: Its name in `train` and in stored progress.
    :ivar title: What the reader sees.
    :ivar rule: The rule that it practises, or None.
    :ivar attempt: `attempt(game, rng, level)` makes one short try at a puzzle for a level from 1 to 5. It
        gives a position's text and a goal that can be reached there, or None. `Graded` makes such a function.
    :ivar fits: `fits(options)` says whether there are such puzzles under other options than the book's.
    """

    id: str
    title: str
    rule: Rule | None
    attempt: Callable[[AnyPlayable, Random, int], tuple[str, Goal] | None]
    fits: Callable[[Settings], bool] = lambda options: True


@dataclass(frozen=True, eq=False)
class Game(Playable[S, V, M]):
    """A game as the tables see it. The first four fields are enough, and each other one makes it better.

    :ivar id: Its name in addresses, such as `"up-and-down"`. Its pages are in the folder of that name.
    :ivar name: Its name for readers.
    :ivar state: The class of its positions, which is a `State`. Its class method `deal(players, seed)` starts
        a round, and also takes `options` if the game has any.
    :ivar rules: Its `Rule` values, in the order in which they are taught.
    :ivar sample: `sample(view, rng)` gives a whole position that agrees with a view. A game that hides
        something needs it, unless its state is a `Position`.
    :ivar board: Its `Board`.
    :ivar goals: The classes of its puzzles' goals. `Win` and `GoodMove` are added unless it has its own `kit`
        and `themes`.
    :ivar bots: Functions `bot(view, rng)` by name. They add to `random`, `steady` and `strong`, or replace
        them. None is added if it has its own `analyst` and `steady`. In a match a bot gets a `MatchView`.
    :ivar match: A subclass of `Match`. By default a match is one round.
    :ivar options: Its usual options, as an instance of a `Settings` class.
    :ivar players: The numbers of players that it is for.
    :ivar seats: What the seats are called.
    :ivar round_name: What a round is called.
    :ivar hidden_hands: Whether people who share a device must hide their hands. It is true with a `sample`.
    :ivar coach: A `Coach` for the guided game.
    :ivar referee: A `Referee`. By default the referee asks for the whole position.
    :ivar themes: The trainer's `Theme` values. By default there is the one theme `win`.
    :ivar words: Texts that are common in its goals and positions. A puzzle's id spells each in one byte, so
        once the book is published, add to this list only at its end.
    :ivar tables: For each kind of table that only this game has, a function `build(game, spec)`.
    :ivar pitch: One sentence for its card on the front page.
    :ivar minutes: How long a match takes, for the same card.
    :ivar analyst: The `Search` that weighs its moves.
    :ivar reading: A `Reading`, if the rules can be read in another way.
    :ivar kit: A `GoalMenu`. By default a reader's own puzzle may have any goal that is reached by moves.
    :ivar in_pencil: What a worksheet says about how to read the boards and how to write an answer.
    :ivar variations: A `Variation` for each option. By default a reader is shown only its label.
    :ivar misreadings: Its `Misreading` values.
    :ivar stylesheet: The whole path of a CSS file for its boards.
    :ivar cover: The whole path of a square SVG, PNG or JPEG picture for its card.
    :ivar changed_from: The game under the book's rules. Only `with_rules` sets it.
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
    variations: Sequence[Variation] = field(default=(), kw_only=True)
    misreadings: Sequence[Misreading] = field(default=(), kw_only=True)
    stylesheet: Path | None = field(default=None, kw_only=True)
    cover: Path | None = field(default=None, kw_only=True)
    changed_from: "Game[S, V, M] | None" = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        for goal in self.goals:
            check_decorated(goal)
        for derive in (self._from_the_state, self._to_play, self._to_puzzle):
            vars(self).update(derive())
        if self.changed_from is None:
            BY_STATE[self.state] = self

    @property
    def book(self) -> "Game[S, V, M]":
        """The game under the book's rules."""
        return self.changed_from or self

    def with_rules(
        self,
        options: Settings | str | None = None,
        state: type[S] | None = None,
        match: type[Match[S, V, M]] | None = None,
    ) -> "Game[S, V, M]":
        """The game with other `options`, or with a subclass of its `state` or of its `match`.

        Its deals, its puzzles, and any position whose text names no options, follow those rules. Its `book`
        is the game as it was, and its `changed_in_code` has the names that the subclasses override.
        """
        options = self.options.parse(options) if isinstance(options, str) else options or self.options
        for given, base in (state, self.book.state), (match, self.book.match):
            if given is not None and not (base and isinstance(given, type) and issubclass(given, base)):
                told = N_("{value} is not a subclass of a round or a match of {game}.")
                raise NotationError(
                    _(told, value=quote(getattr(given, "__name__", repr(given))), game=self.name)
                )
        named = getattr(match, "round_type", None)
        round: type = state or (
            named if isinstance(named, type) and issubclass(named, self.state) else self.state
        )
        whole: type | None = match or self.match
        if whole and round is not self.book.state:
            whole = with_rounds(whole, round)
        if (options, round, whole) == (self.options, self.state, self.match):
            return self
        return _under(self.book, own_options(type(self.options), options), round, whole)

    def _from_the_state(self) -> Json:
        found = getattr(self.state, "description", None)
        description = found if isinstance(found, Description) else Undescribed(self.state, self.players)
        changed: tuple[str, ...] = ()
        if book := self.changed_from:
            description = description.under(self.options, self.state)
            changed = overridden(self.state, book.state) + overridden(self.match, book.match)
        is_secret = description.secret and issubclass(self.state, Position)
        sample = self.sample or (description.sample if is_secret else None)
        options = description.options() if description.options and self.options == Settings() else None
        match = (
            one_round(self.state, self.rules[-1]) if isinstance(self.state, Dealer) and self.rules else None
        )
        return {
            "description": description,
            "changed_in_code": changed,
            "sample": sample,
            "hidden_hands": self.hidden_hands or sample is not None,
            "players": description.players if self.players == Game.players else self.players,
            "options": options or self.options,
            "board": completed(self.board, description),
            "referee": self.referee or Referee(lambda names: description, description),
            "match": self.match or match,
        }

    def _to_play(self) -> Json:
        if self.analyst and "steady" in self.bots:
            return {}
        if self.hidden_hands and not self.sample:
            return {"bots": self.bots or {"random": random_bot}}
        playouts = Playouts(self.state, self.match, self.sample)
        bots = rules_alone.bots(playouts) | dict(self.bots)
        return {"analyst": self.analyst or Search(playouts), "bots": bots}

    def _to_puzzle(self) -> Json:
        derived: list[type[Goal]] = [] if all(one.propose for one in self.misreadings) else [WhatFollows]
        if not (self.kit and self.themes):
            derived += [Win, GoodMove] if self.analyst else [Win]
        names = [goal.name for goal in self.goals]
        goals = (*self.goals, *(goal for goal in derived if goal.name not in names))
        winning = [Theme("win", N_("Win by force"), None, win_by_force)] * bool(self.match and Win in goals)
        offers = GoalMenu[S, M](
            lambda state: [Offer(goal()) for goal in goals if issubclass(goal, MoveGoal | GoodMove)]
        )
        return {"goals": goals, "themes": self.themes or winning, "kit": self.kit or offers}

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def analyse(self, position: S | V | Match[S, V, M] | MatchView[V, M]) -> list[Advice[M]]:
        """A list of `Advice` on the moves in a round, a match or the mover's view, with the best first."""
        return analyst_of(self).analyse(position)

    def rule(self, rule_id: str) -> Rule:
        """The rule with that id."""
        refusal = N_("{game} has no rule {word}. Expected {known}.")
        return look_up({rule.id: rule for rule in self.rules}, rule_id, refusal, game=self.name)


AnyGame: TypeAlias = Game[Any, Any, Any]  # The game that a spec names, and one of its bots.
AnyBot: TypeAlias = Bot[Any, Any]


BY_STATE: dict[type, AnyGame] = {}  # So that a position can be drawn without naming its game.


@lru_cache(maxsize=32)
def _under(book: AnyGame, options: Settings, state: type, match: type | None) -> AnyGame:
    if (options, state, match) == (book.options, book.state, book.match):
        return book
    themes = [theme for theme in book.themes if theme.fits(options)]
    game = replace(book, options=options, state=state, match=match, themes=themes, changed_from=book)
    return _on_plain_rules(game) if game.changed_in_code else game


def _on_plain_rules(game: Game[S, V, M]) -> Game[S, V, M]:
    """With nothing that was written for the book's rules. What is left out is derived, as for a new game."""
    book, plain, finished = game.book, Board[S, M](), game.description.under(game.options)
    finished.may_be_over = True
    board = replace(game.board, why_chooses=plain.why_chooses)
    if not keeps(game.state, "legal_moves", "after", "is_over", book=book.state):
        board = replace(board, narrate=plain.narrate, asks=plain.asks)
    if not keeps(game.state, "after", book=book.state):
        board = replace(board, suggest=plain.suggest)
    if not keeps(game.state, "scores", "is_over", book=book.state):
        board = replace(board, working=plain.working)
    bots: dict[str, MatchBot[V, M]] = {"random": random_bot}
    search = book.analyst and search_of(Plain(game.state, game.match, game.sample), book.analyst.view)
    if search:
        bots |= {"steady": partial(search.steadily, book.bots["steady"]), "strong": search.choose}
        bots |= {"expert": search.expert} if "expert" in book.bots else {}
    referee = Referee[S, M](lambda names: finished, game.description)
    game = replace(game, board=board, bots=bots, analyst=search, referee=referee, coach=None, reading=None)
    game = replace(game, goals=(), themes=(), misreadings=(), tables={}, kit=DERIVED)
    return replace(game, kit=game.kit._replace(foreseeable=book.kit.foreseeable))


def match_type(game: Game[S, V, M]) -> type[Match[S, V, M]]:
    if game.match is None:
        raise NotationError(
            _(
                "{game} has no `match`, and its state no `deal`, so it cannot be played at this table.",
                game=game.name,
            )
        )
    return game.match
