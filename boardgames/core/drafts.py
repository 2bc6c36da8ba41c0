"""A position that is being set up: what lies in each slot, which need not be a position yet."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self, TypeAlias

from boardgames.core.messages import N_, _
from boardgames.core.rules import NotationError
from boardgames.core.settings import Settings
from boardgames.core.text import whole_number

Pieces: TypeAlias = tuple[str, ...]  # Each as the game's notation writes it.
Changes: TypeAlias = Mapping[str, Iterable[str] | int]  # By slot. Text or a number is a choice.

UNSEEN = "?"
MOST_UNSEEN = 99
YES, NO = "yes", "no"
_UNSEEN_CARDS = re.compile(
    r"(?<![^ ,(])([0-9]+|[a-zöü]+) ?(?:(?:cards?|karten?) )?"
    r"(?:unseen|hidden|unknown|verdeckte?|unbekannte?)(?: cards?| karten?)?(?![a-z])"
)


@dataclass(frozen=True)
class Draft:
    """A choice is held as one piece. In a match, the `sheet` is all of its text before the round's."""

    options: Settings
    names: Sequence[str] = field(default=(), compare=False)
    held: tuple[tuple[str, Pieces], ...] = ()
    sheet: str = ""

    def __getitem__(self, name: str) -> Pieces:
        return dict(self.held).get(name, ())

    def value(self, name: str, default: object = "") -> str:
        return "".join(self[name]) or str(default)

    def known(self, name: str) -> Pieces:
        return tuple(piece for piece in self[name] if piece != UNSEEN)

    def unseen(self, name: str) -> int:
        return self[name].count(UNSEEN)

    def name_of(self, seat: int) -> str:
        return self.names[seat] if self.names[seat:] else str(seat)

    def put(self, changes: Changes) -> Self:
        """With those slots replaced."""
        held = dict(self.held)
        for name, given in changes.items():
            held[name] = tuple(filter(None, [str(given)] if isinstance(given, str | int) else given))
        return replace(self, held=tuple(sorted(slot for slot in held.items() if slot[1])))

    def cleared(self) -> Self:
        return replace(self, held=(), sheet="")


class PieceSlot(NamedTuple):
    """A place for `most` pieces. If it is `hidden` they lie face down, to all but its `owner`.

    The editor offers to add pieces to it `unseen`. Its `marker` is a piece that comes from no box.
    """

    name: str
    label: str
    asks: str
    most: int
    ordered: bool = False
    hidden: bool = False
    unseen: bool = False
    marker: str = ""
    owner: int | None = None


class ChoiceSlot(NamedTuple):
    """The first of its `labels` holds until another is chosen, and `says` tells the one that holds.

    One that `asks` nothing has two, and a tap changes it. One with a `label` is a place on the board.
    """

    name: str
    asks: str
    labels: Mapping[str, str]
    says: str
    matters: bool = True
    label: str = ""

    def of(self, draft: Draft) -> str:
        return draft.value(self.name, next(iter(self.labels), ""))


Slot: TypeAlias = PieceSlot | ChoiceSlot


def hand(seat: int) -> str:
    """The name of the slot that has a seat's hand."""
    return f"hand{seat}"


def numbers(values: Iterable[int]) -> dict[str, str]:
    return {str(value): str(value) for value in values}


def split_unseen(text: str) -> tuple[str, Pieces]:
    """Cleaned text without its `4 unseen`, and that many unseen pieces."""
    refusal = N_("{word} is not a number of cards.")
    if (n := sum(whole_number(word, refusal) for word in _UNSEEN_CARDS.findall(text))) > MOST_UNSEEN:
        raise NotationError(_("No game has {n} cards.", n=n))
    return _UNSEEN_CARDS.sub("", text).strip(), (UNSEEN,) * n
