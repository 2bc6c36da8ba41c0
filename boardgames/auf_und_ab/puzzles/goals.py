"""What a puzzle can ask the reader to reach by moving."""

from abc import ABC
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from boardgames.auf_und_ab.rules import PASS, Match, Move, Round, rulebook
from boardgames.auf_und_ab.rules.pieces import DOWN, coloured, is_switch, title, value
from boardgames.core import N_, Rule, _, ngettext, setting
from boardgames.core.messages import listing, sentences
from boardgames.core.rules import applying
from boardgames.table import Line, MoveGoal, Verdict, about
from boardgames.table.drawing.narration import result
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.puzzles.last_round import last_round_fault
from boardgames.table.puzzles.moves import Slip

R = TypeVar("R", bound=Round | Match)


def _round(state: Round | Match) -> Round:
    return state.round if isinstance(state, Match) else state


def essentials(state: Round) -> Hashable:
    """All that the rest of a round depends on: of the trick, only its last play and where it leads."""
    return state.hands, state.to_move, state.trick[-1:], state.passed, state.direction, state.next_direction


def switch_account(state: Round) -> str:
    """Why the trick as it stands sends the next one the way it does."""
    n, way = state.switch_count, title(state.next_direction)
    if state.next_direction != state.direction:
        return ngettext(
            "The trick holds {n} switch card, an odd number, so the next goes {way}.",
            "The trick holds {n} switch cards, an odd number, so the next goes {way}.",
            n,
            way=way,
        )
    if n:
        return _(
            "The trick holds {n} switch cards. They cancel out, so the next still goes {way}.", n=n, way=way
        )
    return _("The trick holds no switch card, so the next still goes {way}.", way=way)


def _gone_out(line: Line[Round, Move]) -> str:
    """The name of the seat that has."""
    return line.names[line.state.hands.index(())]


def _changes_direction(line: Line[R, Move]) -> bool:
    return any(_round(turn.before).direction != _round(turn.after).direction for turn in line.turns)


class TrickGoal(MoveGoal[R, Move], ABC):
    """A goal that is fought for against the other hands."""

    def _at_stake(self, game: AnyPlayable, slip: Slip[R, Move]) -> Sequence[Rule]:
        state = _round(slip.turn.before)
        made, better = slip.turn.move, slip.better
        if any(move.cards == made.cards for move in better):
            return [rulebook.DOUBLES]
        cards = (*state.trick_cards, *made.cards, *better[0].cards)
        switches = any(is_switch(card, state.options) for card in cards)
        return applying(
            {
                rulebook.PASS: PASS in (made, better[0]),
                rulebook.SWITCH: switches and (_changes_direction(slip.won) or _changes_direction(slip.lost)),
                rulebook.DOUBLES: bool(made.twice or better[0].twice),
                rulebook.DOWN: state.direction == DOWN,
                rulebook.BEAT: True,
            }
        )


@dataclass(frozen=True)
class Shed(MoveGoal[Round, Move]):
    """Get rid of at least so many cards with one play."""

    name = "shed"
    cards: int = setting(1, N_("Cards to play"), low=1, high=10)

    def prompt(self, state: Round) -> str:
        return ngettext("Get rid of {n} card in one play.", "Get rid of {n} cards in one play.", self.cards)

    def judge(self, line: Line[Round, Move]) -> Verdict:
        way, move = line.turns[-1].before.direction, line.turns[-1].move
        if not move.cards:
            return Verdict(False, _("A pass gets rid of nothing."))
        told = ngettext(
            "You played {n} card with {number}.",
            "You played {n} cards with {number}.",
            len(move.cards),
            number=coloured(value(move.cards[0], way), way),
        )
        for card in move.twice:
            told = sentences(
                told,
                _("{card} counts as two in the trick, but is only one card out of your hand.", card=card),
            )
        enough = len(move.cards) >= self.cards
        needed = _("That is allowed, but you needed {n}.", n=self.cards)
        return Verdict(enough, sentences(told, not enough and needed))

    def _at_stake(self, game: AnyPlayable, slip: Slip[Round, Move]) -> Sequence[Rule]:
        rules = super()._at_stake(game, slip)
        return [*rules, rulebook.OPENER] if slip.turn.before.opening else rules


class Beat(MoveGoal[Round, Move]):
    """Beat the last play now."""

    name = "beat"

    def prompt(self, state: Round) -> str:
        return _("Beat the last play.")

    def _fault(self, state: Round) -> str:
        return "" if state.trick else _("Nothing has been led in that position, so there is nothing to beat.")

    def judge(self, line: Line[Round, Move]) -> Verdict:
        before, move, _after = line.turns[-1]
        last = before.trick[-1].move
        if not move.cards:
            return Verdict(False, _("You passed, so {last} has not been beaten.", last=last))
        mine, theirs = (value(play.cards[0], before.direction) for play in (move, last))
        told = ngettext(
            "Each play counts as {n} card, and {mine} beats {theirs}.",
            "Each play counts as {n} cards, and {mine} beats {theirs}.",
            move.size,
            mine=coloured(mine, before.direction),
            theirs=coloured(theirs, before.direction),
        )
        return Verdict(True, told)


class TakeTrick(TrickGoal[Round]):
    """Take the trick in play. Going out in it is as good."""

    name = "take-trick"

    def prompt(self, state: Round) -> str:
        return _("Take this trick.")

    def judge(self, line: Line[Round, Move]) -> Verdict | None:
        before, move, after = line.turns[-1]
        if after.is_over:
            you, other = (
                N_("You go out, and that ends the round."),
                N_("{name} goes out, and that ends the round."),
            )
            return Verdict(not after.hands[line.seat], about(_gone_out(line), you, other))
        last = before.to_beat
        if before.to_move == line.seat and not move.cards:
            forced = len(before.legal_moves()) == 1 and _("Nothing in your hand beats {last}.", last=last)
            return Verdict(
                False, sentences(forced, _("You have passed, and cannot come back into this trick."))
            )
        return None if after.trick else Verdict(True, _("Nobody beats your {last}.", last=last))

    def key(self, line: Line[Round, Move]) -> Hashable:
        return essentials(line.state)


@dataclass(frozen=True)
class Steer(TrickGoal[Round]):
    """Have the direction `change` after the trick in play, or not, and perhaps have the `lead` as well."""

    name = "steer"
    change: bool = True
    lead: bool = False

    def prompt(self, state: Round) -> str:
        if self.change and self.lead:
            return _("Take this trick, and make the direction change.")
        if self.change:
            return _("When this trick ends, make the direction change.")
        way = title(state.direction)
        if self.lead:
            return _("Take this trick, and keep the game going {way}.", way=way)
        return _("When this trick ends, keep the game going {way}.", way=way)

    def judge(self, line: Line[Round, Move]) -> Verdict | None:
        before, _move, after = line.turns[-1]
        if after.is_over:
            you = N_("You go out, so there is no next trick.")
            return Verdict(
                False, about(_gone_out(line), you, N_("{name} goes out, so there is no next trick."))
            )
        if after.trick:
            return None
        if (after.direction != before.direction) != self.change:
            return Verdict(False, switch_account(before), rulebook.SWITCH)
        if self.lead and after.to_move != line.seat:
            name = line.names[after.to_move]
            return Verdict(False, _("The direction is right, but {name} has the lead.", name=name))
        return Verdict(True, switch_account(before))

    def key(self, line: Line[Round, Move]) -> Hashable:
        return essentials(line.state)


@dataclass(frozen=True)
class GoOut(TrickGoal[Round]):
    """Be the first to go out, for at least so many points."""

    name = "go-out"
    at_least: int = setting(0, N_("Points needed"), low=0)

    def prompt(self, state: Round) -> str:
        if self.at_least:
            return _("Go out first, for {n} points or more.", n=self.at_least)
        return _("Go out first.")

    def judge(self, line: Line[Round, Move]) -> Verdict | None:
        if not (state := line.state).is_over:
            return None
        if left := state.hands[line.seat]:
            told = _(
                "{name} goes out while you still hold {cards}.", name=_gone_out(line), cards=listing(left)
            )
            return Verdict(False, sentences(told, _stuck(line.own[-1].before, line.own[-1].move)))
        enough = (score := state.scores[line.seat]) >= self.at_least
        told = _("You go out, and score {score} for the cards that the others still hold.", score=score)
        needed = not enough and _("You needed {n}.", n=self.at_least)
        return Verdict(enough, sentences(told, needed), rulebook.GOING_OUT)

    def key(self, line: Line[Round, Move]) -> Hashable:
        return essentials(line.state)


def _stuck(before: Round, move: Move) -> str:
    """What kept the reader from playing on after their last move."""
    if move.cards:
        return _("Your last play, {move}, was beaten.", move=move)
    if len(before.legal_moves()) > 1:
        return _("Your pass on {last} put you out of that trick.", last=before.to_beat)
    return _("Going {way}, you had no answer to {last}.", way=title(before.direction), last=before.to_beat)


@dataclass(frozen=True)
class WinMatch(TrickGoal[Match]):
    """Win a match from its last round: alone, unless a `shared` win will do."""

    name = "win-match"
    shared: bool = False

    def prompt(self, state: Match) -> str:
        task = _("Win the match, or share the win.") if self.shared else _("Win the match alone.")
        return sentences(_("This is the last round."), task)

    def _fault(self, state: Match) -> str:
        return last_round_fault(state)

    def judge(self, line: Line[Match, Move]) -> Verdict | None:
        if not (match := line.state).is_over:
            return None
        told = result(match.winners, match.totals, line.names)
        if line.seat not in match.winners:
            return Verdict(False, sentences(told, _("You have {n}.", n=match.totals[line.seat])))
        won = self.shared or len(match.winners) == 1
        return Verdict(won, sentences(told, not won and _("You had to win alone.")))

    def key(self, line: Line[Match, Move]) -> Hashable:
        return essentials(line.state.round)

    def _at_stake(self, game: AnyPlayable, slip: Slip[Match, Move]) -> Sequence[Rule]:
        """The totals decided it, unless the reader had to go out and did not."""
        lost, won = (not line.state.round.hands[line.seat] for line in (slip.lost, slip.won))
        return super()._at_stake(game, slip) if won and not lost else [rulebook.MATCH]


GOALS = (Shed, Beat, TakeTrick, Steer, GoOut, WinMatch)
