"""A puzzle of judgement: one move, with the other hands hidden, which the game's analysis judges."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, Self

from boardgames.advice.analyst import Analyst
from boardgames.core import MatchView
from boardgames.core.messages import _
from boardgames.core.state import M, S, V
from boardgames.core.turns import RoundOrMatch
from boardgames.table.base import Note
from boardgames.table.drawing import scenes
from boardgames.table.drawing.board import Scene
from boardgames.table.drawing.playable import AnyPlayable, analyst_of
from boardgames.table.puzzles.moves import MoveTask, line_from
from boardgames.table.puzzles.task import Goal, Step, Task, Verdict


@dataclass(frozen=True)
class GoodMove(Goal):
    """Make one move, with the other hands hidden. Every move wins that a review would not call a mistake."""

    name = "good-move"

    def start(self, game: AnyPlayable, position: str, untaught: tuple[str, ...] = ()) -> Task:
        return JudgedMove(game, self, line_from(game, game.parse(position)))


@dataclass(frozen=True)
class JudgedMove(MoveTask[S, M], Generic[S, V, M]):
    """One move with the other hands hidden, which the analysis judges."""

    @property
    def analyst(self) -> Analyst[S, V, M]:
        return analyst_of(self.game)

    @property
    def view(self) -> V | MatchView[V, M]:
        view: V | MatchView[V, M] = self.line.start.view(self.line.seat)
        return view

    def prompt(self) -> str:
        return _("Find the best move.")

    def scene(self, active: bool = True) -> Scene[RoundOrMatch[S], M]:
        return scenes.showing(replace(super().scene(active), open_hands=False))

    def play(self, move: M | str) -> Self:
        line = self.line._replace(turns=()).then(move)  # Each step of a demo is tried from the start.
        [turn] = line.turns
        analyst, view, tip = self.analyst, self.view, None
        if mistake := analyst.mistake(view, turn.move):
            reason = analyst.blame(view, mistake, turn.move)
            verdict, tip = Verdict(False, reason.fault), analyst.tip_in(reason)
        else:
            verdict = Verdict(True, analyst.case_for(view, turn.move).merit)
        return replace(self, line=line, picks=(), note=Note(tip=tip), verdict=verdict)

    def steps(self) -> list[Step]:
        return [self._step(move) for move in self.line.start.legal_moves()]

    def best(self, prefer: Sequence[str] = ()) -> Step | None:
        good = [worth.move for worth in self.analyst.weigh(self.view) if worth.good]
        return self._step(next((move for move in good if str(move) in prefer), good[0]))
