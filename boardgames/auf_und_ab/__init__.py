"""Auf & Ab (Ed Pegg Jr., 2003): beat the last play, going Up or going Down, and be first out of cards.

>>> round = Round(hands=[["3-3", "3-7"], ["1-2"], ["4-5", "6-8"]])
>>> round.play("3-3x2 3-7").scores
(3, 0, 0)
"""

from boardgames.auf_und_ab.bots import BOTS, RULES_OF_THUMB
from boardgames.auf_und_ab.bots.analysis import analyse
from boardgames.auf_und_ab.bots.sampling import sample
from boardgames.auf_und_ab.rules import RULES, Event, Match, Move, Options, Round, View
from boardgames.auf_und_ab.rules.pieces import (
    DECK,
    Card,
    direction_after,
    is_double,
    is_switch,
    strength,
    value,
)

__all__ = [
    "BOTS",
    "DECK",
    "RULES",
    "RULES_OF_THUMB",
    "Card",
    "Event",
    "Match",
    "Move",
    "Options",
    "Round",
    "View",
    "analyse",
    "direction_after",
    "is_double",
    "is_switch",
    "sample",
    "strength",
    "value",
]
