from random import Random

import pytest

from boardgames.button_up import BOTS, Battle, Match, Options, best_margin, move_chances, move_margins
from boardgames.core.state import evolve
from boardgames.core.tournament import play_out


def choice(level, state):
    return BOTS[level](state.view(state.to_move), Random(0))


@pytest.mark.parametrize(("better", "worse"), [("steady", "random"), ("strong", "steady")])
def test_each_level_beats_the_one_below(better, worse):
    wins = 0
    for seed in range(40):
        seat = seed % 2
        bots = [BOTS[better if other == seat else worse] for other in (0, 1)]
        wins += play_out(Match.start(seed=seed), bots, seed).winners == (seat,)
    assert wins >= 28


@pytest.mark.parametrize("options", [Options(), Options(each=2, whites=4, extra_turn=False)])
def test_strong_never_does_worse_than_the_solved_margin(options):
    for seed in range(20):
        battle = Battle.deal(seed=seed, options=options)
        assert play_out(battle, [BOTS["strong"], BOTS["random"]], seed).margin >= best_margin(battle)
        assert play_out(battle, [BOTS["random"], BOTS["strong"]], seed).margin <= best_margin(battle)


def test_strong_gives_up_margin_when_that_helps_it_win_the_match():
    sacrifices = 0
    for seed in range(100):
        battle = Battle.deal(seed=seed)
        match = Match(battle, ((13, 0), (0, 14)))
        chances, margins, move = move_chances(match), move_margins(battle), choice("strong", match)
        assert chances[move] == max(chances.values())
        sacrifices += margins[move] < margins[choice("strong", battle)]
    assert sacrifices


@pytest.mark.parametrize("level", ["steady", "strong"])
def test_a_bot_takes_the_start_when_one_point_wins(level):
    assert str(choice(level, Match.parse("sheet: 12 0 / 0 14 | WR WB").play(1))) == "start black"
    assert str(choice(level, Match.parse("sheet: 14 0 / 0 12 | WR WB").play(2))) == "start red"


def test_steady_follows_its_rules_of_thumb():
    assert str(choice("steady", Battle("WB WR"))) == "2"
    assert str(choice("steady", Battle("WR B W W B"))) == "3"
    assert str(choice("steady", Battle("WB B WR R"))) == "3"


@pytest.mark.parametrize("level", BOTS)
def test_a_bot_cannot_see_the_rings_to_come(level):
    match = Match.start(seed=3)
    assert choice(level, match) == choice(level, evolve(match, seed=99))


@pytest.mark.parametrize("level", BOTS)
@pytest.mark.parametrize("options", [Options(1, 1, target=2), Options(2, 2, False, 20), Options(4, 1)])
def test_bots_finish_a_match_in_a_variant(level, options):
    assert max(play_out(Match.start(2, 1, options), [BOTS[level]] * 2).totals) >= options.target
