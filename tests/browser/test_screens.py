"""The book as a game on a small phone: one screen, one frame of puzzles, and nothing that moves."""

import pytest
from playwright.sync_api import expect

from boardgames import catalogue
from boardgames.table.puzzles.task import winning_actions
from boardgames.table.storage.ladder import LEVELS
from boardgames.table.train.making import every_theme
from tests.browser.sampling import sampled_games
from tests.browser.screens import MEASURE, ON_ITS_SIDE, frames, match_steps, tour
from tests.tables import FIXTURES, NOTEBOOKS, after, specs, table

CHAPTER = "up-and-down/neutralise"
PUZZLES = specs(CHAPTER, "puzzle")
IDS = [spec["id"] for spec in PUZZLES]
ANSWERED = """async () => {
    do await new Promise(requestAnimationFrame);
    while (document.querySelector("[aria-busy]"));
}"""
COUNT_HOPS = """() => {
    const hops = () => document.getAnimations().filter(({ id }) => id === "celebration").length;
    const watcher = new MutationObserver(() => (window.hops ||= hops()));
    watcher.observe(document, { subtree: true, attributes: true });
}"""


def double_tap(page, control):
    box = control.bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.evaluate(ANSWERED)


def in_view(locator):
    expect(locator).to_be_in_viewport(ratio=0.99)


@pytest.mark.thorough
@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_a_trainers_easiest_and_hardest_puzzles_fit(proofs, game):
    for theme in every_theme(catalogue.game(game)):
        for level in (LEVELS[0], LEVELS[-1]):
            trainer = table("trainer", game, theme=theme.id, level=level, seed=1)
            assert proofs.faults(list(frames(trainer, tour(trainer))), "opening") == [], (theme.id, level)


@sampled_games("button-up")
def test_a_replay_and_a_review_fit(proofs, game):
    players = catalogue.game(game).players[0]
    ended = match_steps(game, players, 3, lambda match, rng: rng.choice(list(match.legal_moves())))[-1][1]
    review = after(ended, "review")
    assert review.inner.slips
    taps = [tap for at in range(len(review.inner.slips)) for tap in (f"slip {at}", "better")]
    taps += ["next"] * len(review.inner.turning_points)
    assert proofs.faults([("", ended.act("review")), *frames(review, taps)]) == []
    puzzle = review.act("attempt")
    assert proofs.faults(list(frames(puzzle, tour(puzzle.inner.puzzle)))) == []
    assert proofs.faults(list(frames(ended.act("replay"), ["next"] * 6 + ["skip"]))) == []


def test_the_measure_notices_a_message_that_pushes_the_controls(proofs):
    puzzle = catalogue.table(PUZZLES[0])
    faults = proofs.faults([("", puzzle), ("hint", puzzle.saying("Far too long. " * 80))])
    assert any("off the screen" in fault for fault in faults)
    assert any("undo has moved" in fault for fault in faults)


@pytest.mark.parametrize(
    "viewport", [ON_ITS_SIDE, {"width": 1280, "height": 800}], ids=["on its side", "wide"]
)
def test_where_there_is_width_the_board_stands_beside_its_text(visitor, viewport):
    reader = visitor(viewport=viewport).without_python()
    reader.page.goto(f"{reader.address}{CHAPTER}.html#{IDS[1]}")
    root = reader.table(IDS[1]).root
    board, prompt = (root.locator(part).bounding_box() for part in (".bg-felt", ".bg-prompt"))
    assert board["x"] + board["width"] <= prompt["x"]
    assert root.evaluate(MEASURE)["faults"] == []


def test_next_leads_from_the_demo_through_every_puzzle_to_the_next_chapter_with_no_scrolling(regular):
    page = regular.turn_to(CHAPTER)
    [demo], [sandbox] = specs(CHAPTER, "demo"), specs(CHAPTER, "sandbox")
    regular.table(demo["id"]).click(*["next"] * (len(demo["steps"]) - 1))
    for before, spec in zip([demo, sandbox, *PUZZLES], [sandbox, *PUZZLES], strict=False):
        page.locator(f'[id="{before["id"]}"] .bg-onward').click()
        root = page.locator(f'[id="{spec["id"]}"]')
        expect(root).to_be_focused()
        assert root.evaluate(MEASURE)["faults"] == []
        expect(page.locator("[data-table=puzzle]:visible")).to_have_count(1)
        if spec in PUZZLES[:2]:
            regular.table(spec["id"]).solve(catalogue.table(spec).task)
    expect(root.locator(".dots [data-solved]")).to_have_count(2)
    page.go_back()
    in_view(page.locator(f'[id="{IDS[-2]}"] .bg-screen'))
    page.go_forward()
    root.get_by_role("link", name="Next chapter").click()
    page.wait_for_url("**/no-mixing.html")


def test_a_puzzles_address_shows_it_before_python_is_ready(reader):
    reader.without_python()
    reader.page.goto(f"{reader.address}{CHAPTER}.html#{IDS[3]}")
    in_view(reader.page.locator(f'[id="{IDS[3]}"] .bg-screen'))


@pytest.mark.thorough
def test_the_frame_opens_on_the_first_unsolved_puzzle_and_its_dots_lead_to_any(reader):
    page = reader.open(CHAPTER)
    reader.table(IDS[0]).solve(catalogue.table(PUZZLES[0]).task)
    page = reader.open(CHAPTER)
    expect(page.locator(f'[id="{IDS[1]}"]')).to_be_visible()
    page.get_by_role("button", name="Choose another").click()
    page.get_by_role("link", name=PUZZLES[4]["title"]).click()
    in_view(page.locator(f'[id="{IDS[4]}"] .bg-screen'))
    expect(page.locator(".deck > nav")).to_be_hidden()


def test_print_and_a_page_without_scripts_show_every_puzzle(visitor):
    printed, bare = (
        visitor().without_python().open(CHAPTER, wait=False),
        visitor(java_script_enabled=False).open(CHAPTER, wait=False),
    )
    printed.emulate_media(media="print")
    for page in (printed, bare):
        expect(page.locator("[data-table=puzzle]:visible")).to_have_count(len(IDS))
        expect(page.locator(".bg-onward:visible, .dots:visible")).to_have_count(0)


def test_a_double_tap_does_one_thing(visitor):
    reader = visitor(hurried=False)
    page, puzzle = reader.open(CHAPTER), reader.table(IDS[1])
    page.evaluate("(id) => { location.hash = id; }", IDS[1])
    # The page's own clock stands still, so that a slow machine cannot part the two taps.
    page.evaluate(
        "() => { const now = performance.now(); performance.now = () => now; setTimeout = () => {}; }"
    )
    double_tap(page, puzzle.button("solution"))
    puzzle.has("status", "solved")
    double_tap(page, puzzle.root.locator(".bg-onward"))
    assert page.url.endswith(IDS[2])
    puzzle, taps = reader.table(IDS[2]), winning_actions(catalogue.table(PUZZLES[2]).task)
    double_tap(page, puzzle.button(taps[-1]))
    expect(puzzle.button(taps[-1])).to_have_attribute("data-shielded", "")


@pytest.mark.thorough
def test_a_solved_puzzle_celebrates_unless_motion_is_reduced(visitor):
    for motion, expected in (("no-preference", True), ("reduce", False)):
        reader = visitor(reduced_motion=motion)
        reader.open(CHAPTER)
        puzzle = reader.table(IDS[0])
        reader.page.evaluate(COUNT_HOPS)
        puzzle.solve(catalogue.table(PUZZLES[0]).task)
        in_view(puzzle.message.get_by_role("img", name="3 stars of 3"))
        assert bool(reader.page.evaluate("window.hops")) == expected


def test_a_link_to_this_chapters_rule_keeps_the_page_and_back_finds_the_puzzle_as_it_was(regular):
    page, puzzle = regular.turn_to(CHAPTER), regular.table(IDS[1])
    puzzle.click("pile 0", "card 0", "close")
    said = puzzle.message.inner_text()
    puzzle.message.get_by_role("link").click()
    in_view(page.locator(".bg-rule"))
    page.go_back()
    in_view(puzzle.message)
    assert puzzle.message.inner_text() == said


def test_a_link_to_a_match_opens_on_the_match_before_python_is_ready(reader):
    release = reader.hold_python()
    shared = after(
        table("replay", "button-up", record=(FIXTURES / "record-1-button-up.txt").read_text("utf-8")),
        "close",
        "share match",
    )
    reader.page.goto(f"{reader.address}button-up/play.html#{shared.effects[-1].value}")
    screen = reader.page.locator("#button-up-play-match .bg-screen")
    in_view(screen)
    release()
    in_view(screen)


def test_the_answer_to_a_form_comes_into_view_and_a_sheet_of_six_fits(regular):
    regular.turn_to("up-and-down/referee")
    scorer, umpire = regular.table("up-and-down-referee-score"), regular.table("up-and-down-referee-move")
    scorer.submit("setup", players="6")
    fields = scorer.root.locator('form:has([data-action="score"]) input')
    expect(fields).to_have_count(6)
    for hand in ("+9", "-5 -5 -5 -4 -4"):
        for at, field in enumerate(fields.all()):
            field.fill(hand if at == 0 else "+1 -1" if at < 4 else "none")
        fields.first.press("Enter")
        scorer.answered()
        in_view(scorer.message)
    expect(scorer.root.locator("tfoot td").first).to_have_text("−23")
    assert scorer.root.locator("[data-part=sheet]").evaluate("(part) => part.scrollWidth <= part.clientWidth")
    umpire.root.locator("input").first.press("Enter")
    expect(umpire.message).not_to_be_empty()
    in_view(umpire.message)


def test_a_translated_fold_stays_open(regular):
    regular.turn_to("button-up/play")
    match = regular.table("button-up-play-match")
    match.submit("new", seed="5", seat0="person", seat1="person")
    match.unfold("Log, newest first")
    log = match.root.locator("[data-part=log] details")
    log.locator("summary").evaluate("(summary) => { summary.innerHTML = '<font>Protokoll</font>'; }")
    match.click("hint")
    match.root.locator("[aria-pressed=true]").click()
    expect(log.locator("li")).to_have_count(1)
    expect(log).to_have_attribute("open", "")


@pytest.mark.thorough
def test_a_cards_name_is_never_broken_at_its_hyphen(reader):
    loose = """() => {
        const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
        const found = [], exempt = "script, pre, code, svg, .bg-described";
        while (texts.nextNode()) {
            const { data, parentElement: holder } = texts.currentNode;
            if (!/\\b\\d-\\d\\b/.test(data) || holder.closest(exempt)) continue;
            if (getComputedStyle(holder).whiteSpace !== "nowrap") found.push(data);
        }
        return found;
    }"""
    reader.without_python()
    for name in (name for name in NOTEBOOKS if name.startswith("auf-und-ab/")):
        assert reader.open(name, wait=False).evaluate(loose) == [], name
