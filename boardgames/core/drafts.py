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
    """A position as the editor holds it, which may be unfinished. The editor makes it, and you only read it.

    It is made of named slots. `draft[name]` gives a slot's pieces as a tuple of texts, with `"?"` for one
    that is unseen. A part's slot has the part's name, and the hands are `hand0`, `hand1` and so on.
    `draft.options` are the game's options.
    """

    options: Settings
    names: Sequence[str] = field(default=(), compare=False)
    held: tuple[tuple[str, Pieces], ...] = ()  # A choice is held as one piece.
    sheet: str = ""  # In a match, all of its text before the round's.

    def __getitem__(self, name: str) -> Pieces:
        return dict(self.held).get(name, ())

    def value(self, name: str, default: object = "") -> str:
        """What has been chosen in a `ChoiceSlot`, as text. While nothing has, it is the default."""
        return "".join(self[name]) or str(default)

    def known(self, name: str) -> Pieces:
        return tuple(piece for piece in self[name] if piece != UNSEEN)

    def unseen(self, name: str) -> int:
        return self[name].count(UNSEEN)

    def name_of(self, seat: int) -> str:
        """What the player in that seat is called."""
        return self.names[seat] if self.names[seat:] else str(seat)

    def put(self, changes: Changes) -> Self:
        """A copy in which each named slot has those pieces, or that choice."""
        held = dict(self.held)
        for name, given in changes.items():
            held[name] = tuple(filter(None, [str(given)] if isinstance(given, str | int) else given))
        return replace(self, held=tuple(sorted(slot for slot in held.items() if slot[1])))

    def cleared(self) -> Self:
        return replace(self, held=(), sheet="")


class PieceSlot(NamedTuple):
    """A place in the editor, into which the reader taps pieces.

    :ivar name: Its name in a draft and in a layout.
    :ivar label: Its caption on the board.
    :ivar asks: The prompt while it is open.
    :ivar most: How many pieces it can hold.
    :ivar ordered: Whether the pieces keep the order in which they were tapped. Otherwise they are sorted.
    :ivar hidden: Whether they lie face down.
    :ivar unseen: Whether the reader may add pieces without saying which they are.
    :ivar marker: A piece that is on offer here although it is not in the box.
    :ivar owner: The seat that sees the pieces although they are hidden.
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
    """A question in the editor, which has a few answers.

    :ivar name: Its name in a draft and in a layout.
    :ivar asks: The question. If it is empty there must be two answers, and a tap changes between them.
    :ivar labels: The label of each answer, by its value as text. The first holds until another is chosen.
    :ivar says: The sentence on the board, which tells the answer that holds now.
    :ivar matters: Whether it makes a difference now. If not, the board leaves it out.
    :ivar label: A caption. With one, it is drawn as a place on the board and not as a sentence.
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
