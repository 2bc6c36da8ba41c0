"""Listing the moves that a hand has against one pile."""

from functools import cache, lru_cache
from itertools import combinations

from boardgames.up_and_down.cards import Card, Cards
from boardgames.up_and_down.notation import FOLLOW, Move, neutralising


@cache
def neutralisers(target: Card) -> tuple[Cards, ...]:
    """Every set of cards that neutralises the target, fewest cards first."""
    sign = -1 if target > 0 else 1
    sets = (tuple(sorted(sign * part for part in parts)) for parts in _partitions(abs(target), abs(target)))
    return tuple(sorted(sets, key=len))


def _partitions(total: int, largest: int) -> list[tuple[int, ...]]:
    if total == 0:
        return [()]
    firsts = range(min(total, largest), 0, -1)
    return [(first, *rest) for first in firsts for rest in _partitions(total - first, first)]


def holds(hand: Cards, cards: Cards) -> bool:
    """Whether the hand has all these cards."""
    return all(hand.count(card) >= cards.count(card) for card in cards)


@lru_cache(maxsize=4096)
def selections(hand: Cards, size: int) -> tuple[Cards, ...]:
    """Each distinct choice of that many cards from a sorted hand."""
    if size <= 1 or len(hand) <= 8:
        return tuple(dict.fromkeys(combinations(hand, size)))
    firsts = dict.fromkeys(hand)
    return tuple(
        (card, *rest) for card in firsts for rest in selections(hand[hand.index(card) + 1 :], size - 1)
    )


def discards(hand: Cards, pile: int, top: Card) -> list[Move]:
    """The ways to follow a minus card."""
    return [Move(FOLLOW, pile, cards) for cards in selections(hand, min(-top, len(hand)))] if hand else []


def neutralisations(hand: Cards, pile: int, top: Card, single_closes: bool) -> list[Move]:
    """The ways to neutralise a card: each set of cards closed, then open under each of its values."""
    moves = []
    for cards in neutralisers(top):
        if holds(hand, cards):
            tops = () if single_closes and len(cards) == 1 else dict.fromkeys(cards)
            moves += [neutralising(pile, cards, new_top) for new_top in (None, *tops)]
    return moves
