"""The list of games, and the way from a spec to its table."""

import json
import os
import re
import sys
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from boardgames.core import NotationError
from boardgames.core.messages import N_, _
from boardgames.core.text import look_up
from boardgames.table.base import Table
from boardgames.table.game import AnyGame, Game, Spec
from boardgames.table.specs import build

__all__ = ["GAME_IDS", "game", "table"]

BUILT_IN = (
    "up-and-down",
    "auf-und-ab",
    "button-up",
)
# The kinds of table that are of no one game, each with its module. The site ships them apart.
_OF_ALL_GAMES = {
    "daily": "train.daily",
    "progress": "train.progress_page",
    "worksheets": "teach.worksheet_picker",
    "practice": "practice.practice_table",
    "due": "practice.reminder",
    "class": "classroom.screens",
}


def package(game_id: str) -> str:
    return f"boardgames.{game_id.replace('-', '_')}"


def book_around(folder: Path) -> Path | None:
    """The book that a folder is, or lies in."""
    return next((one for one in (folder, *folder.parents) if (one / "_toc.yml").is_file()), None)


def _in_the_book() -> dict[str, Path]:
    """The modules that define `GAME` in the book around the working folder. Each is named for its game."""
    book = book_around(Path.cwd())
    modules = sorted([*book.glob("[!._]*.py"), *book.glob("[!._]*/[!._]*.py")]) if book else []
    return {
        path.stem.replace("_", "-"): path
        for path in modules
        if not path.name.startswith("test_") and re.search(rb"(?m)^GAME\s*[:=]", path.read_bytes())
    }


def _homes() -> dict[str, str]:
    """Each game's `module:name`. A browser is told them by the build."""
    if sys.platform == "emscripten":
        return dict(json.loads(os.environ["BOARDGAMES_GAMES"]))
    from importlib.metadata import entry_points

    guests = {point.name: point.value for point in entry_points(group="boardgames.games")}
    guests |= {game_id: f"{path.stem}:GAME" for game_id, path in LOCAL.items()}
    own = {game_id: f"{package(game_id)}.game:GAME" for game_id in BUILT_IN}
    return own | {game_id: guests[game_id] for game_id in sorted(guests.keys() - own.keys())}


LOCAL = _in_the_book()
# So a notebook in any of the book's folders gets the same module.
sys.path += dict.fromkeys(str(path.parent) for path in LOCAL.values())
HOMES = _homes()
GAME_IDS = tuple(HOMES)


def game(game_id: str) -> AnyGame:
    """The game with that id. It is imported only now, so that a page loads no game but its own."""
    home = look_up(HOMES, game_id, N_("There is no game {word}. Expected {known}."))
    module, _colon, name = home.partition(":")
    found = getattr(import_module(module), name, None)
    if not isinstance(found, Game) or found.id != game_id:
        if game_id in LOCAL:
            told = N_("In {file}, `GAME` must be a `Game` with the id “{id}”, after the file's name.")
            raise NotationError(_(told, file=LOCAL[game_id], id=game_id))
        told = N_("The entry point “{id}” names {home}, which must be a `Game` with that same id.")
        raise NotationError(_(told, id=game_id, home=home))
    return found


def table(spec: Spec) -> Table:
    """The table that a spec describes."""
    # The puzzle of the day is the same for everyone, whatever else they have installed.
    spec = spec | {"built_in": BUILT_IN, "installed": GAME_IDS}
    if spec["kind"] not in _OF_ALL_GAMES:
        return build(game(spec["game"]), spec)
    built: Table = import_module(f"boardgames.table.{_OF_ALL_GAMES[spec['kind']]}").build(game, spec)
    return replace(built, id=spec["id"], title=spec["title"])
