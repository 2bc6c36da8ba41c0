"""All that it takes to play Up & Down in code. Nothing else knows a rule."""

from boardgames.up_and_down.rules.match import Match
from boardgames.up_and_down.rules.notation import Move
from boardgames.up_and_down.rules.options import STANDARD, Options
from boardgames.up_and_down.rules.round import Round
from boardgames.up_and_down.rules.rulebook import RULES
from boardgames.up_and_down.rules.view import Event, View

__all__ = ["RULES", "STANDARD", "Event", "Match", "Move", "Options", "Round", "View"]
