"""What a table says of a match, a sheet, a link or a star is so."""

import re
from dataclasses import replace

import pytest

from boardgames import button_up, catalogue, notebook
from boardgames.table.drawing.position_links import position_fragment
from boardgames.table.play.session import PERSON, read_record
from boardgames.table.puzzles.task import winning_actions
from boardgames.table.sets import proving
from boardgames.table.storage import keys
from tests import guest_cards
from tests.hosts import Browser
from tests.table.analysis.test_board import link_in
from tests.table.storage.test_shelves import MATCH, SCORER, lines, move
from tests.table.train.test_trophies import SPEC as PROGRESS
from tests.table.train.test_trophies import played, seated, shown, won
from tests.tables import effects, form, specs, upload
from tests.workshop import ASKED, SET, spec_of

TRAINERS = {game: specs(f"{game}/train", "trainer")[0] for game in catalogue.BUILT_IN}
[DAILY] = specs("index", "daily")
each_card_game = pytest.mark.parametrize("game", ["up-and-down", "auf-und-ab"])


def trophy(browser, name):
    return int(shown(browser.open(PROGRESS).settle().table, name))


def solve(page):
    for action in winning_actions(page.table.puzzle.task):
        page.act(action).settle()
    assert page.table.won
    return page


def link_from(page, action="share"):
    [link] = effects(page.act(action).table, "share").values()
    return link


def test_an_outside_game_tells_only_the_readers_hand_in_its_text():
    table = notebook.play(guest_cards.GAME, position="11 15 18 / 12 14 19 /").table
    for told in (table.text(), re.search(r'bg-described">(.*?)<', table.html())[1]):
        assert re.findall(r"\d+", told) == ["11", "15", "18"]


@each_card_game
@pytest.mark.parametrize("what", ["share match", "share position"])
def test_a_link_in_mid_match_says_that_it_holds_every_hand(game, what):
    assert "every hand" in Browser().open(specs(f"{game}/play", "match")[0]).act(what).table.note.detail
    assert not Browser().open(MATCH).act(what).table.note.detail


@each_card_game
def test_playing_a_line_out_gives_the_reader_their_own_seat_and_cards(game):
    board = Browser().open(spec_of(game, "analysis"), position_fragment(ASKED[game]))
    shedding = next(
        one.move for one in board.table.advice if one.move.cards
    )  # A draw would bring unseen cards.
    board = board.act(f"pick {shedding}").table
    record = read_record(link_in(board, "play"))
    assert board.node.state.to_move != 0 == record.seats.index(PERSON)
    assert catalogue.game(game).match.parse(record.start).round.hands[0] == board.node.state.hands[0]


def test_a_correction_that_ends_the_match_early_strikes_out_the_later_lines_everywhere():
    sheet = '{"version": 1, "players": 2, "options": "", "sheet": [[1, 0], [0, 1], [18, 0], [0, 18]]}'
    page = Browser().open(SCORER).act(upload("load", sheet.encode()))
    html, places = page.table.html(), ('class="bg-tally"', 'class="bg-ranking"', "<tfoot>")
    assert "with 19 points" in page.table.note.text
    for place in places:
        assert re.findall(r"<(?:b|td)>(\d+)<", html.partition(place)[2])[:2] == ["19", "1"]
    assert "Red: 19, Black: 1." in lines(page)[0]
    assert re.findall(r"<s>(\d+)</s>", html) == ["0", "18"]


def test_the_stars_of_the_trainer_and_of_the_day_are_counted_once_each():
    browser = Browser()
    trainer = solve(browser.open(TRAINERS["button-up"]))
    daily = solve(browser.open(DAILY).settle().act("hint"))
    assert (trainer.table.note.stars, daily.table.note.stars, trophy(browser, "stars")) == (3, 2, 5)
    solve(trainer.act("reset"))
    assert trophy(browser, "stars") == 5


def test_a_puzzle_that_is_on_no_page_of_the_list_adds_no_stars():
    browser = Browser([keys.stars(3, id)[1:3] for id in ("a", "toy-puzzle")])
    assert trophy(browser, "stars") == 3


@pytest.mark.parametrize(("opened", "streak"), [("2026-01-01", 1), ("2026-01-02", 0)])
def test_todays_puzzle_counts_towards_the_streak_through_its_own_link(opened, streak):
    daily, friend = Browser().open(DAILY).settle(), Browser()
    friend.today = opened
    solve(friend.open(TRAINERS[daily.table.game_id], link_from(daily)))
    assert trophy(friend, "streak") == streak


def test_a_daily_puzzle_that_is_begun_outlasts_one_midnight_and_offers_the_new_one():
    page = (browser := Browser()).open(DAILY).settle()
    first = page.act(winning_actions(page.table.puzzle.task)[0]).table.problem
    browser.today = "2026-01-02"
    assert browser.open(DAILY).settle().table.problem == first
    assert browser.open(DAILY).settle().act("new-day").settle().table.problem != first
    browser.journals[page.name], browser.today = page.journal, "2026-01-03"
    assert browser.open(DAILY).settle().table.problem != first


def test_a_friends_win_is_not_the_readers_on_this_device_or_after_an_import():
    browser = Browser()
    browser.open(MATCH).act(form("load", text=str(won(1).record())))
    (other := Browser()).open(PROGRESS).act(upload("import", browser.export()))
    assert (trophy(browser, "wins"), trophy(other, "wins")) == (0, 0)


def test_a_match_that_is_won_here_counts_once_whatever_its_branches():
    sitting, browser = won(1), Browser()
    last = max(at for at, turn in enumerate(sitting.turns) if sitting.by_person(turn))
    page = browser.open(MATCH).act(form("load", text=str(sitting.up_to(last).record())))
    page.act(*page.offered("continue"), f"play {sitting.turns[last].move}").settle()
    assert (page.table.won, trophy(browser, "wins")) == (True, 1)
    assert trophy(page.act("undo").browser, "wins") == 1


def test_a_link_to_a_match_against_an_own_bot_opens_and_names_the_stand_in():
    def careful(view, rng):
        return view.legal_moves()[0]

    widget = notebook.play(button_up, [PERSON, careful], seed=2)
    [link] = effects(sharing := widget.table.act("share match"), "share").values()
    assert "“steady” takes the place of careful" in sharing.note.detail
    assert Browser().open(MATCH, link).table.sitting.start == widget.table.sitting.start
    [record] = effects(widget.table.act("save"), "download").values()
    assert notebook.replay(record).table.sitting.seats == (PERSON, "steady")


def test_a_game_that_is_in_no_book_says_that_it_has_no_link():
    refused = notebook.play(guest_cards.GAME).table.act("share match")
    assert (refused.note.tone, refused.effects) == ("bad", ())


@pytest.mark.parametrize("going_on", [(), ("continue",)])
@pytest.mark.parametrize("what", ["share match", "share position"])
def test_a_link_opens_on_the_screen_that_was_shared(what, going_on):
    page = Browser().open(MATCH).act(form("new", seat0=PERSON, seat1=PERSON, seed="3"))
    while not page.table.playing.paused:
        move(page)
    link, friend = link_from(page.act(*going_on), what), Browser()
    assert (
        friend.open(MATCH, link).table.playing.paused
        == friend.open(MATCH).table.playing.paused
        == (not going_on)
    )


def test_playing_again_from_an_old_match_gives_another_deal_each_time():
    page = Browser().open(MATCH).act(form("load", text=str(seated(played(1), 0).record())))
    first = page.act("again").table.sitting.start
    assert page.act("earlier", "again").table.sitting.start != first


def test_another_version_of_a_cell_is_not_called_unreadable():
    key = f"{keys.CODE}laboratory/first-steps/a1"
    page = Browser({key: "mine"}).open(PROGRESS).act(upload("import", Browser({key: "theirs"}).export()))
    assert "offers both versions" in page.table.note.text
    assert "could not be read" not in page.table.html()


def test_choosing_a_theme_brings_the_new_puzzle_into_view():
    assert effects(Browser().open(TRAINERS["button-up"]).act(form("choose", theme="win")).table, "scroll")


def test_a_long_proof_is_made_in_steps_that_can_be_stopped(monkeypatch):
    def goals():
        proving._outcome.cache_clear(), proving._searching.cache_clear()
        return (
            Browser().open(spec_of("button-up", "maker"), position_fragment(SET["button-up"])).act("set-goal")
        )

    at_once = goals().act("goal 0").table
    monkeypatch.setattr(proving, "AT_A_TIME", 4)
    page = goals().act("goal 0")
    assert "<progress" in page.table.html()
    assert page.table.act("goals").upcoming is None
    assert replace(page.settle().table, stored=at_once.stored) == at_once
