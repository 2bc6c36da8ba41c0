"""What a cell's output holds: a line of text for people, and a spec for the site."""

import os
from collections.abc import Callable

from ipywidgets import Widget

from boardgames.core.json_text import Json
from boardgames.core.languages import catalogue
from boardgames.core.messages import speaking
from boardgames.notebook.sources import MIME, TRANSLATED, WIDGET_VIEW
from boardgames.table.game import Spec

SVG = "image/svg+xml"

# "check" makes explorers move their controls, "export" adds what the site cannot rebuild from a spec, and
# "online" is a cell that a reader runs on the site.
MODE = "BOARDGAMES_MODE"


# The other editions of the page that is being built, as codes with commas between them.
EDITIONS = "BOARDGAMES_EDITIONS"


def mode() -> str:
    return os.environ.get(MODE, "")


def bundle(widget: Widget, text: str, spec: Spec) -> Json:
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    return {"text/plain": text, MIME: dict(spec), WIDGET_VIEW: view}


def in_other_editions(make: Callable[[], Json]) -> Json:
    """An output's metadata: its data again for each other edition, so that a notebook runs only once."""
    made = {}
    for code in filter(None, os.environ.get(EDITIONS, "").split(",") if mode() == "export" else ()):
        with speaking(catalogue(code)):
            made[code] = make()
    return {TRANSLATED: made} if made else {}


def close_with_parts(widget: Widget) -> None:
    """ipywidgets would leave its layout and its style open."""
    parts = [getattr(widget, name, None) for name in ("layout", "style")]
    for part in (widget, *parts):
        if isinstance(part, Widget):
            Widget.close(part)


def plain(markup: str) -> str:
    """Some hosts cannot send a subclass of `str`."""
    return str.__str__(markup)
