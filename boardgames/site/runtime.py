"""The files beside the pages: Pyodide, the compiled engine and the scripts.

Each folder under `_live` has its sources' hash in its name. So a page can only ever load the engine that it
was built with, and a folder that is already there need not be made again.
"""

import hashlib
import json
import shutil
import subprocess
from collections.abc import Iterable
from functools import cache
from itertools import chain
from pathlib import Path

from boardgames import catalogue
from boardgames.site import assets, offline
from boardgames.site.assets import PACKAGE, SCRIPTS
from boardgames.table.specs import WORKSHOP

# Many hosts do not know that .mjs is JavaScript, and a browser then refuses it.
_PYODIDE_FILES = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
_FIRST_RELEASE_SCRIPT = "_live/engine-a6fb8ee7767e/site.js"


def digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def files_digest(paths: Iterable[Path]) -> str:
    """It changes when a file is renamed, too."""
    return digest(path.relative_to(PACKAGE.parent).as_posix().encode() + path.read_bytes() for path in paths)


@cache
def python_digest() -> str:
    return files_digest(sorted(PACKAGE.rglob("[!.]*.py")))


def browser_sources() -> dict[str, list[Path]]:
    """The Python that the worker may import, by archive. A page loads `engine`, and what its tables need."""
    modules = [PACKAGE / name for name in ("__init__.py", "catalogue.py", "browser.py", "released.py")]
    shared = [
        path for name in ("core", "advice", "table") for path in sorted((PACKAGE / name).rglob("[!.]*.py"))
    ]
    games = {game: sorted(assets.game_folder(game).rglob("[!.]*.py")) for game in catalogue.GAME_IDS}
    rooms = {PACKAGE / "table" / module.partition(".")[0] for module in WORKSHOP.values()}
    workshop = [path for path in shared if path.parent in rooms]
    return {
        "engine": [*modules, *(path for path in shared if path not in workshop)],
        "workshop": workshop,
        **games,
    }


def install(site: Path) -> str:
    """Write what the site lacks of the runtime, and remove any other. Gives the pages' own folder."""
    pyodide, sources, live = assets.npm_package("pyodide"), browser_sources(), site / "_live"
    compiler = [pyodide / "package.json", SCRIPTS / "compile.mjs"]
    python = live / f"python-{digest([files_digest(compiler).encode(), *map(str.encode, _PYODIDE_FILES)])}"
    engine = live / f"engine-{files_digest(chain(compiler, *sources.values()))}"
    needed = [python / name for name in (*_PYODIDE_FILES, "python_stdlib.zip")]
    needed += [engine / f"{name}.zip" for name in sources]
    if not all(path.exists() for path in needed):
        _compile(sources, engine, python)

    lock = {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    binaries = (path for path in needed if path.suffix in offline.BINARIES)
    hashes = {path.relative_to(live).as_posix(): offline.integrity(path.read_bytes()) for path in binaries}
    settings = {
        "folder": python.name,
        "engine": engine.name,
        "games": catalogue.GAME_IDS,
        "lock": lock,
        "hashes": hashes,
    }
    typeface = assets.npm_package("@fontsource-variable/nunito")
    files = {
        "site.js": assets.script(SCRIPTS / "page.js"),
        "site.css": assets.stylesheet(PACKAGE / "site" / "theme" / "page.css"),
        "worker.js": assets.script(SCRIPTS / "worker.js", "esm", PYTHON=settings),
        "qr.js": assets.script(SCRIPTS / "qr.js", "esm"),
        "nunito.woff2": (typeface / "files" / "nunito-latin-wght-normal.woff2").read_bytes(),
        "LICENSE-nunito.txt": (typeface / "LICENSE").read_bytes(),
        "LICENSE-swup.txt": (assets.npm_package("swup") / "LICENSE").read_bytes(),
        "LICENSE-uqr.txt": (assets.npm_package("uqr") / "LICENSE").read_bytes(),
        "LICENSE-delegate-it.txt": (assets.npm_package("delegate-it") / "license").read_bytes(),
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
    for name, original in _PYODIDE_FILES.items():
        shutil.copyfile(assets.npm_package("pyodide") / original, python / name)
    archives = {
        str(engine / f"{name}.zip"): {
            path.relative_to(PACKAGE.parent).as_posix(): str(path) for path in paths
        }
        for name, paths in sources.items()
    }
    job = {"archives": archives, "stdlib": str(python / "python_stdlib.zip")}
    subprocess.run(["node", str(SCRIPTS / "compile.mjs")], input=json.dumps(job).encode(), check=True)


def inline_scripts() -> dict[str, str]:
    """The scripts that are written into pages, by their names in the templates."""
    entries = {"arrive_script": "arrive.js", "not_found_script": "not-found.js"}
    return {name: assets.script(SCRIPTS / entry).decode().strip() for name, entry in entries.items()}


def finish(site: Path) -> None:
    """Remove what Sphinx copied and no page loads, and add what hosts and cached pages look for."""
    _remove([*site.glob("_static/*"), *site.glob("searchindex.js")])
    (site / ".nojekyll").touch()
    (site / _FIRST_RELEASE_SCRIPT).parent.mkdir(exist_ok=True)
    (site / _FIRST_RELEASE_SCRIPT).write_bytes(assets.script(SCRIPTS / "first-release.js"))
    offline.write(site)


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
