"""Tasks that are done by making moves, against opponents who defend as well as they can."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import ClassVar, Generic, NamedTuple, Self

from boardgames.advice.rules_alone import SearchBot
from boardgames.core import IllegalMove, Match, NotationError, Rule
from boardgames.core.messages import _, sentences
from boardgames.core.state import M, S
from boardgames.core.turns import RoundOrMatch, Turn, choices_of, round_of, take_turn
from boardgames.table.base import Note
from boardgames.table.drawing import narration, position_links, scenes, score_sheets
from boardgames.table.drawing.board import Picks, Scene
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.names import Names
from boardgames.table.puzzles.believing import believed, goes_wrong
from boardgames.table.puzzles.explaining import misread_move, pictured, sole
from boardgames.table.puzzles.tapping import after_tap
from boardgames.table.puzzles.task import REPLY, Clicks, Goal, Step, Task, Verdict
from boardgames.table.web.actions import unknown
from boardgames.table.web.html import Content, Html, join
from boardgames.table.web.screen import Belief

SEARCH_LIMIT = 200_000


class Line(NamedTuple, Generic[S, M]):
    """The play so far in a puzzle. The reader has the `seat` that was to move at its `start`."""

    start: S
    names: Names
    turns: tuple[Turn[S, M], ...] = ()

    @property
    def state(self) -> S:
        """The position now."""
        return self.turns[-1].after if self.turns else self.start

    @property
    def seat(self) -> int:
        """The reader's seat."""
        return self.start.to_move

    @property
    def own(self) -> list[Turn[S, M]]:
        """The reader's turns."""
        return [turn for turn in self.turns if turn.before.to_move == self.start.to_move]

    def then(self, move: M | str) -> "Line[S, M]":
        """The line with one more move."""
        return Line(self.start, self.names, (*self.turns, take_turn(self.state, move)))


def line_from(game: AnyPlayable, state: S) -> Line[S, M]:
    """The start of a puzzle, in which the reader is to move."""
    if state.is_over:
        raise NotationError(_("That position is already over, so there is nothing to play."))
    return Line(state, game.names(state.players, state.to_move))


class Slip(NamedTuple, Generic[S, M]):
    """Where an attempt went wrong: the reader's `turn` that gave the win away, and the `better` moves there.

    `lost` is the whole attempt, and `won` is how it goes with the first of the better moves.
    """

    turn: Turn[S, M]
    better: Sequence[M]
    lost: Line[S, M]
    won: Line[S, M]


class MoveGoal(Goal, Generic[S, M]):
    """A goal that is reached by moves. A subclass has a `name`, a `prompt` and a `judge`.

    The engine finds the solution, the hints and the opponents' best defence. A goal with a setting needs
    `@dataclass(frozen=True)`, and a default for that field. Set `previews` to False if the board must not
    show what a move would lead to.
    """

    previews: ClassVar[bool] = True

    @abstractmethod
    def prompt(self, state: S) -> str:
        """What the reader is asked to do from this position."""

    @abstractmethod
    def judge(self, line: Line[S, M]) -> Verdict | None:
        """The verdict after a move, or None to play on. There must be one when the game is over."""

    def key(self, line: Line[S, M]) -> Hashable:
        """What the rest of the puzzle depends on. Naming less than the whole line speeds up the search."""
        return tuple(turn.move for turn in line.turns)

    def defences(self, game: AnyPlayable, line: Line[S, M]) -> Sequence[M]:
        """An opponent's moves, most stubborn first. It plays the first that beats the reader, if any does."""
        moves = list(line.state.legal_moves())
        bot = game.bots.get("steady")
        # One that only searches for points knows nothing of a goal.
        if bot and (isinstance(self, FreePlay) or not isinstance(bot, SearchBot)):
            natural = bot(line.state.view(line.state.to_move), Random(0))
            moves.sort(key=lambda move: move != natural)
        return moves

    def _at_stake(self, game: AnyPlayable, slip: Slip[S, M]) -> Sequence[Rule]:
        """The rules that set the slip apart from the better moves, the most telling first."""
        if choices_of(slip.turn.before):
            return ()
        round = round_of(slip.turn.before)
        return [rule for move in (*slip.better, slip.turn.move) for rule in game.board.needs(round, move)]

    def start(self, game: AnyPlayable, position: str, untaught: tuple[str, ...] = ()) -> "Moves[S, M]":
        """A fresh attempt from the position."""
        line: Line[S, M] = line_from(game, game.parse(position))
        if fault := self._fault(line.start):
            raise NotationError(fault)
        return Moves(game, self, line, untaught)

    def _prompt_on_paper(self, state: S) -> str:
        return self.prompt(state)

    def _fault(self, state: S) -> str:
        """Why this goal cannot be set in that position, if it cannot."""
        return ""


@dataclass(frozen=True)
class FreePlay(MoveGoal[S, M]):
    """No goal: the reader moves for `everyone`, or for one seat against steady bots."""

    name = "free"
    everyone: bool = False

    def prompt(self, state: S) -> str:
        return _("Try any move.")

    def judge(self, line: Line[S, M]) -> None:
        return None

    def start(self, game: AnyPlayable, position: str, untaught: tuple[str, ...] = ()) -> "Moves[S, M]":
        state = game.parse(position)
        names = game.names(state.players, None if self.everyone else state.to_move)
        return Moves(game, self, Line(state, names), untaught)


class TooBig(NotationError):
    def __str__(self) -> str:
        return _("This position is too big to search to its end.")


class Solver(Generic[S, M]):
    """Decides by exhaustive search whether the reader can still reach a goal, whatever the others do."""

    def __init__(
        self,
        game: AnyPlayable,
        goal: MoveGoal[S, M],
        untaught: tuple[str, ...] = (),
        limit: int = SEARCH_LIMIT,
    ):
        self.game, self.goal, self.untaught, self.limit = game, goal, untaught, limit
        self.known: dict[Hashable, bool] = {}
        self.visited = 0

    def offered(self, state: S) -> Sequence[M]:
        """The reader's moves: those that need no untaught rule, if there are any."""
        moves: Sequence[M] = state.legal_moves()
        if not self.untaught or choices_of(state):
            return moves
        needs, round = self.game.board.needs, round_of(state)
        return [m for m in moves if all(rule.id not in self.untaught for rule in needs(round, m))] or moves

    def wins(self, line: Line[S, M]) -> bool:
        self.visited += 1
        if self.visited > self.limit:
            raise TooBig
        if line.turns and (verdict := self.goal.judge(line)):
            return verdict.won
        if (state := line.state).is_over:
            return False
        if (won := self.known.get(key := self.goal.key(line))) is None:
            if state.to_move == line.seat:
                won = any(self.wins_after(line, move) for move in self.offered(state))
            else:
                won = bool(moves := state.legal_moves()) and all(
                    self.wins_after(line, move) for move in moves
                )
            self.known[key] = won
        return won

    def wins_after(self, line: Line[S, M], move: M) -> bool:
        return self.wins(line.then(move))


@lru_cache(maxsize=8)
def _solver(game: AnyPlayable, goal: MoveGoal[S, M], start: S, untaught: tuple[str, ...]) -> Solver[S, M]:
    return Solver(game, goal, untaught)


@dataclass(frozen=True)
class MoveTask(Task, Generic[S, M]):
    """Moves made by taps on the game's board. A subclass judges them."""

    game: AnyPlayable
    goal: Goal
    line: Line[S, M]
    untaught: tuple[str, ...] = ()
    picks: Picks = ()
    note: Note = Note()
    verdict: Verdict | None = None

    @abstractmethod
    def play(self, move: M | str) -> Self:
        """The attempt after a move by whoever's turn it is."""

    @property
    def last(self) -> Turn[S, M] | None:
        return self.line.turns[-1] if self.line.turns else None

    @property
    def ended(self) -> bool:
        return bool(self.verdict or self.line.state.is_over)

    @property
    def position(self) -> str:
        return str(self.line.start)

    def scene(self, active: bool = True) -> Scene[RoundOrMatch[S], M]:
        line, active = self.line, active and not self.ended and not self.waiting
        return Scene(line.state, line.seat, line.names, active, picks=self.picks, last=self.last)

    def act(self, action: str) -> Self:
        if self.ended or self.waiting:
            raise unknown(action)
        return after_tap(self.game, self.scene(), action, lambda picks: replace(self, picks=picks), self.play)

    def perform(self, answer: str) -> Self:
        """An author makes the opponents' moves too, so none follows."""
        return self.play(answer)

    def draw(self, active: bool) -> Html:
        return scenes.draw(self.game, self.scene(active))

    def controls(self, active: bool) -> Content:
        return scenes.controls(self.game, self.scene()) if active and not self.ended else None

    def text(self) -> str:
        return scenes.describe(self.game, self.scene())

    def analysis_link(self) -> Content:
        return position_links.analysis_link(self.game, self.scene())

    def misread(self, refused: str = "") -> Belief | None:
        return misread_move(self.game, self.scene(), refused) if refused else None

    def _step(self, move: M) -> Step:
        words = narration.suggest(self.game, self.line.state, move)
        return Step(scenes.clicks(self.game, self.scene(), move), str(move), *words)

    def spell(self, answer: str) -> tuple[str, ...]:
        return scenes.clicks(self.game, self.scene(), take_turn(self.line.state, answer).move)


@dataclass(frozen=True)
class Moves(MoveTask[S, M]):
    """With open hands. The goal judges, and the solver gives the hints and the opponents' replies."""

    goal: MoveGoal[S, M]

    @property
    def solver(self) -> Solver[S, M]:
        solver = _solver(self.game, self.goal, self.line.start, self.untaught)
        solver.visited = 0
        return solver

    @property
    def seat(self) -> int:
        """The seat that the reader is playing now."""
        everyone = isinstance(self.goal, FreePlay) and self.goal.everyone
        return self.line.state.to_move if everyone else self.line.seat

    @property
    def waiting(self) -> int:
        return 0 if self.ended or self.line.state.to_move == self.seat else scenes.pace(self.game, self.last)

    def prompt(self) -> str:
        return self.goal.prompt(self.line.start)

    def prompt_on_paper(self) -> str:
        return self.goal._prompt_on_paper(self.line.start)

    def scene(self, active: bool = True) -> Scene[RoundOrMatch[S], M]:
        return replace(
            super().scene(active), seat=self.seat, untaught=self.untaught, previews=self.goal.previews
        )

    def act(self, action: str) -> Self:
        if action == REPLY and self.waiting:
            return self.play(self._defence(self.line))
        return super().act(action)

    def play(self, move: M | str) -> Self:
        line = self.line.then(move)
        turn, verdict = line.turns[-1], self.goal.judge(line)
        told = narration.narrate(self.game, turn, line.names)
        if turn.before.to_move != self.seat and self.last and self.last.before.to_move != self.seat:
            told = sentences(self.note.text, told)
        note = Note(told, detail=narration.outcome(self.game, turn, line.names))
        return replace(self, line=line, picks=(), note=note, verdict=verdict)

    def _defence(self, line: Line[S, M]) -> M:
        moves = self.goal.defences(self.game, line)
        if isinstance(self.goal, FreePlay):
            return moves[0]
        solver = self.solver
        return next((move for move in moves if not solver.wins(line.then(move))), moves[0])

    def _winning(self, line: Line[S, M]) -> Iterator[M]:
        solver = self.solver
        return (move for move in solver.offered(line.state) if solver.wins(line.then(move)))

    def _won(self, line: Line[S, M]) -> Line[S, M]:
        """A line that can be won, played to its end."""
        while self.goal.judge(line) is None:
            own = line.state.to_move == line.seat
            line = line.then(next(self._winning(line)) if own else self._defence(line))
        return line

    def slip(self) -> Slip[S, M] | None:
        """The turn that lost this attempt, unless none did."""
        line = self.line._replace(turns=())
        for turn in self.line.turns:
            if turn.before.to_move == line.seat and not self.solver.wins(line.then(turn.move)):
                better = list(self._winning(line))
                return Slip(turn, better, self.line, self._won(line.then(better[0]))) if better else None
            line = line.then(turn.move)
        return None

    def at_stake(self) -> Sequence[Rule]:
        try:
            slip = self.slip()
        except TooBig:
            return ()
        rules = self.goal._at_stake(self.game, slip) if slip else ()
        return [rule for rule in rules if rule.id not in self.untaught]

    def draw(self, active: bool) -> Html:
        state = self.line.state
        sheet = isinstance(state, Match) and score_sheets.standings(self.game, state.sheet, self.line.names)
        return join(sheet, super().draw(active))

    def steps(self) -> list[Step]:
        return [self._step(move) for move in self.solver.offered(self.line.state)]

    def winning(self) -> Iterator[Clicks]:
        # The solver that is kept may know these moves from a line that was played under other rules.
        solver, line = Solver(self.game, self.goal, self.untaught), self.line
        return ((f"play {move}",) for move in solver.offered(line.state) if solver.wins(line.then(move)))

    def under(self, game: AnyPlayable) -> Self:
        def seen(state: S) -> S:
            other: S = game.parse(str(state))
            return other

        turns = tuple(Turn(seen(before), move, seen(after)) for before, move, after in self.line.turns)
        return replace(self, game=game, line=Line(seen(self.line.start), self.line.names, turns))

    def _expected(self, game: AnyPlayable) -> Self | None:
        """How the attempt ends under that game's rules, if they make a win of the moves that were played."""
        task = replace(self, line=self.line._replace(turns=())).under(game)
        lines = [task.line]
        for before, move, _after in self.line.turns:
            try:
                lines.append(lines[-1].then(move))
            except IllegalMove:
                if before.to_move == self.line.seat:
                    return None
                break  # The reader did not expect that reply.
            if task.goal.judge(lines[-1]):
                break
        if not all(map(task.solver.wins, reversed(lines[1:]))):
            return None
        return replace(task, line=task._won(lines[-1]))

    def misread(self, refused: str = "") -> Belief | None:
        if refused:
            return super().misread(refused)
        if not (found := sole(self.game, self.line.start, self.untaught, self._expected)):
            return None
        # Under a belief about some other rule, a line may win by mere chance.
        if (rules := self.at_stake()) and found[0].rule not in (*rules, self.verdict and self.verdict.rule):
            return None
        start = replace(self, line=self.line._replace(turns=()), verdict=None)
        # A believer who might as well have found the solution is no likelier than a slip.
        return pictured(*found) if goes_wrong(start, believed(self.game, found[0])) else None

    def best(self, prefer: Sequence[str] = ()) -> Step | None:
        solver, done = self.solver, len(self.line.own)
        lines = {move: self.line.then(move) for move in solver.offered(self.line.state)}
        moves = sorted(
            lines, key=lambda m: (str(m) not in prefer[done : done + 1], not self.goal.judge(lines[m]))
        )
        return next((self._step(move) for move in moves if solver.wins(lines[move])), None)
