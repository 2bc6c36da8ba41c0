"""Up & Down (Karsten Adlung, 1996): follow or neutralise the cards of the row, and keep a good hand.

>>> round = Round(hands=[[-3, -2, 4], [1]], row=[5])
>>> round.play("neutralise 1: -3 -2 close").scores
(4, 1)
"""

from boardgames.up_and_down.bots import BOTS, RULES_OF_THUMB
from boardgames.up_and_down.bots.analysis import analyse
from boardgames.up_and_down.bots.sampling import sample
from boardgames.up_and_down.rules import RULES, Event, Match, Move, Options, Round, View
from boardgames.up_and_down.rules.pieces import DECK, parse_hand
from boardgames.up_and_down.rules.scoring import perfect_groups, score

__all__ = [
    "BOTS",
    "DECK",
    "RULES",
    "RULES_OF_THUMB",
    "Event",
    "Match",
    "Move",
    "Options",
    "Round",
    "View",
    "analyse",
    "parse_hand",
    "perfect_groups",
    "sample",
    "score",
]
