"""Proving a proposed puzzle, and measuring how hard it is.

The measure is the odds against a guess. Along the solution, with the opponents' most stubborn replies, each
decision multiplies them by the moves on offer over the moves that win. So they grow both with the depth of
the solution and as the share of good lines falls.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from inspect import signature
from math import inf, prod
from random import Random
from typing import Generic, NamedTuple

from boardgames.core.state import M, S
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.puzzles.moves import Line, MoveGoal, Solver, TooBig
from boardgames.table.puzzles.task import Goal

# The positions that one attempt may search. A table stays deaf to clicks for that long.
STEPS = 1_200
_STEPS_TO_PROPOSE = 5
LEVEL_ODDS = (4, 8, 16, 32)  # The least odds of the levels 2 to 5, where no theme has its own.


class Decision(NamedTuple, Generic[S, M]):
    state: S
    winning: Sequence[M]
    losing: Sequence[M]


class Proof(NamedTuple, Generic[S, M]):
    """The solution that `Graded` has found for a position.

    :ivar line: The `Line` of play, with the opponents' most stubborn replies.
    :ivar decisions: One for each of the reader's turns. It has the `state`, and its `winning` and `losing`
        moves.
    """

    line: Line[S, M]
    decisions: Sequence[Decision[S, M]]

    @property
    def odds(self) -> float:
        return prod(1 + len(losing) / len(winning) for _, winning, losing in self.decisions)


@dataclass(frozen=True)
class Graded(Generic[S, M]):
    """A theme's `attempt`, for puzzles that are solved by moves. You propose positions, and it proves them.

    It grades a puzzle by the odds against solving it by guessing. Above level 1, it also drops a puzzle that
    the `steady` bot would start correctly.

    :ivar propose: `propose(rng, level)` gives a position and a `MoveGoal` that may or may not work, or None.
        If it has the parameter `options`, it gets those that the game is played with.
    :ivar odds: The least odds for each of the five levels.
    :ivar fits: `fits(proof)` says whether a `Proof` shows the theme.
    :ivar tempting: `tempting(move)` says whether a wrong move counts towards the odds.
    :ivar foreseeable: `foreseeable(start, state)` is false if the reader could not have known at the start
        what a move would bring. Such a position is dropped.
    """

    propose: Callable[..., tuple[S, MoveGoal[S, M]] | None]
    odds: tuple[float, ...]
    fits: Callable[[Proof[S, M]], bool] = lambda proof: True
    tempting: Callable[[M], bool] = lambda move: True
    foreseeable: Callable[[S, S], bool] = lambda start, state: True

    def __call__(self, game: AnyPlayable, rng: Random, level: int) -> tuple[str, Goal] | None:
        least, most = (*self.odds, inf)[level - 1 : level + 1]
        steps = STEPS
        given = {"options": game.options} if "options" in signature(self.propose).parameters else {}
        while steps > STEPS // 2:
            steps -= _STEPS_TO_PROPOSE
            if (proposed := self.propose(rng, level, **given)) is None:
                continue
            state, goal = proposed
            solver = _Foreseeing(game, goal, steps, self.foreseeable)
            with suppress(TooBig):
                proof = self._prove(solver, Line(state, game.names(state.players, state.to_move)), level)
                if proof and least <= proof.odds < most and self.fits(proof):
                    return str(state), goal
            steps -= solver.visited
        return None

    def _prove(self, solver: Solver[S, M], line: Line[S, M], level: int) -> Proof[S, M] | None:
        obvious = solver.game.bots["steady"](line.start.view(line.seat), Random(0))
        if (level > 1 and solver.wins(line.then(obvious))) or not solver.wins(line):
            return None
        return follow_solution(solver, line, self.tempting)


def follow_solution(
    solver: Solver[S, M], line: Line[S, M], tempting: Callable[[M], bool] = lambda move: True
) -> Proof[S, M]:
    """From a line that can be won."""
    game, goal = solver.game, solver.goal
    decisions = []
    while not (line.turns and goal.judge(line)):
        if line.state.to_move != line.seat:
            line = line.then(goal.defences(game, line)[0])
            continue
        moves = solver.offered(line.state)
        winning = [move for move in moves if solver.wins_after(line, move)]
        won = set(winning)
        losing = [move for move in moves if move not in won and tempting(move)]
        decisions.append(Decision(line.state, winning, losing))
        line = line.then(winning[0])
    return Proof(line, decisions)


class _Foreseeing(Solver[S, M]):
    """Gives up on a position if its search meets anything that the reader could not foresee."""

    def __init__(
        self, game: AnyPlayable, goal: MoveGoal[S, M], limit: int, foreseeable: Callable[[S, S], bool]
    ):
        super().__init__(game, goal, limit=limit)
        self.foreseeable = foreseeable

    def wins(self, line: Line[S, M]) -> bool:
        if not self.foreseeable(line.start, line.state):
            raise TooBig
        return super().wins(line)
