"""One thing to do in a piece of work. Its table and its mark both follow from the pupil's moves."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from boardgames.core import IllegalMove, NotationError, Settings
from boardgames.table.base import Table
from boardgames.table.classroom.formats import Moves
from boardgames.table.game import AnyGame
from boardgames.table.storage.facts import VALUE, WRONG
from boardgames.table.web.html import Content

BEGUN, DONE, UNREADABLE = "begun", "done", "unreadable"


class Slip(NamedTuple):
    """A rule that was broken or missed at that `step` of the moves, and any misreading that explains it."""

    rule: str
    misreading: str
    step: int


class Mark(NamedTuple):
    """The `state` is empty if there are no moves. The `figures` are those that the exercise `labels`."""

    state: str = ""
    figures: tuple[int, ...] = ()
    slips: tuple[Slip, ...] = ()


def slips_in(table: Table, step: int) -> list[Slip]:
    """Those that the table's last action would store as facts."""
    facts = (VALUE.fullmatch(one.value or "") for one in table.effects if one.do == "append")
    return [Slip(fact[2], fact[4], step) for fact in facts if fact and fact[1] == WRONG and fact[2]]


@dataclass(frozen=True, eq=False)
class Exercise(ABC):
    """The `game` has the class's rules. The `code` is the same in every book that poses this very exercise.

    Exercises of one `group`, such as a chapter's puzzles, stand under one heading, and have a `number` there.
    """

    game: AnyGame
    code: str
    group: str
    number: int = 0

    @property
    @abstractmethod
    def heading(self) -> str: ...

    @property
    def title(self) -> str:
        return self.heading

    @property
    def options(self) -> Settings | None:
        return self.game.options

    def is_ready(self) -> bool:
        """Do a short piece of any work that must come before it is first posed."""
        return True

    @abstractmethod
    def table(self, moves: Moves) -> Table:
        """Where those moves lead."""

    @abstractmethod
    def noted(self, moves: Moves, before: Table, action: str, after: Table) -> Moves:
        """The moves, with whatever the action has added."""

    @abstractmethod
    def marked(self, moves: Moves) -> Mark:
        """Found by playing the moves, of which there is at least one."""

    def is_done(self, moves: Moves) -> bool:
        return mark(self, moves).state == DONE

    def at_step(self, moves: Moves, step: int) -> Table:
        """For a replay."""
        return self.table(moves[:step])

    def steps(self, moves: Moves) -> int:
        return len(moves)

    @abstractmethod
    def before_slip(self, moves: Moves, step: int) -> Table:
        """The position to try again."""

    @abstractmethod
    def labels(self) -> tuple[str, ...]: ...

    @abstractmethod
    def face(self, mark: Mark) -> Content:
        """A mark's figures, in a cell of the grid."""


@lru_cache(maxsize=4096)  # Many pupils make the same moves.
def mark(exercise: Exercise, moves: Moves) -> Mark:
    try:
        return exercise.marked(moves) if moves else Mark()
    except (IllegalMove, NotationError):
        return Mark(UNREADABLE)
