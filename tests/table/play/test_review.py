from functools import cache
from random import Random

import pytest

from boardgames import button_up, catalogue
from boardgames.site.frames import offered
from boardgames.table.drawing import scenes
from boardgames.table.play import moments
from boardgames.table.play.playing import Playing
from tests.table.play.test_playing import a_round, a_turn, each_game, seated
from tests.tables import after, form, specs, table, wake


@cache
def careless(game):
    return after(a_round(seated(game, seed=2), Random(5)), "review")


def clicks(review, move):
    return scenes.clicks(review.inner.game, review.inner.scene(), move)


@each_game
def test_a_round_played_by_hint_alone_has_no_mistake(game):
    [spec] = specs(f"{game}/play", "guided")
    playing = after(catalogue.table(spec), wake())
    while not playing.inner.paused:
        hinted, best = after(playing, "hint"), playing.inner.game.analyse(playing.sitting.match)[0].move
        playing = after(hinted, clicks(playing, best)[-1])
        assert playing.sitting.turns[len(hinted.sitting.turns)].move == best
    review = after(playing, "review")
    assert review.inner.moments and not review.inner.slips
    assert "finds no mistakes." in review.html() and review.note.text.startswith("Your best move.")


@each_game
def test_a_review_opens_on_the_costliest_mistake_and_marks_the_turning_points(game):
    review = careless(game)
    found, shown = review.inner.moments, review.inner.moments[review.inner.at]
    assert shown.mistake.chance == max(one.mistake.chance for one in found if one.mistake)
    price = "The cost is" + " about" * (game != "button-up") + f" {round(shown.mistake.cost)} point"
    assert review.note.text.rpartition(". ")[2].startswith(price)
    assert review.html().count(">?</b>") == len(review.inner.slips)
    assert "slip 0" in offered(review.html())
    assert review.html().count('class="bg-moment') == len(found)
    visited = {after(review, *["next"] * steps).inner.at for steps in range(len(review.inner.turning_points))}
    assert visited >= set(review.inner.slips)


@each_game
def test_the_better_move_is_shown_on_the_board_with_its_reason_and_its_tip(game):
    notes = [
        (shown := after(careless(game), f"slip {at}", "better"))
        for at in range(len(careless(game).inner.slips))
    ]
    assert all(shown.note.text.startswith("Better: ") for shown in notes)
    assert any("data-marked" in shown.html() for shown in notes)
    assert all("pieces in the reason" in shown.html() for shown in notes if "data-marked" in shown.html())
    tips = {f"{game}-strategy-{shown.note.tip[0]}": shown for shown in notes if shown.note.tip}
    assert tips and set(tips) <= {demo["id"] for demo in specs(f"{game}/strategy", "demo")}
    assert all(f'strategy.html#{anchor}"' in shown.html() for anchor, shown in tips.items())
    assert not shown.inner.scene().open_hands


@each_game
def test_a_mistake_becomes_a_puzzle_that_leaves_the_match_alone(game):
    review = careless(game)
    moment = review.inner.moments[review.inner.at]
    puzzle, played = review.act("attempt"), review.sitting.turns[moment.turn].move
    failed = after(puzzle, *clicks(puzzle, played))
    assert failed.note.text.startswith("Not this time.") and not failed.won
    solved = after(failed, "reset", *clicks(puzzle, moment.mistake.better))
    assert solved.note.text.startswith("Solved.") and solved.won
    assert (solved.sitting, solved.effects) == (review.sitting, ())
    assert solved.act("leave").html() == review.html()


@each_game
def test_play_goes_on_from_a_mistake(game):
    review = careless(game)
    retried = review.act("retry")
    assert retried.sitting == review.sitting.up_to(review.inner.moments[review.inner.at].turn)
    assert retried.inner.active


def test_button_up_prices_a_mistake_exactly_and_by_the_match():
    review = careless("button-up")
    for turn, _expected, mistake, _edge in review.inner.moments:
        match, move, _after = review.sitting.turns[turn]
        chances = button_up.move_chances(match)
        assert (mistake.chance if mistake else 0) == pytest.approx(
            loss if (loss := max(chances.values()) - chances[move]) >= 0.01 else 0
        )


def test_any_round_can_be_reviewed_while_the_match_goes_on():
    playing = table("match", "button-up", seats=["person", "steady"], seed=2, options="", resumes=False)
    playing = after(a_round(playing, Random(3)), "continue")
    for _move in range(2):
        playing = a_turn(playing, Random(0))
    review = after(playing, "review")
    assert (review.inner.stint.number, moments.result(review.sitting, review.inner.stint)) == (2, None)
    first = after(review, "other")
    red, black = playing.sitting.match.sheet[0]
    assert moments.result(first.sitting, first.inner.stint) == red - black
    assert first.act("close").sitting == playing.sitting


def test_people_who_hide_their_hands_must_finish_the_round_first():
    shared = a_turn(seated("up-and-down", ["person", "person"]).act("reveal"), Random(0))
    refused = shared.act("review")
    assert isinstance(refused.inner, Playing) and refused.note.text == "There is no move to review yet."


def test_the_set_up_offers_the_other_reading_until_it_is_chosen():
    playing = seated("up-and-down")
    assert 'data-sets="follow_closes"' in playing.html() and "by a house rule" in playing.html()
    assert "data-sets" not in playing.act(form("new", follow_closes="yes")).html()
    assert (
        "data-sets"
        not in table("match", "button-up", seats=["person"] * 2, seed=1, options="", resumes=False).html()
    )
