import re
from dataclasses import replace

import pytest

from boardgames import catalogue
from boardgames.table.drawing import scenes
from boardgames.table.play.session import PERSON, MatchSession
from boardgames.table.storage.keys import PROGRESS, SHELVES
from tests.hosts import Browser
from tests.tables import NOW, specs, table, upload, wake

GAME = catalogue.game("button-up")
PAGES = [["button-up", "height", ["a", "b"]], ["button-up", "white", ["c"]]]
SPEC = specs("progress", "progress")[0] | {"pages": PAGES}


def ticks(*keys):
    return {PROGRESS + key: "yes" for key in keys}


def shown(report, trophy):
    return re.search(rf'data-trophy="{trophy}".*?<b>(.*?)</b>', report.html())[1]


def played(seed):
    sitting = MatchSession.deal(GAME, ("steady", "random"), seed, GAME.options)
    while not sitting.match.is_over:
        sitting = sitting.play_bot()
    return sitting


def shelf(*sittings):
    records = (str(sitting.record()) for sitting in sittings)
    return {f"{SHELVES}button-up-play-match/{NOW + at}-a": record for at, record in enumerate(records)}


def seated(sitting, *people):
    return replace(sitting, seats=tuple(PERSON if seat in people else "random" for seat in range(2)))


def won(seed):
    return seated(sitting := played(seed), *sitting.match.winners)


def test_a_puzzles_best_stars_count_and_a_released_tick_stays_a_tick():
    stored = ticks("solved/a", "stars/1/a", "stars/3/a", "solved/b", "stars/2/b", "solved/c")
    report = Browser(stored).open(SPEC).table
    assert shown(report, "stars") == "5"
    assert re.findall(r"Stars: \d of \d", report.html()) == ["Stars: 5 of 6"]
    assert re.findall('data-standing="(.*?)"', report.html()) == ["solved", "solved"]


def test_stars_are_exported_merged_and_erased():
    browser = Browser(ticks("stars/1/a", "stars/3/b"))
    page = browser.open(SPEC).act(upload("import", Browser(ticks("stars/2/a", "stars/1/b")).export()))
    assert shown(page.table, "stars") == "5"
    assert shown(page.act("erase", "erase-now").table, "stars") == "0"
    assert browser.store == {}


@pytest.mark.parametrize("key", ["stars/0/a", "stars/4/a", "stars/a", "stars/3/"])
def test_stars_that_cannot_be_earned_are_set_aside(key):
    report = Browser(ticks(key)).open(SPEC).table
    assert shown(report, "stars") == "0"
    assert "set aside: 1 entry" in report.html()


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ([], 0),
        (["2026-01-01"], 1),
        (["2025-12-30", "2025-12-31"], 2),
        (["2025-12-28", "2025-12-30", "2025-12-31", "2026-01-01"], 3),
        (["2025-12-29", "2025-12-30"], 0),
        (["2026-01-02", "2025-13-45", "soon"], 0),
    ],
    ids=["none", "today", "today is not over", "a gap", "yesterday missed", "not past days"],
)
def test_a_streak_is_the_days_in_a_row_up_to_today_or_yesterday(days, streak):
    stored = ticks(*(f"solved/daily-{day}" for day in days))
    report = table("progress", pages=PAGES).act(wake(stored, today="2026-01-01"))
    assert shown(report, "streak") == str(streak)


def test_a_win_is_a_finished_match_that_its_only_person_won():
    win = won(1)
    lost, shared, unfinished = seated(win, 1 - win.people[0]), seated(win, 0, 1), win.up_to(-1)
    damaged = {f"{SHELVES}button-up-play-match/5-a": "boardgames record 1"}
    others = shelf(lost, shared, unfinished, seated(win)) | damaged
    assert shown(Browser(others).open(SPEC).settle().table, "wins") == "0"
    assert shown(Browser(shelf(win, win, won(2))).open(SPEC).settle().table, "wins") == "2"


def test_a_long_shelf_is_counted_in_steps_and_shows_no_number_until_then():
    page = Browser(shelf(*map(won, range(12)))).open(SPEC)
    assert shown(page.table, "wins") == "…"
    page.act("erase").settle()
    assert shown(page.table, "wins") == "12"
    assert "Erase all" in page.table.note.text


def test_after_the_first_lesson_a_game_is_continued_at_its_first_chapter():
    report = Browser(ticks("solved/button-up-index-lesson")).open(SPEC).table
    assert f"Continue: {GAME.rule('height').title}" in report.html()


def test_the_guided_game_is_ticked_when_it_ends_and_not_before():
    page = (browser := Browser()).open(specs("button-up/play", "guided")[0])
    while not page.table.sitting.match.is_over:
        assert f"{PROGRESS}solved/button-up-play-guided" not in browser.store
        playing = page.table.playing
        move = playing.sitting.match.legal_moves()[0]
        page.act(*scenes.clicks(GAME, playing.scene(), move) if playing.active else ["bot"])
    assert browser.store[f"{PROGRESS}solved/button-up-play-guided"] == "yes"
