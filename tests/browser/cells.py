"""A cell that can be edited and run on the page."""

import json

from playwright.sync_api import expect

from tests.tables import BOOK


class Cell:
    def __init__(self, page, id):
        self.page, self.root = page, page.locator(f'[data-cell="{id}"]')
        self.output, self.status = self.root.locator("[data-output]"), self.root.locator(".run p")

    def unfold(self):
        if self.root.locator("details.code:not([open])").count():
            self.root.get_by_text("Change the code").click()

    def write(self, code):
        self.unfold()
        self.root.locator("[contenteditable]").click()
        self.root.locator(".cm-content").wait_for()
        self.page.keyboard.press("Control+A")
        self.page.keyboard.insert_text(code)
        return self

    def code(self):
        return self.root.locator("[contenteditable]").inner_text().replace("\n\n", "\n").strip()

    def start(self):
        self.root.locator("[data-run]").click()

    def run(self, ending="done"):
        self.start()
        self.ends(ending)
        return self.output

    def ends(self, state):
        expect(self.root).not_to_have_attribute("aria-busy", "true", timeout=600_000)
        assert self.root.get_attribute("data-state") == state, self.root.inner_text()

    def is_stale(self):
        return self.output.get_attribute("data-stale") is not None

    def texts(self):
        """The lines that a notebook would save as its outputs' text."""
        each = "(all) => [...all.querySelectorAll('[data-text]')].map((one) => one.dataset.text)"
        return _lines(self.output.evaluate(each))


def _lines(texts):
    """A saved notebook joins what was printed on either side of a progress bar, so those go last."""
    lines = [line for text in texts for line in text.strip("\n").splitlines()]
    return sorted(lines, key=lambda line: line.startswith("Playing "))


def editable(page):
    """The notebook's cells whose code the page shows, each with the text of its saved outputs."""
    cells = json.loads((BOOK / f"{page}.ipynb").read_bytes())["cells"]
    return {
        cell["id"]: _lines("".join(out.get("text") or out["data"]["text/plain"]) for out in cell["outputs"])
        for cell in cells
        if cell["cell_type"] == "code"
        and not {"remove-cell", "remove-input"} & {*cell["metadata"].get("tags", ())}
    }
