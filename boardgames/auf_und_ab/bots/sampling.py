"""Guessing at the cards that a seat cannot see."""

from collections.abc import Sequence
from random import Random

from boardgames.advice.guessing import agreeing
from boardgames.auf_und_ab import rules
from boardgames.auf_und_ab.rules import Move, Round, View
from boardgames.auf_und_ab.rules.pieces import HAND_SIZES, Card, is_double, lowest_double, opener
from boardgames.core import Match, MatchView, shuffled

_TRIES = 20  # A position that was typed in may have an opening that no deal explains.


def sample(view: View | MatchView[View, Move], rng: Random) -> Round | Match[Round, View, Move]:
    """A whole round that would give this view, with the unseen cards dealt at random.

    The view of a match gives a match. A bot can try its moves on many such guesses.

    >>> view = Round.deal(seed=1).view(0)
    >>> sample(view, Random(2)).view(0) == view
    True
    """
    return agreeing(view, rng, View, _guess, rules.Match)


def _guess(view: View, rng: Random) -> Round:
    in_sight = {name: getattr(view, name) for name in ("trick", "passed", "played", "opening", "options")}
    return Round(fitting_hands(view, rng), view.to_move, view.direction, **in_sight)


def fitting_hands(view: View, rng: Random) -> list[list[Card]]:
    """Sampled hands that also explain who led the first trick."""
    for _try in range(_TRIES):
        if fits_the_opening(view, hands := sample_hands(view, rng)):
            break
    return hands


def sample_hands(view: View, rng: Random) -> list[list[Card]]:
    """Every seat's hand, with the unseen cards dealt at random."""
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
