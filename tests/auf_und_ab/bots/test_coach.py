from random import Random

import pytest

from boardgames import IllegalMove
from boardgames.auf_und_ab import BOTS, RULES, Match, Round
from boardgames.auf_und_ab.board.commentary import narrate, rules_at, rules_shown, working
from boardgames.auf_und_ab.bots.coach import appraise, reason
from boardgames.auf_und_ab.rules.notation import PASS, parse_move
from boardgames.core import pick

NAMES = ["You", "Ada", "Ben"]


def random_play(seed):
    round, rng = Round.deal(3, seed), Random(seed)
    while not round.is_over:
        yield round, (move := pick(round.legal_moves(), rng))
        round = round.play(move)


def test_a_sure_win_is_worth_exactly_the_cards_left():
    worth = appraise(Round.parse("hands: 0-1 9-9 / 5-6 / 6-7").view(0), Random(0))
    assert worth[parse_move("9-9")] == 2
    assert worth[parse_move("0-1")] < 0


def test_the_move_asked_about_is_appraised_on_the_same_deals():
    view = Round.parse("hands: 0-1 0-2 0-3 7-8 / 5-6 5-7 / 6-7 6-8").view(0)
    assert parse_move("0-2") not in appraise(view, Random(0))
    assert parse_move("0-2") in appraise(view, Random(0), "2/0")
    twins = appraise(Round.parse("hands: 0-1 9-9 / 5-6 / 6-7").view(0), Random(0))
    assert twins[parse_move("9-9")] == twins[parse_move("9-9x2")]


def test_the_coach_refuses_an_illegal_move_as_the_round_does():
    round = Round.parse("hands: 0-1 9-9 / 5-6 / 6-7")
    with pytest.raises(IllegalMove, match="may not pass"):
        appraise(round.view(0), Random(0), PASS)
    with pytest.raises(IllegalMove, match="not your lead"):
        reason(round.view(1), "5-6")


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        ("2-7 / 0-1 0-2 / 0-3", "2-7", "go out and score 3"),
        ("2-7 9-9 / 0-1 / 0-3", "9-9", "Nobody can beat this"),
        ("2-7 4-6 / 0-1 / 0-3", "2-7", "odd, so as things stand the next trick goes Down"),
        ("2-7 4-6 / 0-1 / 0-3; trick: 1-8", "2-7", "even, so as things stand the next trick still goes Up"),
        ("2-6 4-6 / 0-1 / 0-3; trick: 1-7", "2-6", "beats 1-7 as cheaply as you can"),
        ("2-6 4-6 / 0-1 / 0-3; trick: 1-7", "4-6", "your only card of value 4. It beats 1-7"),
        ("2-6 2-7 4-6 / 0-1 / 0-3", "2-6", "keep the switch card 2-7"),
        ("2-5 2-6 4-6 / 0-1 5-5 / 0-3", "2-5 2-6", "gets rid of both your cards of value 2"),
        ("2-6 4-6 / 0-1 / 0-3; trick: 5-7", "pass", "have to pass"),
        ("2-6 4-6 / 0-1 / 0-3; trick: 1-8; passed: 2", "pass", "goes Down"),
    ],
)
def test_a_reason_says_what_the_move_achieves(position, move, words):
    assert words in reason(Round.parse(f"hands: {position}").view(0), move)


def test_a_reason_is_the_same_in_a_match():
    match = Match.start(seed=3)
    move = BOTS["steady"](match.view(match.to_move), Random(0))
    assert reason(match.view(match.to_move), move) == reason(match.round.view(match.to_move), move)


def test_a_play_called_unbeatable_leaves_the_others_only_a_pass():
    claims = 0
    for round, move in (step for seed in range(10) for step in random_play(seed)):
        if reason(round.view(round.to_move), move).startswith("Nobody can beat"):
            claims, after = claims + 1, round.play(move)
            while after.trick:
                assert after.legal_moves() == [PASS]
                after = after.play(PASS)
    assert claims > 10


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
