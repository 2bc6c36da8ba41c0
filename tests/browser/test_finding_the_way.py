"""The front page, the header and the maps. None of them needs Python, so it is never started."""

import html
import re

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import SITE
from boardgames import catalogue
from boardgames.table.storage.keys import PLACES, PROGRESS, SHELVES
from tests.tables import FIXTURES, NOTEBOOKS, specs

HEIGHT, WHITE, SOW = (
    [spec["id"] for spec in specs(f"button-up/{page}", "puzzle")] for page in ("height", "white", "sow")
)
EVERY_PUZZLE = [spec["id"] for page in NOTEBOOKS if "button-up/" in page for spec in specs(page, "puzzle")]
RECORD = (FIXTURES / "record-1-button-up.txt").read_text("utf-8")
MATCH = {f"{SHELVES}button-up-play-match/1-a": RECORD}
TO_THE_MATCH = "play.html#button-up-play-match"


def solved(*ids):
    return {f"{PROGRESS}solved/{id}": "yes" for id in ids}


@pytest.fixture
def arrive(shared):
    """Opens a page for a reader who has those entries stored."""

    def arrive(name, stored=(), width=360):
        shared.page.set_viewport_size({"width": width, "height": 640})
        shared.page.goto(f"{shared.address}404.html")
        keep = "(entries) => { localStorage.clear(); Object.assign(localStorage, entries); }"
        shared.page.evaluate(keep, dict(stored))
        return shared.open(name, wait=False)

    yield arrive
    assert shared.errors == []


def test_the_three_games_are_on_a_phones_first_screen(arrive):
    page = arrive("index")
    for game in map(catalogue.game, catalogue.GAME_IDS):
        card = page.get_by_role("main").get_by_role("link", name=game.name).and_(page.locator("[data-card]"))
        expect(card).to_be_in_viewport(ratio=1)
        expect(card).to_contain_text(re.compile(rf"{game.players[-1]} players · about \d+ min\s+Start"))
    card.locator("svg").click()
    expect(page).to_have_url(re.compile(f"{game.id}/index.html$"))


@pytest.mark.parametrize(
    ("stored", "place"),
    [
        (solved("button-up-index-lesson"), "height.html"),
        (solved(HEIGHT[0]), f"height.html#{HEIGHT[1]}"),
        (solved(HEIGHT[0], *WHITE) | {f"{PLACES}latest/button-up": WHITE[-1]}, "sow.html"),
        (solved(HEIGHT[0], SOW[0]) | {f"{PROGRESS}latest": SOW[0]}, f"sow.html#{SOW[1]}"),
        (MATCH, TO_THE_MATCH),
        (solved(*EVERY_PUZZLE), "train.html"),
    ],
    ids=["lesson", "begun", "chapter done", "released place", "match", "all done"],
)
def test_continue_leads_to_where_the_reader_left_off(arrive, stored, place):
    page = arrive("index", stored)
    expect(page.locator("[data-card] b")).to_have_text(["Start", "Start", "Continue"])
    page.get_by_role("link", name="Continue").click()
    expect(page).to_have_url(re.compile(f"/button-up/{place}$"))


@pytest.mark.thorough
@pytest.mark.parametrize("width", [320, 360, 1280])
@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_the_header_is_one_line_that_names_the_game_and_holds_every_control(arrive, game, width):
    header = arrive(f"{game}/rules-card", width=width).locator("header")
    assert header.bounding_box()["height"] == 48
    expect(header.locator("b:visible")).to_have_text(catalogue.game(game).name)
    boxes = [one.bounding_box() for one in header.locator(":is(a:not(.skip), button, input):visible").all()]
    assert len(boxes) == 6
    edge = 0
    for box in boxes:
        assert min(box["width"], box["height"]) >= 44
        assert (box["x"] >= edge - 0.1, 0 <= box["y"] <= 48 - box["height"]) == (True, True)
        edge = box["x"] + box["width"]
    assert edge <= width


def test_each_part_of_a_game_is_one_tap_away_and_its_rules_card_two(arrive):
    page = arrive("button-up/sow")
    header = page.locator("header")
    expect(header.locator("[aria-current]")).to_have_text("Learn")
    for label, name in {
        "Play": "play",
        "Train": "train",
        "Learn": "index",
        "At the table": "referee",
    }.items():
        header.get_by_role("link", name=label, exact=True).click()
        expect(page).to_have_url(re.compile(f"/button-up/{name}.html$"))
        expect(header.locator("[aria-current=page]")).to_have_text(label)
    expect(card := page.get_by_role("link", name="Rules card", exact=True)).to_be_in_viewport()
    card.click()
    expect(page.locator(".bg-rules-card")).to_be_in_viewport()
    expect(header.locator("[aria-current]")).to_have_text("At the table")
    page.get_by_role("button", name="Contents").click()
    page.get_by_role("link", name="All games").click()
    expect(page.locator("[data-card]").first).to_be_in_viewport()


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("stored", "place"),
    [
        (MATCH, TO_THE_MATCH),
        ({"boardgames/table/button-up-play-match/match": RECORD}, TO_THE_MATCH),
        (solved("button-up-play-guided"), TO_THE_MATCH),
        ({f"{SHELVES}button-up-play-guided/1-a": RECORD}, "play.html"),
        ({f"{SHELVES}button-up-play-match/open": "1-a"}, "play.html"),
    ],
    ids=["match", "released match", "guided game over", "guided game begun", "match deleted"],
)
def test_play_passes_over_the_guided_game_for_a_reader_who_is_past_it(arrive, stored, place):
    page = arrive("button-up/rules-card", stored)
    page.locator("header").get_by_role("link", name="Play", exact=True).click()
    expect(page).to_have_url(re.compile(f"/button-up/{place}$"))


def test_one_tap_opens_the_search_box_and_the_search_knows_the_game(arrive):
    page = arrive("button-up/rules-card")
    box = page.get_by_role("searchbox")
    box.click()
    assert box.bounding_box()["width"] > 250
    page.get_by_role("button", name="Cancel").click()
    assert box.bounding_box()["width"] == 44
    box.click()
    page.keyboard.type("white\n")
    expect(page).to_have_url(re.compile(r"/search.html\?q=white&game=button-up$"))


def test_the_map_is_one_tap_away_and_shows_ticks_stars_and_where_to_go_on(arrive):
    stars = {f"{PROGRESS}stars/{n}/{id}": "yes" for n, id in [(1, WHITE[0]), (3, WHITE[0]), (2, WHITE[1])]}
    page = arrive("button-up/referee", solved(*HEIGHT, *WHITE[:2]) | stars)
    page.get_by_role("button", name="Contents").click()
    lesson, height, white, sow = page.locator("[data-map=button-up] small").all()[:4]
    expect(white).to_be_in_viewport(ratio=1)
    expect(white.locator("*")).to_have_text(["Up next", f"2/{len(WHITE)}", f"★ 5/{3 * len(WHITE)}"])
    assert [stop.text_content() for stop in (lesson, height, sow)] == ["", "✓ solved", ""]
    white.click()
    expect(page).to_have_url(re.compile("/button-up/white.html$"))


@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_a_games_first_page_has_its_map_with_a_stop_for_each_rule(arrive, game):
    stops = arrive(f"{game}/index").locator("main [data-map] a")
    titles = ["First lesson", *(rule.title for rule in catalogue.game(game).rules), "final test"]
    expect(stops).to_contain_text(titles)
    expect(stops.first).to_contain_text("Up next")


def test_every_page_has_a_title_a_description_and_a_picture_to_share():
    for name in (*NOTEBOOKS, "api", "search"):
        page = (SITE / f"{name}.html").read_text("utf-8")
        told = dict(re.findall(r'<meta (?:name|property)="([^"]*)" content="([^"]*)">', page))
        assert told["og:title"], name
        assert 20 < len(html.unescape(told["description"])) <= 200, name
        assert (SITE / "previews" / told["og:image"].partition("previews/")[2]).is_file(), name
