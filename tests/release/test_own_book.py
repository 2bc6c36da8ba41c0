"""Books of a reader's own, built from the wheel outside the checkout, and played in a browser."""

import re
import shutil
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from benchmarks import chromium
from tests import own_book
from tests.browser.cells import Cell
from tests.browser.screens import MEASURE
from tests.release.test_release import PROJECT, run

# For each example: a chapter, one of its puzzles, and the moves that solve that.
PUZZLES = {"kalah": ("capture", "make-room", "F D"), "german-whist": ("follow", "just-enough", "Q♠ A♠")}
ENTRY_POINT = """
[project]
name = "matchsticks"
version = "1"
entry-points."boardgames.games".matchsticks = "matchsticks:GAME"

[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"
"""


@pytest.fixture(scope="module")
def boardgames(tmp_path_factory):
    """Runs the command of a clean install, which also has a game in a package of its own."""
    home = tmp_path_factory.mktemp("install")
    (game := home / "game/matchsticks").mkdir(parents=True)
    (game / "__init__.py").write_text(own_book.MODULE, "utf-8")
    (game.parent / "pyproject.toml").write_text(ENTRY_POINT, "utf-8")
    run(sys.executable, "-m", "build", "--wheel", "--outdir", home, cwd=PROJECT)
    run(sys.executable, "-m", "venv", "env", cwd=home)
    wanted = f"{next(home.glob('*.whl'))}[check]", game.parent
    run("env/bin/pip", "install", "--quiet", *wanted, cwd=home, PYTHONPATH="")
    return lambda verb, book: run(
        home / "env/bin/boardgames", verb, book.name, cwd=book.parent, PYTHONPATH=""
    )


def fits(table):
    assert table.root.evaluate(MEASURE)["faults"] == []
    return table


@pytest.mark.parametrize("example", own_book.EXAMPLES, ids=lambda path: path.name)
def test_an_example_is_played_on_a_phone(example, boardgames, visitor, tmp_path):
    game = example.name
    book = shutil.copytree(example, tmp_path / "my book", ignore=shutil.ignore_patterns("_build"))
    boardgames("build", book)
    with chromium.serving(book / "_build" / "html") as address:
        reader, (chapter, name, moves) = visitor(address), PUZZLES[game]
        reader.open("index").locator(".games a").click()
        reader.python()
        fits(reader.table(f"{game}-index-lesson"))

        reader.go_on_to(f"{game}/{chapter}")
        puzzle = reader.table(f"{game}-{chapter}-{name}")
        puzzle.click(*(f"play {move}" for move in moves.split()))
        fits(puzzle).has("status", "solved")

        reader.go_on_to(f"{game}/play")
        match = reader.table(f"{game}-play-match")
        match.click("hint")
        fits(match).says("Hint: ")

        reader.go_on_to(f"{game}/train")
        trainer = reader.table(f"{game}-train-trainer")
        trainer.click("hint")
        fits(trainer).says("Hint")

        reader.go_on_to(f"{game}/analyse")
        board = fits(reader.table(f"{game}-analyse-board"))
        board.click("analyse")
        fits(board).says("Best")


def test_a_new_book_passes_its_check_and_is_live_with_an_installed_game_too(boardgames, visitor, tmp_path):
    book = tmp_path / "Two Heaps"
    boardgames("new", book)
    boardgames("check", book)

    source = 'from boardgames.notebook import play\n\nplay("matchsticks", position="heaps: {} 0")'
    installed = nbformat.read(book / "two-heaps/play.ipynb", 4)
    installed.cells.append(nbformat.v4.new_code_cell(source.format(3), id="installed"))
    nbformat.write(installed, book / "two-heaps/play.ipynb")
    boardgames("build", book)

    with chromium.serving(book / "_build" / "html") as address:
        reader = visitor(address)
        page = reader.open("two-heaps/take")
        puzzle = reader.table("two-heaps-take-even")
        puzzle.click("play right", "play left")
        puzzle.has("status", "solved")
        reader.go_on_to("two-heaps/play")
        match = reader.table("matchsticks-play-match")
        match.click("play left", "play left")
        match.has("status", "over")
        expect(Cell(page, "installed").write(source.format(9)).run()).to_contain_text("Left: 9")
        page.goto(f"{address}search.html?q=stick")
        expect(page.locator("#search-results a").first).to_contain_text("stick")
        page.goto(address)
        expect(page.locator("h1")).to_contain_text("Two Heaps")


def test_a_book_from_jupyter_books_template_has_its_own_game_and_nothing_of_ours(visitor, tmp_path):
    book = own_book.write(tmp_path / "my book")
    (book / "matchsticks/take.ipynb").rename(book / "matchsticks/first.ipynb")  # So the rule has no chapter.
    (book / "_toc.yml").write_text(own_book.CONTENTS.replace("take.ipynb", "first.ipynb"), "utf-8")
    run(sys.executable, "-m", "boardgames", "build", book.name, cwd=tmp_path)
    (book / "intro.md").rename(book / "start.md")  # The old page must go, with the links to it.
    (book / "_toc.yml").write_text((book / "_toc.yml").read_text("utf-8").replace("intro", "start"), "utf-8")
    run(sys.executable, "-m", "boardgames", "build", book.name, cwd=tmp_path)

    site = book / "_build" / "html"
    assert not (site / "intro.html").exists()
    assert "url=start.html" in (site / "index.html").read_text("utf-8")
    shipped = {path.stem for path in site.glob("_live/engine-*/*.zip")}
    assert shipped == {
        "engine",
        "workshop",
        "code",
        "charset_normalizer",
        "play",
        "practice",
        "checkup",
        "classroom",
        "matchsticks",
    }
    for path in site.rglob("*.html"):
        links = re.findall(r'<a [^>]*href="([^"#:]+)["#]', path.read_text("utf-8"))
        assert [link for link in links if not (path.parent / link).exists()] == [], path

    with chromium.serving(site) as address:
        reader = visitor(address)
        page = reader.open("start")
        expect(page.locator(".games a")).to_contain_text("Take the last one.")
        expect(page.locator("footer")).to_have_css("border-top-width", "7px")
        reader.open("matchsticks/first")
        expect(page.locator(".bg-felt p").first).to_have_css("letter-spacing", "3px")
        puzzle = reader.table("matchsticks-take-three")
        puzzle.click("play left")
        puzzle.has("status", "failed")
        expect(page.locator("#matchsticks-take-three .bg-rule-link")).to_have_count(1)
        expect(page.locator("#matchsticks-take-three .bg-rule-link")).to_be_hidden()
