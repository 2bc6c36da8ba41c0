"""The peer of the packed search: a plain memoised minimax over tuples of strings, with rotations merged."""

from collections.abc import Iterable

Ring = tuple[str, ...]  # The towers that still stand.


def sow(ring: Ring, index: int) -> tuple[Ring, bool]:
    """The ring after sowing one tower, and whether that earns an extra turn."""
    lifted, others = ring[index], list(ring[index + 1 :] + ring[:index])
    again = len(lifted) <= len(others) and others[len(lifted) - 1][-1] == lifted[-1]
    for at, button in enumerate(lifted[: len(others)]):
        others[at] += button
    others[-1] += lifted[len(others) :]
    return tuple(others), again


def margin(tower: str) -> int:
    """Red's points less black's."""
    return sum(
        height if button == "R" else -height for height, button in enumerate(tower, 1) if button != "W"
    )


def solve(rings: Iterable[str]) -> dict[str, int]:
    """Red's margin from each starting ring, when red starts."""
    known: dict[tuple[Ring, bool], int] = {}

    def value(ring: Ring, red_moves: bool) -> int:
        key = min(ring[turn:] + ring[:turn] for turn in range(len(ring))), red_moves
        if key not in known:
            afters = [sow(ring, index) for index, tower in enumerate(ring) if "W" in tower and len(ring) > 1]
            values = [value(after, red_moves == again) for after, again in afters] or [margin(ring[0])]
            known[key] = max(values) if red_moves else min(values)
        return known[key]

    return {ring: value(tuple(ring), True) for ring in rings}
