"""matplotlib figures that follow the page's light or dark theme.

A figure is drawn in stand-in colours, and in its SVG each stand-in becomes a CSS variable.
matplotlib is imported late, because most chapters draw no figure and it is slow to load.
"""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from boardgames.table.web.html import Html, escape

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_INK, _LINE, _SURFACE = "#20282b", "#d9d3c5", "#fffdf9"
_SERIES = ("#0f766f", "#c2410d", "#4338cb", "#a21cb0", "#6b7281")
_VARIABLES = {_INK: "ink", _LINE: "line", _SURFACE: "surface"} | {
    colour: f"series-{number}" for number, colour in enumerate(_SERIES, 1)
}


@contextmanager
def book_style() -> Iterator[None]:
    import matplotlib.style
    from matplotlib.rcsetup import cycler

    inked = ["text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color", "hatch.color"]
    style = dict.fromkeys(inked, _INK) | {
        "axes.prop_cycle": cycler(color=_SERIES),
        "axes.facecolor": "none",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.axisbelow": True,
        "axes.titlesize": 12,
        "figure.facecolor": "none",
        "font.size": 11,
        "grid.color": _LINE,
        "legend.facecolor": _SURFACE,
        "legend.edgecolor": _LINE,
        "svg.fonttype": "none",
        "svg.hashsalt": "boardgames",
    }
    with matplotlib.style.context(style):
        yield


def chart(title: str = "", x: str = "", y: str = "", height: float = 3.3) -> "Axes":
    """Labelled matplotlib axes, sized for a phone. Return them from a function given to `explore`.

    The colours `C0` to `C4` and the text follow the reader's theme.

    >>> chart("Odds", x="cards").get_xlabel()
    'cards'
    """
    from matplotlib.figure import Figure

    axes = Figure(figsize=(4.7, height), layout="constrained").add_subplot()
    axes.set(title=title, xlabel=x, ylabel=y)
    return axes


def svg(figure: "Figure", alt: str) -> Html:
    file = io.StringIO()
    figure.savefig(file, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"]))
    markup = file.getvalue()
    markup = markup[markup.index("<svg") :].replace("<svg", f'<svg role="img" aria-label="{escape(alt)}"', 1)
    # Its style element would apply to the whole page, and its numbered ids to every figure on it.
    markup = re.sub(r'<style.*?</style>| id="[\w.]+_\d+"', "", markup, flags=re.DOTALL)
    markup = re.sub(r"'DejaVu Sans'[^;\"]*", "sans-serif", markup)
    for colour, name in _VARIABLES.items():
        markup = markup.replace(colour, f"var(--bg-{name})")
    return Html(re.sub(r"\s*\n\s*", " ", markup))
