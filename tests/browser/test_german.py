"""The German edition, on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from benchmarks import chromium
from benchmarks.browser import weight
from boardgames import button_up, catalogue
from boardgames.core import languages
from boardgames.core.messages import speaking
from boardgames.notebook.sources import is_translated
from boardgames.notebook.wording import worded
from tests.browser.audit import audit
from tests.browser.cells import Cell
from tests.browser.sampling import sampled
from tests.browser.screens import faults_on_tour
from tests.browser.test_own_table import pages_of
from tests.browser.test_pages import CHAPTERS
from tests.browser.test_search import ask
from tests.lessons import stumbling_taps
from tests.pseudo import Shown
from tests.tables import NOTEBOOKS, specs
from tests.test_translations import ENGLISH_WORDS

PAGES = list(filter(is_translated, NOTEBOOKS))
WITH_TABLES = [name for name in PAGES if specs(name, "demo", "lesson", "sandbox", "puzzle")]
GERMAN = chromium.SITE / "de"


@pytest.mark.parametrize("name", sampled(WITH_TABLES, "up-and-down/neutralise"))
def test_every_puzzle_is_solved_by_clicks_on_one_screen_after_a_refusal_a_hint_and_a_wrong_try(german, name):
    german.turn_to(name)
    with speaking(languages.catalogue("de")):
        for spec in map(worded, specs(name, "demo", "lesson", "sandbox", "puzzle")):
            taps = stumbling_taps(catalogue.table(spec)) if spec["kind"] == "lesson" else None
            assert faults_on_tour(german, spec, taps) == [], spec["id"]
            if spec["kind"] == "puzzle":
                german.table(spec["id"]).has("status", "solved")


def test_every_page_is_german_names_its_twin_and_has_the_same_anchors():
    for name in PAGES:
        ours, theirs = ((site / f"{name}.html").read_text("utf-8") for site in (GERMAN, chromium.SITE))
        anchors = r'<(?:section|dt|div class="bg") id="([^"]*)"'
        assert sorted(re.findall(anchors, ours)) == sorted(re.findall(anchors, theirs)), name
        assert '<html lang="de"' in ours
        for page in (ours, theirs):
            twins = dict(re.findall(r'<link rel="alternate" hreflang="(.*?)" href="(.*?)"', page))
            assert [twins[code].endswith(f"de/{name}.html") for code in ("en", "de")] == [False, True]
        english = (
            r'(?s)<(pre|code)\b.*?</\1>|<ul lang="en-GB">.*?</ul>|<a [^>]*hreflang="en".*?</a>|<em>.*?</em>'
        )
        texts = Shown(re.sub(english, "", ours)).texts
        assert [text for text in texts if ENGLISH_WORDS.search(text)] == [], name
        assert not re.search(r'hreflang="en">[^<]*</a>(?!</li>|[^<]*Englisch)', ours), name


@pytest.mark.thorough
@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_the_sheets_print_on_as_many_pages_as_in_english(german, regular, game):
    for name in (f"{game}/rules-card", f"{game}/teach"):
        assert pages_of(german.turn_to(name)) == pages_of(regular.turn_to(name)), name


def test_a_chapter_weighs_at_most_600_kb():
    assert max(weight(name, "de") for name in CHAPTERS) <= 600_000


def test_the_switch_keeps_the_place_and_the_match_and_is_remembered(reader):
    loaded = []
    reader.context.on("request", lambda request: loaded.append(request.url))
    page = reader.open("button-up/play")
    match = reader.table("button-up-play-match")
    match.submit("new", seat0="person", seat1="person", seed="3")
    match.click(*[f"tower {button_up.Match.start(seed=3).legal_moves()[0]}"] * 2)
    before = reader.stored()
    assert [address for address in loaded if "/de/" in address] == []

    match.root.scroll_into_view_if_needed()
    page.mouse.click(20, 20)  # On the menu. Playwright would scroll the page to reach a sticky header.
    page.locator("#contents").get_by_role("link", name="Deutsch").click()
    page.wait_for_url("**/de/button-up/play.html#button-up-play-match")
    reader.python()
    expect(match.root.locator(".bu-ring")).to_be_in_viewport()
    expect(match.root.locator(".bu-place.is-empty")).to_have_count(1)
    expect(match.button("hint")).to_have_text("Tipp")
    assert reader.stored() == before | {"boardgames/language": "de"}
    assert audit(page) == []

    page.goto(reader.address)
    page.wait_for_url("**/de/index.html")
    reader.open("glossary")
    expect(page.locator("#offer a")).to_be_in_viewport()
    page.goto(f"{reader.address}de/glossary.html")
    page.locator("footer").get_by_role("link", name="English").click()
    page.wait_for_url(f"{reader.address}glossary.html*")
    page.goto(reader.address)
    page.wait_for_load_state("networkidle")
    assert (page.url, page.locator("#offer").count()) == (reader.address, 0)


@pytest.mark.parametrize(("locale", "offers"), [("de-CH", 1), ("en-GB", 0), ("fr", 0)])
def test_a_german_browser_is_offered_the_edition_once_and_never_sent_there(visitor, locale, offers):
    reader = visitor(locale=locale).without_python()
    page = reader.open("auf-und-ab/beat", wait=False)
    expect(page.locator("#offer a[href$='de/auf-und-ab/beat.html']")).to_have_count(offers)
    if offers:
        expect(page.locator("#offer")).to_be_in_viewport(ratio=1)
        assert audit(page) == []
    page.goto(reader.address)
    assert (page.url, page.locator("#offer").count()) == (reader.address, 0)


@pytest.mark.parametrize(
    ("questions", "answer"),
    [
        (("Überlauf", "uberlauf", "Ueberlauf"), "button-up/overflow"),
        (("weißer Knopf", "weisse Knoepfe"), "button-up/white"),
        (("überbieten", "Wie ueberbiete ich?"), "auf-und-ab/beat"),
        (("Wechselkarten", "Wann ändert sich die Richtung?"), "auf-und-ab/switch"),
        (("perfekte Hand", "Wann gibt es 50 Punkte?"), "up-and-down/perfect-hand"),
    ],
)
def test_search_works_with_or_without_umlauts(german, questions, answer):
    page = german.turn_to("search")
    for question in questions:
        assert any(answer in address for address, _text in ask(page, question)[:3]), question


@pytest.mark.thorough
def test_a_kept_german_book_plays_searches_and_runs_its_code_offline(visitor):
    with chromium.serving(chromium.SITE) as address:
        reader = visitor(f"{address}de/")
        reader.open("glossary").locator("#keep-offline").click()
        reader.page.wait_for_selector("html[data-offline=kept]")
        kept = "caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())"
        paths = reader.page.evaluate(f"{kept}.then((all) => all.map(({{ url }}) => url))")
        assert [path for path in paths if path.endswith(".html") and "/de/" not in path] == []
    page = reader.open("auf-und-ab/switch")
    spec = specs("auf-und-ab/switch", "puzzle")[-1]
    reader.table(spec["id"]).solve(catalogue.table(spec).task)
    expect(Cell(page, "cell-15").run()).to_contain_text("Wechselkarten")
    with page.expect_download() as saved:
        page.locator("footer a[download]").click()
    assert "Wechselkarte" in "".join(json.loads(saved.value.path().read_bytes())["cells"][0]["source"])
    page.goto(f"{reader.address}search.html?q=Stich")
    page.wait_for_selector("#search-results a")
