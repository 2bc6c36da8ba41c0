"""The exact odds that a dealt hand adds up to 0, and that it is perfect."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from math import comb, prod

from boardgames.core import NotationError, _
from boardgames.core.messages import quote
from boardgames.up_and_down.rules.moves import neutralisers
from boardgames.up_and_down.rules.packed import Tally, copies, covers, tally
from boardgames.up_and_down.rules.pieces import COPIES, DECK, VALUES

__all__ = ["Odds", "odds"]


@dataclass(frozen=True)
class Odds:
    """Counts for one hand size. A hand is a set of values; a deal tells the six copies of a value apart."""

    size: int
    hands: int
    zero_sum_hands: int
    perfect_hands: int
    zero_sum_deals: int
    perfect_deals: int
    deals: int

    @property
    def zero_sum_chance(self) -> float:
        """The chance that this many cards from a shuffled deck add up to 0."""
        return self.zero_sum_deals / self.deals

    @property
    def perfect_chance(self) -> float:
        """The chance that they are a perfect hand."""
        return self.perfect_deals / self.deals


def odds(size: int) -> Odds:
    """Count the hands of 1 to 60 cards. It is quick up to about 20 cards, and much slower beyond.

    >>> odds(4).zero_sum_hands, odds(4).perfect_hands
    (37, 23)
    """
    if type(size) is not int or not 1 <= size <= len(DECK):
        raise NotationError(
            _("A hand has 1 to {n} cards, not {value}.", n=len(DECK), value=quote(repr(size)))
        )
    hands, deals = _by_size_and_sum()
    perfect = perfect_tallies(size)
    return Odds(
        size=size,
        hands=sum(number for (held, _total), number in hands.items() if held == size),
        zero_sum_hands=hands[size, 0],
        perfect_hands=len(perfect),
        zero_sum_deals=deals[size, 0],
        perfect_deals=sum(prod(comb(COPIES, copies(hand, card)) for card in VALUES) for hand in perfect),
        deals=comb(len(DECK), size),
    )


@cache
def _by_size_and_sum() -> tuple[Counter[tuple[int, int]], Counter[tuple[int, int]]]:
    """How many hands, and how many deals, have each size and sum."""
    hands, deals = Counter({(0, 0): 1}), Counter({(0, 0): 1})
    for card in VALUES:
        fewer_hands, fewer_deals, hands, deals = hands, deals, Counter(), Counter()
        for size, total in fewer_hands:
            for held in range(COPIES + 1):
                grown = size + held, total + held * card
                hands[grown] += fewer_hands[size, total]
                deals[grown] += fewer_deals[size, total] * comb(COPIES, held)
    return hands, deals


@cache
def perfect_tallies(size: int) -> frozenset[Tally]:
    """Every perfect hand of this size: a smaller one, or no cards at all, with one more group."""
    if size == 0:
        return frozenset({0})
    groups = {tally((head, *cards)): 1 + len(cards) for head in VALUES for cards in neutralisers(head)}
    box, found = tally(DECK), set[Tally]()
    for group, length in groups.items():
        if length <= size:
            found.update(hand + group for hand in perfect_tallies(size - length) if covers(box - group, hand))
    return frozenset(found)
