"""`boardgames check` finds the slips that an author makes, and says what to change."""

import itertools
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from boardgames import catalogue, notebook
from boardgames.__main__ import main
from boardgames.cli.check.broken import Broken
from boardgames.cli.check.puzzles import check_puzzle
from boardgames.cli.check.rule_laws import check_laws
from boardgames.cli.check.table_laws import use_at_random
from boardgames.site import archives
from boardgames.table import Board, felt
from tests import guest_cards, own_book
from tests.own_book import GAME, Sticks
from tests.table.test_five_laws import TABLES, disguised_guest

COUNTER = itertools.count()


class Faulty(Sticks):
    pass


@pytest.mark.parametrize(
    ("name", "slip", "told"),
    [
        ("__str__", lambda state: "heaps: {} {}".format(*state.heaps), "`parse` must give back"),
        ("legal_moves", lambda state: ["left", "left"], "each move once"),
        ("legal_moves", lambda state: ["left" if state.heaps[0] else "right"], "must be empty"),
        ("legal_moves", lambda state: [], "needs a legal move"),
        ("scores", (0.5, 0.5), "one int for each seat"),
        ("play", lambda state, move: state, "accepts “\\?!”"),
        ("view", lambda state, seat: Faulty((1, 0)), "the same `legal_moves`"),
    ],
)
def test_a_slip_in_the_rules_is_told_with_its_position(name, slip, told, monkeypatch):
    check_laws(Faulty((1, 1)), 0)
    monkeypatch.setattr(Faulty, name, slip)
    with pytest.raises(Broken, match=f"(?s){told}.*The position: "):
        check_laws(Faulty((4, 3)), 0)


@pytest.mark.parametrize(
    ("draw", "told"),
    [
        (lambda scene: felt(str(scene.state)), "may not know"),
        (lambda scene: felt(str(next(COUNTER))), "After a reload"),
    ],
    ids=["another hand", "something that changes by itself"],
)
def test_a_board_that_shows_what_it_must_not_is_found(draw, told):
    game = replace(guest_cards.GAME, board=Board(draw))
    disguise = disguised_guest if "know" in told else lambda round, scene, rng: round
    with pytest.raises(Broken, match=told):
        use_at_random(TABLES["outside match"][0], Random(0), 5, disguise, game)


def test_a_puzzle_with_a_solution_must_be_one_that_can_be_failed(monkeypatch):
    monkeypatch.setattr(catalogue, "GAME_IDS", (GAME.id,))
    monkeypatch.setattr(catalogue, "game", lambda id: GAME)
    puzzle = notebook.Chapter(GAME, "take").puzzle
    check_puzzle(puzzle("two", "heaps: 1 1", "win", solution="both").spec)
    with pytest.raises(Broken, match="No way was found to fail"):
        check_puzzle(puzzle("one", "heaps: 1 0", "win", solution="left").spec)


def test_a_module_in_the_book_is_shipped_with_those_beside_it_that_it_imports(tmp_path, monkeypatch):
    book = own_book.write(tmp_path / "book")
    (book / "matchsticks/unused.py").touch()
    (book / "matchsticks/sticks_pitch.py").write_text("import numpy", "utf-8")
    monkeypatch.chdir(book / "matchsticks")
    monkeypatch.setattr(catalogue, "LOCAL", catalogue._in_the_book())
    assert list(shipped := archives.of_game("matchsticks")) == ["matchsticks.py", "sticks_pitch.py"]
    assert archives.foreign_imports(shipped) == {("numpy", "sticks_pitch.py")}


@pytest.mark.parametrize(
    ("path", "told"), [(".", "is in no book"), ("typo", "There is no"), ("book/_static", "lists no notebook")]
)
def test_a_path_with_nothing_to_check_is_refused(path, told, tmp_path):
    own_book.write(tmp_path / "book")
    with pytest.raises(SystemExit, match=told):
        main(["check", str(tmp_path / path)])


@pytest.mark.thorough
def test_a_book_with_no_conftest_and_no_installed_game_passes_once_its_outputs_are_saved(tmp_path):
    def check(*options):
        command = [sys.executable, "-X", "utf8", "-m", "boardgames", "check", *options, book]
        return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)

    book = own_book.write(tmp_path / "my book")
    unsaved = check()
    assert (unsaved.returncode, "--save-outputs" in unsaved.stdout) == (1, True), unsaved.stdout
    saved = check("--save-outputs")
    assert (saved.returncode, "skipped" in saved.stdout) == (0, False), saved.stdout
