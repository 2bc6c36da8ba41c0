"""The files beside the pages: Pyodide, the compiled engine and the scripts.

Each folder under `_live` has a hash in its name, so a page can only load the engine that it was built with.
"""

import functools
import json
import os
import shutil
from collections.abc import Collection, Iterable, Mapping, Sequence
from io import BytesIO
from pathlib import Path
from subprocess import Popen
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from boardgames import catalogue
from boardgames.core.languages import SOURCE, spoken
from boardgames.site import archives, assets, catalogues, notices, offline, progress
from boardgames.site.archives import Archive
from boardgames.site.assets import PACKAGE, SCRIPTS
from boardgames.site.cache import Cache, digest, files_digest, write_if_changed

# Many hosts do not know that .mjs is JavaScript, and a browser then refuses it.
_PYODIDE_FILES = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
_STDLIB = "python_stdlib.zip"
_LICENCES = PACKAGE / "site" / "licences"
_INLINE = {"head_script": "loading/head.js", "not_found_script": "loading/not-found.js"}


@functools.cache
def _sources(games: tuple[str, ...]) -> dict[str, Archive]:
    return archives.for_tables(games) | {"code": archives.for_cells(games)}


def _compiler() -> Archive:
    return {
        path.name: path
        for path in (assets.npm_package("pyodide") / "package.json", SCRIPTS / "build/compile.mjs")
    }


def _shared(site: Path) -> Path:
    """Another edition lies within the English one, and shares its Pyodide and its engine."""
    return (site if spoken() == SOURCE else site.parent) / "_live"


def _python_folder(site: Path) -> Path:
    beside = files_digest(_compiler(), {path.name: path for path in sorted(_LICENCES.glob("*.txt"))})
    return _shared(site) / f"python-{digest(map(str.encode, (beside, *_PYODIDE_FILES)))}"


def _to_compile(cache: Cache, games: tuple[str, ...]) -> dict[Path, Archive]:
    """Each archive's Python, by the zip in the cache that holds its bytecode."""
    python = {
        name: {inside: path for inside, path in files.items() if path.suffix == ".py"}
        for name, files in _sources(games).items()
    }
    folder = cache.folder / f"bytecode-{files_digest(_compiler(), *python.values())}"
    return {folder / f"{name}.zip": files for name, files in python.items()}


def start_compiling(site: Path, cache: Cache, games: tuple[str, ...]) -> "Popen[bytes] | None":
    """Begin on whatever bytecode is missing. `install` needs it."""
    python, zips, pyodide = _python_folder(site), _to_compile(cache, games), assets.npm_package("pyodide")
    if all(path.exists() for path in (*zips, *(python / name for name in (*_PYODIDE_FILES, _STDLIB)))):
        return None
    progress.tell(progress.COMPILING)
    next(iter(zips)).parent.mkdir(parents=True, exist_ok=True)
    shutil.copytree(_LICENCES, python, dirs_exist_ok=True)
    for name, original in _PYODIDE_FILES.items():
        shutil.copyfile(pyodide / original, python / name)
    job = {
        "archives": {str(path): files for path, files in zips.items()},
        "stdlib": python / _STDLIB,
        "rest": python / "rest_of_stdlib.zip",  # What only a reader's code may import.
        "pyodide": pyodide / "pyodide.mjs",
    }
    return assets.start_node("compile.mjs", job)


def _engine(cache: Cache, games: tuple[str, ...]) -> dict[str, bytes]:
    """The stylesheets join the bytecode only here, so that an edit to one compiles nothing."""
    made = {}
    compiled = _to_compile(cache, games).items()
    for (bytecode, python), files in zip(compiled, _sources(games).values(), strict=True):
        with ZipFile(content := BytesIO(bytecode.read_bytes()), "a") as archive:
            for name in sorted(files.keys() - python.keys()):
                archive.writestr(ZipInfo(name), files[name].read_bytes(), ZIP_DEFLATED, 9)
        made[bytecode.name] = content.getvalue()
    return made


def install(
    site: Path, cache: Cache, games: tuple[str, ...], pages: Iterable[str] = (), sheets: Sequence[Path] = ()
) -> dict[str, str]:
    """Write what the site lacks of the runtime, and remove any other.

    Gives the templates the pages' own folder, as `live`, and the scripts that are written into pages.
    """
    pyodide, python, own = assets.npm_package("pyodide"), _python_folder(site), site / "_live"
    if spoken() == SOURCE:
        for name, fresh in assets.bundle_all(assets.widget_files()).items():
            write_if_changed(assets.BUILT / name, fresh.content)
        engine = _written(own, "engine", _engine(cache, games))
    else:
        [engine] = _shared(site).glob("engine-*")
    lock = {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    binaries = (
        path
        for path in sorted([*python.glob("[!.]*"), *engine.glob("[!.]*")])
        if path.suffix in offline.BINARIES
    )
    hashes = {_from(own, path): offline.integrity(path.read_bytes()) for path in binaries}
    messages = {} if spoken() == SOURCE else catalogues.for_archives(_sources(games))
    translated = _written(own, "messages", messages) if messages else None
    hashes |= (
        {f"{translated.name}/{name}": offline.integrity(messages[name]) for name in messages}
        if translated
        else {}
    )
    settings = {
        "folder": _from(own, python),
        "engine": _from(own, engine),
        "language": translated and {"code": spoken(), "folder": translated.name},
        "games": {game: catalogue.HOMES[game] for game in games},
        "lock": lock,
        "hashes": hashes,
    }
    linked = (*games, "index", "practice", "class")  # What a table may link to.
    wanted = {
        "site.js": assets.script(
            SCRIPTS / "site.js", PAGES=sorted(page for page in pages if page.partition("/")[0] in linked)
        ),
        "site.css": assets.stylesheet(PACKAGE / "site" / "theme" / "page.css", games=games, last=sheets),
        "worker.js": assets.script(SCRIPTS / "python/worker.js", "esm", PYTHON=settings),
        "qr.js": assets.script(SCRIPTS / "tables/qr.js", "esm"),
        "code.js": assets.script(SCRIPTS / "cells/running.js", "esm"),
        "editor.js": assets.script(SCRIPTS / "cells/codemirror.js", "esm"),
        "plots.js": assets.script(SCRIPTS / "cells/plots/draw.js", "esm"),
    }
    inline = {name: assets.script(SCRIPTS / entry) for name, entry in _INLINE.items()}
    made = assets.bundle_all(wanted | inline)
    typeface = assets.npm_package(notices.TYPEFACE) / "files" / "nunito-latin-wght-normal.woff2"
    files = {name: made[name].content for name in wanted} | {"nunito.woff2": typeface.read_bytes()}
    files |= notices.for_scripts([path for bundle in made.values() for path in bundle.inputs])
    page = _written(own, "page", files)
    made_later = *own.glob("search-*"), *own.glob("pack-*")
    _remove(path for path in own.iterdir() if path not in (python, engine, translated, page, *made_later))
    scripts = {name: made[name].content.decode().strip() for name in inline}
    return {"live": page.relative_to(site).as_posix(), **scripts}


def _from(folder: Path, path: Path) -> str:
    return Path(os.path.relpath(path, folder)).as_posix()


def _written(live: Path, kind: str, files: Mapping[str, bytes]) -> Path:
    folder = live / f"{kind}-{digest(files.values())}"
    for name, content in files.items():
        write_if_changed(folder / name, content)
    return folder


def finish(site: Path, own_static: Collection[str] = ()) -> None:
    """Remove what Sphinx copied and no page loads, and add what hosts look for."""
    _remove(path for path in site.glob("_static/*") if path.name not in own_static)
    _remove([*site.glob("searchindex.js"), *site.glob("_live/pack-*")])
    (site / ".nojekyll").touch()
    offline.write(site)


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
