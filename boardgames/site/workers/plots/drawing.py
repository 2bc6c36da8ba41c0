"""The calls of `Axes` that draw data. Each adds marks: a kind, a style, and lists of coordinates."""

from collections.abc import Callable, Iterator, Mapping
from itertools import count, pairwise
from math import isfinite, isnan, nan
from typing import TYPE_CHECKING

from boardgames.core.json_text import Json
from boardgames.core.messages import _
from boardgames.site.workers.cells.errors import needs_jupyter
from boardgames.site.workers.plots import values
from boardgames.site.workers.plots.artists import (
    Artist,
    BarContainer,
    ErrorbarContainer,
    Line2D,
    PathCollection,
)
from boardgames.site.workers.plots.axis import Axis
from boardgames.site.workers.plots.colours import is_colour
from boardgames.site.workers.plots.refusals import MOST_PARTS, MOST_POINTS, Partial, check_size
from boardgames.site.workers.plots.styles import AREA, FONT, LINE, line_style, style
from boardgames.site.workers.plots.values import Array, added, check_lengths, for_each, listed, numbers

if TYPE_CHECKING:
    from boardgames.site.workers.plots.figure import Figure

_ACROSS = {"x": "y", "y": "x"}
_ERRORS: Json = {"ecolor": None, "elinewidth": 1.5, "capsize": 0}


class Drawing(Partial):
    figure: "Figure"
    _axis: dict[str, Axis]

    def _erase(self) -> None:
        self._marks: list[Json] = []
        self._artists: list[Artist] = []
        self._points = self._parts = 0
        self._line_colours, self._area_colours = count(), count()

    def _add(self, kind: str, look: Json, **places: list[float]) -> Json:
        check_lengths(*places.values())
        points = len(next(iter(places.values())))
        check_size(points + sum(axes._points for axes in self.figure.axes), MOST_POINTS)
        check_size(1 + sum(axes._parts for axes in self.figure.axes), MOST_PARTS)
        self._points, self._parts = self._points + points, self._parts + 1
        self._marks.append(mark := look | places | {"kind": kind})
        return mark

    def _cover(self, xs: list[float], ys: list[float]) -> None:
        whole = [(x, y) for x, y in zip(xs, ys, strict=True) if isfinite(x + y)]
        self._axis["x"].cover(x for x, _y in whole)
        self._axis["y"].cover(y for _x, y in whole)

    def _places(self, call: str, x: object, y: object) -> dict[str, list[float]]:
        return {"x": self._axis["x"].places(call, x), "y": self._axis["y"].places(call, y)}

    def _line(self, look: Json, places: Mapping[str, list[float]]) -> Json:
        mark = self._add("line", look | {"color": look["color"] or _next(self._line_colours)}, **places)
        self._cover(places["x"], places["y"])
        return mark

    def plot(self, *given: object, **keywords: object) -> list[Line2D]:
        lines, left = [], list(given)
        while left:
            size = 3 if len(left) > 2 and isinstance(left[2], str) else 2
            group, left = left[:size], left[size:]
            format = str(group.pop()) if len(group) > 1 and isinstance(group[-1], str) else ""
            x, y = group if len(group) == 2 else (range(len(listed(group[0]))), group[0])
            lines.append(Line2D(self._line(line_style("plot", format, keywords), self._places("plot", x, y))))
        self._artists += lines
        return lines

    def scatter(self, x: object, y: object, s: object = None, c: object = None, **keywords: object) -> Artist:
        if c is not None and not is_colour(c) and any(isinstance(one, int | float) for one in listed(c)):
            raise needs_jupyter("scatter(c=[0, 1, …])")
        look = style("scatter", {"color": c} | keywords, AREA | {"marker": "o", "edgecolor": None})
        places = self._places("scatter", x, y)
        areas = for_each(numbers("scatter", 36 if s is None else s), len(places["x"]))
        look["fill"] = look["fill"] or [_next(self._area_colours)]
        for_each(look["fill"], len(areas))
        mark = self._add("points", look, **places, size=[area**0.5 if area >= 0 else nan for area in areas])
        self._cover(places["x"], places["y"])
        self._artists.append(points := PathCollection(mark))
        return points

    def _errors(
        self, call: str, look: Json, places: Mapping[str, list[float]], **errors: object
    ) -> dict[str, Json]:
        drawn = {"color": look["ecolor"], "linewidth": look["elinewidth"], "capsize": look["capsize"]}
        marks = {}
        for along, given in errors.items():
            if given is not None:
                low, high = values.intervals(call, places[along], given)
                ends = {**places, f"{_ACROSS[along]}2": places[_ACROSS[along]], along: low, f"{along}2": high}
                marks[along] = self._add("errors", drawn | {"alpha": look["alpha"], "along": along}, **ends)
                self._cover(ends["x"] + ends["x2"], ends["y"] + ends["y2"])
        return marks

    def errorbar(
        self,
        x: object,
        y: object,
        yerr: object = None,
        xerr: object = None,
        fmt: str = "",
        **keywords: object,
    ) -> Artist:
        bare = fmt.lower() == "none"
        look = line_style("errorbar", "" if bare else fmt, keywords, **_ERRORS | {"elinewidth": None})
        if not look["color"]:
            following = _next(self._line_colours)
            look["color"] = "C0" if bare else following
        look |= {
            "ecolor": look["ecolor"] or look["color"],
            "elinewidth": look["elinewidth"] or look["linewidth"],
        }
        places = self._places("errorbar", x, y)
        check_lengths(*places.values())
        self._errors("errorbar", look, places, x=xerr, y=yerr)
        mark = look | {"kind": "line", "marker": ""} if bare else self._line(look, places)
        self._artists.append(drawn := ErrorbarContainer(mark))
        return drawn

    def _bars(self, call: str, along: str, given: tuple[object, ...], keywords: Json) -> BarContainer:
        """`given` has their places, lengths, thicknesses and floors."""
        errors = {axis: keywords.pop(f"{axis}err", None) for axis in "xy"}
        look = style(call, keywords, AREA | _ERRORS | {"hatch": "", "align": "center", "ecolor": "black"})
        across = _ACROSS[along]
        columns = [self._axis[across].places(call, given[0]), self._axis[along].places(call, given[1])]
        columns += [numbers(call, given[2]), numbers(call, 0 if given[3] is None else given[3])]
        size = next((len(column) for column in columns if len(column) != 1), 1)
        places, lengths, thicknesses, floors = (for_each(column, size) for column in columns)
        starts = added(places, thicknesses, -0.5) if look["align"] == "center" else places
        sides = {across: starts, f"{across}2": added(starts, thicknesses)}
        sides |= {along: floors, f"{along}2": added(floors, lengths)}
        mark = self._add("bars", look | {"fill": look["fill"] or [_next(self._area_colours)]}, **sides)
        self._axis[along].cover((), floors, rescale=False)
        self._cover(sides["x"] + sides["x2"], sides["y"] + sides["y2"])
        bars = BarContainer(mark, along, lengths)
        tips = {across: added(starts, thicknesses, 0.5), along: bars._tips}
        if drawn := self._errors(call, look | {"alpha": 1}, tips, **errors).get(along):
            bars._tips = [
                drawn[along if length < 0 else f"{along}2"][at] for at, length in enumerate(lengths)
            ]
        self._artists.append(bars)
        return bars

    def bar(
        self, x: object, height: object, width: object = 0.8, bottom: object = None, **keywords: object
    ) -> BarContainer:
        return self._bars("bar", "y", (x, height, width, bottom), keywords)

    def barh(
        self, y: object, width: object, height: object = 0.8, left: object = None, **keywords: object
    ) -> BarContainer:
        return self._bars("barh", "x", (y, width, height, left), keywords)

    def hist(
        self,
        x: object,
        bins: object = None,
        range: object = None,
        density: bool = False,
        *,
        align: str = "mid",
        rwidth: float | None = None,
        **keywords: object,
    ) -> tuple[Array[float], Array[float], BarContainer]:
        look = style("hist", keywords, AREA | {"hatch": ""})
        if (shift := {"left": 0, "mid": 0.5, "right": 1}.get(align)) is None:
            raise needs_jupyter(f"hist(align={align!r})")
        data = self._axis["x"].places("hist", x, most=None)
        counts, edges = values.histogram(data, 10 if bins is None else bins, range)
        widths, total = [high - low for low, high in pairwise(edges)], sum(counts) or nan
        if density:
            counts = [one / width / total for one, width in zip(counts, widths, strict=True)]
        thicknesses = [width * (1 if rwidth is None else min(max(rwidth, 0), 1)) for width in widths]
        keywords["facecolor"] = look["fill"] or _next(self._line_colours)
        bars = self._bars("hist", "y", (added(edges[:-1], widths, shift), counts, thicknesses, 0), keywords)
        if look["label"]:  # Then matplotlib lists it among the lines.
            self._artists[-1] = Artist(bars._mark)
        return Array(counts), Array(edges), bars

    def _rule(self, call: str, axis: str, at: object, keywords: Mapping[str, object]) -> Line2D:
        if values.is_many(at):
            raise TypeError(_("A number is needed here, and not “{value}”.", value=at))
        look = style(call, keywords, LINE | {"color": "C0"})
        [place], (low, high) = self._axis[axis].places(call, at), sorted(self._axis[axis].limits)
        self._artists.append(line := Line2D(self._add("rule", look, **{axis: [place]})))
        self._axis[axis].cover([place], rescale=place < low or place > high)
        return line

    def axhline(self, y: object = 0, **keywords: object) -> Line2D:
        return self._rule("axhline", "y", y, keywords)

    def axvline(self, x: object = 0, **keywords: object) -> Line2D:
        return self._rule("axvline", "x", x, keywords)

    def text(self, x: object, y: object, s: object, **keywords: object) -> None:
        look = style("text", keywords, FONT | {"ha": "left", "va": "bottom", "rotation": 0})
        self._add("text", look | {"text": values.text(s)}, **self._places("text", [x], [y]))

    def bar_label(
        self,
        container: BarContainer,
        labels: object = None,
        *,
        fmt: str | Callable[[float], str] = "%g",
        **keywords: object,
    ) -> None:
        look = style("bar_label", keywords, FONT | {"padding": 0})
        bars, along, across = container._mark, container._along, _ACROSS[container._along]
        ends = bars[f"{along}2"]
        texts = [_formatted(fmt, end) for end in ends] if labels is None else listed(labels)
        for at, (written, length) in enumerate(zip(texts, container._lengths, strict=False)):
            sides = {"x": ("left", "right"), "y": ("bottom", "top")}[along]
            placed = {"ha": "center", "va": "center", "ha" if along == "x" else "va": sides[length < 0]}
            middle = (bars[across][at] + bars[f"{across}2"][at]) / 2
            place = {across: [middle], along: [container._tips[at]]}
            self._add("text", look | placed | {"text": values.text(written)}, **place)


def _next(colours: Iterator[int]) -> str:
    return f"C{next(colours)}"


def _formatted(format: str | Callable[[float], str], value: float) -> str:
    if isnan(value):
        return ""
    if callable(format):
        return format(value)
    return format.format(value) if "{" in format else format % value
