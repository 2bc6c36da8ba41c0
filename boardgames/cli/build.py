"""Building a book of one's own with the installed package."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from boardgames.cli.lab.copies import book_folder
from boardgames.core.messages import _
from boardgames.site import launcher

_NPM_FILES = ("package.json", "package-lock.json")


def build(book: Path) -> Path:
    """Give the folder of the site. The book needs a `_toc.yml`, and its `_config.yml` adds to this one's."""
    if not all(map(find_spec, ("jupyter_book", "anywidget", "pagefind"))):
        sys.exit(_('Building needs the site extra. Install it, as in: pip install ".[site]"'))
    if not (book / "_toc.yml").is_file():
        sys.exit(_("{folder} has no _toc.yml, which lists a book's pages.", folder=book))
    import yaml

    from boardgames.cli.contents import notebooks_in_order
    from boardgames.cli.settings import for_jupyter_book
    from boardgames.site.assets import NODE_MODULES, node_modules

    notebooks_in_order(book := book.resolve())  # Jupyter Book tells of a faulty _toc.yml in a traceback.
    (work := book / "_build").mkdir(exist_ok=True)
    (work / "config.yml").write_text(yaml.safe_dump(for_jupyter_book(book)), "utf-8")
    modules = node_modules() if node_modules().is_dir() else _install_scripts(work / "npm")
    command: list[str | Path] = [
        *launcher.command("jupyter-book"),
        "build",
        book,
        "--config",
        work / "config.yml",
        "--warningiserror",
        "--keep-going",
        "--quiet",
        "--path-output",
        book,
    ]
    # The catalogue finds the book's own games from the working folder. Jupyter Book's last words would be to
    # open the site as a file, where Python cannot start.
    found = os.environ | {NODE_MODULES: str(modules.resolve())}
    run = subprocess.run(command, cwd=book, env=found, stdout=subprocess.DEVNULL, check=False)
    if run.returncode:
        sys.exit(run.returncode)
    return work / "html"


def _install_scripts(folder: Path) -> Path:
    """Pyodide and the site's libraries, at the versions that this package was made with."""
    pins = {name: (book_folder().parent / name).read_bytes() for name in _NPM_FILES}
    stamp = folder / "node_modules" / ".package-lock.json"
    if stamp.exists() and all((folder / name).read_bytes() == pins[name] for name in pins):
        return stamp.parent
    if not (npm := shutil.which("npm")):
        sys.exit(_("npm is missing. Install Node.js 20 or later from https://nodejs.org/"))
    folder.mkdir(exist_ok=True)
    for name, content in pins.items():
        (folder / name).write_bytes(content)
    # No package needs its install script, and npm warns of each one that it has not been told to leave.
    command = [npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
    if failed := subprocess.run(command, cwd=folder, check=False).returncode:
        sys.exit(failed)
    return stamp.parent
