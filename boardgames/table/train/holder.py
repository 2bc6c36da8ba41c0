"""A table that shows one generated puzzle after another."""

from dataclasses import dataclass
from typing import ClassVar, Self

from boardgames.table.base import Effect, Note, Table, Upcoming
from boardgames.table.puzzles.puzzle import Puzzle
from boardgames.table.train.ids import Problem, write_id
from boardgames.table.web.html import Content


@dataclass(frozen=True, kw_only=True)
class Holder(Table):
    puzzle: Puzzle
    problem: Problem

    kind: ClassVar[str] = "puzzle"

    @property
    def puzzle_id(self) -> str:
        return write_id(self.puzzle.game, self.problem)

    def respond(self, verb: str, argument: str) -> Self:
        if verb == "share":
            shared = self.but(note=Note(f"This link opens the puzzle {self.puzzle_id}.", "good"))
            return shared.doing(Effect("share", f"{self.game_id}/train", f"puzzle={self.puzzle_id}"))
        puzzle = self.puzzle.act(f"{verb} {argument}".rstrip())
        return self.but(puzzle=puzzle, note=puzzle.note)

    @property
    def status(self) -> str:
        return self.puzzle.status

    @property
    def upcoming(self) -> Upcoming | None:
        return self.puzzle.upcoming

    @property
    def game_id(self) -> str:
        return self.puzzle.game_id

    def attributes(self) -> dict[str, object]:
        return {"data_puzzle": self.puzzle_id}

    def parts(self) -> dict[str, Content]:
        return self.puzzle.parts()

    def text(self) -> str:
        return self.puzzle.text()
