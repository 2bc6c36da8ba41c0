import pytest
from playwright.sync_api import expect

from boardgames import catalogue
from boardgames.table.storage.keys import PROGRESS, SET_ASIDE
from tests.tables import specs

HEIGHT = specs("button-up/height", "puzzle")


def solve(reader, spec):
    reader.table(spec["id"]).solve(catalogue.table(spec).task)


@pytest.mark.thorough
@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_the_trainer_goes_through_every_theme_and_its_level_survives_a_reload(reader, game):
    reader.open(f"{game}/train")
    trainer = reader.table(f"{game}-train-trainer")
    title = trainer.root.locator(".bg-title")
    for at, theme in enumerate(catalogue.game(game).themes):
        expect(title).to_have_text(f"Level {at // 2 + 1}: {theme.title}")
        trainer.solve_generated()
        trainer.click("another")
    reader.reload()
    expect(title).to_contain_text("Level 3")


@pytest.mark.thorough
def test_the_puzzle_of_the_day_can_be_solved_and_sent_to_a_friend(visitor):
    reader, friend = visitor(), visitor()
    reader.open("index").wait_for_selector("[data-puzzle]")
    daily = reader.table("daily-puzzle")
    daily.solve_generated()
    daily.click("share")
    friend.page.goto(daily.message.get_by_role("textbox").input_value())
    friend.page.wait_for_selector(f'[data-puzzle="{daily.root.get_attribute("data-puzzle")}"]')


@pytest.mark.thorough
def test_progress_from_two_tabs_is_ticked_exported_imported_and_erased(visitor):
    reader, other = visitor(), visitor()
    first = reader.open("button-up/height")
    reader.page = reader.context.new_page()
    reader.open("button-up/height")
    solve(reader, HEIGHT[0])
    reader.page = first
    solve(reader, HEIGHT[1])
    reader.reload()
    expect(first.locator("[data-done]")).to_have_count(2)
    expect(first.locator("#contents a.current")).to_have_attribute("data-ticks", f"2/{len(HEIGHT)}")

    height = "[data-rule=height]"
    expect(reader.open("progress").locator(height)).to_contain_text("begun, 2/")
    with first.expect_download() as exported:
        reader.table("progress").click("export")
    other.open("progress").locator("[type=file]").set_input_files(exported.value.path())
    other.table("progress").says("Imported and merged")
    other.reload()
    other.page.get_by_role("link", name="Continue").click()
    expect(other.page).to_have_url(f"{other.address}button-up/height.html#{HEIGHT[2]['id']}")

    reader.table("progress").click("erase", "erase-now")
    reader.reload()
    expect(first.locator(height)).to_contain_text("not started")


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('blocked'); } })",
        "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }",
    ],
    ids=["blocked", "full"],
)
def test_a_puzzle_works_when_storage_does_not(reader, fault):
    reader.context.add_init_script(fault)
    reader.open("button-up/train")
    trainer = reader.table("button-up-train-trainer")
    trainer.solve_generated()
    trainer.says("not saving")


@pytest.mark.thorough
def test_damaged_progress_is_set_aside_and_not_deleted(reader):
    page = reader.open("glossary")
    page.evaluate("(key) => localStorage.setItem(key, '{broken')", f"{PROGRESS}result/button-up/1-a")
    reader.open("button-up/train")
    reader.table("button-up-train-trainer").solve_generated()
    [key] = page.evaluate("Object.keys(localStorage).filter((key) => localStorage[key] === '{broken')")
    assert key.startswith(SET_ASIDE)
