"""What a reader expects of any widget, in JupyterLab or in Notebook 7."""

import json
import re

import nbformat
from playwright.sync_api import expect

from tests.browser.lab import TOKEN
from tests.browser.reader import Table

CELLS = (
    "from boardgames import button_up\nfrom boardgames.notebook import explore, play, tournament\n"
    "table = play(button_up, ['person', 'person'], position='WR B W R WB')\ntable",
    "import ipywidgets as w\nlabel = w.Label()\nw.dlink((table, 'message'), (label, 'value'))\n"
    "w.Tab([w.VBox([table, label])])",
    "explore(lambda seed: button_up.Battle.deal(seed=seed), seed=w.IntSlider(1))",
    "tournament(button_up, 'steady', 'random', 4).rows[0]['rounds'] > 0",
    "table.table.sitting.match",
)


def command(page, name):
    page.evaluate("(name) => { jupyterapp.commands.execute(name); }", name)


def restart(page):
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")


def open_notebook(page, address):
    page.goto(f"{address}?token={TOKEN}")
    ready = """(address) => {
        const session = window.jupyterapp?.shell.currentWidget?.sessionContext;
        return session?.kernelDisplayStatus === "idle" && address.endsWith(session.path);
    }"""
    page.wait_for_function(ready, arg=address)


def save_and_shut_down(page):
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")


def read_before_running(page, tree):
    open_notebook(page, f"{tree}auf-und-ab/beat.ipynb")
    notebook = page.locator(".jp-Notebook:visible")
    expect(notebook).to_contain_text("only pictures until you choose Run ▸ Run All Cells")
    expect(notebook.locator(".jp-OutputArea img").first).to_have_js_property("naturalWidth", 340)
    assert not re.search(r"assert |solution=", notebook.inner_text())
    expect(notebook.locator(".jp-RenderedMarkdown").last).to_contain_text("Next: ")


def show_twice_restart_save_and_reopen(page, tree, folder):
    path = folder / "button-up" / "mine.ipynb"
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(
        nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, CELLS)], metadata=kernel), path
    )
    tables = page.locator(".jp-Notebook:visible [data-table]")
    first, second = Table(tables.first), Table(tables.last)

    def run_all():
        tables.evaluate_all("(all) => all.forEach((one) => (one.dataset.old = ''))")
        command(page, "notebook:run-all-cells")
        expect(tables.and_(page.locator(":not([data-old])"))).to_have_count(2)
        expect(page.locator(".jp-Notebook:visible .jp-Cell").nth(4).locator("img")).to_be_visible()

    open_notebook(page, f"{tree}button-up/mine.ipynb")
    run_all()
    first.click("tower 2")
    second.says("Tower 2 is black")
    expect(page.locator(".widget-label").filter(has_text="Tower 2 is black")).to_have_count(1)
    expect(second.root.locator("a[data-page]").first).to_have_attribute(
        "href", f"{tree}button-up/white.ipynb#rule"
    )
    second.click("tower 1", "tower 1")
    expect(first.root.locator(".bu-ring")).to_have_text(second.root.locator(".bu-ring").text_content())
    first.unfold("Share, save or load")
    first.click("share match")
    link = first.root.locator("input[readonly]").first
    expect(link).to_have_value(re.compile(f"^{tree}button-up/play.ipynb#match="))

    restart(page)
    first.click("undo")
    first.says("Choose Run All Cells")
    run_all()
    first.click("tower 2")
    second.says("Tower 2 is black")

    for board in (
        ".bu-ring",
        "img",
    ):  # The second time, Jupyter drops the widgets that it read from the file.
        save_and_shut_down(page)
        open_notebook(page, f"{tree}button-up/mine.ipynb")
        outputs = page.locator(".jp-Notebook:visible .jp-OutputArea")
        expect(outputs.nth(0).locator(board)).to_be_visible()
        if board == ".bu-ring":
            first.says("Choose Run All Cells")
        expect(outputs.nth(3)).to_contain_text("Playing 4 games.")
        expect(page.get_by_text(re.compile("model not found|Loading widget"))).to_have_count(0)
    assert len(json.dumps(json.loads(path.read_bytes()))) < 400_000
    run_all()
    first.click("tower 2")
    second.says("Tower 2 is black")
