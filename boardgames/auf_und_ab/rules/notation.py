"""Cards, moves and tricks as text."""

import re
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from boardgames.auf_und_ab.rules.pieces import DECK, DOWN, UP, Card, Cards, check_distinct
from boardgames.core import N_, NotationError, _
from boardgames.core.messages import quote
from boardgames.core.text import NOTHING, clean, look_up, phrase, split_list, tidy, whole_number

_BOX = frozenset(DECK)
_DIRECTIONS = dict.fromkeys(
    (UP, "u", "upwards", "going up", "auf", "aufwärts", "aufwaerts", "↑", "⬆", "▲"), UP
)
_DIRECTIONS |= dict.fromkeys(
    (DOWN, "d", "downwards", "going down", "ab", "abwärts", "abwaerts", "↓", "⬇", "▼"), DOWN
)
_WRITTEN = re.compile(r"pass|(?:[0-9]-[0-9](?:x2)?(?: |$))*")
_SEATED = re.compile(r"([^:]*):(?! ?[0-9](?![0-9-]| ?:)|[0-9]{2})(.*)")  # `1: 4-6`, but not the card `1:4`.


class Move(NamedTuple):
    """A set that is played, or a pass. Its text is `3-7 3-8`, `3-3x2` or `pass`.

    :ivar cards: The cards played, each a `Card`, in ascending order. A pass has none.
    :ivar twice: Those of them that are doubles and count as two.
    """

    cards: Cards = ()
    twice: Cards = ()

    @property
    def size(self) -> int:
        """How many cards it counts as."""
        return len(self.cards) + len(self.twice)

    def __str__(self) -> str:
        return " ".join(f"{card}x2" if card in self.twice else str(card) for card in self.cards) or "pass"

    def __repr__(self) -> str:
        return f"<{self}>"


PASS = Move()


class Play(NamedTuple):
    """A set that lies in the trick, and who put it there."""

    seat: int
    move: Move

    def __str__(self) -> str:
        return f"{self.seat}: {self.move}"


Trick: TypeAlias = tuple[Play, ...]


def parse_move(text: str) -> Move:
    """Read a move as people type it.

    >>> parse_move("7/3, 3–3 X2")
    <3-3x2 3-7>
    """
    if not (typed := _words(clean(text))):
        raise NotationError(_("The move is empty. Type “pass” or some cards, such as 3-3 3-7."))
    if typed[0] in ("pass", "passe", "passen"):
        if typed[1:]:
            raise NotationError(_("A pass takes nothing after it, but {word} follows.", word=quote(typed[1])))
        return PASS
    cards, twice = [], []
    for word in typed:
        marked = re.fullmatch(r"(.*[0-9])x([0-9]+)", word)
        cards.append(card := _read_card(marked[1] if marked else word))
        if marked and marked[2] not in ("1", "2"):
            raise NotationError(
                _("{word} cannot be played. A card counts as two at most: write x2.", word=quote(word))
            )
        if marked and marked[2] == "2":
            twice.append(card)
    check_distinct(cards, in_move=True)
    return Move(tuple(sorted(cards)), tuple(sorted(twice)))


def as_move(move: Move | str) -> Move:
    """A move or its text, in the form that `legal_moves` lists."""
    return parse_move(str(move) if isinstance(move, Move) else move)


def parse_cards(cards: str | Iterable[Card | str]) -> Cards:
    """Read typed cards, or a list of cards or their texts. They keep their order, and there may be none.

    >>> parse_cards("9-4, 0/0")
    ('4-9', '0-0')
    """
    found: list[Card] = []
    for item in [cards] if isinstance(cards, str) else cards:
        if type(item) is Card and item in _BOX:
            found.append(item)
        else:
            found += map(_read_card, _words(clean(str(item))))
    check_distinct(found)
    return tuple(found)


def parse_direction(text: str) -> str:
    """Read a direction, in English or in German."""
    if text in (UP, DOWN):
        return text
    return look_up(_DIRECTIONS, phrase(text), N_("The direction is up or down, not {word}."))


def split_seats(text: str) -> list[str]:
    """The parts of cleaned text between slashes, leaving alone the slash in a card such as `3/7`."""
    return re.sub(r"(?<![0-9x-])([0-9]) ?/ ?([0-9])(?![0-9-]| ?:)", r"\1-\2", _dashed(text)).split("/")


def read_plays(text: str) -> list[tuple[int | None, Move]]:
    """The plays of a trick in cleaned text, each with its seat if one is given."""
    plays = filter(_words, split_seats(text)) if _words(text) else ()
    parts = ((_SEATED.fullmatch(part), part) for part in plays)
    return [(read_seat(by[1]), parse_move(by[2])) if by else (None, parse_move(part)) for by, part in parts]


def read_seat(word: str) -> int:
    """The number of a seat."""
    return whole_number(word.strip(), N_("{word} is not the number of a seat."))


def _dashed(text: str) -> str:
    """Tidy text, with a dash in each card. Slashes and colons stay, as a trick has other uses for them."""
    text = tidy(re.sub(r"[(\[]([0-9])[, ]+([0-9])[)\]]", r"(\1-\2)", text)).replace("+", ", ")
    text = re.sub(r"(?<=[0-9])[ ,]*[x*] ?(?=[0-9])", "x", text)
    text = re.sub(r"(?<![0-9x-])([0-9]) ?[-|.] ?([0-9])(?![0-9])", r"\1-\2", text)
    return re.sub(r"(?<![0-9x:/-])(?<![0-9],)([0-9]),([0-9])(?![0-9]|[,:-][0-9])", r"\1-\2", text)


def _words(text: str) -> list[str]:
    if _WRITTEN.fullmatch(text):
        return text.split()
    text = re.sub(r"(?<![0-9x-])([0-9]) ?[/:] ?([0-9])(?![0-9])", r"\1-\2", _dashed(text))
    found = [word for word in split_list(text) if word not in ("i", "play", "ich", "spiele", "lege")]
    return [] if " ".join(found) in NOTHING else found


def _read_card(word: str) -> Card:
    if not (found := re.fullmatch(r"([0-9])-?([0-9])", word)):
        raise NotationError(
            _("{word} is not a card. A card is two numbers from 0 to 9, such as 3-7.", word=quote(word))
        )
    return Card(*sorted(map(int, found.groups())))
