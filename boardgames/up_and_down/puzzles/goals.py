"""What a puzzle can ask the reader to reach by moving."""

from abc import ABC
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from boardgames.core import N_, Rule, _, ngettext, setting
from boardgames.core.match import add_up, leaders
from boardgames.core.messages import points, sentences
from boardgames.table import Line, MoveGoal, Verdict
from boardgames.table.drawing.board import final_scores
from boardgames.table.drawing.narration import result
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.puzzles.last_round import last_round_fault
from boardgames.table.puzzles.moves import Slip
from boardgames.up_and_down.board.commentary import scoring, working
from boardgames.up_and_down.rules import Match, Round, rulebook
from boardgames.up_and_down.rules.notation import LAY, NEUTRALISE, Move
from boardgames.up_and_down.rules.pieces import Cards, show, show_all

R = TypeVar("R", bound=Round | Match)


def _round(state: Round | Match) -> Round:
    return state.round if isinstance(state, Match) else state


def added_up(hand: Cards) -> str:
    if len(hand) > 1:
        return _("You hold {cards}, which make {total}.", cards=show_all(hand), total=show(sum(hand)))
    if hand:
        return _("You hold a lone {card}.", card=show_all(hand))
    return _("Your hand is empty, which counts as 0.")


def can_neutralise(state: Round) -> bool:
    return any(move.kind == NEUTRALISE for move in state.legal_moves())


def _neutralised_nothing() -> Verdict:
    return Verdict(False, _("That is allowed, but it neutralises nothing."), rulebook.NEUTRALISE)


def _perfect(line: Line[R, Move]) -> set[int]:
    """The seats that hold a perfect hand at the end of a line."""
    state = _round(line.state)
    return {seat for seat, hand in enumerate(state.hands) if state.is_perfect(hand)}


def _turns_on_a_perfect_hand(slip: Slip[R, Move]) -> bool:
    """Whether the better move wins with one that the reader lacked, or breaks up an opponent's."""
    lost, won, seat = _perfect(slip.lost), _perfect(slip.won), slip.lost.seat
    return seat in won - lost or bool(lost - won - {seat})


@dataclass(frozen=True)
class InTurns(MoveGoal[R, Move], ABC):
    """A goal with a limit on the reader's turns. Laying a card in the row is a turn."""

    moves: int = setting(1, N_("Turns allowed"), low=1, high=6)

    def spent(self, line: Line[R, Move]) -> bool:
        return len(line.own) == self.moves

    def key(self, line: Line[R, Move]) -> Hashable:
        return line.state, len(line.own)


@dataclass(frozen=True)
class Sum(InTurns[Round]):
    """Hold cards that add up to a total or more. It ignores perfect hands."""

    name = "sum"
    total: int = 0

    def prompt(self, state: Round) -> str:
        return ngettext(
            "In one turn, reach a sum of {total} or more.",
            "In {n} turns, reach a sum of {total} or more.",
            self.moves,
            total=show(self.total),
        )

    def judge(self, line: Line[Round, Move]) -> Verdict | None:
        hand = line.state.hands[line.seat]
        if sum(hand) >= self.total:
            return Verdict(True, added_up(hand))
        if line.state.is_over or self.spent(line):
            needed = _("You needed {total} or more.", total=show(self.total))
            return Verdict(False, sentences(added_up(hand), needed))
        return None


@dataclass(frozen=True)
class Score(InTurns[Round]):
    """Hold a hand worth at least so much."""

    name = "score"
    at_least: int = 0

    def prompt(self, state: Round) -> str:
        return ngettext(
            "In one turn, make your hand worth {total} or more.",
            "In {n} turns, make your hand worth {total} or more.",
            self.moves,
            total=points(self.at_least),
        )

    def judge(self, line: Line[Round, Move]) -> Verdict | None:
        state, seat = line.state, line.seat
        reached = (worth := state.scores[seat]) >= self.at_least
        if not (reached or state.is_over or self.spent(line)):
            return None
        needed = not reached and _("You needed {n}.", n=points(self.at_least))
        return Verdict(reached, sentences(scoring(line.names[seat], state.hands[seat], worth), needed))

    def _at_stake(self, game: AnyPlayable, slip: Slip[Round, Move]) -> Sequence[Rule]:
        perfect = slip.won.seat in _perfect(slip.won)
        return [rulebook.PERFECT_HAND] if perfect else super()._at_stake(game, slip)


class Neutralise(InTurns[Round]):
    """Neutralise a pile on every turn, apart from one that lays a card in the row."""

    name = "neutralise"

    def prompt(self, state: Round) -> str:
        if state.to_lay:
            return ngettext(
                "Lay a card, and then neutralise a pile.",
                "Lay a card, and then neutralise a pile on each of your next {n} turns.",
                self.moves - 1,
            )
        return ngettext("Neutralise a pile.", "Neutralise on your next {n} turns.", self.moves)

    def _fault(self, state: Round) -> str:
        too_few = state.to_lay and self.moves == 1
        return _("Laying a card takes a turn, so this goal needs moves=2 or more here.") if too_few else ""

    def judge(self, line: Line[Round, Move]) -> Verdict | None:
        before, move, after = line.turns[-1]
        if before.to_move == line.seat and move.kind not in (LAY, NEUTRALISE):
            return _neutralised_nothing()
        if self.spent(line):
            return Verdict(True, _("{cards} make 0.", cards=show_all([before.top(move.pile), *move.cards])))
        if after.is_over:
            return Verdict(False, _("The round is over before you could neutralise on your next turn."))
        if after.to_move == line.seat and not can_neutralise(after):
            tops = show_all(top for top in after.row if top is not None)
            return Verdict(
                False, _("The row now shows {tops}, and you can neutralise nothing there.", tops=tops)
            )
        return None


@dataclass(frozen=True)
class Block(MoveGoal[Round, Move]):
    """Neutralise, or lay the row's last card, so that the next player can neutralise nothing."""

    name = "block"
    keep_open: bool = False

    def prompt(self, state: Round) -> str:
        if state.to_lay:
            return _("Lay a card, and give the next player nothing to neutralise.")
        if self.keep_open:
            return _("Neutralise, leaving a card on top. Give the next player nothing to neutralise.")
        return _("Neutralise, and give the next player nothing to neutralise.")

    def _fault(self, state: Round) -> str:
        if state.to_lay > 1:
            return _("The next player has yet to lay a card, so there is nothing to block.")
        return ""

    def judge(self, line: Line[Round, Move]) -> Verdict | None:
        own = line.turns[0]
        if own.move.kind not in (LAY, NEUTRALISE):
            return _neutralised_nothing()
        if own.move.kind == NEUTRALISE and self.keep_open and not own.move.open:
            told = _("You turned the pile over, and the task was to leave it open.")
            return Verdict(False, told, rulebook.OPEN_OR_CLOSE)
        name = line.names[own.after.to_move]
        if len(line.turns) == 1 and can_neutralise(own.after):
            return None
        before, reply, _after = line.turns[-1]
        if len(line.turns) == 1 or reply.kind != NEUTRALISE:
            return Verdict(True, _("{name} has nothing to neutralise.", name=name))
        if reply.pile >= len(own.before.row):
            told = N_("You laid the very card that {name} needed: the {top}.")
        elif own.move.kind == NEUTRALISE and own.move.pile == reply.pile:
            told = N_("You left open the very card that {name} needed: the {top}.")
        else:
            told = N_("The {top} on pile {pile} was still there for {name} to neutralise.")
        return Verdict(False, _(told, name=name, top=show(before.top(reply.pile)), pile=reply.pile + 1))


def _going_on(before: Round, move: Move, ahead: bool) -> Verdict:
    """Why the reader's last turn did not end the round. If they are `ahead`, nothing else was wrong."""
    if move.kind == NEUTRALISE and before.quiet_left == 1:
        why = _("Neutralising started the count of quiet turns again, so the round goes on.")
    elif move.open:
        why = _("You left the pile open, so the round goes on.")
    else:
        why = _("A pile is still face up, so the round goes on.")
    told = sentences(why, _("Your turns are used up."))
    if ahead:
        return Verdict(False, told, rulebook.ROUND_END)
    return Verdict(False, sentences(told, _("With these hands, ending it would not have been enough.")))


def _lost_ending(slip: Slip[R, Move], scoring: Rule) -> Sequence[Rule]:
    """It was the hands, or else when the round ended, or else how it was scored."""
    if _turns_on_a_perfect_hand(slip):
        return [rulebook.PERFECT_HAND]
    as_long = slip.lost.state.is_over and len(slip.lost.own) == len(slip.won.own)
    return [scoring] if as_long else [rulebook.ROUND_END, scoring]


class EndAhead(InTurns[Round]):
    """See the round end, on anybody's turn, with a higher score than everyone else."""

    name = "end-ahead"

    def prompt(self, state: Round) -> str:
        return ngettext(
            "In one turn, end the round ahead of everyone.",
            "In {n} turns, end the round ahead of everyone.",
            self.moves,
        )

    def judge(self, line: Line[Round, Move]) -> Verdict | None:
        if line.state.is_over:
            ahead = leaders(line.state.scores) == (line.seat,)
            standing = _("So you are ahead.") if ahead else _("So you are not ahead.")
            return Verdict(ahead, sentences(*final_scores(line.state, line.names), standing))
        if not (self.spent(line) and line.state.to_move == line.seat):
            return None
        return _going_on(line.own[-1].before, line.own[-1].move, leaders(line.state.scores) == (line.seat,))

    def _at_stake(self, game: AnyPlayable, slip: Slip[Round, Move]) -> Sequence[Rule]:
        return _lost_ending(slip, rulebook.SUM)


class WinMatch(InTurns[Match]):
    """Win a match outright. The position is a match in its last round."""

    name = "win-match"

    def prompt(self, state: Match) -> str:
        return ngettext(
            "Last round: win the match in one turn, with no tie.",
            "Last round: win the match in {n} turns, with no tie.",
            self.moves,
        )

    def _fault(self, state: Match) -> str:
        return last_round_fault(state)

    def judge(self, line: Line[Match, Move]) -> Verdict | None:
        if (match := line.state).is_over:
            told = sentences(
                *working(match.round, line.names), result(match.winners, match.totals, line.names)
            )
            return Verdict(match.winners == (line.seat,), told)
        if not (self.spent(line) and match.to_move == line.seat):
            return None
        totals = add_up((*match.sheet, match.round.scores), match.players)
        return _going_on(line.own[-1].before.round, line.own[-1].move, leaders(totals) == (line.seat,))

    def _at_stake(self, game: AnyPlayable, slip: Slip[Match, Move]) -> Sequence[Rule]:
        return _lost_ending(slip, rulebook.MATCH)


GOALS = (Sum, Score, Neutralise, Block, EndAhead, WinMatch)
