"""What a replay and a review share."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Generic

from boardgames.core.state import M, S, V
from boardgames.core.turns import RoundOrMatch
from boardgames.table.base import Table
from boardgames.table.drawing import scenes
from boardgames.table.drawing.board import Scene
from boardgames.table.game import Game
from boardgames.table.play.playing import Playing
from boardgames.table.play.session import MatchSession


@dataclass(frozen=True, kw_only=True)
class LookingBack(Table, Generic[S, V, M]):
    """A look back at a match, which waits meanwhile in `playing`. A verb that it does not know closes it."""

    playing: Playing[S, V, M]

    @property
    def sitting(self) -> MatchSession[S, V, M]:
        return self.playing.sitting

    @property
    def game(self) -> Game[S, V, M]:
        return self.playing.game

    @property
    def status(self) -> str:
        return self.playing.status

    @abstractmethod
    def scene(self) -> Scene[RoundOrMatch[S], M]:
        """What is on the board."""

    def text(self) -> str:
        return scenes.describe(self.game, self.scene())
