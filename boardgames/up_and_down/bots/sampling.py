"""Guessing at the cards that a seat cannot see."""

from random import Random

from boardgames.core import shuffled
from boardgames.up_and_down.rules import Round, View
from boardgames.up_and_down.rules.pieces import DECK, without


def sample(view: View, rng: Random) -> Round:
    """A position that would give this view. Players shed low cards, so the discards are guessed to be low."""
    seen = (*view.hand, *(top for top in view.row if top is not None), *view.buried)
    hidden = sum(view.hand_sizes) - len(view.hand) + view.stock_size + view.discard_size
    cards = sorted(
        shuffled(without(DECK, seen), rng)[:hidden], key=lambda card: card + int(rng.random() * 10)
    )
    discard, stock = cards[: view.discard_size], shuffled(cards[view.discard_size :], rng)
    hands = [
        view.hand if seat == view.seat else [stock.pop() for _ in range(size)]
        for seat, size in enumerate(view.hand_sizes)
    ]
    return Round(
        hands,
        view.row,
        stock,
        discard,
        view.to_move,
        to_lay=view.to_lay,
        quiet=view.quiet,
        passes=view.passes,
        buried=view.buried,
        seed=int(rng.random() * 2**32),
        options=view.options,
    )
