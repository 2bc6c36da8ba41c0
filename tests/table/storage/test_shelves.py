import json
import re

import pytest

from boardgames import button_up, catalogue, notebook
from boardgames.table.storage.shelves import AT_A_TIME
from tests.hosts import Browser
from tests.tables import FIXTURES, effects, form, specs, upload, wake

RELEASED = json.loads((FIXTURES / "matches-1.json").read_text("utf-8"))
LINKS = RELEASED["button-up"]["match link"], RELEASED["button-up"]["position link"]
[MATCH], [GUIDED] = specs("button-up/play", "match"), specs("button-up/play", "guided")
[SCORER] = specs("button-up/referee", "scorer")
SCORE = form("score", tower="WWWBBBRRR")


def move(page, times=1):
    for _ in range(times):
        page.act(*page.offered("continue"))
        page.act(f"play {page.table.sitting.match.legal_moves()[0]}")
    return page


def two_people(browser, **settings):
    return browser.open(MATCH).act(form("new", seat0="person", seat1="person", seed="3", **settings))


def lines(page):
    """The shelf as it reads, newest first."""
    found = re.findall(r"<li data-state.*?</li>", page.table.html())
    return [" ".join(re.sub("<.*?>", " ", line).split()) for line in found]


@pytest.mark.parametrize(
    "actions",
    [
        ["replay", "next", "retry"],
        ["review", *["think"] * 8, "retry"],
        [form("new", seed="4"), form("new", seed="5")],
        [form("load", text=LINKS[0]), form("load", text=LINKS[1])],
    ],
    ids=["play on from here", "try again", "two new matches", "two links"],
)
def test_another_match_is_added_and_the_first_stays_whole(actions):
    first = move(two_people(browser := Browser()), 8)
    sitting = first.table.sitting
    move(first.act(*actions))
    again = browser.open(MATCH)
    assert again.table.sitting == first.table.sitting != sitting
    assert again.act(again.offered("resume")[-1]).table.sitting == sitting
    assert browser.open(MATCH).table.sitting == sitting


def test_starting_the_guided_game_again_keeps_the_first_try():
    page = move((browser := Browser()).open(GUIDED))
    sitting = page.table.sitting
    assert page.act("reset").table.sitting.turns == ()
    assert browser.open(GUIDED).act(*page.offered("resume")).table.sitting == sitting


def test_opening_one_link_twice_adds_one_match():
    browser = Browser()
    browser.open(MATCH, LINKS[0])
    assert len(lines(browser.open(MATCH, LINKS[0]))) == 1


def test_a_line_has_the_date_the_players_the_score_any_changed_rule_and_whether_it_is_finished():
    page = two_people(Browser(), target="1")
    while page.table.status == "open":
        move(page)
    (red, black), moves = page.table.sitting.match.totals, len(page.table.sitting.turns)
    scores, rule = "You: 0, Black (steady): 0.", "The first to 1 point wins the match."
    assert lines(page.act(form("new", seat0="person", seat1="steady"))) == [
        f"2026-01-01 0 moves On the table Not finished. {scores} {rule} Review Save Delete",
        f"2026-01-01 {moves} moves Finished. Red: {red}, Black: {black}. {rule} Open Review Save Delete",
    ]


def test_a_sheet_from_a_wrong_clock_does_not_misdate_the_next():
    wrong = {f"boardgames/shelf/1/{SCORER['id']}/{'9' * 20}-a": RELEASED["sheet"]}
    assert [line[:10] for line in lines(Browser(wrong).open(SCORER).act(SCORE))] == [
        "9999-12-31",
        "2026-01-01",
    ]


def test_one_on_the_shelf_is_reviewed_saved_and_deleted_only_after_a_question():
    page = move(two_people(browser := Browser()), 3)
    sitting = page.table.sitting
    [name] = [way.split()[1] for way in page.act(form("new", seed="4")).offered("resume")]
    assert list(effects(page.table.act(f"download {name}"), "download").values()) == [str(sitting.record())]
    looking = page.table.act(f"look-back {name}")
    assert (looking.sitting, looking.inner.stint.number) == (sitting, 1)
    assert len(lines(page.act(f"delete-now {name}", f"delete {name}", "spare", f"delete-now {name}"))) == 2
    page.act(f"delete {name}", f"delete-now {name}")
    assert len(lines(browser.open(MATCH))) == 1


def test_deleting_the_one_on_the_table_clears_the_table():
    page = (browser := Browser()).open(SCORER).act(SCORE)
    page.act(*page.offered("delete")).act(*page.offered("delete-now"))
    assert page.table.sheet.lines == browser.open(SCORER).table.sheet.lines == ()


def test_a_match_that_another_tab_deleted_is_put_back_by_playing_on():
    one = move(two_people(browser := Browser()))
    other = browser.open(MATCH)
    other.act(*other.offered("delete")).act(*other.offered("delete-now"))
    assert len(move(one).table.sitting.turns) == len(browser.open(MATCH).table.sitting.turns) == 2


def test_a_long_shelf_is_shown_a_few_at_a_time():
    page = Browser().open(SCORER).act(*[SCORE, "reset"] * AT_A_TIME)
    assert (len(lines(page)), len(lines(page.act("older")))) == (AT_A_TIME, AT_A_TIME + 1)


def test_a_new_sheet_keeps_the_last_and_offers_the_way_back_to_it():
    page = Browser().open(SCORER).act(SCORE, "reset")
    assert (page.table.sheet.lines, len(lines(page))) == ((), 2)
    assert page.act(*page.offered("earlier")).table.sheet.lines == ((9, 0),)


def test_rounds_that_were_undone_can_be_put_back():
    page = (browser := Browser()).open(SCORER).act(form("score", tower="WWWRBRBRB"), SCORE)
    scored = page.table.sheet
    assert page.act("undo", "undo", "redo", "redo").offered("redo") == []
    assert browser.open(SCORER).table.sheet == scored


def test_two_tabs_keep_one_sheet():
    one, other = (browser := Browser()).open(SCORER), browser.open(SCORER)
    for page in (one, other):
        page.act(SCORE)
    one.refresh()
    assert one.table.sheet.lines == other.table.sheet.lines == ((9, 0), (9, 0))


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_what_the_first_release_stored_goes_onto_the_shelves(game, full):
    [spec], record = specs(f"{game}/play", "match"), (FIXTURES / f"record-1-{game}.txt").read_text("utf-8")
    earlier = move(Browser().open(spec)).table.sitting
    stored = {"match": record, "earlier": str(earlier.record())}
    browser = Browser({f"boardgames/table/{spec['id']}/{name}": text for name, text in stored.items()})
    browser.full = full
    for _visit in range(2):
        page = browser.open(spec)
        assert str(page.table.sitting.match) == RELEASED[game]["position"]
        assert ["No date" in line for line in lines(page)] == [True, True]
        assert page.table.act("earlier").sitting == earlier
    assert set(stored.values()) <= set(browser.store.values())
    assert all(("/table/" in key) == full for key in browser.store)


@pytest.mark.parametrize(
    ("spec", "name", "text", "told"),
    [
        (MATCH, "match", "boardgames rec", "not a record"),
        (GUIDED, "match", "boardgames record 2", "newer version"),
        (SCORER, "sheet", "{", "damaged"),
        (SCORER, "sheet", '{"version": 1, "players": 2, "options": "", "sheet": [[1]]}', "damaged"),
        (SCORER, "sheet", '{"version": 2}', "newer version"),
    ],
)
def test_what_cannot_be_opened_stays_on_the_shelf_and_says_why(spec, name, text, told):
    page = (browser := Browser({f"boardgames/table/{spec['id']}/{name}": text})).open(spec)
    assert told in page.table.note.text
    page.act(SCORE) if spec is SCORER else move(page)
    assert text in browser.store.values()
    assert ["cannot be opened" in line for line in lines(page)] == [False, True]


@pytest.mark.parametrize("ahead", [False, True], ids=["before it was shown", "while no view was open"])
def test_what_a_program_plays_in_a_notebook_joins_what_is_stored(ahead):
    stored = move(two_people(browser := Browser()), 3).table.sitting
    widget = notebook.play(button_up)
    if ahead:
        widget.act(wake(browser.store))
    widget.act(upload("load", (FIXTURES / "record-1-button-up.txt").read_bytes()))
    played = widget.table.sitting
    assert bool(widget.frame["effects"]) == ahead
    widget.act(wake(browser.store, ahead=ahead))
    assert (widget.table.sitting, widget.table.act("earlier").sitting) == (played, stored)
