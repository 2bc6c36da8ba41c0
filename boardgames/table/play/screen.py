"""What the screens of a match table share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Self

from boardgames.table import stage
from boardgames.table.base import Table
from boardgames.table.board import Scene
from boardgames.table.game import Game
from boardgames.table.play.sitting import Sitting


@dataclass(frozen=True, kw_only=True)
class Screen(Table, ABC):
    sitting: Sitting

    kind: ClassVar[str] = "game"

    @property
    def game(self) -> Game:
        return self.sitting.game

    @property
    def game_id(self) -> str:
        return self.game.id

    @abstractmethod
    def scene(self) -> Scene:
        """What is on the board."""

    def text(self) -> str:
        return stage.describe(self.game, self.scene())


@dataclass(frozen=True, kw_only=True)
class Seated(Screen, ABC):
    """The screen on which the match is played."""

    @abstractmethod
    def resume(self, sitting: Sitting) -> Self:
        """Play on from an earlier point."""


@dataclass(frozen=True, kw_only=True)
class Aside(Screen, ABC):
    """A look back at the match, which waits meanwhile in `table`."""

    table: Seated

    @property
    def status(self) -> str:
        return self.table.status

    def respond(self, verb: str, argument: str) -> Table:
        return self.table.respond(verb, argument) if verb == "wake" else self.table
