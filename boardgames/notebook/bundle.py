"""What a cell's output holds: a line of text for people, and a spec for the site."""

import os
from collections.abc import Mapping
from typing import Any

from boardgames.sources import MIME

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

# "check" makes explorers move their controls, and "export" adds what the site cannot rebuild from a spec.
MODE = "BOARDGAMES_MODE"


def mode() -> str:
    return os.environ.get(MODE, "")


def bundle(widget: Any, text: str, spec: Mapping[str, Any]) -> dict[str, Any]:
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    return {"text/plain": text, MIME: dict(spec), WIDGET_VIEW: view}
