import sys

import pytest
from playwright.sync_api import expect

from tests.browser.lab import run_all, running_lab, use_a_chapter
from tests.browser.reader import Table
from tests.browser.widgets import read_before_running, show_twice_restart_save_and_reopen
from tests.lessons import lesson_of, right_taps


@pytest.fixture
def lab(tmp_path):
    with running_lab([sys.executable, "-m", "boardgames"], tmp_path) as address:
        yield address


@pytest.mark.thorough
def test_a_table_behaves_as_any_widget_does(browser, lab, tmp_path):
    with browser.new_context(viewport={"width": 1280, "height": 5_000}, reduced_motion="reduce") as context:
        read_before_running(page := context.new_page(), f"{lab}lab/tree/")
        show_twice_restart_save_and_reopen(page, f"{lab}lab/tree/", tmp_path / "my notebooks")


@pytest.mark.thorough
def test_work_is_set_done_and_taken_in_in_jupyterlab(browser, lab):
    with browser.new_context(viewport={"width": 1280, "height": 3_000}, reduced_motion="reduce") as context:
        run_all(page := context.new_page(), lab, "class")
        table = Table(page.locator("#classroom"))
        table.click("goto setting", "goto setting - 2")
        table.root.locator('[name="page-sow"]').check()
        table.click("make", "goto home")
        table.root.get_by_role("button", name="Do it yourself").click()
        table.submit("name", name="Mia")
        for label in ("Go on", "Solve", "Hint", "Overview", "Hand in", "Link"):
            table.root.get_by_role("button", name=label, exact=True).click()
        link = table.message.locator("input").input_value()
        table.root.get_by_role("button", name="Back", exact=True).click()
        table.click("goto home")
        table.submit("load", text=link)
        expect(table.root.locator("[data-pupil]")).to_contain_text("Mia… ?1")


def test_a_chapter_works_in_jupyterlab(browser, lab):
    use_a_chapter(browser, lab)


@pytest.mark.thorough
def test_the_trainer_a_lesson_the_analysis_board_and_a_match_work_in_jupyterlab(browser, lab):
    with browser.new_context(viewport={"width": 1280, "height": 6_000}, reduced_motion="reduce") as context:
        run_all(page := context.new_page(), lab, "button-up/train")
        trainer = Table(page.locator("#button-up-train-trainer"))
        trainer.solve_generated()
        expect(trainer.root).to_have_css("color-scheme", "light")
        page.evaluate("jupyterapp.commands.execute('apputils:change-theme', { theme: 'JupyterLab Dark' })")
        expect(trainer.root).to_have_css("color-scheme", "dark")

        run_all(page, lab, "button-up/index")
        lesson = Table(page.locator("#button-up-index-lesson"))
        lesson.click(*right_taps(lesson_of("button-up")))
        lesson.has("status", "solved")

        run_all(page, lab, "button-up/analyse")
        board = Table(page.locator("#button-up-analyse-board"))
        board.click("put W", "put R", "slot place2", "put B", "analyse")
        board.says("Lift tower 1")

        run_all(page, lab, "button-up/play")
        match = Table(page.locator("#button-up-play-match"))
        match.submit("new", seat0="strong", seat1="steady", seed="1", target="1")
        match.has("status", "over")
        match.submit("new", seat0="person", seed="2")

        # Running the cell again makes a new table, which finds both matches in the browser.
        match.root.evaluate("(root) => (root.id = 'before')")
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        match.unfold("Your shelf")
        expect(match.root.locator(".bg-shelf li")).to_have_count(2)
        match.click("earlier")
        match.has("status", "over")
