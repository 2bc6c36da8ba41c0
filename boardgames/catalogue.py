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
from boardgames.table.play.wins import is_win
from boardgames.table.specs import build
from boardgames.table.train.daily import Daily
from boardgames.table.train.report import Page, Report
from boardgames.table.train.trainer import Trainer

__all__ = ["GAME_IDS", "game", "table"]

BUILT_IN = (
    "up-and-down",
    "auf-und-ab",
    "button-up",
)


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
    if spec["kind"] == "daily":  # It is the same for everyone, whatever else they have installed.
        return Daily(id=spec["id"], title=spec["title"], game_ids=BUILT_IN, load=game)
    if spec["kind"] == "worksheets":
        from boardgames.table.teach.worksheets import Worksheets  # The site ships it apart.

        return Worksheets.of(spec["id"], spec["title"], BUILT_IN, game)
    if spec["kind"] == "progress":
        pages = tuple(Page(game(game_id), name, tuple(puzzles)) for game_id, name, puzzles in spec["pages"])
        return Report(id=spec["id"], title=spec["title"], pages=pages, is_win=is_win)
    built = build(game(spec["game"]), spec)
    return replace(built, daily_games=BUILT_IN) if isinstance(built, Trainer) else built
