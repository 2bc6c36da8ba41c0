"""The goals that a reader may set in a position of their own."""

from collections.abc import Sequence

from boardgames.auf_und_ab.puzzles.goals import Beat, GoOut, Shed, Steer, TakeTrick
from boardgames.auf_und_ab.rules import Round
from boardgames.auf_und_ab.rules.pieces import DOWN
from boardgames.core import N_
from boardgames.core.state import evolve
from boardgames.table import Dial, GoodMove, Offer


def offers(state: Round) -> Sequence[Offer]:
    most = max(1, *(len(move.cards) for move in state.legal_moves()))
    held = sum(map(evolve(state, direction=DOWN).score_hand, state.hands))  # Blue numbers are the higher.
    points = Dial("at_least", range(held), N_("Need fewer points"), N_("Need more points"))
    return [
        Offer(GoOut(), (points,)),
        Offer(TakeTrick()),
        Offer(Beat()),
        Offer(Shed(most), (Dial("cards", range(1, 11), N_("Fewer cards"), N_("More cards")),)),
        Offer(Steer()),
        Offer(Steer(change=False)),
        Offer(GoodMove()),
    ]
