"""The site's host: before Python, without Python, and under strain."""

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import SITE
from boardgames import catalogue
from boardgames.table.puzzles.task import winning_actions
from tests.browser.sampling import sampled
from tests.tables import after, specs

FRONT = specs("index", "puzzle")[0]
CHECKER = "up-and-down-perfect-hand-checker"


def test_stored_frames_answer_first_and_python_takes_over_from_there(reader):
    release = reader.hold_python()
    reader.open("index", wait=False)
    table, first = reader.table(FRONT["id"]), ("card 5", "card 1", "card 2")
    table.click(*first)
    table.says("make a group")
    release()
    table.solve(after(catalogue.table(FRONT), *first).task)


def test_a_click_that_needs_python_is_kept_until_it_wakes(reader):
    release = reader.hold_python()
    reader.open("up-and-down/perfect-hand", wait=False)
    checker = reader.table(CHECKER)
    checker.fill("check", text="(+4, −3; –1)")
    checker.button("check").click()
    checker.says("waking up")
    release()
    checker.says("(+4 −3 −1)")
    checker.submit("check", text="x<img>")
    checker.says("“x<img>” is not a card")


@pytest.mark.parametrize(
    "lost", sampled(["worker.js", "engine.zip", "pyodide.asm.wasm", "python_stdlib.zip"], "worker.js")
)
def test_a_table_says_what_to_do_if_python_cannot_load(reader, lost):
    reader.context.route(f"**/{lost}", lambda route: route.abort())
    reader.open("index", wait=False)
    reader.python("failed")
    table = reader.table(FRONT["id"])
    table.says("reload the page")
    table.click("hint")
    table.says("Hint 1")
    reader.context.close()
    reader.errors.clear()


def test_a_fault_in_python_is_reported_and_the_table_goes_on(regular):
    regular.turn_to("button-up/play")
    table = regular.table("button-up-play-match")
    table.button("hint").evaluate("""(button) => button.dataset.action = 'wake {"stored": 1}'""")
    table.root.get_by_role("button", name="Hint").click()
    table.says("The table hit a fault (AttributeError")
    table.submit("new", seed="3")
    expect(table.message).not_to_contain_text("fault")


def test_a_wrong_move_is_explained_and_links_to_its_rule(regular):
    regular.turn_to("up-and-down/neutralise")
    table = regular.table("up-and-down-neutralise-not-too-much")
    table.click("pile 0", "card 0", "close")
    table.says("A −5 overshoots. A +4 needs exactly −4.")
    expect(table.message.get_by_role("link")).to_have_attribute(
        "href", f"{regular.address}up-and-down/neutralise.html#rule"
    )


def test_the_boards_show_without_javascript(visitor):
    page = visitor(java_script_enabled=False).open("button-up/sow", wait=False)
    assert page.locator(".bu-ring:visible").count() == len(
        specs("button-up/sow", "demo", "sandbox", "puzzle")
    )


def test_opened_as_a_file_the_site_shows_the_boards_and_says_how_to_serve_them(visitor):
    reader = visitor(f"{SITE.as_uri()}/")
    reader.open("index", wait=False)
    reader.table(FRONT["id"]).says("python -m http.server")
    expect(reader.table(FRONT["id"]).button("card 0")).to_be_visible()


@pytest.mark.thorough
@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_a_final_test_is_solved_by_keyboard_alone_and_the_focus_stays_in_the_table(regular, game):
    page = regular.turn_to(f"{game}/final-test")
    for spec in specs(f"{game}/final-test", "puzzle"):
        table = regular.table(spec["id"])
        for action in winning_actions(catalogue.table(spec).task):
            wanted = table.button(action).element_handle()
            for _ in range(100):
                if wanted.evaluate("(button) => button === document.activeElement"):
                    break
                ahead = wanted.evaluate(
                    "(button) => document.activeElement.compareDocumentPosition(button) & 4"
                )
                page.keyboard.press("Tab" if ahead else "Shift+Tab")
            page.keyboard.press("Enter")
            table.answered()
            assert table.root.evaluate("(root) => root.contains(document.activeElement)")
        table.has("status", "solved")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_travel_unless_the_reader_wants_less_motion(visitor, motion, moves):
    reader = visitor(reduced_motion=motion).without_python()
    reader.context.add_init_script("Element.prototype.animate = () => (window.moved = true)")
    page = reader.open("index", wait=False)
    reader.table(FRONT["id"]).click("card 0")
    assert page.evaluate("Boolean(window.moved)") == moves
