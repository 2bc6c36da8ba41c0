"""What the scores of a round mean for the match."""

from collections.abc import Callable, Sequence
from itertools import cycle, islice
from math import exp, sqrt
from random import Random

from boardgames.core import pick
from boardgames.core.match import add_up, leaders
from boardgames.core.state import Scores

CERTAIN = 10**6  # Chances are whole numbers of parts in this, so that every Python adds them up alike.
_HORIZON = 40  # Rounds.
_FUTURES = 48  # Ways in which the rest of a match is played, if its totals do not say who wins.
_LOGISTIC = 1.7  # With this slope, the logistic curve lies nearest to the normal distribution's.


def lead(scores: Scores, seat: int) -> int:
    """How far the seat is ahead of each rival, added up."""
    return scores[seat] * len(scores) - sum(scores) if scores[1:] else scores[seat]


def rivals(scores: Scores) -> int:
    """What a `lead` is divided by, to give points."""
    return max(len(scores) - 1, 1)


class Stakes:
    """A match with this `sheet` so far. The rounds to come are expected to go like the `typical` ones.

    Unless the highest total wins, `winners(sheet)` says who has. Points then count for nothing by themselves.
    """

    def __init__(
        self,
        sheet: Sequence[Scores],
        finishes: Callable[[Sequence[Scores]], bool],
        typical: Sequence[Scores],
        winners: Callable[[Sequence[Scores]], Scores] | None = None,
    ) -> None:
        self.winners = winners
        self._sheet, self._finishes, self._typical = sheet, finishes, typical
        self._known: dict[tuple[Scores, int, float], int] = {}
        squares = [(scores[0] - other) ** 2 for scores in typical for other in scores[1:]]
        self.spread = max(sqrt(sum(squares) / max(len(squares), 1)), 1)  # Between two seats, in one round.

    def chance(self, scores: Scores, seat: int, edge: float = 0) -> int:
        """The seat's share of the win, once the round has ended with these scores.

        In each later round it is expected to gain `edge` times the `spread` on each rival.
        """
        if (key := (scores, seat, edge)) not in self._known:
            self._known[key] = self._chance([*self._sheet, scores], seat, edge)
        return self._known[key]

    def _chance(self, sheet: list[Scores], seat: int, edge: float) -> int:
        if self.winners:
            return self._by_trying(self.winners, sheet, seat)
        totals, played = add_up(sheet, len(sheet[-1])), len(sheet)
        for scores in islice(cycle(self._typical), _HORIZON):
            if self._finishes(sheet):
                break
            sheet.append(scores)
        if not (left := len(sheet) - played):
            return CERTAIN // len(won) if seat in (won := leaders(totals)) else 0
        outlook = [total / self.spread + edge * left * (at == seat) for at, total in enumerate(totals)]
        odds = [round(CERTAIN * exp(_LOGISTIC * (one - max(outlook)) / sqrt(left))) for one in outlook]
        return min(CERTAIN * odds[seat] // sum(odds), CERTAIN - 1)

    def _by_trying(
        self, winners: Callable[[Sequence[Scores]], Scores], sheet: list[Scores], seat: int
    ) -> int:
        def share(rng: Random) -> int:
            longer = sheet.copy()
            while not (won := winners(longer)) and len(longer) < len(sheet) + _HORIZON:
                longer.append(pick(self._typical, rng))
            return CERTAIN // len(won) if seat in won else 0

        if winners(sheet):
            return share(Random(0))
        return min(sum(share(Random(future)) for future in range(_FUTURES)) // _FUTURES, CERTAIN - 1)


def rank(stakes: Stakes | None, scores: Scores, seat: int) -> tuple[int, int]:
    """What a seat wants as high as can be."""
    return stakes.chance(scores, seat) if stakes else 0, lead(scores, seat)
