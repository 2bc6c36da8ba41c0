"""Boards that are drawn from a layout, under the book's styles."""

from importlib import import_module
from random import Random

import pytest
from jinja2 import Template
from playwright.sync_api import expect

from boardgames import notebook
from boardgames.site.assets import PACKAGE
from tests.browser.screens import SMALL, Proofs
from tests.guest_squares import GAME
from tests.workshop import any_edit

WHIST = import_module("examples.german-whist.german-whist.german_whist").GAME


def sandbox(game, position):
    return notebook.Chapter(game, "slide").sandbox("try", position, "Slide.")


def test_a_man_is_large_and_in_the_middle_of_its_square(proofs):
    [measure] = proofs.measure([notebook.play(GAME, position="board: X - O -").table.html()])
    square = proofs.page.locator('[data-value="X"]')
    outer, man = square.bounding_box(), square.locator("b").bounding_box()
    assert measure["faults"] == [] and man["height"] > 40
    assert abs(man["y"] + man["height"] / 2 - outer["y"] - outer["height"] / 2) < 10


@pytest.mark.parametrize(
    ("call", "above"), [(notebook.play, True), (notebook.analysis, True), (sandbox, False)]
)
def test_whose_turn_it_is_is_told_once(proofs, call, above):
    proofs.measure([call(GAME, position="board: X - O -").table.html()])
    told = ["to move" in proofs.page.locator(part).inner_text() for part in (".bg-prompt", ".bg-felt")]
    assert told == [above, not above]


def test_a_long_name_takes_two_lines_of_a_phones_header(browser):
    template = Template((PACKAGE / "site/theme/header.html").read_text("utf-8"))
    here = {"game": {"name": "Three Men's Morris on Four Squares"}}
    header = template.render(
        here=here, leaf="play", leaves=["index", "play", "train", "referee"], at_the_table=[], _=str
    )
    with (proofs := Proofs(browser, SMALL)).context:
        proofs.page.locator("header").evaluate("(old, markup) => { old.outerHTML = markup; }", header)
        assert proofs.page.locator("#menu b").bounding_box()["height"] < 30
        assert proofs.page.locator("header").bounding_box()["height"] < 50


def test_the_editor_lights_the_chosen_value_and_gives_the_turn_a_low_row(proofs):
    proofs.measure([notebook.editor(GAME).table.html()])
    chosen = proofs.page.locator('.bg-choices [aria-pressed="true"]')
    expect(chosen).to_have_css("background-color", "rgb(255, 221, 122)")
    assert proofs.page.locator('[data-place="to_move"]').bounding_box()["height"] == 44


def test_the_editor_of_a_whole_pack_fits_the_smallest_phone(browser):
    rng, edited = Random(5), [notebook.analysis(WHIST).table]
    for _tap in range(24):
        edited.append(edited[-1].act(any_edit(edited[-1], rng)))
    with (proofs := Proofs(browser, SMALL)).context:
        measures = proofs.measure([table.html() for table in edited[::4]])
    assert [fault for measure in measures for fault in measure["faults"]] == []
