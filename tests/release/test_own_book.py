"""A reader's game, installed from outside the checkout, in a book that is built from the wheel."""

import re
import shutil
import sys

import nbformat
from playwright.sync_api import expect

from benchmarks import chromium
from tests import own_book
from tests.browser.cells import Cell
from tests.release.test_release import PROJECT, run

CELLS = {
    "set-up": 'from boardgames.notebook import Chapter, play\n\nchapter = Chapter("matchsticks", "take")',
    "puzzle": 'chapter.puzzle("four", "4", "take-last", solution=["1", "2"])',
    "match": 'play("matchsticks", position="5")',
}


def test_a_readers_game_is_live_in_a_book_of_one_chapter(visitor, tmp_path):
    run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, cwd=PROJECT)
    game = shutil.copytree(PROJECT / "tests" / "guest", tmp_path / "game")
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    run("env/bin/pip", "install", "--quiet", f"{next(tmp_path.glob('*.whl'))}[book]", game, cwd=tmp_path)

    (book := tmp_path / "my book").mkdir()
    (book / "_toc.yml").write_text("format: jb-book\nroot: take\n", "utf-8")
    cells = [nbformat.v4.new_code_cell(source, id=id) for id, source in CELLS.items()]
    cells[1].metadata.tags = ["remove-input"]
    cells.insert(0, nbformat.v4.new_markdown_cell("# Matchsticks\n\nTake one stick or two."))
    nbformat.write(nbformat.v4.new_notebook(cells=cells), book / "take.ipynb")
    run(tmp_path / "env/bin/boardgames", "build", book.name, cwd=tmp_path)

    with chromium.serving(book / "_build" / "html") as address:
        reader = visitor(address)
        page = reader.open("take")
        puzzle = reader.table("matchsticks-take-four")
        puzzle.click("play 1", "play 2")
        puzzle.has("status", "solved")
        match = reader.table("matchsticks-play-match")
        match.click("play 2", "play 2")
        match.has("status", "over")
        cell = Cell(page, "match").write('play("matchsticks", position="17")')
        expect(cell.run()).to_contain_text("Sticks: 17")
        page.goto(f"{address}search.html?q=stick")
        expect(page.locator("#search-results a").first).to_contain_text("Matchsticks")
        page.goto(address)
        expect(page.locator("h1")).to_contain_text("Matchsticks")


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
    assert shipped == {"engine", "workshop", "code", "charset_normalizer", "matchsticks"}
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
        puzzle = reader.table("matchsticks-take-four")
        puzzle.click("play 2")
        puzzle.has("status", "failed")
        expect(page.locator("#matchsticks-take-four .bg-rule-link")).to_have_count(1)
        expect(page.locator("#matchsticks-take-four .bg-rule-link")).to_be_hidden()
