from functools import cache
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from benchmarks.perfect_hands import hardest_hands
from boardgames.core import pick, shuffled
from boardgames.up_and_down import parse_hand, perfect_groups, score
from boardgames.up_and_down.rules.moves import holds, neutralisers
from boardgames.up_and_down.rules.pieces import DECK, VALUES, without


def is_group(cards):
    return sum(cards) == 0 and 1 in (sum(card > 0 for card in cards), sum(card < 0 for card in cards))


@cache
def brute_force(hand):
    """Try every set of companions for the first card, knowing only what a group is."""
    return not hand or any(
        is_group((hand[0], *others)) and brute_force(without(hand[1:], others))
        for size in range(1, 6)
        for others in set(combinations(hand[1:], size))
    )


@cache
def plain_search(hand):
    """Try every group under the biggest card, with no short cut."""
    if not hand:
        return True
    head = max(hand, key=abs)
    return any(
        holds(hand, cards) and plain_search(without(hand, (head, *cards))) for cards in neutralisers(head)
    )


def check(hand, perfect):
    groups = perfect_groups(hand)
    assert (groups is not None) == perfect, hand
    if groups:
        assert sorted(sum(groups, ())) == sorted(hand)
        for head, *helpers in groups:
            assert head + sum(helpers) == 0
            assert all(head * card < 0 for card in helpers)


def test_the_published_examples_score_as_published():
    assert score(parse_hand("+5 +2 -3 -4")) == 0
    assert score(parse_hand("+5 -3 -2 +3 -3 -4 +3 +1")) == 50


@pytest.mark.parametrize("hand", [(), (1,), (5, -3, -1)])
def test_an_empty_hand_or_one_with_another_sum_is_not_perfect(hand):
    assert perfect_groups(hand) is None


def test_cancelling_a_pair_first_can_ruin_a_perfect_hand():
    check((-3, -2, -1, 1, 1, 4), True)
    check((-3, -2, 1, 4), False)


def test_the_whole_deck_is_a_perfect_hand():
    check(DECK, True)


@pytest.mark.parametrize("size", range(2, 11))
def test_the_search_agrees_with_brute_force_on_every_small_hand(size):
    for hand in combinations_with_replacement(VALUES, size):
        if sum(hand) == 0 and all(hand.count(card) <= 6 for card in hand):
            check(hand, brute_force(hand))


def test_the_hardest_hands_get_the_same_answer_as_a_plain_search():
    for hand in hardest_hands():
        assert sum(hand) == 0
        check(hand, plain_search(hand))


def test_the_short_cuts_lose_nothing_on_big_hands():
    rng, answers = Random(1), []
    while len(answers) < 300:
        # Few 1s make for the hands that are hard to split.
        hand = tuple(card for card in VALUES for _ in range(pick(range(3 if abs(card) == 1 else 7), rng)))
        if hand and sum(hand) == 0:
            answers.append(plain_search(hand))
            check(shuffled(hand, rng), answers[-1])
    assert set(answers) == {True, False}
