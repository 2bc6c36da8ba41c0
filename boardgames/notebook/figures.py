"""matplotlib figures that follow the page's light or dark theme.

A figure is drawn in stand-in colours, and in its SVG each stand-in becomes a CSS variable.
matplotlib is imported late, because most chapters draw no figure and it is slow to load.
"""

import io
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Protocol

from IPython.core.getipython import get_ipython
from IPython.display import display

from boardgames.core.messages import _
from boardgames.notebook.bundle import mode, plain
from boardgames.notebook.widget import STYLE
from boardgames.table.web.html import Html, escape, tag

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_INK, _LINE, _SURFACE = "#20282b", "#d9d3c5", "#fffdf9"
_SERIES = ("#0f766f", "#c2410d", "#4338cb", "#a21cb0", "#6b7281")
_VARIABLES = {_INK: "ink", _LINE: "line", _SURFACE: "surface", "#000000": "ink", "#ffffff": "surface"} | {
    colour: f"series-{number}" for number, colour in enumerate(_SERIES, 1)
}
_SALT = "boardgames"


@contextmanager
def book_style() -> Iterator[None]:
    from matplotlib import pyplot

    if mode() == "online":  # The page's own matplotlib has no other style.
        yield
        return
    from matplotlib.rcsetup import cycler

    pyplot.close(pyplot.figure())  # That starts Jupyter's backend, whose settings must outlast the style.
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
        "svg.hashsalt": _SALT,
    }
    with pyplot.style.context(style):
        yield


def chart(title: str = "", x: str = "", y: str = "", height: float = 3.3) -> "Axes":
    """Labelled matplotlib axes, sized for a phone.

    They are shown at the end of the cell, as any figure of pyplot's is, or by `explore` if its function made
    them. The colours `C0` to `C4` and the text follow the reader's theme.

    >>> chart("Odds", x="cards").get_xlabel()
    'cards'
    """
    from matplotlib import pyplot

    _style_the_rest_of_the_cell()
    figure = pyplot.figure(figsize=(4.7, height), layout="constrained")
    vars(figure).update(_ipython_display_=partial(_display, figure))
    axes = figure.add_subplot()
    axes.set(title=title, xlabel=x, ylabel=y)
    return axes


def _style_the_rest_of_the_cell() -> None:
    """matplotlib looks up a colour such as `C1` as each bar or legend is added."""
    import matplotlib

    if (shell := get_ipython()) and matplotlib.rcParams["svg.hashsalt"] != _SALT:
        styled = ExitStack()
        styled.enter_context(book_style())
        shell.events.register("post_execute", end := styled.close)
        styled.callback(shell.events.unregister, "post_execute", end)


def _display(figure: "Figure") -> None:
    """Closed, it is not shown again at the end of the cell."""
    with book_style():
        alt = description(figure.get_suptitle(), figure.axes)
        shown = tag("div", tag("style", Html(STYLE)), svg(figure, alt), cls="bg-figure")
    close(figure)
    display({"text/html": plain(shown), "text/plain": alt}, raw=True)


def close(figure: "Figure") -> None:
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close(figure)


@contextmanager
def collecting() -> Iterator[list["Figure"]]:
    """Takes the figures that pyplot opens meanwhile, so that none stays open or is shown by the cell."""
    taken: list[Figure] = []
    pyplot = sys.modules.get("matplotlib.pyplot")
    earlier, show = (pyplot.get_fignums(), pyplot.show) if pyplot else ([], None)

    def take() -> None:
        if loaded := sys.modules.get("matplotlib.pyplot"):
            for figure in [loaded.figure(number) for number in loaded.get_fignums() if number not in earlier]:
                taken.extend([figure] if figure.axes else [])
                close(figure)

    def begin_another(**keywords: object) -> None:
        take()
        if pyplot and earlier:  # Otherwise `pyplot.plot` would draw into the last of those.
            pyplot.figure()

    if pyplot:
        vars(pyplot).update(show=begin_another)
        begin_another()
    try:
        yield taken
    finally:
        take()
        if pyplot:
            vars(pyplot).update(show=show)


class _Labelled(Protocol):
    def get_title(self) -> str: ...
    def get_xlabel(self) -> str: ...
    def get_ylabel(self) -> str: ...


def description(title: str, subplots: Iterable[_Labelled]) -> str:
    """For a figure that was given none."""
    labels = (
        label for axes in subplots for label in (axes.get_title(), axes.get_xlabel(), axes.get_ylabel())
    )
    named = "; ".join(dict.fromkeys(filter(None, (title, *labels))))
    return _("Plot: {labels}", labels=named) if named else _("A plot without labels")


def svg(figure: "Figure", alt: str) -> Html:
    if recorded := getattr(figure, "_markup", None):  # The page draws its own figures.
        return Html(recorded(alt))
    file = io.StringIO()
    figure.savefig(file, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"]))
    markup = file.getvalue()
    opening = (
        f'<svg role="img" aria-label="{escape(alt)}" fill="{_INK}"'  # What is black has no fill of its own.
    )
    markup = markup[markup.index("<svg") :].replace("<svg", opening, 1)
    # Its style element would apply to the whole page, and its numbered ids to every figure on it.
    markup = re.sub(r'<style.*?</style>| id="[\w.]+_\d+"', "", markup, flags=re.DOTALL)
    markup = re.sub(r"'DejaVu Sans'[^;\"]*", "sans-serif", markup)
    for colour, name in _VARIABLES.items():
        markup = markup.replace(colour, f"var(--bg-{name})")
    return Html(re.sub(r"\s*\n\s*", " ", markup))
