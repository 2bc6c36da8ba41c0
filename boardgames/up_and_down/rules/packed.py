"""A set of cards packed into one integer, for the searches that must be quick.

Each value has four bits. Three count its copies, so adding tallies joins two sets. The fourth is a guard:
it is set before a subtraction, and is still set afterwards only if there were enough copies.
"""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from boardgames.up_and_down.rules.pieces import VALUES, Card, Cards

Tally: TypeAlias = int

_ONE = {card: 1 << 4 * place for place, card in enumerate(sorted(VALUES, key=abs))}
_BY_PLACE = tuple(_ONE)
GUARDS = 8 * sum(_ONE.values())

# For each card, a mask that keeps the cards that can help to neutralise it.
HELPERS = {top: 7 * sum(_ONE[card] for card in VALUES if 0 < -card / top <= 1) for top in VALUES}
_MINUS = 7 * sum(_ONE[card] for card in VALUES if card < 0)


def tally(cards: Iterable[Card]) -> Tally:
    """The cards, packed. There may be up to seven of a value."""
    return sum(map(_ONE.__getitem__, cards))


def unpacked(hand: Tally) -> Cards:
    """The cards of a tally, in ascending order."""
    return _of_one_sign(hand & _MINUS) + _of_one_sign(hand & ~_MINUS)


@cache
def _of_one_sign(hand: Tally) -> Cards:
    return tuple(card for card in VALUES for _copy in range(copies(hand, card)))


def covers(hand: Tally, cards: Tally) -> bool:
    """Whether the hand has all these cards."""
    return (hand + GUARDS - cards) & GUARDS == GUARDS


def copies(hand: Tally, card: Card) -> int:
    """How many of that card the hand has."""
    return hand // _ONE[card] & 7


def biggest(hand: Tally) -> Card:
    """The card furthest from 0 in a hand that is not empty; of two, the plus card."""
    return _BY_PLACE[(hand.bit_length() - 1) // 4]
