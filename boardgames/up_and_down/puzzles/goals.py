"""What a puzzle can ask the reader to reach by moving."""

from abc import ABC
from collections.abc import Hashable
from dataclasses import dataclass

from boardgames.core import NotationError, setting
from boardgames.core.match import leaders
from boardgames.core.text import count, listing, points, says
from boardgames.table import Game, Line, MoveGoal, Verdict
from boardgames.table.puzzles.last_round import InLastRound
from boardgames.table.puzzles.moves import Moves
from boardgames.table.stage import ends_round, result, round_of
from boardgames.up_and_down.board.commentary import working
from boardgames.up_and_down.rules.match import Match
from boardgames.up_and_down.rules.notation import LAY, NEUTRALISE
from boardgames.up_and_down.rules.pieces import Cards, show, show_all
from boardgames.up_and_down.rules.round import Round


def added_up(hand: Cards) -> str:
    if len(hand) < 2:
        return f"You hold a lone {show_all(hand)}." if hand else "Your hand is empty, which counts as 0."
    return f"You hold {show_all(hand)}, which make {show(sum(hand))}."


def can_neutralise(state: Round) -> bool:
    return any(move.kind == NEUTRALISE for move in state.legal_moves())


@dataclass(frozen=True)
class InTurns(MoveGoal, ABC):
    """A goal with a limit on the reader's turns. Laying a card in the row is a turn."""

    moves: int = setting(1, "Turns allowed", low=1, high=6)

    @property
    def turns(self) -> str:
        return "one turn" if self.moves == 1 else count(self.moves, "turn")

    def spent(self, line: Line) -> bool:
        return len(line.own) == self.moves

    def key(self, line: Line) -> Hashable:
        return line.state, len(line.own)


@dataclass(frozen=True)
class Sum(InTurns):
    """Hold cards that add up to a total or more. It ignores perfect hands."""

    name = "sum"
    total: int = 0

    @property
    def wanted(self) -> str:
        return f"{show(self.total)} or more"

    def prompt(self, state: Round) -> str:
        return f"In {self.turns}, make your hand add up to {self.wanted}."

    def judge(self, line: Line) -> Verdict | None:
        hand = line.state.hands[line.seat]
        if sum(hand) >= self.total:
            return Verdict(True, added_up(hand))
        if line.state.is_over or self.spent(line):
            return Verdict(False, f"{added_up(hand)} You needed {self.wanted}.")
        return None


@dataclass(frozen=True)
class Score(InTurns):
    """Hold a hand worth at least so much."""

    name = "score"
    at_least: int = 0

    def prompt(self, state: Round) -> str:
        return f"In {self.turns}, make your hand worth {points(self.at_least)} or more."

    def judge(self, line: Line) -> Verdict | None:
        state: Round = line.state
        reached = state.scores[line.seat] >= self.at_least
        if not (reached or state.is_over or self.spent(line)):
            return None
        scored = working(state, line.names)[line.seat]
        return Verdict(reached, scored if reached else f"{scored} You needed {points(self.at_least)}.")


@dataclass(frozen=True)
class Neutralise(InTurns):
    """Neutralise a pile on every turn, apart from one that lays a card in the row."""

    name = "neutralise"

    def prompt(self, state: Round) -> str:
        times = self.moves - bool(state.to_lay)
        task = "neutralise a pile" + (f" on each of your next {times} turns" if times > 1 else "")
        return f"Lay a card, and then {task}." if state.to_lay else f"{task.capitalize()}."

    def start(self, game: Game, position: str, untaught: tuple[str, ...] = ()) -> Moves:
        task = super().start(game, position, untaught)
        if task.line.start.to_lay and self.moves == 1:
            raise NotationError("Laying a card takes a turn, so this goal needs moves=2 or more here.")
        return task

    def judge(self, line: Line) -> Verdict | None:
        before, move, after = line.turns[-1]
        if before.to_move == line.seat and move.kind not in (LAY, NEUTRALISE):
            return Verdict(False, "That is allowed, but it neutralises nothing.")
        if self.spent(line):
            return Verdict(True, f"{show_all([before.top(move.pile), *move.cards])} make {show(0)}.")
        if after.is_over:
            return Verdict(False, "The round is over before you could neutralise on your next turn.")
        if after.to_move == line.seat and not can_neutralise(after):
            tops = show_all(top for top in after.row if top is not None)
            return Verdict(False, f"The row now shows {tops}, and you can neutralise nothing there.")
        return None


@dataclass(frozen=True)
class Block(MoveGoal):
    """Neutralise, or lay the row's last card, so that the next player can neutralise nothing."""

    name = "block"
    keep_open: bool = False

    def prompt(self, state: Round) -> str:
        move = "Neutralise a pile and leave it open" if self.keep_open else "Neutralise a pile"
        return f"{'Lay a card' if state.to_lay else move}, so that the next player has nothing to neutralise."

    def start(self, game: Game, position: str, untaught: tuple[str, ...] = ()) -> Moves:
        task = super().start(game, position, untaught)
        if task.line.start.to_lay > 1:
            raise NotationError("The next player has yet to lay a card, so there is nothing to block.")
        return task

    def judge(self, line: Line) -> Verdict | None:
        own = line.turns[0]
        if own.move.kind not in (LAY, NEUTRALISE):
            return Verdict(False, "That is allowed, but it neutralises nothing.")
        if own.move.kind == NEUTRALISE and self.keep_open and not own.move.open:
            return Verdict(False, "You turned the pile over, and the task was to leave it open.")
        name = line.names[own.after.to_move]
        if len(line.turns) == 1 and can_neutralise(own.after):
            return None
        before, reply, _ = line.turns[-1]
        if len(line.turns) == 1 or reply.kind != NEUTRALISE:
            return Verdict(True, f"{says(name, 'have')} nothing to neutralise.")
        top = show(before.top(reply.pile))
        if reply.pile >= len(own.before.row):
            return Verdict(False, f"You laid the very card that {name} needed: the {top}.")
        if own.move.kind == NEUTRALISE and own.move.pile == reply.pile:
            return Verdict(False, f"You left open the very card that {name} needed: the {top}.")
        return Verdict(False, f"The {top} on pile {reply.pile + 1} was still there for {name} to neutralise.")


@dataclass(frozen=True)
class EndAhead(InTurns):
    """See the round end, on anybody's turn, with a higher score than everyone else."""

    name = "end-ahead"

    def prompt(self, state: Round) -> str:
        return f"You have {self.turns}. Bring the round to an end with your score the highest, and no tie."

    def judge(self, line: Line) -> Verdict | None:
        if ends_round(line.turns[-1]):
            return self.outcome(line)
        if self.spent(line) and line.state.to_move == line.seat:
            return Verdict(False, f"{self._why_it_goes_on(line)} Your turns are used up.")
        return None

    def _why_it_goes_on(self, line: Line) -> str:
        before, move, _ = line.own[-1]
        if move.kind == NEUTRALISE and round_of(before).quiet_left == 1:
            return "Neutralising started the count of quiet turns again, so the round goes on."
        if move.open:
            return "You left the pile open, so the round goes on."
        return "A pile is still face up, so the round goes on."

    def outcome(self, line: Line) -> Verdict:
        scores = line.state.scores
        told = listing(
            says(name, "score") + f" {points(n)}" for name, n in zip(line.names, scores, strict=True)
        )
        ahead = leaders(scores) == (line.seat,)
        return Verdict(ahead, f"{told}, so you are {'ahead' if ahead else 'not ahead'}.")


@dataclass(frozen=True)
class WinMatch(EndAhead, InLastRound):
    """Win a match outright. The position is a match in its last round."""

    name = "win-match"

    def prompt(self, state: Round) -> str:
        return f"This is the last round. Win the match outright in {self.turns}."

    def outcome(self, line: Line) -> Verdict:
        match: Match = line.state
        told = [*working(match.round, line.names), result(match.winners, match.totals, line.names)]
        return Verdict(match.winners == (line.seat,), " ".join(told))


GOALS = (Sum, Score, Neutralise, Block, EndAhead, WinMatch)
