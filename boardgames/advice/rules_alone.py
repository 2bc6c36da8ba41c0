"""The bots of a game that gives only its rules."""

from random import Random
from typing import Generic

from boardgames.advice.playouts import Playouts
from boardgames.advice.search import Search
from boardgames.core import MatchView, random_bot
from boardgames.core.match import MatchBot
from boardgames.core.state import M, S, V


class Glance(Playouts[S, V, M]):
    """A few playouts for each move, and no solving."""

    budget = 600

    def solve(self, view: V | MatchView[V, M]) -> None:
        return None


class SearchBot(Generic[S, V, M]):
    def __init__(self, name: str, playouts: Playouts[S, V, M]) -> None:
        self.__name__, self._search = name, Search(playouts)

    def __call__(self, view: V | MatchView[V, M], rng: Random) -> M:
        return self._search.choose(view, rng)


def bots(playouts: Playouts[S, V, M]) -> dict[str, MatchBot[V, M]]:
    """`strong` searches as the coach does."""
    glance = Glance(playouts.state, playouts.match, playouts.sample)
    return {
        "random": random_bot,
        "steady": SearchBot("steady", glance),
        "strong": SearchBot("strong", playouts),
    }
