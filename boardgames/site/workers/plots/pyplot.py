"""The open figures, and the calls that go to the current one."""

from collections.abc import Callable

from IPython.display import display

from boardgames.site.workers.cells.errors import needs_jupyter
from boardgames.site.workers.plots.axes import Axes
from boardgames.site.workers.plots.figure import Figure
from boardgames.site.workers.plots.styles import style

_open: dict[int, Figure] = {}  # By number. The last is the current one.


def figure(num: object = None, figsize: object = None, **keywords: object) -> Figure:
    if not isinstance(num, int | None):
        raise needs_jupyter(f"figure({num!r})")
    number = max(_open, default=0) + 1 if num is None else num
    _open[number] = _open.pop(number) if number in _open else Figure(figsize, **keywords)
    return _open[number]


def get_fignums() -> list[int]:
    return sorted(_open)


def gcf() -> Figure:
    return next(reversed(_open.values()), None) or figure()


def gca() -> Axes:
    return gcf().gca()


def subplots(nrows: int = 1, ncols: int = 1, **keywords: object) -> tuple[Figure, object]:
    made = figure(figsize=keywords.pop("figsize", None), layout=keywords.pop("layout", None))
    return made, made.subplots(nrows, ncols, **keywords)


def close(fig: object = None) -> None:
    for number, one in list(_open.items())[-1 if fig is None else 0 :]:
        if fig in (None, "all", number, one):
            del _open[number]


def show(*, block: bool | None = None, **keywords: object) -> None:
    """As in Jupyter, it never blocks. A figure that the cell has displayed as it stands is not repeated."""
    style("show", keywords)
    figures = [_open.pop(number) for number in get_fignums()]
    for one in figures:
        if not one._shown or one._shown != one._picture():
            display(one)


def xticks(ticks: object = None, labels: object = None, **keywords: object) -> None:
    if ticks is None and labels is None and not keywords:
        raise needs_jupyter("xticks()")
    gca().set_xticks(ticks, labels, **keywords)


def yticks(ticks: object = None, labels: object = None, **keywords: object) -> None:
    if ticks is None and labels is None and not keywords:
        raise needs_jupyter("yticks()")
    gca().set_yticks(ticks, labels, **keywords)


def xlim(*ends: object, **keywords: object) -> tuple[float, float]:
    return gca().set_xlim(*ends, **keywords) if ends or keywords else gca().get_xlim()


def ylim(*ends: object, **keywords: object) -> tuple[float, float]:
    return gca().set_ylim(*ends, **keywords) if ends or keywords else gca().get_ylim()


def _passed_on(current: Callable[[], object], method: str) -> Callable[..., object]:
    return lambda *given, **keywords: getattr(current(), method)(*given, **keywords)


_OF_AXES = "axhline axvline bar bar_label barh errorbar grid hist legend plot scatter text tick_params"
_PASSED_ON = {
    **{name: _passed_on(gca, name) for name in _OF_AXES.split()},
    **{name: _passed_on(gca, f"set_{name}") for name in ("title", "xlabel", "ylabel")},
    **{name: _passed_on(gcf, name) for name in ("suptitle", "tight_layout")},
    "subplot": _passed_on(gcf, "add_subplot"),
    "cla": _passed_on(gca, "clear"),
    "clf": _passed_on(gcf, "clear"),
}
globals().update(_PASSED_ON)
__all__ = [
    "close",
    "figure",
    "gca",
    "gcf",
    "get_fignums",
    "show",
    "subplots",
    "xlim",
    "xticks",
    "ylim",
    "yticks",
]
__all__ += _PASSED_ON
