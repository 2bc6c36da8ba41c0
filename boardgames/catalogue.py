"""The list of games, and the way from a spec to its table."""

from importlib import import_module

from boardgames.core.text import look_up
from boardgames.core.words import N_
from boardgames.table.base import Table
from boardgames.table.game import AnyGame, Spec
from boardgames.table.play.wins import is_win
from boardgames.table.specs import build
from boardgames.table.train.daily import Daily
from boardgames.table.train.report import Page, Report

__all__ = ["GAME_IDS", "game", "table"]

GAME_IDS = (
    "up-and-down",
    "auf-und-ab",
    "button-up",
)


def package(game_id: str) -> str:
    return f"boardgames.{game_id.replace('-', '_')}"


def game(game_id: str) -> AnyGame:
    """The game with that id. It is imported only now, so that a page loads no game but its own."""
    look_up(dict.fromkeys(GAME_IDS), game_id, N_("There is no game {word}. Expected {known}."))
    found: AnyGame = import_module(f"{package(game_id)}.game").GAME
    return found


def table(spec: Spec) -> Table:
    """The table that a spec describes."""
    if spec["kind"] == "daily":
        return Daily(id=spec["id"], title=spec["title"], game_ids=GAME_IDS, load=game)
    if spec["kind"] == "worksheets":
        from boardgames.table.teach.worksheets import Worksheets  # The site ships it apart.

        return Worksheets.of(spec["id"], spec["title"], GAME_IDS, game)
    if spec["kind"] == "progress":
        pages = tuple(Page(game(game_id), name, tuple(puzzles)) for game_id, name, puzzles in spec["pages"])
        return Report(id=spec["id"], title=spec["title"], pages=pages, is_win=is_win)
    return build(game(spec["game"]), spec)
