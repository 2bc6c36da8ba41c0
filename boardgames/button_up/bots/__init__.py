"""Three opponents of rising strength. Each is given its own view of a match or of a lone round."""

from boardgames.button_up.bots.race import strong
from boardgames.button_up.bots.rules_of_thumb import RULES_OF_THUMB, steady
from boardgames.core import Bot, random_bot

__all__ = ["BOTS", "RULES_OF_THUMB"]

BOTS: dict[str, Bot] = {"random": random_bot, "steady": steady, "strong": strong}
