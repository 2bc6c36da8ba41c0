import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames import catalogue
from boardgames.core.record import Record
from boardgames.table.puzzles.task import winning_actions
from boardgames.table.storage.entries import DAY, StoredEntries
from boardgames.table.storage.keys import CODE, FACTS, PROGRESS, SET_ASIDE, SHELVES
from boardgames.table.storage.merging import merge
from boardgames.table.storage.progress import ladder_of
from tests.hosts import Browser
from tests.tables import FIXTURES, NOW, after, effects, form, specs, table, upload, wake

EXPORTED = (FIXTURES / "progress-1.json").read_text("utf-8")
PAGES = [["button-up", "height", ["a", "b"]], ["button-up", "white", ["c"]], ["button-up", "sow", ["d"]]]
SPEC = specs("progress", "progress")[0]


def report(stored=()):
    return table("progress", pages=PAGES).act(
        wake({PROGRESS + key: value for key, value in dict(stored).items()})
    )


def standings(report):
    return re.findall('data-standing="(.*?)"', report.html())


def test_a_rule_is_not_started_begun_or_solved_and_continue_goes_to_the_next_puzzle():
    shown = report({"solved/a": "yes", "solved/c": "yes", "latest": "a"})
    assert standings(shown) == ["begun", "solved", "not started"]
    assert 'href="../button-up/height.html#b"' in shown.html()


def test_a_released_refusal_keeps_the_ticks_and_suggests_its_chapter():
    shown = report({"solved/c": "yes", "refused/button-up/white/1-a": "yes"})
    assert standings(shown)[1] == "solved"
    assert f"Read again: {catalogue.game('button-up').rule('white').title}" in shown.html()


@pytest.mark.parametrize(
    "content",
    [EXPORTED.encode(), EXPORTED.encode("utf-16"), EXPORTED.replace("\n", "\r\n").encode("utf-8-sig")],
    ids=range(3),
)
def test_a_released_export_merges_with_what_is_there(content):
    merged = report({"solved/b": "yes"}).act(upload("import", content))
    assert standings(merged) == ["solved", "solved", "not started"]
    assert "Read again" in merged.html()
    assert "level 2, after 2 puzzles" in merged.html()


@pytest.mark.parametrize(
    ("action", "told"),
    [
        (upload("import", EXPORTED[:-30].encode()), "cut off"),
        (upload("import", EXPORTED.replace('"version": 1', '"version": 3').encode()), "newer version"),
        (upload("import", EXPORTED.replace("solved/a", "../theme").encode()), "damaged at “../theme”"),
        (upload("import", b"{}"), "not a progress file"),
        (form("import", size=10_000_001, file=""), "10 MB"),
    ],
    ids=range(5),
)
def test_a_bad_import_is_explained_and_stores_nothing(action, told):
    refused = report().act(action)
    assert told in refused.note.text
    assert refused.effects == ()


def test_damaged_progress_is_set_aside_and_the_rest_is_read():
    shown = report({"solved/c": "yes", "result/button-up/1-a": "???"})
    assert list(effects(shown, "move")) == [f"{PROGRESS}result/button-up/1-a"]
    assert standings(shown)[1] == "solved"


def test_erasing_asks_first():
    assert report().act("erase-now").effects == report().act("erase").effects == ()
    assert PROGRESS in effects(after(report(), "erase", "erase-now"), "clear")


def test_erasing_warns_of_other_copies_and_leaves_the_shelves():
    browser = Browser({f"{PROGRESS}solved/a": "yes", f"{SHELVES}t/1-a": "kept"})
    page = browser.open(SPEC).act("erase")
    assert "any other copy of the book" in page.table.html()
    page.act("erase-now")
    assert list(browser.store.values()) == ["kept"]


def test_each_game_continues_from_its_own_place():
    browser = Browser()
    for page in ("button-up/height", "button-up/sow", "up-and-down/sum"):
        solving = browser.open(specs(page, "puzzle")[0])
        for action in winning_actions(solving.table.task):
            solving.act(action).settle()
    assert 'href="../button-up/sow.html#' in browser.open(SPEC).table.html()


def test_the_released_place_goes_to_its_own_game():
    browser = Browser({f"{PROGRESS}latest": "c", f"{PROGRESS}solved/c": "yes"})
    assert "Continue: " + catalogue.game("button-up").rule("sow").title in imported(browser).html()
    assert browser.store["boardgames/place/1/latest/button-up"] == "c"


def imported(browser, *files):
    page = browser.open(SPEC | {"pages": PAGES})
    return page.act(*(upload("import", file) for file in files)).table


def record(*moves):
    return str(Record("button-up", ("person", "person"), moves))


CHOICES = ("theme", "open", "latest", "latest/button-up")  # Of two, only one can stand.
stamps = st.builds("{}-{}".format, st.sampled_from([1, NOW, NOW + 1, NOW + 2]), st.sampled_from("ab"))
texts = st.lists(st.sampled_from("12"), max_size=3).map(lambda moves: record(*moves))


def stores(device):
    """What one browser may hold. Results have that browser's mark, and copies of a match share a key."""
    outcomes = st.builds("win {} {}".format, st.integers(1, 3), st.sampled_from(["won", "won", "lost"]))
    facts = st.builds("{}|white|made-1|".format, st.sampled_from(["right", "right", "hinted", "wrong", "?"]))
    times = st.integers(0, 3).map(lambda days: NOW - days * DAY)
    entry = st.one_of(
        st.tuples(times.map(f"{FACTS}button-up/{{}}-{device}".format), facts),
        st.tuples(st.sampled_from("abcd").map(f"{PROGRESS}solved/{{}}".format), st.just("yes")),
        st.tuples(st.sampled_from("123").map(f"{PROGRESS}stars/{{}}/a".format), st.just("yes")),
        st.tuples(stamps.map(f"{PROGRESS}refused/button-up/white/{{}}".format), st.just("yes")),
        st.tuples(st.integers(1, 30).map(f"{PROGRESS}result/button-up/{{}}-{device}".format), outcomes),
        st.tuples(stamps.map(f"{SHELVES}t/{{}}".format), texts),
        st.tuples(st.sampled_from(["boardgames/table/t/match", "boardgames/table/t/earlier"]), texts),
        st.tuples(
            st.sampled_from([f"{PROGRESS}latest", "boardgames/place/1/latest/button-up"]),
            st.sampled_from("ac"),
        ),
        st.tuples(st.just(f"{SHELVES}t/open"), stamps),
        st.tuples(st.just("boardgames/theme"), st.sampled_from(["light", "dark"])),
        st.tuples(st.sampled_from([f"{PROGRESS}solved/?", "boardgames/unknown"]), st.text(max_size=2)),
    )
    return st.lists(entry, max_size=25).map(dict)


def level(report):
    return ladder_of(report.stored, "button-up").rung


def ranks(report):
    return [["not started", "begun", "solved", "mastered"].index(standing) for standing in standings(report)]


@settings(max_examples=150)
@given(stores("x"), stores("y"), stores("z"))
def test_an_import_is_a_true_merge(own, one, other):
    first, second = Browser(own), Browser(own)
    before, files = imported(first), [Browser(one).export(), Browser(other).export()]
    had = dict(first.store)
    merged = imported(first, *files)
    once = dict(first.store)

    imported(second, *reversed(files))
    assert second.store == once, "The order matters."
    assert "0 new entries" in imported(first, *files, first.export()).note.text
    assert first.store == once, "Importing again changes something."
    assert had.items() <= once.items(), "Something of the reader's own has changed."
    assert level(merged) == max(level(imported(Browser(store))) for store in (own, one, other))
    assert all(now >= then for now, then in zip(ranks(merged), ranks(before), strict=True))
    for text in {text for key, text in [*one.items(), *other.items()] if not key.endswith(CHOICES)}:
        assert any(kept.startswith(text.partition("end:")[0]) for kept in once.values()), "Not imported."


def test_results_after_an_import_move_the_level_even_if_the_other_clock_was_ahead():
    ahead = {f"{PROGRESS}result/button-up/{2 * NOW + at}-a": "win 5 won" for at in range(4)}
    imported(browser := Browser(), Browser(ahead).export())
    training = browser.open(specs("button-up/train", "trainer")[0]).settle()
    assert training.table.ladder.level == 3
    training.act("solution")
    assert level(imported(browser)) == 3


def test_no_number_of_results_pushes_out_the_readers_own():
    own = {f"{PROGRESS}result/button-up/1-a": "win 1 won"}
    many = {f"{PROGRESS}result/button-up/{at}-b": "win 1 lost" for at in range(2, 500)}
    imported(browser := Browser(own), Browser(many).export())
    browser.open(specs("button-up/train", "trainer")[0]).settle().act("solution")
    assert own.items() <= browser.store.items()
    assert sum("/result/" in key for key in browser.store) == 500


def test_an_entry_that_was_damaged_before_its_export_is_set_aside_and_the_reader_is_told():
    file = Browser({"boardgames/theme": "DARK", f"{PROGRESS}solved/c": "yes"}).export()
    merged = imported(browser := Browser(), file)
    assert "1 could not be read" in merged.note.text
    assert (standings(merged)[1], "DARK" in browser.store.values()) == ("solved", True)


def test_a_version_2_export_opens_whole():
    saved = (FIXTURES / "progress-2.json").read_bytes()
    browser = Browser()
    browser.open(SPEC).act(upload("import", saved))
    kept = [value for key, value in json.loads(saved)["entries"].items() if not key.endswith("/open")]
    assert set(kept) <= set(browser.store.values())
    assert not [key for key in browser.store if "set-aside" in key]
    assert browser.open(specs("button-up/play", "match")[0]).table.sitting.turns
    assert browser.open(specs("button-up/referee", "scorer")[0]).table.sheet.lines


def test_on_a_new_device_the_match_that_was_open_is_open():
    [spec], old, new = specs("button-up/play", "match"), Browser(), Browser()
    first = old.open(spec).act(form("new", seed="1"), form("new", seed="2"), "earlier").table.sitting
    imported(new, old.export())
    assert new.open(spec).table.sitting == first


def test_imported_code_joins_the_readers_and_a_second_version_of_a_cell_is_set_aside():
    own = StoredEntries(entries={f"{CODE}page/a": "mine"})
    theirs = {f"{CODE}page/a": "theirs", f"{CODE}page/b": "new"}
    merged = own.after(merge(own, theirs, {}))
    assert [merged.entries[key] for key in theirs] == ["mine", "new"]
    assert [text for key, text in merged.entries.items() if key.startswith(SET_ASIDE)] == ["theirs"]
    assert merge(merged, theirs, {}) == []
