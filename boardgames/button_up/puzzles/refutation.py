"""Playing a mistake out on the board, so that the reader sees why it fails.

A goal judges a move at once, which keeps the solver's search short. It is the attempt that holds a bad
verdict back, while the table plays on for both sides.
"""

from abc import ABC
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from boardgames.button_up.rules import Battle, Match, MatchMove
from boardgames.core import N_, Turn, _
from boardgames.core.messages import sentences
from boardgames.core.turns import RoundOrMatch, ends_round, round_turn
from boardgames.table import Line, MoveGoal, Scene, Verdict, about
from boardgames.table.base import Note
from boardgames.table.drawing import narration, scenes
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.names import Names
from boardgames.table.puzzles.moves import Moves
from boardgames.table.puzzles.task import REPLY

R = TypeVar("R", bound=Battle | Match)

SHORT_ENDING = 4  # So few moves are worth watching to the final tower. A longer line stops at the reply.


def battle_of(state: Battle | Match) -> Battle:
    return state.round if isinstance(state, Match) else state


class Refutable(MoveGoal[R, MatchMove], ABC):
    """A goal whose failures can be played out."""

    def sequel(self, line: Line[R, MatchMove]) -> MatchMove | None:
        """The next move of either side in a lost attempt, or None if the failure is already plain."""
        return None

    def misread(self, start: R) -> "Refutable[R]":
        """The goal for somebody who misreads a rule. Most take every rule from the position anyway."""
        return self

    def start(self, game: AnyPlayable, position: str, untaught: tuple[str, ...] = ()) -> "Attempt[R]":
        return Attempt(game, self, super().start(game, position, untaught).line, untaught)


def _recap(turns: Iterable[Turn[RoundOrMatch[Battle], MatchMove]], names: Names) -> str:
    told = []
    for before, move, _after in filter(None, (round_turn(turn) for turn in turns)):
        you, other = N_("You lift tower {place}."), N_("{name} lifts tower {place}.")
        if before.sowing(move).extra_turn:
            you = N_("You lift tower {place} for an extra turn.")
            other = N_("{name} lifts tower {place} for an extra turn.")
        told.append(about(names[before.to_move], you, other, place=move))
    return _("Played out on the board: {turns}", turns=sentences(*told))


def _changes(game: AnyPlayable, line: Line[R, MatchMove]) -> bool:
    """Whether any move of the line is forbidden under that game's rules, or has another outcome."""

    def outcome(state: Battle | Match) -> object:
        battle = battle_of(state)
        return (
            battle.towers,
            state.to_move,
            isinstance(state, Match) and state.sheet,
            battle.is_over and battle.margin,
        )

    state = game.parse(str(line.start))
    return any(
        move not in state.legal_moves() or outcome(state := state.play(move)) != outcome(after)
        for _before, move, after in line.turns
    )


@dataclass(frozen=True)
class Attempt(Moves[R, MatchMove]):
    """`held` is the verdict on the mistake, which was the last of the line's first `lost_at` turns."""

    goal: Refutable[R]
    held: Verdict | None = None
    lost_at: int = 0

    @property
    def waiting(self) -> int:
        return scenes.pace(self.game, self.last) if self.held else super().waiting

    def scene(self, active: bool = True) -> Scene[RoundOrMatch[R], MatchMove]:
        """In a match the final tower stays on the board, although the next ring has been dealt."""
        return scenes.showing(super().scene(active))

    def act(self, action: str) -> Self:
        if self.held and action == REPLY and (move := self.goal.sequel(self.line)):
            return self.play(move)
        return super().act(action)

    def play(self, move: MatchMove | str) -> Self:
        if self.held:
            return self._play_out(self.line.then(move))
        task = super().play(move)
        verdict, line = task.verdict, task.line
        if not verdict or verdict.won or ends_round(line.turns[-1]) or not self.goal.sequel(line):
            return task
        note = Note(_("That will not do. Watch best play from here."), "bad", detail=task.note.text)
        return replace(task, verdict=None, held=verdict, lost_at=len(line.turns), note=note)

    def under(self, game: AnyPlayable) -> Self:
        return replace(super().under(game), goal=self.goal.misread(self.line.start))

    def _expected(self, game: AnyPlayable) -> Self | None:
        """A goal with a sequel searches as it judges, which is slow under other rules. So the ending must
        be short, and the rules must change one of its moves.
        """
        start, own = self.line.start, self.line.turns[: self.lost_at or None]
        if self.lost_at and (battle_of(start).moves_left > SHORT_ENDING or not _changes(game, self.line)):
            return None
        return super(Attempt, replace(self, line=self.line._replace(turns=own)))._expected(game)

    def _play_out(self, line: Line[R, MatchMove]) -> Self:
        turn = line.turns[-1]
        answered = turn.before.to_move != line.seat == turn.after.to_move
        if ends_round(turn) or (answered and battle_of(turn.after).moves_left > SHORT_ENDING):
            note = Note(_recap(line.turns[self.lost_at :], line.names))
            return replace(self, line=line, note=note, held=None, verdict=self.held)
        note = Note(sentences(_("Playing it out."), narration.narrate(self.game, turn, line.names)), "bad")
        return replace(self, line=line, note=note)
