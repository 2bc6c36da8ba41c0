"""Stock ipywidgets controls over a figure or some text, with every frame exported for the site."""

import io
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import nullcontext, redirect_stdout, suppress
from itertools import product
from math import prod
from typing import TypeAlias

import ipywidgets

from boardgames.core.json_text import Json
from boardgames.core.messages import _
from boardgames.notebook import figures, plain_controls
from boardgames.notebook.bundle import bundle, close_with_parts, in_other_editions, mode, plain
from boardgames.notebook.widget import STYLE
from boardgames.table.web.html import Html, tag

Control: TypeAlias = ipywidgets.ValueWidget
Drawn: TypeAlias = Callable[..., object]  # It gives a figure, axes, or anything to print.

MAX_FRAMES = 60


def explore(function: Drawn, alt: str | Callable[..., str] = "", **controls: Control) -> "Explorer":
    """Like `ipywidgets.interact`, but it also works on the published site.

    The function takes the controls' values. It prints, or returns text or a position. It may also draw with
    `chart` or pyplot, or return a figure or axes, and then needs `alt`: a description, or a function of the
    same values that gives one. The site gets a frame for each setting of the integer sliders, selections and
    checkboxes, or past 60 only the first.

    >>> from ipywidgets import IntSlider
    >>> explore(lambda cards: f"{cards} cards", cards=IntSlider(3, min=1, max=6))
    3 cards
    """
    return Explorer(function, alt, controls)


def label_of(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _settings(control: Control) -> list[tuple[str, Hashable]] | None:
    """The label and value of each setting of a control, if it has a finite number."""
    if isinstance(control, ipywidgets.IntSlider):
        return [(str(value), value) for value in range(control.min, control.max + 1, control.step)]
    if isinstance(control.value, bool) and not hasattr(control, "options"):
        return [(_("no"), False), (_("yes"), True)]
    if hasattr(control, "options") and isinstance(control.index, int):
        return list(zip(control._options_labels, control._options_values, strict=True))
    return None


def _own_picture(result: object) -> Html | None:
    drawn = getattr(result, "_repr_svg_", lambda: None)()
    return Html(drawn) if drawn else None


def _nearest(values: Sequence[Hashable], value: Hashable) -> int:
    """A slider may start between two of its steps."""
    return values.index(value) if value in values else 0


class Explorer(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, function: Drawn, alt: str | Callable[..., str], controls: Mapping[str, Control]):
        self._function, self._alt, self.controls = function, alt, controls
        self._text, self._first = self._frame(self._values())
        self._picture = ipywidgets.HTML(plain(self._first), layout={"width": "100%"})
        self._error: Exception | None = None
        for name, control in controls.items():
            control.description = control.description or _(label_of(name))
            control.style.description_width = "initial"
            control.observe(self._redraw, "value")
        style = ipywidgets.HTML(f"<style>{STYLE}</style>", layout={"display": "none"})
        super().__init__([style, *controls.values(), self._picture])
        self._own = [style, self._picture, self.layout]
        if mode() == "check":
            self._move_controls()

    def close(self) -> None:
        """The controls are the reader's, so they are only let go."""
        for part in getattr(self, "_own", ()):
            close_with_parts(part)
        for control in self.controls.values():
            with suppress(ValueError):
                control.unobserve(self._redraw, "value")
        super().close()

    def _values(self) -> dict[str, Hashable]:
        return {name: control.value for name, control in self.controls.items()}

    def _frame(self, values: Mapping[str, Hashable]) -> tuple[str, Html]:
        printed = io.StringIO()
        with figures.book_style() if self._alt else nullcontext(), redirect_stdout(printed):
            with figures.collecting() as drawn:
                result = self._function(**values)
            if (figure := getattr(result, "figure", None)) is not None:
                figures.close(figure)
                drawn = drawn if figure in drawn else [*drawn, figure]
            if figure is not None and not self._alt:
                raise ValueError(_("A figure needs a description: give `alt` to `explore`."))
            alt = self._alt(**values) if callable(self._alt) else self._alt
            plots = [
                figures.svg(one, alt or figures.description(one.get_suptitle(), one.axes)) for one in drawn
            ]
            picture = None if figure else _own_picture(result)
        # What a call such as `pyplot.plot` returns is not meant to be read.
        silent = result is None or (drawn and not picture and not isinstance(result, str | int | float))
        words = (printed.getvalue() + ("" if silent else str(result))).rstrip()
        shown = printed.getvalue().rstrip() if picture else words
        frame = tag("div", plots, picture, shown and tag("pre", shown), cls="bg-figure")
        return f"{alt}\n{words}".strip(), frame

    def _redraw(self, change: object) -> None:
        try:
            self._text, frame = self._frame(self._values())
        except Exception as error:
            self._error, frame = error, tag("pre", f"{type(error).__name__}: {error}")
        self._picture.value = plain(frame)

    def _move_controls(self) -> None:
        """Take each control to its far end and back, since no output shows a callback's failure."""
        text = self._text
        for control in self.controls.values():
            start = control.value
            if others := [value for _label, value in _settings(control) or () if value != start]:
                control.value = others[-1]
                control.unobserve(self._redraw, "value")
                control.value = start
                control.observe(self._redraw, "value")
        self._text, self._picture.value = text, plain(self._first)
        if self._error is not None:
            raise self._error

    def _listed(self) -> dict[str, list[tuple[str, Hashable]]]:
        return {name: found for name, control in self.controls.items() if (found := _settings(control))}

    def _described(self) -> list[Json]:
        """Each control whose settings can be listed, as `plain_controls` takes it."""
        return [
            {
                "label": _((control := self.controls[name]).description),
                "slider": "Slider" in type(control).__name__,
                "settings": [_(label) for label, _value in settings],
                "index": _nearest([value for _label, value in settings], control.value),
            }
            for name, settings in self._listed().items()
        ]

    def _export(self) -> Json:
        settings = self._listed()
        if (
            len(settings) < len(self.controls)
            or not settings
            or prod(map(len, settings.values())) > MAX_FRAMES
        ):
            return {"controls": [], "frames": [self._frame(self._values())[1]]}
        choices = product(*([value for _label, value in listed] for listed in settings.values()))
        frames = [self._frame(dict(zip(settings, choice, strict=True)))[1] for choice in choices]
        return {"controls": self._described(), "frames": frames}

    def markup(self) -> str:
        """It as it stands, with plain controls. A control with no list of settings keeps its value."""
        return plain(plain_controls.markup(self._described(), self._picture.value))

    def choose(self, indices: Sequence[int]) -> str:
        """Set those controls, and give the frame."""
        for (name, settings), index in zip(self._listed().items(), indices, strict=True):
            self.controls[name].value = settings[index][1]
        return plain(self._picture.value)

    def _display_(self) -> plain_controls.PlainExplorer:
        """What marimo shows. It draws an anywidget, but none of ipywidgets' own."""
        return plain_controls.PlainExplorer(self.markup(), self._text, self.choose)

    def __repr__(self) -> str:
        return self._text

    def _repr_mimebundle_(self, **kwargs: Json) -> tuple[Json, Json]:
        def data() -> Json:
            exported = self._export() if mode() == "export" else {}
            return bundle(self, self._text, {"kind": "explorer", **exported})

        return data(), in_other_editions(data)
