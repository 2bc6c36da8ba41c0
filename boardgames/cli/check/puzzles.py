"""A puzzle can be solved, and it can be failed."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice

from boardgames import catalogue
from boardgames.cli.check.broken import Broken, require
from boardgames.table.base import Table
from boardgames.table.game import Spec
from boardgames.table.puzzles.moves import TooBig
from boardgames.table.puzzles.puzzle import Puzzle
from boardgames.table.puzzles.task import Task, winning_actions

_MOST_TRIES = 2000


def _tries(task: Task, actions: tuple[str, ...] = ()) -> Iterator[tuple[Task, tuple[str, ...]]]:
    """Every attempt that the reader can come to, with its clicks."""
    yield task, actions
    if task.verdict is None:
        for step in task.steps():
            yield from _tries(task.follow(step.actions), actions + step.actions)


def _settled(table: Table, action: str) -> Table:
    table = table.act(action)
    return _settled(table, table.upcoming.action) if table.upcoming else table


def _ends(puzzle: Table, actions: Sequence[str] | None) -> str | None:
    return None if actions is None else reduce(_settled, actions, puzzle).status


def check_puzzle(spec: Spec) -> None:
    puzzle = catalogue.table(spec)
    assert isinstance(puzzle, Puzzle)
    try:
        told = "No play reaches this puzzle's goal against the best defence. Change its position or its goal."
        require(_ends(puzzle, winning_actions(puzzle.task)) == "solved", told)
        tries = islice(_tries(puzzle.task), _MOST_TRIES)
        losing = next((actions for task, actions in tries if task.verdict and not task.verdict.won), None)
    except (TooBig, RecursionError):
        raise Broken("This puzzle is too large to search. Take pieces away, or allow fewer turns.") from None
    told = "No way was found to fail this puzzle, so it tests nothing. Ask for more, or change its position."
    require(_ends(puzzle, losing) == "failed", told)
