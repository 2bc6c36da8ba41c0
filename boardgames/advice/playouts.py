"""What the search asks of a game. These answers need only its plain rules. It may give quicker ones."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice
from random import Random
from typing import ClassVar, Generic, TypeAlias

from boardgames.advice.guessing import agreeing
from boardgames.advice.solving import solve
from boardgames.advice.stakes import CERTAIN, Stakes, rank, rivals
from boardgames.advice.trial import Deal, Ending, Trial
from boardgames.core import Match, MatchView, Settings, pick
from boardgames.core.match import highest_wins, round_view, winners_by
from boardgames.core.state import M, S, Scores, V

Solved: TypeAlias = dict[M, tuple[float, float | None]]  # Each move's value, and in a match its chance.

_LONGEST = 2_000  # Turns after which a playout is given up, and scores nothing.
_TYPICAL = 12  # So many fresh rounds are each played out so many times, to see how rounds go.


@dataclass(frozen=True)
class Playouts(Generic[S, V, M]):
    """Tells a `Search` how to play a round on. By default every player moves at random.

    A subclass may play better or faster. It may also set `budget`, the number of turns that are played to
    weigh one position.

    :ivar state: The class of a round.
    :ivar match: The class of a match. With it, the search plays to win the match.
    :ivar sample: `sample(view, rng)` gives a round that agrees with a view. Leave it out if nothing is
        hidden. A seat's view must then be the position itself.
    """

    state: type[S]
    match: type[Match[S, V, M]] | None = None
    sample: Callable[[V, Random], S] | None = None

    budget: ClassVar[int] = 10_000  # Steps for one position. A step is a turn of a playout.

    @property
    def at_random(self) -> bool:
        """Whether it has neither players nor a solver of its own. Random play says little of best play."""
        return type(self).deals is Playouts.deals and type(self).solve is Playouts.solve

    def solve(self, view: V | MatchView[V, M]) -> Solved[M] | None:
        """Each move's value and its chance of the match under best play, or None if they cannot be found.

        By default it solves a position in which nothing is hidden, if that is small enough.
        """
        if self.sample or (isinstance(view, MatchView) and view.choices):
            return None
        state, stakes = self._guess(round_view(view), Random(0)), self._stakes(view)

        def worth(scores: Scores) -> tuple[float, float | None]:
            chance, ahead = rank(stakes, scores, state.to_move)
            return ahead / rivals(scores), chance / CERTAIN if stakes else None

        ends = solve(state, partial(rank, stakes))
        return None if ends is None else {move: worth(ends[move]) for move in view.legal_moves()}

    def solves_deals(self, view: V) -> bool:
        """Whether a guessed deal is solved here, although it plays at random elsewhere."""
        return False

    def candidates(self, view: V) -> Sequence[M]:
        """The moves worth trying. Of those that come out the same, the first is preferred."""
        return view.legal_moves()

    def head_start(self, view: V) -> dict[M, int]:
        """Points by which a move must be beaten before another comes first. They are no part of its value."""
        return {}

    def deals(self, view: V, rng: Random) -> Iterable[Deal[M]]:
        """Yield `Deal` values without end, or return a list of all the ways in which the pieces can lie."""
        while True:
            yield Deal(partial(play_at_random, self._guess(view, rng).play, rng.random()))

    def worst(self, view: V, move: M) -> Sequence[Scores]:
        """Endings of the round, if any are known, of which one is as bad as any that can follow the move."""
        return ()

    def trial(self, view: V | MatchView[V, M], seed: str) -> Trial[M]:
        """On which nothing has been played yet."""
        rng, seen = Random(seed), round_view(view)
        if isinstance(view, MatchView) and view.choices:
            deals = (
                Deal[M](partial(play_at_random, match.play, rng.random()))
                for match in self._matches(view, rng)
            )
            return Trial(deals, next(self._matches(view, Random(0))).to_move, self._stakes(view))
        mover = (seen if hasattr(seen, "to_move") else self._guess(seen, Random(0))).to_move
        return Trial(self.deals(seen, rng), mover, self._stakes(view))

    def is_certain(self, trial: Trial[M], view: V, move: M) -> bool:
        """Whether the move wins the match, however the hidden pieces lie."""
        stakes = trial.stakes
        chances = [stakes.chance(scores, trial.seat) for scores in self.worst(view, move)] if stakes else ()
        return min(chances, default=0) == CERTAIN

    def _guess(self, view: V, rng: Random) -> S:
        state = self.sample(view, rng) if self.sample else view
        if self.sample and not isinstance(state, self.state):  # A game's `sample` knows no subclass.
            return self.state.parse(str(state))
        assert isinstance(state, self.state), "A view that is not the position itself needs `sample`."
        return state

    def _matches(self, view: MatchView[V, M], rng: Random) -> Iterator[Match[S, V, M]]:
        """Matches that wait for the same choice between rounds."""
        while self.match:
            match = agreeing(view, rng, type(view.round), self._guess, self.match)
            assert isinstance(match, Match)
            yield match

    def _stakes(self, view: V | MatchView[V, M]) -> Stakes | None:
        if not (isinstance(view, MatchView) and self.match):
            return None
        options = getattr(view.round, "options", None)
        finishes = partial(self.match.finishes, options=options or Settings())
        winners = partial(winners_by, self.match, players := len(view.totals), options or Settings())
        typical = _typical(self, players, options)
        return Stakes(view.sheet, finishes, typical, None if highest_wins(self.match) else winners)


def play_at_random(play: Callable[[M], S], luck: float, move: M) -> Ending:
    after, rng = play(move), Random(luck)
    state = after.round if isinstance(after, Match) else after
    for steps in range(_LONGEST):
        if state.is_over:
            return Ending(tuple(state.scores), steps)
        if not (moves := state.legal_moves()):
            break  # A position that a reader has set up may come to a standstill.
        state = state.play(pick(moves, rng))
    return Ending((0,) * state.players, _LONGEST)


@lru_cache(maxsize=16)
def _typical(playouts: Playouts[S, V, M], players: int, options: Settings | None) -> list[Scores]:
    assert playouts.match
    rng, typical = Random(0), []
    for seed in range(_TYPICAL):
        view = (state := playouts.match.start(players, seed, options).round).view(state.to_move)
        move = playouts.candidates(view)[0]
        typical += [deal.play(move).scores for deal in islice(playouts.deals(view, rng), _TYPICAL)]
    return typical
