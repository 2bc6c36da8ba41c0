"""The Python behind Run. `tests/browser/test_cells.py` has it in Pyodide."""

import sys

import pytest

from boardgames.site.workers.cells.needs import needed
from boardgames.site.workers.cells.output import MOST_CHARACTERS, MOST_SHOWN
from boardgames.site.workers.cells.session import Session


@pytest.fixture
def run(monkeypatch):
    """Runs the last of some cells, and gives its output."""
    for name in ("stdin", "stdout"):
        monkeypatch.setattr(sys, name, getattr(sys, name))
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    told = []
    session = Session(told.append)

    def run(*cells):
        told.clear()
        session.run(dict(zip("abcde", cells, strict=False)))
        return [piece for piece in told if piece["kind"] != "running"]

    return run


def text(pieces):
    return "".join(piece["text"] for piece in pieces)


@pytest.mark.parametrize(
    ("cells", "wanted"),
    [
        (["a = 1", "b = 2", "a"], [0, 2]),
        (["a = 1", "b = a", "print(b)"], [0, 1, 2]),
        (["a = 1", "a = 2\na"], [1]),
        (["a = []", "a.append(1)", "a[0] += 1", "b = 1", "a"], [0, 1, 2, 4]),
        (["def f(): return n", "n = 3", "m = 4", "f()"], [0, 1, 3]),
        (["n = 3", "def f(n): return n", "f(1)"], [1, 2]),
        (["n = 3", "[n for n in range(2)]"], [1]),
        (["n = 3", "{n for n in range(2)}, {n: n for n in range(2)}"], [1]),
        (["n = 3", "[n for n in range(2)]", "n"], [0, 2]),
        (["n = 3", "[n for n in range(n)]"], [0, 1]),
        (["from math import *", "a = 1", "pi"], [0, 2]),
        (["if", "len('')"], [1]),
        (["a = (", "a"], [0, 1]),
    ],
)
def test_a_cell_needs_those_that_set_what_it_reads(cells, wanted):
    assert needed(cells) == wanted


def test_an_earlier_cell_runs_again_only_when_it_or_what_it_reads_has_changed(run):
    counted = "import itertools\ncounter = itertools.count()"
    cells = [counted, "n = 1", "m = 10 * n + next(counter)\nprint('unseen')", "m"]
    assert [text(run(*cells)) for _ in range(2)] == ["10\n", "10\n"]
    cells[1] = "n = 2"
    assert text(run(*cells)) == "21\n"


def test_a_name_that_a_later_cell_took_over_is_set_again(run):
    assert text(run("n = 1", "n + 1", "n = 5\nn")) == "5\n"
    assert text(run("n = 1", "n + 1")) == "2\n"


@pytest.mark.parametrize(
    ("cells", "place", "told"),
    [
        (["def f():\n\n    1 / 0", "f()"], ("a", 3), "ZeroDivisionError"),
        (["x = 1\nif x\n"], ("a", 2), "SyntaxError"),
        (["\nimport no_such_package"], ("a", 2), "only Python's standard library"),
        (["input()"], ("a", 1), "EOFError"),
        (["raise SystemExit"], ("a", 1), "SystemExit"),
        (["def f(): f()\nf()"], ("a", 1), "RecursionError"),
        (["from boardgames import button_up\n\nbutton_up.Battle('Q')"], ("a", 3), "NotationError"),
    ],
)
def test_an_error_is_placed_at_the_readers_innermost_line(run, cells, place, told):
    [error] = run(*cells)
    assert ((error["in"], error["line"]), told in error["text"]) == (place, True)


@pytest.mark.parametrize(
    "typed", ["print(“a”, 3 − 1)", "print(‘a’,\N{NO-BREAK SPACE}2)\r\n", "\ufeffprint(„a“, 3 – 1)"]
)
def test_a_phones_punctuation_is_read_as_pythons(run, typed):
    assert run(typed)[-1]["text"] == "a 2\n"


def test_punctuation_inside_a_string_is_left_alone(run):
    assert text(run('print("“−3”")')) == "“−3”\n"


def test_output_is_capped_by_size_and_by_number(run):
    printed, note = run("print('x' * 10**6)")
    assert (len(printed["text"]), note["kind"]) == (MOST_CHARACTERS, "note")
    pictures = run("from boardgames import button_up\nfor _ in range(99): display(button_up.Battle('W R'))")
    assert [piece["kind"] for piece in pictures] == ["markup"] * MOST_SHOWN + ["note"]
