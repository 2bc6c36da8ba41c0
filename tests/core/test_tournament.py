import pickle
from random import Random

import pytest

from boardgames import IllegalMove
from boardgames.core import random_bot
from boardgames.core.tournament import BotError, Estimate, bot_turn, play_out
from boardgames.up_and_down import Round

START = Round.deal(players=2, seed=1)


def test_the_seed_alone_decides_a_game_between_bots():
    first, again, other = (play_out(START, [random_bot] * 2, seed) for seed in (1, 1, 2))
    assert first.is_over
    assert first == again != other


def test_each_bot_is_shown_only_its_own_seat():
    shown = set()

    def bot_in(seat):
        def bot(view, rng):
            shown.add((seat, view.seat))
            return random_bot(view, rng)

        return bot

    play_out(START, [bot_in(0), bot_in(1)])
    assert shown == {(0, 0), (1, 1)}


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (lambda view, rng: 1 / 0, "raised ZeroDivisionError"),
        (lambda view, rng: "pass", "against the rule row"),
        (lambda view, rng: None, "returned nothing"),
        (lambda view, rng: [], "which is not a move"),
    ],
)
def test_a_faulty_bot_is_reported_with_the_position_even_from_another_process(bot, words):
    with pytest.raises(BotError, match=words) as caught:
        bot_turn(bot, START, Random(0))
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.position == START
    assert str(START) in str(error)


def test_a_refusal_keeps_its_rule_between_processes():
    with pytest.raises(IllegalMove) as caught:
        START.play("pass")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.rule, str(error)) == (caught.value.rule, str(caught.value))


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))]
)
def test_the_wilson_interval_has_its_known_values(wins, games, interval):
    assert Estimate.of_share(wins, games)[1:] == pytest.approx(interval, abs=1e-4)
