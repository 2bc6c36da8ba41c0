"""What a review finds out about one person's moves in one round."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from boardgames.advice.analyst import Mistake
from boardgames.advice.stakes import lead, rivals
from boardgames.core.state import M, S, V
from boardgames.table.drawing.playable import analyst_of
from boardgames.table.play.session import MatchSession

LEAST_SWING = 3  # Points.


class Stint(NamedTuple):
    """The turns on which one person had a choice, in the round with this number."""

    number: int
    seat: int
    turns: tuple[int, ...]


def stints(sitting: MatchSession[S, V, M]) -> list[Stint]:
    """All that can be reviewed. People who hide their hands from each other must finish the round first."""
    secret = sitting.game.hidden_hands and len(sitting.people) > 1
    found: dict[tuple[int, int], tuple[int, ...]] = {}
    for at, turn in enumerate(sitting.turns):
        match = turn.before
        hidden = secret and len(match.sheet) == len(sitting.match.sheet)
        if sitting.by_person(turn) and not match.choices and not hidden and match.legal_moves()[1:]:
            key = len(match.sheet) + 1, match.to_move
            found[key] = (*found.get(key, ()), at)
    return [Stint(*key, turns) for key, turns in sorted(found.items())]


def result(sitting: MatchSession[S, V, M], stint: Stint) -> float | None:
    """The person's score less the rivals' average, once the round is over."""
    for scores in sitting.match.sheet[stint.number - 1 : stint.number]:
        return lead(scores, stint.seat) / rivals(scores)
    return None


class Moment(NamedTuple, Generic[M]):
    """One decision, and what the best move could expect.

    If the move was good, its `edge` is how much it gained on the best of those that were not.
    """

    turn: int
    expected: float
    mistake: Mistake[M] | None
    edge: float

    @property
    def left(self) -> float:
        """What the player could expect afterwards. A loss that is not clear counts as none."""
        return self.expected - (self.mistake.cost if self.mistake else 0)


def weigh(sitting: MatchSession[S, V, M], turn: int) -> Moment[M]:
    match, move, _after = sitting.turns[turn]
    analyst, view = analyst_of(sitting.game), match.view(match.to_move)
    worths = analyst.weigh(view)
    good, worse = (worth.move for worth in worths if worth.good), [one for one in worths if not one.good]
    edge = worths[0].value - worse[0].value if worse and move in good else 0
    return Moment(turn, worths[0].value, analyst.mistake(view, move), edge)


def mistakes(moments: Sequence[Moment[M]]) -> list[int]:
    """Their places, the costliest first."""
    costs = {at: (one.mistake.chance, one.mistake.cost) for at, one in enumerate(moments) if one.mistake}
    return sorted(costs, key=costs.__getitem__, reverse=True)


def best_find(moments: Sequence[Moment[M]]) -> int | None:
    found = [at for at, moment in enumerate(moments) if moment.edge > 0]
    return max(found, key=lambda at: moments[at].edge, default=None)


def swing(moments: Sequence[Moment[M]], at: int) -> float:
    """How far the outlook moved between the player's last decision and this one."""
    return moments[at].expected - moments[at - 1].left if at else 0


def biggest_swing(moments: Sequence[Moment[M]]) -> int | None:
    found = [at for at in range(len(moments)) if abs(swing(moments, at)) >= LEAST_SWING]
    return max(found, key=lambda at: abs(swing(moments, at)), default=None)
