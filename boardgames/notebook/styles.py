"""The files that a game brings besides its Python."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from boardgames.core import NotationError
from boardgames.core.messages import N_, _
from boardgames.table.game import AnyGame


def game_file(game: AnyGame, field: Literal["stylesheet", "cover"]) -> Path | None:
    """Notebooks run in different folders, so a relative path would mean different files."""
    if (given := getattr(game, field)) is None:
        return None
    if not (path := Path(given)).is_absolute() or not path.is_file():
        told = N_("The `{field}` of {game} must be a file's whole path, such as `{example}`. {path} is none.")
        example = f'Path(__file__).with_name("{path.name}")'
        raise NotationError(_(told, field=field, game=game.name, example=example, path=path))
    return path


def stylesheets(games: Iterable[AnyGame]) -> str:
    paths = (game_file(game, "stylesheet") for game in games)
    return "\n".join(path.read_text("utf-8-sig") for path in paths if path)
