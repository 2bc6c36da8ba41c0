"""Tables at which somebody who holds a misreading has just made their mistake."""

from random import Random

from boardgames import catalogue
from boardgames.table.puzzles.believing import believed, taken_for_right
from boardgames.table.train.ids import Problem
from boardgames.table.train.making import as_puzzle
from boardgames.table.train.rule_themes import parting
from tests.tables import after

MISREADINGS = [(game, one) for game in map(catalogue.game, catalogue.BUILT_IN) for one in game.misreadings]


def mistakes(puzzle, misreading):
    """After each of the first few decisions that the believer takes for right, if it is refused or fails."""
    decisions = taken_for_right(puzzle.task, believed(puzzle.game, misreading)) or ()
    tried = (after(puzzle, *clicks) for clicks in decisions[:6])
    return [table for table in tried if table.note.tone == "bad"]


def on_fresh_puzzles(game, misreading, seeds, level=2):
    for position, goal in filter(None, (parting(game, misreading, Random(seed), level) for seed in seeds)):
        yield from mistakes(as_puzzle(game, Problem(goal.written(), position)), misreading)
