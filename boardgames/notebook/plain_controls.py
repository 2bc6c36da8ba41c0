"""An explorer as plain HTML, for the hosts that have no ipywidgets controls: the site, and marimo."""

import json
from collections.abc import Callable, Sequence

from boardgames.core.json_text import Json
from boardgames.notebook.widget import Panel
from boardgames.table.web.html import Content, Html, tag


def markup(controls: Sequence[Json], frame: str, more: Content = None) -> Html:
    shown = tag("div", Html(frame), cls="frame", aria_live="polite")
    return tag("div", map(_control, controls), shown, more, cls="explorer")


def _control(control: Json) -> Html:
    settings, index = control["settings"], control["index"]
    if control["slider"]:
        said = {"aria_valuetext": settings[index], "data_settings": json.dumps(settings)}
        slider = tag("input", type="range", min=0, max=len(settings) - 1, value=index, **said)
        return tag("label", control["label"], slider, tag("b", settings[index]))
    options = (tag("option", label, value=at, selected=at == index) for at, label in enumerate(settings))
    return tag("label", control["label"], tag("select", options))


class PlainExplorer(Panel):
    """That markup as a widget. `choose` gives the frame for the indices of the controls' settings."""

    def __init__(self, html: str, text: str, choose: Callable[[Sequence[int]], str]) -> None:
        super().__init__(html, text, None)
        self.on_msg(lambda _w, asked, _b: self.send({"id": asked["id"], "frame": choose(asked["choice"])}))
