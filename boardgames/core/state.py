"""The interface that every round, battle and match has."""

# mypy: implicit-reexport
from collections.abc import Callable, Hashable, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Protocol, Self, TypeAlias, TypeVar

from boardgames.core.chance import pick
from boardgames.core.messages import _
from boardgames.core.rules import NotationError

T = TypeVar("T")
M = TypeVar("M", bound=Hashable)  # A game's move. `str` gives its text.
M_co = TypeVar("M_co", bound=Hashable, covariant=True)
T_co = TypeVar("T_co", covariant=True)
V_co = TypeVar("V_co", covariant=True)

Scores: TypeAlias = tuple[int, ...]


class Offering(Protocol[T_co]):
    """What the view of the seat to move must have."""

    def legal_moves(self) -> Sequence[T_co]: ...


class State(Protocol[V_co, M]):
    """An immutable, hashable position, generic in its view and its move. `parse` reads what `str` writes."""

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

    def legal_moves(self) -> Sequence[M]:
        """Each distinct move once; none when it is over."""

    def play(self, move: M | str) -> Self:
        """The position after a move or its text. Raises `IllegalMove` or `NotationError`."""

    def view(self, seat: int) -> V_co:
        """What that seat may know. On its turn, the view has `legal_moves()` too."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a position."""

    if TYPE_CHECKING:  # At run time a subclass would inherit the empty method.

        def __hash__(self) -> int: ...


# A game's state and view. Python cannot bound one type variable by another, so the bounds leave theirs open.
S = TypeVar("S", bound=State[Any, Any])
V = TypeVar("V", bound=Offering[Any])

Bot: TypeAlias = Callable[[V, Random], M]


def random_bot(view: Offering[M], rng: Random) -> M:
    """A legal move, at random."""
    return pick(view.legal_moves(), rng)


if TYPE_CHECKING:  # mypy checks the fields of a copy only in `replace`.
    from dataclasses import replace as evolve
else:

    def evolve(value, **changes):
        """`dataclasses.replace` without the constructor's checks, for the rules' hot paths.

        It is several times faster. It copies the whole `__dict__`, so the class must cache nothing there.
        """
        copy = object.__new__(type(value))
        object.__setattr__(copy, "__dict__", value.__dict__ | changes)
        return copy


named = tuple.__new__  # `named(Kind, values)` makes a named tuple in half the time, for the same hot paths.


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The tuple with one item exchanged."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def check_seat(seat: int, players: int) -> int:
    """The seat, if the table has it."""
    if type(seat) is not int or not 0 <= seat < players:
        raise NotationError(
            _("There is no seat {seat}. The seats are 0 to {last}.", seat=repr(seat), last=players - 1)
        )
    return seat
