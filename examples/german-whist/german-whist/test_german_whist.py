import pytest
from german_whist import Whist, steady

from boardgames import IllegalMove, NotationError
from boardgames.core import play_out, random_bot


def test_a_player_who_can_follow_suit_may_not_trump() -> None:
    with pytest.raises(IllegalMove, match="you hold the 4♠"):
        Whist.parse("hands: 4♠ 2♥ / 9♦; trumps: ♥; trick: A♠").play("2♥")


def test_the_lowest_trump_wins_and_the_highest_card_of_another_suit_loses() -> None:
    state = Whist.parse("hands: A♣ 2♥ / 9♦; trumps: ♥; trick: 3♠")
    assert (state.play("2♥").tricks, state.play("A♣").tricks) == ((1, 0), (0, 1))


def test_a_trick_for_a_prize_scores_nothing() -> None:
    after = Whist.parse("hands: K♠ / ; trumps: ♥; prize: A♥; stock: 3♦; trick: 9♠").play("K♠")
    assert (after.hands, after.tricks) == ((("A♥",), ("3♦",)), (0, 0))


def test_uneven_hands_are_refused() -> None:
    with pytest.raises(NotationError, match="the same number of cards"):
        Whist.parse("hands: 4♠ 2♥ / 9♦; trumps: ♥")


def test_thirteen_tricks_are_scored_and_the_steady_bot_takes_most() -> None:
    scores = [play_out(Whist.deal(seed=seed), [steady, random_bot]).scores for seed in range(10)]
    assert {sum(both) for both in scores} == {13}
    assert sum(own > other for own, other in scores) > 5
