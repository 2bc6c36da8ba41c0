"""A table that holds a generated puzzle, which has an id to share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from boardgames.core import IllegalMove, NotationError
from boardgames.core.messages import _
from boardgames.table.base import Holder
from boardgames.table.game import AnyGame
from boardgames.table.personal import Personal
from boardgames.table.puzzles import costs
from boardgames.table.puzzles.puzzle import Puzzle
from boardgames.table.train.ids import Problem, write_id
from boardgames.table.web import storage
from boardgames.table.web.host import Effect
from boardgames.table.web.html import Attribute


@dataclass(frozen=True, kw_only=True)
class PuzzleTable(Personal, Holder[Puzzle]):
    """`owed` has the costs of this puzzle, and of others that were left unsolved."""

    game: AnyGame
    problem: Problem
    owed: costs.Owed = ()

    kind: ClassVar[str] = "puzzle"
    verbs: ClassVar[frozenset[str]] = frozenset({"share", "wake", "export"})

    @property
    def puzzle_id(self) -> str:
        return write_id(self.game, self.problem)

    @property
    def star_id(self) -> str:
        """Its stars and costs are kept under it, wherever it is posed."""
        return storage.MADE + storage.digest("|".join([self.game.id, *self.problem]))

    def answer(self, verb: str, argument: str) -> Self:
        if verb == "share":
            shared = self.saying(_("This link opens the puzzle {id}.", id=self.puzzle_id), "good")
            return shared.doing(Effect("share", f"{self.game_id}/train", f"puzzle={self.puzzle_id}"))
        if verb == costs.HAD_COST:
            return replace(self, owed=costs.owing(self.owed, *costs.read(argument))).charged()
        table = self.holding(self.held.respond(verb, argument))
        return table.doing(storage.stars(table.inner.stars, self.star_id)) if table.won > self.won else table

    def refuse(self, error: IllegalMove | NotationError) -> Self:
        return self.holding(self.held.refuse(error))

    def holding(self, inner: Puzzle) -> Self:
        return replace(super().holding(inner), owed=costs.owing(self.owed, self.star_id, inner.owed))

    def charged(self) -> Self:
        """With what earlier tries at this puzzle have cost."""
        return replace(self, inner=replace(self.inner, costs=costs.owed_for(self.owed, self.star_id)))

    @property
    def essentials(self) -> Sequence[str]:
        return costs.as_actions(self.owed)

    def attributes(self) -> dict[str, Attribute]:
        return super().attributes() | {"data_puzzle": self.puzzle_id}
