"""Guessing at the cards that a seat cannot see."""

from collections.abc import Sequence
from random import Random

from boardgames.advice.guessing import agreeing
from boardgames.core import Match, MatchView, pick, shuffled
from boardgames.core.state import evolve
from boardgames.up_and_down import rules
from boardgames.up_and_down.rules import Move, Round, View
from boardgames.up_and_down.rules.moves import legal
from boardgames.up_and_down.rules.pieces import DECK, Card, Cards, without

MOST_SWAPS = 200  # A position that was typed in may have a pass that no deal explains.


def hidden_cards(view: View, rng: Random) -> tuple[list[Cards], list[Card], list[Card]]:
    """The hands, the stock and the discards. Players shed low cards, so discards are guessed to be low."""
    seen = (*view.hand, *(top for top in view.row if top is not None), *view.buried)
    hidden = sum(view.hand_sizes) - len(view.hand) + view.stock_size + view.discard_size
    cards = sorted(
        shuffled(without(DECK, seen), rng)[:hidden], key=lambda card: card + int(rng.random() * 10)
    )
    discard, stock = cards[: view.discard_size], shuffled(cards[view.discard_size :], rng)
    hands = [
        view.hand if seat == view.seat else tuple(sorted([stock.pop() for _ in range(size)]))
        for seat, size in enumerate(view.hand_sizes)
    ]
    return hands, stock, discard


def sample(view: View | MatchView[View, Move], rng: Random) -> Round | Match[Round, View, Move]:
    """A whole round that would give this view, with a guess at the hands, the stock and the discards.

    The view of a match gives a match. A bot can try its moves on many such guesses.

    >>> view = Round.deal(seed=1).view(0)
    >>> sample(view, Random(2)).view(0) == view
    True
    """
    return agreeing(view, rng, View, _explaining_passes, rules.Match)


def _explaining_passes(view: View, rng: Random) -> Round:
    state = guess(view, rng)
    return evolve(state, hands=tuple(after_passes(view, state.hands, rng))) if view.passes else state


def guess(view: View, rng: Random) -> Round:
    hands, stock, discard = hidden_cards(view, rng)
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


def after_passes(view: View, hands: Sequence[Cards], rng: Random) -> list[Cards]:
    """The hands, with cards exchanged between the rivals until those who have just passed have no move."""
    held, players = list(hands), len(hands)
    passed = [(view.to_move - back) % players for back in range(1, view.passes + 1)]
    seats = [seat for seat in range(players) if seat != view.seat and held[seat]]
    for _swap in range(MOST_SWAPS):
        moves = ((seat, legal(held[seat], view.row, 0, False, view.options)[0]) for seat in passed)
        seat, move = next(((seat, move) for seat, move in moves if move.cards and seat in seats), (0, None))
        if move is None or not seats[1:]:
            break
        other = pick([other for other in seats if other != seat], rng)
        given, taken = pick(move.cards, rng), pick(held[other], rng)
        held[seat] = tuple(sorted((*without(held[seat], [given]), taken)))
        held[other] = tuple(sorted((*without(held[other], [taken]), given)))
    return held
