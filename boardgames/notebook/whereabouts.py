"""Where a table's links lead from a notebook."""

import json
import os
from functools import cache
from pathlib import Path

from boardgames import catalogue
from boardgames.core import languages


def book_on_server() -> str | None:
    """The folder of the book's notebooks, as the Jupyter that started this kernel calls it, if there is one.

    A page's own address is no guide, since JupyterLab gives it that of whichever tab is in front.
    """
    root, here = _server_root(), Path.cwd().resolve()
    for folder in (here, here.parent):
        if root and folder.is_relative_to(root) and _holds_chapters(folder):
            return folder.relative_to(root).as_posix()
    return None


def _holds_chapters(folder: Path) -> bool:
    return any(any(folder.glob(f"{game_id}/*.ipynb")) for game_id in catalogue.GAME_IDS)


@cache
def _server_root() -> Path | None:
    if "JPY_SESSION_NAME" not in os.environ:
        return None
    from jupyter_core.paths import jupyter_runtime_dir

    roots = {}
    for file in Path(jupyter_runtime_dir()).glob("jpserver-*.json"):
        try:
            server = json.loads(file.read_bytes())
            roots[str(server["pid"])] = Path(server["root_dir"]).resolve()
        except (OSError, ValueError, KeyError):
            continue
    # On Windows that variable is no process's number, and the innermost server is the best guess.
    around = [root for root in roots.values() if Path.cwd().resolve().is_relative_to(root)]
    return roots.get(os.environ.get("JPY_PARENT_PID", "")) or max(around, default=None)


def published_book() -> str:
    """The address of this language's edition, with a final slash, if `BOOK_URL` gives it."""
    address = os.environ.get("BOOK_URL", "")
    return address and f"{address.rstrip('/')}/{languages.folder(languages.spoken())}"
