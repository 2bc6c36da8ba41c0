"""The goal that every game has, and finding puzzles for it in rounds that are played at random."""

from collections.abc import Hashable
from contextlib import suppress
from math import log
from random import Random

from boardgames.core import pick
from boardgames.core.match import Dealer, deal_round
from boardgames.core.messages import N_, _, points
from boardgames.core.state import M, S, V
from boardgames.table.drawing.playable import Playable
from boardgames.table.puzzles.grading import LEVEL_ODDS, STEPS, follow_solution
from boardgames.table.puzzles.moves import Line, MoveGoal, Solver, TooBig
from boardgames.table.puzzles.task import Goal, Verdict

_LONGEST = 500  # Turns after which a round is given up.


class Win(MoveGoal[S, M]):
    """Play to the end, and finish with more points than any other seat."""

    name = "win"

    def prompt(self, state: S) -> str:
        return _("Play to the end, and win.")

    def judge(self, line: Line[S, M]) -> Verdict | None:
        if not line.state.is_over:
            return None
        others = [*line.state.scores]
        own, best = others.pop(line.seat), max(others, default=0)
        if own == best:
            return Verdict(False, _("It ends level, at {n}.", n=points(own)))
        told = N_("You win, by {own} to {best}.") if own > best else N_("You lose, by {own} to {best}.")
        return Verdict(own > best, _(told, own=points(own), best=points(best)))

    def key(self, line: Line[S, M]) -> Hashable:
        return line.state


def played_at_random(game: Playable[S, V, M], rng: Random) -> list[S]:
    """The positions of one round at which a move was made, the last first."""
    assert isinstance(game.state, Dealer)
    states: list[S] = [deal_round(game.state, game.players[0], int(rng.random() * 2**32), game.options)]
    while not states[-1].is_over and len(states) < _LONGEST:
        states.append(states[-1].play(pick(states[-1].legal_moves(), rng)))
    return states[-2::-1]


def win_by_force(game: Playable[S, V, M], rng: Random, level: int) -> tuple[str, Goal] | None:
    """Of a round's last positions that can be both won and lost, the one whose odds best fit the level."""
    wanted, found = log((2, *LEVEL_ODDS)[level - 1]), list[tuple[float, str]]()
    with suppress(TooBig):
        for state in played_at_random(game, rng):
            solver = Solver(game, Win[S, M](), limit=STEPS // 4)
            line: Line[S, M] = Line(state, game.names(state.players, state.to_move))
            if solver.wins(line) and (proof := follow_solution(solver, line)).decisions[0].losing:
                found.append((abs(log(proof.odds) - wanted), str(state)))
    return (min(found)[1], Win()) if found else None
