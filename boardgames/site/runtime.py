"""The files beside the pages: Pyodide, the compiled engine, the scripts and the list for offline use.

Both folders under `_live` have their contents' hash in their name, so a page can only ever load the
engine that it was built with.
"""

import base64
import hashlib
import json
import shutil
import subprocess
from functools import cache
from pathlib import Path

from boardgames import assets, catalogue

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parent
_SCRIPTS = _HERE / "scripts"
_PYODIDE = _PACKAGE.parent / "node_modules" / "pyodide"
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_SEARCH_FILES = ("documentation_options", "doctools", "language_data", "searchtools", "sphinx_highlight")


def _digest(paths: list[Path]) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:12]


@cache
def engine_folder() -> str:
    sources = [path for path in sorted(_PACKAGE.rglob("*")) if path.is_file() and path.suffix != ".pyc"]
    return f"_live/engine-{_digest([*sources, _pyodide() / 'package.json'])}"


def _pyodide() -> Path:
    if not _PYODIDE.is_dir():
        raise FileNotFoundError("Pyodide is not installed. Run `npm ci`, or build with `make book`.")
    return _PYODIDE


def browser_sources() -> dict[str, list[Path]]:
    """The Python that the worker may import, by archive. A page loads `engine` and its own games."""

    def sources(folder: str) -> list[Path]:
        return sorted((_PACKAGE / folder).rglob("*.py"))

    modules = [_PACKAGE / name for name in ("__init__.py", "catalogue.py", "browser.py", "released.py")]
    games = {game: sources(catalogue.package(game).split(".")[1]) for game in catalogue.GAME_IDS}
    return {"engine": [*modules, *sources("core"), *sources("table")], **games}


def install(site: Path) -> None:
    """Write the runtime into the site, and remove that of any earlier build."""
    engine = site / engine_folder()
    python = site / "_live" / f"python-{_digest([_pyodide() / 'package.json', _SCRIPTS / 'compile.mjs'])}"
    for old in set(site.glob("_live/*")) - {engine, python}:
        shutil.rmtree(old)
    if (engine / "site.js").exists():
        return
    engine.mkdir(parents=True, exist_ok=True)
    python.mkdir(exist_ok=True)
    for name in _PYODIDE_FILES:
        shutil.copyfile(_pyodide() / name, python / name)
    shutil.copytree(_HERE / "licences", python, dirs_exist_ok=True)
    archives = {
        str(engine / f"{name}.zip"): {
            path.relative_to(_PACKAGE.parent).as_posix(): str(path) for path in paths
        }
        for name, paths in browser_sources().items()
    }
    job = {"archives": archives, "stdlib": str(python / "python_stdlib.zip")}
    subprocess.run(["node", str(_SCRIPTS / "compile.mjs")], input=json.dumps(job).encode(), check=True)

    lock = json.loads((_pyodide() / "pyodide-lock.json").read_bytes())
    settings = json.dumps(
        {"folder": python.name, "games": catalogue.GAME_IDS, "lock": {"info": lock["info"], "packages": {}}}
    )
    _write(engine / "worker.js", f"const PYTHON = {settings};\n{_read(_SCRIPTS / 'worker.js')}")
    _write(engine / "site.css", _read(_HERE / "theme" / "page.css") + assets.stylesheet())
    script = assets.script(*(_SCRIPTS / name for name in ("host.js", "explorer.js", "page.js")))
    _write(engine / "site.js", f'(() => {{\n"use strict";\n{script}}})();\n')


def finish(site: Path) -> None:
    """Remove what Sphinx copied and no page loads, then list the rest for the service worker."""
    for path in (site / "_static").glob("*"):
        if path.stem not in _SEARCH_FILES:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    (site / ".nojekyll").touch()
    files = {
        path.relative_to(site).as_posix(): base64.b64encode(
            hashlib.sha256(path.read_bytes()).digest()
        ).decode()
        for path in sorted(site.rglob("*"))
        if path.is_file() and path.name != "offline.js" and not path.name.startswith(".")
    }
    listed = json.dumps(files, indent=0)
    release = hashlib.sha256(listed.encode()).hexdigest()[:12]
    _write(
        site / "offline.js",
        f'const RELEASE = "{release}";\nconst FILES = {listed};\n{_read(_SCRIPTS / "offline.js")}',
    )


def _read(path: Path) -> str:
    return path.read_text("utf-8")


def _write(path: Path, text: str) -> None:
    path.write_text(text, "utf-8", newline="\n")
