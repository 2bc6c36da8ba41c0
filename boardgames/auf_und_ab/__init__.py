"""Auf & Ab (Ed Pegg Jr., 2003): beat the last play, going Up or going Down, and be first out of cards.

>>> round = Round(hands=[["3-3", "3-7"], ["1-2"], ["4-5", "6-8"]])
>>> round.play("3-3x2 3-7").scores
(3, 0, 0)
"""

from boardgames.auf_und_ab.bots import BOTS
from boardgames.auf_und_ab.rules import RULES, Match, Options, Round
from boardgames.auf_und_ab.rules.pieces import is_double, is_switch
from boardgames.released import keep_modules

__all__ = ["BOTS", "RULES", "Match", "Options", "Round", "is_double", "is_switch"]

keep_modules(__name__)
