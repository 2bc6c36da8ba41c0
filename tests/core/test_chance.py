from collections import Counter
from random import Random

from boardgames.core.chance import derive, pick, shuffled


def test_a_seed_always_gives_the_same_results():
    assert (shuffled(range(6), Random(7)), pick("abcdef", Random(7)), derive(7, "round", 0)) == (
        [3, 5, 4, 2, 0, 1],
        "b",
        2458709782,
    )


def test_every_order_is_about_as_likely_as_the_next():
    rng = Random(0)
    orders = Counter(tuple(shuffled("abc", rng)) for _ in range(12_000))
    assert len(orders) == 6
    assert all(1_850 < seen < 2_150 for seen in orders.values())


def test_every_item_is_picked_about_as_often_as_the_next():
    rng = Random(0)
    picks = Counter(pick("abc", rng) for _ in range(6_000))
    assert all(1_850 < picks[item] < 2_150 for item in "abc")


def test_shuffling_leaves_the_original_alone():
    cards = list(range(10))
    assert shuffled(cards, Random(0)) != cards == list(range(10))


def test_each_seed_and_purpose_derives_its_own_seed():
    assert len({derive(1, "round", 1), derive(1, "round", 2), derive(2, "round", 1), derive(1, "bots")}) == 4
