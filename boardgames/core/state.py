"""The interface that every round, battle and match has."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Protocol, Self, TypeAlias, TypeVar

from boardgames.core.chance import pick
from boardgames.core.rules import NotationError

T = TypeVar("T")

Scores: TypeAlias = tuple[int, ...]
Move: TypeAlias = Any  # Each game has its own. It is hashable, and `str` gives its text.
Bot: TypeAlias = Callable[[Any, Random], Move]


class State(Protocol):
    """An immutable, hashable position. `parse` reads what `str` writes."""

    @property
    def players(self) -> int:
        """How many seats there are."""

    @property
    def to_move(self) -> int:
        """The seat whose turn it is, from 0."""

    @property
    def is_over(self) -> bool:
        """Whether play has ended."""

    @property
    def scores(self) -> Scores:
        """One score for each seat, once it is over."""

    def legal_moves(self) -> Sequence[Move]:
        """Each distinct move once; none when it is over."""

    def play(self, move: Move) -> Self:
        """The position after a move or its text. Raises `IllegalMove` or `NotationError`."""

    def view(self, seat: int) -> Any:
        """What that seat may know. On its turn, the view has `legal_moves()` too."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a position."""


def random_bot(view: Any, rng: Random) -> Move:
    """Any legal move."""
    return pick(view.legal_moves(), rng)


def evolve(value: T, **changes: object) -> T:
    """`dataclasses.replace` without the constructor's checks, for changes known to be sound.

    It is several times faster. It copies the whole `__dict__`, so the class must cache nothing there.
    """
    copy = object.__new__(type(value))
    object.__setattr__(copy, "__dict__", value.__dict__ | changes)
    return copy


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The tuple with one item exchanged."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def check_seat(seat: int, players: int) -> int:
    """The seat, if the table has it."""
    if type(seat) is not int or not 0 <= seat < players:
        raise NotationError(f"There is no seat {seat!r}. The seats are 0 to {players - 1}.")
    return seat
