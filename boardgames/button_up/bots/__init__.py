"""Three opponents of rising strength. Each is given its own view of a match or of a lone round."""

from boardgames.button_up.bots.rules_of_thumb import RULES_OF_THUMB, steady
from boardgames.button_up.bots.search import strong
from boardgames.button_up.rules import Battle, MatchMove
from boardgames.core import random_bot
from boardgames.core.match import MatchBot
from boardgames.core.messages import N_

__all__ = ["BOTS", "RULES_OF_THUMB"]

BOTS: dict[str, MatchBot[Battle, MatchMove]] = {
    N_("random"): random_bot,
    N_("steady"): steady,
    N_("strong"): strong,
}
