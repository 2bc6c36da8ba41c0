"""The parts of a position. Each reads and writes its field of the text, and gives the editor its slots."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Generic, TypeAlias

from boardgames.core.drafts import (
    NO,
    UNSEEN,
    YES,
    Changes,
    ChoiceSlot,
    Draft,
    Pieces,
    PieceSlot,
    Slot,
    hand,
    numbers,
    split_unseen,
)
from boardgames.core.messages import N_, OR, _, listing, ngettext, quote
from boardgames.core.rules import NotationError
from boardgames.core.settings import Settings
from boardgames.core.state import T, check_seat
from boardgames.core.text import NOTHING, clean, look_up, phrase, split_list, whole_number

Held: TypeAlias = tuple[Hashable, ...]  # A game's own pieces, among which may be `UNSEEN`.

REST = "rest"  # Stands for all the pieces that lie nowhere else.
_THE_REST = re.compile(r"\b(?:the |der )?rest(?: unseen| verdeckt| unbekannt)?\b")
_FEW = 10  # A heap's numbers up to this are always on offer.


class Box:
    """A game's pieces, with every copy of each. Subclass it to change how they are written, read or named."""

    def __init__(self, pieces: Iterable[Hashable] = ()) -> None:
        listed = list(pieces)
        self._pieces = {self.write(piece): piece for piece in listed}
        self._contents = tuple(map(self.write, listed))

    def contents(self, options: Settings) -> Pieces:
        """Every piece as it is written. Override it if the options decide which pieces are used."""
        return self._contents

    def piece(self, written: str) -> Hashable:
        return self._pieces[written]

    def read(self, text: str) -> Held:
        """The pieces that a typed text names. Raises `NotationError` for a word that is no piece."""
        known = {phrase(written): piece for written, piece in self._pieces.items()}
        typed = () if phrase(text) in NOTHING else split_list(text)
        return tuple(look_up(known, word, N_("{word} is no piece of this game.")) for word in typed)

    def write(self, piece: Hashable) -> str:
        """A piece in the game's notation, which is one word. By default it is the piece's `str`."""
        return str(piece)

    def name(self, written: str) -> str:
        """What a sentence calls the piece that is written so."""
        return written

    def count(self, n: int) -> str:
        """A number of pieces in words, such as "3 cards"."""
        return ngettext("{n} card", "{n} cards", n)


@dataclass(frozen=True, kw_only=True)
class Part(ABC, Generic[T]):
    """One attribute of a state. Subclass it, as a frozen dataclass, if none of the ready-made parts fits.

    A part turns its value into text and back, and into the editor's slots and back. Every kind of part has
    these fields.

    :ivar name: The name of the attribute. The description sets it.
    :ivar box: The game's `Box`. The description sets this too.
    :ivar slot: The name of its slot, if that is not its own name.
    :ivar required: Whether a position's text must give it.
    :ivar always: Whether it is written in the text even when its value is blank.
    """

    name: str = ""
    box: Box = Box()  # noqa: RUF009 (it never changes)
    slot: str = ""
    required: bool = False
    always: bool = False

    @property
    @abstractmethod
    def blank(self) -> T:
        """Its value if the text leaves it out."""

    @abstractmethod
    def read(self, text: str, unseen: bool) -> T:
        """The value in a text, which is in lower case. If `unseen`, the text may speak of unseen pieces."""

    @abstractmethod
    def write(self, value: T) -> str:
        """The value as a text that `read` accepts."""

    @abstractmethod
    def slots(self, draft: Draft, players: int) -> Sequence[Slot]:
        """The `PieceSlot` and `ChoiceSlot` values that the editor offers for it, as the draft stands."""

    @abstractmethod
    def to_slots(self, value: T) -> Changes:
        """What each of its slots holds for this value, by the slot's name."""

    @abstractmethod
    def from_slots(self, draft: Draft, players: int) -> T:
        """The value that its slots hold in the draft."""

    def check(self, value: T, draft: Draft, players: int) -> None:
        """Raise `NotationError` for a typed value that its slots cannot hold."""


@dataclass(frozen=True)
class Zone(Part[Held]):
    """A place for pieces, such as a stock or a trick. In the state it is a tuple.

    :ivar label: Its caption on the board.
    :ivar hidden: Whether its pieces lie face down, so that nobody sees them.
    :ivar ordered: Whether their order matters. In a stock, the first is the next to be drawn.
    :ivar most: How many pieces it can hold, if there is a limit.
    :ivar takes_the_rest: Whether the editor offers to put in it all the pieces that lie nowhere else.
    :ivar asks: The editor's prompt while this zone is open.
    :ivar may_be_unseen: Whether the reader may leave pieces unnamed although they lie face up.
    :ivar reader: Reads its text in place of the box. The text can then have no unseen pieces.
    :ivar marker: How to write None, if the tuple may have it for something that is no piece.
    """

    label: str
    _named: KW_ONLY
    hidden: bool = False
    ordered: bool = False
    most: int = 0
    takes_the_rest: bool = False
    asks: str = N_("Tap the pieces for “{label}”.")
    may_be_unseen: bool = False
    reader: Callable[[str], Held] | None = None
    marker: str = ""

    blank: ClassVar[Held] = ()

    def read(self, text: str, unseen: bool) -> Held:
        if self.reader or not unseen:
            return (self.reader or self.box.read)(text)
        text, rest = _THE_REST.subn("", text) if self.takes_the_rest else (text, 0)
        known, face_down = split_unseen(text)
        return (*self.box.read(known), *face_down, *[REST] * bool(rest))

    def _written(self, value: Held) -> Pieces:
        def written(piece: Hashable) -> str:
            return self.marker if piece is None else UNSEEN if piece == UNSEEN else self.box.write(piece)

        return tuple(written(piece) for piece in value if piece != REST)

    def write(self, value: Held) -> str:
        known, n = (one for one in self._written(value) if one != UNSEEN), value.count(UNSEEN)
        return " ".join([*known, *[f"{n} unseen"] * bool(n), *["the rest unseen"] * (REST in value)])

    def slots(self, draft: Draft, players: int) -> Sequence[Slot]:
        label, most = _(self.label), self.most or len(self.box.contents(draft.options))
        kind = self.ordered, self.hidden, self.hidden or self.may_be_unseen, self.marker
        own = PieceSlot(self.slot or self.name, label, _(self.asks, label=label), most, *kind)
        if not self.takes_the_rest:
            return [own]
        labels = {NO: _("All other cards are left out."), YES: _("All other cards are in the stock.")}
        return [own, ChoiceSlot(REST, "", labels, labels[draft.value(REST, NO)])]

    def to_slots(self, value: Held) -> Changes:
        rest = {REST: YES * (REST in value)} if self.takes_the_rest else {}
        return {self.slot or self.name: self._written(value), **rest}

    def from_slots(self, draft: Draft, players: int) -> Held:
        def piece(written: str) -> Hashable:
            return (
                None if written == self.marker else UNSEEN if written == UNSEEN else self.box.piece(written)
            )

        rest = self.takes_the_rest and draft.value(REST) == YES
        return (*map(piece, draft[self.slot or self.name]), *[REST] * rest)


@dataclass(frozen=True)
class Hands(Part[tuple[Held, ...]]):
    """A hand for each seat, which only that seat sees. In the state it is a tuple of tuples.

    :ivar players: The numbers of players that the game is for.
    :ivar most: How many pieces a hand can hold, or a mapping from the number of players to that limit.
    :ivar split: Splits the text into one text for each hand. By default a `/` parts them.
    :ivar check_players: Raises your own `NotationError` for a wrong number of hands.
    """

    players: range = range(2, 3)
    _named: KW_ONLY
    most: int | Mapping[int, int] = 0
    split: Callable[[str], Sequence[str]] = lambda text: text.split("/")
    check_players: Callable[[int], None] | None = None
    required: bool = True

    blank: ClassVar[tuple[Held, ...]] = ()

    def _zone(self, seat: int = 0) -> Zone:
        return Zone("", name=hand(seat), box=self.box)

    def read(self, text: str, unseen: bool) -> tuple[Held, ...]:
        hands = tuple(self._zone().read(one, unseen) for one in self.split(text))
        if self.check_players:
            self.check_players(len(hands))
        if len(hands) not in self.players:
            told = N_("Give {players} hands with / between them, not {n}.")
            raise NotationError(_(told, players=listing(self.players, OR), n=len(hands)))
        return hands

    def write(self, value: tuple[Held, ...]) -> str:
        return " / ".join(map(self._zone().write, value)).strip()

    def slots(self, draft: Draft, players: int) -> Sequence[Slot]:
        most = self.most if isinstance(self.most, int) else self.most[players]
        most = most or len(self.box.contents(draft.options))
        slots: list[Slot] = []
        for seat in range(players):
            asks = _("Tap the cards that {name} holds.", name=(name := draft.name_of(seat)))
            slots.append(PieceSlot(hand(seat), name, asks, most, hidden=True, unseen=True, owner=seat))
        says = _("{n} are playing.", n=players)
        how_many = ChoiceSlot("players", _("How many are playing?"), numbers(self.players), says)
        return [*slots, how_many] if self.players[1:] else slots

    def to_slots(self, value: tuple[Held, ...]) -> Changes:
        hands = {hand(seat): self._zone()._written(held) for seat, held in enumerate(value)}
        return {"players": "" if len(value) == self.players[0] else len(value), **hands}

    def from_slots(self, draft: Draft, players: int) -> tuple[Held, ...]:
        return tuple(self._zone(seat).from_slots(draft, players) for seat in range(players))


@dataclass(frozen=True)
class Heaps(Part[tuple[int, ...]]):
    """Places that each hold a number of like things, such as pits of seeds. In the state it is a tuple.

    In a layout, the places of a part named `pits` are `pits0`, `pits1` and so on.

    :ivar labels: A caption for each place. `{0}` and `{1}` in it stand for the seats' names.
    :ivar most: The highest number that a place can hold.
    """

    labels: Sequence[str]
    most: int
    _named: KW_ONLY
    always: bool = True

    @property
    def blank(self) -> tuple[int, ...]:
        return (0,) * len(self.labels)

    def read(self, text: str, unseen: bool) -> tuple[int, ...]:
        heaps = tuple(map(whole_number, split_list(text)))
        if len(heaps) != len(self.labels) or not all(0 <= heap <= self.most for heap in heaps):
            told = N_("{name} takes {n} numbers from 0 to {most}, not {word}.")
            raise NotationError(_(told, name=self.name, n=len(self.labels), most=self.most, word=quote(text)))
        return heaps

    def write(self, value: tuple[int, ...]) -> str:
        return " ".join(map(str, value))

    def slots(self, draft: Draft, players: int) -> Sequence[Slot]:
        names, slots = [draft.name_of(seat) for seat in range(players)], []
        for at, (given, n) in enumerate(zip(self.labels, self.from_slots(draft, players), strict=True)):
            label, near = _(given).format(*names), {*range(_FEW + 1), n - 1, n, n + 1, n + _FEW}
            offered = numbers(sorted(one for one in near if 0 <= one <= self.most))
            asks = _("How many are in “{label}”?", label=label)
            slots.append(ChoiceSlot(f"{self.name}{at}", asks, offered, str(n), label=label))
        return slots

    def to_slots(self, value: tuple[int, ...]) -> Changes:
        return {f"{self.name}{at}": n for at, n in enumerate(value)}

    def from_slots(self, draft: Draft, players: int) -> tuple[int, ...]:
        return tuple(int(draft.value(f"{self.name}{at}", 0)) for at in range(len(self.labels)))


@dataclass(frozen=True)
class Squares(Part[tuple[str, ...]]):
    """Places that each hold one of a few values, such as the squares of a grid. In the state it is a tuple.

    :ivar names: A word for each place, which is its caption and its name in a layout.
    :ivar values: A word for each thing that a place can hold. The first stands for an empty place.

    >>> from boardgames.core import Squares
    >>> Squares(["a1", "b1", "a2", "b2"], ["-", "X", "O"]).read("x - / - o", unseen=False)
    ('X', '-', '-', 'O')
    """

    names: Sequence[str]
    values: Sequence[str]

    @property
    def blank(self) -> tuple[str, ...]:
        return (self.values[0],) * len(self.names)

    def read(self, text: str, unseen: bool) -> tuple[str, ...]:
        known, words = {clean(value): value for value in self.values}, re.findall(r"[^ ,/]+", text)
        if len(words) != len(self.names) or not known.keys() >= {*words}:
            told = N_("{name} takes {n} of {known}, with spaces between them, not {word}.")
            either = listing(self.values, OR)
            raise NotationError(_(told, name=self.name, n=len(self.names), known=either, word=quote(text)))
        return tuple(known[word] for word in words)

    def write(self, value: tuple[str, ...]) -> str:
        return " ".join(value)

    def slots(self, draft: Draft, players: int) -> Sequence[Slot]:
        offered = {value: value for value in self.values}
        return [
            ChoiceSlot(name, _("What is on {label}?", label=name), offered, held, label=name)
            for name, held in zip(self.names, self.from_slots(draft, players), strict=True)
        ]

    def to_slots(self, value: tuple[str, ...]) -> Changes:
        return {name: held * (held != self.values[0]) for name, held in zip(self.names, value, strict=True)}

    def from_slots(self, draft: Draft, players: int) -> tuple[str, ...]:
        return tuple(draft.value(name, self.values[0]) for name in self.names)


@dataclass(frozen=True)
class Choice(Part[T]):
    """Anything that has one of a few values, such as the suit that is trumps.

    :ivar asks: The editor's question. If it is empty there must be two values, and a tap changes them over.
    :ivar values: The values. The first is the usual one, which a position's text may leave out.
    :ivar says: The sentence on the board, with the hole `{choice}`.
    :ivar matters: `matters(draft)` says whether it makes a difference now. If not, it is not shown.
    :ivar labels: `labels(draft, players)` maps each value on offer, as it is written, to its label.
    :ivar reader: Reads a value from text. It may accept more than the `values`.
    :ivar writer: Writes a value as text.
    :ivar label: A caption. With one, it is drawn as a place on the board and not as a sentence.
    """

    asks: str
    values: Sequence[T]
    says: str = ""
    _named: KW_ONLY
    matters: Callable[[Draft], bool] = lambda draft: True
    labels: Callable[[Draft, int], Mapping[str, str]] | None = None
    reader: Callable[[str], T] | None = None
    writer: Callable[[T], str] = lambda value: YES if value is True else NO if value is False else str(value)
    label: str = ""

    @property
    def blank(self) -> T:
        return self.values[0]

    def read(self, text: str, unseen: bool) -> T:
        if self.reader:
            return self.reader(text)
        known = {phrase(self.writer(value)): value for value in self.values}
        return look_up(known, phrase(text), N_("{word} is not {known}."))

    def write(self, value: T) -> str:
        return self.writer(value)

    def _labels(self, draft: Draft, players: int) -> Mapping[str, str]:
        if self.labels:
            return self.labels(draft, players)
        return {written: _(written) for written in map(self.writer, self.values)}

    def slots(self, draft: Draft, players: int) -> Sequence[Slot]:
        if not (labels := self._labels(draft, players)):
            return []
        chosen = labels.get(draft.value(name := self.slot or self.name)) or next(iter(labels.values()))
        says = _(self.says, choice=chosen) or chosen
        return [
            ChoiceSlot(name, _(self.asks, label=self.label), labels, says, self.matters(draft), self.label)
        ]

    def to_slots(self, value: T) -> Changes:
        return {self.slot or self.name: "" if value == self.blank else self.writer(value)}

    def from_slots(self, draft: Draft, players: int) -> T:
        chosen = draft.value(self.slot or self.name)
        return self.read(chosen, unseen=False) if chosen else self.blank


@dataclass(frozen=True, kw_only=True)
class ToMove(Choice[int]):
    """The seat whose turn it is. It is a `Choice` among the players, and needs no arguments."""

    asks: str = N_("Whose turn is it?")
    values: Sequence[int] = (0,)
    says: str = N_("{choice} is to move.")
    reader: Callable[[str], int] = whole_number

    def _labels(self, draft: Draft, players: int) -> Mapping[str, str]:
        return {self.writer(seat): draft.name_of(seat) for seat in range(players)}

    def check(self, value: int, draft: Draft, players: int) -> None:
        check_seat(value, players)
