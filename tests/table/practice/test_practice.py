import json
import random
from dataclasses import replace
from datetime import date, timedelta
from functools import cache

import pytest

from boardgames import catalogue
from boardgames.cli.check import suite
from boardgames.cli.check.host import after_work
from boardgames.cli.check.table_laws import use_at_random
from boardgames.core.turns import round_of
from boardgames.table.play.moments import stints
from boardgames.table.play.session import PERSON, MatchSession
from boardgames.table.practice import piecemeal
from boardgames.table.practice.agenda import SHARE
from boardgames.table.puzzles.believing import believed, goes_wrong
from boardgames.table.puzzles.task import winning_actions
from boardgames.table.storage import keys
from boardgames.table.storage.chosen_rules import write_rules
from boardgames.table.storage.entries import DAY
from boardgames.table.storage.facts import Fact
from boardgames.table.train.rule_themes import misreadings_of
from boardgames.table.web.links import record_fragment
from tests.hosts import Browser
from tests.tables import NOW, specs, upload, wake

[PRACTICE], [DUE] = specs("practice", "practice"), specs("index", "due")
PROGRESS, [MATCH] = specs("progress", "progress")[0], specs("button-up/play", "match")
GAME = catalogue.game("button-up")


def noted(*rules, outcome="wrong", days_ago=1, game=GAME.id, misreading=""):
    effects = (Fact(game, outcome, rule, "made-1", misreading).noted() for rule in rules)
    return {f"{one.key}{NOW - days_ago * DAY + at}-a": one.value for at, one in enumerate(effects)}


def later(browser, days=1):
    browser.today = str(date.fromisoformat(browser.today) + timedelta(days))
    return browser


def practice(browser):
    return browser.open(PRACTICE).settle()


def solve(page):
    for action in winning_actions(page.table.puzzle.task):
        page.act(action).settle()
    return page


def due(browser):
    """The subjects, which the reminder and the table count alike."""
    table = practice(browser).table
    for shown in (table, browser.open(DUE).table):
        assert f'data-due="{len(table.agenda.due)}"' in shown.html()
    return [item.subject for item in table.agenda.due]


@cache
def played(game_id="button-up", seed=1, moves=14):
    """The person moves at random."""
    game = catalogue.game(game_id)
    sitting = MatchSession.deal(game, ("random", *["steady"] * (game.players[0] - 1)), seed, game.options)
    while len(sitting.turns) < moves and not sitting.match.is_over:
        sitting = sitting.play_bot()
    return replace(sitting, seats=(PERSON, *sitting.seats[1:]))


def shelved(sitting, time=NOW - DAY):
    return {f"{keys.SHELVES}{sitting.game.id}-play-match/{time}-a": str(sitting.record())}


def decisions(sitting):
    turns = {at: sitting.turns[at] for stint in stints(sitting) for at in stint.turns}
    return {at: (turn.before.view(turn.before.to_move), turn.move) for at, turn in turns.items()}


def in_a_review(sitting):
    return {at for at, decision in decisions(sitting).items() if sitting.game.analyst.mistake(*decision)}


def test_a_newcomer_has_nothing_due_and_loads_no_game():
    table = replace(catalogue.table(PRACTICE), load=None).act(wake())
    assert ('data-due="0"' in table.html(), table.text()) == (True, "There is nothing to practise yet.")
    begun = replace(catalogue.table(PRACTICE), load={GAME.id: GAME}.__getitem__).act(wake(noted("sow")))
    assert begun.agenda.games == (GAME,)


def test_a_broken_rule_comes_back_in_new_positions_and_is_mastered_on_a_later_day():
    browser, posed = Browser({f"{keys.facts(GAME.id)}{NOW}-a": "wrong|white||"}), []
    for day, mastered in ((0, False), (1, True), (1, True)):
        assert due(later(browser, day)) == ["white"]
        posed.append((page := practice(browser)).table.shared)
        assert solve(page).act("another").table.text() == "Done for today, after 1 puzzle."
        assert ('"white" data-standing="mastered"' in browser.open(PROGRESS).table.html()) == mastered
        assert due(browser) == []
    assert (len(set(posed)), due(later(browser))) == (3, [])


def test_a_rule_that_was_solved_in_its_chapter_is_due_the_next_day():
    page = (browser := Browser()).open(specs("button-up/sow", "puzzle")[0])
    page.act(*winning_actions(page.table.task))
    assert (due(browser), due(later(browser))) == ([], ["sow"])


def test_what_earlier_releases_stored_is_due_and_the_missed_comes_first():
    ticks = (
        keys.solved("button-up-height-a"),
        keys.solved("button-up-sow-a"),
        keys.stars(1, "button-up-sow-a"),
    )
    stored = {tick.key: "yes" for tick in ticks} | {f"{keys.PROGRESS}refused/button-up/white/{NOW}-a": "yes"}
    stored[f"{keys.results(GAME.id)}{NOW - DAY}-a"] = "last-move 1 lost"
    assert due(browser := Browser(stored)) == ["sow", "last-move", "white", "height"]
    assert browser.store == stored


def test_the_misreading_that_was_seen_is_set_again():
    for misread in misreadings_of(GAME, GAME.rule("sow")):
        task = practice(Browser(noted("sow", misreading=misread.id))).table.puzzle.task
        assert goes_wrong(task, believed(GAME, misread))


def test_practice_plays_the_readers_own_rules():
    own = write_rules(GAME.id, GAME.options, options := GAME.options.parse("extra_turn=no"))
    table = practice(Browser(noted("sow") | {keys.rules(GAME.id): own})).table
    assert (table.options_in_play, "Our rules, not the book" in table.html()) == (options, True)


def test_a_month_away_gives_one_share_and_no_more():
    other, stored = catalogue.game("auf-und-ab"), noted("sow", days_ago=31)
    stored |= noted(*(rule.id for rule in other.rules), outcome="right", days_ago=30, game=other.id)
    stored |= noted("height", outcome="right", days_ago=40) | noted("white", outcome="right", days_ago=2)
    state, subjects = random.getstate(), due(browser := Browser(stored))
    assert (subjects[:2], len(subjects), "white" in subjects) == (["sow", "height"], SHARE, False)
    page = practice(browser)
    for _puzzle in subjects:
        page.act("solution", "another").settle()
    assert (due(browser), len(due(later(browser))), random.getstate()) == ([], SHARE, state)


def test_two_files_give_one_schedule_in_either_order():
    files = [Browser(noted("sow", "white", days_ago=5)), Browser(noted("sow", outcome="right", days_ago=3))]
    one, other = Browser(), Browser()
    for browser, order in ((one, files), (other, files[::-1])):
        browser.open(PROGRESS).act(*(upload("import", file.export()) for file in order))
    assert (one.store, due(one), due(other)) == (other.store, ["white", "sow"], ["white", "sow"])


def test_a_matchs_mistakes_come_back_and_it_is_searched_once():
    browser, sitting = Browser(shelved(played())), played()
    assert "yet to be searched" in browser.open(DUE).table.text()
    page = practice(browser)
    assert {item.turn for item in page.table.agenda.due} == in_a_review(sitting) != set()
    assert browser.open(PRACTICE).table.agenda.matches == ()
    first, before = page.table.item, due(browser)
    assert page.act(f"play {sitting.turns[first.turn].move}").table.status == "failed"
    assert due(browser) == before[1:]
    days = 0
    for _day in range(40):
        page = practice(later(browser))
        while page.table.item:
            days += page.table.item == first
            solve(page).act("another").settle()
    assert (days, due(later(browser, 1000))) == (3, [])


def test_a_match_that_goes_on_is_searched_only_from_where_it_was(monkeypatch):
    practice(browser := Browser(shelved(played(moves=6))))
    browser.store |= shelved(sitting := played())
    asked = set()
    spy = lambda analyst, *decision: asked.add(decision) or analyst.mistake(*decision)  # noqa: E731
    monkeypatch.setattr("boardgames.table.practice.matches.mistake", spy)
    assert {item.turn for item in practice(browser).table.agenda.due} == in_a_review(sitting)
    assert asked == {decision for at, decision in decisions(sitting).items() if at >= 6}


def test_a_friends_moves_two_peoples_match_and_a_damaged_record_give_nothing():
    damaged = {key: text.replace("moves:", "moves:\n99") for key, text in shelved(played(), 5).items()}
    browser = Browser(shelved(replace(played(seed=2), seats=(PERSON, PERSON))) | damaged)
    browser.open(MATCH, record_fragment(str(played().record())))
    assert due(browser) == []


@pytest.mark.thorough
@pytest.mark.parametrize("game_id", ["up-and-down", "auf-und-ab"])
def test_a_verdict_in_pieces_is_the_coachs_own(game_id):
    analyst, pieces = catalogue.game(game_id).analyst, 0
    for view, move in [*decisions(played(game_id, moves=16)).values()][-3:]:
        while True:
            try:
                assert piecemeal.mistake(analyst, view, move) == analyst.mistake(view, move)
                break
            except piecemeal.Unfinished:
                pieces += 1
    assert pieces > piecemeal.PIECES // 2


def test_a_tap_reads_nothing_that_is_stored():
    table = after_work(catalogue.table(PRACTICE).act(wake(noted("sow", "white"))))
    table = replace(table, stored=replace(table.stored, entries=None))
    for action in ("hint", "solution", "another"):
        json.dumps((table := after_work(table.act(action))).frame())
    assert table.item.subject == "sow"


def disguised(round, scene, rng):
    game = next(
        game for game in map(catalogue.game, catalogue.BUILT_IN) if type(round_of(round)) is game.state
    )
    return round if scene.open_hands else suite.disguised(game, round, scene.seat, rng)


@pytest.mark.thorough
@pytest.mark.parametrize("game_id", ["button-up", "auf-und-ab"])
def test_the_laws_hold_among_rules_and_mistakes(game_id):
    practice(browser := Browser(shelved(played(game_id, moves=10))))
    stored = browser.store | noted("sow")
    use_at_random(PRACTICE, random.Random(game_id), 30, disguised, stored=stored)


def test_a_reload_shows_the_same_puzzle_at_every_step_of_the_search():
    page = (browser := Browser(shelved(played()) | shelved(played(seed=3), NOW - 2 * DAY))).open(PRACTICE)
    while page.table.upcoming:
        page.act(page.table.upcoming.action)
        twin = Browser(browser.store)
        twin.journals = dict(browser.journals)
        assert twin.open(PRACTICE).table.agenda.due == page.table.agenda.due


def test_the_reminder_claims_nothing_before_it_has_counted():
    assert "Counting what is due" in catalogue.table(DUE).waking()
