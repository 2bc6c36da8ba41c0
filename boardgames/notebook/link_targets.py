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
    root, book = _server_root(), _book()
    return book.relative_to(root).as_posix() if root and book and book.is_relative_to(root) else None


def own_pages() -> list[str]:
    """The pages that a table may link to, as far as the book around this kernel has their notebooks."""
    book = _server_root() and _book()
    return [*_chapters(book), *sorted(path.stem for path in book.glob("*.ipynb"))] if book else []


def _book() -> Path | None:
    here = Path.cwd().resolve()
    return next((folder for folder in (here, here.parent) if _chapters(folder)), None)


def _chapters(folder: Path) -> list[str]:
    games = catalogue.GAME_IDS
    return sorted(f"{game}/{path.stem}" for game in games for path in folder.glob(f"{game}/*.ipynb"))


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
