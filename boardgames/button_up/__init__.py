"""Button Up! (Bruno Cathala, 2012): sow towers of buttons round a ring, and finish with yours on top.

>>> battle = Battle(towers=["WR", "WB"])
>>> battle.play("1").scores
(2, 0)
"""

from boardgames.button_up.battle import Battle
from boardgames.button_up.bots import BOTS
from boardgames.button_up.match import Match
from boardgames.button_up.options import Options
from boardgames.button_up.race import move_chances, win_chance
from boardgames.button_up.rules import RULES
from boardgames.button_up.solver import best_margin, move_margins, ring_margins

__all__ = [
    "BOTS",
    "RULES",
    "Battle",
    "Match",
    "Options",
    "best_margin",
    "move_chances",
    "move_margins",
    "ring_margins",
    "win_chance",
]
