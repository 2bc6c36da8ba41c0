"""What a cell's output holds: a line of text for people, and a spec for the site."""

import os

from ipywidgets import Widget

from boardgames.sources import MIME
from boardgames.table.game import Spec
from boardgames.table.web.forms import Json

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

# "check" makes explorers move their controls, and "export" adds what the site cannot rebuild from a spec.
MODE = "BOARDGAMES_MODE"


def mode() -> str:
    return os.environ.get(MODE, "")


def bundle(widget: Widget, text: str, spec: Spec) -> Json:
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    return {"text/plain": text, MIME: dict(spec), WIDGET_VIEW: view}
