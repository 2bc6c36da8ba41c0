"""What puzzles ask: each goal accepts a right answer, and says what is wrong with a wrong one."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames import NotationError
from boardgames.table.puzzles.task import losing_actions, winning_actions
from boardgames.table.specs import task_of
from boardgames.up_and_down import perfect_groups
from boardgames.up_and_down.game import GAME
from boardgames.up_and_down.rules.pieces import VALUES, write

LAST_ROUND = "sheet: 5 50 / 11 6 / 9 8 | hands: -2 -2 +1 +3 +4 / +2 +5; row: -4"
FINISHED = "sheet: 9 4 / 6 13 / 8 9 / 3 0 | hands: -2 +5 / -4 -2 +3 +3; row: x"
OWL_NEEDS_2 = "hands: -3 -2 +4 / +2 +5; row: +5; stock: +1"
CLOCK = "hands: -4 -2 +2 +5 / +1 +3; row: +4 -1; quiet: 19"
PAIRS_TRAP = "-3 -2 -1 +1 +1 +4"

# The goal, the position, a right answer, a wrong one, and a phrase from its explanation.
CASES = [
    ("sum total=5", "hands: -4 +2 +3 /; row: -1", "follow 1: -4", "follow 1: +2", "You needed +5 or more"),
    ("score at_least=50", "hands: -2 +2 +3 /; row: -1", "follow 1: +3", "follow 1: -2", "You needed 50"),
    (
        "good-move",
        "hands: -2 +2 +3 / +1; row: -1; quiet: 19",
        "follow 1: +3",
        "follow 1: -2",
        "misses a perfect hand",
    ),
    ("neutralise", OWL_NEEDS_2, "neutralise 1: -3 -2 close", "follow 1", "neutralises nothing"),
    ("block", OWL_NEEDS_2, "neutralise 1: -2 -3 open", "neutralise 1: -3 -2 open", "left open the very card"),
    (
        "block keep_open=yes",
        OWL_NEEDS_2,
        "neutralise 1: -2 -3 open",
        "neutralise 1: -3 -2 close",
        "leave it open",
    ),
    (
        "block",
        "hands: -4 +3 / -4; row: +4 -3",
        "neutralise 1: -4 close",
        "neutralise 2: +3 close",
        "still there",
    ),
    ("block", "hands: -4 -3 / +4; row: +1; to_lay: 1", "lay -3", "lay -4", "You laid the very card"),
    ("end-ahead", CLOCK, "follow 2: -4", "neutralise 1: -4 close", "count of quiet turns again"),
    ("end-ahead", CLOCK, "follow 2: -4", "follow 2: -2", "not ahead"),
    (
        "end-ahead",
        "hands: -3 +4 / +1; row: +3",
        "neutralise 1: -3 close",
        "neutralise 1: -3 open",
        "pile open",
    ),
    ("win-match", LAST_ROUND, "neutralise 1: +1 +3 close", "neutralise 1: +4 close", "do not split"),
    ("hand-score", "+4 -1", "3", "5", "−1 and +4 make +3"),
    ("hand-score", "+5 +2 -3 -4", "0", "50", "The sum is 0, but that is not enough"),
    ("hand-score", "+5 -3 -2", "50", "0", "a perfect hand"),
    ("pick-sum total=3", "+4 -1 +2", "+4 -1", "+4 +2", "the sum is +6"),
    ("cards-after", "hands: +1 /; row: +5; stock: +2; discard: -1", "3", "6", "No more were left"),
    ("cards-after", "hands: +1 +2 /; row: -5", "0", "2", "the whole hand"),
    ("next-draw", "hands: +1 /; row: +2; stock: +2 +3 +4", "1", "0", "stays face up"),
    ("next-draw", "hands: +1 /; row: +2; stock: +2", "0", "2", "can draw nothing"),
    ("which-cards", "hands: -4 -3 -2 +1 /; row: +5", "-3 -2", "-4 -2 +1", "mixing signs"),
    ("which-cards", "hands: -4 -3 -2 /; row: +5", "-3 -2", "-4 -3 -2", "the +5: (−3 −2)"),
    ("which-cards", "hands: -4 /; row: +3", "Check", "-4", "needs exactly −3"),
    ("which-cards on_top=yes", "hands: -3 -2 /; row: +5", "-3 -2", "Check", "may then stay open"),
    ("which-pile", "hands: -3 -3 +1 /; row: +5 +3", "Pile 2", "Pile 1", "mixing signs"),
    ("which-pile", "hands: -3 /; row: +5", "None", "Pile 1", "needs exactly −5"),
    ("which-pile", "hands: -3 /; row: +3", "Pile 1", "None", "You can neutralise the +3"),
    ("may-pass", "hands: +4 /; row: -2", "No", "Yes", "you can follow the −2"),
    ("may-pass", "hands: +4 /; row: +2", "Yes", "No", "you must pass"),
    ("can-end", "hands: +4 /; row: +2; passes: 1", "Yes", "No", "Everyone has passed"),
    ("can-end", "hands: -2 /; row: +2 +1", "No", "Yes", "a pile stays face up"),
    ("row-size", "hands: +1 / +2 / +3; row: +1 -1; to_lay: 3", "5", "3", "5 in all"),
    ("match-winner", FINISHED, "You and Owl", "Owl", "share the match"),
    ("neutralise-hand", "+5 +2 -3 -4", "impossible", "check", "A sum of 0 is not enough"),
    ("neutralise-hand", "+5 -3 -2", "+5 -3 -2", "impossible", "It can be done: (+5 −3 −2)"),
]


def attempt(goal, position, *answers):
    task = task_of(GAME, {"goal": goal, "position": position})
    for answer in answers:
        task = task.follow(task.spell(answer))
    return task


def tapped(hand, *places):
    return attempt("neutralise-hand", hand).follow([f"card {place}" for place in places])


@pytest.mark.parametrize(("goal", "position", "right", "wrong", "phrase"), CASES)
def test_a_goal_accepts_the_right_answer_and_explains_the_wrong_one(goal, position, right, wrong, phrase):
    assert attempt(goal, position, right).verdict.won
    verdict = attempt(goal, position, wrong).verdict
    assert not verdict.won
    assert phrase in verdict.text


@pytest.mark.parametrize(("goal", "position"), dict.fromkeys(case[:2] for case in CASES))
def test_search_finds_a_way_to_win_and_a_way_to_lose(goal, position):
    task = attempt(goal, position)
    assert winning_actions(task)
    assert losing_actions(task)


def test_every_goal_has_a_case():
    assert {goal.name for goal in GAME.goals} <= {case[0].split()[0] for case in CASES}


def test_the_opponent_takes_the_pile_that_the_reader_needs_next():
    puzzle = "neutralise moves=2", "hands: -5 -3 -1 / -2 -2; row: +5 +4 -4; stock: +1"
    assert "you can neutralise nothing" in attempt(*puzzle, "neutralise 1: -5 close").verdict.text
    assert attempt(*puzzle, "neutralise 2: -3 -1 close", "neutralise 1: -5 close").verdict.won


def test_a_hint_says_so_when_nothing_is_to_be_picked():
    assert attempt("which-cards", "hands: -4 /; row: +3").best().tell == "Pick nothing, and press “Check”."


def test_a_tie_is_not_ahead():
    assert not attempt("end-ahead", "hands: -3 +4 / +4; row: +3", "neutralise 1: -3 close").verdict.won


@pytest.mark.parametrize(
    ("goal", "position", "cause"),
    [
        ("win-match", CLOCK, "last round"),
        ("match-winner", LAST_ROUND, "finished match"),
        ("block", "hands: +1 / +2; row: +1; to_lay: 2", "yet to lay"),
        ("neutralise", "hands: +1 / +2; row: +1; to_lay: 2", "moves=2"),
    ],
)
def test_a_goal_refuses_a_position_that_does_not_suit_it(goal, position, cause):
    with pytest.raises(NotationError, match=cause):
        attempt(goal, position)


@pytest.mark.parametrize("groups", [("+3 -3", "+2 -2", "+1 -1"), ("+3 -2 -1", "-3 +2 +1")])
def test_any_grouping_wins(groups):
    assert attempt("neutralise-hand", "-3 -2 -1 +1 +2 +3", *groups).verdict.won


def test_cancelling_a_pair_first_is_named_and_can_be_taken_back():
    task = attempt("neutralise-hand", PAIRS_TRAP, "+1 -1")
    assert "Cancelling equal pairs first" in task.note.text
    assert "apart" in task.best().tell
    assert winning_actions(task)


@pytest.mark.parametrize(
    ("places", "phrase"),
    [
        ((0, 2), "needs −2 more"),
        ((0, 2, 3), "overshoots the +5"),
        ((0, 1, 2, 3), "several cards of each sign"),
    ],
)
def test_an_unfinished_group_says_what_is_wrong_with_it(places, phrase):
    assert phrase in tapped("+5 +2 -3 -4", *places).note.text


def test_a_second_tap_takes_a_card_back():
    assert tapped(PAIRS_TRAP, 0, 0).in_hand == list(range(6))


@settings(max_examples=40)
@given(st.lists(st.sampled_from(VALUES), min_size=1, max_size=6), st.lists(st.integers(0, 5), max_size=10))
def test_hints_lead_to_a_win_after_any_taps(cards, places):
    task = attempt("neutralise-hand", write(cards))
    for place in places:
        task = task if task.verdict else task.act(f"card {place % len(cards)}")
    actions = winning_actions(task)
    assert actions is not None
    assert (actions == ["impossible"]) == (perfect_groups(cards) is None)
