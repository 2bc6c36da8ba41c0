"""Spending a budget of steps on the moves that are still in doubt, and judging the gaps between moves."""

from collections.abc import Callable, Sequence
from math import inf

from boardgames.advice.analyst import Worth
from boardgames.advice.trial import APART, TINY, Gap, Gaps, Trial
from boardgames.core.state import M

# How many deals each stage has seen by its end, and how many moves may still be in it.
STAGES = ((3, 10**6), (16, 24), (32, 12), (64, 8), (128, 5), (256, 4), (512, 3), (1024, 2))
CHECKS = (64, 128, 192, 256, 384, 512, 768)  # The same for confirming a mistake.
RARE = 256  # With fewer deals, two moves that have always won or lost alike may still differ in chance.
CLEAR = 3  # Standard errors at which a move is a mistake.
TRIFLE = 0.25  # Points that are no difference at all,
LEAST_MISTAKE = 1  # that a mistake must cost,
MOST_DOUBT = 3  # and that a good move may be losing, within its error.
MOST_RISK = 0.05  # The chance of the match that a good move may be losing, within its error.
# The highest chance that is claimed: for any move, for one that won at once on every deal, and with a proof.
LIKELIEST = 0.998
_CEILINGS = (LIKELIEST, 0.999, 1.0)


def race(
    trial: Trial[M], moves: Sequence[M], proved: Callable[[M], bool], budget: int, effort: int = 1
) -> list[Worth[M]]:
    """The moves, best first. Of those that come out the same, the earliest is preferred."""
    certain = set(filter(proved, moves))

    def sureness(move: M) -> int:
        return 2 if move in certain else trial.wins_at_once(move)

    stages = [(deals * effort, width) for deals, width in STAGES[len(moves) <= STAGES[1][1] :]]
    field, seen = list(moves), 0
    for deals, width in stages if trial.most == inf else [(int(trial.most), len(moves))]:
        field = field[:width]
        if seen:
            each = trial.steps / sum(map(len, trial.endings.values()))
            done = sum(len(trial.endings[move]) for move in field)
            deals = min(deals, int(((budget * effort - trial.steps) / each + done) / len(field)))
        if deals <= seen:
            break
        for move in field:
            trial.run(move, seen := deals)
        best = max(
            (move for move in moves if move in field), key=lambda one: (sureness(one), trial.merit(one))
        )
        gaps = {move: trial.gaps(best, move) for move in moves}
        close = [
            move
            for move in moves
            if move != best and _in_doubt(gaps[move], seen, bool(trial.stakes) and not certain)
        ]
        close.sort(key=lambda move: gaps[move].merit.loss - gaps[move].merit.error)
        field = [best, *close]
        if not close and seen >= CHECKS[0]:
            break

    def worth(move: M) -> Worth[M]:
        points, chance, _merit = gap = gaps[move]
        if not trial.stakes:
            return Worth(move, trial.value(best) - max(points.loss, 0), points.error, is_good(gap))
        top = min(trial.chance(best), _CEILINGS[sureness(best)])
        odds = (
            1.0
            if move in certain
            else max(min(trial.chance(best) - chance.loss, _CEILINGS[sureness(move)], top), 0)
        )
        # Unless its chance is lower, a move that was dropped early can be ahead on points only by luck.
        value = trial.value(best) - (points.loss if odds < top else max(points.loss, 0))
        return Worth(move, value, points.error, move in certain if certain else is_good(gap), odds)

    return sorted(map(worth, moves), key=lambda one: (one.move != best, -(one.chance or 0), -one.value))


def _in_doubt(gaps: Gaps, deals: int, at_stake: bool) -> bool:
    """Whether more deals might change the verdict. A few can agree by luck, so they settle less."""
    points, chance, merit = gaps
    if at_stake and points.error and chance == Gap() and deals < RARE:
        return True
    if deals < CHECKS[0]:
        return deals < STAGES[1][0] or not merit.beyond(0) or points.loss <= APART * points.error + MOST_DOUBT
    return not merit.beyond(0) and (APART * points.error > TRIFLE or APART * chance.error > TINY / 2)


def is_good(gaps: Gaps) -> bool:
    """Whether a move was measured closely, and cannot be told from the best."""
    points, chance, _merit = gaps
    close = sum(points) <= MOST_DOUBT and sum(chance) <= MOST_RISK
    return close and not points.beyond(TRIFLE) and not chance.beyond(TINY)


def is_mistake(gaps: Gaps, in_match: bool, errors: float = CLEAR) -> bool:
    """Whether the loss is clear, and worth a word. In a match that is all but decided, points still count."""
    points, chance, merit = gaps
    costly = chance.loss >= TINY or points.loss >= (MOST_DOUBT if in_match else LEAST_MISTAKE)
    return costly and merit.beyond(0, errors)


def duel(trial: Trial[M], best: M, move: M, budget: int) -> int:
    """Play both moves out until it is clear whether the second is a mistake, and give the deals it took."""
    for deals in CHECKS if trial.most == inf else [int(trial.most)]:
        trial.run(best, deals)
        trial.run(move, deals)
        points, chance, _merit = gaps = trial.gaps(best, move, deals)
        steps = sum([ending.steps + 2 for one in (best, move) for ending in trial.endings[one][:deals]])
        harmless = (
            points.loss + APART * points.error < LEAST_MISTAKE and chance.loss + APART * chance.error < TINY
        )
        if harmless or is_mistake(gaps, bool(trial.stakes), 2 * CLEAR) or steps > budget:
            break
    return deals
