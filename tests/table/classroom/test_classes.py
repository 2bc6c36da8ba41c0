import base64
import csv
import json
import quopri
import re
import textwrap
from functools import cache
from io import StringIO
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import big_class
from boardgames import catalogue
from boardgames.cli.check.table_laws import use_at_random
from boardgames.table.classroom import arrivals
from boardgames.table.classroom.exercise import BEGUN, DONE, UNREADABLE
from boardgames.table.classroom.formats import read_hand_in, read_work, unpacked
from boardgames.table.classroom.puzzles import MOST_TAPS
from boardgames.table.classroom.spreadsheet import as_text
from boardgames.table.play.work import Work
from boardgames.table.puzzles.believing import believed, taken_for_right
from boardgames.table.sets.format import PuzzleSet, SetPuzzle, own_shelf
from boardgames.table.sets.scanning import QR_LETTERS
from boardgames.table.storage import keys
from boardgames.table.web import links
from tests.classes import (
    ADDRESS,
    BOOK,
    CLASS,
    do_it_all,
    go,
    hand_in,
    our_rules,
    paste,
    pupil,
    set_work,
    solve,
    tap,
)
from tests.hosts import Browser
from tests.tables import FIXTURES, effects, form, specs, upload

[PROGRESS] = specs("progress", "progress")
OWN_SET = PuzzleSet("button-up", "Mine", (SetPuzzle("win by=2", "towers: WR B W; to move: red", "Three"),))
WITH_A_SET = {f"{own_shelf('button-up')}5-a": str(OWN_SET)}


def figures(teacher):
    return {row.name: [mark.figures for mark in row.marks] for row in teacher.table.rows}


def sheet(teacher, kind="comma"):
    [text] = effects(teacher.act(f"save {kind}").table, "download").values()
    assert text.startswith("\N{BYTE ORDER MARK}")
    return list(csv.reader(StringIO(text[1:], newline=""), delimiter={"comma": ",", "semicolon": ";"}[kind]))


def text_of(link):
    return unpacked(link.partition("=")[2])


def relinked(link, **changed):
    return f"{link.partition('=')[0]}={links.packed(json.dumps(json.loads(text_of(link)) | changed))}"


def choose(page, **files):
    sent = [
        {"name": name, "size": len(one), "file": base64.b64encode(one).decode()}
        for name, one in files.items()
    ]
    return page.act(form("load", files=sent)).settle()


@pytest.fixture
def lesson():
    """A teacher who has set one chapter, and a pupil who has solved its first puzzle."""
    teacher, link = set_work("sow", title="7b")
    return teacher, link, solve(pupil(link), 0)


def test_the_grid_has_the_first_tries_hints_and_stars_that_the_moves_earn(lesson):
    teacher, _link, mia = lesson
    solve(solve(mia, 1, "hint", "hint"), 2, wrong=True)
    tap(go(mia, "doing", 3), ["solution"])
    tap(go(mia, "doing", 4), ["hint"])
    [row] = paste(teacher, hand_in(mia)).table.rows
    assert [mark.figures for mark in row.marks] == [
        (1, 0, 3, 0),
        (1, 2, 2, 0),
        (0, 0, 2, 0),
        (0, 0, 0, 1),
        (0, 1, 0, 0),
    ]
    assert [mark.state for mark in row.marks] == [DONE] * 4 + [BEGUN]
    for kind in ("comma", "semicolon"):
        heads, line = sheet(teacher, kind)
        assert len(heads) == len(line) == 6 + 5 * 4
        assert [line[0], *line[2:14]] == ["Mia", *"423710301220"]


def test_a_pupil_goes_on_from_the_stored_moves_when_every_journal_is_gone(lesson):
    _teacher, link, mia = lesson
    before = tap(go(mia, "doing", 1), ["hint"]).table.html()
    mia.browser.journals.clear()
    back = mia.browser.open(CLASS, link)
    assert "Still to do, Mia: 4 of 5." in back.table.html()
    assert go(back, "doing", 1).table.html() == before


def test_a_solved_puzzle_cannot_be_done_again_for_more_stars(lesson):
    _teacher, _link, mia = lesson
    before = hand_in(solve(mia, 1, wrong=True))
    assert go(mia, "doing", 1).offered("reset", "undo", "solution") == []
    assert hand_in(solve(mia, 1, "reset")) == before


def test_a_puzzle_takes_only_so_many_taps(lesson):
    mia = go(lesson[2], "doing", 1).act(*["hint", "reset"] * (MOST_TAPS // 2 + 5))
    assert f"up to {MOST_TAPS} taps" in mia.table.note.text


def test_a_hand_in_holds_a_name_a_code_and_the_moves_of_this_work_alone(lesson):
    _teacher, link, mia = lesson
    other = mia.browser.open(CLASS, set_work("height")[1]).act(form("name", name="Mia"))
    codes = {read_hand_in(text_of(hand_in(solve(other, 0)))).pupil}
    sent = json.loads(text_of(hand_in(mia.browser.open(CLASS, link))))
    assert sent.keys() == {"format", "version", "name", "pupil", "work", "moves"}
    assert len(sent["moves"]) == 1 and sent["pupil"] not in codes
    [file] = effects(go(mia, "handing-in").act("save").table, "download").values()
    assert json.loads(file) == sent


def test_the_pupil_earns_ticks_and_the_teacher_none(lesson):
    teacher, _link, mia = lesson
    assert keys.solved(specs("button-up/sow", "puzzle")[0]["id"]).key in mia.browser.store
    code = paste(teacher, hand_in(solve(mia, 1, wrong=True))).table.rows[0].pupil
    for step in range(9):
        go(teacher, "replay", 1, code, step)
    go(teacher, "position", 1, code).act("hint", "solution")
    assert all(key.startswith(keys.CLASSES) for key in teacher.browser.store)


def test_handing_in_twice_updates_one_row_in_either_order_and_namesakes_have_two(lesson):
    teacher, link, mia = lesson
    first, namesake = hand_in(mia), hand_in(pupil(link, seed=2))
    second = hand_in(go(solve(mia, 1), "naming").act(form("name", name="Mia K.")))
    assert paste(teacher, first, namesake).table.note.text == "2 hand-ins are new."
    assert len(set(re.findall(r"Mia (#\w{4})", teacher.table.html()))) == 2
    assert paste(teacher, second).table.note.text == "1 row is updated."
    stored = dict(teacher.browser.store)
    assert paste(teacher, first).table.note.text == "1 hand-in adds nothing."
    assert paste(teacher, second, first).browser.store == stored
    assert figures(teacher) == {"Mia": [()] * 5, "Mia K.": [(1, 0, 3, 0)] * 2 + [()] * 3}
    assert sum("/in/" in key for key in stored) == sum("/marks/" in key for key in stored) == 2


MAILS = {
    "wrapped and quoted": lambda text: textwrap.indent(textwrap.fill(text, 60), "> > "),
    "quoted-printable": lambda text: quopri.encodestring(text.encode()).decode(),
    "escaped": lambda text: text.replace("#", "%23").replace("=", "%3D"),
    "autocorrected": lambda text: text.replace("--", "—"),
    "as HTML": lambda text: re.sub(r"(https\S{60})\S+", r'<a href="\g<0>">\1…</a>', text),
    "twice": lambda text: f"{text}\n\nOn Monday you wrote:\n{text}",
}


@pytest.mark.parametrize("mail", MAILS.values(), ids=MAILS)
def test_links_are_found_in_a_mail_as_it_was_sent(mail):
    work = Work("button-up", chapters=("sow",))
    sent = list(big_class.hand_ins(12, work))
    text = " ".join(f"Dear teacher, see {ADDRESS}{one.fragment}. Bye!" for one in sent)
    assert list({str(found): 0 for _source, found in arrivals.in_text(mail(text))}) == list(map(str, sent))


def test_each_bad_one_is_named_and_the_others_go_in(lesson):
    teacher, _link, mia = lesson
    good, foreign = hand_in(mia), hand_in(pupil(set_work("height")[1], "Ole"))
    bad = {
        relinked(good, name="Ada")[:-12]: "The link of “Ada”: This link is cut off",
        foreign: "The link of “Ole”: It is for work that this browser does not have.",
        relinked(good, name="Eve", version=2): "“Eve”: This hand-in comes from a newer version",
        relinked(good, name="Max", more="x" * 500_000): "“Max”: This link holds more than 500 kB",
        relinked(good, name="Kim", moves={"0" * 8: [1]}): "“Kim”: This hand-in is damaged.",
        relinked(good, name="Lou", pupil="../work"): "“Lou”: This hand-in is damaged.",
        "handin=1.xyz": "Link 7: This link is cut off",
    }
    note = paste(teacher, *bad, good).table.note
    assert note.text == "1 hand-in is new. 7 could not be taken in:"
    assert [told for told in bad.values() if told not in note.detail] == []
    assert list(figures(teacher)) == ["Mia"]


def test_many_files_go_in_at_once_in_any_encoding(lesson):
    teacher, link, mia = lesson
    text, chat = text_of(hand_in(pupil(link, "Jörg", 2))), f"Mia: {ADDRESS}{hand_in(mia)}"
    files = {
        "a": text.encode("utf-16"),
        "chat": chat.encode(),
        "photo": bytes(range(256)),
        "cut": text[:70].encode(),
    }
    note = choose(teacher, **files, big=b" " * 2_000_001).table.note
    assert list(figures(teacher)) == ["Jörg", "Mia"]
    assert re.findall(r">“(\w+)”: ", note.detail) == ["photo", "cut", "big"]
    assert "The limit for one text or file is 2 MB." in note.detail


def test_too_many_are_refused(lesson, monkeypatch):
    teacher, link, mia = lesson
    monkeypatch.setattr("boardgames.table.classroom.receiving.MOST_PUPILS", 1)
    assert (
        "holds up to 1 pupils" in paste(teacher, hand_in(mia), hand_in(pupil(link, seed=2))).table.note.detail
    )
    assert (
        "limit is 1,000 at a time" in paste(teacher, *(f"handin=1.{n}" for n in range(1001))).table.note.text
    )
    assert len(teacher.table.rows) == 1


@pytest.mark.parametrize(
    ("changed", "told"),
    [
        ({"game": "chess"}, "“chess”, which this book lacks"),
        ({"chapters": ["castling"]}, "chapter “castling”"),
        ({"chapters": "sow"}, "damaged"),
        ({"chapters": []}, "nothing to do"),
        ({"seed": "1"}, "damaged"),
        ({"version": 2}, "newer version"),
        ({"options": "each=99"}, "at most"),
        ({"set": "{}"}, "damaged"),
        ({"deal": ["x", True, 0]}, "not a record"),
        ({"title": "x" * 41}, "The limit is 40"),
    ],
)
def test_work_that_cannot_be_done_is_refused_with_its_cause(lesson, changed, told):
    page = Browser().open(CLASS, relinked(lesson[1], **changed))
    assert told in page.table.note.text + page.table.note.detail
    assert page.browser.store == {}


@cache
def whole_works():
    found = []
    for game in catalogue.BUILT_IN:
        teacher, link = set_work("final-test", game=game, deal="round", check="yes")
        found.append((teacher, hand_in(do_it_all(pupil(link)))))
    return found


@pytest.mark.thorough
@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.data())
def test_no_moves_in_a_hand_in_can_stop_the_teachers_page(data):
    teacher, sent = data.draw(st.sampled_from(whole_works()))
    moves = json.loads(text_of(sent))["moves"]
    words = sorted(
        {word for own in moves.values() for move in own for word in move.split()} | {"!", "\ud800", "²"}
    )
    noise = st.lists(st.sampled_from([*words, "play", "hint", "undo", "solution"]), max_size=3).map(" ".join)
    changed = {
        code: [*own[: data.draw(st.integers(0, 4))], *data.draw(st.lists(noise, max_size=4))]
        for code, own in moves.items()
    }
    page = paste(Browser(teacher.browser.store).open(CLASS), relinked(sent, moves=changed))
    for action in page.offered("goto"):
        assert page.table.act(action).html()
    assert len(sheet(page)) == 2


def test_moves_that_break_the_rules_earn_nothing():
    teacher, link = set_work(deal="round")
    sent = hand_in(do_it_all(pupil(link)))
    [code] = json.loads(text_of(sent))["moves"]
    [row] = paste(teacher, relinked(sent, moves={code: ["99"]}, score=99)).table.rows
    assert (row.marks[0].state, sheet(teacher)[1][-2:]) == (UNREADABLE, ["", ""])


def test_the_class_is_told_its_commonest_misreading_with_a_position_for_it():
    teacher, link = set_work("sow")
    game, sent = BOOK.load("button-up"), []
    [misreading] = (one for one in game.misreadings if one.id == "sow-from-top")
    for seed in (1, 2):
        page = pupil(link, seed=seed)
        for at in range(5):
            for clicks in (
                taken_for_right(go(page, "doing", at).table.inner.task, believed(game, misreading)) or []
            )[:1]:
                tap(page, clicks)
        sent.append(hand_in(page))
    needs = paste(teacher, *sent, hand_in(solve(pupil(link, seed=3), 0))).table.parts()["needs"][1]
    assert "2 pupils had trouble with it." in needs and f"2 seem to think: “{misreading.belief}”" in needs
    position = teacher.act(teacher.offered("goto")[-1]).table
    assert position.place.screen == "position" and "Mia" not in position.html()
    assert set(taken_for_right(position.inner.task, believed(game, misreading))).isdisjoint(
        position.inner.task.winning()
    )


@pytest.mark.parametrize(
    "name", ["=1+1", "+49", "-x", "@A1", "007", "1/2", "Mai 5", "Dec-24", "TRUE", "wahr", "\uff1d1"]
)
def test_a_name_that_a_spreadsheet_would_interpret_stays_text(name):
    assert as_text(name) == f"'{name}"


def test_a_name_stays_text_in_the_page_and_the_spreadsheet(lesson):
    teacher, link, _mia = lesson
    names = ['<i>Al";=1,2', "Jan", "Zoë 2", "李"]
    paste(teacher, *(hand_in(pupil(link, name, seed)) for seed, name in enumerate(names)))
    assert "<i>Al" not in teacher.table.html()
    for kind in ("comma", "semicolon"):
        assert [line[0] for line in sheet(teacher, kind)[1:]] == [f"'{names[0]}", *names[1:]]


def test_a_class_is_deleted_whole_and_nothing_else_is(lesson):
    teacher, _link, mia = lesson
    paste(teacher, hand_in(mia))
    kept = set_work("sow", browser=teacher.browser, title="8a")[0].table.place.work
    page = go(set_work("height", browser=teacher.browser, title="7B")[0], "deleting")
    assert len(page.table.folder.exercises) == 5
    page.act("delete-now class")
    assert {key.split("/")[3] for key in page.browser.store} == {kept}
    assert page.browser.journals == {}
    teacher.refresh()
    assert (teacher.table.place.screen, teacher.table.note.text) == (
        "home",
        "That work is no longer in this browser.",
    )


def test_the_whole_work_follows_the_rules_of_the_class_and_not_the_pupils():
    browser = Browser(our_rules("button-up", extra_turn=False) | WITH_A_SET)
    teacher, link = set_work("sow", "extra-turn", browser=browser, check="yes", deal="round", set="5-a")
    mia = pupil(link)
    mia.browser.store |= our_rules("button-up", target=3)
    exercises = mia.table.folder.exercises
    assert {(one.group, str(one.options).split()[2]) for one in exercises if one.options} >= {
        ("check", "extra_turn=no"),
        ("sow", "extra_turn=no"),
        ("set", "extra_turn=yes"),
        ("deal", "extra_turn=no"),
    }
    left_out = 7 + 5 - sum(one.group in ("sow", "extra-turn") for one in exercises)
    assert left_out > 3 and f"{left_out} puzzles do not hold" in teacher.heard[-2][2].note.text
    assert "target=15" in str(go(mia, "doing", len(exercises) - 1).table.inner.sitting.match)


@pytest.mark.parametrize(
    "game",
    [pytest.param(one, marks=[pytest.mark.thorough] * (one != "button-up")) for one in catalogue.BUILT_IN],
)
def test_every_kind_of_exercise_is_done_handed_in_and_replayed(game):
    own = {"browser": Browser(WITH_A_SET), "set": "5-a"} if game == "button-up" else {}
    teacher, link = set_work("final-test", game=game, check="yes", deal="round", **own)
    mia = do_it_all(pupil(link))
    assert "You have done it all." in go(mia, "to-do").table.note.text
    [row] = paste(teacher, hand_in(mia)).table.rows
    assert {mark.state for mark in row.marks} == {DONE}
    replies = go(mia, "doing", 0).table.inner.inquiry.replies
    assert row.marks[0].figures == (sum(not one.wrong for one in replies), len(replies))
    match = go(mia, "doing", len(row.marks) - 1).table.inner.sitting.match
    assert row.marks[-1].figures == (match.totals[0], max(match.totals[1:]))
    for at, exercise in enumerate(mia.table.folder.exercises):
        last = exercise.steps(mia.table.folder.moves(exercise))
        shown = {go(teacher, "replay", at, row.pupil, step).table.html() for step in (0, 1, last)}
        assert len(shown) > 1
        if at:
            assert teacher.table.text() == go(mia, "doing", at).table.text()


def test_a_refused_move_in_a_deal_counts_against_its_rule():
    teacher, link = set_work(deal="round")
    match = (mia := go(pupil(link), "doing")).table.inner.sitting.match
    mia.act(
        f"play {next(at for at, tower in enumerate(match.round.towers, 1) if tower and 'W' not in tower)}"
    )
    [row] = paste(teacher, hand_in(mia)).table.rows
    assert [slip.rule for slip in row.marks[0].slips] == ["white"]
    assert teacher.act(teacher.offered("goto")[-1]).table.inner.sitting.match == match


def test_results_outlast_a_change_to_a_chapter_and_a_pupil_with_that_change_is_named(lesson):
    teacher, link, mia = lesson
    puzzles = [dict(spec) for spec in BOOK.puzzles["button-up"]]
    first, second = [spec for spec in puzzles if spec["page"] == "sow"][:2]
    first |= {name: second[name] for name in ("position", "goal", "solution")}
    later = CLASS | {"chapters": {"button-up": puzzles}}
    page = paste(
        teacher.browser.open(later), hand_in(mia), hand_in(solve(solve(pupil(link, "Ole", 2, later), 0), 1))
    )
    assert {name: marks[:2] for name, marks in figures(page).items()} == {
        "Mia": [(1, 0, 3, 0), ()],
        "Ole": [(), (1, 0, 3, 0)],
    }
    assert "Ole did 1 exercise that is not in this copy" in page.table.html()


def test_an_export_carries_a_class_and_a_pupils_moves_and_two_merge(lesson):
    teacher, link, mia = lesson
    early = mia.browser.export()
    paste(teacher, sent := hand_in(solve(mia, 1)))
    for order in ([early, mia.browser.export()], [mia.browser.export(), early]):
        other = Browser()
        other.open(PROGRESS).act(*(upload("import", file) for file in order))
        assert hand_in(other.open(CLASS, link)) == sent
    (other := Browser()).open(PROGRESS).act(upload("import", teacher.browser.export()))
    assert figures(other.open(CLASS).act(str(teacher.table.place)).settle()) == figures(teacher)


def test_two_tabs_of_a_pupil_add_up(lesson):
    teacher, link, mia = lesson
    solve(mia.browser.open(CLASS, link), 1)
    assert figures(paste(teacher, hand_in(solve(mia, 2))))["Mia"][:3] == [(1, 0, 3, 0)] * 3


def test_a_full_store_loses_no_earlier_moves(lesson):
    _teacher, link, mia = lesson
    before = hand_in(tap(go(mia, "doing", 1), ["hint"]))
    mia.browser.full = True
    assert hand_in(solve(mia, 1)) != before
    assert hand_in(mia.browser.open(CLASS, link)) == before


def test_usual_work_and_its_hand_in_fit_a_qr_code_and_a_large_class_has_pages():
    [sent] = big_class.hand_ins(1)
    assert len(sent.moves) == 30 and len(big_class.WORK.fragment) < 250 < len(sent.fragment) <= QR_LETTERS
    many = (sent._replace(pupil=f"{n:08x}", name=f"P{n:02}").fragment for n in range(45))
    page = paste(Browser().open(CLASS, big_class.WORK.fragment), *many)
    assert [go(page, "results", at).table.html().count("data-pupil") for at in (0, 1)] == [40, 5]
    assert len(sheet(page)) == 46


def test_the_samples_of_version_1_open_whole():
    sample = json.loads((FIXTURES / "class-1.json").read_bytes())
    assert read_work(text_of(sample["work"])).id == sample["id"]
    by_links = paste(Browser().open(CLASS, sample["work"]), sample["hand-in"])
    by_file = choose(Browser().open(CLASS, sample["work"]), file=(FIXTURES / "hand-in-1.json").read_bytes())
    stored = Browser(sample["teacher's store"]).open(CLASS).act(f"goto results {sample['id']}").settle()
    assert [sheet(page)[1] for page in (by_links, by_file, stored)] == [sample["row"]] * 3
    assert text_of(hand_in(Browser(sample["pupil's store"]).open(CLASS, sample["work"]))) == text_of(
        sample["hand-in"]
    )


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.thorough) for n in range(1, 7))])
def test_the_laws_hold_for_a_teacher_who_is_also_a_pupil(seed):
    game = catalogue.BUILT_IN[(seed + 2) % 3]
    teacher, link = set_work(BOOK.pages(game)[3], game=game, deal="round", check="yes" if seed > 3 else "no")
    work, sent = teacher.table.place.work, hand_in(do_it_all(pupil(link), seed))
    teacher.browser.open(CLASS, link).act(form("name", name="Ada"))
    typed = [
        form("load", text=sent),
        *(f"goto doing {work} {at}" for at in (0, 1, len(teacher.table.folder.exercises) - 1)),
    ]
    use_at_random(
        CLASS, Random(seed), 60 if seed else 25, lambda round, *_: round, None, typed, teacher.browser.store
    )
