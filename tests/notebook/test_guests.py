"""A reader's own game gets every table that its parts allow, and a clear message for the rest."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from boardgames import NotationError, notebook
from boardgames.notebook.widget import click
from boardgames.table import Game
from tests import guest_cards
from tests.own_book import GAME, MODULE, Sticks

UNDEALT = Game("heap", "Heap", type("Undealt", (Sticks,), {"deal": None}), GAME.rules)
SEATS = ["person", "steady"]


def test_a_match_is_played_and_replayed():
    start = Sticks((3, 0))
    for widget in (notebook.play(GAME, position=start), notebook.guided(GAME, SEATS, 0, position=start)):
        click(widget, "play both")
        assert widget.message.startswith("The right heap is empty.")
        for action in ("hint", "play left", "play left"):
            click(widget, action)
        assert widget.table.sitting.match.winners == (0,)
        assert 'data-action="review"' in widget.frame["html"]
    standing = notebook.tournament(GAME, "steady", "random", 10)
    assert standing.value > 0.5
    assert notebook.replay(standing.rows[0]["record"], GAME).table.sitting.match.is_over


@pytest.mark.parametrize(
    ("call", "lacking"),
    [
        (lambda: notebook.play(UNDEALT), "`match`, and its state no `deal`"),
        (lambda: notebook.play(UNDEALT, position="heaps: 2 2"), "`match`"),
        (lambda: notebook.guided(UNDEALT, SEATS, 1), "`match`"),
        (lambda: notebook.tournament(UNDEALT, "steady", "random"), "`match`"),
        (lambda: notebook.play_match(UNDEALT, ["steady", "random"]), "`match`"),
        (lambda: notebook.train(UNDEALT), "`themes`"),
        (lambda: notebook.worksheet(UNDEALT), "`themes`"),
        (lambda: notebook.trial(guest_cards.GAME, "any"), "`analyst` and no `sample`"),
        (lambda: guest_cards.GAME.analyse(guest_cards.Tricks.deal()), "`analyst`"),
    ],
)
def test_a_table_that_it_cannot_have_names_the_missing_part(call, lacking):
    with pytest.raises(NotationError, match=f" has no {lacking}"):
        call()


def test_an_entry_point_puts_it_in_the_catalogue_and_a_wrong_one_spoils_no_other(tmp_path):
    (tmp_path / "matchsticks").mkdir()
    (tmp_path / "matchsticks/__init__.py").write_text(MODULE, "utf-8")
    (info := tmp_path / "matchsticks-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: matchsticks\nVersion: 1\n", "utf-8")
    points = "matchsticks = matchsticks:GAME\nmisnamed = matchsticks:Sticks\nbutton-up = matchsticks:GAME\n"
    (info / "entry_points.txt").write_text(f"[boardgames.games]\n{points}", "utf-8")
    program = """
from boardgames import catalogue, notebook
from boardgames.site import archives
print(catalogue.GAME_IDS[3:], catalogue.game("button-up").name, list(archives.for_tables()["matchsticks"]))
print(catalogue.table(notebook.play("matchsticks").spec).status, notebook.daily().table.game_ids[3:])
catalogue.game("misnamed")
"""
    path = os.pathsep.join(map(str, (tmp_path, Path(__file__).parents[2])))
    environment = os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"}
    run = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, check=False)
    assert run.stdout.decode().splitlines() == [
        "('matchsticks', 'misnamed') Button Up! ['matchsticks/__init__.py']",
        "open ()",
    ]
    assert "names matchsticks:Sticks, which must be a `Game`" in run.stderr.decode()


def test_a_widget_carries_its_own_games_stylesheet_and_no_other(tmp_path):
    (sheet := tmp_path / "sticks.css").write_text(".stick { color: peru; }", "utf-8")
    widget = notebook.play(replace(GAME, stylesheet=sheet))
    assert (widget.get_state()["_game_css"], "--ud-" in widget._css) == (sheet.read_text("utf-8"), False)
    assert "--ud-" in notebook.daily().get_state()["_game_css"]
    with pytest.raises(NotationError, match="`stylesheet` of My Game must be a file's whole path"):
        notebook.play(replace(GAME, stylesheet=Path(sheet.name)))
