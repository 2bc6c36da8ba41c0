from random import Random

import pytest

from boardgames import IllegalMove
from boardgames.button_up import RULES, Battle, Match
from boardgames.button_up.board.commentary import narrate, rules_at, rules_shown, working
from boardgames.button_up.bots.coach import appraise, reason
from boardgames.button_up.rules.notation import Move

NAMES = ("You", "Ada")


def test_moves_are_appraised_for_the_mover():
    assert appraise(Battle("WR WB"), Random(0)) == {Move(1): 2, Move(2): -2}
    assert appraise(Battle("WR WB", 1), Random(0), Move(1)) == {Move(1): -2, Move(2): 2}
    with pytest.raises(IllegalMove):
        appraise(Battle("WR B"), Random(0), Move(2))


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ("WR B R", "This lands red on red, so you move again and are due to move last."),
        ("WR B R B", "you move again and hand over the last move"),
        ("WRR B R", "This overflows onto tower 3 and leaves Black due to move last."),
        ("W R B B", "This lands white on red and leaves you due to move last."),
        ("WR WB; to move: black", "This builds the final tower. You lose the battle by 2 points."),
    ],
)
def test_a_reason_says_what_the_move_achieves(position, words):
    battle = Battle.parse(position)
    assert words in reason(battle, Move(1))
    assert reason(Match(battle).view(battle.to_move), Move(1)) == reason(battle, Move(1))


def test_a_reason_for_the_choice_of_starter_gives_the_choosers_chance():
    view = Match.parse("sheet: 12 0 / 0 14 | WR WB").play(1).view(1)
    assert reason(view, "start black") == "If you start, best play gives you the match 63% of the time."
    assert reason(view, "start red") == "If Red starts, best play gives you the match 37% of the time."


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ("W R B; to move: black", "Ada lifts tower 1."),
        ("WR B R", "You lift tower 1. Red lands on red, so you move again."),
        ("WRB B R", "You lift tower 1. It overflows on to tower 3."),
        ("WB WR", "You lift tower 1 and build the final tower."),
    ],
)
def test_the_log_tells_the_move_and_what_came_of_it(position, words):
    assert narrate(Battle.parse(position), Move(1), NAMES) == words


def test_the_working_adds_up_each_colour_and_takes_the_difference():
    assert working(Battle(["RBWR"]), NAMES) == [
        "You have 1 + 4 = 5 in red.",
        "Ada has 2 in black.",
        "The difference is 5 − 2 = 3. You score 3 points.",
    ]
    with pytest.raises(IllegalMove):
        working(Battle("W R"), NAMES)


def test_a_rule_is_named_only_when_it_applies():
    def ids(rules):
        return " ".join(rule.id for rule in rules)

    assert ids(rules_at(Battle("W R B R"))) == "height white sow"
    assert ids(rules_shown(Battle("W W B"), Move(1))) == "white sow extra-turn"
    assert ids(rules_shown(Battle("WR B"), Move(1))) == "height white sow overflow last-move"
    assert rules_at(Battle("WRB W W")) == RULES[:-1]
    assert rules_at(Battle("WRB")) == ()
