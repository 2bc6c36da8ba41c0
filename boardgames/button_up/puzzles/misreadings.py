"""The rules as some readers take them to be. These classes can be combined."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Self

from boardgames.button_up.puzzles import proposals
from boardgames.button_up.rules import Battle, Match, Move, Options, rulebook
from boardgames.button_up.rules.pieces import SEAT_BUTTONS, WHITE, Tower, others_clockwise
from boardgames.core import N_, Misreading, Settings
from boardgames.core.settings import own_options
from boardgames.core.state import evolve


class OwnPoints(Battle):
    @property
    def margin(self) -> int:
        (red, black), lead = self.points, super().margin
        return red if lead > 0 else -black if lead else 0


class CountedFromTheTop(Battle):
    def worths(self, tower: Tower) -> Sequence[int]:
        return super().worths(tower[::-1])[::-1]


class WhiteTakesNoRoom(Battle):
    def worths(self, tower: Tower) -> Sequence[int]:
        coloured = iter(super().worths(tower.replace(WHITE, "")))
        return [0 if button == WHITE else next(coloured) for button in tower]


class WhiteOnTop(Battle):
    """Where every white is buried, the battle has to go on by the book."""

    def legal_moves(self) -> list[Move]:
        usual = super().legal_moves()
        buried = [tower for tower in self.towers if WHITE in tower and not tower.endswith(WHITE)]
        return [move for move in usual if self.towers[move.place - 1] not in buried] or usual


class OwnColourWillDo(Battle):
    def legal_moves(self) -> list[Move]:
        own = SEAT_BUTTONS[self.to_move]
        more = (Move(at) for at, tower in enumerate(self.towers, 1) if own in tower and WHITE not in tower)
        return sorted([*super().legal_moves(), *more])


class SownFromTheTop(Battle):
    def sown(self, tower: Tower) -> Tower:
        return super().sown(tower[::-1])


class SecondLap(Battle):
    def after(self, move: Move) -> Self:
        ring, index = list(self.towers), move.place - 1
        lifted, ring[index] = self.sown(ring[index]), ""
        for button, other in zip(lifted, cycle(others_clockwise(self.towers, index))):
            ring[other] += button
        return evolve(super().after(move), towers=tuple(ring))


class RestTurnedOver(Battle):
    def sown(self, tower: Tower) -> Tower:
        usual, singly = super().sown(tower), self.moves_left - 1
        return usual[:singly] + usual[singly:][::-1]


class Declining(Move):
    """Lifting that tower, and passing up the extra turn that it earns."""


class MayDecline(Battle):
    def legal_moves(self) -> list[Move]:
        usual = super().legal_moves()
        return [*usual, *(Declining(*move) for move in usual if self.after(move).to_move == self.to_move)]

    def after(self, move: Move) -> Self:
        usual = super().after(move)
        return evolve(usual, to_move=1 - self.to_move) if isinstance(move, Declining) else usual


class OwnColourOnly(Battle):
    def after(self, move: Move) -> Self:
        usual, last = super().after(move), self.sown(self.towers[move.place - 1])[-1]
        return usual if last == SEAT_BUTTONS[self.to_move] else evolve(usual, to_move=1 - self.to_move)


@dataclass(frozen=True, init=False, repr=False)
class LastMoveIsFixed(Battle):
    """Whoever was `due` to move last in the position that was read stays so."""

    due: int | None = None

    @property
    def last_mover(self) -> int | None:
        return super().last_mover if self.due is None or self.is_over else self.due

    def after(self, move: Move) -> Self:
        usual = evolve(super().after(move), due=self.last_mover)
        return evolve(usual, to_move=usual.due or 0) if usual.moves_left == 1 else usual


class LoserStarts(Match):
    def next_starter(self) -> int | None:
        red, black = self.sheet[-1]
        return super().next_starter() if red == black else int(black < red)


class TurnsToStart(Match):
    def next_starter(self) -> int:
        return 1 - self.starter


def _if(holds: Callable[[Options], bool]) -> Callable[[Settings], bool]:
    return lambda options: holds(own_options(Options, options))


_SCORE = proposals.final_tower(OwnPoints, CountedFromTheTop, WhiteTakesNoRoom)
_LIFT = proposals.liftable(WhiteOnTop, OwnColourWillDo)
_OVERFLOW = proposals.overflow(SownFromTheTop, SecondLap, RestTurnedOver)
_EXTRA_TURNS = _if(lambda options: options.extra_turn and len(options.buttons) > 3)
_SEVERAL_BATTLES = _if(lambda options: options.target > 1)

MISREADINGS = (
    Misreading(
        "own-points",
        rulebook.HEIGHT,
        N_("The winner of a battle scores all their points."),
        OwnPoints,
        _SCORE,
    ),
    Misreading(
        "count-from-top", rulebook.HEIGHT, N_("Heights are counted from the top."), CountedFromTheTop, _SCORE
    ),
    Misreading(
        "skip-white",
        rulebook.HEIGHT,
        N_("White buttons are skipped when heights are counted."),
        WhiteTakesNoRoom,
        _SCORE,
    ),
    Misreading(
        "white-on-top",
        rulebook.WHITE,
        N_("To be lifted, a tower needs white on top."),
        WhiteOnTop,
        _LIFT,
        _if(lambda options: options.whites > 1),
    ),
    Misreading(
        "lift-own-colour",
        rulebook.WHITE,
        N_("You may also lift any tower with your colour in it."),
        OwnColourWillDo,
        _LIFT,
    ),
    Misreading(
        "sow-from-top", rulebook.SOW, N_("A tower is sown from the top."), SownFromTheTop, proposals.sowing
    ),
    Misreading(
        "second-lap",
        rulebook.OVERFLOW,
        N_("What is left over is sown round the ring again."),
        SecondLap,
        _OVERFLOW,
        _if(lambda options: len(options.buttons) > 4),
    ),
    Misreading(
        "rest-turned-over",
        rulebook.OVERFLOW,
        N_("What is left over goes on upside down."),
        RestTurnedOver,
        _OVERFLOW,
    ),
    Misreading(
        "again-after-overflow",
        rulebook.EXTRA_TURN,
        N_("An overflow can give an extra turn too."),
        {"extra_turn_after_overflow": True},
        proposals.alike_in_an_overflow,
        _if(lambda options: options.extra_turn and len(options.buttons) > 4),
    ),
    Misreading(
        "may-decline",
        rulebook.EXTRA_TURN,
        N_("An extra turn may be declined."),
        MayDecline,
        proposals.extra_turn("next-mover"),
        _EXTRA_TURNS,
    ),
    Misreading(
        "again-on-own-colour",
        rulebook.EXTRA_TURN,
        N_("Only your own colour gives you an extra turn."),
        OwnColourOnly,
        proposals.extra_turn("next-mover", "last-mover"),
        _EXTRA_TURNS,
    ),
    Misreading(
        "last-move-fixed",
        rulebook.LAST_MOVE,
        N_("An extra turn does not change who moves last."),
        LastMoveIsFixed,
        proposals.extra_turn("last-mover"),
        _EXTRA_TURNS,
    ),
    Misreading(
        "loser-starts",
        rulebook.MATCH,
        N_("The loser of a battle always starts the next."),
        LoserStarts,
        proposals.next_battle,
        _SEVERAL_BATTLES,
    ),
    Misreading(
        "turns-to-start",
        rulebook.MATCH,
        N_("The players take it in turns to start a battle."),
        TurnsToStart,
        proposals.next_battle,
        _SEVERAL_BATTLES,
    ),
)
