import pytest

from boardgames import IllegalMove
from boardgames.button_up import RULES, Battle
from boardgames.button_up.board.commentary import narrate, rules_at, rules_shown, working
from boardgames.button_up.rules.notation import Move

NAMES = ("You", "Ada")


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
