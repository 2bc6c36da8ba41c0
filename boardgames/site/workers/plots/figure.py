"""A figure, and the markup that holds its record until the page has drawn it."""

import json
from math import isfinite

from boardgames.core.messages import _
from boardgames.notebook.figures import description
from boardgames.site.workers.cells.errors import needs_jupyter
from boardgames.site.workers.plots.axes import Axes
from boardgames.site.workers.plots.axis import Axis
from boardgames.site.workers.plots.refusals import MOST_SUBPLOTS, Partial, check_size
from boardgames.site.workers.plots.styles import style
from boardgames.site.workers.plots.values import Array, numbers, text
from boardgames.table.web.html import Html, tag

__all__ = ["Figure"]

# In points, whatever `figsize` says, so that the text can be read on a phone. The first is that of `chart`.
_WIDTH, _WIDTH_IN_A_ROW = 338, 250


class Figure(Partial):
    def __init__(self, figsize: object = None, **keywords: object) -> None:
        style("figure", keywords, {"layout": None})  # The page always makes room for the labels.
        self._width, self._height = numbers("figure", (6.4, 4.8) if figsize is None else figsize)
        if not (self._width > 0 and self._height > 0):
            raise ValueError(_("A figure's width and height must be above 0."))
        self.figure, self._shown = self, ""
        self.clear()

    def clear(self) -> None:
        self._grid, self._title = (1, 1), {"text": ""}
        self._subplots: dict[int, Axes] = {}
        self._current: Axes | None = None

    @property
    def axes(self) -> list[Axes]:
        return list(self._subplots.values())

    def gca(self) -> Axes:
        return self._current or self.add_subplot()

    def _subplot(self, rows: int, columns: int, index: int, shared: dict[str, Axis]) -> Axes:
        if not isinstance(index, int) or (self._subplots and self._grid != (rows, columns)):
            raise needs_jupyter(f"subplot({rows}, {columns}, {index})")
        if min(rows, columns) < 1 or not 1 <= index <= rows * columns:
            raise ValueError(
                _(
                    "There is no subplot {index} among {rows} × {columns}.",
                    index=index,
                    rows=rows,
                    columns=columns,
                )
            )
        check_size(rows * columns, MOST_SUBPLOTS)
        self._grid, self._current = (rows, columns), self._subplots.setdefault(index, Axes(self, shared))
        return self._current

    def add_subplot(self, *place: int, **keywords: object) -> Axes:
        style("subplot", keywords)
        rows, columns, index = map(int, str(place[0])) if len(place) == 1 else place or (1, 1, 1)
        return self._subplot(rows, columns, index, {})

    def subplots(
        self,
        nrows: int = 1,
        ncols: int = 1,
        *,
        sharex: object = False,
        sharey: object = False,
        **keywords: object,
    ) -> object:
        style("subplots", keywords)
        shared = {}
        for name, share in (("x", sharex), ("y", sharey)):
            if share in (True, "all"):
                shared[name] = Axis()
            elif share not in (False, "none"):
                raise needs_jupyter(f"subplots(share{name}={share!r})")
        made = [self._subplot(nrows, ncols, at + 1, shared) for at in range(max(nrows * ncols, 1))]
        if nrows > 1 and ncols > 1:
            return Array(Array(made[at : at + ncols]) for at in range(0, len(made), ncols))
        return Array(made) if len(made) > 1 else made[0]

    def suptitle(self, t: object, **keywords: object) -> None:
        self._title = style("suptitle", keywords, {"fontsize": 13, "fontweight": "normal"}) | {
            "text": text(t)
        }

    def get_suptitle(self) -> str:
        return self._title["text"]

    def tight_layout(self, **keywords: object) -> None:
        style("tight_layout", keywords)

    def _markup(self, alt: str) -> Html:
        """Each subplot is an empty `svg` of its final size, with its record in a `template` before it."""
        rows, columns = self._grid
        width, tallest = (_WIDTH, 1.5) if columns == 1 else (_WIDTH_IN_A_ROW, 1)
        shape = min(max(self._height / rows / (self._width / columns), 0.45), tallest)
        size = {"width": width, "height": round(width * shape)}
        subplots = [
            (
                tag("template", json.dumps(_with_gaps(axes._record() | size), separators=(",", ":"))),
                tag("svg", viewBox=f"0 0 {width} {size['height']}"),
            )
            for _index, axes in sorted(self._subplots.items())
        ]
        font = "font-size: calc({fontsize}em / 12); font-weight: {fontweight}"
        title = self.get_suptitle() and tag("p", self.get_suptitle(), style=font.format_map(self._title))
        return tag(
            "div", title, subplots, cls="plot", role="img", aria_label=alt, style=f"--columns: {columns}"
        )

    def _picture(self) -> str:
        alt = description(self.get_suptitle(), self.axes)
        return tag("div", self._markup(alt), cls="bg-figure") if self._subplots else ""

    def _repr_svg_(self) -> str:
        self._shown = self._picture()
        return self._shown

    def __repr__(self) -> str:
        size = f"{100 * self._width:g}x{100 * self._height:g}"
        return f"<{type(self).__name__} size {size} with {len(self.axes)} Axes>"


def _with_gaps(record: object) -> object:
    """JSON has no NaN."""
    if isinstance(record, dict):
        return {key: _with_gaps(value) for key, value in record.items()}
    if isinstance(record, list):
        return list(map(_with_gaps, record))
    return None if isinstance(record, float) and not isfinite(record) else record
