"""A teacher, pupils and friends, each with a phone and a browser profile of their own."""

import csv

import pytest
from playwright.sync_api import expect

from benchmarks import chromium
from boardgames import catalogue
from boardgames.core import languages
from boardgames.core.messages import speaking
from boardgames.notebook import sources
from boardgames.table.puzzles.task import losing_actions, winning_actions
from boardgames.table.storage import keys
from tests import classes
from tests.browser.audit import audit
from tests.browser.screens import MEASURE
from tests.table.classroom.test_challenges import played
from tests.tables import BOOK, specs

SOW = [catalogue.table(spec).task for spec in specs("button-up/sow", "puzzle")]


def table_of(reader):
    return reader.table(classes.SAVED["id"])


def goto(reader, screen, arrives=None):
    """Tap the last button on the screen itself that leads there, and hold the next screen to the viewport."""
    table = table_of(reader)
    table.root.locator(f'.bg-screen [data-action^="goto {screen}"]').last.click()
    table.has("screen", arrives or screen)
    table.answered()
    if screen != "setting":  # That form is longer than a screen.
        assert table.root.evaluate(MEASURE)["faults"] == []
    return table


def link_from(table, action="share"):
    table.click(action)
    return table.message.locator("input").input_value()


def start(reader, link, name):
    """The name is typed in the reader's own language, whichever the link had."""
    reader.page.goto(f"{reader.address}class.html#{link.partition('#')[2]}")
    (table := table_of(reader)).has("screen", "naming")
    assert table.root.evaluate(MEASURE)["faults"] == []
    table.submit("name", name=name)
    return table


def solve(reader, puzzles, first=()):
    table = goto(reader, "group")
    goto(reader, "doing")
    table.click(*first)
    for at, task in enumerate(puzzles):
        table.solve(task)
        goto(reader, "to-do" if at == len(SOW) - 1 else "doing")
    return table


def keep_offline(reader):
    reader.open("class").locator("#keep-offline").click()
    reader.page.wait_for_selector("html[data-offline=kept]")
    reader.page.goto("about:blank")


@pytest.mark.thorough
@pytest.mark.parametrize(("ours", "theirs", "separator"), [("", "de/", "comma"), ("de/", "", "semicolon")])
def test_a_teacher_and_three_pupils_go_from_setting_work_to_the_csv_offline(
    visitor, tmp_path, ours, theirs, separator
):
    with chromium.serving(chromium.SITE) as address:
        teacher, mia, namesake, ole = (visitor(address + edition) for edition in (ours, ours, theirs, ours))
        for reader in (teacher, mia, namesake, ole):
            keep_offline(reader)

    teacher.open("class")
    desk = goto(teacher, "setting")
    desk.click("goto setting - 2")
    desk.fill("make", title="7b")
    desk.root.locator('[name="page-sow"]').check()
    teacher.reload()
    expect(desk.root.locator('[name="page-sow"]')).to_be_checked()
    assert audit(teacher.page) == []
    desk.click("make")
    expect(goto(teacher, "wall").root.locator(".bg-qr svg")).to_be_in_viewport(ratio=1)
    link = link_from(goto(teacher, "sharing"))

    start(mia, link, "Mia")
    solve(mia, SOW[:2], ["hint"])
    for key in (key for key in mia.stored() if key.startswith(keys.JOURNALS)):
        mia.page.evaluate("(key) => localStorage.removeItem(key)", key)
    mia.page.goto("about:blank")
    mia.page.goto(link)
    early = link_from(goto(mia, "handing-in"))
    goto(mia, "to-do")
    for task in SOW[2:]:
        goto(mia, "doing").solve(task)
    goto(mia, "to-do")
    late = link_from(goto(mia, "handing-in"))

    start(namesake, link, "Mia")
    solve(namesake, SOW, [*losing_actions(SOW[0]), "reset"])
    goto(namesake, "handing-in")
    code = goto(namesake, "handing-in").root.locator(".bg-qr")
    expect(code.locator("svg")).to_be_in_viewport(ratio=1)
    scanned = f"{teacher.address}class.html#{code.get_attribute('data-fragment')}"

    start(ole, link, "=Öle")
    with ole.page.expect_download() as saved:
        goto(ole, "handing-in").click("save")
    saved.value.save_as(file := tmp_path / saved.value.suggested_filename)
    (junk := tmp_path / "notes.txt").write_text("Nothing", "utf-8")

    teacher.page.goto(early)
    expect(rows := desk.root.locator("[data-pupil]")).to_have_count(1)
    desk.submit("load", text=f"Mia: {late}\nThe other Mia: {scanned} bye\nTim: {late[:-30]}x")
    expect(rows).to_have_count(2)
    desk.root.locator("[type=file]").set_input_files([file, junk])
    desk.says("notes.txt")
    expect(desk.message).to_be_in_viewport()
    expect(rows).to_have_count(3)
    assert audit(teacher.page) == []

    rows.locator("button").last.click()
    desk.has("screen", "replay")
    goto(teacher, "replay")
    teacher.reload()
    assert desk.root.evaluate(MEASURE)["faults"] == []
    goto(teacher, "results")
    desk.root.locator('[data-action^="goto position"]').first.click()
    desk.solve(SOW[0])
    goto(teacher, "results")
    with teacher.page.expect_download() as saved:
        desk.click(f"save {separator}")
    with saved.value.path().open(encoding="utf-8-sig", newline="") as text:
        _heads, *lines = csv.reader(text, delimiter=";" if ours else ",")
    assert sorted([line[0], *line[2:6]] for line in lines) == [
        ["'=Öle", "0", "0", "0", "0"],
        ["Mia", "5", "4", "0", "14"],
        ["Mia", "5", "5", "1", "14"],
    ]
    assert not any(key.startswith((keys.PROGRESS, keys.FACTS)) for key in teacher.stored())

    goto(teacher, "deleting").click("delete-now")
    assert [key for key, value in teacher.stored().items() if "Mia" in value or keys.CLASSES in key] == []


def play_a_battle(table, last):
    """Each time the first or the last tower that can be lifted."""
    towers = table.root.locator('[data-action^="tower "]:is([aria-label*=white], [aria-label*=weiß i])')
    ended = table.root.locator('[data-action^="share challenge"], [data-action^="goto to-do"]')
    while expect(towers.or_(ended).first).to_be_visible() or not ended.count():
        table.tap(*[(towers.last if last else towers.first).get_attribute("data-action")] * 2)


def test_a_challenge_goes_there_and_back(regular, german):
    regular.turn_to("button-up/play")
    play_a_battle(match := regular.table("button-up-play-match"), last=False)
    expect(match.button("share challenge 1")).to_be_in_viewport(ratio=1)
    score = match.root.locator(".bg-tally b").first.inner_text()
    link = link_from(match, "share challenge 1")

    german.start_afresh()
    german.follow(f"class.html#{link.partition('#')[2]}")
    expect((table := table_of(german)).root).to_contain_text(f"Diese Punktzahl gilt es zu schlagen: {score}.")
    table.submit("name", name="Ole")
    play_a_battle(table, last=True)
    goto(german, "to-do", "duel").says("Der Coach zu Herausforderer")
    assert table.root.evaluate(MEASURE)["faults"] == []
    scores = table.root.locator(".bg-tally b").all_inner_texts()
    answer = link_from(goto(german, "handing-in"))

    regular.follow(f"class.html#{answer.partition('#')[2]}")
    expect((table := table_of(regular)).root).to_contain_text("Move 1 is the first that differs.")
    table.says("The coach to Challenger")
    goto(regular, "duel").says("The coach to Ole")
    assert table.root.locator(".bg-tally b").all_inner_texts() == scores and scores[0] == score


@pytest.mark.thorough
@pytest.mark.parametrize("game", catalogue.BUILT_IN)
def test_every_chapter_and_its_puzzles_fit_one_screen_in_german(proofs, game):
    with speaking(languages.catalogue("de")):
        spec = classes.SAVED | {"chapters": sources.chapters(BOOK)}
        _teacher, link = classes.set_work(*classes.BOOK.pages(game), game=game)
        page = classes.pupil(link, spec=spec)
        for at, exercise in enumerate(page.table.folder.exercises):
            steps = [("", classes.go(page, "doing", at).table)]
            for action in ("hint", *winning_actions(page.table.inner.task)):
                steps.append((action, page.act(action).settle().table))
            assert proofs.faults(steps) == [], exercise.title
            assert proofs.faults([("", classes.go(page, "group", at).table)]) == [], exercise.heading


@pytest.mark.thorough
@pytest.mark.parametrize("game", catalogue.BUILT_IN)
def test_a_comparison_fits_one_screen_in_german(proofs, game):
    with speaking(languages.catalogue("de")):
        for seed in range(8):
            link = classes.shared(played(game, rounds=1, seed=seed), "share challenge 1")
            friend = classes.play(classes.pupil(link, "Maximiliane"), lambda moves: moves[-1])
            for step in (0, 1):
                assert (
                    proofs.faults([("", classes.go(friend, "duel", 0, "-", step).table)], "opening") == []
                ), seed
