"""A match of Auf & Ab."""

from typing import Self

from boardgames import core
from boardgames.auf_und_ab.rules.notation import Move
from boardgames.auf_und_ab.rules.options import Options
from boardgames.auf_und_ab.rules.round import Round
from boardgames.auf_und_ab.rules.rulebook import MATCH
from boardgames.auf_und_ab.rules.view import View


class Match(core.Match[Round, View, Move]):
    """Four rounds, unless the options say otherwise. In each, the lowest double leads first.

    >>> Match.start(seed=7).totals
    (0, 0, 0)
    """

    round_type = Round
    rule = MATCH

    @property
    def options(self) -> Options:
        """The options that every round is played with."""
        return self.round.options

    @classmethod
    def start(cls, players: int = 3, seed: int = 0, options: core.Settings | None = None) -> Self:
        """A new match for three or four. The seed decides every deal in it."""
        return super().start(players, seed, options)
