"""A match of Button Up!."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeAlias

from boardgames import core
from boardgames.button_up.rules import rulebook
from boardgames.button_up.rules.notation import MatchMove, Move, Start, read_move, read_seat
from boardgames.button_up.rules.options import Options
from boardgames.button_up.rules.pieces import SEAT_BUTTONS, SEAT_COLOURS, colour
from boardgames.button_up.rules.round import Battle
from boardgames.core import N_, IllegalMove, NotationError, Settings, _
from boardgames.core.chance import derive
from boardgames.core.match import MAX_TEXT, add_up
from boardgames.core.settings import own_options
from boardgames.core.state import Scores, check_seat, evolve
from boardgames.core.text import clean
from boardgames.core.variants import keeps


def next_starter(totals: Scores, last: Scores, starter: int) -> int | None:
    """Who starts after a battle that `starter` began and that scored `last`; None if its loser chooses."""
    if totals[0] != totals[1]:
        return totals.index(min(totals))
    return None if last[0] != last[1] else 1 - starter


@dataclass(frozen=True)
class MatchView(core.MatchView[Battle, MatchMove]):
    """The view of a match. It has the fields of `core.MatchView`, and one more.

    :ivar starter: The seat that started this battle, on which the next start may depend.
    """

    starter: int = 0


Seen: TypeAlias = Battle | core.MatchView[Battle, MatchMove]  # What a bot or the coach is shown.


@dataclass(frozen=True)
class Match(core.Match[Battle, Battle, MatchMove]):
    """Battles until a player has 15 points, unless the options say otherwise.

    `starter` began the battle in `round`. While its loser chooses who starts the next, the finished battle
    stays in `round` and `choices` has the two moves. To change who starts, override `next_starter`.

    >>> match = Match.parse("sheet: 0 3 | BW R; to move: red").play("1")
    >>> match.totals, match.to_move
    ((0, 4), 0)
    >>> Match.parse("sheet: 1 0 | BW R").play("1").legal_moves()
    [<start red>, <start black>]
    """

    starter: int = 0

    round_type = Battle
    rule = rulebook.MATCH

    def __post_init__(self) -> None:
        object.__setattr__(self, "sheet", tuple(map(tuple, self.sheet)))
        check_seat(self.starter, 2)
        for scores in self.sheet:
            if len(scores) != 2 or (min(scores) != 0 and keeps(self.round, "scores")):
                line = " ".join(map(str, scores))
                told = _(
                    "A battle scores 0 for one side and 0 or more for the other, not “{line}”.", line=line
                )
                raise NotationError(told)
        if self.finishes(self.sheet[:-1], self.options):
            raise NotationError(
                _("The score sheet goes on after a player has reached {target}.", target=self.options.target)
            )
        if not (self.sheet[-1:] == (self.round.scores,) and self.next_starter() is None):
            super().__post_init__()

    @classmethod
    def finishes(cls, sheet: Sequence[Scores], options: Settings) -> bool:
        """Whether a player has reached the target."""
        return max(add_up(sheet, 2)) >= own_options(Options, options).target

    @property
    def options(self) -> Options:
        """The options that every battle is played with."""
        return self.round.options

    @property
    def choices(self) -> tuple[Start, ...]:
        """The loser's two moves, when a battle has just levelled the scores."""
        return (Start(0), Start(1)) if self.round.is_over and not self.is_over else ()

    @property
    def to_move(self) -> int:
        """The seat whose turn it is, or whose choice."""
        return _loser(self.sheet[-1]) if self.choices else self.round.to_move

    def next_starter(self) -> int | None:
        """Who starts after the last battle on the sheet; None if its loser chooses."""
        return next_starter(self.totals, self.sheet[-1], self.starter)

    def deal_next(self, seed: int) -> Self:
        """The match with a new ring, unless the loser has first to choose who starts."""
        starter = self.next_starter()
        return self if starter is None else self._deal(seed, starter)

    def _deal(self, seed: int, starter: int) -> Self:
        battle = self.round.deal(players=2, seed=seed, options=self.options, starter=starter)
        return evolve(self, round=battle, starter=starter)

    def play(self, move: Move | Start | int | str) -> Self:
        """The match after a move or its text."""
        if not self.choices:
            return super().play(read_move(move) if isinstance(move, int) else move)
        if not isinstance(choice := read_move(move), Start):
            told = N_(
                "The scores are level at {n}, so {colour}, who lost the last battle, first chooses who "
                "starts: “start red” or “start black”."
            )
            raise IllegalMove(
                rulebook.LOSER_CHOOSES, _(told, n=self.totals[0], colour=colour(SEAT_BUTTONS[self.to_move]))
            )
        return self._deal(derive(self.seed, "round", len(self.sheet)), choice.seat)

    def view(self, seat: int) -> MatchView:
        """What that seat may know: everything but the rings to come."""
        seen = super().view(seat)
        return MatchView(
            seen.round, seen.totals, seen.sheet, seen.choices, self.starter, variant=seen.variant
        )

    def __str__(self) -> str:
        return super().__str__().replace(" | ", f"; starter: {SEAT_COLOURS[self.starter]} | ")

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read what `str` wrote. The seed and the starter may be left out."""
        text = clean(text, MAX_TEXT)
        if not (field := re.search(r"starter ?:([^;|]*)", text)):
            return super().parse(text)
        match = super().parse(text[: field.start()] + text[field.end() :])
        return replace(match, starter=read_seat(field[1].strip()))


def chooser(view: core.MatchView[Battle, MatchMove]) -> int:
    """The seat that is offered the view's choices: the loser of the last battle."""
    return _loser(view.sheet[-1])


def _loser(scores: Scores) -> int:
    return scores.index(min(scores))
