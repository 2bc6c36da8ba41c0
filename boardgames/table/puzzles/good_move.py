"""A puzzle of judgement: one move, with the other hands hidden, which the game's analysis judges."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, Self

from boardgames.advice.analyst import Analyst
from boardgames.core import MatchView, NotationError
from boardgames.core.state import M, S, V
from boardgames.core.words import _
from boardgames.table import stage
from boardgames.table.base import Note, unknown
from boardgames.table.board import Picks, Scene, Turn
from boardgames.table.names import Names
from boardgames.table.puzzles.task import Goal, Step, Task, Verdict
from boardgames.table.stage import AnyStage, Position, Stage
from boardgames.table.web.html import Content, Html


@dataclass(frozen=True)
class GoodMove(Goal):
    """Every move wins that a review would not call a mistake."""

    name = "good-move"

    def start(self, game: AnyStage, position: str, untaught: tuple[str, ...] = ()) -> Task:
        state = game.parse(position)
        if state.is_over:
            raise NotationError(_("That position is already over, so there is nothing to play."))
        return Choosing(game, state, game.names(state.players, state.to_move))


@dataclass(frozen=True)
class Choosing(Task, Generic[S, V, M]):
    game: Stage[S, V, M]
    state: Position[S]
    names: Names
    picks: Picks = ()
    turn: Turn[Position[S], M] | None = None
    note: Note = Note()
    verdict: Verdict | None = None

    @property
    def analyst(self) -> Analyst[S, V, M]:
        return stage.analyst_of(self.game)

    @property
    def view(self) -> V | MatchView[V, M]:
        return self.state.view(self.state.to_move)

    @property
    def position(self) -> str:
        return str(self.state)

    def prompt(self) -> str:
        return _("Find the best move.")

    def scene(self, active: bool = True) -> Scene[Position[S], M]:
        now, seat = self.turn.after if self.turn else self.state, self.state.to_move
        return stage.showing(
            Scene(now, seat, self.names, active and not self.turn, False, self.picks, self.turn)
        )

    def act(self, action: str) -> Self:
        if self.turn:
            raise unknown(action)
        chosen = stage.click(self.game, self.scene(), action)
        return self.perform(chosen) if isinstance(chosen, str) else replace(self, picks=chosen)

    def perform(self, answer: str) -> Self:
        turn: Turn[Position[S], M] = stage.take_turn(self.state, answer)
        analyst, view, tip = self.analyst, self.view, None
        if mistake := analyst.mistake(view, turn.move):
            reason = analyst.blame(view, mistake, turn.move)
            verdict, tip = Verdict(False, reason.fault), analyst.tip_in(reason)
        else:
            verdict = Verdict(True, analyst.case_for(view, turn.move).merit)
        return replace(self, turn=turn, picks=(), note=Note(tip=tip), verdict=verdict)

    def draw(self, active: bool) -> Html:
        return stage.draw(self.game, self.scene(active))

    def controls(self, active: bool) -> Content:
        return stage.controls(self.game, self.scene()) if active and not self.turn else None

    def text(self) -> str:
        return stage.describe(self.game, self.scene())

    def analysis_link(self) -> Content:
        return stage.analysis_link(self.game, self.scene())

    def _step(self, move: M) -> Step:
        words = stage.suggest(self.game, self.state, move)
        return Step(stage.clicks(self.game, self.scene(), move), str(move), *words)

    def steps(self) -> list[Step]:
        return [self._step(move) for move in self.state.legal_moves()]

    def best(self, prefer: Sequence[str] = ()) -> Step | None:
        good = [worth.move for worth in self.analyst.weigh(self.view) if worth.good]
        return self._step(next((move for move in good if str(move) in prefer), good[0]))

    def spell(self, answer: str) -> tuple[str, ...]:
        return stage.clicks(self.game, self.scene(), stage.take_turn(self.state, answer).move)
