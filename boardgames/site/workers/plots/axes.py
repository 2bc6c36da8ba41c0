"""One plot: what is drawn in it, with its titles, limits, ticks, grid and legend."""

import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING

from boardgames.core.json_text import Json
from boardgames.core.messages import _
from boardgames.site.workers.cells.errors import needs_jupyter
from boardgames.site.workers.plots.artists import Artist, Container
from boardgames.site.workers.plots.axis import Axis
from boardgames.site.workers.plots.drawing import Drawing
from boardgames.site.workers.plots.styles import FONT, style
from boardgames.site.workers.plots.values import listed, text

if TYPE_CHECKING:
    from boardgames.site.workers.plots.figure import Figure

__all__ = ["Axes"]

_PLACES = ("x", "y", "x2", "y2", "size")
_GRID: Json = {"color": None, "linestyle": "-", "linewidth": 0.8, "alpha": 1}
_LEGEND: Json = {"loc": "best", "ncols": 1, "fontsize": 11, "columnspacing": 2, "title": "", "frameon": True}


class Axes(Drawing):
    def __init__(self, figure: "Figure", shared: Mapping[str, Axis]) -> None:
        self.figure, self._shared = figure, shared
        self.clear()

    def clear(self) -> None:
        self._erase()
        self._axis = {name: self._shared.get(name) or Axis() for name in "xy"}
        self._titles = {name: FONT | {"text": ""} for name in ("title", "x", "y")}
        self._tick_fonts = {name: FONT | {"rotation": None, "ha": None} for name in "xy"}
        self._grids: dict[str, Json | None] = {"x": None, "y": None}
        self._legend: Json | None = None

    def set(self, **keywords: object) -> None:
        for keyword, value in keywords.items():
            if not hasattr(Axes, f"set_{keyword}"):
                raise needs_jupyter(f"set({keyword}=…)")
            getattr(self, f"set_{keyword}")(value)

    def set_title(self, label: object, **keywords: object) -> None:
        self._titles["title"] = style("title", keywords, FONT | {"fontsize": 12}) | {"text": text(label)}

    def set_xlabel(self, xlabel: object, **keywords: object) -> None:
        self._titles["x"] = style("xlabel", keywords, FONT) | {"text": text(xlabel)}

    def set_ylabel(self, ylabel: object, **keywords: object) -> None:
        self._titles["y"] = style("ylabel", keywords, FONT) | {"text": text(ylabel)}

    def get_title(self) -> str:
        return str(self._titles["title"]["text"])

    def get_xlabel(self) -> str:
        return str(self._titles["x"]["text"])

    def get_ylabel(self) -> str:
        return str(self._titles["y"]["text"])

    def set_xlim(self, left: object = None, right: object = None, **keywords: object) -> tuple[float, float]:
        left, right = keywords.pop("xmin", left), keywords.pop("xmax", right)
        style("xlim", keywords)
        return self._axis["x"].limit("xlim", left, right)

    def set_ylim(self, bottom: object = None, top: object = None, **keywords: object) -> tuple[float, float]:
        bottom, top = keywords.pop("ymin", bottom), keywords.pop("ymax", top)
        style("ylim", keywords)
        return self._axis["y"].limit("ylim", bottom, top)

    def get_xlim(self) -> tuple[float, float]:
        return self._axis["x"].limits

    def get_ylim(self) -> tuple[float, float]:
        return self._axis["y"].limits

    def invert_xaxis(self) -> None:
        self._axis["x"].limits = self.get_xlim()[::-1]

    def invert_yaxis(self) -> None:
        self._axis["y"].limits = self.get_ylim()[::-1]

    def _tick(self, name: str, ticks: object, labels: object, keywords: Mapping[str, object]) -> None:
        self._tick_fonts[name] = style(f"{name}ticks", keywords, self._tick_fonts[name])
        self._axis[name].tick(f"{name}ticks", ticks, labels)

    def set_xticks(self, ticks: object, labels: object = None, **keywords: object) -> None:
        self._tick("x", ticks, labels, keywords)

    def set_yticks(self, ticks: object, labels: object = None, **keywords: object) -> None:
        self._tick("y", ticks, labels, keywords)

    def set_xticklabels(self, labels: object, **keywords: object) -> None:
        self._tick("x", None, labels, keywords)

    def set_yticklabels(self, labels: object, **keywords: object) -> None:
        self._tick("y", None, labels, keywords)

    def tick_params(self, axis: str = "both", **keywords: object) -> None:
        for name in _named("tick_params", axis):
            fonts = self._tick_fonts[name]
            fonts |= style("tick_params", keywords, {key: fonts[key] for key in ("rotation", "fontsize")})

    def grid(self, visible: object = None, *, axis: str = "both", **keywords: object) -> None:
        for name in _named("grid", axis):
            shown = bool(keywords) or (not self._grids[name] if visible is None else visible)
            self._grids[name] = style("grid", keywords, _GRID) if shown else None

    def legend(
        self, *given: object, handles: object = None, labels: object = None, **keywords: object
    ) -> None:
        look = style("legend", keywords, _LEGEND)
        if given:
            handles, labels = given if len(given) > 1 else (None, given[0])
        drawn = sorted(self._artists, key=lambda artist: isinstance(artist, Container))
        marks = []
        for artist in drawn if handles is None else listed(handles):
            if not isinstance(artist, Artist):
                raise needs_jupyter(f"legend(handles=[{artist!r}])")
            marks.append({key: value for key, value in artist._mark.items() if key not in _PLACES})
        if labels is None:
            entries = [mark for mark in marks if mark["label"][:1] not in ("", "_")]
        else:
            names = labels if isinstance(labels, str) else listed(labels)
            entries = [mark | {"label": text(name)} for mark, name in zip(marks, names, strict=False)]
        if not entries and labels is None:
            print(_("The legend is empty, because nothing was drawn with a label."), file=sys.stderr)
        self._legend = look | {"entries": entries} if entries else None

    def _record(self) -> Json:
        sides = {
            name: axis.record()
            | {"title": self._titles[name], "font": self._tick_fonts[name], "grid": self._grids[name]}
            for name, axis in self._axis.items()
        }
        return sides | {"title": self._titles["title"], "marks": self._marks, "legend": self._legend}


def _named(call: str, axis: str) -> str:
    return str(style(call, {"axis": axis}, {"axis": "both"})["axis"]).replace("both", "xy")
