"""Analysis with hidden cards: every move is played out on the same guessed deals.

The sums are of whole numbers and the chance is seeded by the view, so every Python gives the same answer.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import inf, sqrt
from random import Random
from typing import Generic, NamedTuple, Self, TypeAlias, TypeVar

from boardgames.advice.analyst import APART, Analyst, Mistake, Reason, Worth
from boardgames.core import MatchView
from boardgames.core.match import round_view
from boardgames.core.state import M, S, V
from boardgames.core.variants import standard_only
from boardgames.core.words import _

D = TypeVar("D")  # A deal, in the form that a game's playouts take.

# The mover's lead over each rival, added up; whether it reached the game's aim; and the steps that it took.
Outcome: TypeAlias = tuple[int, bool, int]
Hits: TypeAlias = Mapping[M, bytearray]  # For each move, whether it reached that aim on each deal.

# How many deals each stage has seen by its end, and how many moves may still be in it.
STAGES = ((12, 99), (24, 10), (48, 6), (96, 4), (192, 3), (384, 2), (768, 2))
CHECKS = (48, 96, 192, 384, 576)  # The same for confirming a mistake.
CLEAR = 3.3  # Standard errors at which a move is a mistake.
TRIFLE = 0.25  # Points that are no difference at all,
LEAST_MISTAKE = 1  # that a mistake must cost,
MOST_DOUBT = 3  # and that a good move may be losing, within its error.


class Gap(NamedTuple):
    """How many points one move loses beside another, with the standard error."""

    loss: float
    error: float

    @property
    def apart(self) -> bool:
        return self.loss > max(APART * self.error, TRIFLE)


class Trial(Generic[S, V, M, D]):
    """Moves played out on the first so many of one run of deals. A short run is all the deals there are."""

    def __init__(self, analyst: "Sampler[S, V, M, D]", view: V, purpose: str) -> None:
        self._play = lru_cache(maxsize=None)(lambda move: analyst.playout(view, move))
        self._rivals = analyst.rivals(view)
        every = analyst.every_deal(view)
        self.most = len(every) if every else inf
        self._deals = list(every)
        self._more = analyst.deals(view, Random(f"{purpose}/{analyst.effort}/{view!r}"))
        self.leads: dict[M, list[int]] = {}
        self.hits: dict[M, bytearray] = {}
        self.steps = 0

    def run(self, move: M, deals: int) -> None:
        """Play the move on as many more deals as it takes to have seen that many."""
        leads, hits = self.leads.setdefault(move, []), self.hits.setdefault(move, bytearray())
        while len(self._deals) < min(deals, self.most):
            self._deals.append(next(self._more))
        for lead, hit, steps in map(self._play(move), self._deals[len(leads) : deals]):
            leads.append(lead)
            hits.append(hit)
            self.steps += steps

    def value(self, move: M) -> float:
        return sum(self.leads[move]) / len(self.leads[move]) / self._rivals

    def gap(self, best: M, move: M) -> Gap:
        """On the deals that both have seen."""
        losses = [one - other for one, other in zip(self.leads[best], self.leads[move], strict=False)]
        n, total = len(losses), sum(losses)
        spread = n * sum([loss * loss for loss in losses]) - total * total
        error = 0 if n == self.most else sqrt(spread / (n - 1)) / n
        return Gap(total / n / self._rivals, error / self._rivals)


class Shares(NamedTuple):
    """On how many of the same `deals` each of two moves reached the game's aim.

    They `differ` if the first is higher by more than luck explains.
    """

    often: int
    seldom: int
    deals: int
    differ: bool

    @classmethod
    def of(cls, better: Sequence[int], worse: Sequence[int]) -> "Shares":
        pairs = list(zip(better, worse, strict=False))
        often, seldom = map(sum, zip(*pairs, strict=True))
        ahead, behind = pairs.count((1, 0)), pairs.count((0, 1))
        return cls(often, seldom, len(pairs), ahead - behind > APART * sqrt(ahead + behind) + 1)


class Race(NamedTuple, Generic[M]):
    worths: tuple[Worth[M], ...]
    hits: Hits[M]


class Sampler(Analyst[S, V, M], Generic[S, V, M, D]):
    """An analyst that spends about `budget` steps on a position, most of them on the closest moves.

    More `effort` multiplies its deals, and gives it other ones.
    """

    budget: int

    def __init__(self, effort: int = 1) -> None:
        self.effort = effort
        self._race: Callable[..., Race[M]] = lru_cache(maxsize=128)(self._run_race)
        self.duel: Callable[..., tuple[Gap, Hits[M]]] = lru_cache(maxsize=128)(self._run_duel)

    def __reduce__(self) -> tuple[type[Self], tuple[int]]:
        return type(self), (self.effort,)  # It goes to another core without what it has remembered.

    @abstractmethod
    def candidates(self, view: V) -> Sequence[M]:
        """The moves worth trying. Of those that come out the same, the first is preferred."""

    @abstractmethod
    def rivals(self, view: V) -> int:
        """How many other seats there are."""

    @abstractmethod
    def deals(self, view: V, rng: Random) -> Iterator[D]:
        """Guesses at the hidden cards, without end."""

    def every_deal(self, view: V) -> Sequence[D]:
        """All the ways that the hidden cards can lie, if they are few enough to try, and otherwise none."""
        return ()

    @abstractmethod
    def playout(self, view: V, move: M) -> Callable[[D], Outcome]:
        """How the round ends after the move, on any deal."""

    @abstractmethod
    def reasons(self, view: V, better: M, worse: M, shares: Shares) -> Iterator[Reason]:
        """What the one move has and the other lacks, the most telling first."""

    def weigh(self, view: V | MatchView[V, M]) -> Sequence[Worth[M]]:
        standard_only(view, "analyse")
        return self._race(round_view(view)).worths

    def _run_race(self, view: V) -> Race[M]:
        trial, moves = Trial(self, view, "weigh"), self.candidates(view)
        field, seen = list(moves), 0
        stages = [(deals * self.effort, width) for deals, width in STAGES]
        for deals, width in stages if trial.most == inf else [(int(trial.most), len(moves))]:
            field = field[:width]
            if seen:
                each = trial.steps / sum(map(len, trial.leads.values()))
                spare = self.budget * self.effort - trial.steps
                affordable = spare / each + sum(len(trial.leads[one]) for one in field)
                deals = min(deals, int(affordable / len(field)))
            if deals <= seen:
                break
            for move in field:
                trial.run(move, seen := deals)
            best = max((move for move in moves if move in field), key=trial.value)
            gaps = {move: trial.gap(best, move) for move in moves}
            close = [move for move, gap in gaps.items() if move != best and _in_doubt(gap, seen)]
            field = [best, *sorted(close, key=lambda move: gaps[move].loss - gaps[move].error)]
            if not close and seen >= CHECKS[0]:
                break
        top = trial.value(best)
        worths = [
            Worth(move, top - max(gap.loss, 0), gap.error, not gap.apart and sum(gap) <= MOST_DOUBT)
            for move, gap in gaps.items()
        ]
        return Race(tuple(sorted(worths, key=lambda one: (one.move != best, -one.value))), trial.hits)

    def mistake(self, view: V | MatchView[V, M], move: M) -> Mistake[M] | None:
        """The best of many noisy values is flattered, so the loss is measured again on fresh deals."""
        best, *others = self.weigh(view)
        if move == best.move or any(one.move == move and one.good for one in others):
            return None
        gap, _hits = self.duel(round_view(view), best.move, move)
        return Mistake(best.move, gap.loss) if gap.loss >= max(CLEAR * gap.error, LEAST_MISTAKE) else None

    def _run_duel(self, view: V, best: M, move: M) -> tuple[Gap, Hits[M]]:
        trial = Trial(self, view, "confirm")
        for deals in CHECKS if trial.most == inf else [int(trial.most)]:
            trial.run(best, deals)
            trial.run(move, deals)
            loss, error = gap = trial.gap(best, move)
            if loss > 2 * CLEAR * error or loss + APART * error < LEAST_MISTAKE or trial.steps > self.budget:
                break
        return gap, trial.hits

    def contrast(self, view: V | MatchView[V, M], better: M, worse: M) -> Reason:
        seen = round_view(view)
        return self._reason(seen, better, worse, self._race(seen).hits)

    def blame(self, view: V | MatchView[V, M], mistake: Mistake[M], move: M) -> Reason:
        seen = round_view(view)
        return self._reason(seen, mistake.better, move, self.duel(seen, mistake.better, move)[1])

    def _reason(self, view: V, better: M, worse: M, hits: Hits[M]) -> Reason:
        unexplained = Reason(
            "points",
            _("The cards show no plain reason, but this scored more on the deals tried."),
            _("The cards show no plain reason, but that scored less on the deals tried."),
        )
        found = self.reasons(view, better, worse, Shares.of(hits[better], hits[worse]))
        return self.most_telling(view, better, worse, [*found, unexplained])


def _in_doubt(gap: Gap, deals: int) -> bool:
    """Whether more deals might change the verdict. A few can agree by luck, so they settle less."""
    if deals < CHECKS[0]:
        return gap.loss <= APART * gap.error + MOST_DOUBT
    return not gap.apart and APART * gap.error > TRIFLE
