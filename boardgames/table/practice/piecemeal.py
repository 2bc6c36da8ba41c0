"""The coach's verdict on one move, worked out in pieces so short that no tap waits for one."""

from functools import cache, lru_cache, partial
from itertools import chain

from boardgames.advice.analyst import Analyst, Mistake
from boardgames.advice.search import Search
from boardgames.advice.trial import Deal, Ending, Trial
from boardgames.core import MatchView
from boardgames.core.state import M, S, V

PIECES = 10  # To one budget of the search.


class Unfinished(Exception):
    """Ask again."""


class _Piecemeal(Search[S, V, M]):
    """For one position. It starts afresh when it is asked again, but makes no deal or playout twice."""

    def __init__(self, search: Search[S, V, M]) -> None:
        super().__init__(search.playouts, search.view, search.effort)
        self.allowance, self._begun = 0, dict[object, tuple[Trial[M], list[Deal[M]]]]()

    def _play(self, deal: Deal[M], move: M) -> Ending:
        if self.allowance <= 0:
            raise Unfinished
        self.allowance -= (ending := deal.play(move)).steps + 2
        return ending

    def _deal(self, source: Trial[M], made: list[Deal[M]]) -> Deal[M]:
        if self.allowance <= 0:
            raise Unfinished
        self.allowance -= (deal := next(source.to_come)).steps
        made.append(deal._replace(play=cache(partial(self._play, deal))))
        return made[-1]

    def trial(self, view: V | MatchView[V, M], purpose: object) -> Trial[M]:
        if purpose not in self._begun:
            self._begun[purpose] = super().trial(view, purpose), []
        source, made = self._begun[purpose]
        more = iter(partial(self._deal, source, made), None)  # A generator would not outlive `Unfinished`.
        trial = Trial(chain(tuple(made), more), source.seat, source.stakes)
        trial.most = source.most
        return trial


@lru_cache(maxsize=4)
def _begun(search: Search[S, V, M], view: object) -> _Piecemeal[S, V, M]:
    return _Piecemeal(search)


def mistake(analyst: Analyst[S, V, M], view: V | MatchView[V, M], move: M) -> Mistake[M] | None:
    """The same as the analyst's own `mistake`, unless it raises `Unfinished`."""
    if isinstance(analyst, Search):
        position: object = view
        analyst = piecemeal = _begun(analyst, position)
        piecemeal.allowance = piecemeal.playouts.budget // PIECES
    return analyst.mistake(view, move)
