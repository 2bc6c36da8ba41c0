"""Guessing at the cards that a seat cannot see."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from boardgames.advice.guessing import agreeing
from boardgames.advice.inference import guesses
from boardgames.core import Match, MatchView
from boardgames.core.state import evolve
from boardgames.core.variants import like
from boardgames.up_and_down import rules
from boardgames.up_and_down.bots.evidence import CARD, Tracks
from boardgames.up_and_down.rules import Move, Round, View
from boardgames.up_and_down.rules.pieces import Card, Cards

_BETWEEN = 3  # Swaps between two guesses. The stock is shuffled afresh for each.


class Hidden(NamedTuple):
    """One guess. `received` has all the cards that each rival has been dealt and has drawn, packed."""

    hands: Sequence[Cards]
    stock: Sequence[Card]
    discard: Cards
    styles: Mapping[int, int]
    received: Mapping[int, Sequence[int]]


def hidden_cards(view: View, rng: Random, settle: int = 250) -> Iterator[Hidden]:
    """Guesses without end. Passes that no cards explain, as a typed position may have, are ignored.

    So is every move under changed rules, as what a move betrays depends on them.
    """
    for known in [view, replace(view, history=(), drawn=(), passes=0)][bool(view.variant) :]:
        tracks, seats = Tracks(known), range(len(view.hand_sizes))
        unnamed = slice(tracks.stock.stop, tracks.stock.stop + view.discard_size - len(view.discard))
        for cards, styles in guesses(tracks, rng, settle, _BETWEEN) if tracks.adds_up else ():
            yield Hidden(
                [view.hand if seat == view.seat else tracks.hand(seat, cards) for seat in seats],
                tracks.shuffled_stock(cards, rng),
                (*map(CARD.__getitem__, cards[unnamed]), *view.discard),
                styles,
                {seat: cards[places.start : places.stop] for seat, places in tracks.places.items()},
            )


def sample(view: View | MatchView[View, Move], rng: Random) -> Round | Match[Round, View, Move]:
    """A whole round that would give this view, with a guess at the other hands and the stock.

    The guess agrees with every move so far, and a hand that explains its holder's moves well is the likelier.
    The view of a match gives a match. A bot can try its moves on many such guesses.

    >>> view = Round.deal(seed=1).view(0)
    >>> sample(view, Random(2)).view(0) == view
    True
    """
    return agreeing(view, rng, View, guess, rules.Match)


def guess(view: View, rng: Random) -> Round:
    return as_round(view, next(hidden_cards(view, rng)), rng)


def as_round(view: View, hidden: Hidden, rng: Random) -> Round:
    counters = {
        name: getattr(view, name) for name in ("to_move", "to_lay", "quiet", "passes", "buried", "options")
    }
    state = like(
        view,
        Round,
        hidden.hands,
        view.row,
        hidden.stock,
        hidden.discard,
        seed=int(rng.random() * 2**32),
        **counters,
    )

    def drawn(seat: int) -> Cards:
        received, count = (
            hidden.received[seat],
            sum(event.drew for event in view.history if event.seat == seat),
        )
        return tuple(CARD[card] for card in received[len(received) - count :])

    draws = tuple(view.drawn if seat == view.seat else drawn(seat) for seat in range(state.players))
    return evolve(state, history=view.history, drawn=draws)
