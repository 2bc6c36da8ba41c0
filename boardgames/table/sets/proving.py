"""Proving a puzzle that a reader has set, or saying why it is none."""

from collections.abc import Hashable
from functools import lru_cache
from math import prod
from typing import NamedTuple

from boardgames.core import Match, NotationError
from boardgames.core.match import is_match_text
from boardgames.core.messages import N_, _
from boardgames.core.state import M, S, V
from boardgames.table.game import AnyGame, Game
from boardgames.table.puzzles.good_move import JudgedMove
from boardgames.table.puzzles.grading import LEVEL_ODDS, follow_solution
from boardgames.table.puzzles.moves import Line, Moves, TooBig
from boardgames.table.puzzles.task import Task, losing_actions, read_goal
from boardgames.table.train.ids import CautiousSolver, Problem, quick_to_solve

MAX_STEPS = 50_000
AT_A_TIME = 1_000  # So many steps in a small position hold Python for a fraction of a second.

_NO_SOLUTION = N_("This puzzle has no solution: no play reaches the goal against the best defence.")
_NO_FAILURE = N_("This puzzle cannot be failed, so it is no puzzle. Ask for more, or change the position.")
_NO_MISTAKE = N_("This puzzle cannot be failed: no move is clearly worse than the best.")
_TOO_BIG = N_("This puzzle is too large to search. Take some pieces away, or allow fewer turns.")
_UNFORESEEN = N_(
    "This puzzle turns on cards that its board does not show. Allow fewer turns, or change the stock."
)


class Unsound(Exception):
    """Its argument is the message, which is looked up when it is told."""


class Pause(Exception):
    """The search has used the steps of one frame. Its argument is the share of the limit that is used."""


class Proved(NamedTuple):
    """The `solution` has the reader's moves. A puzzle that is not solved by moves finds its own."""

    solution: tuple[str, ...]
    level: int


class _FairSolver(CautiousSolver[S, M]):
    """Gives up where a move of the reader's brings what they could not have known."""

    def __init__(self, game: Game[S, V, M], task: Moves[S, M]) -> None:
        super().__init__(game, task.goal, task.untaught, MAX_STEPS)
        self.kit = game.kit
        self.results: dict[Hashable, bool] = {}  # By the moves of a line.
        self.cannot_fail: set[Hashable] = set()
        pieces = len(task.position.partition("options")[0])  # A step takes longer, the more there are.
        self.at_a_time = max(1, min(AT_A_TIME, 1_500 * AT_A_TIME // pieces**2))

    def wins_after(self, line: Line[S, M], move: M) -> bool:
        if (key := (*(turn.move for turn in line.turns), move)) not in self.results:
            self.results[key] = super().wins_after(line, move)
            if len(self.results) % self.at_a_time == 0:
                raise Pause(self.visited / MAX_STEPS)
        return self.results[key]

    def wins(self, line: Line[S, M]) -> bool:
        own = line.turns and line.turns[-1].before.to_move == line.seat
        if own and not isinstance(line.start, Match) and not self.kit.foreseeable(line.start, line.turns[-1]):
            raise Unsound(_UNFORESEEN)
        try:
            return super().wins(line)
        except Pause:
            self.visited -= 1  # It will come this way again.
            raise


def _can_fail(solver: _FairSolver[S, M], line: Line[S, M]) -> bool:
    """Whether some play of the reader's loses a line that can be won, against the most stubborn replies."""
    if (line.turns and solver.goal.judge(line)) or (key := solver.goal.key(line)) in solver.cannot_fail:
        return False
    own = line.state.to_move == line.seat
    moves = solver.offered(line.state) if own else solver.goal.defences(solver.game, line)[:1]
    if any(not solver.wins_after(line, move) or _can_fail(solver, line.then(move)) for move in moves):
        return True
    solver.cannot_fail.add(key)
    return False


@lru_cache(maxsize=2)
def _searching(game: Game[S, V, M], task: Moves[S, M]) -> _FairSolver[S, M]:
    return _FairSolver(game, task)


def _by_search(game: Game[S, V, M], task: Moves[S, M]) -> tuple[tuple[str, ...], float]:
    solver = _searching(game, task)
    if not solver.wins(task.line):
        raise Unsound(_NO_SOLUTION)
    proof = follow_solution(solver, task.line)
    if proof.odds == 1 and not _can_fail(solver, task.line):
        raise Unsound(_NO_FAILURE)
    task.solver.known |= solver.known  # Hints and replies need not search it all again.
    return tuple(str(turn.move) for turn in proof.line.own), proof.odds


def _by_judgement(task: JudgedMove[S, V, M]) -> tuple[tuple[str, ...], float]:
    worths = task.analyst.weigh(task.view)
    suspects = [*task.analyst.passed_over(task.view), *(worth.move for worth in reversed(worths))]
    if not any(task.analyst.mistake(task.view, move) for move in suspects):
        raise Unsound(_NO_MISTAKE)
    return (str(worths[0].move),), len(worths) / sum(worth.good for worth in worths)


def _by_steps(task: Task) -> tuple[tuple[str, ...], float]:
    if losing_actions(task) is None:
        raise Unsound(_NO_FAILURE)
    choices = []
    while task.verdict is None and (step := task.best()):
        choices.append(len(task.steps()))
        task = task.follow(step.actions)
    if not (task.verdict and task.verdict.won):
        raise Unsound(_NO_SOLUTION)
    return (), prod(choices)


@lru_cache(maxsize=64)
def _outcome(game: AnyGame, problem: Problem, untaught: tuple[str, ...]) -> Proved | str:
    task = read_goal(game.goals, problem.goal).start(game, problem.position, untaught)
    try:
        if isinstance(task, Moves):
            solution, odds = _by_search(game, task)
        elif isinstance(task, JudgedMove):
            solution, odds = _by_judgement(task)
        elif is_match_text(problem.position) or quick_to_solve(game, problem):  # No set holds a match.
            solution, odds = _by_steps(task)
        else:
            return _TOO_BIG
    except TooBig:
        _searching.cache_clear()
        return _TOO_BIG
    except Unsound as fault:
        return str(fault)
    return Proved(solution, 1 + sum(odds >= least for least in LEVEL_ODDS))


def proving(game: AnyGame, problem: Problem, untaught: tuple[str, ...] = ()) -> float | None:
    """Do a short piece of the proof. Gives how far it has got, or None once it is done."""
    try:
        _outcome(game, problem, untaught)
    except Pause as pause:
        return float(pause.args[0])
    return None


def prove(game: AnyGame, problem: Problem, untaught: tuple[str, ...] = ()) -> Proved:
    """The solution and the level, or raise `NotationError` with the reason why there is no such puzzle."""
    while proving(game, problem, untaught) is not None:
        pass
    if isinstance(outcome := _outcome(game, problem, untaught), str):
        raise NotationError(_(outcome))
    return outcome
