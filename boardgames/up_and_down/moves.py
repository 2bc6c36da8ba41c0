"""Listing the moves that a hand has."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations

from boardgames.up_and_down.cards import VALUES, Card, Cards, Row
from boardgames.up_and_down.notation import FOLLOW, LAY, PASS, Move, neutralising
from boardgames.up_and_down.options import Options
from boardgames.up_and_down.rules import MOST_PILES
from boardgames.up_and_down.tally import HELPERS, Tally, covers, tally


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


def selections(hand: Cards, size: int) -> Iterable[Cards]:
    """Each distinct choice of that many cards from a sorted hand."""
    if size <= 2 or len(hand) <= 9:
        return dict.fromkeys(combinations(hand, size))
    return _many_selections(hand, size)


@lru_cache(maxsize=1024)
def _many_selections(hand: Cards, size: int) -> tuple[Cards, ...]:
    firsts = dict.fromkeys(hand)
    return tuple(
        (card, *rest) for card in firsts for rest in selections(hand[hand.index(card) + 1 :], size - 1)
    )


class _Follows(dict[Cards, Move]):
    """The moves that follow one pile, by their discards. Finding one is quicker than making it again."""

    def __init__(self, pile: int) -> None:
        self.pile = pile

    def __missing__(self, cards: Cards) -> Move:
        return self.setdefault(cards, Move(FOLLOW, self.pile, cards))


_FOLLOWS = tuple(map(_Follows, range(MOST_PILES)))
_LAYS = {card: Move(LAY, cards=(card,)) for card in VALUES}
_PASS = Move(PASS)


def discards(hand: Cards, pile: int, top: Card) -> Iterable[Move]:
    """The ways to follow a minus card."""
    if len(hand) > -top:
        return map(_FOLLOWS[pile].__getitem__, selections(hand, -top))
    return (_FOLLOWS[pile][hand],) if hand else ()


@lru_cache(maxsize=8192)
def _neutralisations(useful: Tally, pile: int, top: Card, single_closes: bool) -> tuple[Move, ...]:
    found: list[Move] = []
    for cards, ways in _ways(pile, top, single_closes):
        if covers(useful, cards):
            found += ways
    return tuple(found)


@cache
def _ways(pile: int, top: Card, single_closes: bool) -> tuple[tuple[Tally, list[Move]], ...]:
    def tops(cards: Cards) -> tuple[Card | None, ...]:
        return (None,) if single_closes and len(cards) == 1 else (None, *dict.fromkeys(cards))

    return tuple(
        (tally(cards), [neutralising(pile, cards, new_top) for new_top in tops(cards)])
        for cards in neutralisers(top)
    )


def neutralisations(hand: Cards, pile: int, top: Card, single_closes: bool) -> tuple[Move, ...]:
    """The ways to neutralise a card: each set of cards closed, then open under each of its values."""
    return _neutralisations(tally(hand) & HELPERS[top], pile, top, single_closes)


def legal(hand: Cards, row: Row, to_lay: int, can_draw: bool, options: Options) -> list[Move]:
    """Each distinct move once, for the holder of a sorted hand."""
    if to_lay:
        return [_LAYS[card] for card in dict.fromkeys(hand)]
    found: list[Move] = []
    held = tally(hand)
    for pile, top in enumerate(row):
        if top is None:
            continue
        if top < 0:
            found += discards(hand, pile, top)
        elif can_draw:
            found.append(_FOLLOWS[pile][()])
        if useful := held & HELPERS[top]:
            found += _neutralisations(useful, pile, top, options.single_closes)
    return found or [_PASS]
