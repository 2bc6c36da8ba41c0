"""Building a book of one's own with the installed package."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from boardgames.cli.lab.copies import book_folder
from boardgames.core.json_text import Json
from boardgames.core.messages import _
from boardgames.site import launcher

_NPM_FILES = ("package.json", "package-lock.json")


def build(book: Path) -> Path:
    """Give the folder of the site. The book needs a `_toc.yml`, and its `_config.yml` adds to this one's."""
    if not all(map(find_spec, ("jupyter_book", "anywidget", "pagefind"))):
        sys.exit(_('Building needs the book extra. Install it, as in: pip install ".[book]"'))
    if not (book / "_toc.yml").is_file():
        sys.exit(_("{folder} has no _toc.yml, which lists a book's pages.", folder=book))
    import yaml

    from boardgames.site.assets import NODE_MODULES, node_modules

    work = book.resolve() / "_build"
    work.mkdir(exist_ok=True)
    modules = node_modules() if node_modules().is_dir() else _install_scripts(work / "npm")
    configs = (path for path in (book_folder() / "_config.yml", book / "_config.yml") if path.exists())
    ours, *theirs = (yaml.safe_load(path.read_bytes()) or {} for path in configs)
    config: Json = ours | {"title": book.resolve().name, "author": ""} | (theirs[0] if theirs else {})
    in_one_language = {"boardgames_translated": False}
    config["sphinx"] = {
        "config": ours["sphinx"]["config"] | config["sphinx"].get("config", {}) | in_one_language
    }
    (work / "config.yml").write_text(yaml.safe_dump(config), "utf-8")
    command: list[str | Path] = [
        *launcher.command("jupyter-book"),
        "build",
        book,
        "--config",
        work / "config.yml",
        "--warningiserror",
        "--keep-going",
        "--quiet",
    ]
    # Jupyter Book would advise opening the site as a file, where Python cannot start.
    found = os.environ | {NODE_MODULES: str(modules)}
    if failed := subprocess.run(command, env=found, stdout=subprocess.DEVNULL, check=False).returncode:
        sys.exit(failed)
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
    if failed := subprocess.run([npm, "ci", "--omit=dev", "--no-audit"], cwd=folder, check=False).returncode:
        sys.exit(failed)
    return stamp.parent
