"""Code that is edited and run on the page."""

import json
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from boardgames.site.workers.cells.output import MOST_LINES
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.keys import aside
from boardgames.table.storage.merging import merge
from tests.browser.audit import audit
from tests.browser.cells import Cell, editable
from tests.browser.reader import Table
from tests.browser.sampling import sampled
from tests.tables import NOTEBOOKS

BOT, GUIDE, CHAPTER = "laboratory/your-own-bot", "laboratory/first-steps", "auf-und-ab/beat"
KEY = f"boardgames/code/1/{BOT}/cell-3"


def cells(reader, name, *ids):
    page = reader.turn_to(name)
    return [Cell(page, id) for id in ids]


@pytest.mark.parametrize("name", sampled(filter(editable, NOTEBOOKS), CHAPTER))
def test_every_cell_gives_the_text_that_its_notebook_has_saved(regular, name):
    page, saved = regular.turn_to(name), editable(name)
    assert page.locator("[data-cell]").count() == len(saved)
    for id in saved:
        (cell := Cell(page, id)).run()
        assert cell.texts() == saved[id], id


@pytest.mark.thorough
def test_a_reader_changes_the_bot_runs_its_tournament_and_plays_it(regular):
    matches, bot, trial, plot, table = cells(regular, BOT, "cell-3", "cell-5", "cell-7", "cell-8", "cell-10")
    matches.write("MATCHES = 4")
    bot.write("def climber(view, rng):\n    print('thinking')\n    return view.legal_moves()[0]")
    expect(trial.run()).to_contain_text("Playing 4 games.")
    expect(plot.run()).to_contain_text("Matches that your bot won")
    table.run()
    match = Table(table.output.locator("[data-table]"))
    expect(match.root.locator(".bu-ring")).to_be_in_viewport()
    match.click("tower 1", "tower 1")
    expect(table.output).to_contain_text("thinking")
    assert audit(regular.page) == []


def test_an_explorer_follows_its_controls_through_the_readers_own_code(regular):
    [cell] = cells(regular, CHAPTER, "cell-14")
    cell.write(
        "from ipywidgets import IntSlider as S\nexplore(lambda n: f'<b>{12//(3 - n)}', n=S(1, min=1, max=3))"
    )
    expect(cell.run().locator(".frame")).to_have_text("<b>6")
    cell.output.get_by_role("slider").press("ArrowRight")
    expect(cell.output.locator(".frame")).to_have_text("<b>12")
    cell.output.get_by_role("slider").press("ArrowRight")
    expect(cell.output.get_by_role("alert")).to_contain_text("Go to line 2")
    cell.root.get_by_role("button", name="Start over").click()
    cell.output.get_by_role("combobox").select_option(label="4-8")
    expect(cell.output).to_contain_text("7-8\npass")


def test_an_error_points_at_the_readers_own_line_even_in_another_cell(regular):
    bot, trial = cells(regular, BOT, "cell-5", "cell-7")
    bot.write("def climber(view, rng):\n    battle = view.round\n    return battle.towerz")
    fault = trial.run("failed").get_by_role("alert")
    expect(fault).to_be_in_viewport()
    expect(fault).to_contain_text("return battle.towerz")
    fault.get_by_role("button", name="Go to line 3 of the other cell").click()
    expect(bot.root.locator(".cm-content")).to_be_focused()
    expect(bot.root.get_by_text("towerz")).to_be_in_viewport()
    expect(bot.write("x = 1\nif x\n").run("failed")).to_contain_text("Go to line 2if xSyntaxError")


def test_an_exercise_says_what_is_wrong_until_it_is_right(regular):
    [cell] = cells(regular, GUIDE, "exercise")
    answer = "def finisher(view, rng):\n    return {}\nexercise.check(finisher)"
    expect(cell.write(answer.format("“9-9”")).run()).to_contain_text("You do not hold 9-9")
    expect(cell.output.locator("svg")).to_be_visible()
    assert '"9-9"' in cell.code()
    right = "max(view.legal_moves(), key=lambda move: len(move.cards))"
    expect(cell.write(answer.format(right)).run()).to_have_text("Right, in all 5 cases.")


@pytest.mark.thorough
def test_stop_ends_an_endless_loop_whose_output_is_capped_text_and_the_tables_play_on(reader):
    cell = Cell(reader.open(CHAPTER), "cell-14").write("while True:\n    print('<img src=x>')")
    cell.start()
    expect(cell.output).to_contain_text("The rest is left out.")
    assert cell.texts() == ["<img src=x>"] * MOST_LINES
    sandbox = reader.table("auf-und-ab-beat-try")
    sandbox.click("card 5-6", "card 5-7", "card 5-9", "card 1-9", "card 3-4", "card 3-8")
    cell.root.locator("[data-stop]").click()
    cell.ends("stopped")
    expect(cell.write("6 * 7").run()).to_have_text("42")
    assert len(reader.page.workers) == 2


@pytest.mark.thorough
def test_nothing_loads_until_it_is_asked_for_and_edits_outlast_a_reload_and_leave_in_files(reader):
    loaded = set()
    reader.context.on("request", lambda request: loaded.add(Path(request.url).name))
    page = reader.open(BOT)
    page.wait_for_load_state("networkidle")
    assert loaded.isdisjoint({"code.js", "editor.js", "plots.js", "code.zip", "rest_of_stdlib.zip"})

    # The editor is slow to come, and the reader types on.
    held = []
    page.route("**/editor.js", lambda route: held.append(route))
    cell = Cell(page, "cell-3")
    cell.root.locator("[contenteditable]").click()
    page.keyboard.press("Control+A")
    page.keyboard.type("MATCHES = 1\nMORE = ")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(cell.root.locator(".cm-content")).to_be_focused()
    page.keyboard.type("2")
    mine = "MATCHES = 1\nMORE = 2"
    assert reader.stored()[KEY] == mine

    page.reload()
    expect(cell.root).to_have_attribute("data-edited", "")
    assert cell.code() == mine
    assert "code.zip" not in loaded
    expect(Cell(page, "cell-7").output).to_contain_text("This is what the book's own code gives.")
    with page.expect_download() as saved:
        page.get_by_text("Download this notebook with your changes").click()
    notebook = nbformat.read(saved.value.path(), 4)
    nbformat.validate(notebook)
    assert [one.source for one in notebook.cells if one.id == "cell-3"] == [mine]

    other = Cell(reader.tab().open(BOT), "cell-3")
    cell.root.get_by_role("button", name="Start over").click()
    assert (cell.code()[:12], KEY in reader.stored()) == ("MATCHES = 60", False)
    expect(other.root).to_contain_text("MATCHES = 60")
    cell.root.get_by_role("button", name="Bring mine back").click()
    expect(other.root).to_contain_text("MORE = 2")
    other.page.close()

    reader.open("progress", wait=False)
    with page.expect_download() as saved:
        page.locator('[data-action="export"]').click()
    assert json.loads(saved.value.path().read_bytes())["entries"][KEY.removeprefix("boardgames/")] == mine


def test_a_version_that_was_set_aside_is_offered_swapped_and_deleted_and_outlasts_a_reload(shared):
    def versions():
        stored = shared.stored()
        return stored.get(KEY), sorted(
            text for key, text in stored.items() if key.startswith(aside(KEY, "")[:-8])
        )

    def press(name):
        cell.root.get_by_role("button", name=name, exact=True).first.click()

    imported = StoredEntries(entries={KEY: "mine = 1"})
    imported = imported.after(merge(imported, {KEY: "theirs = 2"}, {})).entries
    page = shared.start_afresh()
    page.evaluate("(entries) => Object.assign(localStorage, entries) && 0", dict(imported))
    cell = Cell(shared.open(BOT, wait=False), "cell-3")
    cell.root.get_by_text("Another version of your code").click()
    expect(cell.root.get_by_text("theirs = 2")).to_be_visible()
    press("Swap with this one")
    assert (cell.code(), versions()) == ("theirs = 2", ("theirs = 2", ["mine = 1"]))
    press("Start over")
    assert versions() == (None, ["mine = 1", "theirs = 2"])

    page.reload()
    press("Delete")
    press("Keep it")
    press("Bring mine back")
    assert (cell.code(), versions()) == ("theirs = 2", ("theirs = 2", ["mine = 1"]))
    press("Delete")
    press("Yes, delete it")
    assert versions() == ("theirs = 2", [])

    # Another tab has written, and this one has not heard of it yet.
    page.evaluate("(key) => localStorage.setItem(key, 'other = 3')", KEY)
    cell.write("typed = 4")
    assert versions() == ("typed = 4", ["other = 3"])
    assert shared.errors == []
