"""The little that there is to guess in a game that hides nothing."""

from random import Random

from boardgames.advice.guessing import agreeing
from boardgames.button_up import rules
from boardgames.button_up.rules import Battle, MatchMove
from boardgames.button_up.rules.match import Seen
from boardgames.core import Match


def sample(view: Seen, rng: Random) -> Battle | Match[Battle, Battle, MatchMove]:
    """A position that would give this view: the same battle, or a match with a guess at the rings to come.

    >>> view = rules.Match.start(seed=1).view(0)
    >>> sample(view, Random(2)).view(0) == view
    True
    """
    return agreeing(view, rng, Battle, lambda battle, rng: battle, rules.Match)
