"""Moves played out on the same guessed deals, and what that shows.

Every sum is of whole numbers, so every Python gives the same answer.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import inf, sqrt
from operator import mul, sub
from typing import Generic, NamedTuple

from boardgames.advice.stakes import CERTAIN, Stakes, lead, rivals
from boardgames.core.state import M, Scores, replaced

APART = 2  # Standard errors at which two moves are told apart.
TINY = 0.01  # A chance of the match that is no mistake.
TIE_BREAK = 0.01  # The chance of the match that a whole `spread` of points is worth, when all else is equal.


class Ending(NamedTuple):
    """How one playout ended.

    :ivar scores: Each seat's score for the round.
    :ivar steps: How many turns were played after the move that is being weighed. They count to the budget.
    :ivar aims: Has the bit `1 << seat` for each seat that reached the game's aim, such as going out.
    :ivar forced: How many pieces the rivals had to give up, if the game counts that.
    """

    scores: Scores
    steps: int
    aims: int = 0
    forced: int = 0


class Deal(NamedTuple, Generic[M]):
    """One guess at all that is hidden, on which any move can be played out.

    :ivar play: `play(move)` makes the move, plays the round to its end and gives an `Ending`.
    :ivar steps: What making the guess has cost of the budget, in turns.
    :ivar edge: What the mover can expect to gain on such rivals in each later round. Its unit is the usual
        spread of a round's results.
    """

    play: Callable[[M], Ending]
    steps: int = 0
    edge: float = 0


class Gap(NamedTuple):
    """How much one move loses beside another, with the standard error."""

    loss: float = 0
    error: float = 0

    def beyond(self, least: float, errors: float = APART) -> bool:
        """Whether the loss is more than that, and more than luck explains."""
        return self.loss > max(errors * self.error, least)


class Gaps(NamedTuple):
    """The gap in `points`, in `chance` of the match, and in `merit`, which orders the moves.

    Merit is the chance, with a little for the points. In a lone round it is the points.
    """

    points: Gap
    chance: Gap
    merit: Gap


class Trial(Generic[M]):
    """Moves played out on the first so many of one run of deals. If that is a list, it is all there are."""

    def __init__(self, deals: Iterable[Deal[M]], seat: int, stakes: Stakes | None) -> None:
        self.seat, self.stakes, self.steps = seat, stakes, 0
        self.most = len(deals) if isinstance(deals, list) else inf
        self.head_start: Mapping[M, int] = {}  # Points that are added to a move's score, in its merit alone.
        self.endings: dict[M, list[Ending]] = {}
        self.to_come, self._deals = iter(deals), list[Deal[M]]()
        self._leads: dict[M, list[int]] = {}
        self._chances: dict[M, list[int]] = {}
        self._merits: dict[M, list[int]] = {}
        self._rivals = 1

    def run(self, move: M, deals: int) -> None:
        """Play the move on as many more deals as it takes to have seen that many."""
        while len(self._deals) < min(deals, self.most):
            self._deals.append(next(self.to_come))
            self.steps += self._deals[-1].steps
        endings, leads = self.endings.setdefault(move, []), self._leads.setdefault(move, [])
        chances, merits = self._chances.setdefault(move, []), self._merits.setdefault(move, [])
        seat, stakes, extra = self.seat, self.stakes, self.head_start.get(move)
        for deal in self._deals[len(endings) : deals]:
            endings.append(ending := deal.play(move))
            leads.append(lead(scores := ending.scores, seat))
            self.steps, self._rivals = self.steps + ending.steps + 2, rivals(scores)
            if stakes:
                chances.append(stakes.chance(scores, seat, deal.edge))
            if extra:
                scores = replaced(scores, seat, scores[seat] + extra)
            merit = lead(scores, seat)
            if stakes:
                tie_break = int(merit * TIE_BREAK * CERTAIN / stakes.spread / self._rivals)
                merit = stakes.chance(scores, seat, deal.edge) + (0 if stakes.winners else tie_break)
            merits.append(merit)

    def value(self, move: M) -> float:
        return _mean(self._leads[move]) / self._rivals

    def chance(self, move: M, deals: int | None = None) -> float:
        return _mean(self._chances[move][:deals]) / CERTAIN

    def merit(self, move: M) -> float:
        return _mean(self._merits[move])

    def wins_at_once(self, move: M) -> bool:
        """Whether the move itself ended the match with a win, on every deal."""
        won = min(self._chances[move], default=0) == CERTAIN
        return won and not any(ending.steps for ending in self.endings[move])

    def gaps(self, best: M, move: M, deals: int | None = None) -> Gaps:
        """On the deals that both have seen, or the first so many."""

        def gap(results: dict[M, list[int]], unit: int) -> Gap:
            losses = list(map(sub, results[best][:deals], results[move]))
            n, total = len(losses), sum(losses)
            spread = n * sum(map(mul, losses, losses)) - total * total
            return Gap(total / n / unit, 0 if n == self.most else sqrt(spread / (n - 1)) / n / unit)

        points = gap(self._leads, self._rivals)
        if not self.stakes:
            return Gaps(points, Gap(), points)
        return Gaps(points, gap(self._chances, CERTAIN), gap(self._merits, CERTAIN))


def _mean(numbers: Sequence[int]) -> float:
    return sum(numbers) / len(numbers)
