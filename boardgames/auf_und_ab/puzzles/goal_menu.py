"""The goals that a reader may set in a position of their own."""

from collections.abc import Sequence

from boardgames.auf_und_ab.puzzles.goals import Beat, GoOut, Shed, Steer, TakeTrick
from boardgames.auf_und_ab.rules import Round
from boardgames.core import N_
from boardgames.table import Dial, GoodMove, Offer


def offers(state: Round) -> Sequence[Offer]:
    most = max(1, *(len(move.cards) for move in state.legal_moves()))
    points = Dial(
        "at_least", range(sum(map(len, state.hands))), N_("Need fewer points"), N_("Need more points")
    )
    return [
        Offer(GoOut(), (points,)),
        Offer(TakeTrick()),
        Offer(Beat()),
        Offer(Shed(most), (Dial("cards", range(1, 11), N_("Fewer cards"), N_("More cards")),)),
        Offer(Steer()),
        Offer(Steer(change=False)),
        Offer(GoodMove()),
    ]
