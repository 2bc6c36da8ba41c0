import json

import pytest

from boardgames import catalogue
from boardgames.notebook import play as play_in_a_notebook
from tests.classes import CLASS, go, hand_in, play, pupil, shared
from tests.hosts import Browser
from tests.tables import FIXTURES, specs

SHORT = {"up-and-down": "rounds=2", "auf-und-ab": "rounds=2", "button-up": "target=9"}


def played(game, rounds=99, bot="random", seats=None, **more):
    """The play page, after so many rounds of first moves."""
    seats = seats or [bot, "person", bot][: catalogue.game(game).players[0]]
    spec = specs(f"{game}/play", "match")[0] | {"seats": seats, "seed": 3, "options": SHORT[game]} | more
    page = Browser().open(spec)
    while (table := page.settle().table).status != "over" and len(table.sitting.match.sheet) < rounds:
        page.act("continue" if table.playing.paused else f"play {table.sitting.match.legal_moves()[0]}")
    return page


@pytest.mark.parametrize("game", catalogue.BUILT_IN)
@pytest.mark.parametrize("round", [0, 1, 2])
def test_the_same_moves_meet_the_same_deals_and_replies(game, round):
    page = played(game)
    sitting, friend = page.table.sitting, play(pupil(shared(page, f"share challenge {round}")))
    own = [turn for turn in sitting.turns if round in (0, len(turn.before.sheet) + 1)]
    again = friend.table.inner.sitting
    assert [(str(one.before), one.move) for one in again.turns] == [
        (str(one.before), one.move) for one in own
    ]
    assert again.seats == sitting.seats
    duel = go(friend, "to-do").table
    scores = sitting.match.sheet[round - 1] if round else sitting.match.totals
    assert [side.score.own for side in duel.sides] == [scores[1]] * 2
    assert (duel.text(), duel.note.text) == ("It is a tie.", "Both made the very same moves.")


@pytest.mark.parametrize("game", catalogue.BUILT_IN)
def test_both_see_the_scores_the_parting_and_the_coachs_word_on_each_move(game):
    page = played(game, rounds=1)
    friend = play(pupil(shared(page, "share challenge 1"), "Ole"), lambda moves: moves[-1])
    theirs, ours = page.table.sitting.turns, friend.table.inner.sitting.turns
    parting = next(at for at, turn in enumerate(theirs) if turn.move != ours[at].move)
    at_home = Browser().open(CLASS, hand_in(friend)).settle().table  # Any browser can open the answer.
    duel = go(friend, "to-do").table
    assert (at_home.sides, at_home.verdicts, at_home.turn) == (duel.sides, duel.verdicts, parting)
    analyst, view = catalogue.game(game).analyst, ours[parting].before.view(1)
    wrong = [bool(analyst.mistake(view, turns[parting].move)) for turns in (theirs, ours)]
    assert ["a mistake" in note.text for note in duel.verdicts] == wrong
    assert [side.score.own for side in duel.sides] == [
        turns[-1].after.sheet[0][1] for turns in (theirs, ours)
    ]
    assert ("Ole has beaten" in duel.text()) == (duel.sides[1].score.rank > duel.sides[0].score.rank)


def test_the_coach_also_weighs_the_choice_of_who_starts_a_battle():
    page = played(
        "button-up", start="sheet: 0 6 / 3 0 / 3 0; seed: 1; starter: red | towers: WWWBRBRBR; to move: red"
    )
    duel = go(play(pupil(shared(page, "share challenge 4")), lambda moves: moves[-1]), "to-do").table
    assert duel.turn == 0 and ["choose" in note.cause for note in duel.verdicts] == [True, True]


def test_a_friend_sees_the_score_and_nothing_of_the_play_until_the_end():
    page = played("up-and-down", rounds=1)
    friend = Browser().open(CLASS, shared(page, "share challenge 1"))
    score = str(page.table.sitting.match.sheet[0][1]).replace("-", "−")
    assert f"The score to beat is {score}." in friend.table.html() and "data-key" not in friend.table.html()
    friend.act('name {"name": "Ole"}').settle()
    friend.act(f"play {friend.table.inner.sitting.match.legal_moves()[0]}").settle()
    turns = friend.table.inner.sitting.turns
    assert friend.offered("undo", "hint", "replay", "review") == []
    assert friend.act("undo", "reset").table.inner.sitting.turns == turns
    assert go(friend, "duel").table.place.screen == "doing"
    friend.browser.journals.clear()
    assert friend.browser.open(CLASS, shared(page, "share challenge 1")).table.inner.sitting.turns == turns


def test_a_challenge_is_offered_only_for_a_finished_round_of_one_person_against_the_books_bots():
    def offers(table):
        return "share challenge" in table.html()

    assert offers(played("button-up", 1).table)
    assert not offers(played("button-up", 0).table)
    assert not offers(played("button-up", 1, seats=["person", "person"]).table)
    widget = play_in_a_notebook("button-up", ["person", lambda view, rng: view.legal_moves()[0]], seed=1)
    while not widget.table.sitting.match.sheet:
        widget.act("bot" if widget.table.upcoming else f"play {widget.table.sitting.match.legal_moves()[0]}")
    assert not offers(widget.table)


def test_the_first_game_is_a_challenge_under_the_books_rules_although_it_is_kept_short():
    page = Browser().open(specs("button-up/play", "guided")[0])
    while (table := page.settle().table).status != "over":
        page.act(f"play {table.sitting.match.legal_moves()[0]}")
    [action] = page.offered("share")
    assert "bg-flag" not in pupil(shared(page, action)).table.html()


def test_the_sample_of_version_1_opens_whole():
    sample = json.loads((FIXTURES / "class-1.json").read_bytes())
    assert (
        f"The score to beat is {sample['scores'][0]}."
        in Browser().open(CLASS, sample["challenge"]).table.html()
    )
    duel = Browser().open(CLASS, sample["answer"]).table
    assert [side.score.own for side in duel.sides] == sample["scores"]
