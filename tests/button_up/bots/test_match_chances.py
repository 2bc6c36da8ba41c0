from functools import cache
from itertools import product
from statistics import mean

import pytest

from boardgames import NotationError
from boardgames.button_up import BOTS, Battle, Match, Options, move_chances, ring_margins, win_chance
from boardgames.button_up.bots.match_chances import CERTAIN, solve_race
from boardgames.button_up.bots.stored_chances import STANDARD_RACE
from boardgames.core.tournament import play_out


def test_the_stored_table_is_what_the_solver_finds():
    race = solve_race(Options())
    assert [race[needs] for needs in sorted(race)] == list(map(int, STANDARD_RACE.split()))


def test_a_shorter_race_is_the_end_of_the_standard_one():
    assert win_chance((0, 1), 0, Options(target=3)) == solve_race(Options(target=3))[3, 2] / CERTAIN


@cache
def plain_chance(match):
    """Red's chance by the plain rules to the end of the battle, and by the solved race from there."""
    values = []
    for move in match.legal_moves():
        after = match.play(move)
        if after.is_over:
            values.append(float(after.winners == (0,)))
        elif after.choices or (after.sheet == match.sheet and not match.choices):
            values.append(plain_chance(after))
        else:
            values.append(win_chance(after.totals, after.to_move, after.options))
    return (min if match.to_move else max)(values)


@pytest.mark.parametrize("options", [Options(2, 2, target=4), Options(2, 2, extra_turn=False, target=2)])
def test_each_chance_is_the_mean_over_the_rings_of_best_play_by_the_plain_rules(options):
    rings = ring_margins(options)
    for red, black, starter in product(range(options.target), range(options.target), (0, 1)):
        battles = [Battle(list(ring), starter, options=options) for ring in rings]
        matches = [Match(battle, ((red, 0), (0, black)), starter=starter) for battle in battles]
        chances = list(map(plain_chance, matches))
        assert mean(chances) == pytest.approx(win_chance((red, black), starter, options), abs=1e-10)
        assert [(min if starter else max)(move_chances(match).values()) for match in matches] == chances


def test_one_point_behind_at_the_end_a_draw_beats_a_win_by_one():
    draw = move_chances(Match.parse("sheet: 13 0 / 0 14 | RBB RW"))
    win = move_chances(Match.parse("sheet: 13 0 / 0 14 | B RW"))
    assert list(draw.values()) == [win_chance((13, 14), 0)]
    assert list(win.values()) == [win_chance((14, 14), 1)]
    assert win_chance((13, 14), 0) > win_chance((14, 14), 1)


def test_the_chance_agrees_with_matches_between_perfect_players():
    options = Options(target=1)
    ends = [play_out(Match.start(2, seed, options), [BOTS["strong"]] * 2) for seed in range(300)]
    share = mean(end.winners == (0,) for end in ends)
    assert share == pytest.approx(win_chance((0, 0), 0, options), abs=0.07)


@pytest.mark.parametrize("totals", [(-1, 0), (1, 2, 3), (15, 15), (0.5, 0)])
def test_impossible_totals_are_refused(totals):
    with pytest.raises(NotationError):
        win_chance(totals)
