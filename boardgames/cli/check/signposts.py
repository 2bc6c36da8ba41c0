"""The cells that only a reader in Jupyter sees: the cue to run, the way on, and the cover of each check."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

import nbformat
import yaml

from boardgames.core.messages import N_
from boardgames.notebook.sources import MIME, is_check

RUN_ALL = N_("*The boards here are only pictures until you choose **Run ▸ Run All Cells**.*")
COVER = N_("# The book checks its answers in this cell. It may fail once you change the code above.")
_IDS = ("run-all", "onward")


def pages(book: Path) -> list[Path]:
    """The book's notebooks in reading order."""
    contents = yaml.safe_load((book / "_toc.yml").read_bytes())
    names = [contents["root"], *(page["file"] for part in contents["parts"] for page in part["chapters"])]
    return [path for name in names if (path := book / f"{name}.ipynb").exists()]


def add(notebook: nbformat.NotebookNode, path: Path) -> None:
    """A notebook that is in no book's contents gets no links."""
    cells = [cell for cell in notebook.cells if cell.id not in _IDS]
    for cell in filter(is_check, cells):
        cell.source = f"{COVER}\n{cell.source.removeprefix(COVER).lstrip()}"
    if any(MIME in output.get("data", ()) for cell in cells for output in cell.get("outputs", ())):
        cells.insert(1, _unpublished("run-all", RUN_ALL))
    if onward := " · ".join(_links(path.resolve())):
        cells.append(_unpublished("onward", onward))
    notebook.cells = cells


def _links(path: Path) -> Iterator[str]:
    books = [folder for folder in path.parents[:2] if (folder / "_toc.yml").exists()]
    if path in (order := pages(books[0]) if books else []):
        for label, step in (("Previous", -1), ("Next", 1)):
            if 0 <= (at := order.index(path) + step) < len(order):
                title = json.loads(order[at].read_bytes())["cells"][0]["source"][0].removeprefix("# ").strip()
                yield f"{label}: [{title}]({Path(os.path.relpath(order[at], path.parent)).as_posix()})"


def _unpublished(id: str, source: str) -> nbformat.NotebookNode:
    cell = {"cell_type": "markdown", "id": id, "metadata": {"tags": ["remove-cell"]}, "source": source}
    return nbformat.NotebookNode(cell)
