"""A table that is being set up by taps, and the small part that each game has in that."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple, Self, TypeAlias

from boardgames.core import NotationError, Settings, shuffled
from boardgames.core.messages import N_, _, ngettext
from boardgames.core.text import whole_number
from boardgames.table.names import Names
from boardgames.table.web.html import Content, Html

Pieces: TypeAlias = tuple[str, ...]  # Each as the game's notation writes it.

UNSEEN = "?"
MOST_UNSEEN = 99
YES, NO = "yes", "no"

_UNSEEN_CARDS = re.compile(
    r"(?<![^ ,(])([0-9]+|[a-zöü]+) ?(?:(?:cards?|karten?) )?"
    r"(?:unseen|hidden|unknown|verdeckte?|unbekannte?)(?: cards?| karten?)?(?![a-z])"
)


@dataclass(frozen=True)
class Draft:
    """What has been put where, which need not be a position yet. A choice is held as one piece.

    In a match, the `sheet` is all of its text that comes before the round's.
    """

    options: Settings
    names: Names = field(default=(), compare=False)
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

    def put(self, changes: Mapping[str, Iterable[str] | int]) -> Self:
        """With those slots replaced. Text or a number is a choice."""
        held = dict(self.held)
        for name, given in changes.items():
            held[name] = tuple(filter(None, [str(given)] if isinstance(given, str | int) else given))
        return replace(self, held=tuple(sorted(slot for slot in held.items() if slot[1])))

    def cleared(self) -> Self:
        return replace(self, held=(), sheet="")

    def written(self, name: str) -> str:
        """A zone's pieces as they are typed: `+5 -3 4 unseen`."""
        return " ".join([*self.known(name), *[f"{self.unseen(name)} unseen"] * (UNSEEN in self[name])])


def split_unseen(text: str) -> tuple[str, Pieces]:
    """Cleaned text without its `4 unseen`, and that many unseen pieces."""
    n = sum(
        whole_number(word, N_("{word} is not a number of cards.")) for word in _UNSEEN_CARDS.findall(text)
    )
    if n > MOST_UNSEEN:
        raise NotationError(_("No game has {n} cards.", n=n))
    return _UNSEEN_CARDS.sub("", text).strip(), (UNSEEN,) * n


class Zone(NamedTuple):
    """A place for `most` pieces, which may be `unseen`. Its `marker` is a piece that comes from no box."""

    name: str
    label: str
    asks: str
    most: int
    unseen: bool = False
    ordered: bool = False
    marker: str = ""


class Choice(NamedTuple):
    """A setting. The first of its `labels` holds until another is chosen.

    One that `asks` nothing has two, and a tap changes it. If the pieces give it no meaning, `idle` is told.
    """

    name: str
    label: str
    asks: str
    labels: Mapping[str, str]
    idle: str = ""

    def of(self, draft: Draft) -> str:
        return draft.value(self.name, next(iter(self.labels)))


Slot: TypeAlias = Zone | Choice


def yes_or_no(name: str, label: str, asks: str) -> Choice:
    return Choice(name, label, asks, {NO: _("no"), YES: _("yes")})


def numbers(values: Iterable[int]) -> dict[str, str]:
    return {str(value): str(value) for value in values}


class Item(NamedTuple):
    """A piece on show, or a stack of its `copies`. With none, it is the gap that they have left."""

    piece: str
    copies: int = 1
    action: str | None = None
    label: str = ""
    picked: bool | None = None
    same: str | None = None  # Taps on items that share it mean the same.


class Box(ABC):
    """A game's pieces. Too many to show at once are sorted into `stacks`. `felt` is its board's class."""

    felt: str
    stacks: Sequence[str] = ()

    @abstractmethod
    def contents(self, options: Settings) -> Pieces:
        """Every piece, in order."""

    @abstractmethod
    def spread(self, draft: Draft, items: Sequence[Item]) -> Html:
        """Pieces side by side, large enough to tap."""

    def name(self, piece: str) -> str:
        return piece

    def in_stack(self, piece: str, stack: str) -> bool:
        return True

    def count(self, n: int) -> str:
        return ngettext("{n} card", "{n} cards", n)


class Plan(ABC):
    """What an editor asks for, and how that is typed. `ready` is told once nothing is lacking."""

    box: Box
    ready: str = N_("Go on when this matches your table.")

    @abstractmethod
    def slots(self, draft: Draft) -> Sequence[Slot]:
        """In the order in which they are asked for."""

    @abstractmethod
    def write(self, draft: Draft) -> Mapping[str, str]:
        """The values of the typed form."""

    @abstractmethod
    def read(self, values: Mapping[str, str], blank: Draft) -> Draft:
        """The reverse. It raises `NotationError` for what cannot be read, not for what is missing."""

    def lacking(self, draft: Draft) -> str:
        """What is missing or impossible, if anything is."""
        return ""

    def first(self, blank: Draft) -> Draft:
        """What the editor starts from."""
        return blank

    def face(self, draft: Draft, zone: Zone) -> Content:
        """A zone in small, if a picture tells more than the names of its pieces."""
        return None

    def zones(self, draft: Draft) -> list[Zone]:
        return [slot for slot in self.slots(draft) if isinstance(slot, Zone)]

    def placed(self, draft: Draft) -> Counter[str]:
        return Counter(
            piece for zone in self.zones(draft) for piece in draft[zone.name] if piece != zone.marker
        )

    def left(self, draft: Draft) -> Counter[str]:
        """The pieces that lie nowhere face up. The unseen ones are among them."""
        return Counter(self.box.contents(draft.options)) - self.placed(draft)

    def free(self, draft: Draft) -> int:
        """How many pieces are still in the box."""
        return len(self.box.contents(draft.options)) - self.placed(draft).total()

    def settled(self, draft: Draft) -> Draft:
        """In its one form: pieces in order, and no choice that is the first or is no longer on offer."""
        order = [*self.box.contents(draft.options), UNSEEN]
        changes: dict[str, Iterable[str]] = {}
        for slot in self.slots(draft):
            if isinstance(slot, Choice):
                changes[slot.name] = slot.of(draft) if slot.of(draft) in [*slot.labels][1:] else ""
            else:
                changes[slot.name] = sorted(
                    draft[slot.name], key=UNSEEN.__eq__ if slot.ordered else order.index
                )
        # What is on offer may depend on a choice that has just been dropped.
        return draft if (changed := draft.put(changes)) == draft else Plan.settled(self, changed)

    def taken(self, values: Mapping[str, str], blank: Draft) -> Draft:
        """What was typed, if one box holds it."""
        draft = self.read(values, blank)
        box = Counter(self.box.contents(draft.options))
        for piece, n in self.placed(draft).items():
            if piece != UNSEEN and n > box[piece]:
                told = N_("That is {n} of {piece}, and the box has only {most}.")
                raise NotationError(_(told, n=n, piece=self.box.name(piece), most=box[piece]))
        if (free := self.free(draft)) < 0:
            told = N_("That is {n} pieces, and the box has only {most}.")
            raise NotationError(_(told, n=box.total() - free, most=box.total()))
        return self.settled(draft)

    def spare(self, draft: Draft, seed: int) -> list[str]:
        """What may stand in for the unseen pieces, in a random order."""
        return shuffled(list(self.left(draft).elements()), Random(seed))

    def filled(self, draft: Draft, seed: int) -> Draft:
        """With a stand-in for every unseen piece."""
        spare = iter(self.spare(draft, seed))
        hidden = (zone.name for zone in self.zones(draft) if draft.unseen(zone.name))
        return draft.put(
            {name: [next(spare) if one == UNSEEN else one for one in draft[name]] for name in hidden}
        )


def hand(seat: int) -> str:
    """The name of a seat's zone."""
    return f"hand{seat}"


def hand_zones(names: Names, most: int, unseen: bool = False) -> list[Zone]:
    return [
        Zone(hand(seat), name, _("Tap the cards that {name} holds.", name=name), most, unseen)
        for seat, name in enumerate(names)
    ]


def seat_choices(draft: Draft, players: range) -> tuple[Names, list[Choice]]:
    """The names of those who play, and the choices of how many do and of whose turn it is."""
    count = Choice("players", _("Players"), _("How many are playing?"), numbers(players))
    names = draft.names[: int(count.of(draft))]
    seats = {str(seat): name for seat, name in enumerate(names)}
    return names, [count, Choice("to_move", _("To move"), _("Whose turn is it?"), seats)]
