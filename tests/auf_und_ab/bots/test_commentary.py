from random import Random

import pytest

from boardgames.auf_und_ab import RULES, Round
from boardgames.auf_und_ab.board.commentary import narrate, rules_at, rules_shown, working
from boardgames.core import pick

NAMES = ["You", "Ada", "Ben"]


def random_play(seed):
    round, rng = Round.deal(3, seed), Random(seed)
    while not round.is_over:
        yield round, (move := pick(round.legal_moves(), rng))
        round = round.play(move)


def test_the_log_names_no_card_still_held():
    for round, move in random_play(1):
        line = narrate(round, move, NAMES)
        assert not [card for hand in round.play(move).hands for card in hand if str(card) in line]


@pytest.mark.parametrize(
    ("rest", "move", "line"),
    [
        ("", "2-7", "You lead 2-7, worth 2."),
        ("trick: 0-4; to move: 1", "5-6", "Ada beats it with 5-6, worth 5. Ada goes out, for 3 points."),
        ("trick: 0-4", "pass", "You pass."),
        ("trick: 0-4; passed: 2", "pass", "You pass. Ada takes the trick."),
        ("trick: 0-9; passed: 2", "pass", "with 1 switch card in it the next goes Down."),
        ("trick: 0-9 / 1-8; passed: 2", "pass", "its 2 switch cards cancel out, so the next still goes Up."),
    ],
)
def test_the_log_tells_what_follows_from_a_move(rest, move, line):
    assert narrate(Round.parse(f"hands: 2-7 3-3 / 5-6 / 6-7; {rest}"), move, NAMES).endswith(line)


def test_the_working_counts_cards_and_not_values():
    assert working(Round.parse("hands: 8-9 9-9 / / 0-0"), NAMES) == [
        "Ada scores 2 + 1 = 3, one point for each card left. Nobody else scores.",
    ]


def test_one_round_meets_every_rule_but_the_match():
    steps = list(random_play(1))
    assert {rule for round, move in steps for rule in rules_shown(round, move)} == set(RULES[:-1])
    assert {rule for round, _ in steps for rule in rules_at(round)} >= set(RULES[:-1])


def test_only_the_rules_that_apply_are_named():
    round = Round.parse("hands: 2-6 3-4 / 5-6 / 6-7; trick: 0-4")
    assert [rule.id for rule in rules_at(round)] == ["two-numbers", "beat", "pass"]
    assert [rule.id for rule in rules_shown(round, "pass")] == ["pass"]
