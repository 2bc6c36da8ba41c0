"""A match of Up & Down."""

from dataclasses import dataclass
from typing import Self

from boardgames import core
from boardgames.core.state import evolve
from boardgames.up_and_down.rules.notation import Move
from boardgames.up_and_down.rules.options import Options
from boardgames.up_and_down.rules.round import Round
from boardgames.up_and_down.rules.rulebook import MATCH
from boardgames.up_and_down.rules.view import View


def starter_after(rounds: int, players: int) -> int:
    """The seat that starts once so many rounds have been played."""
    return rounds % players


@dataclass(frozen=True)
class Match(core.Match[Round, View, Move]):
    """Four rounds, unless the options say otherwise. The start passes to the left.

    >>> Match.start(players=3, seed=7).totals
    (0, 0, 0)
    """

    round_type = Round
    rule = MATCH

    @property
    def options(self) -> Options:
        """The options that every round is played with."""
        return self.round.options

    def deal_next(self, seed: int) -> Self:
        """The match with a new round, started by the next seat."""
        starter = starter_after(len(self.sheet), self.players)
        return evolve(
            self,
            round=self.round.deal(players=self.players, seed=seed, options=self.options, starter=starter),
        )
