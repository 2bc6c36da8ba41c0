"""The search that weighs the moves of any game, with its reasons and tips."""

from boardgames.advice.analyst import Advice, Reason
from boardgames.advice.causes import Comparison
from boardgames.advice.playouts import Playouts
from boardgames.advice.search import Search
from boardgames.advice.tips import Tip
from boardgames.advice.trial import Deal, Ending

__all__ = ["Advice", "Comparison", "Deal", "Ending", "Playouts", "Reason", "Search", "Tip"]
