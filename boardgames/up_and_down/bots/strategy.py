"""Tips that have held in trials, in the order in which a player applies them, and one that has not."""

from random import Random

from boardgames.advice import Tip
from boardgames.core import N_, pick, shuffled
from boardgames.up_and_down.bots.foresight import drawn, is_last, one_pile_left, perfects, running_out
from boardgames.up_and_down.rules import Move, Round, View
from boardgames.up_and_down.rules.pieces import DECK, without

BIG_HAND = 10  # Cards.
REACH = 6  # A sum no further than this from 0 can usually be mended in one turn.


def _may_end(view: View) -> bool:
    return running_out(view) or one_pile_left(view)


def _finish(view: View, move: Move) -> int:
    return is_last(view, move) and perfects(view, move)


def _restart(view: View, move: Move) -> int:
    return not is_last(view, move)


def _small_hand(view: View) -> bool:
    return len(view.hand) < BIG_HAND


def _near_zero(view: View, move: Move) -> int:
    kept = without(view.hand, move.cards)
    one_sided = bool(move.cards) and not (kept and kept[0] < 0 < kept[-1])
    return -max(REACH, abs(sum(kept))) - 100 * one_sided


def _nearest_zero(view: View, move: Move) -> int:
    return -abs(sum(view.hand) - sum(move.cards))


def _two_discards_left(rng: Random) -> str:
    """In most played positions a draw or a neutralisation can make up for any sum, so a drill has neither."""
    deck = shuffled(without(DECK, [top := pick((-1, -1, -2), rng)]), rng)
    hand = [card for card in deck if not 0 < card <= -top][: pick(range(5, 10), rng)]
    rest = without(tuple(deck), hand)
    row = shuffled([top, None, None, None], rng)
    return str(Round([hand, rest[:6]], row, rest[6:26], rest[26:44], quiet=16, buried=rest[44:]))


def _high_sum(view: View, move: Move) -> int:
    return -sum(move.cards)


TIPS: tuple[Tip[View, Move], ...] = (
    Tip("finish", N_("Make your last turn a perfect hand"), _finish, ("finish", "finish-now"), _may_end),
    Tip("restart", N_("Neutralise to buy more turns"), _restart, ("restart",), running_out),
    Tip("draw", N_("Draw until you hold ten cards"), drawn, ("big-hand",), _small_hand),
    Tip(
        "near-zero",
        N_("Keep your sum near 0"),
        _near_zero,
        ("near-zero",),
        finer=_nearest_zero,
        set_up=_two_discards_left,
    ),
)
MYTH: Tip[View, Move] = Tip("high-sum", N_("Always raise your sum"), _high_sum)
