"""Best play where nothing is hidden, by the plain rules."""

from collections.abc import Callable, Hashable
from math import inf

from boardgames.core.state import S, Scores

MOST_POSITIONS = 10_000
_MOST_SWEEPS = 100


def solve(
    start: S, rank: Callable[[Scores, int], tuple[int, int]], most_moves: float = inf
) -> dict[Hashable, Scores] | None:
    """The final scores after each move, if each seat seeks the highest `rank(scores, seat)`.

    It is None if too many positions or moves remain. Play that goes round in a circle scores nothing.
    """
    if (tree := _tree(start, most_moves)) is None:
        return None
    nothing = (0,) * start.players
    ends = {state: nothing if afters else tuple(state.scores) for state, afters in tree.items()}
    for _sweep in range(_MOST_SWEEPS):  # The first settles it, unless a position can come round again.
        before = ends.copy()
        for state, afters in tree.items():
            if afters:
                ends[state] = max([(rank(ends[after], state.to_move), ends[after]) for after in afters])[1]
        if ends == before:
            break
    return {move: ends[after] for move, after in zip(start.legal_moves(), tree[start], strict=True)}


def _tree(start: S, most_moves: float) -> dict[S, list[S]] | None:
    """Each position with those that follow it, the last first. It does not recurse, as a game may be long."""
    found: dict[S, list[S]] = {}
    finished: dict[S, list[S]] = {}
    waiting = [(start, False)]
    while waiting:
        state, opened = waiting.pop()
        if opened:
            finished[state] = found[state]
        elif state not in found:
            most_moves -= len(moves := state.legal_moves())
            if len(found) > MOST_POSITIONS or most_moves < 0:
                return None
            found[state] = [state.play(move) for move in moves]
            waiting += [(state, True), *((after, False) for after in found[state])]
    return finished
