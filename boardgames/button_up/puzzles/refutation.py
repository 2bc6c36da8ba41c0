"""Playing a mistake out on the board, so that the reader sees why it fails.

A goal judges a move at once, which keeps the solver's search short. It is the attempt that holds a bad
verdict back, while the table plays on for both sides.
"""

from abc import ABC
from dataclasses import dataclass
from typing import Self

from boardgames.button_up.rules.round import Battle
from boardgames.core.state import Move, evolve
from boardgames.core.text import says
from boardgames.table import Game, Line, MoveGoal, Scene, Verdict, stage
from boardgames.table.base import Note
from boardgames.table.board import Names, Turn
from boardgames.table.puzzles.moves import Moves
from boardgames.table.puzzles.task import REPLY

SHORT_ENDING = 4  # So few moves are worth watching to the final tower. A longer line stops at the reply.


@dataclass(frozen=True)
class Refutable(MoveGoal, ABC):
    """A goal whose failures can be played out."""

    def sequel(self, line: Line) -> Move | None:
        """The next move of either side in a lost attempt, or None if the failure is already plain."""
        return None

    def start(self, game: Game, position: str, untaught: tuple[str, ...] = ()) -> "Attempt":
        return Attempt(game, self, super().start(game, position, untaught).line, untaught)


def _recap(turns: tuple[Turn, ...], names: Names) -> str:
    told = []
    for turn in filter(None, map(stage.round_turn, turns)):
        before: Battle = turn.before
        name = names[before.to_move].replace("You", "you")
        again = " for an extra turn" * before.sowing(turn.move).extra_turn
        told.append(f"{says(name, 'lift')} tower {turn.move}{again}")
    return f"Played out on the board: {', then '.join(told)}."


@dataclass(frozen=True)
class Attempt(Moves):
    """`held` is the verdict on the mistake, which was the last of the line's first `lost_at` turns."""

    goal: Refutable
    held: Verdict | None = None
    lost_at: int = 0

    @property
    def waiting(self) -> int:
        return stage.pace(self.game, self.last) if self.held else super().waiting

    def scene(self, active: bool = True) -> Scene:
        """In a match the final tower stays on the board, although the next ring has been dealt."""
        state, last = stage.showing(self.line.state, self.last)
        return evolve(super().scene(active), state=state, last=last)

    def act(self, action: str) -> Self:
        if self.held and action == REPLY:
            return self.play(self.goal.sequel(self.line))
        return super().act(action)

    def play(self, move: Move) -> Self:
        if self.held:
            return self._play_out(self.line.then(move))
        task = super().play(move)
        verdict, line = task.verdict, task.line
        if not verdict or verdict.won or stage.ends_round(line.turns[-1]) or not self.goal.sequel(line):
            return task
        note = Note("That will not do. Watch best play from here.", "bad", detail=task.note.text)
        return evolve(task, verdict=None, held=verdict, lost_at=len(line.turns), note=note)

    def _play_out(self, line: Line) -> Self:
        turn = line.turns[-1]
        answered = turn.before.to_move != line.seat == turn.after.to_move
        if stage.ends_round(turn) or (answered and stage.round_of(turn.after).moves_left > SHORT_ENDING):
            note = Note(_recap(line.turns[self.lost_at :], line.names))
            return evolve(self, line=line, note=note, held=None, verdict=self.held)
        note = Note(f"Playing it out. {stage.narrate(self.game, turn, line.names)}", "bad")
        return evolve(self, line=line, note=note)
