"""What every game's engine is made of."""

from boardgames.core.chance import pick, shuffled
from boardgames.core.description import Description, Entry
from boardgames.core.drafts import ChoiceSlot, Draft, PieceSlot
from boardgames.core.forms import Form
from boardgames.core.match import Match, MatchView
from boardgames.core.messages import N_, _, ngettext
from boardgames.core.misreading import Misreading
from boardgames.core.parts import Box, Choice, Hands, Heaps, Part, Squares, ToMove, Zone
from boardgames.core.position import Position
from boardgames.core.rules import IllegalMove, NotationError, Rule
from boardgames.core.settings import Settings, setting
from boardgames.core.state import Bot, State, random_bot
from boardgames.core.tournament import BotError, Estimate, play_out
from boardgames.core.turns import Turn

__all__ = [
    "N_",
    "Bot",
    "BotError",
    "Box",
    "Choice",
    "ChoiceSlot",
    "Description",
    "Draft",
    "Entry",
    "Estimate",
    "Form",
    "Hands",
    "Heaps",
    "IllegalMove",
    "Match",
    "MatchView",
    "Misreading",
    "NotationError",
    "Part",
    "PieceSlot",
    "Position",
    "Rule",
    "Settings",
    "Squares",
    "State",
    "ToMove",
    "Turn",
    "Zone",
    "_",
    "ngettext",
    "pick",
    "play_out",
    "random_bot",
    "setting",
    "shuffled",
]
