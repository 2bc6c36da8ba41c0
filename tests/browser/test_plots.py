"""Plots that a reader's code draws on the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.cells import Cell

pytestmark = pytest.mark.thorough

EXPLORED = """from boardgames.notebook import chart, explore
from ipywidgets import IntSlider
explore(lambda n: chart("<b>Mine").bar(["a", "b"], [1, n]), alt="Two bars.", n=IntSlider(2, min=2, max=3))"""
RATIO = "([one, other]) => Math.round((100 * other.getBBox().height) / one.getBBox().height) / 100"


def first_cell(reader):
    page = reader.turn_to("laboratory/first-steps")
    return Cell(page, page.locator("[data-cell]").first.get_attribute("data-cell"))


def test_a_plot_is_drawn_from_the_readers_numbers_in_both_themes_and_follows_a_slider(regular):
    output = first_cell(regular).write(EXPLORED).run()
    plot = output.get_by_role("img", name="Two bars.")
    bars = plot.locator("[data-mark=rect] rect")
    expect(plot).to_contain_text("<b>Mine")
    assert bars.evaluate_all(RATIO) == 2
    output.get_by_role("slider").press("ArrowRight")
    expect(plot.locator('[data-mark="y-axis tick label"]')).to_contain_text("3.0")
    assert bars.evaluate_all(RATIO) == 3
    fills = set()
    for _theme in range(2):
        regular.page.locator("#theme").dispatch_event("click")
        fills.add(bars.first.evaluate("(bar) => getComputedStyle(bar).fill"))
    assert len(fills) == 2
    assert audit(regular.page) == []


def test_a_plot_that_cannot_be_drawn_says_why_and_comes_with_the_next_run(reader):
    cell = first_cell(reader).write("import matplotlib.pyplot as plt\nplt.plot([1, 2]);")
    reader.context.route("**/plots.js", lambda route: route.abort())
    expect(cell.run()).to_contain_text("plots.js did not arrive.")
    reader.errors.clear()
    reader.context.unroute("**/plots.js")
    expect(cell.run().locator(".plot [data-mark=line] path")).to_be_visible()
