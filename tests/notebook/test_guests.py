"""A reader's own game gets every table that its parts allow, and a clear message for the rest."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from boardgames import NotationError, notebook
from boardgames.notebook.widget import click
from tests.guest.matchsticks import GAME, Heap

BARE = replace(GAME, match=None)
SEATS = ["person", "steady"]


def test_a_match_is_played_and_replayed_and_offers_no_review():
    for widget in (notebook.play(GAME, position=Heap(4)), notebook.guided(GAME, SEATS, 0, position=Heap(4))):
        click(widget, "play 3")
        assert widget.message.startswith("You cannot take 3 of 4 sticks.")
        for action in ("hint", "play 1", "play 2"):
            click(widget, action)
        assert widget.table.sitting.match.winners == (0,)
        assert 'data-action="review"' not in widget.frame["html"]
    standing = notebook.tournament(GAME, "steady", "random", 10)
    assert standing.value > 0.5
    assert notebook.replay(standing.rows[0]["record"], GAME).table.sitting.match.is_over


@pytest.mark.parametrize(
    ("call", "lacking"),
    [
        (lambda: notebook.play(BARE), "`match`"),
        (lambda: notebook.play(BARE, position="4"), "`match`"),
        (lambda: notebook.guided(BARE, SEATS, 1), "`match`"),
        (lambda: notebook.tournament(BARE, "steady", "random"), "`match`"),
        (lambda: notebook.play_match(BARE, ["steady", "random"]), "`match`"),
        (lambda: notebook.referee(GAME), "`referee`"),
        (lambda: notebook.train(GAME), "`themes`"),
        (lambda: notebook.worksheet(GAME), "`themes`"),
        (lambda: notebook.editor(GAME), "`kit`"),
        (lambda: notebook.analysis(GAME, "4"), "`kit`"),
        (lambda: notebook.puzzle_set(GAME), "`kit`"),
        (lambda: notebook.trial(GAME, "any"), "`analyst`"),
        (lambda: GAME.analyse(Heap(4)), "`analyst`"),
    ],
)
def test_a_table_that_it_cannot_have_names_the_missing_part(call, lacking):
    with pytest.raises(NotationError, match=f"Matchsticks has no {lacking}"):
        call()


def test_an_entry_point_puts_it_in_the_catalogue_and_a_wrong_one_spoils_no_other(tmp_path):
    (info := tmp_path / "matchsticks-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: matchsticks\nVersion: 1\n", "utf-8")
    points = "matchsticks = matchsticks:GAME\nmisnamed = matchsticks:Heap\nbutton-up = matchsticks:GAME\n"
    (info / "entry_points.txt").write_text(f"[boardgames.games]\n{points}", "utf-8")
    program = """
from boardgames import catalogue, notebook
from boardgames.site import archives
print(catalogue.GAME_IDS[3:], catalogue.game("button-up").name, list(archives.for_tables()["matchsticks"]))
print(catalogue.table(notebook.play("matchsticks").spec).status, notebook.daily().table.game_ids[3:])
catalogue.game("misnamed")
"""
    path = os.pathsep.join(map(str, (tmp_path, Path(__file__).parents[1] / "guest")))
    environment = os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"}
    run = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, check=False)
    assert run.stdout.decode().splitlines() == [
        "('matchsticks', 'misnamed') Button Up! ['matchsticks/__init__.py']",
        "open ()",
    ]
    assert "names matchsticks:Heap, which must be a `Game`" in run.stderr.decode()


def test_a_widget_carries_its_own_games_stylesheet_and_no_other(tmp_path):
    (sheet := tmp_path / "sticks.css").write_text(".stick { color: peru; }", "utf-8")
    widget = notebook.play(replace(GAME, stylesheet=sheet))
    assert (widget.get_state()["_game_css"], "--ud-" in widget._css) == (sheet.read_text("utf-8"), False)
    assert "--ud-" in notebook.daily().get_state()["_game_css"]
    with pytest.raises(NotationError, match="`stylesheet` of Matchsticks must be a file's whole path"):
        notebook.play(replace(GAME, stylesheet=Path(sheet.name)))
