"""The goals that a reader may set in a ring of their own."""

from collections.abc import Sequence

from boardgames.button_up.bots.margins import best_margin
from boardgames.button_up.puzzles.goals import BestMove, Land, LastMove, MoveAgain, Win
from boardgames.button_up.rules import Battle
from boardgames.button_up.rules.pieces import COLOURS, for_seat
from boardgames.core import N_
from boardgames.table import Dial, Offer


def offers(state: Battle) -> Sequence[Offer]:
    last = state.sowing(state.legal_moves()[0]).landings[-1]
    standing = [place for place, tower in enumerate(state.towers, 1) if tower]
    return [
        Offer(
            Win(for_seat(state.to_move, best_margin(state))),
            (Dial("by", range(-24, 25), N_("Lower"), N_("Higher")),),
        ),
        Offer(BestMove()),
        Offer(LastMove()),
        Offer(
            MoveAgain(),
            (Dial("times", range(1, len(state.towers)), N_("Fewer turns"), N_("More turns")),),
        ),
        Offer(
            Land(COLOURS[last.button], last.place),
            (
                Dial("colour", [*COLOURS.values()], N_("Colour before"), N_("Next colour")),
                Dial("on", standing, N_("Tower before"), N_("Next tower")),
            ),
        ),
    ]
