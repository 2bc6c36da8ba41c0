"""Listing the sets that a hand can play."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from boardgames.auf_und_ab.cards import HIGHEST, UP, Card, Cards, is_double, strength
from boardgames.auf_und_ab.notation import PASS, Move


def groups(hand: Cards, direction: str, above: int = -1) -> Iterator[Cards]:
    """The hand's cards gathered by value, weakest first, as far as their strength is above that given."""
    gathered: list[Cards] = [()] * (HIGHEST + 1)
    # This spells out `strength`, because a call for each card would be a large part of a move's cost.
    if direction == UP:
        for card in hand:
            if (rank := card.red) > above:
                gathered[rank] += (card,)
    else:
        for card in hand:
            if (rank := HIGHEST - card.blue) > above:
                gathered[rank] += (card,)
    return filter(None, gathered)


# The deck has only about 4,000 groups, which bounds these two caches.
@cache
def sets(group: Cards) -> tuple[Move, ...]:
    """Every set that cards of one value can make."""
    found = []
    for size in range(1, len(group) + 1):
        for cards in combinations(group, size):
            found.append(Move(cards))
            found += [Move(cards, (card,)) for card in cards if is_double(card)]
    return tuple(found)


@cache
def _sets_of_size(group: Cards, size: int) -> tuple[Move, ...]:
    return tuple(move for move in sets(group) if move.size == size)


def leads(hand: Cards, direction: str, including: Card | None = None) -> list[Move]:
    """The sets that can start a trick."""
    found: list[Move] = []
    for group in groups(hand, direction):
        found += sets(group)
    return found if including is None else [move for move in found if including in move.cards]


def answers(hand: Cards, direction: str, last: Move) -> list[Move]:
    """The sets that beat the last play, and then the pass."""
    found: list[Move] = []
    size = len(last.cards) + len(last.twice)
    for group in groups(hand, direction, strength(last.cards[0], direction)):
        found += _sets_of_size(group, size)
    found.append(PASS)
    return found
