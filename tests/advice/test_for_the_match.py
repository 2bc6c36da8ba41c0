"""In a match, the advice plays to win the match."""

from itertools import islice

import pytest

from benchmarks.contests import certain_wins
from boardgames import auf_und_ab, catalogue, up_and_down
from boardgames.advice.stakes import CERTAIN, Stakes
from tests.advice.positions import decisions

GAMES = [catalogue.game(game) for game in catalogue.GAME_IDS]
UP_AND_DOWN, AUF_UND_AB, _BUTTON_UP = GAMES
AHEAD = (
    "sheet: 10 0 / 0 0 / 0 0 | hands: +1 +4 +4 / ; row: -5;"
    " stock: +5 +5 +4 +5 -1 -2 -3 -4 +3 +3 +2 +2 -5 -4 -3 -3"
)


def test_a_leader_ends_the_round_and_is_told_why():
    match = up_and_down.Match.parse(AHEAD)
    best, *others = up_and_down.analyse(match)
    assert (str(best.move), best.chance) == ("neutralise 1: +1 +4 close", 1)
    assert best.reason == "You lead by 10, so end the round now. This wins the match for certain."
    assert all(one.chance < 1 and not one.good for one in others)
    assert UP_AND_DOWN.analyst.mistake(match.view(0), best.move) is None


def test_a_player_who_trails_takes_a_risk_that_scores_less():
    position = (
        "hands: +2 +3 +4 +5 / +1; row: -1 +5; stock: +1 -2 -3 -4 -5 +3; quiet: 19;"
        " buried: +5 +5 +5 +4 +4 +4 +4 +3 +3 +3 +2 +2 +2"
    )
    alone = up_and_down.analyse(up_and_down.Round.parse(position))[0]
    behind = up_and_down.analyse(up_and_down.Match.parse(f"sheet: 0 18 / 0 0 / 0 0 | {position}"))[0]
    assert (str(alone.move), alone.chance, str(behind.move)) == ("follow 1: +2", None, "follow 2")
    assert behind.value < alone.value and behind.reason.startswith("You trail by 18, so take a risk")


def test_in_auf_und_ab_a_leader_gives_up_points_for_the_match():
    position = "hands: 3-9 4-5 4-6 5-6 5-9 / 7-7 / 3-5 3-6 5-7; direction: down"
    best, second, *_rest = auf_und_ab.analyse(
        auf_und_ab.Match.parse(f"sheet: 7 0 0 / 0 2 0 / 0 0 2 | {position}")
    )
    assert str(best.move) == "4-6 5-6" and best.chance > second.chance + 0.05
    assert best.reason.startswith("You lead by 5, so take the safer move")


@pytest.mark.parametrize("game", GAMES[:2], ids=lambda game: game.id)
def test_a_certain_win_comes_first_and_is_no_mistake(game):
    found = 0
    for state in decisions(game, range(12)):
        lead = [(51 if game is UP_AND_DOWN else 1) * (seat == state.to_move) for seat in range(state.players)]
        match = game.match(state, [lead, *[[0] * state.players] * 2])
        if found < 6 and (wins := certain_wins(match)):
            view, found = match.view(match.to_move), found + 1
            assert game.analyst.weigh(view)[0].chance == 1
            assert game.analyst.weigh(view)[0].move in wins or game is AUF_UND_AB
            assert not any(game.analyst.mistake(view, move) for move in wins[:4])
    assert found == 6


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_the_chance_decides_the_order_and_points_break_ties(game):
    for at, state in enumerate(islice(decisions(game, [8]), 0, 18, 3)):
        sheet = [[(3 + at) * (seat == at % 2) for seat in range(state.players)]] * (
            at % 2 + 1 if at < 4 else 0
        )
        worths = game.analyst.weigh(game.match(state, sheet).view(state.to_move))
        order = [(one.chance, one.value) for one in worths]
        assert order == sorted(order, reverse=True) and 0 <= order[-1][0] <= order[0][0] <= 1


@pytest.mark.parametrize("totals", ["500 0", "0 500"])
def test_far_ahead_or_behind_it_still_takes_the_perfect_hand(totals):
    match = up_and_down.Match.parse(f"sheet: {totals} | hands: -3 +1 +2 +5 / +1; row: -1; quiet: 19")
    assert str(up_and_down.analyse(match)[0].move) == "follow 1: +5"
    assert UP_AND_DOWN.analyst.mistake(match.view(0), match.legal_moves()[0]).cost == pytest.approx(42)


def test_chances_add_up_to_one_and_a_lead_counts_for_more_near_the_end():
    def chances(played, scores, edge=0):
        stakes = Stakes(
            [(0, 0, 0)] * played, lambda sheet: len(sheet) == 4, [(9, 0, 0), (0, 9, 0), (0, 0, 9)]
        )
        return [stakes.chance(scores, seat, edge) / CERTAIN for seat in range(3)]

    assert sum(chances(0, (8, 0, 0))) == pytest.approx(1, abs=1e-5)
    assert (
        1 / 3 < chances(0, (8, 0, 0))[0] < chances(2, (8, 0, 0))[0] < chances(2, (8, 0, 0), edge=0.5)[0] < 1
    )
    assert chances(3, (8, 8, 0)) == [0.5, 0.5, 0]
