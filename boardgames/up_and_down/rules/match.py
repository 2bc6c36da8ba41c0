"""A match of Up & Down."""

from typing import Self

from boardgames import core
from boardgames.core.state import evolve
from boardgames.up_and_down.rules.round import Round
from boardgames.up_and_down.rules.rulebook import MATCH


class Match(core.Match[Round]):
    """Four rounds, unless the options say otherwise. The start passes to the left.

    >>> Match.start(players=3, seed=7).totals
    (0, 0, 0)
    """

    round_type = Round
    rule = MATCH

    def deal_next(self, seed: int) -> Self:
        """The match with a new round, started by the next seat."""
        starter = len(self.sheet) % self.players
        return evolve(self, round=Round.deal(self.players, seed, self.options, starter))
