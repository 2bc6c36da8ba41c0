"""The rules of thumb: how `steady` plays."""

from random import Random

from boardgames.button_up.rules import Move, Start
from boardgames.button_up.rules.match import MatchView, Seen, chooser
from boardgames.button_up.rules.pieces import for_seat
from boardgames.core import N_
from boardgames.core.match import round_view

RULES_OF_THUMB = (
    N_("On the last move, make the tower that scores better for you."),
    N_("Before that, choose a move that leaves you due to move last, if there is one."),
    N_(
        "Among the moves still in question, put your own buttons as high as you can, and the other colour's "
        "low."
    ),
    N_("If you may choose who starts a battle, start it yourself."),
)


def follow(view: Seen, rng: Random) -> Move | Start:
    if isinstance(view, MatchView) and view.choices:
        return Start(chooser(view))
    battle = round_view(view)

    def appeal(move: Move) -> tuple[bool, int]:
        after = battle.play(move)
        return after.last_mover == battle.to_move, for_seat(battle.to_move, after.margin)

    return max(battle.legal_moves(), key=appeal)
