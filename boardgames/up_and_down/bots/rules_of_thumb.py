"""The rules of thumb: how `steady` plays, and what the search's other players start from."""

from random import Random

from boardgames.core import N_, MatchView
from boardgames.core.match import round_view
from boardgames.up_and_down.rules import Options, View
from boardgames.up_and_down.rules.moves import legal, neutralisations
from boardgames.up_and_down.rules.notation import FOLLOW, LAY, PASS, Move
from boardgames.up_and_down.rules.packed import tally
from boardgames.up_and_down.rules.perfect_search import split
from boardgames.up_and_down.rules.pieces import Cards, Row, without

WORTHWHILE = 3
_PASS = Move(PASS)
_NO_GAIN = -100  # Less than any move gains.

RULES_OF_THUMB = (
    N_("Lay your lowest card in the row."),
    N_(
        "If you can raise your sum by 3 or more, raise it as far as you can: "
        "discard your lowest cards, or neutralise a plus card and turn the pile over."
    ),
    N_("Otherwise follow the highest plus card, and draw."),
    N_("If you cannot draw, keep your sum as high as you can."),
)


def by_thumb(hand: Cards, row: Row, to_lay: int, can_draw: bool, options: Options) -> Move:
    """The move that the rules of thumb give. Of equal moves it takes the leftmost."""
    if to_lay:
        return Move(LAY, 0, hand[:1])
    highest, held, single_closes = max(filter(None, row)), 0, options.single_closes
    draws = can_draw and highest > 0
    # It is the playouts' hot path, so no move is made before it is known to be the best.
    ways: tuple[Move, ...] = ()
    best, gain = None, WORTHWHILE - 1 if draws else _NO_GAIN
    for pile, top in enumerate(row):
        if top is None:
            continue
        if top < 0 and hand and (raised := -sum(hand[:-top])) > gain:
            best, gain, ways = pile, raised, ()
        # Neutralising a card changes your sum by just that card's value.
        if top > gain and (found := neutralisations(held := held or tally(hand), pile, top, single_closes)):
            best, gain, ways = pile, top, found
    if best is None:
        return Move(FOLLOW, row.index(highest)) if draws else _PASS
    return ways[0] if ways else Move(FOLLOW, best, hand[: -(row[best] or 0)])


def perfecting(hand: Cards, row: Row, options: Options) -> list[Move]:
    """The moves that leave a perfect hand, short of a lucky draw."""
    total = sum(hand)
    return [
        move
        for move in legal(hand, row, 0, False, options)
        if sum(move.cards) == total and move.cards and split(without(hand, move.cards))
    ]


def follow(view: View | MatchView[View, Move], rng: Random) -> Move:
    seen = round_view(view)
    return by_thumb(seen.hand, seen.row, seen.to_lay, seen.can_draw, seen.options)
