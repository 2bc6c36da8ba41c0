import pytest

from boardgames import NotationError
from boardgames.auf_und_ab.game import GAME
from boardgames.table.puzzles.task import losing_actions, winning_actions
from boardgames.table.specs import task_of

LEAD = "hands: 0-3 1-1 1-6 / 8-9 / 6-7 7-8"
BEAT = "hands: 0-1 3-7 6-9 / 0-4 6-8 / 1-3 4-8; trick: 2-5"
SWITCH = "hands: 0-2 4-5 6-8 / 0-5 3-7 / 1-6 2-4; trick: 2-7"
OUT = "hands: / 8-9 / 7-8 7-9"
PASSED = "hands: 0-2 8-9 / 0-5 6-7 / 1-3; trick: 1: 4-7 / 2: 5-8; passed: 0"
SKIP = "hands: 0-3 / 7-8 / 6-9 / 0-6; trick: 0: 1-2 / 2: 3-5 / 3: 4-6; passed: 1"
LAST_ROUND = "sheet: 6 0 0 / 0 9 0 / 0 0 4 | " + LEAD
FINISHED = "sheet: 0 3 0 / 0 0 11 / 0 4 0 / 0 3 0 | hands: 8-9 / / 7-8 9-9"
LEVEL = "sheet: 9 0 0 / 0 5 0 / 0 0 7 / 0 4 0 | hands: 0-3 2-2 / / 1-6 5-8"

# The goal, the position, the reader's decisions, whether they win, and some words of the verdict.
CASES = [
    ("shed cards=2", LEAD, "1-1 1-6", True, "2 cards with a red 1"),
    ("shed cards=2", LEAD, "0-3", False, "you needed 2"),
    ("shed cards=2", LEAD, "1-1x2", False, "only one card out of your hand"),
    ("shed", BEAT, "pass", False, "A pass gets rid of nothing"),
    ("beat", BEAT, "3-7", True, "a red 3 beats a red 2"),
    ("beat", BEAT, "pass", False, "has not been beaten"),
    ("take-trick", BEAT, "6-9", True, "Nobody beats"),
    ("take-trick", BEAT, "pass", False, "cannot come back"),
    ("take-trick", BEAT, "3-7, pass", False, "Nothing in your hand beats 6-8"),
    ("good-move", "hands: 0-1 9-9 / 5-6 / 6-7", "9-9", True, "you then go out with 0-1"),
    ("good-move", "hands: 0-1 9-9 / 5-6 / 6-7", "0-1", False, "misses a sure way out"),
    ("steer", SWITCH, "6-8", True, "an odd number"),
    ("steer", SWITCH, "4-5", False, "They cancel out"),
    ("steer change=no", SWITCH, "4-5", True, "still goes Up"),
    ("steer lead=yes", SWITCH, "pass", False, "has the lead"),
    ("go-out", LEAD, "1-1 1-6, 0-3", True, "score 3"),
    ("go-out", LEAD, "0-3", False, "Owl goes out while you still hold 1-1 and 1-6"),
    ("go-out at_least=4", LEAD, "1-1 1-6, 0-3", False, "You needed 4"),
    ("win-match shared=yes", LAST_ROUND, "1-1 1-6, 0-3", True, "share the match"),
    ("win-match", LAST_ROUND, "1-1 1-6, 0-3", False, "You had to win alone"),
    ("win-match", LAST_ROUND, "0-3", False, "You have 6"),
    ("round-score", OUT, "3", True, "1 + 2 = 3"),
    ("round-score", OUT, "22", False, "values-score"),
    ("round-score", OUT, "48", False, "one point for each card left"),
    ("round-score seat=1", OUT, "0", True, "Nobody else scores"),
    ("round-score seat=1", OUT, "3", False, "Only the player who goes out"),
    ("card-value", "up: 3-8", "3", True, "only red counts"),
    ("card-value", "up: 3-8", "8", False, "wrong-colour"),
    ("card-value turned=yes", "up: 3-8", "8", True, "only blue counts"),
    ("pick-value value=5", "up: 2-5 5-6 5-8", "5-8 5-6", True, "red 5 on 5-6 and 5-8"),
    ("pick-value value=5", "up: 2-5 5-6 5-8", "2-5 5-6 5-8", False, "2-5 has a red 2"),
    ("pick-value value=5", "up: 2-5 5-6 5-8", "5-6", False, "You missed one"),
    ("most-cards", LEAD, "2", True, "1-1 1-6 is the most"),
    ("most-cards", BEAT, "2", False, "2-5. You need a set of size 1, with a red number above 2"),
    (
        "most-cards",
        "hands: 5-5 7-8 / 0-1 / 0-2; trick: 2-4 2-8",
        "2",
        False,
        "only one card out of your hand",
    ),
    (
        "most-cards",
        "hands: 2-6 3-6 / 0-1 / 0-2; direction: down; trick: 4-6",
        "0",
        True,
        "blue number below 6",
    ),
    ("may-beat", BEAT, "Yes", True, "Your 3-7 beats 2-5"),
    ("may-beat", PASSED, "No", True, "You have passed"),
    ("may-beat", PASSED, "Yes", False, "cannot come back"),
    ("may-beat", "hands: 0-1 / 0-6 / 1-7; trick: 4-5", "Yes", False, "this trick goes Up"),
    ("next-turn", SKIP, "Hare", True, "Hare is next"),
    ("next-turn", SKIP, "Owl", False, "Nobody comes back"),
    ("next-direction", SWITCH, "Down", True, "an odd number"),
    ("next-direction", "hands: 0-1 / 0-2 / 0-3; trick: 1-8 / 2-7", "Down", False, "They cancel out"),
    ("first-lead", "hands: 0-1 4-4 / 9-9 / 2-2; opening: yes", "Hare", True, "Hare holds 2-2"),
    ("first-lead", "hands: 0-1 4-4 / 9-9 / 2-2; opening: yes", "You", False, "Nobody holds 0-0"),
    ("match-winner", FINISHED, "Hare", True, "Hare wins"),
    ("match-winner", FINISHED, "Owl", False, "Hare wins the match with 11"),
    ("match-winner", LEVEL, "You and Owl", True, "share the match"),
    ("match-winner", LEVEL, "You", False, "share the match"),
]


def start(goal, position):
    return task_of(GAME, {"goal": goal, "position": position})


@pytest.mark.parametrize(("goal", "position", "answers", "won", "words"), CASES)
def test_a_goal_judges_the_outcome_and_says_why(goal, position, answers, won, words):
    task = start(goal, position)
    for answer in answers.split(", "):
        task = task.follow(task.spell(answer))
    assert task.verdict.won == won
    assert words in task.verdict.text or words == task.misread().misreading.id
    assert task.prompt()
    assert task.draw(active=False)


def test_every_goal_is_judged_both_right_and_wrong():
    judged = {(goal.split()[0], won) for goal, _, _, won, _ in CASES}
    assert judged == {(goal.name, won) for goal in GAME.goals for won in (True, False)}


@pytest.mark.parametrize(("answer", "rule"), [("0", "down"), ("2", "beat")])
def test_too_many_cards_break_the_rule_of_size_in_either_direction(answer, rule):
    task = start("most-cards", "hands: 1-3 2-3 / 0-1 / 0-2; direction: down; trick: 4-6")
    assert task.perform(answer).verdict.rule.id == rule


def test_high_red_numbers_go_out_only_if_the_direction_changes():
    position = "hands: 5-5 5-9 7-8 7-9 / 2-7 2-8 / 0-4 0-5 6-9; direction: down; trick: 0-9"
    assert winning_actions(start("go-out", position))[0] == "card 5-5"
    assert losing_actions(start("go-out", position))
    assert winning_actions(start("go-out", f"{position}; options: switches=no")) is None


@pytest.mark.parametrize(
    ("goal", "position", "giveaway"),
    [
        ("round-score", OUT, "3 points"),
        ("most-cards", LEAD, "data-chosen"),
        ("next-direction", SWITCH, "next: Down"),
        ("first-lead", "hands: 4-4 / 9-9 / 2-2; opening: yes", "to lead"),
    ],
)
def test_the_board_gives_the_answer_only_afterwards(goal, position, giveaway):
    task = start(goal, position)
    assert giveaway not in task.draw(active=True)
    assert giveaway in task.act("answer 0").draw(active=True)


@pytest.mark.parametrize(
    ("goal", "position", "cause"),
    [
        ("beat", LEAD, "nothing to beat"),
        ("win-match", LEAD, "last round"),
        ("round-score", LEAD, "a finished round"),
        ("may-beat", LEAD, "a trick in play"),
        ("next-turn", PASSED, "the reader to move"),
        ("most-cards", PASSED, "the reader to move"),
        ("most-cards", OUT, "the reader to move"),
        ("first-lead", LEAD, "opening"),
        ("match-winner", LAST_ROUND, "a finished match"),
        ("card-value", "up:", "1 to 10 cards"),
    ],
)
def test_a_goal_refuses_a_position_that_does_not_suit_it(goal, position, cause):
    with pytest.raises(NotationError, match=cause):
        start(goal, position)
