"""Goals for the end of a match that is played over a fixed number of rounds."""

from abc import ABC
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from boardgames.core import Match, NotationError
from boardgames.core.state import evolve
from boardgames.core.text import listing, points
from boardgames.table import stage
from boardgames.table.board import Names, Scene
from boardgames.table.game import Game
from boardgames.table.puzzles.moves import MoveGoal, Moves
from boardgames.table.puzzles.question import Answer, Question
from boardgames.table.puzzles.task import Verdict
from boardgames.table.web.html import Html, join


@dataclass(frozen=True)
class InLastRound(MoveGoal, ABC):
    def start(self, game: Game, position: str, untaught: tuple[str, ...] = ()) -> Moves:
        task = super().start(game, position, untaught)
        match = task.line.start
        if not isinstance(match, Match) or len(match.sheet) != match.options.rounds - 1:
            raise NotationError("This goal needs a match in its last round.")
        return task


@dataclass(frozen=True)
class MatchWinner(Question):
    """Score the last round, which the sheet leaves out until then, and say who has won the match."""

    name = "match-winner"

    def read(self, game: Game, position: str) -> Any:
        match = game.parse(position)
        if not (isinstance(match, Match) and match.is_over and match.sheet[-1] == match.round.scores):
            raise NotationError("This goal needs a finished match, with these hands scored on its last line.")
        return match

    def reader(self, state: Any) -> int:
        return 0

    def prompt(self, state: Any) -> str:
        return "The last round is over, but is not on the sheet yet. Who wins the match?"

    def choices(self, state: Any, names: Names) -> list[str]:
        sides = [side for size in (1, 2) for side in combinations(range(state.players), size)]
        return [listing(names[seat] for seat in side) for side in dict.fromkeys([*sides, state.winners])]

    def judge(self, state: Any, answer: Answer, names: Names) -> Verdict:
        scored = listing(
            f"{name} {points(score)}" for name, score in zip(names, state.sheet[-1], strict=True)
        )
        told = f"The last round: {scored}. {stage.result(state.winners, state.totals, names)}"
        if answer.choice == listing(names[seat] for seat in state.winners):
            return Verdict(True, told)
        won = {name: sum(line[seat] == max(line) for line in state.sheet) for seat, name in enumerate(names)}
        by_rounds = won.get(answer.choice, 0) > max(won[names[seat]] for seat in state.winners)
        return Verdict(False, "Points decide the match, not the number of rounds won. " * by_rounds + told)

    def draw(self, game: Game, scene: Scene, answer: Answer | None) -> Html:
        sheet = scene.state.sheet if answer else scene.state.sheet[:-1]
        board = super().draw(game, evolve(scene, previews=answer is not None), answer)
        return join(board, stage.score_sheet(game, sheet, scene.names))

    def describe(self, game: Game, scene: Scene) -> str:
        before = zip(scene.names, scene.state.totals, scene.state.sheet[-1], strict=True)
        totals = listing(f"{name} {points(total - last)}" for name, total, last in before)
        return f"{super().describe(game, scene)}\nTotals before this round: {totals}."
