from functools import cache

import pytest

from benchmarks import minimax
from boardgames.button_up import Battle, Options, best_margin, move_margins, ring_margins
from boardgames.button_up.bots import packed
from boardgames.button_up.bots.all_rings import MARGINS
from boardgames.button_up.bots.margins import rings
from boardgames.button_up.rules.options import MOST_BUTTONS
from boardgames.core.state import evolve


def closed_up(battle):
    """The position without its empty places, turned to one chosen rotation. Neither affects the play."""
    towers = tuple(filter(None, battle.towers))
    return evolve(battle, towers=min(towers[turn:] + towers[:turn] for turn in range(len(towers))))


@pytest.mark.parametrize(
    ("options", "battles"),
    [(Options(), 2_088_900), (Options(each=2, extra_turn=False), None), (Options(each=4, whites=1), 630)],
)
def test_the_packed_search_agrees_with_the_plain_rules_on_every_reachable_position(options, battles):
    @cache
    def walk(battle):
        """The best margin by the plain rules, and the number of ways to finish."""
        if battle.is_over:
            margin, ways = battle.scores[0] - battle.scores[1], 1
        else:
            margins, counts = zip(
                *(walk(closed_up(battle.play(m))) for m in battle.legal_moves()), strict=True
            )
            margin, ways = (min if battle.to_move else max)(margins), sum(counts)
        assert best_margin(battle) == margin, battle
        return margin, ways

    solved = ring_margins(options)
    plain = {ring: walk(closed_up(Battle(list(ring), options=options))) for ring in solved}
    assert {ring: margin for ring, (margin, _) in plain.items()} == solved
    assert battles in (None, sum(ways for _, ways in plain.values()))


def test_the_starter_wins_957_rings_draws_297_and_loses_426():
    margins = list(ring_margins().values())
    assert (sum(m > 0 for m in margins), margins.count(0), sum(m < 0 for m in margins)) == (957, 297, 426)
    assert (len(margins), len(rings()), sum(margins)) == (1680, 188, 1434)


def test_exchanging_the_colours_and_the_starter_reverses_the_margin():
    for ring, margin in list(ring_margins().items())[::7]:
        assert best_margin(Battle(list(ring.translate(str.maketrans("RB", "BR"))), to_move=1)) == -margin


def test_the_best_move_keeps_the_best_margin():
    for seed in range(20):
        battle = Battle.deal(seed=seed, starter=seed % 2)
        assert (min if seed % 2 else max)(move_margins(battle).values()) == best_margin(battle)


def test_the_race_has_room_for_the_biggest_margin():
    biggest = "BBBB" + "W" * (MOST_BUTTONS - 8) + "RRRR"
    assert packed.margin(*packed.pack([biggest])) == MARGINS[-1] == -MARGINS[0]


def test_the_benchmarks_minimax_finds_the_same_margins():
    margins = ring_margins(Options(each=2))
    assert minimax.solve(margins) == margins
