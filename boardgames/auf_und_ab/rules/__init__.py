"""All that it takes to play Auf & Ab in code. Nothing else knows a rule."""

from boardgames.auf_und_ab.rules.match import Match
from boardgames.auf_und_ab.rules.notation import PASS, Move
from boardgames.auf_und_ab.rules.options import STANDARD, Options
from boardgames.auf_und_ab.rules.round import Round
from boardgames.auf_und_ab.rules.rulebook import RULES
from boardgames.auf_und_ab.rules.view import Event, View

__all__ = ["PASS", "RULES", "STANDARD", "Event", "Match", "Move", "Options", "Round", "View"]
