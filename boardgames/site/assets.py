"""The scripts and styles, bundled by esbuild.

The widget's are kept in `notebook/built/`, so that the notebooks need no npm. Every build of the book renews
them, and a test fails if they are out of date.
"""

import json
import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from boardgames import catalogue
from boardgames.core.json_text import Json
from boardgames.notebook.styles import game_file

PACKAGE = Path(__file__).parents[1]
SCRIPTS = PACKAGE / "site" / "scripts"
BUILT = PACKAGE / "notebook" / "built"
NODE_MODULES = "BOARDGAMES_NODE_MODULES"
_EMBEDDED = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".woff", ".woff2", ".ttf", ".otf")


def node_modules() -> Path:
    """A checkout has them beside the package. Otherwise `boardgames build` says where it has put them."""
    return Path(os.environ.get(NODE_MODULES) or PACKAGE.parent / "node_modules")


def npm_package(name: str) -> Path:
    if not (folder := node_modules() / name).is_dir():
        raise FileNotFoundError(f"{name} is not installed. Run `npm ci`, or build with `make book`.")
    return folder


class Bundle(NamedTuple):
    content: bytes
    inputs: list[Path]


def script(entry: Path, format: str = "iife", **constants: Json | list[str] | str) -> Json:
    """To bundle the script with all that it imports, and with the values of the constants that it names."""
    defined = {name: json.dumps(value) for name, value in constants.items()}
    return {"entryPoints": [str(entry)], "format": format, "define": defined}


def stylesheet(*first: Path, games: Sequence[str] = catalogue.GAME_IDS, last: Sequence[Path] = ()) -> Json:
    """To bundle those sheets, the tables', the games' and the last, with the pictures and fonts they name."""
    boards = (game_file(catalogue.game(game), "stylesheet") for game in games)
    shared = ["web/style.css", "web/screen.css", "drawing/style.css", "puzzles/lesson.css", "play/review.css"]
    shared += [
        "puzzles/answers.css",
        "train/style.css",
        "checkup/style.css",
        "editor/style.css",
        "teach/style.css",
        "our_rules/style.css",
        "classroom/style.css",
    ]
    sheets = [*first, *(PACKAGE / "table" / name for name in shared), *filter(None, boards), *last]
    imports = "".join(f'@import "{sheet.resolve().as_posix()}";' for sheet in sheets)
    source = {"contents": imports, "loader": "css", "resolveDir": str(PACKAGE)}
    return {"stdin": source, "external": ["nunito.woff2"], "loader": dict.fromkeys(_EMBEDDED, "dataurl")}


def start_node(program: str, job: Json, stdout: int | None = None) -> "subprocess.Popen[bytes]":
    """One of the build's own scripts. Its job is in a file, since Windows limits a command's length."""
    with TemporaryFile() as given:
        given.write(json.dumps(job, default=str).encode())
        given.seek(0)
        return subprocess.Popen(["node", str(SCRIPTS / "build" / program)], stdin=given, stdout=stdout)


def ended(program: "subprocess.Popen[bytes]") -> bytes:
    """What it has printed, if that was piped."""
    printed, _errors = program.communicate()
    subprocess.CompletedProcess(program.args, program.returncode).check_returncode()
    return printed


def bundle_all(wanted: Mapping[str, Json]) -> dict[str, Bundle]:
    """Each `script` and `stylesheet`, by its name."""
    job = {"modules": npm_package("esbuild").parent, "folder": PACKAGE, "bundles": list(wanted.values())}
    bundles = json.loads(ended(start_node("bundle.mjs", job, subprocess.PIPE)))
    return {
        name: Bundle(made["text"].encode(), [(PACKAGE / path).resolve() for path in made["inputs"]])
        for name, made in zip(wanted, bundles, strict=True)
    }


def bundle(wanted: Json) -> bytes:
    return bundle_all({"": wanted})[""].content


def game_folder(game_id: str) -> Path:
    return PACKAGE.parent.joinpath(*catalogue.package(game_id).split("."))


def widget_files() -> dict[str, Json]:
    return {"widget.js": script(PACKAGE / "notebook" / "widget.js", "esm"), "style.css": stylesheet(games=())}
