from dataclasses import replace
from random import Random

import pytest

from benchmarks.quick_check import examined
from boardgames import catalogue
from boardgames.cli.check.host import after_work
from boardgames.core import NotationError
from boardgames.table.checkup.inquiry import MOST_QUESTIONS, Inquiry
from boardgames.table.checkup.probes import askable
from boardgames.table.puzzles.believing import believed, taken_for_right
from boardgames.table.specs import build
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.facts import facts_of
from tests.hosts import Browser
from tests.tables import specs

GAME = catalogue.game("button-up")
HELD = {one.id: one for one in GAME.misreadings}
[SPEC] = specs("button-up/quick-check", "quick-check")
SMALL = replace(GAME, id="small", misreadings=[HELD["own-points"], HELD["sow-from-top"], HELD["may-decline"]])


def work(page):
    while page.table.stage == "asking" and not page.table.asked:
        page.act("prepare")
    return page


def answer(page, *held):
    table = work(page).table
    return work(page.act(*taken_for_right(table.task, believed(table.game, *held))[0]))


def sat(*held, game=SMALL, browser=None):
    page = work((browser or Browser()).open(SPEC, game=game).act("begin"))
    while page.table.status == "open":
        assert page.table.note.tone == "info" and not page.offered("hint", "solution") and not facts(page)
        answer(page, *held)
    return page


def facts(page):
    stored = StoredEntries(entries=page.browser.store)
    return {(one.outcome, one.rule, one.misreading) for one in facts_of(stored, page.table.game.id)}


def test_it_ends_on_the_misreading_with_its_chapter_and_the_rule_and_records_it():
    page = sat(sowing := HELD["sow-from-top"])
    html = page.table.html()
    assert sowing.belief in html and sowing.rule.statement[:30] in html
    assert html.count("data-page=") == 1 and 'data-page="small/sow"' in html
    assert facts(page) - {("right", "extra-turn", "")} == {
        ("wrong", "sow", sowing.id),
        ("right", "height", ""),
    }
    assert page.act("own-answer 0").table.note.tone == "bad"
    [first, *_others], note = page.table.inquiry.findings, page.table.note
    assert (note.rule, note.belief.misreading) == (first.rule, first.misreading)
    assert page.act("right-answer 0").table.note.tone == "good"
    assert page.act("findings").table.html() == html


def test_with_no_misreading_it_offers_a_match_and_can_be_taken_again_with_new_questions():
    page = sat()
    assert 'data-page="small/play"' in page.table.html() and not page.table.inquiry.findings
    asked = {one.probe.position for one in page.table.inquiry.replies}
    again = work(page.act("begin")).table
    assert again.asked.position not in asked and not again.inquiry.replies


def test_not_knowing_sends_to_the_chapter_and_accuses_of_nothing():
    page = Browser().open(SPEC, game=SMALL).act("begin")
    for _rule in range(3):
        work(page).act("unsure")
    assert facts(work(page)) == {("wrong", rule, "") for rule in ("height", "sow", "extra-turn")}
    assert not page.offered("own-answer") and page.act("right-answer 1").table.note.tone == "good"


@pytest.mark.parametrize("leave", [lambda browser: None, Browser.forget_steps], ids=["journal", "essentials"])
def test_it_comes_back_midway_and_at_the_end_and_records_only_once(leave):
    page = answer((browser := Browser()).open(SPEC, game=SMALL).act("begin"), HELD["own-points"])
    while True:
        leave(browser)
        store, back = dict(browser.store), browser.open(SPEC, game=SMALL)
        assert (back.table.html(), browser.store) == (page.table.html(), store)
        if back.table.status == "over":
            break
        page = answer(back, HELD["own-points"])


@pytest.mark.parametrize("text", ["", "7", "[1, false, [0], [], 0]", '[1, true, ["a"], [["x"]], ""]'])
def test_a_sitting_that_cannot_be_resumed_gives_way_to_a_new_check(text):
    assert build(SMALL, SPEC).act(f"sitting {text}").stage == "new"


@pytest.mark.thorough
def test_it_follows_the_readers_rules_and_calls_none_of_them_a_misreading():
    page = work((browser := Browser()).open(SPEC).act("begin"))
    ours = '{"format": "boardgames rules", "version": 1, "game": "button-up", "options": "%s"}'
    browser.store[keys.rules(GAME.id)] = ours % "extra_turn_after_overflow=yes"
    page.refresh()
    assert page.table.stage == "new"
    assert set(askable(page.table.game)) == set(GAME.misreadings) - {HELD["again-after-overflow"]}


def test_a_question_may_be_answered_by_a_move_until_the_proposer_has_no_more():
    only = replace(HELD["sow-from-top"], propose=lambda *_: ("WB R - WRB B - RW", "land colour=red on=7"))
    game = replace(GAME, id="moving", misreadings=[only])
    assert not sat(game=game).table.inquiry.findings
    page = work(Browser().open(SPEC, game=game).act("begin"))
    assert facts(work(page.act("play 1"))) <= {("wrong", "sow", ""), ("wrong", "sow", only.id)}
    assert page.act("own-answer 0").table.note.tone == "bad"


def test_a_game_without_misreadings_is_told_so():
    with pytest.raises(NotationError, match="no `misreadings`"):
        build(replace(GAME, misreadings=()), SPEC)


def test_work_done_ahead_changes_no_question():
    early = late = Browser().open(SPEC, game=SMALL).table
    for _step in range(20):
        early = early.act("prepare")
    assert after_work(early.act("begin")).html() == after_work(late.act("begin")).html()


@pytest.mark.thorough
@pytest.mark.parametrize("game_id", catalogue.BUILT_IN)
def test_every_misreading_of_a_learner_who_never_slips_is_found(game_id):
    for held in [(), *((one,) for one in catalogue.game(game_id).misreadings)]:
        end = examined(Inquiry(catalogue.game(game_id), 1), held, Random(0), slip=0)
        assert tuple(one.misreading for one in end.findings) == held and len(end.replies) <= MOST_QUESTIONS


def test_two_misreadings_are_both_found_and_the_reader_is_told_that_there_may_be_more():
    page = sat(*SMALL.misreadings[:2])
    assert [one.misreading for one in page.table.inquiry.findings] == SMALL.misreadings[:2]
    assert "two misreadings at most" in page.table.html()


def test_one_slip_sends_the_reader_nowhere():
    page = answer(Browser().open(SPEC, game=SMALL).act("begin"), *SMALL.misreadings)
    while page.table.status == "open":
        answer(page)
    assert page.table.inquiry.replies[0].wrong and not page.table.inquiry.findings
