"""The rules of thumb: how `steady` plays, and how `strong` expects a round to go on."""

from random import Random

from boardgames.core import MatchView
from boardgames.core.match import round_view
from boardgames.core.variants import if_allowed
from boardgames.core.words import N_
from boardgames.up_and_down.rules import Options, View
from boardgames.up_and_down.rules.moves import legal, neutralisations
from boardgames.up_and_down.rules.notation import FOLLOW, LAY, PASS, Move
from boardgames.up_and_down.rules.perfect_search import split
from boardgames.up_and_down.rules.pieces import Cards, Row, without

WORTHWHILE = 3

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
    best, gain, highest = None, 0, 0
    for pile, top in enumerate(row):
        if top is None:
            continue
        if top > highest:
            highest = top
        if top < 0 and hand and (best is None or -sum(hand[:-top]) > gain):
            best, gain = Move(FOLLOW, pile, hand[:-top]), -sum(hand[:-top])
        # Neutralising a card changes your sum by just that card's value.
        if (best is None or top > gain) and (ways := neutralisations(hand, pile, top, options.single_closes)):
            best, gain = ways[0], top
    if highest and can_draw and (best is None or gain < WORTHWHILE):
        return Move(FOLLOW, row.index(highest))
    return best or Move(PASS)


def perfecting(hand: Cards, row: Row, options: Options) -> list[Move]:
    """The moves that leave a perfect hand, short of a lucky draw."""
    total = sum(hand)
    return [
        move
        for move in legal(hand, row, 0, False, options)
        if sum(move.cards) == total and move.cards and split(without(hand, move.cards))
    ]


def steady(view: View | MatchView[View, Move], rng: Random) -> Move:
    """Play by the rules of thumb. They leave nothing to chance."""
    seen = round_view(view)
    return if_allowed(view, by_thumb(seen.hand, seen.row, seen.to_lay, seen.can_draw, seen.options))
