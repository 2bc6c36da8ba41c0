"""The list of games, and the way from a spec to its table."""

import json
import os
import sys
from dataclasses import replace
from importlib import import_module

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
# The kinds of table that are of no one game, each with its module. The site ships the last apart.
_OF_ALL_GAMES = {
    "daily": "train.daily",
    "progress": "train.progress_page",
    "worksheets": "teach.worksheet_picker",
}


def _guests() -> dict[str, str]:
    """The games of other packages, each with its `module:name`. A browser is told them by the build."""
    if sys.platform == "emscripten":
        return dict(json.loads(os.environ["BOARDGAMES_GUESTS"]))
    from importlib.metadata import entry_points

    found = entry_points(group="boardgames.games")
    return dict(sorted((point.name, point.value) for point in found if point.name not in BUILT_IN))


GUESTS = _guests()
GAME_IDS = (*BUILT_IN, *GUESTS)


def package(game_id: str) -> str:
    return f"boardgames.{game_id.replace('-', '_')}"


def game(game_id: str) -> AnyGame:
    """The game with that id. It is imported only now, so that a page loads no game but its own."""
    look_up(dict.fromkeys(GAME_IDS), game_id, N_("There is no game {word}. Expected {known}."))
    home = GUESTS.get(game_id, f"{package(game_id)}.game:GAME")
    module, _colon, name = home.partition(":")
    found = getattr(import_module(module), name, None)
    if not isinstance(found, Game) or found.id != game_id:
        told = N_("The entry point “{id}” names {home}, which must be a `Game` with that same id.")
        raise NotationError(_(told, id=game_id, home=home))
    return found


def table(spec: Spec) -> Table:
    """The table that a spec describes."""
    # The puzzle of the day is the same for everyone, whatever else they have installed.
    spec = spec | {"built_in": BUILT_IN}
    if spec["kind"] not in _OF_ALL_GAMES:
        return build(game(spec["game"]), spec)
    built: Table = import_module(f"boardgames.table.{_OF_ALL_GAMES[spec['kind']]}").build(game, spec)
    return replace(built, id=spec["id"], title=spec["title"])
