from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from boardgames import catalogue
from boardgames.table.puzzles.task import losing_actions
from tests.browser.audit import audit
from tests.browser.screens import MEASURE
from tests.tables import specs


@pytest.mark.thorough
def test_the_result_follows_the_puzzles_and_on_another_day_sets_them_up_again(reader):
    *_others, last, result = specs("button-up/final-test", "puzzle", "result")
    reader.open("button-up/final-test")
    task, puzzle, result = catalogue.table(last).task, reader.table(last["id"]), reader.table(result["id"])
    puzzle.tap(*losing_actions(task))
    expect(result.root).to_contain_text("0 of 1")
    puzzle.root.get_by_role("link", name="Result").click()
    expect(result.root.locator(".bg-reading")).to_be_in_viewport()

    reader.context.clock.set_system_time(datetime.now() + timedelta(days=2))
    reader.reload()
    result.click("again")
    reader.table(last["id"]).has("status", "open")
    puzzle.solve(task)
    expect(result.root).to_contain_text("1 of 1")
    result.root.get_by_role("link", name="2", exact=True).click()
    expect(reader.page.locator("#button-up-final-test-the-reckoning")).to_be_in_viewport()


@pytest.mark.thorough
def test_a_double_tap_on_the_board_answers_only_the_question_that_was_seen(visitor):
    reader = visitor(hurried=False)
    reader.context.add_init_script("Math.random = () => 0.5")
    reader.open("button-up/quick-check")
    (table := reader.table("button-up-quick-check-questions")).click("begin")
    answers, doubled = table.root.locator('[data-part=board] [data-action^="answer"]'), 0
    for number in range(1, 5):
        expect(table.root).to_contain_text(f"Question {number} ")
        reader.page.wait_for_timeout(500)
        doubled += bool(answers.count())
        answers.first.dblclick() if answers.count() else table.click("unsure")
        table.answered()
    expect(table.root).to_contain_text("Question 5 ")
    assert doubled > 1


@pytest.mark.thorough
def test_a_quick_check_goes_on_in_german_and_is_still_there_after_a_chapter(reader):
    page, table = reader.open("auf-und-ab/quick-check"), reader.table("auf-und-ab-quick-check-questions")
    table.click("begin", "unsure")
    table.button("unsure").wait_for()
    asked = table.root.locator("[data-part=board] [data-key]").count()
    reader.open("de/auf-und-ab/quick-check")
    expect(table.root).to_contain_text("Frage 2 ")
    assert table.root.locator("[data-part=board] [data-key]").count() == asked
    while table.root.get_attribute("data-status") == "open":
        assert table.root.evaluate(MEASURE)["faults"] == []
        table.click("answer 0")
        table.root.locator("[data-action=unsure], [data-action=begin]").wait_for()
    found = (chapters := table.root.locator(".bg-reading")).inner_text()
    assert audit(page) == []
    table.root.locator(".bg-reading a").first.click()
    page.wait_for_selector("#rule")
    page.go_back()
    expect(chapters).to_have_text(found, use_inner_text=True)
    table.root.locator(".bg-reading button").last.click()
    table.button("findings").wait_for()
    assert table.root.evaluate(MEASURE)["faults"] == []
