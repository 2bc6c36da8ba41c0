"""All that it takes to play Button Up! in code. Nothing else knows a rule."""

from boardgames.button_up.rules.match import Match, MatchView, Seen
from boardgames.button_up.rules.notation import MatchMove, Move, Start
from boardgames.button_up.rules.options import STANDARD, Options
from boardgames.button_up.rules.round import Battle
from boardgames.button_up.rules.rulebook import RULES

__all__ = [
    "RULES",
    "STANDARD",
    "Battle",
    "Match",
    "MatchMove",
    "MatchView",
    "Move",
    "Options",
    "Seen",
    "Start",
]
