"""Every page, on a phone."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.browser import weight
from benchmarks.chromium import SITE
from boardgames import catalogue
from boardgames.core.languages import SOURCE
from boardgames.notebook import sources
from tests.browser.audit import audit
from tests.browser.sampling import sampled
from tests.browser.screens import MEASURE, faults_on_tour
from tests.site.test_floor import lint
from tests.site.test_frames import check_first_taps, others_on
from tests.tables import FIXTURES, NOTEBOOKS, specs

CHAPTERS = [f"{game}/{rule.id}" for game in catalogue.GAME_IDS for rule in catalogue.game(game).rules]
PAGES = [*NOTEBOOKS, "api", "search"]
OPEN_ON_A_TABLE = ("index", "final-test", "strategy", "our-rules", "play", "train", "quick-check")

SIDES = ("top", "right", "bottom", "left")
WATCH_SHIFTS = """
window.shifted = 0;
new PerformanceObserver((list) => {
  for (const shift of list.getEntries()) if (document.documentElement.dataset.python) shifted += shift.value;
}).observe({ type: "layout-shift" });
"""


def test_every_page_loads(in_each_language):
    """Its tables wake, and nothing makes it wider than the phone."""
    reader = in_each_language
    reader.start_afresh()
    for name in PAGES if reader.language == SOURCE else filter(sources.is_translated, PAGES):
        page = reader.go_on_to(name)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name
        if name.partition("/")[2] in OPEN_ON_A_TABLE or name in CHAPTERS:
            page.evaluate("document.fonts.ready")
            expect(page.locator("h1")).to_be_in_viewport(ratio=1)
            assert page.locator("[data-table]").first.evaluate(MEASURE)["faults"] == [], name
            has_rule = name in CHAPTERS or name.endswith("/strategy")
            assert page.locator(".opening").first.locator("p").count() == has_rule, name
        assert reader.errors == [], name


@pytest.mark.thorough
@pytest.mark.parametrize("name", list(filter(others_on, NOTEBOOKS)))
def test_a_pages_stored_frames_equal_the_live_ones(name):
    built = re.findall(
        r'data-game="[^"]*">(\{"spec".*?)</script>', (SITE / f"{name}.html").read_text("utf-8")
    )
    stored = {graph["spec"]["id"]: graph for graph in map(json.loads, built)}
    for spec in others_on(name):
        check_first_taps(spec, stored[spec["id"]])


@pytest.mark.parametrize("name", sampled(PAGES, "auf-und-ab/switch", "index", "progress"))
def test_a_page_is_accessible_and_every_table_stays_on_one_screen_through_a_wrong_try_and_a_right(
    regular, name
):
    page = (reader := regular).turn_to(name)
    for spec in specs(name, "demo", "sandbox", "puzzle") if name in NOTEBOOKS else ():
        assert faults_on_tour(reader, spec) == [], spec["id"]
        if spec["kind"] == "puzzle":
            reader.table(spec["id"]).has("status", "solved")
    assert audit(page) == []


@pytest.mark.parametrize(
    "name",
    sampled(["index", "up-and-down/perfect-hand", "auf-und-ab/play", "button-up/train", "progress"], "index"),
)
def test_nothing_shifts_when_the_tables_wake(visitor, name):
    reader = visitor(viewport={"width": 360, "height": 12_000})
    reader.context.add_init_script(WATCH_SHIFTS)
    page = reader.open(name)
    if name == "index":
        page.wait_for_selector("#daily-puzzle[data-puzzle]")
    page.evaluate("async () => { for (const _ of Array(10)) await new Promise(requestAnimationFrame); }")
    assert page.evaluate("shifted") == 0


@pytest.mark.parametrize(
    "name",
    [*CHAPTERS, *(f"{game}/{page}" for game in catalogue.GAME_IDS for page in ("strategy", "final-test"))],
)
def test_a_chapter_weighs_at_most_600_kb(name):
    assert weight(name) <= 600_000


def test_every_link_within_the_book_leads_to_a_file():
    for page in SITE.rglob("*.html"):
        for link in re.findall(r'<a [^>]*?href="([^"#:\\]+)[#"]', page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page} links to {link}"


@pytest.mark.thorough
def test_what_sphinx_and_matplotlib_write_is_old_enough_for_the_oldest_browsers():
    pages = [SITE / f"{name}.html" for name in ("api", "search", "laboratory/the-match")]
    assert lint([("html", path.read_text("utf-8")) for path in pages]) == [[]] * len(pages)


def test_every_released_page_download_and_table_keeps_its_address():
    for address, ids in json.loads((FIXTURES / "addresses-1.json").read_bytes()).items():
        page = (SITE / address).read_text("utf-8")
        assert [id for id in ids if f' id="{id}"' not in page] == [], address


@pytest.mark.thorough
def test_a_solved_puzzle_is_ticked_in_words_that_come_from_the_page(regular):
    [spec] = specs("index", "puzzle")
    regular.turn_to("index")
    (table := regular.table(spec["id"])).solve(catalogue.table(spec).task)
    table.has("done", "")
    tick = table.root.locator(".bg-title").evaluate("(title) => getComputedStyle(title, '::after').content")
    assert "✓ solved" in tick


@pytest.mark.parametrize(("name", "words"), [("pyodide", "Mozilla Public License"), ("pagefind", "Pagefind")])
def test_the_site_carries_the_licences_of_what_it_runs(name, words):
    [licence] = SITE.glob(f"_live/*/LICENSE-{name}.txt")
    assert words in licence.read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "more"), [("glossary", set()), ("button-up/sow", {"worker.js", "engine.zip", "button-up.zip"})]
)
def test_a_page_loads_no_game_but_its_own_and_with_no_table_no_python(reader, name, more):
    loaded = set()
    reader.context.on("request", lambda request: loaded.add(Path(request.url)))
    reader.open(name).wait_for_load_state("networkidle")
    python = {path for path in loaded if path.parent.name.startswith("python-")}
    assert {path.name for path in loaded - python} == {
        f"{Path(name).name}.html",
        "site.css",
        "site.js",
        "nunito.woff2",
        *more,
    }
    assert bool(python) == bool(more)


def test_search_finds_a_chapter(reader):
    page = reader.without_python().open("glossary")
    page.get_by_role("button", name="Contents").click()
    page.get_by_role("searchbox").fill("overflow")
    page.keyboard.press("Enter")
    page.locator('#search-results a[href^="button-up/overflow.html"]').first.click()
    expect(page.locator("h1")).to_contain_text("left over")


def test_an_explorer_swaps_its_figure_without_python(reader):
    explorer = (
        reader.without_python().open("up-and-down/perfect-hand", wait=False).locator(".explorer:has(svg)")
    )
    before = explorer.locator("svg").get_attribute("aria-label")
    explorer.get_by_role("slider").press("ArrowLeft")
    assert explorer.locator("svg").get_attribute("aria-label") != before


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_a_rules_card_prints_on_one_page(reader, game):
    printed = reader.open(f"{game}/rules-card").pdf(format="A4", margin=dict.fromkeys(SIDES, "10mm"))
    assert len(re.findall(rb"/Type /Page\b", printed)) == 1


@pytest.mark.parametrize(
    ("edition", "label", "locale"), [("", "Print", "en_GB"), ("de/", "Drucken", "de_DE")]
)
def test_a_rules_card_has_a_button_that_prints_it_and_a_page_names_its_locale(shared, edition, label, locale):
    page = shared.open(f"{edition}button-up/rules-card")
    page.evaluate("() => { window.print = () => (window.printed = true); }")
    (button := page.get_by_role("button", name=label)).click()
    assert page.evaluate("window.printed")
    page.emulate_media(media="print")
    printed = button.count()
    page.emulate_media(media="null")
    assert printed == 0
    assert page.locator('meta[property="og:locale"]').get_attribute("content") == locale
