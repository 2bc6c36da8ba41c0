"""A reader's data as lists of numbers, in which NaN is a gap."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from math import isfinite, nan
from typing import Generic, SupportsFloat, TypeVar

from boardgames.core.messages import _
from boardgames.site.workers.cells.errors import needs_jupyter, refusing
from boardgames.site.workers.plots.refusals import MOST_CHARACTERS, MOST_POINTS, Partial, check_size

T = TypeVar("T")


class Array(Partial, Generic[T]):
    """Where matplotlib gives one of numpy's. A list would give `2 * counts` another meaning."""

    def __init__(self, items: Iterable[T]) -> None:
        self._items = list(items)

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[T]:
        return iter(self._items)

    def __getitem__(self, at: int | slice | tuple[int, int]) -> object:
        if isinstance(at, tuple):
            row = self._items[at[0]]
            if isinstance(at[0], slice) or not isinstance(row, Array):
                raise needs_jupyter("Array[…, …]")
            return row[at[1]]
        return Array(self._items[at]) if isinstance(at, slice) else self._items[at]

    def __repr__(self) -> str:
        return repr(self._items)

    def flatten(self) -> "Array[object]":
        return Array(one for item in self for one in (item if isinstance(item, Array) else [item]))

    ravel, flat = flatten, property(flatten)
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = refusing("numpy")
    __eq__ = __lt__ = __le__ = __gt__ = __ge__ = refusing("numpy")


def is_many(values: object) -> bool:
    return isinstance(values, Iterable) and not isinstance(values, str)


def listed(values: object, most: int | None = MOST_POINTS) -> list[object]:
    """A lone value gives a list of one."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        return [values]
    if isinstance(values, Iterator | set | frozenset | dict):
        raise TypeError(_("A plot takes a list, and not “{kind}”.", kind=type(values).__name__))
    if most is None:
        return list(values)
    check_size(len(found := list(islice(values, most + 1))), most)
    return found


def number(value: object) -> float:
    if value is None:
        return nan
    if not isinstance(value, SupportsFloat):
        raise TypeError(_("A number is needed here, and not “{value}”.", value=value))
    return found if isfinite(found := float(value)) else nan


def numbers(call: str, values: object, most: int | None = MOST_POINTS) -> list[float]:
    found = listed(values, most)
    if found and is_many(found[0]):
        raise needs_jupyter(f"{call}([[…], […]])")
    return list(map(number, found))


def text(value: object) -> str:
    check_size(len(written := "" if value is None else str(value)), MOST_CHARACTERS)
    return written


def check_lengths(first: Sequence[object], *others: Sequence[object]) -> None:
    for other in others:
        if len(other) != len(first):
            told = _("The lists differ in length: {one} and {other}.", one=len(first), other=len(other))
            raise ValueError(told)


def for_each(values: list[T], count: int) -> list[T]:
    """A single value serves for all."""
    check_lengths(range(count), spread := values * count if len(values) == 1 else values)
    return spread


def intervals(call: str, middles: list[float], errors: object) -> tuple[list[float], list[float]]:
    """The ends of error bars. The errors are one number, one for each point, or two such lists."""
    given = listed(errors)
    sides = given if len(given) == 2 and is_many(given[0]) else [given, given]
    below, above = (for_each(numbers(call, side), len(middles)) for side in sides)
    if any(error < 0 for error in below + above):
        raise ValueError(_("An error bar cannot have a negative length."))
    return added(middles, below, -1), added(middles, above)


def added(starts: list[float], lengths: list[float], share: float = 1) -> list[float]:
    return [start + share * length for start, length in zip(starts, lengths, strict=True)]


def histogram(values: list[float], bins: object, span: object) -> tuple[list[float], list[float]]:
    """The counts and the edges, as numpy finds them. Only the last bin holds its upper edge."""
    values = list(filter(isfinite, values))
    if isinstance(bins, str):
        raise needs_jupyter(f"hist(bins={bins!r})")
    if isinstance(bins, int):
        check_size(bins, MOST_POINTS)
        ends = min(values, default=0), max(values, default=1)
        low, high = ends if span is None else numbers("hist", span)
        low, high = (low - 0.5, high + 0.5) if low == high else (low, high)
        edges = [*(low + at * ((high - low) / bins) for at in range(bins)), high]
    else:
        edges = numbers("hist", bins)
    if len(edges) < 2 or not all(low < high for low, high in pairwise(edges)):
        raise ValueError(_("“bins” must be a whole number above 0, or a list of rising edges."))
    counts = [0.0] * (len(edges) - 1)
    for value in values:
        if edges[0] <= value <= edges[-1]:
            counts[min(bisect_right(edges, value), len(counts)) - 1] += 1
    return counts, edges
