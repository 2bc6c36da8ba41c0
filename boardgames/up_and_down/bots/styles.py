"""How players go on in a playout, once the row is laid. Each style is given the `turns` that it has left."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import TypeAlias

from boardgames.up_and_down.bots.rules_of_thumb import by_thumb
from boardgames.up_and_down.rules import Options
from boardgames.up_and_down.rules.moves import neutralisations
from boardgames.up_and_down.rules.notation import FOLLOW, Move
from boardgames.up_and_down.rules.packed import GUARDS, Tally, tally
from boardgames.up_and_down.rules.perfect_search import split, split_tally
from boardgames.up_and_down.rules.pieces import VALUES, Card, Cards, Row, without

Style: TypeAlias = Callable[[Cards, Row, bool, int, Options], Move]

SMALL, BIG = 6, 16  # With so few cards a cunning player wants to draw, and with so many it stops the others.
_LATE = 6  # It does that once it has only so many turns left.
_AIM = 4  # The sum that it keeps, which one discard can bring to 0.
_WHIM = 0.12  # How often a keen player neutralises for reasons of its own.


def turns_left(quiet: int, players: int, each: int) -> int:
    """The mover's, with this one, unless somebody neutralises. There are so many quiet turns for `each`."""
    return (each * players - quiet - 1) // players + 1


@lru_cache(maxsize=1024)
def _read(row: Row) -> tuple[int, Card, Card, Card, Move]:
    """The number of open piles; the lowest top, the highest, and the minus one nearest 0; the best draw."""
    tops = [top for top in row if top]
    gentlest = max([top for top in tops if top < 0], default=0)
    return len(tops), min(tops), max(tops), gentlest, Move(FOLLOW, row.index(max(tops)))


def finishing(hand: Cards, row: Row, can_draw: bool, turns: int, options: Options) -> Move:
    """By the rules of thumb, but it ends on a perfect hand if it can."""
    return _finish(hand, row, turns, options) or by_thumb(hand, row, 0, can_draw, options)


def keenly(hand: Cards, row: Row, can_draw: bool, turns: int, options: Options, luck: float) -> Move:
    """It draws while it can also discard, to end on a perfect hand. It has no plan for the row."""
    piles, lowest, highest, gentlest, draw = _read(row)
    if turns == 1 or piles == 1:
        return finishing(hand, row, can_draw, turns, options)
    if luck < _WHIM and (ways := _neutralising(hand, row, options)):
        return ways[int(luck / _WHIM * len(ways))]
    if lowest < 0 < highest and (can_draw or hand) and sum(hand) < options.bonus:
        return draw if can_draw else _discard(hand, row, gentlest, 0)
    return by_thumb(hand, row, 0, can_draw, options)


def cunning(hand: Cards, row: Row, can_draw: bool, turns: int, options: Options) -> Move:
    """The coach's plan: keep a pile of each sign, and draw a big hand. Then cover the plus piles, so that the
    rivals must discard their hands away, and end on a perfect hand.
    """
    _piles, lowest, highest, _gentlest, draw = _read(row)
    if sum(hand) >= options.bonus or options.follow_closes:
        return finishing(hand, row, can_draw, turns, options)
    if can_draw and lowest < 0 < highest and turns > 1 and (len(hand) < BIG or turns > _LATE):
        return draw
    return _with_care(hand, row, can_draw, turns, options)


def _with_care(hand: Cards, row: Row, can_draw: bool, turns: int, options: Options) -> Move:
    piles, lowest, highest, gentlest, draw = _read(row)
    if (turns == 1 or piles == 1) and (found := _finish(hand, row, turns, options)):
        return found
    if turns == 1:
        if ways := [way for way in _neutralising(hand, row, options) if way.open or piles > 1]:
            return max(ways, key=lambda way: _use(row, way))
        return by_thumb(hand, row, 0, can_draw, options)
    if lowest < 0 < highest:
        covering = len(hand) >= BIG and turns <= _LATE
        if covering and (ways := [way for way in _neutralising(hand, row, options) if way.cards[0] < 0]):
            return max(ways, key=lambda way: 2 * way.cards[-1] if way.open else 2 * gentlest + 1)
        if can_draw:
            return draw
    elif piles > 1 and (lowest > 0 or len(hand) <= (SMALL if turns > 2 else min(SMALL, 2 - gentlest))):
        ways = [way for way in _neutralising(hand, row, options) if way.open]
        if ways:
            return max(ways, key=lambda way: abs(way.cards[-1]))
    if not (hand and gentlest):
        return by_thumb(hand, row, 0, can_draw, options)
    if piles == 1 and sum(hand) - sum((move := _discard(hand, row, lowest, -lowest)).cards) == -lowest:
        return move  # Next turn, the last pile can be turned over with a sum of 0.
    return _discard(hand, row, lowest if highest > 0 and abs(sum(hand)) > -2 * lowest else gentlest, _AIM)


def _neutralising(hand: Cards, row: Row, options: Options) -> list[Move]:
    held, closes = tally(hand), options.single_closes
    return [way for pile, top in enumerate(row) if top for way in neutralisations(held, pile, top, closes)]


def _use(row: Row, way: Move) -> int:
    """How good a row the neutralisation leaves: above all a minus pile, then a plus pile, and both big."""
    tops = [top for pile, top in enumerate(row) if top and pile != way.pile] + [way.cards[-1]] * way.open
    return 20 * (min(tops) < 0) + 10 * (max(tops) > 0) + max(tops) - min(tops) - len(way.cards)


@lru_cache(maxsize=4096)  # Once nobody draws, the mover's hand goes the same way on every deal.
def _discard(hand: Cards, row: Row, top: Card, aim: int) -> Move:
    """Follow that minus card with the run of neighbours in the hand that leaves a sum nearest to the aim."""
    at, excess = 0, sum(hand[-top:]) - aim
    while at - top < len(hand) and 2 * excess > (step := hand[at - top] - hand[at]):
        at, excess = at + 1, excess - step
    return Move(FOLLOW, row.index(top), hand[at : at - top])


def _finish(hand: Cards, row: Row, turns: int, options: Options) -> Move | None:
    """A move that ends the player's round on a perfect hand, if there is one and it beats the sum."""
    last_pile = row.count(None) + 1 == len(row)
    if not (last_pile or turns == 1) or (total := sum(hand)) >= options.bonus:
        return None
    held, hopeless = tally(hand), set[Tally]()
    for pile, top in enumerate(row):
        if top and last_pile and total == -top:
            for way in neutralisations(held, pile, top, True):
                if not way.open and split(without(hand, way.cards)):
                    return way
        if top and top < 0 and (turns == 1 or options.follow_closes):
            for cards, packed in _by_sum(-top).get(total, ()):
                if (held + GUARDS - packed) & GUARDS == GUARDS and split_tally(held - packed, hopeless):
                    return Move(FOLLOW, pile, cards)
    return None


@cache
def _by_sum(size: int) -> dict[int, list[tuple[Cards, Tally]]]:
    """Every choice of that many cards, under its sum."""
    found: dict[int, list[tuple[Cards, Tally]]] = {}
    for cards in combinations_with_replacement(VALUES, size):
        found.setdefault(sum(cards), []).append((cards, tally(cards)))
    return found
