"""What a puzzle can ask the reader to reach by moving. An attempt is lost as soon as it cannot succeed."""

from abc import ABC
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from boardgames.button_up.board.commentary import looks_like_an_extra_turn, why_chooses
from boardgames.button_up.bots.margins import best_margin
from boardgames.button_up.bots.match_chances import move_chances, win_chance
from boardgames.button_up.bots.search import best_for_match
from boardgames.button_up.puzzles.refutation import R, Refutable, battle_of
from boardgames.button_up.rules import Battle, Match, MatchMove, Move, Options, rulebook
from boardgames.button_up.rules.options import MOST_BUTTONS
from boardgames.button_up.rules.pieces import COLOURS, button_of, colour, for_seat
from boardgames.core import N_, Rule, _, ngettext, setting
from boardgames.core.messages import listing, sentences
from boardgames.core.rules import applying
from boardgames.table import Line, Verdict, about
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.names import Names
from boardgames.table.puzzles.moves import Slip

NO_PREVIEW = N_("One tap lifts a tower.")
FOR_A_MATCH = N_("The goal “{goal}” is for a match, with its score sheet.")
_AND_THEN = N_("{items} and then {last}")

_best_margin = lru_cache(maxsize=4096)(best_margin)


def _worth(battle: Battle, seat: int) -> int:
    return for_seat(seat, _best_margin(battle))


def _by_margin(battle: Battle) -> list[Move]:
    """The mover's moves, best first."""
    return sorted(battle.legal_moves(), key=lambda move: -_worth(battle.play(move), battle.to_move))


def _by_result(margin: int, win: str, lose: str, draw: str, **holes: MatchMove) -> str:
    return _(win if margin > 0 else lose if margin else draw, n=abs(margin), **holes)


def _outlook(line: Line[R, MatchMove]) -> str:
    """What the reader's last move leads to, or the score if the battle is over."""
    margin = _worth(battle := battle_of(line.state), line.seat)
    if battle.is_over:
        return _by_result(margin, N_("You win by {n}."), N_("You lose by {n}."), N_("You draw."))
    win = N_("After tower {place}, with best play for both sides, you win by {n}.")
    lose = N_("After tower {place}, with best play for both sides, you lose by {n}.")
    draw = N_("After tower {place}, with best play for both sides, you draw.")
    return _by_result(margin, win, lose, draw, place=line.turns[-1].move)


def ending(battle: Battle, move: MatchMove | int) -> str:
    """Why a move earns an extra turn or does not."""
    last = (sowing := battle.sowing(move)).landings[-1]
    if not sowing.overflows or battle.options.extra_turn_after_overflow:
        return _(
            "The last button lands {button} on {under}.", button=colour(last.button), under=colour(last.on)
        )
    if last.button != last.on:
        return _("That move overflows, and an overflow never gives an extra turn.")
    told = N_(
        "That move overflows, and an overflow never gives an extra turn, even though it ends with {colour} "
        "on {colour}."
    )
    return _(told, colour=colour(last.button))


def _last_mover(battle: Battle) -> int:
    """The seat that builds the final tower, if both play for the best margin."""
    while battle.moves_left > 1:
        battle = battle.play(_by_margin(battle)[0])
    return battle.to_move


@lru_cache(maxsize=8192)
def takes_last_move(battle: Battle) -> int:
    """The seat that can make sure of the last move, whatever the other does."""
    mover = battle.to_move
    if battle.moves_left == 1 or any(takes_last_move(battle.play(m)) == mover for m in battle.legal_moves()):
        return mover
    return 1 - mover


class RingGoal(Refutable[R], ABC):
    """A goal that depends on the position alone, against an opponent who plays for the best margin."""

    in_match: ClassVar[bool] = False

    def _fault(self, state: R) -> str:
        if isinstance(state, Match) == self.in_match:
            return ""
        if self.in_match:
            return _(FOR_A_MATCH, goal=self.name)
        return _("The goal “{goal}” is for one battle, with no score sheet.", goal=self.name)

    def key(self, line: Line[R, MatchMove]) -> Hashable:
        return line.state

    def defences(self, game: AnyPlayable, line: Line[R, MatchMove]) -> list[Move]:
        return _by_margin(battle_of(line.state))

    def sequel(self, line: Line[R, MatchMove]) -> MatchMove | None:
        return _by_margin(battle_of(line.state))[0]

    def _at_stake(self, game: AnyPlayable, slip: Slip[R, MatchMove]) -> Sequence[Rule]:
        """Who moves when comes first. Failing that, it was where the buttons land and what they score."""
        battle, moves = battle_of(slip.turn.before), (slip.turn.move, slip.better[0])
        if battle.moves_left <= 1:
            return [rulebook.HEIGHT, rulebook.LAST_MOVE]
        (made, better), (lost, won) = map(battle.sowing, moves), map(battle.play, moves)
        tempo = {
            rulebook.EXTRA_TURN: made.extra_turn != better.extra_turn
            or looks_like_an_extra_turn(battle, slip.turn.move),
            rulebook.LAST_MOVE: _last_mover(lost) != _last_mover(won),
        }
        landing = {
            rulebook.OVERFLOW: made.overflows or better.overflows,
            rulebook.SOW: True,
            rulebook.WHITE: len(lost.legal_moves()) != len(won.legal_moves()),
            rulebook.HEIGHT: True,
        }
        return applying(tempo) or applying(landing)


class SowingGoal(RingGoal[Battle], ABC):
    """A goal that tests where the buttons land. It has no previews, and a wrong move speaks for itself."""

    previews = False

    def prompt(self, state: Battle) -> str:
        return sentences(self._prompt_on_paper(state), _(NO_PREVIEW))

    def sequel(self, line: Line[Battle, MatchMove]) -> None:
        return None


@dataclass(frozen=True)
class Win(RingGoal[Battle]):
    """Finish the battle at least so many points ahead. With 0 a draw is enough."""

    name = "win"
    by: int = setting(1, N_("Least margin"), low=-24, high=24)

    def prompt(self, state: Battle) -> str:
        if self.by > 0:
            return _("Win the battle.") if self.by == 1 else _("Win the battle by {n} or more.", n=self.by)
        return _("Lose by no more than {n}.", n=-self.by) if self.by else _("Do not lose the battle.")

    def judge(self, line: Line[Battle, MatchMove]) -> Verdict | None:
        within_reach = _worth(line.state, line.seat) >= self.by
        if within_reach and not line.state.is_over:
            return None
        return Verdict(within_reach, _outlook(line))


class BestMove(RingGoal[Battle]):
    """Make one move that keeps the best margin to be had."""

    name = "best-move"

    def prompt(self, state: Battle) -> str:
        return _("Find the move that leads to your best result.")

    def judge(self, line: Line[Battle, MatchMove]) -> Verdict:
        best, told = _worth(line.start, line.seat), _outlook(line)
        if _worth(line.state, line.seat) == best:
            return Verdict(True, told)
        win, lose = N_("With another move you win by {n}."), N_("With another move you lose by {n}.")
        return Verdict(False, sentences(told, _by_result(best, win, lose, N_("With another move you draw."))))


class LastMove(RingGoal[Battle]):
    """Be the one who builds the final tower."""

    name = "last-move"

    def prompt(self, state: Battle) -> str:
        return _("Make the last move of the battle.")

    def judge(self, line: Line[Battle, MatchMove]) -> Verdict | None:
        if line.state.is_over:
            seat = line.turns[-1].before.to_move
            told = about(line.names[seat], N_("You made the last move."), N_("{name} made the last move."))
            return Verdict(seat == line.seat, told)
        if takes_last_move(line.state) == line.seat:
            return None
        return Verdict(False, self._slip(line), rulebook.LAST_MOVE)

    def _slip(self, line: Line[Battle, MatchMove]) -> str:
        """How the reader's last move lost the last move of the battle."""
        before, move, battle = line.turns[-1]
        if battle.last_mover != line.seat and before.sowing(move).extra_turn:
            told = N_("Your extra turn from tower {place} handed the last move to {name}, for good.")
        elif battle.last_mover != line.seat:
            told = N_("Tower {place} earned no extra turn, so the last move stayed with {name}, for good.")
        elif battle.to_move != line.seat and battle.sowing(self.sequel(line)).extra_turn:
            told = N_(
                "After tower {place} you were due to move last, but {name} had an extra turn waiting, and "
                "you had no answer to it."
            )
        else:
            told = N_(
                "After tower {place} you were due to move last, but {name} could force one more extra turn, "
                "and you had no answer to it."
            )
        return _(told, place=move, name=line.names[1 - line.seat])

    def sequel(self, line: Line[Battle, MatchMove]) -> Move:
        """The opponent keeps the last move, and the reader's side goes on trying for it."""
        battle = line.state

        def appeal(move: Move) -> tuple[bool, bool]:
            after = battle.play(move)
            return takes_last_move(after) == battle.to_move, after.last_mover == battle.to_move

        moves = _by_margin(battle)
        return moves[0] if battle.moves_left == 1 else max(moves, key=appeal)

    def defences(self, game: AnyPlayable, line: Line[Battle, MatchMove]) -> list[Move]:
        """Taking the last move back is the most stubborn, even where the reader has an answer."""
        battle = line.state
        return sorted(_by_margin(battle), key=lambda move: battle.play(move).last_mover == line.seat)


@dataclass(frozen=True)
class MoveAgain(SowingGoal):
    """Earn so many extra turns in a row, with no preview."""

    name = "move-again"
    times: int = setting(1, N_("Extra turns"), low=1, high=MOST_BUTTONS)

    def _prompt_on_paper(self, state: Battle) -> str:
        return ngettext("Earn an extra turn.", "Earn {n} extra turns in a row.", self.times)

    def judge(self, line: Line[Battle, MatchMove]) -> Verdict | None:
        before, move, after = line.turns[-1]
        if after.is_over:
            return Verdict(False, _("The battle is over, so there is no turn left to take."))
        if not before.sowing(move).extra_turn:
            return Verdict(False, sentences(ending(before, move), _("The turn passes.")), rulebook.EXTRA_TURN)
        return Verdict(True, ending(before, move)) if len(line.turns) == self.times else None


@dataclass(frozen=True)
class Land(SowingGoal):
    """In one move with no preview, leave a colour on top of a tower."""

    name = "land"
    colour: str = "red"
    on: int = setting(1, N_("Place of the tower"), low=1, high=MOST_BUTTONS)

    def __post_init__(self) -> None:
        super().__post_init__()
        button_of(self.colour, COLOURS)

    def _prompt_on_paper(self, state: Battle) -> str:
        task = N_("In one move, put a {colour} button on top of tower {place}.")
        return _(task, colour=_(self.colour), place=self.on)

    def judge(self, line: Line[Battle, MatchMove]) -> Verdict:
        sowing, wanted = line.turns[-1].before.sowing(line.turns[-1].move), button_of(self.colour, COLOURS)
        landed = [one.button for one in sowing.landings if one.place == self.on]
        if not landed:
            return Verdict(False, _("No button lands on tower {place}.", place=self.on), rulebook.SOW)
        told = _(
            "Tower {place} gets {buttons}.", place=self.on, buttons=listing(map(colour, landed), _AND_THEN)
        )
        if landed[-1] == wanted:
            return Verdict(True, told)
        if len(landed) > 1:
            why = _("What is left over keeps its order, so the top button stays on top.")
            return Verdict(False, sentences(told, why), rulebook.OVERFLOW)
        return Verdict(False, sentences(told, _("The bottom button goes first.")), rulebook.SOW)


def standing(match: Match, seat: int, names: Names) -> str:
    """The totals after a battle, and what follows from them, told to that seat."""
    if match.choices:
        return why_chooses(match.totals, names[match.to_move])
    own, theirs = match.totals[seat], match.totals[1 - seat]
    totals = ngettext(
        "You now have {n} point and {name} has {theirs}.",
        "You now have {n} points and {name} has {theirs}.",
        own,
        name=names[1 - seat],
        theirs=theirs,
    )
    if match.is_over:
        return sentences(
            totals, _("You have won the match.") if seat in match.winners else _("You have lost the match.")
        )
    if own != theirs:
        you = N_("Whoever is behind starts, so you start the next battle.")
        other = N_("Whoever is behind starts, so {name} starts the next battle.")
    else:
        you = N_("After a drawn battle the start changes sides, so you start the next battle.")
        other = N_("After a drawn battle the start changes sides, so {name} starts the next battle.")
    return sentences(totals, about(names[match.to_move], you, other))


def _battle_ended(line: Line[Match, MatchMove]) -> str:
    """The score of the battle and the state of the match, if the last move ended a battle."""
    before, move, after = line.turns[-1]
    if len(after.sheet) == len(before.sheet):
        return ""
    win, lose = N_("In this battle you win by {n}."), N_("In this battle you lose by {n}.")
    margin = for_seat(line.seat, before.round.play(move).margin)
    told = _by_result(margin, win, lose, N_("In this battle you draw."))
    return sentences(told, standing(after, line.seat, line.names))


class WinMatch(RingGoal[Match]):
    """Reach the target in the battle that is being played."""

    name = "win-match"
    in_match = True

    def prompt(self, state: Match) -> str:
        return _("Win the match in this battle.")

    def judge(self, line: Line[Match, MatchMove]) -> Verdict | None:
        match = line.state
        if ended := _battle_ended(line):
            return Verdict(line.seat in match.winners, ended)
        needed = match.options.target - match.totals[line.seat]
        if _worth(match.round, line.seat) >= needed:
            return None
        return Verdict(False, sentences(_outlook(line), _("You need to win by {n}.", n=needed)))

    def _at_stake(self, game: AnyPlayable, slip: Slip[Match, MatchMove]) -> Sequence[Rule]:
        """A win by too little is a matter of the score sheet."""
        before, move, _after = slip.turn
        if before.choices or _worth(before.round.play(move), slip.lost.seat) > 0:
            return [rulebook.MATCH]
        return super()._at_stake(game, slip)


class BestChance(RingGoal[Match]):
    """Make one move that gives the best chance of the match, which need not give the best margin."""

    name = "best-chance"
    in_match = True

    def prompt(self, state: Match) -> str:
        return _("Find the move with the best chance of winning the match.")

    def _chances(self, match: Match) -> list[tuple[MatchMove, float]]:
        """Each move, and red's chance after it."""
        return list(move_chances(match).items())

    def judge(self, line: Line[Match, MatchMove]) -> Verdict:
        chances = [(move, 1 - red if line.seat else red) for move, red in self._chances(line.start)]
        chance = max(own for move, own in chances if move == line.turns[0].move)
        best = max(own for _move, own in chances)
        told = sentences(
            _battle_ended(line),
            _("That move makes your chance of the match {chance:.1%}, with best play.", chance=chance),
            chance != best and _("Another move gives {best:.1%}.", best=best),
        )
        return Verdict(chance == best, told, rulebook.MATCH)

    def sequel(self, line: Line[Match, MatchMove]) -> MatchMove:
        return best_for_match(line.state.view(line.state.to_move))

    def misread(self, start: Match) -> "BestChance":
        return _BelievedChance(start.options)


class _BelievedChance(BestChance):
    """The packed search knows only the book's rules, so this battle is played out by the position's own.

    Later battles keep the chances of the true options, since solving a match afresh takes seconds.
    """

    later: Options

    def __init__(self, later: Options) -> None:
        vars(self).update(later=later)

    def _chances(self, match: Match) -> list[tuple[MatchMove, float]]:
        def red(before: Match, move: MatchMove) -> float:
            after = before.play(move)
            if before.round.moves_left <= 1 and not after.choices:
                return win_chance(after.totals, after.to_move, self.later)
            return (min if after.to_move else max)(red(after, reply) for reply in after.legal_moves())

        return [(move, red(match, move)) for move in match.legal_moves()]

    def sequel(self, line: Line[Match, MatchMove]) -> MatchMove:
        return _by_margin(line.state.round)[0]


GOALS = (Win, BestMove, LastMove, MoveAgain, Land, WinMatch, BestChance)
