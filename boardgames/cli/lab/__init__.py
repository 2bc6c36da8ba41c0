"""JupyterLab, set up so that the book's notebooks show their boards before a run and after one."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path


def trust(notebooks: Iterable[Path]) -> None:
    """Sign the package's own notebooks. Jupyter shows no SVG in one that is not signed."""
    import nbformat
    from nbformat.sign import NotebookNotary

    with suppress(OSError):  # They then show their boards as text until they are run.
        notary = NotebookNotary()
        for path in notebooks:
            notary.sign(nbformat.reads(path.read_text("utf-8-sig"), nbformat.NO_CONVERT))


def launch(options: Sequence[str]) -> None:
    """With `config/` among Jupyter's folders, it saves widgets with a notebook, unless the reader says no."""
    from jupyterlab.labapp import LabApp

    folders = (os.environ.get("JUPYTER_CONFIG_PATH"), str(Path(__file__).with_name("config")))
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, folders))
    LabApp.launch_instance(list(options))  # type: ignore[no-untyped-call]
