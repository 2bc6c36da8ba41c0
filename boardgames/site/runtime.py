"""The files beside the pages: Pyodide, the compiled engine, the scripts and the list for offline use.

Each folder under `_live` has its sources' hash in its name. So a page can only ever load the engine that it
was built with, and a folder that is already there need not be made again.
"""

import base64
import hashlib
import json
import shutil
import subprocess
from collections.abc import Iterable
from functools import cache
from itertools import chain
from pathlib import Path

from boardgames import catalogue
from boardgames.site import assets
from boardgames.site.assets import PACKAGE, SCRIPTS

_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_SEARCH_FILES = ("documentation_options", "doctools", "language_data", "searchtools", "sphinx_highlight")


def digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def files_digest(paths: Iterable[Path]) -> str:
    """It changes when a file is renamed, too."""
    return digest(path.relative_to(PACKAGE.parent).as_posix().encode() + path.read_bytes() for path in paths)


@cache
def python_digest() -> str:
    return files_digest(sorted(PACKAGE.rglob("*.py")))


def browser_sources() -> dict[str, list[Path]]:
    """The Python that the worker may import, by archive. A page loads `engine` and its own games."""
    modules = [PACKAGE / name for name in ("__init__.py", "catalogue.py", "browser.py", "released.py")]
    shared = [path for name in ("core", "table") for path in sorted((PACKAGE / name).rglob("*.py"))]
    games = {game: sorted(assets.game_folder(game).rglob("*.py")) for game in catalogue.GAME_IDS}
    return {"engine": [*modules, *shared], **games}


def install(site: Path) -> str:
    """Write what the site lacks of the runtime, and remove any other. Gives the pages' own folder."""
    pyodide, sources, live = assets.npm_package("pyodide"), browser_sources(), site / "_live"
    compiler = [pyodide / "package.json", SCRIPTS / "compile.mjs"]
    python = live / f"python-{files_digest(compiler)}"
    engine = live / f"engine-{files_digest(chain(compiler, *sources.values()))}"
    if not all(
        path.exists() for path in (python / "python_stdlib.zip", *(engine / f"{n}.zip" for n in sources))
    ):
        _compile(sources, engine, python)

    lock = {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    settings = {"folder": python.name, "engine": engine.name, "games": catalogue.GAME_IDS, "lock": lock}
    files = {
        "site.js": assets.script(SCRIPTS / "page.js"),
        "site.css": assets.stylesheet(PACKAGE / "site" / "theme" / "page.css"),
        "worker.js": assets.script(SCRIPTS / "worker.js", "esm", PYTHON=settings),
    }
    page = live / f"page-{digest(files.values())}"
    page.mkdir(exist_ok=True)
    for path, content in ({page / name: files[name] for name in files} | assets.stale_widget_files()).items():
        path.write_bytes(content)
    _remove(set(live.iterdir()) - {python, engine, page})
    return page.relative_to(site).as_posix()


def _compile(sources: dict[str, list[Path]], engine: Path, python: Path) -> None:
    engine.mkdir(parents=True, exist_ok=True)
    shutil.copytree(PACKAGE / "site" / "licences", python, dirs_exist_ok=True)
    for name in _PYODIDE_FILES:
        shutil.copyfile(assets.npm_package("pyodide") / name, python / name)
    archives = {
        str(engine / f"{name}.zip"): {
            path.relative_to(PACKAGE.parent).as_posix(): str(path) for path in paths
        }
        for name, paths in sources.items()
    }
    job = {"archives": archives, "stdlib": str(python / "python_stdlib.zip")}
    subprocess.run(["node", str(SCRIPTS / "compile.mjs")], input=json.dumps(job).encode(), check=True)


def finish(site: Path) -> None:
    """Remove what Sphinx copied and no page loads, then list the rest for the service worker."""
    _remove([path for path in (site / "_static").glob("*") if path.stem not in _SEARCH_FILES])
    (site / ".nojekyll").touch()
    listed = (path for path in sorted(site.rglob("*")) if path.name != "offline.js" and path.name[0] != ".")
    files = {path.relative_to(site).as_posix(): _integrity(path) for path in listed if path.is_file()}
    release = digest([json.dumps(files).encode()])
    (site / "offline.js").write_bytes(assets.script(SCRIPTS / "offline.js", RELEASE=release, FILES=files))


def _integrity(path: Path) -> str:
    return base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        shutil.rmtree(path) if path.is_dir() else path.unlink()
