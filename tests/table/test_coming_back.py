"""Work that a reload, Undo or another tab must not take away. test_five_laws.py tries the same at random."""

import json
import re

import pytest

from boardgames import catalogue
from boardgames.table.drawing.position_links import position_fragment
from boardgames.table.puzzles.task import losing_actions, winning_actions
from boardgames.table.storage import keys, shelves
from tests.hosts import Browser
from tests.table.storage.test_shelves import MATCH, SCORE, SCORER, lines, move, two_people
from tests.table.test_nothing_untrue import PROGRESS, TRAINERS, link_from, solve, trophy
from tests.table.train.test_trophies import shelf, won
from tests.tables import FIXTURES, effects, form, specs, upload
from tests.workshop import ASKED, SET, spec_of

PUZZLE = specs("button-up/height", "puzzle")[0]
MAKER, CARDS = spec_of("button-up", "maker"), spec_of("up-and-down", "scorer")
SMALL = form("score", tower="WWWRBRBRB")
TOO_LONG = json.dumps({"version": 1, "players": 2, "options": "", "sheet": [[0, 0]] * 501}).encode()
SAMPLE = json.loads((FIXTURES / "store-1.json").read_bytes())
with_steps_or_without = pytest.mark.parametrize("leave", [lambda browser: None, Browser.forget_steps])


def solved(page):
    for action in winning_actions(page.act("reset").table.task):
        page.act(action).settle()
    return page.table.note.stars


@with_steps_or_without
@pytest.mark.parametrize(
    ("actions", "stars"),
    [(["hint"], 2), (["solution"], 1), (losing_actions(catalogue.table(PUZZLE).task), 2)],
    ids=["a hint", "the solution", "a wrong try"],
)
def test_what_an_attempt_has_cost_stays_until_it_is_solved_and_the_next_starts_clean(actions, stars, leave):
    page = (browser := Browser()).open(PUZZLE)
    for action in actions:
        page.act(action).settle()
    leave(browser)
    assert solved(browser.open(PUZZLE)) == stars
    leave(browser)
    assert solved(browser.open(PUZZLE)) == 3


@with_steps_or_without
def test_costs_wait_for_a_puzzle_that_is_left_for_another(leave):
    trainer = (browser := Browser()).open(TRAINERS["button-up"]).act("hint")
    link = link_from(trainer)
    trainer.act("another").settle()
    own_set(browser).act("pose 0", "hint", "overview")
    leave(browser)
    assert solve(browser.open(TRAINERS["button-up"], link)).table.note.stars == 2
    assert browser.open(MAKER).act("pose 0").table.puzzle.stars == 2


def test_undo_on_a_finished_match_makes_a_branch_that_the_shelf_shows():
    page = (browser := Browser(stored := shelf(won(1)))).open(MATCH).act("undo")
    assert stored.items() <= browser.store.items()
    assert ["A branch" in line for line in lines(page)] == [False, True]
    assert trophy(browser, "wins") == 1
    assert len(lines(page.act("earlier", "undo"))) == 2
    (other := Browser()).open(PROGRESS).act(upload("import", move(page).browser.export()))
    assert len(lines(other.open(MATCH))) == len(lines(page))


@pytest.mark.parametrize("change", [["undo"], ["correct 0", SMALL], [form("names", name0="Ada")]])
def test_any_change_to_a_finished_sheet_makes_a_branch(change):
    page = (browser := Browser()).open(SCORER).act(SCORE, SCORE)
    [finished] = shelves.texts(page.table).items()
    assert finished in shelves.texts(page.act(*change).table).items()
    assert browser.open(SCORER).table.shelf.open.is_branch


def test_a_branch_that_comes_back_to_its_sheet_is_that_sheet():
    assert len(lines(Browser().open(SCORER).act(SCORE, SCORE, "undo", "redo"))) == 1


def test_undo_stays_in_its_sheet():
    page = Browser().open(SCORER).act(SCORE, SCORE, "reset", SMALL, "undo", "undo", "undo")
    assert [json.loads(text)["sheet"] for text in shelves.texts(page.table).values()] == [
        [[9, 0], [9, 0]],
        [],
    ]


def test_the_move_that_loses_a_race_between_two_tabs_becomes_a_branch():
    one = move(two_people(browser := Browser()))
    other, (first, *_, last) = browser.open(MATCH), one.table.sitting.match.legal_moves()
    one.act(f"play {first}", meanwhile=lambda: other.act(f"play {last}"))
    assert [page.table.sitting.turns[-1].move for page in (one, other)] == [first, last]
    assert (one.table.shelf.open.is_branch, len(lines(one)), "branch" in one.table.note.text) == (
        True,
        2,
        True,
    )


@with_steps_or_without
@pytest.mark.parametrize("game", ["up-and-down", "auf-und-ab"])
def test_a_line_of_analysis_comes_back_with_the_cards_that_were_named_in_it(game, leave):
    spec, browser = spec_of(game, "analysis"), Browser()
    page = browser.open(spec).act(form("position", text=ASKED[game]), "analyse", "best", "name")
    page.act(page.offered("put")[0])
    leave(browser)
    back = browser.open(spec).table
    assert (back.nodes, back.editor.draft, back.editor.revealing) == (
        page.table.nodes,
        page.table.editor.draft,
        True,
    )
    assert Browser(browser.store).open(spec).table.editor.draft == page.table.nodes[0].draft


@with_steps_or_without
@pytest.mark.parametrize(
    "detour",
    [
        [],
        ["correct 0", "go-on"],
        ["correct 0", form("score", hand0="+1", hand1="+1")],
        ["undo", "redo"],
        ["players", form("names", name0="Ada")],
        ["players", "seats 3", "seats 2", "go-on"],
    ],
    ids=str,
)
def test_half_a_round_waits_for_the_reader(detour, leave):
    page = (browser := Browser()).open(CARDS).act(form("score", hand0="+3 -3", hand1="+2"), "go-on", "put +4")
    half = page.table.editor.values
    for action in detour:
        browser.open(CARDS).act(action)
    leave(browser)
    back = browser.open(CARDS).table
    assert ("+4" in half["hand0"], back.editor.values, len(back.sheet.lines), len(shelves.texts(back))) == (
        True,
        half,
        1,
        1,
    )


def test_another_number_of_players_says_where_the_sheet_went():
    page = Browser().open(CARDS).act(form("score", hand0="+3 -3", hand1="+2"), "players", "seats 3")
    assert "on your shelf" in page.table.note.text


def test_a_slip_in_the_number_of_players_does_not_bring_back_a_sheet_that_was_put_away():
    page = Browser().open(CARDS).act(form("score", hand0="+3 -3", hand1="+2"), "reset")
    assert page.act("players", "seats 3", "seats 2").table.sheet.lines == ()


def test_erasing_takes_progress_and_the_puzzles_journals_and_nothing_else():
    stays = {keys.NAMES: '{"version": 1, "names": ["Ada"]}', keys.position("x"): "WR B"} | shelf(won(1))
    solved((browser := Browser(stays)).open(PUZZLE))
    solve(browser.open(TRAINERS["button-up"]))
    browser.open(PROGRESS).act("erase", "erase-now")
    assert (browser.store, browser.journals) == (stays, {})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_sheet_opens_in_the_referee(encoding):
    page = Browser().open(SCORER).act(form("names", name0="Åsa"), SMALL)
    [saved] = effects(page.act(*page.offered("download")).table, "download").values()
    opening = upload("load", saved.encode(encoding))
    other = Browser().open(SCORER).act(opening, opening)
    assert (other.table.sheet, len(lines(other))) == (page.table.sheet, 1)


@pytest.mark.parametrize(
    "content",
    ids=range(5),
    argvalues=[TOO_LONG, b"", b"[1]", Browser().export(), str(won(1).record()).encode()],
)
def test_a_file_that_is_no_sheet_is_refused_and_changes_nothing(content):
    page = (browser := Browser()).open(SCORER).act(SMALL)
    before = dict(browser.store)
    assert (page.act(upload("load", content)).table.note.tone, browser.store) == ("bad", before)


def test_another_games_sheet_is_refused_as_that():
    [saved] = shelves.texts(Browser().open(SCORER).act(SMALL).table).values()
    assert "another game" in Browser().open(CARDS).act(upload("load", saved.encode())).table.note.text


def test_a_link_that_goes_on_from_a_match_takes_its_place_and_one_that_leaves_it_is_a_branch():
    own, friend = Browser(), Browser(seed=1)
    early = link_from(move(two_people(own)), "share match")
    later = link_from(move(friend.open(MATCH, early), 2), "share match")
    assert [re.findall(r"\d moves?", line) for line in lines(own.open(MATCH, later))] == [["3 moves"]]
    assert ["A branch" in line for line in lines(own.open(MATCH, early))] == [False, True]


def own_set(browser, position=SET["button-up"], **wording):
    page = browser.open(MAKER, position_fragment(position))
    return page.act("set-goal", "goal 0").settle().act("word", form("keep", **wording))


@pytest.mark.parametrize(
    "edit",
    [
        lambda page: own_set(page.browser, "WBR B RW W BR"),
        lambda page: page.act(form("rename", name="Second go")),
        lambda page: page.act("reword 0", form("keep", title="Better")),
        lambda page: page.act("remove 1", "remove-now 1"),
    ],
    ids=["added", "renamed", "reworded", "removed"],
)
def test_a_set_that_is_edited_and_shared_again_goes_on_in_its_one_entry(edit):
    own_set(author := Browser())
    first, friend = link_from(page := own_set(author, "WRB R BW W RB; to move: black")), Browser(seed=1)
    friend.open(MAKER, first)
    edited = edit(page.act("overview"))
    assert [*shelves.texts(friend.open(MAKER, link_from(edited)).table).values()] == [str(edited.table.set)]
    assert str(edited.table.set) in shelves.texts(friend.open(MAKER, first).table).values()


def test_a_friends_set_that_the_reader_has_changed_is_not_written_over():
    page, friend = own_set(Browser()), Browser(seed=1)
    own = (
        friend.open(MAKER, link_from(page)).act("overview", "reword 0", form("keep", title="Mine")).table.set
    )
    later = link_from(page.act("overview", "reword 0", form("keep", title="Theirs")))
    assert str(own) in shelves.texts(friend.open(MAKER, later).table).values()


@pytest.mark.parametrize(("choice", "sizes"), [({}, [2]), ({"apart": "yes"}, [1, 1])])
def test_a_new_puzzle_joins_the_open_set_only_by_a_button_that_names_it(choice, sizes):
    link, browser = link_from(own_set(Browser()).act(form("rename", name="From Sam"))), Browser(seed=1)
    browser.open(MAKER, link)
    page = own_set(browser, "WRB R BW W RB; to move: black", **choice)
    assert re.search("Add it to “.?From Sam.?”.*Begin a new set", page.heard[-1][1].html())
    assert [len(json.loads(text)["puzzles"]) for text in shelves.texts(page.table).values()] == sizes


@pytest.mark.parametrize("imported", [False, True], ids=["as it lies", "imported"])
def test_all_that_was_stored_before_there_were_journals_opens_whole(imported):
    entries = {keys.EVERYTHING + key: value for key, value in SAMPLE["export"]["entries"].items()}
    browser = Browser(() if imported else entries)
    browser.open(specs("progress", "progress")[0]).act(
        upload("import", json.dumps(SAMPLE["export"]).encode())
    )
    holds = {
        "scorer": lambda table: str(table.sheet),
        "analysis": lambda table: table.editor.values["text"],
        "maker": lambda table: str(table.set),
        "trainer": lambda table: table.puzzle_id,
    }
    for name, then in SAMPLE["tables"].items():
        table = browser.open(specs(*name.split())[0]).table
        assert holds.get(name.split()[1], lambda table: str(table.sitting.match))(table) == then["holds"]
        assert [list(table.summary(text).totals) for text in shelves.texts(table).values()] == then["shelf"]
    report = browser.open(specs("progress", "progress")[0]).settle().table
    assert re.findall(r'data-trophy="\w+".*?<b>(.*?)</b>', report.html()) == SAMPLE["trophies"]
    assert {
        key: value for key, value in entries.items() if "/shelf/" not in key
    }.items() <= browser.store.items()
