"""The Python behind Run. `tests/browser/test_cells.py` has it in Pyodide, with going back to a checkpoint."""

import builtins
import random
import sys

import pytest

from boardgames.site.workers.cells import chance
from boardgames.site.workers.cells.output import MOST_CHARACTERS, MOST_SHOWN
from boardgames.site.workers.cells.session import Session


@pytest.fixture
def run(monkeypatch):
    """Runs some cells in a new session, and gives their output."""

    def run(*cells, answers=()):
        told = []
        with monkeypatch.context() as patch:
            for name in ("stdin", "stdout", "stderr", "__stdout__", "__stderr__"):
                patch.setattr(sys, name, getattr(sys, name))
            for name in ("display", "__unanswered__"):
                patch.setattr(builtins, name, None, raising=False)
            patch.setitem(sys.modules, "__main__", sys.modules["__main__"])
            session = Session(told.append)
            for id, source in zip("abcde", cells, strict=False):
                session.run(id, source, answers)
        return [piece for piece in told if piece["kind"] != "running"]

    return run


def text(pieces):
    return "".join(piece.get("text", "") for piece in pieces)


@pytest.mark.parametrize(
    ("cells", "place", "told"),
    [
        (["def f():\n\n    1 / 0", "f()"], ("a", 3), "ZeroDivisionError"),
        (["x = 1\nif x\n"], ("a", 2), "SyntaxError"),
        (["\nimport no_such_package"], ("a", 2), "Besides the standard library"),
        (["import winreg"], ("a", 1), "winreg does not work on this page."),
        (["x = 1\n%time f(x)"], ("a", 2), "%time needs Jupyter. On this page, use the module timeit"),
        (["%%capture\n1"], ("a", 1), "%%capture does not work on this page."),
        (["%matplotlib inline\n!pip install pandas"], ("a", 2), "Packages cannot be installed"),
        (["pip install pandas"], ("a", 1), "Packages cannot be installed"),
        (["files = !ls"], ("a", 1), "!ls does not work on this page."),
        (["await f()"], ("a", 1), "await does not work on this page."),
        (["display(1, display_id=True)"], ("a", 1), "display(display_id=…) does not work"),
        (["error = ValueError('x')\nraise error from error"], ("a", 2), "ValueError: x"),
        (["raise SystemExit"], ("a", 1), "SystemExit"),
        (["def f(): f()\nf()"], ("a", 1), "Give it a case in which it stops."),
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


@pytest.mark.parametrize(
    "code",
    [
        "print('ä', end=''); print()",
        "import sys; _ = sys.stdout.write('ä\\n')",
        "import sys; print('ä', file=sys.stderr)",
        "import sys; print('ä', file=sys.__stdout__)",
        "import sys; _ = sys.stdout.buffer.write(b'\\xc3'), sys.stdout.buffer.write(b'\\xa4\\n')",
        "import sys; sys.stdout.close(); print('ä'.encode(sys.stdout.encoding).decode())",
        "%matplotlib inline\nprint(“ä”)",
    ],
)
def test_every_way_of_printing_reaches_the_page(run, code):
    assert text(run(code)) == "ä\n"


def test_a_logger_that_an_earlier_cell_made_prints_in_the_cell_that_uses_it(run):
    made = "import logging\nlog = logging.Logger('')\nlog.addHandler(logging.StreamHandler())"
    assert run(made, "log.warning('here')") == [{"cell": "b", "kind": "text", "text": "here\n"}]


def test_a_question_mark_gives_help_but_not_in_a_string(run):
    assert "Return the number of items" in text(run("len?"))
    assert text(run('print("""\nlen?\n""")')) == "\nlen?\n\n"


def test_input_ends_the_cell_until_it_has_its_answers_even_inside_a_bare_except(run):
    code = "while True:\n try: n = int(input('Tower? '))\n except: print('Again.')\n else: break\nn + 1"
    asked = run(code, answers=["x"])
    assert (text(asked), asked[-1]["kind"]) == ("Tower? x\nAgain.\nTower? ", "question")
    assert text(run(code, answers=["x", "3"])) == "Tower? x\nAgain.\nTower? 3\n4\n"


def test_a_table_that_a_later_cell_changes_is_told_once(run):
    shown = "from boardgames.notebook import editor\nw = editor('button-up', 'WR B')\nw"
    table, frame = run(shown, "w.act('put W'); w.act('put R')")
    assert (frame["kind"], frame["cell"], frame["number"]) == ("frame", "a", table["number"])


def test_chance_repeats_only_with_the_runs_seed_or_the_readers(monkeypatch):
    for owner, name in ((random.Random, "seed"), (random, "seed"), (random, "setstate")):
        monkeypatch.setattr(owner, name, getattr(owner, name))
    renew = chance.take_over()

    def drawn(seed):
        renew(seed)
        return random.random(), random.Random().random()

    first, other = drawn("one"), drawn("two")
    assert drawn("one") == first and set(first).isdisjoint(other)
    random.seed(7)
    assert drawn("one")[0] == random.Random(7).random()
