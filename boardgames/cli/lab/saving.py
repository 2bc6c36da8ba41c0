"""A server extension, by which a saved notebook holds the widgets that it shows, and names no others."""

import json
import re
from typing import TYPE_CHECKING

from boardgames.core.json_text import Json
from boardgames.notebook.sources import MIME, WIDGET_VIEW

if TYPE_CHECKING:
    from jupyter_server.serverapp import ServerApp

_STATE = "application/vnd.jupyter.widget-state+json"


def tidy(model: Json, **place: object) -> None:
    """JupyterLab saves every widget of every run, and drops those that it has itself restored from the file.

    One that is dropped would reopen as “model not found”. Without its view it is a picture, or text.
    """
    notebook = model.get("content") if model.get("type") == "notebook" else None
    if not notebook:
        return
    outputs = [output.get("data", {}) for cell in notebook["cells"] for output in cell.get("outputs", ())]
    if not any(MIME in shown for shown in outputs):
        return
    saved = notebook["metadata"].get("widgets", {}).get(_STATE, {}).get("state", {})
    for shown in outputs:
        if WIDGET_VIEW in shown and shown[WIDGET_VIEW]["model_id"] not in saved:
            del shown[WIDGET_VIEW]
    links = [id for id, state in saved.items() if state["model_name"].endswith("LinkModel")]
    wanted = [*links, *(shown[WIDGET_VIEW]["model_id"] for shown in outputs if WIDGET_VIEW in shown)]
    for id in wanted:  # It grows meanwhile.
        wanted += set(
            re.findall(r'(?:IPY_MODEL_|anywidget:|"model_id": ")(\w+)', json.dumps(saved.get(id)))
        ) - {*wanted}
    for id in saved.keys() - wanted:
        del saved[id]


def _load_jupyter_server_extension(server: "ServerApp") -> None:
    server.contents_manager.register_pre_save_hook(tidy)
