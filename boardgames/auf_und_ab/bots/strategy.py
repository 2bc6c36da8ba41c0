"""Tips that have held in trials, in the order in which a player applies them, and one that has not."""

from boardgames.advice import Tip
from boardgames.auf_und_ab.bots.foresight import group_of, kept, liking, sure_way_out, way_after
from boardgames.auf_und_ab.rules import Move, View
from boardgames.auf_und_ab.rules.moves import groups
from boardgames.auf_und_ab.rules.pieces import HIGHEST, strength
from boardgames.core import N_

HIGH, EARLY = 7, 9  # The least strength of a high card, and the fewest cards held early in a round.


def _can_break_up(view: View) -> bool:
    last = view.to_beat
    stronger = groups(view.hand, view.direction, strength(last.cards[0], view.direction) if last else -1)
    return any(len(group) > (last.size if last else 1) for group in stronger)


def _whole(view: View, move: Move) -> int:
    return bool(move.cards) and len(move.cards) == len(group_of(view, move))


def _steer(view: View, move: Move) -> int:
    return bool(move.cards) and liking(kept(view, move), way_after(view, move)) > 0


def _weakest(view: View, move: Move) -> int:
    return HIGHEST + 1 - strength(move.cards[0], view.direction) if move.cards else 0


def _size(view: View, move: Move) -> int:
    return move.size


def _hoard(view: View, move: Move) -> int:
    spends = any(strength(card, view.direction) >= HIGH for card in move.cards)
    return not (spends and view.trick and len(view.hand) >= EARLY)


TIPS: tuple[Tip[View, Move], ...] = (
    Tip("way-out", N_("Look for a sure way out"), sure_way_out, ("out", "out-next", "runs-out")),
    Tip("whole", N_("Play a value whole"), _whole, ("whole", "breaks", "breaks-sure"), _can_break_up, _size),
    Tip("steer", N_("Steer the next trick your way"), _steer, ("steers",)),
    Tip("weakest", N_("Shed your weakest value first"), _weakest, ("weaker",), finer=_size),
)
MYTH: Tip[View, Move] = Tip("hoard", N_("Save your high cards for the end"), _hoard)
