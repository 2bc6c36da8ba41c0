"""What `analyse` promises in every game."""

from importlib import import_module
from itertools import islice
from random import Random

import pytest

from boardgames import NotationError, auf_und_ab, button_up, catalogue, up_and_down
from boardgames.advice.sampling import Shares, Trial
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
    for same in (state.view(seat), match, match.view(seat)):
        assert game.analyse(same) == advice
    other = disguise(state, seat, Random(0))
    assert other != state
    assert type(game.analyst)(game.analyst.effort).analyse(other) == advice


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
    for state in islice(decisions(game, [4]), 2, 14, 3):
        worths = analyst.weigh(view := state.view(state.to_move))
        assert not any(analyst.mistake(view, worth.move) for worth in worths if worth.good)
        if mistake := analyst.mistake(view, worst := worths[-1].move):
            again = Trial(analyst, view, "test")
            for move in (mistake.better, worst):
                again.run(move, 300)
            costs.append((mistake.cost, again.gap(mistake.better, worst).loss))
    assert costs and all(measured >= claimed / 2 for claimed, measured in costs)


@card_games
def test_the_close_contenders_get_the_most_deals(game):
    state = next(
        state for state in decisions(game, [5]) if len(game.analyst.candidates(state.view(state.to_move))) > 7
    )
    worths, hits = game.analyst._race(state.view(state.to_move))
    assert len(hits[worths[0].move]) == max(map(len, hits.values())) > min(map(len, hits.values()))


def test_shares_differ_only_beyond_luck():
    assert Shares.of([1] * 30 + [0] * 10, [1] * 10 + [0] * 50) == (30, 10, 40, True)
    assert Shares.of([1, 1, 1, 0], [0, 0, 1, 0]) == (3, 1, 4, False)


def test_the_released_bots_are_all_that_bots_holds():
    for game in (up_and_down, auf_und_ab, button_up):
        assert list(game.BOTS) == ["random", "steady", "strong"]


def test_up_and_downs_fourth_level_takes_the_advice(monkeypatch):
    game, match = GAMES[0], up_and_down.Match.start(2, 1)
    assert game.bots["expert"](match.view(0), Random(0)) == game.analyse(match)[0].move
    monkeypatch.setitem(up_and_down.BOTS, "mine", None)
    assert list(game.bots) == ["random", "steady", "strong", "mine", "expert"]


@pytest.mark.parametrize(
    ("tip", "deals", "told"), [("no-such", 10, "has no tip “no-such”"), ("no-gifts", 1, "from 2 up")]
)
def test_a_trial_that_cannot_be_run_says_why(tip, deals, told):
    with pytest.raises(NotationError, match=told):
        trial(button_up, tip, deals)


@each_game
def test_no_goal_hides_another_of_the_same_name(game):
    assert len({goal.name for goal in game.goals}) == len(game.goals)
