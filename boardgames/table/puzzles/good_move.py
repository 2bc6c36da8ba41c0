"""A puzzle of judgement: one move, with the other hands hidden, which the game's analysis judges."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, Self

from boardgames.advice.analyst import Analyst
from boardgames.core import MatchView, NotationError
from boardgames.core.messages import _
from boardgames.core.state import M, S, V
from boardgames.core.turns import RoundOrMatch, Turn, take_turn
from boardgames.table.base import Note
from boardgames.table.board import Picks, Scene
from boardgames.table.drawing import narration, position_links, scenes
from boardgames.table.drawing.playable import AnyPlayable, Playable, analyst_of
from boardgames.table.names import Names
from boardgames.table.puzzles.task import Goal, Step, Task, Verdict
from boardgames.table.web.actions import unknown
from boardgames.table.web.html import Content, Html


@dataclass(frozen=True)
class GoodMove(Goal):
    """Every move wins that a review would not call a mistake."""

    name = "good-move"

    def start(self, game: AnyPlayable, position: str, untaught: tuple[str, ...] = ()) -> Task:
        state = game.parse(position)
        if state.is_over:
            raise NotationError(_("That position is already over, so there is nothing to play."))
        return Choosing(game, state, game.names(state.players, state.to_move))


@dataclass(frozen=True)
class Choosing(Task, Generic[S, V, M]):
    game: Playable[S, V, M]
    state: RoundOrMatch[S]
    names: Names
    picks: Picks = ()
    turn: Turn[RoundOrMatch[S], M] | None = None
    note: Note = Note()
    verdict: Verdict | None = None

    @property
    def analyst(self) -> Analyst[S, V, M]:
        return analyst_of(self.game)

    @property
    def view(self) -> V | MatchView[V, M]:
        return self.state.view(self.state.to_move)

    @property
    def position(self) -> str:
        return str(self.state)

    def prompt(self) -> str:
        return _("Find the best move.")

    def scene(self, active: bool = True) -> Scene[RoundOrMatch[S], M]:
        now, seat = self.turn.after if self.turn else self.state, self.state.to_move
        return scenes.showing(
            Scene(now, seat, self.names, active and not self.turn, False, self.picks, self.turn)
        )

    def act(self, action: str) -> Self:
        if self.turn:
            raise unknown(action)
        chosen = scenes.click(self.game, self.scene(), action)
        return self.perform(chosen) if isinstance(chosen, str) else replace(self, picks=chosen)

    def perform(self, answer: str) -> Self:
        turn: Turn[RoundOrMatch[S], M] = take_turn(self.state, answer)
        analyst, view, tip = self.analyst, self.view, None
        if mistake := analyst.mistake(view, turn.move):
            reason = analyst.blame(view, mistake, turn.move)
            verdict, tip = Verdict(False, reason.fault), analyst.tip_in(reason)
        else:
            verdict = Verdict(True, analyst.case_for(view, turn.move).merit)
        return replace(self, turn=turn, picks=(), note=Note(tip=tip), verdict=verdict)

    def draw(self, active: bool) -> Html:
        return scenes.draw(self.game, self.scene(active))

    def controls(self, active: bool) -> Content:
        return scenes.controls(self.game, self.scene()) if active and not self.turn else None

    def text(self) -> str:
        return scenes.describe(self.game, self.scene())

    def analysis_link(self) -> Content:
        return position_links.analysis_link(self.game, self.scene())

    def _step(self, move: M) -> Step:
        words = narration.suggest(self.game, self.state, move)
        return Step(scenes.clicks(self.game, self.scene(), move), str(move), *words)

    def steps(self) -> list[Step]:
        return [self._step(move) for move in self.state.legal_moves()]

    def best(self, prefer: Sequence[str] = ()) -> Step | None:
        good = [worth.move for worth in self.analyst.weigh(self.view) if worth.good]
        return self._step(next((move for move in good if str(move) in prefer), good[0]))

    def spell(self, answer: str) -> tuple[str, ...]:
        return scenes.clicks(self.game, self.scene(), take_turn(self.state, answer).move)
