"""What `analyse` promises in every game."""

import pickle
from importlib import import_module
from itertools import islice
from random import Random

import pytest

from boardgames import NotationError, auf_und_ab, button_up, catalogue, up_and_down
from boardgames.advice.causes import causes
from boardgames.advice.trial import Ending
from boardgames.core import play_out
from boardgames.notebook import trial
from tests.advice.positions import decisions

GAMES = [catalogue.game(game) for game in catalogue.GAME_IDS]
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
card_games = pytest.mark.parametrize("game", GAMES[:2], ids=lambda game: game.id)


def package(game):
    return import_module(catalogue.package(game.id))


@each_game
def test_advice_is_legal_best_first_and_has_reasons(game):
    for state in islice(decisions(game, [1, 2]), 0, 24, 6):
        advice = package(game).analyse(state)
        assert {one.move for one in advice} <= set(state.legal_moves())
        assert [one.value for one in advice] == sorted((one.value for one in advice), reverse=True)
        assert (advice[0].good, advice[0].error) == (True, 0)
        assert all(one.reason.endswith(".") and one.error >= 0 for one in advice)
        assert all("equally good" in one.reason for one in advice[1:] if one.good)


@card_games
def test_it_sees_only_the_movers_view_and_always_gives_one_answer(game):
    disguise = import_module(f"tests.{game.id.replace('-', '_')}.rules.test_laws").disguise
    state = next(islice(decisions(game, [3]), 5, None))
    match, seat, advice = game.match(state), state.to_move, game.analyse(state)
    assert any(one.error for one in advice)
    assert game.analyse(state.view(seat)) == advice and game.analyse(match.view(seat)) == game.analyse(match)
    other = disguise(state, seat, Random(0))
    assert other != state
    assert pickle.loads(pickle.dumps(game.analyst)).analyse(other) == advice


@each_game
def test_there_is_no_advice_after_the_end_and_none_on_another_games_position(game):
    match = game.match.start(game.players[0], 1)
    steady = [game.bots["steady"]] * match.players
    assert game.analyse(play_out(match, steady)) == game.analyse(play_out(match.round, steady)) == []
    stranger = GAMES[GAMES.index(game) - 1].match.start()
    for wrong in (stranger, stranger.round, stranger.view(0), str(match.round), None):
        with pytest.raises(NotationError, match="not a position of this game"):
            game.analyse(wrong)


@card_games
def test_a_good_move_is_never_a_mistake_and_a_mistake_holds_on_other_deals(game):
    analyst, costs = game.analyst, []
    for state in islice(decisions(game, [4]), 2, 14, 4):
        worths = analyst.weigh(view := state.view(state.to_move))
        assert not any(analyst.mistake(view, worth.move) for worth in worths if worth.good)
        if mistake := analyst.mistake(view, worst := worths[-1].move):
            again = analyst.trial(view, "test")
            for move in (mistake.better, worst):
                again.run(move, 800)
            costs.append((mistake.cost, again.gaps(mistake.better, worst).points.loss))
    assert costs and all(measured >= claimed / 2 for claimed, measured in costs)


@card_games
def test_the_close_contenders_get_the_most_deals(game):
    views = (state.view(state.to_move) for state in decisions(game, [5]))
    worths, _trial, seen = game.analyst._race(
        next(one for one in views if game.analyst.playouts.candidates(one)[7:])
    )
    assert seen[worths[0].move] == max(seen.values()) > min(seen.values())


def test_the_causes_add_up_to_the_loss_and_the_biggest_is_first():
    better = [Ending((50, 10), 9, 0b01), Ending((20, 10), 9), Ending((5, 3), 9)]
    worse = [Ending((8, 12), 9), Ending((17, 10), 9), Ending((5, 50), 9, 0b10)]
    found = [
        (kind, *(round(3 * figure) for figure in figures)) for kind, *figures in causes(0, better, worse)
    ]
    assert found == [("rival-aim", 47, 0, 1), ("aim", 42, 1, 0), ("own", 3, 75, 30), ("rivals", 2, 23, 72)]


def test_the_released_bots_are_all_that_bots_holds():
    for game in (up_and_down, auf_und_ab, button_up):
        assert list(game.BOTS) == ["random", "steady", "strong"]


@card_games
def test_the_fourth_level_takes_the_advice(game, monkeypatch):
    match = game.match.start(game.players[0], 1)
    assert game.bots["expert"](match.view(match.to_move), Random(0)) == game.analyse(match)[0].move
    monkeypatch.setitem(package(game).BOTS, "mine", None)
    assert list(game.bots) == ["random", "steady", "strong", "mine", "expert"]


@each_game
def test_a_mistake_links_only_to_a_tip_that_it_breaks_and_its_reason_tells_of(game):
    analyst, linked = game.analyst, 0
    for state in islice(decisions(game, range(6, 20)), 1, 60, 1 if analyst.exact else 8):
        view = state.view(state.to_move)
        moves = {view.legal_moves()[-1], analyst.weigh(view)[-1].move}
        for move, mistake in ((move, found) for move in moves if (found := analyst.mistake(view, move))):
            reason = analyst.blame(view, mistake, move)
            for tip in (tip for tip in analyst.tips if tip.id == reason.tip):
                assert move not in tip.best(view, view.legal_moves()) and reason.kind in tip.reasons
                assert (str(move), tip.id) != ("pass", "whole")
                linked += 1
    assert linked


@pytest.mark.parametrize(
    ("tip", "deals", "told"), [("no-such", 10, "has no tip “no-such”"), ("no-gifts", 1, "from 2 up")]
)
def test_a_trial_that_cannot_be_run_says_why(tip, deals, told):
    with pytest.raises(NotationError, match=told):
        trial(button_up, tip, deals)


@each_game
def test_no_goal_hides_another_of_the_same_name(game):
    assert len({goal.name for goal in game.goals}) == len(game.goals)
