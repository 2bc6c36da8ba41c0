"""Stock ipywidgets controls over a figure or some text, with every frame exported for the site."""

import io
from collections.abc import Callable, Hashable, Mapping
from contextlib import nullcontext, redirect_stdout
from itertools import product
from math import prod
from typing import TypeAlias

import ipywidgets

from boardgames.core.words import _
from boardgames.notebook import figures
from boardgames.notebook.bundle import bundle, mode
from boardgames.notebook.widget import STYLE
from boardgames.table.web.forms import Json
from boardgames.table.web.html import Html, tag

Control: TypeAlias = ipywidgets.ValueWidget
Drawn: TypeAlias = Callable[..., object]  # It gives a figure, axes, or anything to print.

MAX_FRAMES = 60


def explore(function: Drawn, alt: str | Callable[..., str] = "", **controls: Control) -> "Explorer":
    """Like `ipywidgets.interact`, but it also works on the published site.

    The function takes the controls' values. It prints or returns text, or returns a matplotlib figure or
    axes, and then needs `alt`: a description, or a function of the same values that gives one. The site gets
    a frame for each setting of the integer sliders, selections and checkboxes, or past 60 only the first.

    >>> from ipywidgets import IntSlider
    >>> explore(lambda cards: f"{cards} cards", cards=IntSlider(3, min=1, max=6))
    3 cards
    """
    return Explorer(function, alt, controls)


def _settings(control: Control) -> list[tuple[str, Hashable]] | None:
    """The label and value of each setting of a control, if it has a finite number."""
    if isinstance(control, ipywidgets.IntSlider):
        return [(str(value), value) for value in range(control.min, control.max + 1, control.step)]
    if isinstance(control.value, bool) and not hasattr(control, "options"):
        return [(_("no"), False), (_("yes"), True)]
    if hasattr(control, "options") and isinstance(control.index, int):
        return list(zip(control._options_labels, control._options_values, strict=True))
    return None


class Explorer(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, function: Drawn, alt: str | Callable[..., str], controls: Mapping[str, Control]):
        self._function, self._alt, self.controls = function, alt, controls
        self._text, self._first = self._frame(self._values())
        self._picture = ipywidgets.HTML(self._first, layout={"width": "100%"})
        self._error: Exception | None = None
        for name, control in controls.items():
            control.description = control.description or name.replace("_", " ").capitalize()
            control.style.description_width = "initial"
            control.observe(self._redraw, "value")
        style = ipywidgets.HTML(f"<style>{STYLE}</style>", layout={"display": "none"})
        super().__init__([style, *controls.values(), self._picture])
        if mode() == "check":
            self._move_controls()

    def _values(self) -> dict[str, Hashable]:
        return {name: control.value for name, control in self.controls.items()}

    def _frame(self, values: Mapping[str, Hashable]) -> tuple[str, Html]:
        printed = io.StringIO()
        with figures.book_style() if self._alt else nullcontext(), redirect_stdout(printed):
            result = self._function(**values)
            figure = getattr(result, "figure", None)
            if figure is not None and not self._alt:
                raise ValueError(_("A figure needs a description: give `alt` to `explore`."))
            alt = self._alt(**values) if callable(self._alt) else self._alt
            picture = figure and figures.svg(figure, alt)
        words = (printed.getvalue() + ("" if figure or result is None else str(result))).rstrip()
        return f"{alt}\n{words}".strip(), tag("div", picture, words and tag("pre", words), cls="bg-figure")

    def _redraw(self, change: object) -> None:
        try:
            self._picture.value = self._frame(self._values())[1]
        except Exception as error:
            self._error = error
            self._picture.value = tag("pre", f"{type(error).__name__}: {error}")

    def _move_controls(self) -> None:
        """Take each control to its far end and back, since no output shows a callback's failure."""
        for control in self.controls.values():
            start = control.value
            if others := [value for _label, value in _settings(control) or () if value != start]:
                control.value = others[-1]
                control.unobserve(self._redraw, "value")
                control.value = start
                control.observe(self._redraw, "value")
        self._picture.value = self._first
        if self._error is not None:
            raise self._error

    def _export(self) -> Json:
        settings = {name: _settings(control) or [] for name, control in self.controls.items()}
        if not 0 < prod(map(len, settings.values())) <= MAX_FRAMES or not settings:
            return {"controls": [], "frames": [self._first]}
        controls = [
            {
                "label": control.description,
                "slider": "Slider" in type(control).__name__,
                "settings": [label for label, _value in settings[name]],
                "index": [value for _label, value in settings[name]].index(control.value),
            }
            for name, control in self.controls.items()
        ]
        choices = product(*([value for _label, value in listed] for listed in settings.values()))
        frames = [self._frame(dict(zip(settings, choice, strict=True)))[1] for choice in choices]
        return {"controls": controls, "frames": frames}

    def __repr__(self) -> str:
        return self._text

    def _repr_mimebundle_(self, **kwargs: Json) -> Json:
        return bundle(self, self._text, {"kind": "explorer"} | (self._export() if mode() == "export" else {}))
