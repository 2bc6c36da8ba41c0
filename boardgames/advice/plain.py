"""Playouts for a rule that is changed in code. They go by the subclass's own methods alone."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import count
from random import Random
from typing import ClassVar

from boardgames.advice.playouts import Playouts, play_at_random
from boardgames.advice.solving import solve
from boardgames.advice.stakes import Stakes, lead, rank
from boardgames.advice.trial import Deal, Ending, Trial
from boardgames.core import MatchView, shuffled
from boardgames.core.match import round_view
from boardgames.core.state import M, S, Scores, State, V

_SMALL = 600  # With so few moves left to try on one guessed deal, each deal is solved.


class Plain(Playouts[S, V, M]):
    width: ClassVar[int] = 24  # The most moves that are raced.

    def candidates(self, view: V) -> Sequence[M]:
        """Of many, those that did best in one playout each. Those that end the round are tried first."""
        if len(moves := view.legal_moves()) <= self.width:
            return moves
        state, leads, steps = self._guess(view, rng := Random(0)), dict[M, int](), 0
        for move in sorted(shuffled(moves, rng), key=lambda move: not state.play(move).is_over):
            ending = play_at_random(state.play, 0, move)
            leads[move], steps = lead(ending.scores, state.to_move), steps + ending.steps
            if steps > self.budget // 2 and len(leads) >= self.width:
                break
        return sorted(leads, key=lambda move: -leads[move])[: self.width]

    def solves_deals(self, view: V) -> bool:
        return bool(self.sample and view.legal_moves()) and _known_small(self, view)

    def trial(self, view: V | MatchView[V, M], seed: str) -> Trial[M]:
        trial, seen = super().trial(view, seed), round_view(view)
        if not self.solves_deals(seen):
            return trial
        return Trial(self._solved_deals(seen, Random(seed), trial.stakes), trial.seat, trial.stakes)

    def _solved_deals(self, view: V, rng: Random, stakes: Stakes | None) -> Iterator[Deal[M]]:
        """On each, everybody sees every card and plays as well as can be."""
        while True:
            yield _solved(self._guess(view, rng), rng, stakes)

    def _stakes(self, view: V | MatchView[V, M]) -> Stakes | None:
        """Whole rounds that show how rounds go need no choice of moves."""
        return Playouts(self.state, self.match, self.sample)._stakes(view)


class Hasty(Plain[S, V, M]):
    """A few playouts for a few moves, and no solving."""

    budget, width = 600, 6

    def solve(self, view: V | MatchView[V, M]) -> None:
        return None

    def solves_deals(self, view: V) -> bool:
        return False


def _is_small(playouts: Plain[S, V, M], view: V) -> bool:
    return solve(playouts._guess(view, Random(0)), partial(rank, None), _SMALL) is not None


_known_small: Callable[..., bool] = lru_cache(maxsize=8)(_is_small)


def _solved(state: State[V, M], rng: Random, stakes: Stakes | None) -> Deal[M]:
    ranked = count()

    def counted(scores: Scores, seat: int) -> tuple[int, int]:
        next(ranked)
        return rank(stakes, scores, seat)

    if (ends := solve(state, counted, 4 * _SMALL)) is None:
        return Deal(partial(play_at_random, state.play, rng.random()), 4 * _SMALL)
    # Each move of the tree is ranked twice.
    return Deal(lambda move: Ending(ends[move], int(not state.play(move).is_over)), next(ranked) // 2)
