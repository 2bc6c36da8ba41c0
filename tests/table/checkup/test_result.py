import re

import pytest

from boardgames import catalogue
from boardgames.table.puzzles.task import losing_actions, winning_actions
from boardgames.table.storage import keys
from boardgames.table.storage.facts import WRONG, Fact
from tests.hosts import Browser
from tests.tables import NOW, specs

[RESULT], PUZZLES = (specs("button-up/final-test", kind) for kind in ("result", "puzzle"))
IDS = [spec["id"] for spec in PUZZLES]


def take(browser, at, actions=winning_actions, *before):
    browser.journals.clear()
    page = browser.open(PUZZLES[at]).act(*before)
    for action in actions(page.table.start):
        page.act(action).settle()


def shown(page):
    """The score, the chapters, and the puzzles that are linked."""
    page.refresh()
    html = page.table.html()
    chapters = re.findall(r'<li><a [^>]*data-page="button-up/([^"]*)"', html)
    return re.findall(r"\d+", page.table.text()), chapters, re.findall(r'final-test.html#([^"]*)"', html)


@pytest.mark.parametrize("game", catalogue.BUILT_IN)
def test_a_final_test_ends_on_the_result_of_all_its_puzzles(game):
    *puzzles, result = specs(f"{game}/final-test", "puzzle", "result")
    assert result["puzzles"] == [[spec["id"], spec["rule"]] for spec in puzzles]


def test_a_newcomer_needs_no_python_for_it():
    assert Browser().open(RESULT, python=False).refresh()


def test_it_grows_with_each_first_try_and_says_what_is_unanswered():
    page = (browser := Browser()).open(RESULT)
    take(browser, 0)
    assert shown(page) == (["1", "1"], [], IDS[1:])
    take(browser, 1, losing_actions)
    take(browser, 1)
    take(browser, 2, winning_actions, "hint")
    assert shown(page) == shown(browser.open(RESULT)) == (["1", "3"], ["height", "extra-turn"], IDS[3:])
    assert not page.offered("again")


def test_on_another_day_the_test_can_be_taken_again_for_a_new_result():
    take(browser := Browser(), 1, losing_actions)
    browser.today = "2026-01-02"
    page = browser.open(RESULT)
    assert shown(page) == (["0", "1"], ["height"], [IDS[0], *IDS[2:], IDS[1]])
    assert f"{keys.JOURNALS}puzzle/{IDS[1]}" in page.act(*page.offered("again")).browser.store
    take(browser, 1)
    assert shown(page) == (["1", "1"], [], [IDS[0], *IDS[2:]])


def test_stars_and_ticks_from_an_earlier_release_count():
    marks = [*map(keys.solved, IDS), keys.stars(3, IDS[0]), keys.stars(2, IDS[1])]
    page = Browser({mark.key: "yes" for mark in marks}).open(RESULT)
    assert shown(page)[:2] == ([str(len(IDS) - 1), str(len(IDS))], ["height"])


def test_a_misreading_is_named_unless_it_is_the_readers_own_rule():
    [held] = [one for one in catalogue.game("button-up").misreadings if one.id == "again-after-overflow"]
    noted = Fact("button-up", WRONG, held.rule.id, IDS[2], held.id).noted()
    browser = Browser({f"{noted.key}{NOW}-a": noted.value})
    assert held.belief in browser.open(RESULT).table.html()
    ours = '{"format": "boardgames rules", "version": 1, "game": "button-up", "options": "%s"}'
    browser.store[keys.rules("button-up")] = ours % "extra_turn_after_overflow=yes"
    assert held.belief not in browser.open(RESULT).table.html()
