"""The files beside the pages: Pyodide, the compiled engine and the scripts.

Each folder under `_live` has its sources' hash in its name. So a page can only ever load the engine that it
was built with, and a folder that is already there need not be made again.
"""

import hashlib
import json
import os
import shutil
import subprocess
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from boardgames import catalogue
from boardgames.core.languages import LOCALES, SOURCE, spoken
from boardgames.site import archives, assets, catalogues, notices, offline
from boardgames.site.archives import Archive
from boardgames.site.assets import PACKAGE, SCRIPTS

# Many hosts do not know that .mjs is JavaScript, and a browser then refuses it.
_PYODIDE_FILES = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}


def digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def files_digest(*archives: Archive) -> str:
    """It changes when a file is renamed, too."""
    return digest(name.encode() + path.read_bytes() for files in archives for name, path in files.items())


@cache
def python_digest() -> str:
    return files_digest(*map(archives.installed, ("boardgames", *catalogue.GUESTS.values())))


@cache
def words_digest(code: str) -> str:
    """Of the package's own messages in that language."""
    files = sorted(Path(LOCALES, code).glob("*.po"))
    return digest(path.read_bytes() for path in files if not path.name.startswith("book"))


def install(site: Path) -> str:
    """Write what the site lacks of the runtime, and remove any other. Gives the pages' own folder.

    Another edition lies within the English one, and shares its Pyodide and its engine.
    """
    for path, content in assets.stale_widget_files().items():
        path.write_bytes(content)
    pyodide, own = assets.npm_package("pyodide"), site / "_live"
    live = own if spoken() == SOURCE else site.parent / "_live"
    sources = archives.for_tables() | {"code": archives.for_cells()}
    compiler = {path.name: path for path in (pyodide / "package.json", SCRIPTS / "compile.mjs")}
    python = live / f"python-{digest([files_digest(compiler).encode(), *map(str.encode, _PYODIDE_FILES)])}"
    engine = live / f"engine-{files_digest(compiler, *sources.values())}"
    needed = [python / name for name in (*_PYODIDE_FILES, "python_stdlib.zip")]
    needed += [engine / f"{name}.zip" for name in sources]
    if not all(path.exists() for path in needed):
        _compile(sources, engine, python)

    lock = {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    binaries = (path for path in needed if path.suffix in offline.BINARIES)
    hashes = {_from(own, path): offline.integrity(path.read_bytes()) for path in binaries}
    words = {} if spoken() == SOURCE else catalogues.for_archives(sources)
    worded = _written(own, "words", words) if words else None
    hashes |= {f"{worded.name}/{name}": offline.integrity(words[name]) for name in words} if worded else {}
    settings = {
        "folder": _from(own, python),
        "engine": _from(own, engine),
        "language": worded and {"code": spoken(), "folder": worded.name},
        "games": catalogue.GAME_IDS,
        "guests": catalogue.GUESTS,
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
        "code.js": assets.script(SCRIPTS / "code" / "notebook.js", "esm"),
        "editor.js": assets.script(SCRIPTS / "code" / "editor.js", "esm"),
        **notices.for_scripts(),
    }
    page = _written(own, "page", files)
    _remove(path for path in own.iterdir() if path not in (python, engine, worded, page))
    return page.relative_to(site).as_posix()


def _from(folder: Path, path: Path) -> str:
    return Path(os.path.relpath(path, folder)).as_posix()


def _written(live: Path, kind: str, files: Mapping[str, bytes]) -> Path:
    folder = live / f"{kind}-{digest(files.values())}"
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return folder


def _compile(sources: dict[str, Archive], engine: Path, python: Path) -> None:
    engine.mkdir(parents=True, exist_ok=True)
    shutil.copytree(PACKAGE / "site" / "licences", python, dirs_exist_ok=True)
    for name, original in _PYODIDE_FILES.items():
        shutil.copyfile(assets.npm_package("pyodide") / original, python / name)
    job = {
        "archives": {str(engine / f"{name}.zip"): files for name, files in sources.items()},
        "stdlib": python / "python_stdlib.zip",
        "pyodide": assets.npm_package("pyodide") / "pyodide.mjs",
    }
    subprocess.run(
        ["node", str(SCRIPTS / "compile.mjs")], input=json.dumps(job, default=str).encode(), check=True
    )


def inline_scripts() -> dict[str, str]:
    """The scripts that are written into pages, by their names in the templates."""
    entries = {"arrive_script": "arrive.js", "not_found_script": "not-found.js"}
    return {name: assets.script(SCRIPTS / entry).decode().strip() for name, entry in entries.items()}


def finish(site: Path) -> None:
    """Remove what Sphinx copied and no page loads, and add what hosts look for."""
    _remove([*site.glob("_static/*"), *site.glob("searchindex.js")])
    (site / ".nojekyll").touch()
    offline.write(site)


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
