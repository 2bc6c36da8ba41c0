"""The hosts besides JupyterLab that the book names. They are in the `hosts` extra."""

import re
import sys

from playwright.sync_api import expect

from tests.browser.lab import running, running_lab
from tests.browser.reader import Table
from tests.browser.widgets import read_before_running, show_twice_restart_save_and_reopen

TALL = {"viewport": {"width": 1280, "height": 5_000}, "reduced_motion": "reduce"}
MARIMO = """
import marimo

app = marimo.App()

@app.cell
def _():
    from ipywidgets import IntSlider
    from boardgames import button_up
    from boardgames.notebook import explore, play
    table = play(button_up, ["person", "steady"], position="WR B W R WB")
    table
    return IntSlider, button_up, explore, table

@app.cell
def _(IntSlider, explore):
    explore(lambda n: f"{n * n} squares", n=IntSlider(2, min=1, max=5))

@app.cell
def _(button_up):
    button_up.Battle("WR B")
"""


def test_notebook_7(browser, tmp_path):
    with (
        running_lab([sys.executable, "-m", "boardgames"], tmp_path) as address,
        browser.new_context(**TALL) as context,
    ):
        read_before_running(page := context.new_page(), f"{address}notebooks/")
        show_twice_restart_save_and_reopen(page, f"{address}notebooks/", tmp_path / "my notebooks")


def test_marimo(browser, tmp_path):
    (tmp_path / "mine.py").write_text(MARIMO, "utf-8")
    command = [sys.executable, "-m", "marimo", "run", "mine.py", "--headless", "--host=127.0.0.1"]
    own = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "CACHE", "STATE")}
    with (
        running(command, tmp_path, own | {"MARIMO_SKIP_UPDATE_CHECK": "1"}) as address,
        browser.new_context(**TALL) as context,
    ):
        context.route(re.compile(f"^(?!{re.escape(address)})https?:"), lambda route: route.abort())
        (page := context.new_page()).goto(address)
        table = Table(page.locator("[data-table]"))
        table.click("tower 2")
        table.says("Tower 2 is black")
        expect(table.root.locator(".bg-felt")).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
        table.click("tower 1", "tower 1")
        expect(table.button("undo")).to_be_visible()
        page.locator(".explorer input").press("ArrowRight")
        expect(page.locator(".explorer .frame")).to_have_text("9 squares")
        expect(page.locator('svg[width="340"], img[src^="data:image/svg"]')).to_be_visible()
