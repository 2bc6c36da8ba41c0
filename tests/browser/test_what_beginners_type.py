"""Each of these works as in Jupyter, or gets a sentence that says why not."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.cells import Cell

GUIDE = "laboratory/first-steps"
WORKING = {
    "from boardgames import button_up\nhelp(button_up.Battle.sowing)": "sowing(self, move",
    "from boardgames import button_up\nprint(bool(button_up.Battle.__doc__))": "True",
    "for n in range(11): print(f'\\r\\x1b[1m{n}0%\\x1b[0m', end='', flush=True)": "100%",
    "import os; _ = os.write(1, b'by number\\n')": "by number",
    "import warnings; warnings.warn('careful')": "UserWarning: careful",
    "from IPython.display import clear_output\nfor n in 'abc': clear_output(wait=True); print(n * 2)": "cc",
    "import doctest, unittest, urllib.request, xml.etree.ElementTree; print('here')": "here",
    "import time; time.sleep(0.01); print('slept')": "slept",
    "def depth(n): return n and 1 + depth(n - 1)\ndepth(900)": "900",
    "from ipywidgets import IntSlider\nIntSlider(3)": "given to `explore`",
}
REFUSED = {
    "import turtle": "turtle does not work on this page.",
    "import js": "js does not work on this page.",
    "import threading; threading.Thread(target=print).start()": "threading does not work",
    "import subprocess; subprocess.run('ls')": "subprocess does not work",
    "import socket; socket.socket()": "socket does not work",
    "import asyncio; asyncio.ensure_future(asyncio.sleep(1))": "asyncio does not work",
    "from IPython.display import Markdown; Markdown('*a*')": "IPython.display.Markdown does not work",
    "from ipywidgets import interact\ninteract(lambda n: n, n=3)": "given to `explore`",
    "exit()": "SystemExit",
}
EVERY_MODULE = """
import contextlib, importlib, io, sys
from boardgames.site.workers.cells.errors import told
names, bare = [name for name in sorted(sys.stdlib_module_names) if name[0] != "_"], []
for name in names:
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            importlib.import_module(name)
    except Exception as error:
        bare += [(name, told(error)["text"])] * (not told(error)["text"].startswith(f"{name} does not work"))
print(len(names) > 180, bare)
"""


@pytest.fixture
def cell(regular):
    return Cell(regular.turn_to(GUIDE), "deal")


@pytest.mark.thorough
def test_what_can_work_does_and_the_rest_says_why_not(cell):
    for code, shown in WORKING.items():
        expect(cell.write(code).run()).to_contain_text(shown)
        assert len(cell.texts()) == 1 or shown not in ("100%", "cc")
    for code, told in REFUSED.items():
        expect(cell.write(code).run("failed").get_by_role("alert")).to_contain_text(told)


@pytest.mark.thorough
def test_every_module_of_the_standard_library_is_imported_or_named(cell):
    expect(cell.write(EVERY_MODULE).run()).to_have_text("True []")


def test_input_asks_on_the_page_and_chance_stays_as_it_was_between_the_answers(cell):
    code = (
        "from random import Random\nprint(Random().random())\na = input('Which tower? ')\nb = input()\na + b"
    )
    cell.write(code).run("asking")
    drawn = cell.texts()[0]
    for name, answer in (("Which tower?", "<b>"), ("Your answer", "4")):
        expect(field := cell.output.get_by_role("textbox", name=name)).to_be_focused()
        expect(field).to_be_in_viewport()
        assert audit(cell.page) == []
        field.fill(answer)
        field.press("Enter")
    cell.ends("done")
    assert cell.texts() == [drawn, "Which tower? <b>", "4", "'<b>4'"]


def test_a_readers_markup_stays_in_its_box(cell):
    markup = "<style>main { display: none }</style><b style='position: fixed; inset: 0'>Hi</b>"
    cell.write(f'from IPython.display import HTML\nHTML("{markup}")').run()
    expect(cell.output.locator("b")).to_have_text("Hi")
    cell.root.get_by_role("button", name="Start over").click(timeout=2000)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("code", "told"),
    [
        ("import os; os._exit(0)", "This code has ended Python itself."),
        (
            "import sys, functools as t\nsys.setrecursionlimit(10**6)\n(f := t.cache(lambda n: f(n + 1)))(0)",
            "deep",
        ),
        ("import json; json.dumps = None; print(1)", "This code has ended Python itself."),
        ("heap = [bytes(10**9) for _ in range(9)]", "MemoryError"),
    ],
)
def test_nothing_that_a_cell_does_calls_for_a_reload(regular, cell, code, told):
    cell.write(code).run("failed")
    expect(cell.root).to_contain_text(told)
    expect(cell.root).not_to_contain_text("reload")
    expect(cell.write("6 * 7").run()).to_have_text("42")
    assert regular.page.workers[-1].evaluate("pythonMemory()") < 200e6
    if told == "deep":  # Pyodide reports its own end.
        assert "fatal error" in regular.errors[0]
        regular.errors.clear()


def test_a_phone_gets_the_keys_that_it_hides_and_run_stays_above_its_keyboard(visitor):
    reader = visitor(viewport={"width": 320, "height": 553}, has_touch=True, is_mobile=True).without_python()
    cell = Cell(page := reader.open(GUIDE, wait=False), "deal").write("#\n" * 40 + "f")
    for name in ("(", "]", "Indent", "Indent", "Undo"):
        cell.root.get_by_role("button", name=name, exact=True).tap()
    expect(cell.root.locator(".cm-content")).to_be_focused()
    assert cell.root.locator(".cm-line").last.text_content() == "    f(]"
    assert page.evaluate("document.documentElement.scrollWidth") <= 320

    cell.root.locator(".cm-line").nth(10).evaluate("(line) => line.scrollIntoView()")
    keyboard = "Object.defineProperty(visualViewport, 'height', { value: 300 })"
    page.evaluate(f"{keyboard}.dispatchEvent(new Event('resize'))")
    box = cell.root.locator("[data-run]").bounding_box()
    assert 200 < box["y"] + box["height"] <= 300
