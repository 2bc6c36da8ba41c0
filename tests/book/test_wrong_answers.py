"""What is wrong looks wrong and sounds wrong, with or without colour."""

import re

import pytest

from boardgames import catalogue
from boardgames.table.puzzles.question import Asking
from boardgames.table.puzzles.task import losing_actions, winning_actions
from tests.tables import NOTEBOOKS, after, specs

TABLES = {spec["id"]: spec for page in NOTEBOOKS for spec in specs(page, "puzzle", "sandbox")}
QUESTIONS = [id for id, spec in TABLES.items() if isinstance(catalogue.table(spec).task, Asking)]
TRIES = [
    id
    for id, spec in TABLES.items()
    if spec["kind"] == "sandbox" and spec["goal"][:4] not in ("free", "tree")
]


def given(table):
    """The classes and the text of the choice that was pressed."""
    [(classes, inside)] = re.findall(r'class="([^"]*is-given[^"]*)">(.*?</span>[^<]+)</span>', table.html())
    return classes.split(), re.sub("<[^>]*>", "", inside).split()


@pytest.mark.parametrize("id", QUESTIONS)
def test_a_wrong_answer_differs_from_a_right_one_in_class_sign_and_words(id):
    table = catalogue.table(TABLES[id])
    classes, text = given(after(table, *losing_actions(table.task)))
    assert ("is-wrong" in classes, text[:3]) == (True, ["✗", "Wrong", "answer:"])
    classes, text = given(after(table, *winning_actions(table.task)))
    assert ("is-wrong" in classes, text[:3]) == (False, ["✓", "Right", "answer:"])


def test_a_demo_marks_its_wrong_answer_too():
    [spec] = specs("auf-und-ab/two-numbers", "demo")
    assert "is-wrong" in given(mistake := after(catalogue.table(spec), "next"))[0]
    assert "is-wrong" not in given(after(mistake, "next"))[0]


@pytest.mark.parametrize("id", TRIES)
def test_a_failed_try_says_so_in_words(id):
    table = catalogue.table(TABLES[id])
    assert after(table, *losing_actions(table.task)).note.text.startswith("That does not work.")
    solved = after(table, *winning_actions(table.task)).note
    assert (solved.text.startswith("That does not work."), solved.rule) == (False, None)
