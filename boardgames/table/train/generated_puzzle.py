"""A table that wraps a generated puzzle, which has an id to share."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from boardgames.core.messages import _
from boardgames.table.game import AnyGame
from boardgames.table.puzzles.puzzle import HAD_COST, Puzzle, read_costs
from boardgames.table.puzzles.series import PuzzleSeries
from boardgames.table.storage import keys
from boardgames.table.train.ids import Problem, write_id
from boardgames.table.web.host import Effect
from boardgames.table.web.html import Attribute, Content


@dataclass(frozen=True, kw_only=True)
class GeneratedPuzzle(PuzzleSeries):
    game: AnyGame
    problem: Problem
    puzzle: Puzzle

    kind: ClassVar[str] = "puzzle"
    verbs: ClassVar[frozenset[str]] = frozenset({"share"})

    @property
    def wrapped(self) -> Puzzle:
        return self.puzzle

    @property
    def puzzle_id(self) -> str:
        return write_id(self.game, self.problem)

    def respond(self, verb: str, argument: str) -> Self:
        if verb == "share":
            shared = self.saying(_("This link opens the puzzle {id}.", id=self.puzzle_id), "good")
            return shared.doing(Effect("share", f"{self.game_id}/train", f"puzzle={self.puzzle_id}"))
        if verb == HAD_COST:
            table = self.owing(*read_costs(argument))
            return replace(table, puzzle=table.charged(self.puzzle))
        table = self.solving(self.puzzle, verb, argument)
        return table.doing(keys.stars(table.puzzle.stars, self.puzzle.id)) if table.won > self.won else table

    def parts(self) -> dict[str, Content]:
        return self.puzzle.parts()

    def text(self) -> str:
        return self.puzzle.text()

    def attributes(self) -> dict[str, Attribute]:
        return super().attributes() | {"data_puzzle": self.puzzle_id}
