from itertools import combinations_with_replacement
from math import comb, prod

import pytest

from boardgames import NotationError
from boardgames.up_and_down import perfect_groups
from boardgames.up_and_down.odds import Odds, odds
from boardgames.up_and_down.rules.pieces import VALUES


@pytest.mark.parametrize(
    "known",
    [
        Odds(1, 10, 0, 0, 0, 0, 60),
        Odds(2, 55, 5, 5, 180, 180, 1_770),
        Odds(3, 220, 12, 12, 2_088, 2_088, 34_220),
        Odds(4, 715, 37, 23, 29_661, 17_565, 487_635),
        Odds(5, 2_002, 86, 64, 291_156, 250_956, 5_461_512),
        Odds(6, 5_005, 197, 135, 2_509_508, 1_856_108, 50_063_860),
    ],
)
def test_the_counts_match_the_known_table(known):
    assert odds(known.size) == known


def test_the_counts_agree_with_the_search_where_six_copies_are_the_limit():
    hands = [hand for hand in combinations_with_replacement(VALUES, 9) if max(map(hand.count, hand)) <= 6]
    zero = [hand for hand in hands if sum(hand) == 0]
    perfect = [hand for hand in zero if perfect_groups(hand)]

    def deals(hands):
        return sum(prod(comb(6, hand.count(card)) for card in VALUES) for hand in hands)

    assert odds(9) == Odds(9, len(hands), len(zero), len(perfect), deals(zero), deals(perfect), comb(60, 9))


def test_a_chance_is_a_share_of_deals_not_of_distinct_hands():
    assert (odds(4).zero_sum_chance, odds(4).perfect_chance) == (29_661 / 487_635, 17_565 / 487_635)


@pytest.mark.parametrize("size", [0, 61, 2.5, "4"])
def test_a_size_that_no_hand_has_is_refused(size):
    with pytest.raises(NotationError, match="1 to 60 cards"):
        odds(size)
