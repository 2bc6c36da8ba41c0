"""Each way of coming back to a table, with the scripts themselves."""

import json

import pytest
from playwright.sync_api import expect

from benchmarks.ten_years import ten_years
from boardgames import catalogue
from boardgames.table.drawing.position_links import position_fragment
from tests.browser.test_keeping import FILL_UP, MATCH, board, lengths, move, returning, two_people
from tests.table.train.test_trophies import won
from tests.tables import after, specs
from tests.workshop import ASKED

PUZZLE = specs("button-up/height", "puzzle")[0]
JOURNAL = f"boardgames/journal/1/puzzle/{PUZZLE['id']}"
# All that a reader can do at a table, and how it stands, in no language.
STANDING = """(root) => [
    root.dataset.status,
    [...root.querySelectorAll(".bg-screen [data-part] [data-action]")].map(
        (one) => [one.dataset.action, one.disabled, one.ariaPressed].join(),
    ),
    [...root.querySelectorAll("[role=status] .is-earned")].length,
    root.querySelector("[role=status]").dataset.tone,
]"""
SPY = """{
    window.writes = [], window.reads = 0;
    const { setItem, getItem } = Storage.prototype, { keys } = Object;
    Storage.prototype.setItem = function (key, value) {
        if (this === localStorage) writes.push(key);
        setItem.call(this, key, value);
    };
    Storage.prototype.getItem = function (key) { return reads++, getItem.call(this, key); };
    Object.keys = (of) => (of instanceof Storage && (reads += of.length), keys(of));
}"""


def reloading(reader):
    reader.page.reload()


def by_a_link_and_back(reader):
    reader.follow("glossary.html")
    reader.page.wait_for_url("**/glossary.html")
    reader.page.go_back()


def by_the_contents(reader):
    name = reader.page.url.removeprefix(reader.address).partition("#")[0]
    reader.follow("glossary.html")
    reader.page.wait_for_url("**/glossary.html")
    reader.follow(name)


def in_german(reader):
    reader.page.locator("#menu").click()
    reader.page.locator('#contents a[hreflang="de"]').click()
    reader.page.wait_for_url("**/de/**")


WAYS = (reloading, by_a_link_and_back, by_the_contents, in_german)


def comes_back_the_same(reader, id):
    """In every way, and with no write. It ends in German."""
    reader.context.add_init_script(SPY)
    table = reader.table(id)
    expect(table.root.locator("progress")).to_have_count(0)
    left = table.root.evaluate(STANDING)
    for way in WAYS:
        way(reader)
        expect(table.root).to_be_attached()
        reader.page.wait_for_function(
            f"""([id, left]) => {{
                const root = document.getElementById(id), shown = document.documentElement.dataset.python;
                return shown && root && JSON.stringify(({STANDING})(root)) === JSON.stringify(left);
            }}""",
            arg=[id, left],
            timeout=30_000,
        )
        assert [
            key for key in reader.page.evaluate("writes") if not key.endswith(("language", "warned"))
        ] == []
    return reader.table(id)


def test_a_puzzle_comes_back_with_its_hint_before_python_and_the_hint_costs_its_star(reader):
    reader.without_python().open("button-up/height", wait=False)
    (table := reader.table(PUZZLE["id"])).click("hint")
    comes_back_the_same(reader, PUZZLE["id"]).says("Tipp 1")
    table.solve(catalogue.table(PUZZLE).task)
    expect(table.message.locator(".is-earned")).to_have_count(2)
    expect(reader.page.locator(f'.deck nav [data-for="{PUZZLE["id"]}"]')).to_have_attribute("data-stars", "2")


def test_a_lesson_comes_back_at_its_step(reader):
    reader.without_python().open("button-up/index", wait=False)
    lesson, twin = (
        reader.table("button-up-index-lesson"),
        catalogue.table(*specs("button-up/index", "lesson")),
    )
    while twin.at != twin.script.steps[2]:
        lesson.tap(twin.tap.action)
        twin = after(twin, twin.tap.action)
    expect(lesson.root).to_contain_text("3 of")
    expect(comes_back_the_same(reader, "button-up-index-lesson").root).to_contain_text("3/")


def test_past_the_stored_frames_a_table_is_waking_and_never_at_its_start(reader):
    reader.without_python().open("button-up/height", wait=False)
    (table := reader.table(PUZZLE["id"])).click("hint")
    journal = json.loads(reader.stored()[JOURNAL]) | {"steps": [["play 99"]]}
    returning(reader, {JOURNAL: json.dumps(journal)})
    held = []
    reader.context.route("**/site.js", lambda route: held.append(route))
    reader.page.goto(f"{reader.address}button-up/height.html", wait_until="commit")
    reader.page.wait_for_selector("#keep-offline")
    expect(table.root.locator("[data-part=board]")).to_be_hidden()
    held.pop().continue_()
    table.says("waking up")
    expect(table.root.locator(".bu-ring")).to_have_count(0)


@pytest.mark.thorough
@pytest.mark.parametrize(
    "damage",
    [{"origin": "an earlier release"}, {"check": "another"}, {"steps": [[None]]}, {"steps": 7}],
    ids=str,
)
def test_a_journal_that_no_longer_replays_is_dropped_and_its_costs_are_not(regular, damage):
    regular.turn_to("button-up/height")
    regular.table(PUZZLE["id"]).click("solution")
    journal = json.dumps(json.loads(regular.stored()[JOURNAL]) | damage)
    regular.start_afresh().evaluate("([key, text]) => (localStorage[key] = text)", [JOURNAL, journal])
    regular.go_on_to("button-up/height")
    (table := regular.table(PUZZLE["id"])).solve(catalogue.table(PUZZLE).task)
    expect(table.message.locator(".is-earned")).to_have_count(1)


def test_journals_are_bounded_in_number_and_in_size_and_keep_their_costs(reader):
    old = {
        f"puzzle/old-{at}": json.dumps({"steps": [["hint"]], "essentials": [f"had-cost {at} hint"]})
        for at in range(60)
    }
    stored = {"recent": "\n".join(old), **old}
    returning(
        reader.without_python(), {f"boardgames/journal/1/{name}": text for name, text in stored.items()}
    )
    [demo] = specs("button-up/height", "demo")[:1]
    reader.open("button-up/height", wait=False)
    reader.table(demo["id"]).root.evaluate(
        """async (root) => {
            for (let tap = 0; tap < 450; tap++) {
                root.querySelector(`[data-action=${tap % 2 ? "back" : "next"}]`).click();
                while (root.ariaBusy) await null;
            }
        }"""
    )
    now = {key.removeprefix("boardgames/journal/1/"): text for key, text in reader.stored().items()}
    assert json.loads(now["puzzle/old-0"]) == {"essentials": ["had-cost 0 hint"]}
    assert len(now["recent"].split("\n")) == 60
    assert len(json.loads(now[f"demo/{demo['id']}"])["steps"]) < 100


@pytest.mark.thorough
def test_half_a_round_comes_back_and_so_does_a_name_that_is_being_typed(reader):
    reader.open("up-and-down/referee")
    (scorer := reader.table("up-and-down-referee-score")).click("put +4", "put -2", "players")
    scorer.root.locator("[name=name0]").fill("Ad")
    expect(
        comes_back_the_same(reader, "up-and-down-referee-score").root.locator("[name=name0]")
    ).to_have_value("Ad")
    scorer.click("go-on")
    expect(scorer.root.locator("[name=hand0]")).to_have_value("-2 +4")


@pytest.mark.thorough
def test_taps_that_wait_for_python_outlast_a_reload_and_each_tab_keeps_its_half_round(reader):
    reader.context.route("**/engine.zip", lambda route: None)
    reader.open("up-and-down/referee", wait=False)
    (scorer := reader.table("up-and-down-referee-score")).click("put +5")
    scorer.button("put +4").click()
    scorer.says("is kept")
    reader.context.unroute("**/engine.zip")
    reader.reload()
    expect(hand := scorer.root.locator("[name=hand0]")).to_have_value("+4 +5")

    (other := reader.tab()).open("up-and-down/referee")
    other.table("up-and-down-referee-score").click("put -1")
    reader.reload()
    expect(hand).to_have_value("+4 +5")


@pytest.mark.thorough
def test_a_line_of_analysis_comes_back_though_its_link_is_still_in_the_address(reader):
    reader.page.goto(f"{reader.address}button-up/analyse.html#{position_fragment(ASKED['button-up'])}")
    [spec] = specs("button-up/analyse", "analysis")
    (table := reader.table(spec["id"])).click("best", "best", "back")
    comes_back_the_same(reader, spec["id"]).click("back")
    expect(table.root.locator("[data-action=back]")).to_be_disabled()


@pytest.mark.thorough
def test_a_review_comes_back_at_its_mark(reader):
    returning(reader, {f"boardgames/shelf/1/{MATCH}/1767225600000-a": str(won(1).record())})
    reader.open("button-up/play")
    (table := reader.table(MATCH)).click("review", "other", "next")
    told = table.message.text_content()
    by_a_link_and_back(reader)
    expect(table.message).to_have_text(told)
    comes_back_the_same(reader, MATCH)


@pytest.mark.thorough
def test_moves_in_two_tabs_in_the_same_instant_are_both_kept(reader):
    tables, other = [two_people(reader)], reader.tab()
    other.open("button-up/play")
    tables.append(other.table(MATCH))
    # Each answer is held back until one instant, so that the two writes cross.
    hold = """(at) => {
        const { setItem } = Storage.prototype;
        Storage.prototype.setItem = function (key, value) {
            while (key.endsWith("receipt") && Date.now() < at);
            setItem.call(this, key, value);
        };
    }"""
    at = reader.page.evaluate("Date.now()") + 4000
    for place, table in enumerate(tables):
        action = (
            table.root.locator('[data-action^="tower"][aria-label*="white"]')
            .nth(place)
            .get_attribute("data-action")
        )
        table.click(action)
        table.root.page.evaluate(hold, at)
    for table in tables:
        table.root.locator('[data-action^="tower"][aria-pressed="true"]').evaluate(
            "(one) => void setTimeout(() => one.click())"
        )
    for table in tables:
        expect(table.root.locator(".bg-shelf li")).to_have_count(2)
    assert lengths(reader) == [1, 1]
    assert board(tables[0]).text_content() != board(tables[1]).text_content()


@pytest.mark.thorough
def test_when_room_runs_short_an_export_is_offered_and_then_journals_give_way(reader):
    page = reader.open("button-up/height")
    reader.table(PUZZLE["id"]).click("hint")
    page.evaluate(
        "(key) => (localStorage[key] += ' '.repeat(9000))",
        JOURNAL,
    )
    page.evaluate("localStorage.spare = 'x'.repeat(100_000)")
    page.evaluate(FILL_UP)
    page.evaluate("delete localStorage.spare")
    table = two_people(reader)
    expect(table.message.get_by_text("nearly full")).to_be_in_viewport()
    expect(table.root.get_by_role("note").first).to_contain_text("Export what you have")
    page.evaluate(FILL_UP.replace("at = 0", "at = 100"))
    move(table, 2)
    expect(table.message).not_to_contain_text("storage is full")
    assert lengths(reader) == [2]
    assert json.loads(reader.stored()[JOURNAL]) == {"essentials": [f"had-cost {PUZZLE['id']} hint"]}


@pytest.mark.thorough
def test_a_move_reads_no_more_for_all_else_that_is_stored(reader):
    returning(reader, ten_years(matches=8, results=2000)[0])
    reader.context.add_init_script(SPY)
    move(table := two_people(reader))
    reader.page.evaluate("reads = 0")
    move(table)
    assert reader.page.evaluate("reads") < 100


@pytest.mark.thorough
def test_thousands_of_entries_from_another_tab_are_not_read_again_for_each(reader):
    reader.context.add_init_script(SPY)
    page = reader.open("progress")
    returning(reader.tab(), ten_years(matches=0, results=3000)[0])
    expect(page.locator("[data-game=button-up]")).to_contain_text("after 1000 puzzles")
    assert page.evaluate("reads") < 100 * 3000


@pytest.mark.thorough
def test_a_tap_after_midnight_is_told_of_the_new_day(reader):
    reader.page.clock.set_fixed_time("2026-01-01T23:59:00")
    reader.open("index").wait_for_selector("[data-puzzle]")
    reader.page.clock.set_fixed_time("2026-01-02T00:01:00")
    (daily := reader.table("daily-puzzle")).click("hint")
    expect(daily.root.locator(".bg-title")).to_contain_text("2026-01-02")
    daily.says("A new day")


def test_an_export_is_typed_as_json_so_that_safari_keeps_its_name(reader):
    reader.context.add_init_script(
        """{
            const make = URL.createObjectURL;
            URL.createObjectURL = (blob) => ((window.typed = blob.type), make(blob));
        }"""
    )
    reader.without_python().open("progress", wait=False)
    with reader.page.expect_download() as saved:
        reader.table("progress").click("export")
    assert (saved.value.suggested_filename[-5:], reader.page.evaluate("typed")) == (
        ".json",
        "application/json",
    )
