"""Guessing at the cards that a seat cannot see."""

from collections.abc import Sequence
from random import Random

from boardgames.auf_und_ab.rules import Round, View
from boardgames.auf_und_ab.rules.pieces import HAND_SIZES, Card, is_double, lowest_double, opener
from boardgames.core import shuffled


def sample(view: View, rng: Random) -> Round:
    """A whole round that would give this view, with the unseen cards dealt at random."""
    in_sight = {name: getattr(view, name) for name in ("trick", "passed", "played", "opening", "options")}
    return Round(sample_hands(view, rng), view.to_move, view.direction, **in_sight)


def sample_hands(view: View, rng: Random) -> list[list[Card]]:
    """Every seat's hand in such a round."""
    stock = shuffled(view.unseen, rng)
    hands = [list(view.hand) if seat == view.seat else [] for seat in range(view.players)]
    if view.opening:
        if view.seat != view.to_move:
            # The lowest unseen double is by far the likeliest reason for another seat to open.
            hands[view.to_move].append(double := min(filter(is_double, stock)))
            stock.remove(double)
        lowest = lowest_double(hands[view.to_move])
        stock = [card for card in stock if not (lowest and is_double(card) and card < lowest)]
    for hand, size in zip(hands, view.hand_sizes, strict=True):
        hand += [stock.pop() for _ in range(size - len(hand))]
    return hands


def fits_the_opening(view: View, hands: Sequence[Sequence[Card]]) -> bool:
    """Whether the seat that led the first trick held the lowest double. Later, a view no longer says who."""
    if view.played or not view.trick:
        return True
    dealt = [list(hand) for hand in hands]
    for seat, move in view.trick:
        dealt[seat] += move.cards
    return any(len(hand) != HAND_SIZES[view.players] for hand in dealt) or opener(dealt) == view.trick[0].seat
