"""The scripts and styles, bundled by esbuild.

The widget's are kept in `notebook/built/`, so that the notebooks need no npm. Every build of the book renews
them, and a test fails if they are out of date.
"""

import json
import os
import re
import subprocess
from pathlib import Path

from boardgames import catalogue
from boardgames.table.web.forms import Json

PACKAGE = Path(__file__).parents[1]
SCRIPTS = PACKAGE / "site" / "scripts"
NODE_MODULES = "BOARDGAMES_NODE_MODULES"


def node_modules() -> Path:
    """A checkout has them beside the package. Otherwise `boardgames build` says where it has put them."""
    return Path(os.environ.get(NODE_MODULES) or PACKAGE.parent / "node_modules")


def npm_package(name: str) -> Path:
    if not (folder := node_modules() / name).is_dir():
        raise FileNotFoundError(f"{name} is not installed. Run `npm ci`, or build with `make book`.")
    return folder


def _targets() -> str:
    """The oldest supported browsers, as esbuild names them."""
    floor = re.findall(r"^(\w+) >= (\S+)", (PACKAGE / ".browserslistrc").read_text("utf-8"), re.MULTILINE)
    return ",".join(browser.removesuffix("_saf") + version for browser, version in floor)


def _esbuild(*arguments: str, source: str = "") -> bytes:
    command = [
        str(npm_package(".bin") / "esbuild"),
        "--bundle",
        "--minify",
        "--log-level=warning",
        f"--target={_targets()}",
        *arguments,
    ]
    found = os.environ | {"NODE_PATH": str(node_modules())}
    return subprocess.run(
        command, input=source.encode(), stdout=subprocess.PIPE, cwd=PACKAGE, env=found, check=True
    ).stdout


def script(entry: Path, format: str = "iife", **constants: Json | str) -> bytes:
    """The script with all that it imports, and with the values of the constants that it names."""
    defined = (f"--define:{name}={json.dumps(value)}" for name, value in constants.items())
    return _esbuild(str(entry), f"--format={format}", *defined)


def stylesheet(*first: Path) -> bytes:
    """Those sheets, then the tables' and every game's."""
    boards = (game_folder(game) / "board" / "style.css" for game in catalogue.BUILT_IN)
    shared = ["web/style.css", "web/screen.css", "puzzles/lesson.css", "play/review.css"]
    shared += ["train/style.css", "editor/style.css", "teach/style.css"]
    sheets = [*first, *(PACKAGE / "table" / name for name in shared), *filter(Path.exists, boards)]
    imports = (f'@import "./{sheet.relative_to(PACKAGE).as_posix()}";' for sheet in sheets)
    return _esbuild("--loader=css", "--external:*.woff2", source="".join(imports))


def game_folder(game_id: str) -> Path:
    return PACKAGE.parent.joinpath(*catalogue.package(game_id).split("."))


def stale_widget_files() -> dict[Path, bytes]:
    """The widget's files that differ from their sources, each with what it should hold."""
    folder = PACKAGE / "notebook"
    fresh = {"widget.js": script(folder / "widget.js", "esm"), "style.css": stylesheet()}
    paths = {folder / "built" / name: content for name, content in fresh.items()}
    return {path: content for path, content in paths.items() if path.read_bytes() != content}
