"""A Run gives what Restart and Run All would, and any other output is marked."""

import json
import subprocess
import sys

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.cells import Cell
from tests.browser.reader import Table
from tests.browser.sampling import sampled

GUIDE, BOT = "laboratory/first-steps", "laboratory/your-own-bot"
FIRST = "deck = [1, 2, 3]; import builtins, math, random, string; random.seed(1)"
PIECES = [
    "print(deck.pop())",
    "deck = deck + [len(deck)]",
    "def draw(): return deck.pop(0)",
    "print(draw())",
    "del deck",
    "len = 5",
    "math.pi += 1; string.digits += 'x'",
    "builtins.abs = str",
    "print(random.randrange(1000))",
    "with open('log', 'a') as file: file.write('x')\nprint(open('log').read())",
    "if deck",
]
TELL = "\nprint(globals().get('deck'), math.pi, string.digits, abs(-1), 'draw' in dir())"
FROM_THE_TOP = """
import contextlib, io, json, sys
names, outputs = {}, []
for source in json.loads(sys.argv[1]):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        try:
            exec(source, names)
        except Exception as error:
            outputs.append((printed.getvalue().splitlines(), type(error).__name__))
            break
    outputs.append((printed.getvalue().splitlines(), None))
print(json.dumps(outputs))
"""


def cells(reader, name=GUIDE, ids=("deal", "move", "view", "look")):
    page = reader.turn_to(name)
    return [Cell(page, id) for id in ids]


@pytest.mark.parametrize("steps", sampled([6, 40], 6))
def test_edits_and_runs_in_any_order_give_what_a_new_python_gives(regular, tmp_path_factory, steps):
    shown, sources = cells(regular), [FIRST, *(piece + TELL for piece in PIECES[:3])]
    for cell, source in zip(shown, sources, strict=True):
        cell.write(source)
    places = st.integers(1, len(shown) - 1)

    @settings(max_examples=steps, phases=[Phase.generate])
    @given(st.lists(st.tuples(places, st.sampled_from(PIECES)), max_size=1), places, st.booleans())
    def step(edits, target, twice):
        for at, piece in edits:
            if piece + TELL != sources[at]:
                sources[at] = piece + TELL
                shown[at].write(sources[at])
        for _ in range(1 + twice):
            shown[target].start()
            expect(shown[target].root).not_to_have_attribute("aria-busy", "true", timeout=120_000)
        command = [sys.executable, "-IS", "-c", FROM_THE_TOP, json.dumps(sources)]
        fresh = json.loads(subprocess.check_output(command, cwd=tmp_path_factory.mktemp("fresh")))
        for at, cell in enumerate(shown):
            assert at > target or at >= len(fresh) or not cell.is_stale()
            if not cell.is_stale() and (at <= target or cell.output.inner_text()) and at < len(fresh):
                lines, error = fresh[at]
                assert cell.texts() == lines, (at, sources)
                assert cell.output.locator(".fault").count() == bool(error), (at, sources)
                assert not error or error in cell.output.inner_text()
        assert target < len(fresh) or fresh[-1][1] in shown[target].output.inner_text()

    step()


@pytest.mark.thorough
def test_output_of_older_code_is_marked_at_once_and_one_button_brings_the_page_up_to_date(regular):
    matches, bot, trial, plot, table = cells(
        regular, BOT, ("cell-3", "cell-5", "cell-7", "cell-8", "cell-10")
    )
    matches.write("MATCHES = 2")
    expect(trial.output).to_contain_text("Out of date. This is what the book's own code gives.")
    expect(trial.run()).to_contain_text("Playing 2 games.")
    assert [cell.is_stale() for cell in (trial, plot, table)] == [False, True, True]

    bot.write("def first(view, rng):\n    return view.legal_moves()[0]")
    expect(trial.output).to_contain_text("Out of date. This comes from an earlier run.")
    expect(trial.status).to_be_empty()
    regular.page.keyboard.press("Control+Z")
    assert not trial.is_stale()
    regular.page.keyboard.press("Control+Y")
    assert audit(regular.page) == []
    expect(trial.run("failed")).to_contain_text("NameError: name 'climber' is not defined")

    bot.write("def climber(view, rng):\n    return view.legal_moves()[0]")
    (
        button := table.output.get_by_role("button", name="Bring the page up to date")
    ).scroll_into_view_if_needed()
    button.click()
    table.ends("done")
    expect(regular.page.locator("[data-stale]")).to_have_count(0)
    expect(table.output.locator("[data-table]")).to_be_in_viewport()


def test_the_cell_that_was_run_stays_in_place_while_the_output_above_it_grows(regular):
    deal, move, *_rest = cells(regular)
    regular.page.locator("main").evaluate("(main) => main.style.overflowAnchor = 'none'")  # As in Safari.
    deal.write("for line in range(80): print(line)")
    move.write("1").root.evaluate("(cell) => cell.scrollIntoView({ block: 'center' })")
    top = move.root.bounding_box()["y"]
    move.run()
    assert len(deal.texts()) == 80
    assert move.root.bounding_box()["y"] == pytest.approx(top, abs=3)


def test_start_over_takes_back_a_name_that_hid_a_builtin(regular):
    _deal, move, *_rest = cells(regular)
    move.write("len = 5").run()
    move.root.get_by_role("button", name="Start over").click()
    published = move.output.inner_text().strip()
    expect(move.run()).to_have_text(published)


@pytest.mark.thorough
def test_a_table_plays_on_while_the_cells_below_run_and_its_taps_are_no_part_of_them(regular):
    deal, move, *_rest = cells(regular)
    deal.write("from boardgames.notebook import editor\nw = editor('button-up', 'W B')\nw").run()
    table, first = (
        Table(deal.output.locator("[data-table]")),
        deal.output.locator('[data-action="slot place1"]'),
    )
    table.click("put R")
    expect(move.write("w.position.towers").run()).to_have_text("('W', 'B')")
    table.click("put B")
    expect(first.locator(".bu-button")).to_have_count(3)

    move.write("w.act('put W')").run()
    expect(first.locator(".bu-button")).to_have_count(2)
    move.write("pass").run()
    expect(first.locator(".bu-button")).to_have_count(1)


@pytest.mark.thorough
def test_a_new_draw_of_chance_outdates_what_followed_from_the_last(regular):
    deal, move, *_rest = cells(regular)
    deal.write("import random\nx = random.random()\nx")
    drawn = [move.write("x, random.random()").run().inner_text(), move.run().inner_text()]
    assert drawn[0] != drawn[1] and all(deal.texts()[0] in one for one in drawn)
    deal.run()
    assert move.is_stale()
    deal.write("import random\nfrom IPython.display import HTML\nx = random.random()\nHTML(x)")
    move.run()
    deal.run()
    assert move.is_stale()


@pytest.mark.thorough
def test_a_long_run_shows_its_cell_and_can_be_stopped(regular):
    deal, move, view, _look = cells(regular)
    deal.write("n = 1")
    move.write("while True: pass")
    view.write("n").start()
    expect(view.status).to_have_text("Running cell 2 of 3…")
    expect(move.root).to_have_attribute("data-at", "")
    view.root.locator("[data-stop]").click()
    view.ends("stopped")
    assert view.is_stale() and move.root.get_attribute("data-at") is None
    move.write("n += 1")
    expect(view.run()).to_have_text("2")
