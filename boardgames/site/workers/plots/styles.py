"""The keywords that say how a thing looks, and format strings such as "o--"."""

import re
from collections.abc import Callable, Mapping

from boardgames.core.json_text import Json
from boardgames.site.workers.cells.errors import needs_jupyter
from boardgames.site.workers.plots.colours import LETTERS, colour, colours, is_colour
from boardgames.site.workers.plots.values import is_many, number, text

_SHORT = {"c": "color", "ls": "linestyle", "lw": "linewidth", "ms": "markersize", "ec": "edgecolor"}
_SHORT |= {"horizontalalignment": "ha", "verticalalignment": "va", "weight": "fontweight", "ncol": "ncols"}
_SHORT |= {"edgecolors": "edgecolor", "labelrotation": "rotation", "labelsize": "fontsize"}
_MARKERS = ".os^v<>Dd*+xph"
_NOTHING = dict.fromkeys(["", " ", "none", "None"], "")
_LINES = {"solid": "-", "dashed": "--", "dashdot": "-.", "dotted": ":"}
_PLACES = "best,upper right,upper left,lower left,lower right,right,center left,center right,lower center"
PLACES = (*_PLACES.split(","), "upper center", "center")  # In the order of their numbers.
_SIZES = {"x-small": 7.6, "small": 9.2, "medium": 11, "large": 13.2, "x-large": 15.8}
_FORMAT = rf"(?P<linestyle>--|-\.|-|:)|(?P<marker>[{_MARKERS}])|(?P<color>C\d+|[{''.join(LETTERS)}])|(?s:.)"


def _one_of(*values: object, **others: object) -> Callable[[object], object]:
    known: dict[object, object] = {value: value for value in values} | dict(others.items())
    return lambda value: None if is_many(value) else known.get(value)


def _amount(value: object) -> float | None:
    return found if not is_many(value) and abs(found := number(value)) <= 360 else None


def _length(value: object) -> float | None:
    return None if (found := _amount(value)) is None or found < 0 else found


# Each gives None for a value that the page does not draw.
_READERS: dict[str, Callable[[object], object]] = {
    **dict.fromkeys(["color", "edgecolor", "ecolor"], colour),
    **dict.fromkeys(["alpha", "linewidth", "elinewidth", "markersize", "capsize", "columnspacing"], _length),
    **dict.fromkeys(["label", "title"], lambda value: None if is_many(value) else text(value)),
    "fill": colours,
    "linestyle": _one_of(*_LINES.values(), **_LINES, **_NOTHING),
    "marker": _one_of(*_MARKERS, **_NOTHING),
    "hatch": lambda value: value if re.fullmatch(r"[-/\\|+x.]{0,8}", str(value)) else None,
    "fontsize": lambda value: _SIZES.get(value) if isinstance(value, str) else _length(value) or None,
    "fontweight": _one_of("normal", "bold"),
    "rotation": lambda value: (
        {"vertical": 90, "horizontal": 0}.get(value) if isinstance(value, str) else _amount(value)
    ),
    "padding": _amount,
    "ha": _one_of("left", "center", "right"),
    "va": _one_of("top", "center", "bottom", baseline="bottom"),
    "loc": lambda value: (
        dict(enumerate(PLACES)).get(value) if isinstance(value, int) else _one_of(*PLACES)(value)
    ),
    "ncols": _one_of(*range(1, 13)),
    "frameon": bool,
    "axis": _one_of("x", "y", "both"),
    "align": _one_of("center", "edge"),
    "layout": _one_of("constrained", "tight"),
}

LINE: Json = {"color": None, "linestyle": "-", "linewidth": 1.5, "alpha": 1, "label": ""}
AREA: Json = {"fill": None, "edgecolor": "none", "linewidth": 1, "alpha": 1, "label": ""}
FONT: Json = {"color": "black", "fontsize": 11, "fontweight": "normal"}


def style(call: str, given: Mapping[str, object], defaults: Json | None = None) -> Json:
    """The defaults, with what was given in their place. Other keywords are refused."""
    found = dict(defaults or {})
    for keyword, value in given.items():
        key = _SHORT.get(keyword, keyword)
        key = "fill" if key in ("color", "facecolor") and "fill" in found else key
        if key not in found or keyword == "fill":
            raise needs_jupyter(f"{call}({keyword}=…)")
        if value is not None:
            if (read := _READERS[key](value)) is None:
                raise needs_jupyter(f"{call}({keyword}={value!r})")
            found[key] = read
    return found


def line_style(call: str, format: str, given: Mapping[str, object], **more: object) -> Json:
    parts: dict[str | None, str] = {}
    if is_colour(format) and format not in ("0", "1"):
        parts["color"] = format
    else:
        for part in re.finditer(_FORMAT, format):
            if part.lastgroup in (None, *parts):
                raise needs_jupyter(f"{call}(…, {format!r})")
            parts[part.lastgroup] = part[0]
    defaults = LINE | {"marker": "", "markersize": 6, "linestyle": "" if "marker" in parts else "-"} | more
    return style(call, {str(key): value for key, value in parts.items()} | dict(given), defaults)
