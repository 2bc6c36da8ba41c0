"""How a game shows a position and turns clicks into moves."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from boardgames.core import Rule
from boardgames.core.messages import N_, _, points
from boardgames.core.state import M, S, Scores
from boardgames.core.turns import P_co, Turn
from boardgames.table.drawing.faces import Faces
from boardgames.table.drawing.layout import Layout
from boardgames.table.drawing.picture import Band
from boardgames.table.names import Names, about
from boardgames.table.web.actions import unknown
from boardgames.table.web.html import Content, Html

DERIVED: Any = None  # The default of a field that a `Game` fills in from its other fields.
Picks: TypeAlias = tuple[str, ...]

P = TypeVar("P")  # A position: a round, a match, or a few pieces on their own.


@dataclass(frozen=True)
class Scene(Generic[P_co, M]):
    """A round as one reader sees it. A `Board` draws it.

    :ivar state: The whole position. Draw a hand face up only if `shows(seat)`.
    :ivar seat: The reader's seat, or None while every hand is hidden.
    :ivar names: What each seat is called.
    :ivar active: Whether the reader may move now. The board has buttons only then.
    :ivar open_hands: Whether all hands lie face up, as they do in a puzzle.
    :ivar picks: The reader's taps so far towards a move, as a tuple of texts.
    :ivar last: The `Turn` that led here, if there is one.
    :ivar untaught: The ids of the rules that the reader has not met. Leave out their controls and counters.
    :ivar previews: Whether the board may show what a move would lead to.
    :ivar marks: The pieces that a `Reason` speaks of, each named by the action that a tap on it sends.
    :ivar known: If the state has stand-ins for pieces that nobody has named, a view of it without them.
    """

    state: P_co
    seat: int | None
    names: Names
    active: bool = False
    open_hands: bool = True
    picks: Picks = ()
    last: Turn[P_co, M] | None = None
    untaught: tuple[str, ...] = ()
    previews: bool = True
    marks: tuple[str, ...] = ()
    known: object = None

    @property
    def others(self) -> list[int]:
        """Every seat but the reader's, in the order of play after it."""
        first, players = 0 if self.seat is None else self.seat + 1, len(self.names)
        return [seat % players for seat in range(first, first + players) if seat % players != self.seat]

    def teaches(self, rule: Rule) -> bool:
        """Whether the reader has met this rule."""
        return rule.id not in self.untaught

    def shows(self, seat: int) -> bool:
        """Whether that seat's hand is face up."""
        return self.open_hands or seat == self.seat


def toggled(picks: Picks, pick: str) -> Picks:
    """The picks with one added, or taken back if it was there."""
    return tuple(other for other in picks if other != pick) if pick in picks else (*picks, pick)


def _no_click(scene: Scene[S, M], action: str) -> Picks | str:
    raise unknown(action)


def _plain_text(scene: Scene[S, M]) -> str:
    """Through the view, so that it tells nothing that the reader may not know."""
    if scene.state.is_over:
        return str(scene.state)
    return _("Every hand is hidden.") if scene.seat is None else str(scene.state.view(scene.seat))


def _plain_move(state: S, move: M, names: Names) -> str:
    return about(names[state.to_move], N_("You play {move}."), N_("{name} plays {move}."), move=move)


def final_scores(state: S, names: Names) -> list[str]:
    """What each seat scores, one sentence to a seat."""
    scores = zip(names, map(points, state.scores), strict=True)
    return [about(name, N_("You score {n}."), N_("{name} scores {n}."), n=n) for name, n in scores]


@dataclass(frozen=True)
class Board(Generic[S, M]):
    """How a game looks, and how taps become moves. Every field is optional.

    For a state with a description, a `layout` is enough. It gives the table, its text, its picture and the
    editor. Other boards are drawn by your own `draw`.

    :ivar layout: A list of `Row`, `Grid` and `Ring` values, from the top of the board down.
    :ivar faces: The `Faces` that draw the pieces in a layout and in the editor.
    :ivar draw: `draw(scene)` gives the board as markup. A button that sends `play <move>` makes that move.
    :ivar controls: `controls(scene)` gives one row of buttons, which stands under the message.
    :ivar describe: `describe(scene)` gives the board as plain text, for notebooks and screen readers.
    :ivar picture: `picture(scene, marks, move)` yields the `Band` values of the board's SVG picture. The
        marks and the move are those that were given to `pictures.draw`.
    :ivar click: `click(scene, action)` handles every action but `play`. It gives the scene's new `picks`, or
        a move's text once the taps make a move. It needs your own `draw`.
    :ivar clicks: `clicks(scene, move)` lists the actions that make a move, starting from no picks.
    :ivar narrate: `narrate(before, move, names)` tells a move in words.
    :ivar working: `working(state, names)` gives the sentences that explain a finished round's scores.
    :ivar suggest: `suggest(state, move)` gives two hints: a nudge towards the move, and the move in words.
    :ivar needs: `needs(state, move)` gives the rules that a reader must have met to make the move.
    :ivar pace: `pace(turn)` says for how many milliseconds a `Turn` is shown before a bot moves.
    :ivar asks: `asks(state)` tells the reader of a match what to do, at a turn that is unlike the others.
    :ivar why_chooses: `why_chooses(totals, name)` says why that player has a choice to make between rounds.
    """

    draw: Callable[[Scene[S, M]], Html] = DERIVED
    describe: Callable[[Scene[S, M]], str] = _plain_text
    click: Callable[[Scene[S, M], str], Picks | str] = _no_click
    clicks: Callable[[Scene[S, M], M], Sequence[str]] = lambda scene, move: [f"play {move}"]
    narrate: Callable[[S, M, Names], str] = _plain_move
    working: Callable[[S, Names], Sequence[str]] = final_scores
    suggest: Callable[[S, M], tuple[str, str]] = lambda state, move: (
        _("Look at what each of your moves would leave."),
        _("Play {move}.", move=move),
    )
    needs: Callable[[S, M], Iterable[Rule]] = lambda state, move: ()
    pace: Callable[[Turn[S, M]], int] = lambda turn: 900
    controls: Callable[[Scene[S, M]], Content] = lambda scene: None
    why_chooses: Callable[[Scores, str], str] = lambda totals, name: ""
    asks: Callable[[S], str] = lambda state: ""
    layout: Layout = field(default=(), kw_only=True)
    faces: Faces = field(default_factory=Faces, kw_only=True)
    picture: Callable[[Scene[S, M], Sequence[object], M | None], Iterable[Band]] = field(
        default=DERIVED, kw_only=True
    )
