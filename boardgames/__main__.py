"""The `boardgames` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from boardgames.copies import book_folder, copy_notebooks
from boardgames.core.words import N_, _, ngettext

_NO_LAB = N_('JupyterLab is missing. Install this project with its lab extra, as in: pip install ".[lab]"')


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="boardgames", description=_("Learn tabletop games by playing their rules.")
    )
    lab = parser.add_subparsers(required=True, metavar="COMMAND").add_parser(
        "lab",
        help=_("copy the book's notebooks to a folder and open them in JupyterLab"),
        epilog=_("A notebook that you have changed is never overwritten. Other options go to JupyterLab."),
    )
    lab.add_argument("folder", nargs="?", type=Path, default="my-notebooks", help=_("default: my-notebooks"))
    chosen, for_jupyter = parser.parse_known_args(arguments)
    if not all(map(find_spec, ("jupyterlab", "anywidget"))):
        sys.exit(_(_NO_LAB))
    folder = chosen.folder.expanduser()
    try:
        copied, kept = copy_notebooks(book_folder(), folder)
    except OSError as error:
        sys.exit(_("The notebooks could not be copied to {folder}: {error}", folder=folder, error=error))
    print(
        ngettext(
            "Copied {n} notebook to {folder}.",
            "Copied {n} notebooks to {folder}.",
            len(copied),
            folder=folder,
        )
    )
    for name in kept:
        print(_("Kept your version of {name}. Rename or delete it to get the book's again.", name=name))
    sys.stdout.flush()

    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.root_dir={folder.resolve()}",
            "--LabApp.default_url=/lab/tree/index.ipynb",
            *for_jupyter,
        ]
    )


if __name__ == "__main__":
    main()
