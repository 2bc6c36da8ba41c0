"""Button Up! (Bruno Cathala, 2012): sow towers of buttons round a ring, and finish with yours on top.

>>> battle = Battle(towers=["WR", "WB"])
>>> battle.play("1").scores
(2, 0)
"""

from boardgames.button_up.bots import BOTS, RULES_OF_THUMB
from boardgames.button_up.bots.analysis import analyse
from boardgames.button_up.bots.margins import best_margin, move_margins, ring_margins
from boardgames.button_up.bots.match_chances import move_chances, win_chance
from boardgames.button_up.bots.sampling import sample
from boardgames.button_up.rules import RULES, Battle, Match, Move, Options, Start
from boardgames.button_up.rules.match import MatchView

__all__ = [
    "BOTS",
    "RULES",
    "RULES_OF_THUMB",
    "Battle",
    "Match",
    "MatchView",
    "Move",
    "Options",
    "Start",
    "analyse",
    "best_margin",
    "move_chances",
    "move_margins",
    "ring_margins",
    "sample",
    "win_chance",
]
