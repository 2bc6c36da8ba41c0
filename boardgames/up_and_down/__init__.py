"""Up & Down (Karsten Adlung, 1996): follow or neutralise the cards of the row, and keep a good hand.

>>> round = Round(hands=[[-3, -2, 4], [1]], row=[5])
>>> round.play("neutralise 1: -3 -2 close").scores
(4, 1)
"""

from boardgames.up_and_down.bots import BOTS
from boardgames.up_and_down.cards import DECK, parse_hand
from boardgames.up_and_down.match import Match
from boardgames.up_and_down.options import Options
from boardgames.up_and_down.round import Round
from boardgames.up_and_down.rules import RULES
from boardgames.up_and_down.scoring import perfect_groups, score

__all__ = ["BOTS", "DECK", "RULES", "Match", "Options", "Round", "parse_hand", "perfect_groups", "score"]
