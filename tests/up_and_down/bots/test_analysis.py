from collections import Counter
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from benchmarks.contests import last_turn
from boardgames.core.state import evolve
from boardgames.up_and_down import BOTS, DECK, Options, Round, analyse, perfect_groups
from boardgames.up_and_down.bots.foresight import ends_round, worst_scores
from boardgames.up_and_down.bots.playout import play_out
from boardgames.up_and_down.bots.sampling import as_round, hidden_cards
from boardgames.up_and_down.bots.styles import cunning, finishing
from boardgames.up_and_down.game import GAME
from tests.advice.positions import decisions, numbers

TABLES = [(2, Options()), (3, Options(single_closes=True, bonus=5)), (6, Options(follow_closes=True))]


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_a_playout_is_a_legal_round_in_every_style(players, options):
    rng = Random(0)
    for at, state in enumerate(islice(decisions(GAME, range(6), players, options), 0, None, 2)):
        view, log, luck = state.view(state.to_move), [], [rng.random() for _card in DECK]
        deal = next(hidden_cards(view, rng, settle=5))
        deal = deal._replace(styles={seat: (seat + at) % 4 for seat in deal.styles})
        now = as_round(view, deal, rng)
        assert Counter(now.cards) == Counter(state.cards)
        ending = play_out(
            view, finishing if at % 5 == 0 else cunning, deal, luck, state.legal_moves()[-1], log
        )
        for move in log:
            if move.kind == "follow" and not move.cards and len(now.stock) < now.row[move.pile]:
                more = (card for _luck, card in sorted(zip(luck, now.discard, strict=False)))
                now = evolve(now, stock=(*now.stock, *more), discard=())
            now = now.play(move)
        assert now.is_over and now.scores == ending.scores and bool(ending.steps) == bool(log[1:])
        assert ending.aims == sum(bool(perfect_groups(hand)) << seat for seat, hand in enumerate(now.hands))


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_no_deal_ends_a_round_worse_than_the_worst_that_is_foreseen(players, options):
    endings = 0
    for state in decisions(GAME, range(20), players, options):
        view, seat = state.view(state.to_move), state.to_move
        for move in state.legal_moves()[:: 1 + len(view.hand) // 3]:
            after = state.play(move)
            assert ends_round(view, move) == after.is_over
            if after.is_over:
                gaps = [
                    real - worst for real, worst in zip(after.scores, worst_scores(view, move), strict=True)
                ]
                assert gaps.pop(seat) >= 0 >= max(gaps)
                endings += 1
    assert endings


def test_the_value_of_a_last_turn_comes_true_and_it_seldom_loses_by_the_real_stock():
    said = [one for number in range(60) if (one := last_turn(number, seed=1))]
    assert len(said) >= 12 and abs(fmean(one.value - one.made for one in said)) <= 5
    assert sum(one.last_loss >= 3 for one in said) <= 1


def test_the_coach_makes_a_steady_rival_discard_its_hand_and_ends_perfect():
    state = Round.parse(
        f"hands: {'-3 -2 -1 +1 +2 +3 ' * 3} / +4 +4 +5 +5 +5; row: +2 -2 x x; stock: +4 +4; quiet: 16"
    )
    while not state.is_over:
        view = state.view(state.to_move)
        state = state.play(BOTS["steady"](view, None) if state.to_move else GAME.bots["expert"](view, None))
    assert state.scores == (50, 0)


def test_the_last_turn_is_exact_and_counts_the_rivals_score_against_the_mover():
    best, *others = analyse(Round.parse("hands: -3 +1 +2 +4 / +1 +2; row: -1; quiet: 19"))
    assert str(best.move) == "follow 1: +4"
    assert {str(one.move): (round(best.value - one.value), one.error) for one in others}["follow 1: -3"] == (
        43,
        0,
    )
    unseen = "-5 -4 -3 -2 -1 +1 +2 +3 +4 " * 6
    assert [one.value for one in analyse(Round.parse(f"hands: / +5 +5; row: +5; buried: {unseen}"))] == [-10]


def test_the_figures_beside_the_other_reading_are_what_steady_players_do():
    rounds, by_house, quiet = 2_000, 0, 0
    for seed in range(rounds):
        state, neutralised = Round.deal(2, seed), False
        while not state.is_over:
            move = GAME.bots["steady"](state.view(state.to_move), Random)
            state, neutralised = state.play(move), neutralised or move.kind == "neutralise"
        by_house, quiet = by_house + any(state.row), quiet + (not neutralised)
    assert numbers(GAME.reading.told) == pytest.approx([100 * by_house / rounds, 100 * quiet / rounds], abs=2)
