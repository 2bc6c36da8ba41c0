"""What a puzzle can ask the reader to reach by moving."""

from collections.abc import Hashable
from dataclasses import dataclass

from boardgames.auf_und_ab.rules import rulebook
from boardgames.auf_und_ab.rules.match import Match
from boardgames.auf_und_ab.rules.pieces import COLOUR, value
from boardgames.auf_und_ab.rules.round import Round
from boardgames.core import NotationError, setting
from boardgames.core.text import count, listing, says
from boardgames.table import Game, Line, MoveGoal, Verdict
from boardgames.table.puzzles.last_round import InLastRound
from boardgames.table.puzzles.moves import Moves
from boardgames.table.stage import result


def essentials(state: Round) -> Hashable:
    """All that the rest of a round depends on: of the trick, only its last play and where it leads."""
    return state.hands, state.to_move, state.trick[-1:], state.passed, state.direction, state.next_direction


def switch_account(state: Round) -> str:
    """Why the trick as it stands sends the next one the way it does."""
    switches, way = state.switch_count, state.next_direction.title()
    if state.next_direction != state.direction:
        return f"The trick holds {count(switches, 'switch card')}, an odd number, so the next goes {way}."
    if switches:
        return f"The trick holds {switches} switch cards. They cancel out, so the next still goes {way}."
    return f"The trick holds no switch card, so the next still goes {way}."


def _gone_out(line: Line) -> str:
    return f"{says(line.names[line.state.hands.index(())], 'go')} out"


@dataclass(frozen=True)
class Shed(MoveGoal):
    """Get rid of at least so many cards with one play."""

    name = "shed"
    cards: int = setting(1, "Cards to play", low=1, high=10)

    def prompt(self, state: Round) -> str:
        return f"Get rid of {count(self.cards, 'card')} in one play."

    def judge(self, line: Line) -> Verdict:
        before, move, _ = line.turns[-1]
        if not move.cards:
            return Verdict(False, "A pass gets rid of nothing.")
        number = f"{COLOUR[before.direction]} {value(move.cards[0], before.direction)}"
        told = f"You played {count(len(move.cards), 'card')} with a {number}."
        if move.twice:
            told += f" {move.twice[0]} counts as two in the trick, but is only one card out of your hand."
        enough = len(move.cards) >= self.cards
        return Verdict(enough, told if enough else f"{told} That is allowed, but you needed {self.cards}.")


@dataclass(frozen=True)
class Beat(MoveGoal):
    """Beat the last play now."""

    name = "beat"

    def prompt(self, state: Round) -> str:
        return "Beat the last play."

    def start(self, game: Game, position: str, untaught: tuple[str, ...] = ()) -> Moves:
        task = super().start(game, position, untaught)
        if not task.line.start.trick:
            raise NotationError("Nothing has been led in that position, so there is nothing to beat.")
        return task

    def judge(self, line: Line) -> Verdict:
        before, move, _ = line.turns[-1]
        if not move.cards:
            return Verdict(False, f"You passed, so {before.to_beat} has not been beaten.")
        mine, theirs = (value(play.cards[0], before.direction) for play in (move, before.to_beat))
        colour = COLOUR[before.direction]
        sizes = f"Each play counts as {count(move.size, 'card')}"
        return Verdict(True, f"{sizes}, and a {colour} {mine} beats a {colour} {theirs}.")


@dataclass(frozen=True)
class TakeTrick(MoveGoal):
    """Take the trick in play. Going out in it is as good."""

    name = "take-trick"

    def prompt(self, state: Round) -> str:
        return "Take this trick."

    def judge(self, line: Line) -> Verdict | None:
        before, move, after = line.turns[-1]
        if after.is_over:
            return Verdict(not after.hands[line.seat], f"{_gone_out(line)}, and that ends the round.")
        if before.to_move == line.seat and not move.cards:
            forced = f"Nothing in your hand beats {before.to_beat}. " * (len(before.legal_moves()) == 1)
            return Verdict(False, f"{forced}You have passed, and cannot come back into this trick.")
        return None if after.trick else Verdict(True, f"Nobody beats your {before.to_beat}.")

    def key(self, line: Line) -> Hashable:
        return essentials(line.state)


@dataclass(frozen=True)
class Steer(MoveGoal):
    """Have the direction `change` after the trick in play, or not, and perhaps have the `lead` as well."""

    name = "steer"
    change: bool = True
    lead: bool = False

    def prompt(self, state: Round) -> str:
        aim = "make the direction change" if self.change else f"keep the game going {state.direction.title()}"
        return f"Take this trick, and {aim}." if self.lead else f"When this trick ends, {aim}."

    def judge(self, line: Line) -> Verdict | None:
        before, _, after = line.turns[-1]
        if after.is_over:
            return Verdict(False, f"{_gone_out(line)}, so there is no next trick.")
        if after.trick:
            return None
        if (after.direction != before.direction) != self.change:
            return Verdict(False, switch_account(before), rulebook.SWITCH)
        if self.lead and after.to_move != line.seat:
            return Verdict(False, f"The direction is right, but {line.names[after.to_move]} has the lead.")
        return Verdict(True, switch_account(before))

    def key(self, line: Line) -> Hashable:
        return essentials(line.state)


@dataclass(frozen=True)
class GoOut(MoveGoal):
    """Be the first to go out, for at least so many points."""

    name = "go-out"
    at_least: int = setting(0, "Points needed", low=0)

    def prompt(self, state: Round) -> str:
        return f"Go out first{f', for {self.at_least} points or more' if self.at_least else ''}."

    def judge(self, line: Line) -> Verdict | None:
        state: Round = line.state
        if not state.is_over:
            return None
        if left := state.hands[line.seat]:
            return Verdict(False, f"{_gone_out(line)} while you still hold {listing(left)}.{_stuck(line)}")
        scored = state.scores[line.seat]
        told = f"You go out, and score {scored} for the cards that the others still hold."
        enough = scored >= self.at_least
        return Verdict(enough, told if enough else f"{told} You needed {self.at_least}.")

    def key(self, line: Line) -> Hashable:
        return essentials(line.state)


def _stuck(line: Line) -> str:
    """What kept the reader from playing on."""
    before, move, _ = line.own[-1]
    if move.cards:
        return f" Your last play, {move}, was beaten."
    if len(before.legal_moves()) > 1:
        return f" Your pass on {before.to_beat} put you out of that trick."
    return f" Going {before.direction.title()}, you had no answer to {before.to_beat}."


@dataclass(frozen=True)
class WinMatch(InLastRound):
    """Win a match from its last round: alone, unless a `shared` win will do."""

    name = "win-match"
    shared: bool = False

    def prompt(self, state: Match) -> str:
        return f"This is the last round. Win the match{', or share the win' if self.shared else ' alone'}."

    def judge(self, line: Line) -> Verdict | None:
        match: Match = line.state
        if not match.is_over:
            return None
        won = line.seat in match.winners and (self.shared or len(match.winners) == 1)
        told = result(match.winners, match.totals, line.names)
        if line.seat not in match.winners:
            told += f" You have {match.totals[line.seat]}."
        return Verdict(
            won, told if won or line.seat not in match.winners else f"{told} You had to win alone."
        )

    def key(self, line: Line) -> Hashable:
        return essentials(line.state.round)


GOALS = (Shed, Beat, TakeTrick, Steer, GoOut, WinMatch)
