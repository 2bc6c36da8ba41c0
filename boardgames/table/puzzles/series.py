"""A table that poses one puzzle after another, as the trainer and a set do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from boardgames.table.base import Table
from boardgames.table.puzzles.puzzle import Costs, Puzzle, costs_action
from boardgames.table.web.actions import join_action

REMEMBERED = 30  # A set holds no more.


@dataclass(frozen=True, kw_only=True)
class PuzzleSeries(Table):
    """A subclass has the field `puzzle`. What tries have cost is `owed` until that puzzle is solved."""

    owed: tuple[tuple[str, Costs], ...] = ()  # By puzzle id, the latest last.

    def owing(self, puzzle_id: str, costs: Costs) -> Self:
        others = tuple(entry for entry in self.owed if entry[0] != puzzle_id)
        return replace(self, owed=(*others, (puzzle_id, costs))[-REMEMBERED:] if costs else others)

    def charged(self, puzzle: Puzzle) -> Puzzle:
        """With what earlier tries at it have cost."""
        return replace(puzzle, costs=dict(self.owed).get(puzzle.id, frozenset()))

    def solving(self, puzzle: Puzzle, verb: str, argument: str) -> Self:
        """After an action at the puzzle that is on the table."""
        after = replace(puzzle, note=self.note).act(join_action(verb, argument))
        assert isinstance(after, Puzzle)
        return self.wrapping(puzzle=after).owing(after.id, after.owed)

    @property
    def essentials(self) -> Sequence[str]:
        return [costs_action(puzzle_id, costs) for puzzle_id, costs in self.owed]
