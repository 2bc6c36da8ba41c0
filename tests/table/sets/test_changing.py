"""A puzzle in a set is changed in its place, and moved."""

import pytest

from boardgames import catalogue
from boardgames.table.drawing.position_links import position_fragment
from boardgames.table.sets.format import PuzzleSet, SetPuzzle
from boardgames.table.storage import shelves
from boardgames.table.web.html import offered
from tests.hosts import Browser
from tests.tables import after, form
from tests.workshop import SET, on_its_page, spec_of

MAKER = spec_of("button-up", "maker")
OTHER = form("position", text="WRB BW R W RB")


def three(browser, game="button-up"):
    page = browser.open(spec_of(game, "maker"), position_fragment(SET[game]))
    for title in "ABC":
        page.act("new-puzzle", "set-goal", "goal 0").settle()
        page.act("word", form("keep", title=title, story=f"Story {title}"))
    return page


def to_the_words(page):
    return page.act("set-goal", "goal 0").settle().act("word")


def titles(page):
    return "".join(item.title for item in page.table.set.puzzles)


@pytest.mark.parametrize("game", catalogue.BUILT_IN)
def test_a_puzzles_position_goes_back_into_the_editor(game):
    page = three(Browser(), game).act("new-puzzle", "start-over", "overview")
    assert "change 1" in page.offered()
    assert str(page.act("change 1").table.editor.position) == page.table.set.puzzles[1].position
    assert "puzzle 2" in page.table.note.text


def test_a_changed_puzzle_keeps_its_place_and_is_offered_its_words():
    page = three(browser := Browser())
    first, old, last = page.table.set.puzzles
    page.act("change 1", "set-goal", "new-puzzle", OTHER)
    html = to_the_words(page).table.html()
    assert 'value="Story B"' in html and "Replace puzzle 2" in html
    assert page.table.set.puzzles[1] == old
    page.act(form("keep", title="X"))
    [before, new, behind] = browser.open(MAKER).table.set.puzzles
    assert (before, new.title, behind) == (first, "X", last)
    assert "WRB BW R W RB" in new.position
    assert len(shelves.texts(page.table)) == 1


@pytest.mark.parametrize(("way_out", "expected"), [(["overview", "new-puzzle"], "ABCX"), (["new-set"], "X")])
def test_after_a_change_is_given_up_the_next_puzzle_is_a_new_one(way_out, expected):
    page = three(Browser()).act("change 1", *way_out)
    assert titles(to_the_words(page).act(form("keep", title="X"))) == expected


def test_a_linked_position_does_not_replace_the_puzzle_that_was_being_changed():
    three(browser := Browser()).act("change 1")
    page = browser.open(MAKER, position_fragment(SET["button-up"]))
    assert titles(to_the_words(page).act(form("keep", title="X"))) == "ABCX"


@pytest.mark.parametrize("leave", [lambda browser: None, Browser.forget_steps])
def test_a_change_outlasts_a_reload(leave):
    three(browser := Browser()).act("change 1", OTHER)
    leave(browser)
    page = to_the_words(browser.open(MAKER)).act(form("keep", title="X"))
    assert titles(page) == "AXC"
    assert "WRB BW R W RB" in page.table.set.puzzles[1].position


@pytest.mark.parametrize(
    ("elsewhere", "expected"),
    [
        (["move-up 1"], "XAC"),
        (["remove 1", "remove-now 1"], "ACX"),
        (["reword 1", form("keep", title="Y")], "AYCX"),
    ],
)
def test_a_change_follows_its_puzzle_and_goes_over_nothing_that_another_tab_did(elsewhere, expected):
    page = three(browser := Browser())
    other = browser.open(MAKER)
    to_the_words(page.act("change 1"))
    other.act(*elsewhere)
    assert titles(page.act(form("keep", title="X"))) == expected


def test_a_hand_on_its_own_goes_back_into_a_position_that_offers_its_goal():
    puzzle = SetPuzzle("neutralise-hand bonus=30", "-3 -2 +5")
    table = on_its_page("up-and-down", "maker", fragment=PuzzleSet("up-and-down", "", (puzzle,)).fragment)
    picker = after(table, "overview", "change 0", "set-goal").goal_picker
    assert puzzle.problem in map(picker.problem, picker.offers)


def test_a_few_pieces_that_make_no_position_can_be_replaced_by_one():
    found = PuzzleSet("up-and-down", "", (SetPuzzle("hand-score", "+4 -1", "A"),))
    page = Browser().open(spec_of("up-and-down", "maker"), found.fragment).act("overview", "change 0")
    assert "Set up a whole position" in page.table.note.text
    page.act(form("position", text=SET["up-and-down"]))
    assert titles(to_the_words(page).act(form("keep", title="X"))) == "X"


def test_a_puzzle_moves_up_and_down_but_not_off_the_ends():
    page = three(browser := Browser())
    moves = [action for action in offered(page.table.html()) if action.startswith("move-")]
    assert moves == ["move-down 0", "move-up 1", "move-down 1", "move-up 2"]
    assert titles(page.act("move-up 0", "move-down 2")) == "ABC"
    assert titles(page.act("move-down 0")) == "BAC"
    assert page.act("move-up 2").table.note.text == "Puzzle 3 is now puzzle 2."
    assert titles(browser.open(MAKER)) == "BCA"
