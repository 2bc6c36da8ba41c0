"""How a game shows a position and turns clicks into moves."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from boardgames.core import Rule
from boardgames.core.state import Move
from boardgames.core.text import listing, points, says
from boardgames.table.base import unknown
from boardgames.table.web.html import Html

Picks: TypeAlias = tuple[str, ...]
Names: TypeAlias = tuple[str, ...]


class Turn(NamedTuple):
    """A move, with the positions on either side of it."""

    before: Any
    move: Move
    after: Any


@dataclass(frozen=True)
class Scene:
    """A round as one reader sees it.

    `seat` is the reader's, or None while every hand is hidden. The board has buttons only when `active`.
    `picks` are the clicks so far towards a move, and `last` is the turn that led here. A board leaves out
    the controls and counters of `untaught` rules, and shows no outcome in advance without `previews`.
    """

    state: Any
    seat: int | None
    names: Names
    active: bool = False
    open_hands: bool = True
    picks: Picks = ()
    last: Turn | None = None
    untaught: tuple[str, ...] = ()
    previews: bool = True

    @property
    def others(self) -> list[int]:
        """Every seat but the reader's, in the order of play after it."""
        first, players = 0 if self.seat is None else self.seat + 1, self.state.players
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


def _no_click(scene: Scene, action: str) -> Picks | str:
    raise unknown(action)


def _final_scores(state: Any, names: Names) -> list[str]:
    scores = zip(names, state.scores, strict=True)
    return [listing(f"{says(name, 'score')} {points(score)}" for name, score in scores) + "."]


@dataclass(frozen=True)
class Board:
    """A game's face. Only `draw` is needed, if its buttons send `play <move>`.

    - `describe(scene)` is the board as plain text, for notebooks and screen readers.
    - `click(scene, action)` gives the new picks, or a move's text once the picks make a move.
    - `clicks(scene, move)` gives the actions that make a move, starting from no picks.
    - `narrate(before, move, names)` tells a move, and `working(state, names)` the scoring.
    - `suggest(state, move)` gives a nudge towards a move, and then the move in words.
    - `needs(state, move)` gives the rules that a reader must have met to make a move.
    - `pace(turn)` is how many milliseconds a turn takes to watch.
    """

    draw: Callable[[Scene], Html]
    describe: Callable[[Scene], str] = lambda scene: str(scene.state)
    click: Callable[[Scene, str], Picks | str] = _no_click
    clicks: Callable[[Scene, Move], Sequence[str]] = lambda scene, move: [f"play {move}"]
    narrate: Callable[[Any, Move, Names], str] = lambda state, move, names: (
        f"{says(names[state.to_move], 'play')} {move}."
    )
    working: Callable[[Any, Names], Sequence[str]] = _final_scores
    suggest: Callable[[Any, Move], tuple[str, str]] = lambda state, move: (
        "Look at what each of your moves would leave.",
        f"Play {move}.",
    )
    needs: Callable[[Any, Move], Iterable[Rule]] = lambda state, move: ()
    pace: Callable[[Turn], int] = lambda turn: 900
