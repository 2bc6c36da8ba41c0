"""The trainer's kinds of puzzle, each mined from a battle played at random."""

from random import Random

from boardgames.button_up.board.commentary import looks_like_an_extra_turn
from boardgames.button_up.bots.margins import best_margin
from boardgames.button_up.puzzles.goals import LastMove, Win
from boardgames.button_up.rules import Battle, MatchMove, rulebook
from boardgames.core import N_, pick
from boardgames.table import Graded, MoveGoal, Proof, Theme

Proposal = tuple[Battle, MoveGoal[Battle, MatchMove]] | None

MOVES_LEFT = ((2, 3), (4, 5), (5, 6), (6, 7), (7, 8))
_OTHER_COLOUR = str.maketrans("RB", "BR")
_ODDS = (1.4, 3, 5, 9, 15)


def _mined(rng: Random, level: int) -> tuple[Battle, int]:
    """A position some way into a battle, and its margin. The reader plays red, as in the chapters."""
    battle = Battle.deal(seed=int(rng.random() * 2**32))
    moves_left = pick(MOVES_LEFT[level - 1], rng)
    while battle.moves_left > moves_left:
        battle = battle.play(pick(battle.legal_moves(), rng))
    if battle.to_move:
        battle = Battle([tower.translate(_OTHER_COLOUR) for tower in battle.towers])
    return battle, best_margin(battle)


def _win(rng: Random, level: int) -> Proposal:
    battle, margin = _mined(rng, level)
    return (battle, Win(by=margin)) if margin > 0 else None


def _last_move(rng: Random, level: int) -> Proposal:
    battle = _mined(rng, level)[0]
    return (battle, LastMove()) if battle.last_mover != battle.to_move else None


def _hold(rng: Random, level: int) -> Proposal:
    battle, margin = _mined(rng, level)
    return (battle, Win(by=0)) if 0 <= margin <= 3 else None


def _has_a_trap(proof: Proof[Battle, MatchMove]) -> bool:
    return any(
        looks_like_an_extra_turn(state, move)
        for state, _winning, losing in proof.decisions
        for move in losing
    )


THEMES = (
    Theme("win", N_("Win by force"), rulebook.HEIGHT, Graded(_win, _ODDS)),
    Theme(
        "last-move", N_("Take the last move"), rulebook.LAST_MOVE, Graded(_last_move, (1.4, 3, 4.5, 7, 11))
    ),
    Theme("overflow-trap", N_("The overflow trap"), rulebook.EXTRA_TURN, Graded(_win, _ODDS, _has_a_trap)),
    Theme(
        "only-move",
        N_("The only move"),
        rulebook.SOW,
        Graded(_hold, _ODDS, lambda proof: len(proof.decisions[0].winning) == 1),
    ),
)
