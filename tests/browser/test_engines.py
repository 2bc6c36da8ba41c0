"""The book in Firefox, and in WebKitGTK, which stands in for Safari. `phone` runs a test in both."""

import os
import time

import pytest

from boardgames import catalogue
from tests.browser import engines
from tests.browser.hosts import PLAIN, hosting
from tests.browser.test_playing import next_clicks
from tests.tables import after, form, specs, wake
from tests.workshop import SET, on_its_page, taps_to

pytest_plugins = ["tests.browser.visits"]


@pytest.fixture(scope="module", params=engines.NEEDS)
def driver(request, tmp_path_factory):
    if reason := engines.missing(request.param):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    with engines.launch(request.param, tmp_path_factory.mktemp("home")) as driver:
        yield driver


@pytest.fixture
def phone(driver, tmp_path):
    with engines.hosting(tmp_path) as address:
        yield (phone := engines.Phone(driver, address, tmp_path))
        assert phone.errors() == []


@pytest.mark.thorough
def test_a_puzzle_of_every_game_is_solved_exported_and_imported(phone):
    for game in catalogue.GAME_IDS:
        chapter = f"{game}/{catalogue.game(game).rules[0].id}"
        phone.open(chapter)
        spec = specs(chapter, "puzzle")[0]
        phone.table(spec["id"]).solve(catalogue.table(spec).task)
        assert phone.run("return document.documentElement.scrollWidth") <= 360

    def begun(count):
        phone.until(lambda: progress.text().count("begun, 1/") == count, progress.text)

    phone.open("progress")
    progress = phone.table("progress")
    begun(len(catalogue.GAME_IDS))
    progress.click("export")
    exported = phone.downloaded()

    phone.forget()
    phone.open("progress")
    progress.shows("", "not started")
    begun(0)
    progress.upload(exported)
    begun(len(catalogue.GAME_IDS))


def test_a_page_is_swapped_in_with_python_running_back_returns_to_the_place_and_a_puzzle_is_solved(phone):
    phone.open("button-up/sow")
    title = phone.run("window.marked = true; scrollTo(0, 300); return document.title")
    phone.until(lambda: phone.run("return scrollY") == 300)
    # Firefox scrolls in another thread, so the tap waits, as a reader's does, until that has been painted.
    phone.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
    phone.run("document.querySelector('a[rel=next]').click()")
    phone.find("html[data-python=ready]")
    turned = "return [window.marked, document.title === arguments[0], scrollY]"
    phone.until(lambda: phone.run(turned, title) == [True, False, 0], lambda: phone.run(turned, title))
    phone.run("history.back()")
    phone.until(lambda: phone.run("return [window.marked, document.title, scrollY]") == [True, title, 300])
    spec = specs("button-up/sow", "puzzle")[0]
    phone.table(spec["id"]).solve(catalogue.table(spec).task)


@pytest.mark.thorough
def test_a_match_is_resumed_after_a_reload_shared_and_played_to_its_end(phone):
    [spec], setup = specs("button-up/play", "match"), {"seed": "5", "target": "3"}
    phone.open("button-up/play")
    table, twin = phone.table(spec["id"]), after(catalogue.table(spec), wake(), form("new", **setup))

    def move(twin):
        table.click(*(clicks := next_clicks(twin)))
        table.shows(".bg-described", (twin := after(twin, *clicks)).text())
        return twin

    table.submit("new", **setup)
    twin = move(move(twin))
    phone.reload()
    table.shows(".bg-described", twin.text())

    table.click("share position")
    shown = f"return document.querySelector('{table.root} [role=status] input')?.value ?? ''"
    phone.until(lambda: "play.html#" in phone.run(shown) or "copied" in table.text("[role=status]"))

    while twin.status != "over":
        twin = move(twin)
    table.has("status", "over")


@pytest.mark.thorough
def test_a_puzzle_is_set_by_taps_and_gets_its_code(phone):
    phone.open("auf-und-ab/puzzles")
    maker = phone.table("auf-und-ab-puzzles-own")
    maker.click(*taps_to(on_its_page("auf-und-ab", "maker"), text=SET["auf-und-ab"]))
    assert phone.run("return document.documentElement.scrollWidth") <= 360
    maker.click("set-goal", "goal 0", "word", "keep", "share")
    maker.find(".bg-qr svg")


@pytest.mark.thorough
def test_a_file_of_deeply_nested_brackets_is_refused_and_the_page_lives_on(phone, tmp_path):
    (nested := tmp_path / "nested.json").write_text(
        '{"entries": ' + "[" * 100_000 + "]" * 100_000 + "}", "utf-8"
    )
    phone.open("progress")
    (progress := phone.table("progress")).upload(nested)
    refusal = progress.text("[role=status][data-tone=bad]")
    assert "file" in refusal
    assert "fault" not in refusal
    progress.click("export")
    assert phone.downloaded().read_text("utf-8")
    progress.find("[role=status][data-tone=good]")


@pytest.mark.thorough
def test_cells_run_from_a_checkpoint_draw_a_plot_and_outlast_too_deep_a_call(phone):
    def run(id, state="done"):
        phone.run("arguments[0].click()", phone.find(f'[data-cell="{id}"] [data-run]'))
        phone.find(f'[data-cell="{id}"][data-state={state}]:not([aria-busy])')
        return phone.find(f'[data-cell="{id}"] [data-output]').get_property("textContent")

    written = {
        "deal": "deck = [1, 2, 3]",
        "move": "deck.pop(); print(deck)",
        "view": "import matplotlib.pyplot as plt\nplt.bar(['first', 'second'], deck);",
        "look": "import functools\n@functools.cache\ndef down(n): return down(n + 1)\ndown(0)",
    }
    for id, code in written.items():
        phone.run(
            "localStorage.setItem(...arguments)", f"boardgames/code/1/laboratory/first-steps/{id}", code
        )
    phone.open("laboratory/first-steps")
    phone.find('[data-cell="move"] [data-stale]')
    assert [run("move"), run("move")] == ["[1, 2]\n"] * 2
    run("view")
    bar = phone.find(".plot[data-drawn] [data-mark=rect] rect")
    assert phone.run("return getComputedStyle(arguments[0]).fill", bar) not in ("rgb(0, 0, 0)", "none")
    assert "second" in phone.find(".plot[data-drawn]").get_property("textContent")
    told = run("look", "failed") + phone.find('[data-cell="look"] .run p').text
    assert "calling itself" in told or "went deeper" in told
    assert run("move") == "[1, 2]\n"


def test_the_contents_open_and_both_themes_are_drawn(phone):
    def paper():
        return phone.run("return getComputedStyle(document.body).backgroundColor")

    phone.open("glossary")
    before = paper()
    assert not phone.find("#contents").is_displayed()
    phone.find("button#menu").click()
    assert phone.find("#contents a.current").is_displayed()
    phone.find("#theme").click()
    assert len({before, paper(), "rgba(0, 0, 0, 0)"}) == 3


def test_a_search_finds_a_rule(phone):
    def results():
        return phone.run("return document.querySelector('main').textContent")

    phone.open("search")
    phone.run("const form = document.forms.search; form.q.value = 'draw pile'; form.requestSubmit();")
    phone.until(lambda: "Follow a plus card to draw" in results(), results)


@pytest.mark.thorough
def test_the_book_is_kept_on_a_slow_line_that_breaks_and_then_opens_offline(phone, releases):
    def state():
        return phone.run("return document.documentElement.dataset.offline")

    def heading(address):
        phone.driver.get(host.address + address)
        return phone.find("h1").text

    with hosting(releases[0], PLAIN) as host:
        phone.driver.get(f"{host.address}de/glossary.html")
        host.after_pieces(3, lambda: (503, {}, b""))
        phone.run("document.querySelector('#keep-offline').click()")
        phone.until(lambda: state() == "failed", state)
        saved, started = host.pieces()[:3], time.monotonic()

        # The largest file would never come in one go.
        host.tamper = lambda path: host.closing.wait(None if path.endswith(".wasm") else 0.4) and None
        phone.driver.refresh()
        phone.until(lambda: state() == "kept", state)
        assert time.monotonic() - started > 1.5 * engines.WORKER_SECONDS
        assert [host.pieces().count(piece) for piece in saved] == [1, 1, 1]

        host.online, host.tamper = False, lambda path: None
        assert heading("de/up-and-down/index.html").startswith("Up & Down")
        assert heading("up-and-down/index.html") == "Nicht auf diesem Gerät gespeichert"
        heading("")
        assert phone.driver.current_url == f"{host.address}de/"
