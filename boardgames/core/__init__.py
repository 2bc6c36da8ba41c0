"""What every game's engine is made of."""

from boardgames.core.chance import pick, shuffled
from boardgames.core.description import Description
from boardgames.core.match import Match, MatchView
from boardgames.core.parts import Choice, Hands, Heaps, ToMove, Zone
from boardgames.core.position import Position
from boardgames.core.rules import IllegalMove, NotationError, Rule
from boardgames.core.settings import Settings, setting
from boardgames.core.state import Bot, State, random_bot
from boardgames.core.tournament import BotError, Estimate, play_out

__all__ = [
    "Bot",
    "BotError",
    "Choice",
    "Description",
    "Estimate",
    "Hands",
    "Heaps",
    "IllegalMove",
    "Match",
    "MatchView",
    "NotationError",
    "Position",
    "Rule",
    "Settings",
    "State",
    "ToMove",
    "Zone",
    "pick",
    "play_out",
    "random_bot",
    "setting",
    "shuffled",
]
