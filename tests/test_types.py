"""Strict mypy accepts sound uses of the seams, and rejects each slip beside them."""

import re
from pathlib import Path

import pytest
from mypy import api

from boardgames import catalogue
from boardgames.site.assets import PACKAGE

SET_UP = """
from dataclasses import replace
from random import Random
from boardgames import {game} as game, {other} as other
from boardgames.core import play_out
from boardgames.core.state import evolve
from boardgames.{game}.game import GAME
from boardgames.{other}.game import GAME as OTHER
match = game.Match.start()
view = match.view(0)
"""
SOUND = [
    "match.round.to_move",
    "match.options.parse('')",
    "view.round.legal_moves()",
    "match.play(game.BOTS['steady'](view, Random()))",
    "game.BOTS['strong'](view.round, Random())",
    "play_out(match, [game.BOTS['steady']]).winners",
    "play_out(match.round, [game.BOTS['steady']]).options",
    "evolve(match.round, to_move=1)",
    "replace(GAME, board=GAME.board, bots=game.BOTS)",
]
SLIPS = {
    "match.round.no_such": "attr-defined",
    "match.options.no_such": "attr-defined",
    "view.round.no_such": "attr-defined",
    "match.legal_moves()[0].no_such": "attr-defined|union-attr",
    "view.legal_moves()[0].no_such": "attr-defined|union-attr",
    "play_out(match, []).round.no_such": "attr-defined",
    "evolve(match.round, to_mvoe=1)": "call-arg",
    "replace(match, shete=())": "call-arg",
    "other.BOTS['steady'](view, Random())": "arg-type",
    "other.BOTS['steady'](view.round, Random())": "arg-type",
    "play_out(match, [other.BOTS['steady']])": "list-item|arg-type|misc",
    "match.play(other.Match.start().legal_moves()[0])": "arg-type",
    "replace(GAME, board=OTHER.board)": "arg-type",
    "replace(GAME, bots=other.BOTS)": "arg-type",
    "replace(GAME, coach=OTHER.coach)": "arg-type",
    "replace(GAME, referee=OTHER.referee)": "arg-type",
}


def test_mypy_rejects_every_slip_and_nothing_else(tmp_path):
    games = [game.replace("-", "_") for game in catalogue.GAME_IDS]
    for game, other in zip(games, [*games[1:], games[0]], strict=True):
        lines = [SET_UP.format(game=game, other=other), *SOUND, *SLIPS]
        (tmp_path / f"uses_{game}.py").write_text("\n".join(lines), "utf-8")
    report = api.run(["--strict", *map(str, tmp_path.glob("*.py"))])[0]

    found = {game: {} for game in games}
    for path, number, code in re.findall(r"^(.+?):(\d+): error: .*\[([a-z-]+)\]$", report, re.MULTILINE):
        # mypy's cache may give an error with the folder of an earlier run.
        line = (tmp_path / Path(path).name).read_text("utf-8").splitlines()[int(number) - 1]
        found[Path(path).stem.removeprefix("uses_")][line] = code
    for errors in found.values():
        assert errors.keys() == SLIPS.keys(), report
        assert [line for line, code in errors.items() if not re.fullmatch(SLIPS[line], code)] == []


@pytest.mark.parametrize(("way_out", "most"), [(r"\bAny\b", 25), (r"\bcast\(", 0), ("type: ignore", 9)])
def test_the_ways_round_the_checker_stay_few(way_out, most):
    assert sum(len(re.findall(way_out, path.read_text("utf-8"))) for path in PACKAGE.rglob("*.py")) <= most
