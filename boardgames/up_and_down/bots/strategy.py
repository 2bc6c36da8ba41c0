"""Tips that have held in trials, in the order in which a player applies them, and one that has not."""

from boardgames.advice.tips import Tip
from boardgames.core.words import N_
from boardgames.up_and_down.bots.foresight import drawn, is_last, perfects
from boardgames.up_and_down.rules import Move, View

BIG_HAND = 10  # Cards.
REACH = 6  # A sum no further than this from 0 can usually be mended in one turn.


def _finish(view: View, move: Move) -> int:
    return is_last(view, move) and perfects(view, move)


def _restart(view: View, move: Move) -> int:
    return view.quiet_left <= len(view.hand_sizes) and not is_last(view, move)


def _draw(view: View, move: Move) -> int:
    return len(view.hand) < BIG_HAND and drawn(view, move)


def _near_zero(view: View, move: Move) -> int:
    return -max(REACH, abs(sum(view.hand) - sum(move.cards)))


def _high_sum(view: View, move: Move) -> int:
    return -sum(move.cards)


TIPS: tuple[Tip[View, Move], ...] = (
    Tip("finish", N_("Make your last turn a perfect hand"), _finish, ("finish", "finish-now")),
    Tip("restart", N_("Neutralise to buy more turns"), _restart, ("restart",)),
    Tip("draw", N_("Draw until you hold ten cards"), _draw, ("big-hand", "more-cards")),
    Tip("near-zero", N_("Keep your sum near 0"), _near_zero, ("near-zero", "nearer-zero")),
)
MYTH: Tip[View, Move] = Tip("high-sum", N_("Always raise your sum"), _high_sum)
