from random import Random

import pytest

from boardgames.auf_und_ab import BOTS, Match, Options, Round
from boardgames.auf_und_ab.bots.packed import Playout, pack
from boardgames.auf_und_ab.bots.sampling import sample
from boardgames.core import pick
from boardgames.core.tournament import play_out

VARIANTS = [Options(), Options(double_opens=True, switch_sum=8), Options(switches=False)]


@pytest.mark.parametrize("options", VARIANTS)
@pytest.mark.parametrize("players", [3, 4])
def test_packed_playouts_end_as_the_plain_rules_do(players, options):
    rng = Random(players)
    for seed in range(3):
        round = Round.deal(players, seed, options)
        while not round.is_over:
            move = pick(round.legal_moves(), rng)
            playout = Playout(round.view(round.to_move), move)
            winner, score = playout.finish([pack(hand) for hand in round.hands], steady=0b1111)
            round = round.play(move)
            assert play_out(round, [BOTS["steady"]] * players).scores[winner] == score > 0


@pytest.mark.parametrize("players", [3, 4])
def test_a_keen_playout_is_a_legal_round(players):
    for seed in range(20):
        round, log = Round.deal(players, seed), []
        move = round.legal_moves()[seed]
        winner, score = Playout(round.view(round.to_move), move).finish(
            [*map(pack, round.hands)], seed % 3, log
        )
        round = round.play(move)
        for cards, _down in log:
            round = round.play([move for move in round.legal_moves() if pack(move.cards) == cards][-1])
        assert round.is_over and round.scores[winner] == score


@pytest.mark.parametrize("options", VARIANTS[:2])
def test_a_sample_could_have_been_dealt_and_played_just_so(options):
    for seed in range(12):
        round, rng = Round.deal(3 + seed % 2, seed, options), Random(seed)
        for _turn in range(1 + 3 * seed):
            round = round.play(pick(round.legal_moves(), rng))
        guess = sample(view := round.view(seed % 3), rng)
        hands = [[*hand] for hand in guess.hands]
        for event in view.history:
            hands[event.seat] += event.move.cards
        again = Round(hands, view.history[0].seat, opening=True, options=options)
        for event in view.history:
            again = again.play(event.move)
        assert again == guess and again.view(view.seat) == view


def test_a_rival_who_has_passed_is_seldom_guessed_to_hold_an_answer():
    start = Round.parse("hands: 0-1 4-5 / 0-2 1-3 2-3 1-4 / 0-3 1-2 2-4 3-3")
    passed = start.play("4-5").play("pass").play("pass")

    def answers(round):
        guesses = (sample(round.view(0), Random(seed)) for seed in range(60))
        return sum(any(card.red > 4 for card in guess.hands[1]) for guess in guesses)

    assert 2 * answers(passed) < answers(Round.parse(str(passed)))


@pytest.mark.parametrize("name", BOTS)
def test_a_move_does_not_depend_on_cards_the_bot_cannot_see(name):
    round, rng = Round.deal(3, 11), Random(0)
    for turn in range(12):
        view = round.view(round.to_move)
        other = sample(view, rng)
        assert other.hands != round.hands
        move = BOTS[name](view, Random(turn))
        assert BOTS[name](other.view(other.to_move), Random(turn)) == move
        round = round.play(move)


@pytest.mark.parametrize("name", BOTS)
def test_bots_finish_a_match_under_other_options(name):
    match = Match.start(4, 2, Options(double_opens=True, rounds=1, switch_sum=6))
    assert sum(play_out(match, [BOTS[name]] * 4).totals) >= 3


@pytest.mark.parametrize(
    ("rest", "move"),
    [
        ("", "2-2x2 2-5 2-8"),
        ("trick: 1-3", "2-8"),
        ("trick: 1-3 1-4 1-5", "2-2 2-5 2-8"),
        ("trick: 1-1x2 1-3 1-4", "2-2x2 2-5 2-8"),
        ("trick: 0-9; direction: down", "2-8"),
        ("trick: 7-7", "pass"),
    ],
)
def test_steady_follows_its_rules_of_thumb(rest, move):
    view = Round.parse(f"hands: 2-2 2-5 2-8 6-8 / 0-1 / 0-2; {rest}").view(0)
    assert str(BOTS["steady"](view, Random(0))) == move


def test_strong_keeps_the_lead_to_go_out():
    view = Round.parse("hands: 0-1 9-9 / 5-6 / 6-7").view(0)
    assert BOTS["strong"](view, Random(0)).cards == view.hand[1:]


@pytest.mark.parametrize(("better", "worse"), [("steady", "random"), ("strong", "steady")])
def test_each_bot_wins_most_rounds_against_two_of_the_level_below(better, worse):
    bots = [BOTS[better], BOTS[worse], BOTS[worse]]
    assert sum(play_out(Round.deal(3, seed), bots, seed).scores[0] > 0 for seed in range(15)) >= 8
