"""The bots and the advice of an earlier release, taken from git, to play against today's."""

import re
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import ModuleType

from benchmarks.rebuild import unpack_release
from boardgames import catalogue
from boardgames.core.state import M, Offering

_NAME = "released_boardgames"


@cache
def _unpacked() -> TemporaryDirectory[str]:
    """The release's package, importable under another name for as long as this process runs."""
    folder = TemporaryDirectory()
    unpack_release(root := Path(folder.name), "boardgames")
    package = (root / "boardgames").rename(root / _NAME)
    for source in package.rglob("*.py"):
        source.write_text(re.sub(r"\bboardgames\b", _NAME, source.read_text("utf-8")), "utf-8")
    sys.path.append(folder.name)
    return folder


def package(game_id: str) -> ModuleType:
    _unpacked()
    return import_module(catalogue.package(game_id).replace("boardgames", _NAME))


def move(game_id: str, player: str, round: Offering[M], rng: Random) -> M:
    """What that release's `strong` or `advice` plays. Neither looked at the match's score."""
    game, moves = package(game_id), round.legal_moves()
    view = (state := game.Round.parse(str(round))).view(state.to_move)
    if player == "advice":
        with suppress(
            KeyError
        ):  # Its analysis failed on a hand with over 99 moves, where `strong` stands in.
            return moves[moves.index(game.analyse(view)[0].move) if moves[1:] else 0]
    return moves[moves.index(game.BOTS["strong"](view, rng))]
