"""A bot that takes the analysis's advice."""

from random import Random

from boardgames.advice.analyst import Analyst
from boardgames.core import MatchView
from boardgames.core.match import MatchBot
from boardgames.core.state import M, S, V


def advised(analyst: Analyst[S, V, M]) -> MatchBot[V, M]:
    def expert(view: V | MatchView[V, M], rng: Random) -> M:
        moves = view.legal_moves()
        return analyst.weigh(view)[0].move if moves[1:] else moves[0]

    return expert
