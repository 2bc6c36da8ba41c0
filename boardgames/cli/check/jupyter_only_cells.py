"""The cells that only a reader in Jupyter sees: the cue to run, the way on, and the cover of each check."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

import nbformat

from boardgames import catalogue
from boardgames.cli.contents import notebooks_in_order
from boardgames.core.messages import N_
from boardgames.notebook.sources import MIME, is_check, read_notebook

RUN_ALL = N_("*The boards here are only pictures until you choose **Run ▸ Run All Cells**.*")
COVER = N_("# The book checks its answers in this cell. It may fail once you change the code above.")
_IDS = ("run-all", "onward")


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
    book = catalogue.book_around(path)
    if path in (order := notebooks_in_order(book) if book else []):
        for label, step in (("Previous", -1), ("Next", 1)):
            if 0 <= (at := order.index(path) + step) < len(order):
                address = quote(Path(os.path.relpath(order[at], path.parent)).as_posix())
                yield f"{label}: [{_title(order[at])}]({address})"


def _title(notebook: Path) -> str:
    cells = read_notebook(notebook)["cells"]
    prose = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    return heading[1].strip() if (heading := re.search("(?m)^# (.*)", prose)) else notebook.stem


def _unpublished(id: str, source: str) -> nbformat.NotebookNode:
    cell = {"cell_type": "markdown", "id": id, "metadata": {"tags": ["remove-cell"]}, "source": source}
    return nbformat.NotebookNode(cell)
