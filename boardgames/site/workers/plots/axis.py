"""One direction of a plot: its limits as matplotlib would set them, its ticks and its categories."""

from collections.abc import Iterable
from math import inf, isfinite

from boardgames.core.json_text import Json
from boardgames.core.messages import _
from boardgames.site.workers.cells.errors import needs_jupyter
from boardgames.site.workers.plots.refusals import MOST_PARTS, MOST_POINTS, check_size
from boardgames.site.workers.plots.values import check_lengths, is_many, listed, numbers, text

_MARGIN = 0.05


def _apart(low: float, high: float) -> tuple[float, float]:
    if abs(high - low) > 1e-15 * max(abs(low), abs(high)):
        return low, high
    return low - (_MARGIN * abs(low) or _MARGIN), high + (_MARGIN * abs(high) or _MARGIN)


class Axis:
    def __init__(self) -> None:
        self.limits = (0.0, 1.0)  # From the left or the bottom, so the first may be the greater.
        self._fixed, self._low, self._high = False, inf, -inf
        self._floors: set[float] = set()  # Bars stand on these, with no margin beneath.
        self._categories: dict[str, float] = {}
        self._ticks: list[float] | None = None
        self._labels: list[str] | None = None

    def places(self, call: str, values: object, most: int | None = MOST_POINTS) -> list[float]:
        """Each new text takes the next whole number."""
        found = listed(values, most)
        if not any(isinstance(value, str) for value in found):
            return numbers(call, found, most)
        places = [self._categories.setdefault(text(value), float(len(self._categories))) for value in found]
        check_size(len(self._categories), MOST_PARTS)
        return places

    def cover(self, values: Iterable[float], floors: Iterable[float] = (), rescale: bool = True) -> None:
        known = list(filter(isfinite, values))
        self._low, self._high = min([self._low, *known]), max([self._high, *known])
        self._floors.update(floors)
        if rescale and not self._fixed:
            low, high = _apart(self._low, self._high) if self._low <= self._high else _apart(0, 0)
            margin, near = _MARGIN * (high - low), 1e-5 * (high - low)
            self._span(
                max([low - margin, *(floor for floor in self._floors if floor < low + near)]),
                min([high + margin, *(floor for floor in self._floors if floor > high - near)]),
            )

    def _span(self, low: float, high: float) -> None:
        self.limits = (low, high) if self.limits[0] < self.limits[1] else (high, low)

    def limit(self, call: str, first: object, last: object) -> tuple[float, float]:
        given = listed(first) if is_many(first) else [first, last]
        check_lengths(self.limits, given)
        ends = [
            old if new is None else self.places(call, new)[0]
            for old, new in zip(self.limits, given, strict=True)
        ]
        if not all(map(isfinite, ends)):
            raise ValueError(_("The limits of an axis must be finite numbers."))
        self.limits, self._fixed = _apart(*ends), True
        return self.limits

    def tick(self, call: str, ticks: object, labels: object) -> None:
        if ticks is not None:
            self._ticks = self.places(call, ticks, MOST_PARTS)
            reach = [*self.limits, *filter(isfinite, self._ticks)]
            self._span(min(reach), max(reach))
        if labels is not None:
            if self._ticks is None and not self._categories:
                raise needs_jupyter(f"{call}(labels=…)")  # They would name ticks that only the page knows.
            self._labels = list(map(text, listed(labels, MOST_PARTS)))
            self._ticks = list(self._categories.values()) if self._ticks is None else self._ticks
            if self._labels:
                check_lengths(self._ticks, self._labels)

    def record(self) -> Json:
        """Where there are no ticks or no labels, the page chooses them."""
        ticks, labels = self._ticks, self._labels
        if self._categories:
            named = {place: name for name, place in self._categories.items()}
            ticks = list(named) if ticks is None else ticks
            labels = [named.get(tick, "") for tick in ticks] if labels is None else labels
        return {"limits": list(self.limits), "ticks": ticks, "labels": labels}
