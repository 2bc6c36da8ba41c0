"""Where the places of a board lie. The table, its picture, its text and the editor all follow a layout."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple, TypeAlias

from boardgames.core.drafts import ChoiceSlot, Slot, hand
from boardgames.table.web.html import Content, Html, tag

OWN, OTHERS = "hand", "others"
_ACROSS = 6  # So many places are each as wide as a finger on a phone.


class Place(NamedTuple):
    """A part of the position, by its name, and the `move` that a tap on it makes.

    In a zone the tap is on one piece, and fills the hole `{piece}`. The name `hand` is the reader's hand, and
    `others` stands for all the other hands. A place that makes no move may be given by its name alone.

    A move such as `a1-b2` is made by two taps, on the squares or heaps whose moves are `a1` and `b2`.
    """

    name: str
    move: str = ""


class Cell(NamedTuple):
    place: Place
    left: int
    top: int
    width: int
    height: int


class Grid:
    """Rows of places. None is a gap, and a place that is named again beside itself is that much larger.

    If it is `facing`, it turns round for seat 1.

    >>> from boardgames.table import Grid, Place
    >>> pits = [Place(f"pits{at}", str(at + 1)) for at in range(3)]
    >>> Grid(["pits3", "pits3", None], pits).columns
    3
    """

    def __init__(self, *rows: Sequence[Place | str | None], facing: bool = False) -> None:
        self.rows = [[Place(one) if isinstance(one, str) else one for one in row] for row in rows]
        self.columns, self.facing = max(map(len, self.rows), default=0), facing

    def _seen_from(self, seat: int, players: int, names: Collection[str]) -> "Grid":
        """With the hands named, and without the places that are not among the names."""

        def meant(place: Place | None) -> list[Place | None]:
            if place is None or place.name not in (OWN, OTHERS):
                return [place] if place is None or place.name in names else []
            ahead = range(1, players) if place.name == OTHERS else [0]
            return [
                place._replace(name=name) for by in ahead if (name := hand((seat + by) % players)) in names
            ]

        rows = [[one for place in row for one in meant(place)] for row in self.rows]
        if self.facing and seat == 1:
            rows = [[*row, *[None] * (self.columns - len(row))][::-1] for row in reversed(rows)]
        return Grid(*filter(any, rows))

    def _cells(self) -> Iterator[Cell]:
        spots: dict[Place, list[tuple[int, int]]] = {}
        for top, row in enumerate(self.rows):
            for left, place in enumerate(row):
                if place:
                    spots.setdefault(place, []).append((left, top))
        for place, ((left, top), *more) in spots.items():
            right, bottom = more[-1] if more else (left, top)
            yield Cell(place, left, top, right - left + 1, bottom - top + 1)


class Row(Grid):
    """Places side by side.

    >>> from boardgames.table import Place, Row
    >>> layout = [Row("others"), Row("stock", "trick", "trick"), Row(Place("hand", "{piece}"))]
    """

    def __init__(self, *places: Place | str | None) -> None:
        super().__init__(places)


class Ring(Grid):
    """Places round the edge of the board, clockwise from the top left.

    >>> from boardgames.table import Ring
    >>> Ring(*(f"cups{at}" for at in range(10))).columns
    4
    """

    def __init__(self, *places: Place | str) -> None:
        across = max(2, min(_ACROSS, (len(places) - 1) // 2))
        down = max(0, (len(places) + 1) // 2 - across)
        top, right = places[:across], places[across : across + down]
        bottom, left = places[across + down : 2 * across + down], places[2 * across + down :]
        sides = ([one, *[None] * (across - 2), other] for one, other in zip_longest(left[::-1], right))
        super().__init__(top, *sides, [*[None] * (across - len(bottom)), *bottom[::-1]])


Layout: TypeAlias = Sequence[Grid]


def _in_rows(names: Sequence[str], most: int) -> list[Grid]:
    return [Row(*names[at : at + most]) for at in range(0, len(names), most)]


def _plain(slots: Sequence[Slot]) -> Layout:
    heaps = [slot.name for slot in slots if isinstance(slot, ChoiceSlot) and slot.label]
    choices = [slot.name for slot in slots if isinstance(slot, ChoiceSlot) and not slot.label]
    zones = [slot.name for slot in slots if not isinstance(slot, ChoiceSlot) and slot.owner is None]
    return [Row(OTHERS), *_in_rows(heaps, _ACROSS), *_in_rows(zones, 3), *_in_rows(choices, 4), Row(OWN)]


def places_in(layout: Layout) -> list[Place]:
    return [place for grid in layout for row in grid.rows for place in row if place]


def laid_out(
    layout: Layout, slots: Sequence[Slot], seat: int, players: int, sentences: Sequence[str] = ()
) -> list[list[Cell]]:
    """The cells of each grid, for these slots. If the layout has none of them, they go in plain rows.

    Those `sentences` that have no place stand below it, and so does whose turn it is.
    """
    names = [slot.name for slot in slots]

    def cells(grids: Layout) -> list[list[Cell]]:
        return [found for grid in grids if (found := [*grid._seen_from(seat, players, names)._cells()])]

    grids = cells(layout) or cells(_plain(slots))
    shown = {cell.place.name for grid in grids for cell in grid}
    below = [*([name] for name in sentences if name != "to_move"), ["players", "to_move"]]
    return grids + cells([Row(*(name for name in row if name not in shown)) for row in below])


def size_of(grid: Sequence[Cell]) -> tuple[int, int]:
    """Its columns and its rows."""
    return max(cell.left + cell.width for cell in grid), max(cell.top + cell.height for cell in grid)


def as_markup(grids: Sequence[Sequence[Cell]], drawn: Callable[[Cell, float], Content]) -> list[Html]:
    """`drawn(cell, share)` fills a cell that has that share of the board's width."""

    def one(grid: Sequence[Cell]) -> Html:
        columns, rows = size_of(grid)
        areas = (
            f"grid-area:{cell.top + 1}/{cell.left + 1}/span {cell.height}/span {cell.width}" for cell in grid
        )
        cells = (
            tag("div", drawn(cell, cell.width / columns), style=area)
            for cell, area in zip(grid, areas, strict=True)
        )
        return tag("div", cells, cls="bg-grid", style=f"--bg-n:{columns};--bg-rows:{rows}")

    return list(map(one, grids))
