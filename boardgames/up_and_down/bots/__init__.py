"""Three opponents of rising strength. Each is given its own view of a match or of a lone round."""

from boardgames.core import Bot, random_bot
from boardgames.up_and_down.bots.rules_of_thumb import RULES_OF_THUMB, steady
from boardgames.up_and_down.bots.search import strong

__all__ = ["BOTS", "RULES_OF_THUMB"]

BOTS: dict[str, Bot] = {"random": random_bot, "steady": steady, "strong": strong}
