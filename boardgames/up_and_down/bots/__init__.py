"""Three opponents of rising strength. Each is given its own view of a match or of a lone round."""

from boardgames.core import N_, random_bot
from boardgames.core.match import MatchBot
from boardgames.up_and_down.bots.analysis import steady, strong
from boardgames.up_and_down.bots.rules_of_thumb import RULES_OF_THUMB
from boardgames.up_and_down.rules import Move, View

__all__ = ["BOTS", "RULES_OF_THUMB"]

BOTS: dict[str, MatchBot[View, Move]] = {N_("random"): random_bot, N_("steady"): steady, N_("strong"): strong}
