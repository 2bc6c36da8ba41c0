"""What a cell's output holds: a line of text for people, and a spec for the site."""

import os

from ipywidgets import Widget

from boardgames.sources import MIME, WIDGET_VIEW
from boardgames.table.game import Spec
from boardgames.table.web.forms import Json

SVG = "image/svg+xml"

# "check" makes explorers move their controls, "export" adds what the site cannot rebuild from a spec, and
# "online" is a cell that a reader runs on the site.
MODE = "BOARDGAMES_MODE"


def mode() -> str:
    return os.environ.get(MODE, "")


def bundle(widget: Widget, text: str, spec: Spec) -> Json:
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    return {"text/plain": text, MIME: dict(spec), WIDGET_VIEW: view}


def close_with_parts(widget: Widget) -> None:
    """ipywidgets would leave its layout and its style open."""
    parts = [getattr(widget, name, None) for name in ("layout", "style")]
    for part in (widget, *parts):
        if isinstance(part, Widget):
            Widget.close(part)


def plain(markup: str) -> str:
    """Some hosts cannot send a subclass of `str`."""
    return str.__str__(markup)
