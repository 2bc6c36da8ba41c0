"""Three opponents of rising strength. Each is given its own view of a match or of a lone round."""

from boardgames.button_up.bots.rules_of_thumb import RULES_OF_THUMB
from boardgames.button_up.bots.search import steady, strong
from boardgames.button_up.rules import Battle, MatchMove
from boardgames.core import N_, random_bot
from boardgames.core.match import MatchBot

__all__ = ["BOTS", "RULES_OF_THUMB"]

BOTS: dict[str, MatchBot[Battle, MatchMove]] = {
    N_("random"): random_bot,
    N_("steady"): steady,
    N_("strong"): strong,
}
