"""A newcomer's first minutes, on a small phone."""

from playwright.sync_api import expect

from boardgames.table.storage import keys
from tests.browser.sampling import sampled_games
from tests.browser.screens import MEASURE, faults_on_tour, frames
from tests.lessons import lesson_of, right_taps, spec_of, steps, stumbling_taps, way, wrong_taps
from tests.table.play.test_guided import careless, first_game, played, steady

POINTER = """(button) => {
    const { content, color, backgroundColor, animationName } = getComputedStyle(button, "::after");
    return [content, color, backgroundColor, animationName];
}"""
BOARD = """() => JSON.stringify(document.querySelector('[data-part="board"]').getBoundingClientRect())"""


def boards(proofs, tables):
    """The places that the board takes at those tables."""
    return {proofs.measure([table.html()], "opening") and proofs.page.evaluate(BOARD) for table in tables}


@sampled_games("up-and-down")
def test_a_lesson_is_finished_on_the_first_screen_with_no_python_despite_a_slip_at_every_step(reader, game):
    reader.without_python()
    page, spec = reader.open(f"{game}/index", wait=False), spec_of(game)
    page.evaluate("document.fonts.ready")
    table = reader.table(spec["id"])
    expect(table.root.locator(".bg-felt [data-pointed]")).to_be_in_viewport(ratio=1)
    assert table.root.evaluate(MEASURE)["faults"] == []
    assert faults_on_tour(reader, spec, stumbling_taps(lesson_of(game))) == []
    expect(page.locator("h1")).to_be_in_viewport(ratio=1)
    expect(page.locator("html")).to_have_attribute("data-python", "loading")
    assert reader.stored()[keys.solved(spec["id"]).key] == "yes"
    table.root.get_by_role("link", name="Play a real game").click()
    expect(page.locator(f"#{game}-play-guided .bg-screen")).to_be_in_viewport(ratio=0.99)


@sampled_games("button-up")
def test_a_lessons_board_never_moves_whatever_is_said(proofs, game):
    lesson = lesson_of(game)
    run = list(frames(lesson, right_taps(lesson)))
    assert proofs.faults(run, "opening") == []
    tries = [
        step.act(wrong).act(way(step)[-1]).act(again)
        for step in steps(lesson)
        for wrong in wrong_taps(step)
        for again in (way(step)[-1], wrong)
    ]
    told = {(tried.prompt, tried.note): tried for tried in tries if tried.active}
    assert len(boards(proofs, [*(table for _tap, table in run[:-1]), *told.values()])) == 1


def test_the_pointer_is_a_part_of_its_button_and_is_still_when_motion_is_reduced(visitor):
    for motion, moving in (("reduce", False), ("no-preference", True)):
        reader = visitor(reduced_motion=motion, forced_colors="active")
        reader.without_python()
        page = reader.open("up-and-down/index", wait=False)
        card = page.locator("[data-pointed]")
        expect(card).to_have_accessible_description("Tap")
        text, ink, ground, animation = card.evaluate(POINTER)
        assert (text, ink != ground, animation != "none") == ('"Tap"', True, moving)
        box = card.bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] - 18)
        expect(card).to_have_attribute("data-action", "lay")


@sampled_games("auf-und-ab")
def test_the_coachs_words_fit_and_do_not_move_the_board(proofs, game):
    tables = [table for policy in (steady, careless) for table in played(first_game(game), policy)]
    assert [fault for table in tables for fault in proofs.faults([("", table)], "opening")] == []
    assert len(boards(proofs, (table for table in tables if table.status == "open"))) == 1
