"""Starting `boardgames lab` and using a chapter in it."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from boardgames import catalogue
from tests.browser.reader import Table
from tests.tables import specs

CHAPTER = "up-and-down/perfect-hand"
TOKEN = "test"


@contextmanager
def running(command, folder, environment=None):
    """The address of a server that takes `--port`."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    server = subprocess.Popen([*command, f"--port={port}"], cwd=folder, env=os.environ | (environment or {}))
    try:
        for _ in range(600):
            assert server.poll() is None, "The server stopped."
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/"
    finally:
        server.terminate()
        server.wait(60)


def running_lab(command, folder):
    """JupyterLab on a copy of the notebooks in that folder."""
    options = [
        "--ip=127.0.0.1",
        "--no-browser",
        f"--IdentityProvider.token={TOKEN}",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        "--LabApp.expose_app_in_browser=True",
        "--JupyterNotebookApp.expose_app_in_browser=True",
        *["--allow-root"] * (hasattr(os, "geteuid") and os.geteuid() == 0),
    ]
    own = {f"JUPYTER_{kind}_DIR": str(folder / ".jupyter" / kind) for kind in ("CONFIG", "DATA", "RUNTIME")}
    own["BOOK_URL"] = ""  # With an address, links would lead to the published book.
    return running([*command, "lab", "my notebooks", *options], folder, own)


def run_all(page, address, notebook):
    page.goto(f"{address}lab/workspaces/{notebook.replace('/', '-')}/tree/{notebook}.ipynb?token={TOKEN}")
    page.get_by_text("Python 3 (ipykernel) | Idle").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()


def use_a_chapter(browser, address):
    # JupyterLab draws only the cells in view, so the window is as tall as the chapter.
    with browser.new_context(viewport={"width": 1280, "height": 14_000}, reduced_motion="reduce") as context:
        context.set_default_timeout(90_000)
        run_all(page := context.new_page(), address, CHAPTER)
        puzzles, figures = specs(CHAPTER, "puzzle"), page.locator(".bg-figure svg")
        figures.wait_for()
        expect(page.locator("[data-table=puzzle][data-status=open]")).to_have_count(len(puzzles))
        assert "solution=" not in page.locator(".jp-Notebook").inner_text()

        Table(page.locator(f'[id="{puzzles[0]["id"]}"]')).solve(catalogue.table(puzzles[0]).task)

        # JupyterLab takes the focus for a cell when that first becomes the active one.
        handle = page.locator(".widget-vbox:has(svg) .noUi-handle")
        handle.click()
        expect(page.locator(".jp-Cell.jp-mod-active .noUi-handle")).to_be_visible()
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        for _ in range(3):
            before = figures.get_attribute("aria-label")
            handle.press("ArrowRight")
            expect(figures).not_to_have_attribute("aria-label", before)
        expect(figures).to_have_count(1)
        expect(page.locator(".jp-OutputArea img, [data-mime-type$=stderr]")).to_have_count(0)
