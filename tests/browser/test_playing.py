from random import Random

import pytest
from playwright.sync_api import expect

from boardgames import catalogue
from boardgames.table.drawing import scenes
from boardgames.table.play.review import MARKED
from boardgames.table.puzzles.task import winning_actions
from boardgames.table.web.links import record_fragment
from tests.browser.audit import audit
from tests.browser.sampling import sampled_games
from tests.browser.screens import PHONE
from tests.table.play.test_review import careless
from tests.tables import FIXTURES, after, form, specs, wake

SHORT = {"up-and-down": {"rounds": "2"}, "auf-und-ab": {"rounds": "2"}, "button-up": {"target": "6"}}


def next_clicks(twin):
    """The clicks that a steady player makes at this table's twin in Python."""
    if twin.inner.paused:
        return ["continue"]
    match = twin.sitting.match
    return scenes.clicks(
        twin.sitting.game,
        twin.inner.scene(),
        twin.inner.game.bots["steady"](match.view(match.to_move), Random(0)),
    )


def play_on(table, twin, until):
    while not until(twin):
        clicks = next_clicks(twin)
        table.tap(*clicks)
        twin = after(twin, *clicks)
        table.says(twin.note.text)
    return twin


def shared_link(table, action):
    table.root.get_by_text("Share, save or load").evaluate("(summary) => summary.parentNode.open = true")
    table.click(action)
    return table.message.get_by_role("textbox").input_value()


@pytest.mark.thorough
@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_a_match_is_played_to_its_end_through_a_reload_and_a_shared_link(visitor, game):
    reader, [spec] = visitor(), specs(f"{game}/play", "match")
    reader.open(f"{game}/play")
    table, setup = reader.table(spec["id"]), {"seed": "5", **SHORT[game]}
    table.submit("new", **setup)
    twin = after(catalogue.table(spec), wake(), form("new", **setup))
    twin = play_on(table, twin, lambda twin: len(twin.sitting.turns) > 4 and twin.inner.active)
    board = table.root.locator(".bg-described")
    expect(board).to_have_text(twin.text())

    reader.reload()
    expect(board).to_have_text(twin.text())

    friend = visitor()
    friend.page.goto(shared_link(table, "share match"))
    expect(friend.table(spec["id"]).root.locator(".bg-described")).to_have_text(twin.text())
    assert audit(friend.page) == []

    twin = play_on(table, twin, lambda twin: twin.status == "over")
    table.has("status", "over")
    table.click("review")
    table.says(after(twin, "review").note.text)
    assert audit(reader.page) == []
    table.click("close", "again")
    table.has("status", "open")


@sampled_games("up-and-down")
def test_the_guided_game_coaches_and_then_leads_to_the_whole_match(regular, game):
    [spec] = specs(f"{game}/play", "guided")
    regular.turn_to(f"{game}/play")
    table, twin = regular.table(spec["id"]), after(catalogue.table(spec), wake())
    expect(table.root.locator(".bg-prompt")).to_have_text(twin.tip)
    play_on(table, twin, lambda twin: twin.status == "over")
    table.has("status", "over")
    table.root.get_by_role("link", name="Play a whole match").click()
    expect(regular.page.locator(f"#{game}-play-match .bg-screen")).to_be_in_viewport(ratio=0.99)


@pytest.mark.thorough
def test_strong_plays_the_same_moves_in_the_browser(regular):
    [spec] = specs("auf-und-ab/play", "match")
    regular.turn_to("auf-und-ab/play")
    table, setup = (
        regular.table(spec["id"]),
        {"seed": "2", "seat0": "person", "seat1": "strong", "seat2": "strong"},
    )
    table.submit("new", **setup)
    twin = play_on(
        table, after(catalogue.table(spec), wake(), form("new", **setup)), lambda t: len(t.sitting.turns) > 12
    )
    expect(table.root.locator(".bg-described")).to_have_text(twin.text())


def test_a_record_is_loaded_and_saved_and_a_broken_link_keeps_the_match(regular):
    record = FIXTURES / "record-1-button-up.txt"
    page, table = regular.turn_to("button-up/play"), regular.table("button-up-play-match")
    table.root.locator("[type=file]").set_input_files(record)
    table.says("The record is open")
    page.goto(shared_link(table, "share position")[:-8])
    table.says("cut off or altered")
    with page.expect_download() as saved:
        table.click("save")
    assert saved.value.path().read_text("utf-8") == record.read_text("utf-8")


@pytest.mark.thorough
def test_the_referee_scores_rules_and_remembers(reader):
    reader.open("button-up/referee")
    scorer, umpire = reader.table("button-up-referee-score"), reader.table("button-up-referee-move")
    scorer.submit("score", tower="w w w b b b r r r")
    scorer.says("24 − 15 = 9")
    umpire.submit("rule", towers="w rb", move="2")
    umpire.says("Not legal. Tower 2")
    reader.reload()
    expect(scorer.root.locator("tfoot td")).to_have_text(["9", "0"])


@pytest.mark.thorough
@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_a_mistake_on_the_shelf_is_reviewed_as_in_cpython_tried_again_and_drilled(visitor, game):
    reader, review = visitor(viewport=PHONE), careless(game)
    reader.page.goto(f"{reader.address}{game}/play.html#{record_fragment(str(review.sitting.record()))}")
    reader.python()
    table = reader.table(f"{game}-play-match")
    table.root.locator("summary", has_text="shelf").click()
    table.root.locator("[data-action^=look-back]").click()
    table.says(review.note.text)
    expect(table.root.locator(".bg-screen")).to_be_in_viewport(ratio=0.99)
    table.click("next")
    expect(table.root.locator(".bg-screen")).to_be_in_viewport(ratio=0.99)
    at = next(at for at in range(MARKED) if review.act(f"slip {at}").note.tip)
    table.click(f"slip {at}", "attempt")
    task = after(review, f"slip {at}", "attempt").inner.puzzle.task
    table.click(*winning_actions(task))
    table.says("Solved.")
    table.click("leave")
    tip, title = review.act(f"slip {at}").note.tip
    table.message.get_by_role("link").click()
    expect(reader.page.locator(f"#{game}-strategy-{tip} .bg-screen")).to_be_in_viewport(ratio=0.99)
    reader.page.locator(f'a[href$="tip-{tip}"]').click()
    expect(reader.page.locator("[data-table][data-puzzle]")).to_contain_text(title)


def test_the_other_reading_is_one_tap_away_and_keeps_the_seats_as_chosen(regular):
    regular.turn_to("up-and-down/play")
    table = regular.table("up-and-down-play-match")
    table.root.locator("summary", has_text="New match").click()
    table.root.locator("select[name=seat1]").select_option("random")
    table.root.get_by_role("button", name="with followed piles turned over").click()
    expect(table.root.locator("[data-sets]")).to_have_count(0)
    expect(table.root.locator("[name=follow_closes]")).to_be_checked()
    expect(table.root.locator("select[name=seat1]")).to_have_value("random")
