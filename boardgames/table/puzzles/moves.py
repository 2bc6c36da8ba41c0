"""Tasks that are done by making moves, against opponents who defend as well as they can."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

from boardgames.core import Match, NotationError
from boardgames.core.state import Move, evolve
from boardgames.table import stage
from boardgames.table.base import Note, unknown
from boardgames.table.board import Names, Picks, Scene, Turn
from boardgames.table.game import Game
from boardgames.table.puzzles.task import REPLY, Goal, Step, Task, Verdict
from boardgames.table.web.html import Html, join

SEARCH_LIMIT = 200_000


class Line(NamedTuple):
    """The play so far in a puzzle. The reader has the `seat` that was to move at its `start`."""

    start: Any
    names: Names
    turns: tuple[Turn, ...] = ()

    @property
    def state(self) -> Any:
        """The position now."""
        return self.turns[-1].after if self.turns else self.start

    @property
    def seat(self) -> int:
        """The reader's seat."""
        return int(self.start.to_move)

    @property
    def own(self) -> list[Turn]:
        """The reader's turns."""
        return [turn for turn in self.turns if turn.before.to_move == self.start.to_move]

    def then(self, move: Move) -> "Line":
        """The line with one more move."""
        return Line(self.start, self.names, (*self.turns, stage.take_turn(self.state, move)))


@dataclass(frozen=True)
class MoveGoal(Goal):
    """A goal that is reached by moves. A subclass has a `name`, a `prompt` and a `judge`."""

    previews: ClassVar[bool] = True

    @abstractmethod
    def prompt(self, state: Any) -> str:
        """What the reader is asked to do from this position."""

    @abstractmethod
    def judge(self, line: Line) -> Verdict | None:
        """The verdict after a move, or None to play on. There must be one when the game is over."""

    def key(self, line: Line) -> Hashable:
        """What the rest of the puzzle depends on. Naming less than the whole line speeds up the search."""
        return tuple(turn.move for turn in line.turns)

    def defences(self, game: Game, line: Line) -> Sequence[Move]:
        """An opponent's moves, most stubborn first. It plays the first that beats the reader, if any does."""
        moves = list(line.state.legal_moves())
        if bot := game.bots.get("steady"):
            natural = bot(line.state.view(line.state.to_move), Random(0))
            moves.sort(key=lambda move: move != natural)
        return moves

    def start(self, game: Game, position: str, untaught: tuple[str, ...] = ()) -> "Moves":
        """A fresh attempt from the position."""
        state = game.parse(position)
        if state.is_over:
            raise NotationError("That position is already over, so there is nothing to play.")
        return Moves(game, self, Line(state, game.names(state.players, state.to_move)), untaught)


@dataclass(frozen=True)
class FreePlay(MoveGoal):
    """No goal: the reader moves for `everyone`, or for one seat against steady bots."""

    name = "free"
    everyone: bool = False

    def prompt(self, state: Any) -> str:
        return "Try any move."

    def judge(self, line: Line) -> None:
        return None

    def start(self, game: Game, position: str, untaught: tuple[str, ...] = ()) -> "Moves":
        state = game.parse(position)
        names = game.names(state.players, None if self.everyone else state.to_move)
        return Moves(game, self, Line(state, names), untaught)


class TooBig(NotationError):
    def __str__(self) -> str:
        return "This position is too big to search to its end."


class Solver:
    """Decides by exhaustive search whether the reader can still reach a goal, whatever the others do."""

    def __init__(self, game: Game, goal: MoveGoal, untaught: tuple[str, ...] = (), limit: int = SEARCH_LIMIT):
        self.game, self.goal, self.untaught, self.limit = game, goal, untaught, limit
        self.known: dict[Hashable, bool] = {}
        self.visited = 0

    def offered(self, state: Any) -> Sequence[Move]:
        """The reader's moves: those that need no untaught rule, if there are any."""
        moves: Sequence[Move] = state.legal_moves()
        if not self.untaught or stage.choices_of(state):
            return moves
        needs, round = self.game.board.needs, stage.round_of(state)
        return [m for m in moves if all(rule.id not in self.untaught for rule in needs(round, m))] or moves

    def wins(self, line: Line) -> bool:
        self.visited += 1
        if self.visited > self.limit:
            raise TooBig
        if line.turns and (verdict := self.goal.judge(line)):
            return verdict.won
        if line.state.is_over:
            return False
        key = self.goal.key(line)
        if key not in self.known:
            if line.state.to_move == line.seat:
                self.known[key] = any(self.wins(line.then(move)) for move in self.offered(line.state))
            else:
                self.known[key] = all(self.wins(line.then(move)) for move in line.state.legal_moves())
        return self.known[key]


@lru_cache(maxsize=8)
def _solver(game: Game, goal: MoveGoal, start: Any, untaught: tuple[str, ...]) -> Solver:
    return Solver(game, goal, untaught)


@dataclass(frozen=True)
class Moves(Task):
    game: Game
    goal: MoveGoal
    line: Line
    untaught: tuple[str, ...] = ()
    picks: Picks = ()
    note: Note = Note()
    verdict: Verdict | None = None

    @property
    def solver(self) -> Solver:
        solver = _solver(self.game, self.goal, self.line.start, self.untaught)
        solver.visited = 0
        return solver

    @property
    def seat(self) -> int:
        """The seat that the reader is playing now."""
        everyone = isinstance(self.goal, FreePlay) and self.goal.everyone
        return self.line.state.to_move if everyone else self.line.seat

    @property
    def last(self) -> Turn | None:
        return self.line.turns[-1] if self.line.turns else None

    @property
    def ended(self) -> bool:
        return bool(self.verdict or self.line.state.is_over)

    @property
    def waiting(self) -> int:
        return 0 if self.ended or self.line.state.to_move == self.seat else stage.pace(self.game, self.last)

    @property
    def position(self) -> str:
        return str(self.line.start)

    def prompt(self) -> str:
        return self.goal.prompt(self.line.start)

    def scene(self, active: bool = True) -> Scene:
        return Scene(
            self.line.state,
            self.seat,
            self.line.names,
            active=active and not self.ended and not self.waiting,
            picks=self.picks,
            last=self.last,
            untaught=self.untaught,
            previews=self.goal.previews,
        )

    def act(self, action: str) -> Self:
        if action == REPLY and self.waiting:
            return self.play(self._defence())
        if self.ended or self.waiting:
            raise unknown(action)
        chosen = stage.click(self.game, self.scene(), action)
        return self.play(chosen) if isinstance(chosen, str) else evolve(self, picks=chosen)

    def play(self, move: Move) -> Self:
        """The attempt after a move by whoever's turn it is."""
        line = self.line.then(move)
        turn, verdict = line.turns[-1], self.goal.judge(line)
        told = stage.narrate(self.game, turn, line.names)
        if turn.before.to_move != self.seat and self.last and self.last.before.to_move != self.seat:
            told = f"{self.note.text} {told}"
        note = Note(told, detail=stage.outcome(self.game, turn, line.names))
        return evolve(self, line=line, picks=(), note=note, verdict=verdict)

    def _defence(self) -> Move:
        moves = self.goal.defences(self.game, self.line)
        if isinstance(self.goal, FreePlay):
            return moves[0]
        solver = self.solver
        return next((move for move in moves if not solver.wins(self.line.then(move))), moves[0])

    def draw(self, active: bool) -> Html:
        state = self.line.state
        sheet = isinstance(state, Match) and stage.score_sheet(self.game, state.sheet, self.line.names)
        return join(stage.draw(self.game, self.scene(active)), sheet)

    def text(self) -> str:
        return stage.describe(self.game, self.scene())

    def _step(self, move: Move) -> Step:
        return Step(
            stage.clicks(self.game, self.scene(), move), *stage.suggest(self.game, self.line.state, move)
        )

    def steps(self) -> list[Step]:
        return [self._step(move) for move in self.solver.offered(self.line.state)]

    def best(self, prefer: Sequence[str] = ()) -> Step | None:
        solver, done = self.solver, len(self.line.own)
        lines = {move: self.line.then(move) for move in solver.offered(self.line.state)}
        moves = sorted(
            lines, key=lambda m: (str(m) not in prefer[done : done + 1], not self.goal.judge(lines[m]))
        )
        return next((self._step(move) for move in moves if solver.wins(lines[move])), None)

    def spell(self, answer: str) -> tuple[str, ...]:
        return stage.clicks(self.game, self.scene(), stage.take_turn(self.line.state, answer).move)
