"""What the seats are called. A sentence about the reader is another sentence, not a conjugation."""

from collections.abc import Sequence
from typing import TypeAlias

from boardgames.core.messages import N_, _

Names: TypeAlias = Sequence[str]  # By the number of the seat.

SEATS = (N_("Fox"), N_("Owl"), N_("Hare"), N_("Mole"), N_("Wren"), N_("Toad"))


class Name(str):
    """A name that a game gave to a seat. It is a `str`, so that a board can simply print it."""


class You(Name):
    """The name of the reader's own seat, in whichever language."""


def is_you(name: str) -> bool:
    """Whether a seat is the reader's. A program that passes plain strings spells that seat `you`."""
    return isinstance(name, You) if isinstance(name, Name) else name.lower() == "you"


def about(name: str, you: str, other: str, /, **holes: object) -> str:
    """Choose between two whole sentences: one if the seat with this name is the reader's, and one if not.

    >>> from boardgames.table import about
    >>> [about(name, "You take {n}.", "{name} takes {n}.", n=2) for name in ("You", "Fox")]
    ['You take 2.', 'Fox takes 2.']
    """
    return _(you if is_you(name) else other, name=name, **holes)
