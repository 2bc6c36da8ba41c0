"""Where the places of a ring lie on the board. Widths are in per cent and heights in em, as in style.css."""

from functools import cache
from itertools import combinations
from math import cos, sin, sqrt, tau
from typing import NamedTuple

THICKNESS = 1.2
PLACE_WIDTH = 19
_LABEL = 2.2  # The place's number hangs below its tower.
_TOP_FACE = 1.9
_NARROW_STEP = 0.44  # Keeps a lower arc away from the shallow ends of an upper one with as many places.
_EVEN_UP_TO = 4
_SEAT = 3.4  # The players sit in the top corners, above the outermost towers.
_BETWEEN_SEATS = 25


class Layout(NamedTuple):
    """The ring's `height`, the oval's half `width` and half `depth`, and each place's left and bottom."""

    height: float
    width: float
    depth: float
    spots: tuple[tuple[float, float], ...]


def _on_circle(places: int) -> list[tuple[float, float]]:
    """Points clockwise round a unit circle. A big ring is two arcs, staggered to keep it shallow."""
    if places <= _EVEN_UP_TO:
        first = -0.25 if places == 2 else 0
        turns = [tau * (first + place / places) for place in range(places)]
        return [(sin(turn), cos(turn)) for turn in turns]
    upper, lower = (places + 1) // 2, places // 2
    step = 1.76 / (upper - 1)
    arcs = [(step * (at - (upper - 1) / 2), 1) for at in range(upper)]
    step = step if lower < upper else min(step, _NARROW_STEP)
    arcs += [(step * ((lower - 1) / 2 - at), -1) for at in range(lower)]
    return [(x, side * sqrt(1 - x * x)) for x, side in arcs]


@cache
def layout(places: int, buttons: int) -> Layout:
    """Room for the tallest tower at every place, so that nothing overlaps or shifts as a battle goes on."""
    points, tallest = _on_circle(places), buttons * THICKNESS + _TOP_FACE
    width = 40 / max(0.88, *(abs(x) for x, _ in points))
    gaps = [abs(y - v) for (x, y), (u, v) in combinations(points, 2) if abs(x - u) * width < PLACE_WIDTH]
    depth = max([4.5 + places / 2, *((tallest - THICKNESS + _LABEL) / gap for gap in gaps)])
    spots = tuple((round(50 + x * width, 1), round(depth * (1 + y), 1)) for x, y in points)
    tops = (bottom + tallest + _LABEL + _SEAT * (abs(left - 50) > _BETWEEN_SEATS) for left, bottom in spots)
    top = max(2 * depth + _LABEL, *tops)
    return Layout(round(top, 1), round(width, 1), round(depth, 1), spots)
