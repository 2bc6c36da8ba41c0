"""Where the loss of one move beside another comes from, in the playouts."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.advice.stakes import lead, rivals
from boardgames.advice.trial import Ending, Gaps, Trial
from boardgames.core.state import M

AIM, OWN, RIVAL_AIM, RIVALS = "aim", "own", "rival-aim", "rivals"


class Cause(NamedTuple):
    """One part of the loss, in `points`, with a figure for the `better` move and one for the `worse`.

    For `AIM` and `RIVAL_AIM` the figures are the shares of playouts in which the mover, or any rival, reached
    the game's aim. For `OWN` and `RIVALS` they are the mean scores.
    """

    kind: str
    points: float
    better: float
    worse: float


class Comparison(NamedTuple):
    """What the playouts showed of two moves on the same deals. The search gives it to `Search.reasons`.

    Each pair has the better move's figure first.

    :ivar seat: The mover's seat.
    :ivar causes: The four parts of the worse move's loss, the biggest first. Each has a `kind`, its `points`,
        and a figure for the `better` and the `worse` move. For the kinds `"own"` and `"rivals"` those are
        mean scores. For `"aim"` and `"rival-aim"` they are the shares of playouts in which the mover, or any
        rival, reached the game's aim, as an `Ending` reports it.
    :ivar chances: The two chances of winning the match. It is empty in a lone round.
    :ivar end_round: For each of the two moves, whether it ends the round at once.
    :ivar forced: For each, the mean of a rival's share of `Ending.forced`, rounded.
    """

    seat: int
    gaps: Gaps
    causes: tuple[Cause, ...]
    chances: tuple[float, ...]
    variances: tuple[int, ...]  # Of the two moves' leads.
    end_round: tuple[bool, ...]
    forced: tuple[int, ...]

    @classmethod
    def of(cls, trial: Trial[M], better: M, worse: M, deals: int) -> "Comparison":
        runs = [trial.endings[move][:deals] for move in (better, worse)]
        leads = ([lead(ending.scores, trial.seat) for ending in run] for run in runs)
        return cls(
            trial.seat,
            trial.gaps(better, worse, deals),
            causes(trial.seat, *runs),
            tuple(trial.chance(move, deals) for move in (better, worse) if trial.stakes),
            tuple(len(run) * sum([one * one for one in run]) - sum(run) ** 2 for run in leads),
            tuple(not any(ending.steps for ending in run) for run in runs),
            tuple(round(sum(one.forced for one in run) / len(run) / rivals(run[0].scores)) for run in runs),
        )


def causes(seat: int, better: Sequence[Ending], worse: Sequence[Ending]) -> tuple[Cause, ...]:
    """The four parts, which add up to the loss. An aim that the mover takes from a rival is the mover's."""
    parts, own, others = dict.fromkeys((AIM, OWN, RIVAL_AIM, RIVALS), 0), 1 << seat, rivals(better[0].scores)
    for one, other in zip(better, worse, strict=True):
        changed = one.aims ^ other.aims
        parts[AIM if changed & own else OWN] += (one.scores[seat] - other.scores[seat]) * others
        for at, (score, instead) in enumerate(zip(one.scores, other.scores, strict=True)):
            if at != seat:
                taken = changed & own and (one.aims >> at ^ one.aims >> seat) & 1
                parts[(AIM if taken else RIVAL_AIM) if changed >> at & 1 else RIVALS] += instead - score

    def figures(run: Sequence[Ending]) -> dict[str, float]:
        return {
            AIM: sum(bool(ending.aims & own) for ending in run),
            OWN: sum(ending.scores[seat] for ending in run),
            RIVAL_AIM: sum(bool(ending.aims & ~own) for ending in run),
            RIVALS: sum(sum(ending.scores) - ending.scores[seat] for ending in run) / others,
        }

    high, low, n = figures(better), figures(worse), len(better)
    found = (Cause(kind, part / others / n, high[kind] / n, low[kind] / n) for kind, part in parts.items())
    return tuple(sorted(found, key=lambda cause: -cause.points))
