"""Tips that have held in trials, in the order in which a player applies them, and one that has not."""

from boardgames.advice import Tip
from boardgames.button_up.bots.margins import best_margin
from boardgames.button_up.rules import Battle
from boardgames.button_up.rules.notation import MatchMove
from boardgames.button_up.rules.pieces import for_seat
from boardgames.core import N_


def _final_tower(battle: Battle, move: MatchMove) -> int:
    return battle.moves_left == 1 and for_seat(battle.to_move, battle.play(move).margin)


def _look_ahead(battle: Battle, move: MatchMove) -> int:
    return battle.moves_left == 2 and for_seat(battle.to_move, best_margin(battle.play(move)))


def _no_gifts(battle: Battle, move: MatchMove) -> int:
    if battle.moves_left <= 2:
        return False
    after = battle.play(move)
    rival = after.to_move
    return rival == battle.to_move or all(after.play(one).to_move != rival for one in after.legal_moves())


def _stand_high(battle: Battle, move: MatchMove) -> int:
    return battle.moves_left > 2 and for_seat(battle.to_move, battle.play(move).margin)


def _last_move(battle: Battle, move: MatchMove) -> int:
    return battle.moves_left in (3, 4) and battle.play(move).last_mover == battle.to_move


TIPS: tuple[Tip[Battle, MatchMove], ...] = (
    Tip("final-tower", N_("Count both final towers"), _final_tower, ("heights",)),
    Tip(
        "look-ahead", N_("Work out the last three towers"), _look_ahead, ("extra-turn", "forcing", "heights")
    ),
    Tip("no-gifts", N_("Leave no extra turn"), _no_gifts, ("no-extra-turn",)),
    Tip("stand-high", N_("Land your colour high"), _stand_high, ("stands-high",)),
)
MYTH: Tip[Battle, MatchMove] = Tip("last-move", N_("Always grab the last move"), _last_move)
