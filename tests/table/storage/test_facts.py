import re

import pytest

from boardgames import catalogue
from boardgames.table.puzzles.task import winning_actions
from boardgames.table.storage import keys
from boardgames.table.storage.entries import DAY, StoredEntries
from boardgames.table.storage.facts import Fact, facts_of
from tests.hosts import Browser
from tests.tables import FIXTURES, NOW, after, effects, specs, table, upload, wake

POSITION = "hands: -3 -2 +4 / +1; row: +5 -1; stock: +1"
PUZZLE = {"version": 1, "kind": "puzzle", "game": "up-and-down", "id": "t", "title": "T"}
PUZZLE |= {"position": POSITION, "goal": "neutralise", "rule": "neutralise"}
SOLVE, REFUSED = ("pile 0", "card 0", "card 1", "close"), ("pile 0", "card 2", "close")
LOST = ("pile 0", "follow")
PROGRESS = specs("progress", "progress")[0]
HOUR = DAY // 24


def facts(browser, game="up-and-down", puzzles=""):
    return [fact[1:5] for fact in facts_of(StoredEntries(entries=browser.store), game, puzzles)]


@pytest.mark.parametrize("leave", [None, lambda browser: None, Browser.forget_steps], ids=range(3))
@pytest.mark.parametrize(
    ("before", "outcome", "rule"),
    [
        ((), "right", "neutralise"),
        (("hint",), "hinted", "neutralise"),
        (REFUSED, "wrong", "no-mixing"),
        (LOST, "wrong", "neutralise"),
        ((*LOST, "reset", *REFUSED), "wrong", "neutralise"),
        (("solution",), "wrong", "neutralise"),
    ],
)
def test_an_attempt_leaves_one_fact_however_the_reader_comes_back(before, outcome, rule, leave):
    page = (browser := Browser()).open(PUZZLE)
    for action in before:
        page.act(action).settle()
    if leave:
        leave(browser)
        page = browser.open(PUZZLE)
    page.act("reset", *SOLVE, "undo", "close", "solution")
    browser.open(PUZZLE)
    assert facts(browser) == [(outcome, rule, "t", "")]


def test_a_stored_frame_leaves_the_fact_and_python_does_not_repeat_it():
    page = (browser := Browser()).open(PUZZLE, python=False).act(*SOLVE)
    assert facts(browser) == facts(page.start_python().browser) == [("right", "neutralise", "t", "")]


@pytest.mark.parametrize(
    "spec", [*specs("button-up/train", "trainer"), *specs("index", "daily")], ids=range(2)
)
def test_a_generated_puzzle_leaves_one_fact(spec):
    page = (browser := Browser()).open(spec).settle()
    puzzle = page.table.puzzle
    for action in winning_actions(puzzle.task):
        page.act(action).settle()
    browser.forget_steps()
    browser.open(spec).settle()
    assert facts(browser, puzzle.game.id) == [("right", puzzle.rule.id if puzzle.rule else "", puzzle.id, "")]


def test_a_misreading_that_explains_a_wrong_move_is_named_with_its_rule():
    puzzle = catalogue.table(PUZZLE | {"position": "hands: -5 -3 -1 +1 / +3; row: +4 -1"})
    refused = after(puzzle, "pile 0", "card 0", "card 3", "close")
    assert list(effects(refused, "append").values()) == ["wrong|no-mixing|t|mixing-signs"]


def test_the_sample_opens_whole_and_erase_takes_it():
    page = (
        (browser := Browser()).open(PROGRESS).act(upload("import", (FIXTURES / "facts-1.json").read_bytes()))
    )
    assert "6 new entries" in page.table.note.text
    assert facts(browser, "button-up", "button-up-final-test-") == [
        ("wrong", "sow", "button-up-final-test-hands-on", "from-the-top")
    ]
    assert re.findall(r'data-rule="(\w+)" data-standing="mastered"', page.table.html()) == ["height"]
    assert page.act("erase", "erase-now").browser.store == {}


@pytest.mark.parametrize(
    ("name", "value"), [("1-a", "fine|sow||"), ("1-a", "right|sow"), ("x", "right|sow||")]
)
def test_a_damaged_fact_is_not_read_and_is_set_aside(name, value):
    browser = Browser({keys.facts("button-up") + name: value})
    assert facts(browser, "button-up") == []
    browser.open(PROGRESS)
    assert [key.startswith(keys.SET_ASIDE) for key in browser.store] == [True]


def noted(*outcomes):
    """Each is the hours before the first day begins, and how a puzzle on the rule `sow` came out."""
    told = ((hours, Fact("button-up", outcome, "sow", "made-1").noted()) for hours, outcome in outcomes)
    return {f"{effect.key}{NOW - hours * HOUR}-a": effect.value for hours, effect in told}


def is_mastered(stored, zone=0):
    report = table("progress", pages=[["button-up", "sow", ["a"]]]).act(wake(stored, zone=zone))
    return 'data-standing="mastered"' in report.html()


@pytest.mark.parametrize(
    ("stored", "mastered"),
    [
        (noted((30, "right"), (26, "right")), False),
        (noted((26, "right"), (22, "right")), True),
        (noted((26, "wrong"), (22, "right")), True),
        (noted((26, "right"), (22, "hinted")), False),
        (noted((50, "right"), (26, "right"), (22, "wrong"), (20, "right")), False),
        (noted((22, "right"), (-30, "right")), False),
        (noted((22, "right")) | {keys.solved("button-up-sow-first-out").key: "yes"}, True),
        (noted((22, "right")) | {f"{keys.PROGRESS}refused/button-up/sow/{NOW - 2 * DAY}-a": "yes"}, True),
        (noted((22, "right")) | {f"{keys.results('button-up')}{NOW - 2 * DAY}-a": "only-move 1 lost"}, True),
    ],
    ids=range(9),
)
def test_a_rule_is_mastered_once_it_is_got_right_on_a_later_day(stored, mastered):
    assert is_mastered(stored) == mastered


def test_the_day_is_the_readers_own():
    assert not is_mastered(noted((26, "right"), (22, "right")), zone=-300)
    assert is_mastered(noted((30, "right"), (26, "right")), zone=240)


def test_a_refused_move_suggests_its_chapter_until_the_rule_is_got_right():
    browser = Browser({f"{keys.facts('up-and-down')}{NOW}-a": "wrong|neutralise||"})
    assert "Read again" in browser.open(PROGRESS).table.html()
    browser.open(PUZZLE).act(*SOLVE)
    assert "Read again" not in browser.open(PROGRESS).table.html()
