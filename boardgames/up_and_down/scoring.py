"""What a hand is worth."""

from collections.abc import Iterable

from boardgames.up_and_down.cards import Card, Cards, check_cards
from boardgames.up_and_down.options import STANDARD, Options
from boardgames.up_and_down.splitting import split


def score(hand: Iterable[Card], options: Options = STANDARD) -> int:
    """The bonus for a perfect hand, and otherwise its sum.

    >>> score([5, -3, -2]), score([5, 2, -3, -4]), score([4, -5])
    (50, 0, -1)
    """
    cards = tuple(hand)
    return options.bonus if perfect_groups(cards) else sum(cards)


def perfect_groups(hand: Iterable[Card]) -> tuple[Cards, ...] | None:
    """The hand split into neutralised groups, each with its lone card first, or None if it is not perfect.

    >>> perfect_groups([-3, -2, -1, 1, 1, 4])
    ((4, -3, -1), (-2, 1, 1))
    """
    cards = check_cards(hand)
    if not cards or sum(cards) != 0:
        return None
    return split(cards)
