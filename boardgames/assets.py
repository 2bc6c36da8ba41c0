"""The one stylesheet and the one script that both hosts give to the browser."""

import re
from functools import cache
from pathlib import Path

from boardgames import catalogue

_PACKAGE = Path(__file__).parent


@cache
def stylesheet() -> str:
    folders = [
        "table/web",
        *(f"{catalogue.package(game).split(chr(46))[1]}/board" for game in catalogue.GAME_IDS),
    ]
    sheets = (_PACKAGE / folder / "style.css" for folder in folders)
    return "\n".join(sheet.read_text("utf-8") for sheet in sheets if sheet.exists())


def script(*modules: Path) -> str:
    """The table's modules and a host's, joined into one file by dropping what links them."""
    paths = [_PACKAGE / "table/web/storage.js", _PACKAGE / "table/web/table.js", *modules]
    source = "\n".join(path.read_text("utf-8") for path in paths)
    return re.sub(r"^import .*\n|^export (?!default)", "", source, flags=re.MULTILINE)
