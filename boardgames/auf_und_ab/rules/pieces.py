"""The 55 cards, and what they are worth in each direction."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from boardgames.auf_und_ab.rules.options import STANDARD, Options
from boardgames.core import NotationError, _
from boardgames.core.messages import quote, sentences

UP, DOWN = "up", "down"
OPPOSITE = {UP: DOWN, DOWN: UP}
HIGHEST = 9
HAND_SIZES = {3: 18, 4: 13}
PLAYERS = range(min(HAND_SIZES), max(HAND_SIZES) + 1)


class Card(NamedTuple):
    """A card, written `3-7`. `value` and `strength` say what it is worth in a direction.

    :ivar red: The lower number, which counts going Up.
    :ivar blue: The higher number, which counts going Down.
    """

    red: int
    blue: int

    def __str__(self) -> str:
        return f"{self.red}-{self.blue}"

    def __repr__(self) -> str:
        return repr(str(self))


Cards: TypeAlias = tuple[Card, ...]

DECK: Cards = tuple(Card(red, blue) for red in range(HIGHEST + 1) for blue in range(red, HIGHEST + 1))


def value(card: Card, direction: str) -> int:
    """The number that counts, going `"up"` or `"down"`."""
    return card.red if direction == UP else card.blue


def title(direction: str) -> str:
    return _("Up") if direction == UP else _("Down")


def colour(direction: str) -> str:
    """The colour of the numbers that count."""
    return _("red") if direction == UP else _("blue")


def coloured(number: int, direction: str) -> str:
    """A number in the colour that counts, as the subject or the direct object of a sentence."""
    return _("a red {value}", value=number) if direction == UP else _("a blue {value}", value=number)


def strength(card: Card, direction: str) -> int:
    """From 0 for the weakest value in this direction to 9 for the strongest."""
    return card.red if direction == UP else HIGHEST - card.blue


def is_double(card: Card) -> bool:
    """Whether it may count as two cards."""
    return card.red == card.blue


def is_switch(card: Card, options: Options = STANDARD) -> bool:
    """Whether it is a switch card."""
    return card.red + card.blue == options.switch_sum and options.switches


def direction_after(trick: Iterable[Card], direction: str, options: Options = STANDARD) -> str:
    """The direction that follows a trick of these cards: each switch card reverses it."""
    for red, blue in trick if options.switches else ():
        if red + blue == options.switch_sum:  # This spells out `is_switch`, as every trick comes by here.
            direction = OPPOSITE[direction]
    return direction


def weakest_first(cards: Iterable[Card], direction: str) -> Cards:
    """The cards as a player holds them in this direction."""
    return tuple(sorted(cards, key=lambda card: (strength(card, direction), card)))


def lowest_double(cards: Iterable[Card]) -> Card | None:
    """The lowest double among the cards, if there is one."""
    return min(filter(is_double, cards), default=None)


def opener(hands: Sequence[Sequence[Card]]) -> int:
    """The seat that leads first from this deal."""
    for double in filter(is_double, DECK):
        for seat, hand in enumerate(hands):
            if double in hand:
                return seat
    raise NotationError(_("Nobody holds a double, so these hands do not say who leads first."))


def write(cards: Iterable[Card]) -> str:
    """Cards as they stand in a position: `0-0 3-7`."""
    return " ".join(map(str, cards))


def check_players(players: int) -> None:
    """Refuse a table that the game is not for."""
    if type(players) is not int or players not in HAND_SIZES:
        raise NotationError(_("Auf & Ab is for 3 or 4 players, not {value}.", value=quote(repr(players))))


def check_distinct(cards: Sequence[Card], in_move: bool = False) -> None:
    """Refuse cards that one box does not hold."""
    if len(set(cards)) < len(cards):
        card = Counter(cards).most_common(1)[0][0]
        told = _("{card} is there twice, but the game has only one of each card.", card=card)
        hint = in_move and is_double(card) and _("To count it as two cards, write {card}x2.", card=card)
        raise NotationError(sentences(told, hint))
