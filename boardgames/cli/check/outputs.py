"""Running notebooks again, and saving them clean."""

import sys
from collections.abc import Iterable
from pathlib import Path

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


def refresh(path: Path) -> None:
    notebook = nbformat.v4.upgrade(nbformat.reads(path.read_text("utf-8-sig"), as_version=4))  # For ids.
    resources = {"metadata": {"path": path.parent}}
    NotebookClient(notebook, resources=resources, coalesce_streams=True, record_timing=False).execute()
    clean(notebook)
    jupyter_only_cells.add(notebook, path)
    path.write_text(nbformat.writes(notebook) + "\n", "utf-8", newline="\n")


def save(notebooks: Iterable[Path]) -> None:
    use_quick_kernels()
    for path in notebooks:
        try:
            refresh(path)
        except CellExecutionError as error:
            sys.exit(f"{path} was left as it is, because a cell failed:\n{error}")
        print(f"Saved {path}", flush=True)
