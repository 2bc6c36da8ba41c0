"""What a puzzle can ask the reader to reach by moving."""

from collections.abc import Hashable
from dataclasses import dataclass

from boardgames.core import setting
from boardgames.core.text import count, points
from boardgames.table import Line, MoveGoal, Verdict
from boardgames.up_and_down.cards import show, show_all
from boardgames.up_and_down.commentary import working
from boardgames.up_and_down.notation import NEUTRALISE
from boardgames.up_and_down.round import Round


@dataclass(frozen=True)
class Score(MoveGoal):
    """Hold a hand worth at least so much, within so many turns."""

    name = "score"
    at_least: int = 0
    moves: int = setting(1, "Turns allowed", low=1, high=6)

    def prompt(self, state: Round) -> str:
        return f"In {count(self.moves, 'turn')}, make your hand worth {points(self.at_least)} or more."

    def judge(self, line: Line) -> Verdict | None:
        state: Round = line.state
        reached = state.scores[line.seat] >= self.at_least
        if not (reached or state.is_over or len(line.own) == self.moves):
            return None
        scored = working(state, line.names)[line.seat]
        return Verdict(reached, scored if reached else f"{scored} You needed {points(self.at_least)}.")

    def key(self, line: Line) -> Hashable:
        return line.state, len(line.own)


@dataclass(frozen=True)
class Neutralise(MoveGoal):
    """Neutralise any pile now."""

    name = "neutralise"

    def prompt(self, state: Round) -> str:
        return "Neutralise a pile."

    def judge(self, line: Line) -> Verdict:
        before, move, _ = line.turns[-1]
        if move.kind != NEUTRALISE:
            return Verdict(False, "That is allowed, but it neutralises nothing.")
        return Verdict(True, f"{show_all([before.top(move.pile), *move.cards])} make {show(0)}.")
