"""Which Python the site ships, and in which archive."""

import ast
import re
import sys
from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from modulefinder import ModuleFinder
from pathlib import Path
from typing import TypeAlias

from boardgames import catalogue
from boardgames.site.assets import PACKAGE, game_folder
from boardgames.table.specs import CHECKUP, PLAY, WORKSHOP

Archive: TypeAlias = dict[str, Path]  # Each file by its name there.

WIDGETS = ("ipywidgets", "traitlets", "comm")
DECODER = "charset_normalizer"
SCHEDULER = ("fsrs", "typing_extensions")
# All the Python that the site ships and others wrote, but for Pyodide's.
LIBRARIES = (*WIDGETS, DECODER, *SCHEDULER)
_FOR_THE_AUTHOR = ("site", "book", "cli", "locales", "__main__.py", "translation.py", "kernels.py")
# No chapter needs these.
_FOR_SAVED_WORK = (
    "storage/importing",
    "storage/merging",
    "storage/shelf_list",
    "storage/shelves",
    "web/files",
)
# The archive of each folder of `table/` that is not in the engine's.
ROOMS = {
    module.partition(".")[0]: name
    for name, kinds in (("play", PLAY), ("workshop", WORKSHOP), ("checkup", CHECKUP))
    for module in kinds.values()
} | {"practice": "practice", "classroom": "classroom"}
_SITE = PACKAGE / "site"


def _named(paths: Iterable[Path], root: Path = PACKAGE.parent) -> Archive:
    return {path.relative_to(root).as_posix(): path for path in paths}


def _python(*folders: Path) -> list[Path]:
    return [path for folder in folders for path in sorted(folder.rglob("[!.]*.py"))]


def installed(module: str) -> Archive:
    """The Python of the whole package that a module is in."""
    spec = find_spec(module.partition(":")[0].partition(".")[0])
    if spec is None or not (spec.origin or spec.submodule_search_locations):
        raise ModuleNotFoundError(name=module)
    home = Path(next(iter(spec.submodule_search_locations or ()), spec.origin or ""))
    files = _named(_python(home) if home.is_dir() else [home], home.parent)
    return {name: path for name, path in files.items() if "/tests/" not in name}


def of_game(game_id: str) -> Archive:
    """A game's Python. A book's own module brings the modules beside it that it imports."""
    if game_id in catalogue.BUILT_IN:
        return _named(_python(game_folder(game_id)))
    if not (module := catalogue.LOCAL.get(game_id)):
        return installed(catalogue.HOMES[game_id])
    (finder := ModuleFinder([str(module.parent)])).run_script(str(module))
    files = (vars(found)["__file__"] for found in finder.modules.values())
    return _named(sorted(map(Path, filter(None, files))), module.parent)


def foreign_imports(archive: Archive) -> set[tuple[str, str]]:
    """The packages that its files import and a browser lacks, each with the file's name."""
    at_hand = {"boardgames", *sys.stdlib_module_names, *(re.split("[./]", name)[0] for name in archive)}
    imported = set()
    for path in archive.values():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {(alias.name.partition(".")[0], path.name) for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                imported.add((node.module.partition(".")[0], path.name))
    return {(package, file) for package, file in imported if package not in at_hand}


def needed_by(kind: str) -> list[str]:
    """The archives that a kind of table needs, besides the engine and its game."""
    if kind in ("practice", "due"):
        return ["play", "practice"]
    if kind == "class":
        return ["play", "workshop", "checkup", "classroom"]
    if kind in (*WORKSHOP, "worksheets"):
        return ["play", "workshop"]
    if kind in CHECKUP:
        return ["checkup"] if kind == "result" else ["play", "checkup"]
    return ["play"] if kind in (*PLAY, "daily", "progress") else []


def home_of(file: str) -> str:
    """The archive of a shared module, such as `table/play/review.py`."""
    folder, _slash, module = file.removesuffix(".py").partition("/")
    if folder != "table":
        return "engine"
    return "play" if module in _FOR_SAVED_WORK else ROOMS.get(module.partition("/")[0], "engine")


def for_tables(games: Sequence[str] = catalogue.GAME_IDS) -> dict[str, Archive]:
    """A page loads `engine`, and what its tables need. The rest is loaded when Python misses it."""
    modules = [PACKAGE / "__init__.py", PACKAGE / "catalogue.py", _SITE / "__init__.py"]
    modules += sorted(_SITE.glob("workers/[!.]*.py"))
    shared = _python(PACKAGE / "core", PACKAGE / "advice", PACKAGE / "table")
    homes = {path: home_of(path.relative_to(PACKAGE).as_posix()) for path in shared}
    paths = {
        "engine": [*modules, *(path for path in shared if homes[path] == "engine")],
        **{name: [path for path in shared if homes[path] == name] for name in ROOMS.values()},
        **{game: _python(game_folder(game)) for game in games if game in catalogue.BUILT_IN},
    }
    own = {name: _named(paths[name]) for name in paths}
    own["practice"] |= {name: path for library in SCHEDULER for name, path in installed(library).items()}
    return own | {game: of_game(game) for game in games if game not in own} | {DECODER: installed(DECODER)}


def for_cells(games: Sequence[str] = catalogue.GAME_IDS) -> Archive:
    """All that a reader's code may import."""
    files = [*_python(PACKAGE), PACKAGE / "notebook/built/style.css", PACKAGE / "notebook/built/widget.js"]
    left_out = {*_FOR_THE_AUTHOR, *(game_folder(one).name for one in catalogue.BUILT_IN if one not in games)}
    own = _named(path for path in files if left_out.isdisjoint(path.relative_to(PACKAGE).parts))
    own |= _named([_SITE / "__init__.py", *_python(_SITE / "workers")])
    others = [*map(installed, LIBRARIES), *map(of_game, games)]
    return own | {name: path for archive in others for name, path in archive.items()}
