"""Running notebooks again, and saving them clean."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path
from textwrap import indent, shorten

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from boardgames.cli.check import jupyter_only_cells
from boardgames.notebook.kernels import use_quick_kernels
from boardgames.notebook.sources import MIME, WIDGET_VIEW

_METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def clean(notebook: nbformat.NotebookNode) -> None:
    """Remove whatever differs from run to run, and fold away the code of solutions and of set-up.

    Cells keep their ids and lose their execution counts, so that adding one changes no other.
    """
    notebook.metadata = _METADATA | {name: one for name, one in notebook.metadata.items() if name == "mystnb"}
    for cell in notebook.cells:
        tags = cell.metadata.get("tags", [])
        cell.metadata = {name: cell.metadata[name] for name in ("tags", "mystnb") if cell.metadata.get(name)}
        if cell.cell_type == "code" and "remove-cell" in tags:
            cell.metadata["jupyter"] = {"source_hidden": True}
        for counted in (cell, *cell.get("outputs", ())):
            if "execution_count" in counted:
                counted.execution_count = None
        for output in cell.get("outputs", ()):
            if "data" in output:
                output.metadata = {}
                output.data.pop(WIDGET_VIEW, None)
                if output.data.get(MIME, {}).get("kind") == "puzzle":
                    cell.metadata["jupyter"] = {"source_hidden": True}


class CellFailed(Exception):
    """Its message names the notebook, the cell and the error."""


def _own_line(traceback: str, folder: Path) -> str:
    """The last line of the author's modules that the error passed through."""
    frames = re.findall(r"(?m)^ *File (.+?):(\d+)", re.sub(r"\x1b\[[\d;]*m", "", traceback))
    own = [(Path(file).name, n) for file, n in frames if Path(file).expanduser().parent == folder.resolve()]
    return " ({}, line {})".format(*own[-1]) if own else ""


def refresh(path: Path) -> None:
    notebook = nbformat.v4.upgrade(nbformat.reads(path.read_text("utf-8-sig"), as_version=4))  # For ids.
    resources = {"metadata": {"path": path.parent}}
    client = NotebookClient(notebook, resources=resources, coalesce_streams=True, record_timing=False)
    started: list[nbformat.NotebookNode] = []
    client.on_cell_start = lambda cell, cell_index: started.append(cell)
    try:
        client.execute()
    except CellExecutionError as error:
        code = shorten(started[-1].source, 100, placeholder=" …")
        told = f"{code}\n{error.ename}: {error.evalue}{_own_line(error.traceback, path.parent)}"
        raise CellFailed(
            f"{path} was left as it is, because cell {len(started)} failed:\n{indent(told, '  ')}"
        ) from None
    clean(notebook)
    jupyter_only_cells.add(notebook, path)
    path.write_text(nbformat.writes(notebook) + "\n", "utf-8", newline="\n")


def save(notebooks: Iterable[Path]) -> None:
    use_quick_kernels()
    failures = []
    for path in notebooks:
        try:
            refresh(path)
        except CellFailed as error:
            failures.append(str(error))
        else:
            print(f"Saved {path}", flush=True)
    if failures:
        sys.exit("\n".join(failures))
