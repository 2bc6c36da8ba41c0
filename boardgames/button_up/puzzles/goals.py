"""What a puzzle can ask the reader to reach by moving. An attempt is lost as soon as it cannot succeed."""

from abc import ABC
from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from boardgames.button_up.bots.race import move_chances, move_ranks
from boardgames.button_up.bots.search import best_margin
from boardgames.button_up.puzzles.refutation import Attempt, Refutable
from boardgames.button_up.rules import rulebook
from boardgames.button_up.rules.match import Match
from boardgames.button_up.rules.notation import Move, Start
from boardgames.button_up.rules.options import MOST_BUTTONS
from boardgames.button_up.rules.pieces import COLOURS, Sowing, for_seat
from boardgames.button_up.rules.round import Battle
from boardgames.core import NotationError, setting
from boardgames.core.text import count, listing, quote, says
from boardgames.table import Game, Line, Verdict
from boardgames.table.board import Names
from boardgames.table.stage import round_of

_best_margin = lru_cache(maxsize=4096)(best_margin)


def _worth(battle: Battle, seat: int) -> int:
    return for_seat(seat, _best_margin(battle))


def _by_margin(battle: Battle) -> list[Move]:
    """The mover's moves, best first."""
    return sorted(battle.legal_moves(), key=lambda move: -_worth(battle.play(move), battle.to_move))


def _result(margin: int) -> str:
    return f"{'win' if margin > 0 else 'lose'} by {abs(margin)}" if margin else "draw"


def _outlook(line: Line) -> str:
    """What the reader's last move leads to, or the score if the battle is over."""
    battle: Battle = round_of(line.state)
    result = _result(_worth(battle, line.seat))
    if battle.is_over:
        return f"You {result}."
    return f"After tower {line.turns[-1].move}, with best play for both sides, you {result}."


def ending(sowing: Sowing) -> str:
    """Why a move earns an extra turn or does not."""
    last = sowing.landings[-1]
    lands = f"{COLOURS[last.button]} on {COLOURS[last.on]}"
    if not sowing.overflows:
        return f"The last button lands {lands}."
    alike = f", even though it ends with {lands}" if last.button == last.on else ""
    return f"That move overflows, and an overflow never gives an extra turn{alike}."


@lru_cache(maxsize=8192)
def takes_last_move(battle: Battle) -> int:
    """The seat that can make sure of the last move, whatever the other does."""
    mover = battle.to_move
    if battle.moves_left == 1 or any(takes_last_move(battle.play(m)) == mover for m in battle.legal_moves()):
        return mover
    return 1 - mover


@dataclass(frozen=True)
class RingGoal(Refutable, ABC):
    """A goal that depends on the position alone, against an opponent who plays for the best margin."""

    in_match: ClassVar[bool] = False

    def start(self, game: Game, position: str, untaught: tuple[str, ...] = ()) -> Attempt:
        task = super().start(game, position, untaught)
        if isinstance(task.line.start, Match) != self.in_match:
            needed = "a match, with its score sheet" if self.in_match else "one battle, with no score sheet"
            raise NotationError(f"The goal “{self.name}” is for {needed}.")
        return task

    def key(self, line: Line) -> Hashable:
        position: Battle | Match = line.state
        return position

    def defences(self, game: Game, line: Line) -> list[Move]:
        return _by_margin(round_of(line.state))

    def sequel(self, line: Line) -> Move | Start | None:
        return _by_margin(round_of(line.state))[0]


@dataclass(frozen=True)
class SowingGoal(RingGoal, ABC):
    """A goal that tests where the buttons land. It has no previews, and a wrong move speaks for itself."""

    previews = False

    def sequel(self, line: Line) -> None:
        return None


@dataclass(frozen=True)
class Win(RingGoal):
    """Finish the battle at least so many points ahead. With 0 a draw is enough."""

    name = "win"
    by: int = setting(1, "Least margin", low=-24, high=24)

    def prompt(self, state: Battle) -> str:
        if self.by > 0:
            return "Win the battle." if self.by == 1 else f"Win the battle by {self.by} or more."
        return f"Lose by no more than {-self.by}." if self.by else "Do not lose the battle."

    def judge(self, line: Line) -> Verdict | None:
        within_reach = _worth(line.state, line.seat) >= self.by
        if within_reach and not line.state.is_over:
            return None
        return Verdict(within_reach, _outlook(line))


@dataclass(frozen=True)
class BestMove(RingGoal):
    """Make one move that keeps the best margin to be had."""

    name = "best-move"

    def prompt(self, state: Battle) -> str:
        return "Find the move that leads to your best result."

    def judge(self, line: Line) -> Verdict:
        best, told = _worth(line.start, line.seat), _outlook(line)
        if _worth(line.state, line.seat) == best:
            return Verdict(True, told)
        return Verdict(False, f"{told} With another move you {_result(best)}.")


@dataclass(frozen=True)
class LastMove(RingGoal):
    """Be the one who builds the final tower."""

    name = "last-move"

    def prompt(self, state: Battle) -> str:
        return "Make sure that the last move is yours, and play it."

    def judge(self, line: Line) -> Verdict | None:
        battle, other = line.state, line.names[1 - line.seat]
        if battle.is_over:
            won = line.turns[-1].before.to_move == line.seat
            return Verdict(won, f"{'You' if won else other} made the last move.")
        if takes_last_move(battle) == line.seat:
            return None
        return Verdict(False, self._slip(line), rulebook.LAST_MOVE)

    def _slip(self, line: Line) -> str:
        """How the reader's last move lost the last move of the battle."""
        (before, move, battle), other = line.turns[-1], line.names[1 - line.seat]
        if battle.last_mover != line.seat:
            if before.sowing(move).extra_turn:
                return f"Your extra turn from tower {move} handed the last move to {other}, for good."
            return f"Tower {move} earned no extra turn, so the last move stayed with {other}, for good."
        due = f"After tower {move} you were due to move last, but"
        if battle.to_move != line.seat and battle.sowing(self.sequel(line)).extra_turn:
            return f"{due} {other} had an extra turn waiting, and you had no answer to it."
        return f"{due} {other} could force one more extra turn, and you had no answer to it."

    def sequel(self, line: Line) -> Move:
        """The opponent keeps the last move, and the reader's side goes on trying for it."""
        battle: Battle = line.state

        def appeal(move: Move) -> tuple[bool, bool]:
            after = battle.play(move)
            return takes_last_move(after) == battle.to_move, after.last_mover == battle.to_move

        moves = _by_margin(battle)
        return moves[0] if battle.moves_left == 1 else max(moves, key=appeal)

    def defences(self, game: Game, line: Line) -> list[Move]:
        """Taking the last move back is the most stubborn, even where the reader has an answer."""
        battle: Battle = line.state
        return sorted(_by_margin(battle), key=lambda move: battle.play(move).last_mover == line.seat)


@dataclass(frozen=True)
class MoveAgain(SowingGoal):
    """Earn so many extra turns in a row, with no preview."""

    name = "move-again"
    times: int = setting(1, "Extra turns", low=1, high=MOST_BUTTONS)

    def prompt(self, state: Battle) -> str:
        wanted = "an extra turn" if self.times == 1 else f"{self.times} extra turns in a row"
        return f"Earn {wanted}. There is no preview: one tap lifts a tower."

    def judge(self, line: Line) -> Verdict | None:
        before, move, after = line.turns[-1]
        if after.is_over:
            return Verdict(False, "The battle is over, so there is no turn left to take.")
        sowing = before.sowing(move)
        if not sowing.extra_turn:
            return Verdict(False, f"{ending(sowing)} The turn passes.", rulebook.EXTRA_TURN)
        return Verdict(True, ending(sowing)) if len(line.turns) == self.times else None


@dataclass(frozen=True)
class Land(SowingGoal):
    """In one move with no preview, leave a colour on top of a tower."""

    name = "land"
    colour: str = "red"
    on: int = setting(1, "Place of the tower", low=1, high=MOST_BUTTONS)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.colour not in COLOURS.values():
            raise NotationError(f"{quote(self.colour)} is not {listing(COLOURS.values(), 'or')}.")

    def prompt(self, state: Battle) -> str:
        return (
            f"In one move, put a {self.colour} button on top of tower {self.on}. "
            "There is no preview: one tap lifts a tower."
        )

    def judge(self, line: Line) -> Verdict:
        before, move, _ = line.turns[-1]
        sowing = before.sowing(move)
        landed = [COLOURS[one.button] for one in sowing.landings if one.place == self.on]
        if not landed:
            return Verdict(False, f"No button lands on tower {self.on}.")
        told = f"Tower {self.on} gets {listing(landed, 'and then')}."
        if landed[-1] == self.colour:
            return Verdict(True, told)
        if len(landed) > 1:
            return Verdict(
                False, f"{told} What is left over keeps its order, so the top button stays on top."
            )
        order = [one.place for one in sowing.landings].index(self.on)
        if COLOURS[sowing.landings[-1 - order].button] == self.colour:
            told += f" It would get {self.colour} only if you sowed from the top."
        return Verdict(False, f"{told} The bottom button goes first.")


def standing(match: Match, seat: int, names: Names) -> str:
    """The totals after a battle, and what follows from them, told to that seat."""
    own, other = match.totals[seat], match.totals[1 - seat]
    totals = f"In the match you have {count(own, 'point')} and {names[1 - seat]} has {other}"
    if match.is_over:
        return f"{totals}, so you have {'won' if seat in match.winners else 'lost'} it."
    who = "you" if match.to_move == seat else names[match.to_move]
    if match.choices:
        return f"{totals}. The loser of the battle chooses, so {says(who, 'decide')} who starts the next."
    why = "Whoever is behind starts" if own != other else "After a drawn battle the start changes sides"
    return f"{totals}. {why}, so {says(who, 'start')} the next battle."


def _battle_ended(line: Line) -> str:
    """The score of the battle and the state of the match, if the last move ended a battle."""
    before, move, after = line.turns[-1]
    if len(after.sheet) == len(before.sheet):
        return ""
    result = _result(for_seat(line.seat, before.round.play(move).margin))
    return f"In this battle you {result}. {standing(after, line.seat, line.names)}"


@dataclass(frozen=True)
class WinMatch(RingGoal):
    """Reach the target in the battle that is being played."""

    name = "win-match"
    in_match = True

    def prompt(self, state: Match) -> str:
        return "Win the match in this battle."

    def judge(self, line: Line) -> Verdict | None:
        match: Match = line.state
        if ended := _battle_ended(line):
            return Verdict(line.seat in match.winners, ended)
        needed = match.options.target - match.totals[line.seat]
        if _worth(match.round, line.seat) >= needed:
            return None
        return Verdict(False, f"{_outlook(line)} You need to win by {needed}.")


@dataclass(frozen=True)
class BestChance(RingGoal):
    """Make one move that gives the best chance of the match, which need not give the best margin."""

    name = "best-chance"
    in_match = True

    def prompt(self, state: Match) -> str:
        return "Make the move that gives you the best chance of winning the match."

    def judge(self, line: Line) -> Verdict:
        before, move, _ = line.turns[0]
        chances = {one: 1 - red if line.seat else red for one, red in move_chances(before).items()}
        best = max(chances.values())
        chance = f"That move makes your chance of the match {chances[move]:.1%}, with best play."
        told = f"{_battle_ended(line)} {chance}".lstrip()
        if chances[move] == best:
            return Verdict(True, told)
        return Verdict(False, f"{told} Another move gives {best:.1%}.")

    def sequel(self, line: Line) -> Move | Start:
        match: Match = line.state
        ranks = move_ranks(match.view(match.to_move))
        return max(ranks, key=lambda move: for_seat(match.to_move, ranks[move]))


GOALS = (Win, BestMove, LastMove, MoveAgain, Land, WinMatch, BestChance)
