import re
from itertools import combinations, islice
from random import Random

import pytest

from boardgames import catalogue
from boardgames.button_up import RULES, Battle, Options, move_chances
from boardgames.button_up.bots import match_chances
from boardgames.button_up.game import GAME
from boardgames.table.puzzles.believing import believed, goes_wrong, taken_for_right
from boardgames.table.specs import task_of
from boardgames.table.train.ids import read_id, write_id
from boardgames.table.train.making import generate
from boardgames.table.train.rule_themes import misreadings_of, parting, rule_themes
from tests.tables import specs

BY_ID = {one.id: one for one in GAME.misreadings}
PUZZLES = [
    spec
    for page in (*(rule.id for rule in RULES), "final-test")
    for spec in specs(f"button-up/{page}", "puzzle")
]
LEVEL = "sheet: 0 2 | WR WB"
CLOSE = "sheet: 13 0 / 0 14 | BR RWRW BBW"
# For each, a question, the book's answer and the believer's.
EXAMPLES = {
    "own-points": ("score", "BWRBR", "Red scores 3", "Red scores 8"),
    "count-from-top": ("points colour=red", "RWB", "1", "3"),
    "skip-white": ("score", "BWRBR", "Red scores 3", "Red scores 2"),
    "white-on-top": ("liftable", "WR B RW R", "1 3", "3"),
    "lift-own-colour": ("liftable", "WR B RW R", "1 3", "1 3 4"),
    "sow-from-top": ("where-lands lift=1 height=1", "RWR B B W", "Tower 2", "Tower 4"),
    "second-lap": ("last-tower lift=1", "WRBRW B B", "black, red, black, red, white", "black, red, red"),
    "rest-turned-over": ("last-tower lift=1", "RWB B R", "red, white, black", "red, black, white"),
    "again-after-overflow": ("next-mover lift=1", "WRR B B", "Black moves", "You must move again"),
    "may-decline": ("next-mover lift=1", "WB R B R", "You must move again", "You may move again or pass"),
    "again-on-own-colour": ("next-mover lift=1", "WB R B R", "You must move again", "Black moves"),
    "last-move-fixed": ("last-mover lift=1", "WR B R B", "Black", "You"),
    "loser-starts": ("next-battle lift=1", LEVEL, "Black chooses who starts", "Black starts"),
    "turns-to-start": ("next-battle lift=2", LEVEL, "You start", "Black starts"),
}


def start(goal, position):
    return task_of(GAME, {"goal": goal, "position": position})


def under(*ids):
    return believed(GAME, *map(BY_ID.get, ids))


def test_every_rule_has_a_misreading_and_every_misreading_an_example():
    assert {one.rule for one in GAME.misreadings} == set(RULES)
    assert list(EXAMPLES) == [one.id for one in GAME.misreadings]


@pytest.mark.parametrize("id", EXAMPLES)
def test_a_believer_answers_as_the_sentence_says(id):
    goal, position, right, wrong = EXAMPLES[id]
    task = start(goal, position)
    assert list(task.winning()) == [task.spell(right)]
    assert taken_for_right(task, under(id)) == [task.spell(wrong)]


@pytest.mark.parametrize(
    ("ids", "goal", "position", "answer"),
    [
        (("count-from-top", "skip-white"), "points colour=red", "RWBWRB", "6"),
        (("white-on-top", "lift-own-colour"), "liftable", "WR B RW R", "3 4"),
        (("sow-from-top", "second-lap"), "where-lands lift=1 height=1", "RWBR B W B", "Tower 2"),
        (("sow-from-top", "rest-turned-over"), "where-lands lift=1 height=4", "RWBR B W B", "Tower 2"),
        (
            ("again-after-overflow", "may-decline"),
            "next-mover lift=1",
            "WRR B B",
            "You may move again or pass",
        ),
    ],
)
def test_two_misreadings_combine_in_either_order(ids, goal, position, answer):
    task = start(goal, position)
    for order in ids, ids[::-1]:
        assert taken_for_right(task, under(*order)) == [task.spell(answer)]


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("own-points", "Red 8, black 5. Red scores 8"),
        ("count-from-top", "red 3 + 1 = 4"),
        ("skip-white", "Red 6, black 4. Red scores 2"),
    ],
)
def test_the_final_tower_is_counted_as_its_believer_would(id, words):
    board = start("score", "BWRBR").perform("Red scores 3").under(under(id)).draw(active=False)
    assert words in re.sub("<[^>]*>", "", board)


def test_the_ring_is_sown_as_its_believer_would():
    task = start("last-tower lift=1", "WRBRW B B").perform("black, red, red")
    assert "Tower 2, from the bottom: black and white" in task.draw(active=False)
    seen = task.under(under("second-lap")).draw(active=False)
    assert "Tower 2, from the bottom: black, white, black and white" in seen and "is-wrong" not in seen


def test_a_believer_counts_on_declining_an_extra_turn():
    task = start("last-move", "BWR BWR BW R")
    assert list(task.winning()) == [("play 3",)]
    assert ("play 1",) in taken_for_right(task, under("may-decline"))


def test_the_best_chance_goes_by_the_belief_and_solves_no_match_afresh(monkeypatch):
    monkeypatch.setattr(match_chances, "_solving", None)
    task = start("best-chance", CLOSE)
    assert list(task.winning()) == taken_for_right(task, under("again-after-overflow")) == [("play 3",)]
    assert taken_for_right(task, under("turns-to-start")) == [("play 2",)]


@pytest.mark.parametrize("position", [CLOSE, "sheet: 0 3 | RWR BW B BWR", "sheet: 2 0 / 0 2 | RWB"])
def test_played_out_by_the_books_rules_the_chances_are_those_of_the_packed_search(position):
    task = start("best-chance", position)
    match = task.line.start
    assert dict(task.under(believed(GAME)).goal._chances(match)) == move_chances(match)


def test_points_go_by_what_each_button_is_worth():
    class Doubled(Battle):
        def worths(self, tower):
            return [2 * worth for worth in super().worths(tower)]

    assert (Battle("RB - WBR").points, Doubled(["RWB"]).scores) == ((4, 4), (0, 4))


@pytest.mark.thorough
@pytest.mark.parametrize("id", BY_ID)
def test_a_believer_can_try_every_puzzle_of_the_book(id):
    for spec in PUZZLES:
        task = catalogue.table(spec).task
        if taken_for_right(task, under(id)) is not None:
            seen = task.under(under(id))
            for step in islice(seen.steps(), 8):
                assert "bu-felt" in seen.follow(step.actions).draw(active=False)


@pytest.mark.thorough
def test_so_can_one_who_holds_two_misreadings():
    of_each_goal = {spec["goal"].split()[0]: spec for spec in PUZZLES}
    chosen = {spec["id"]: spec for spec in (*of_each_goal.values(), *specs("button-up/final-test", "puzzle"))}
    tasks = [catalogue.table(spec).task for spec in chosen.values()]
    for pair in combinations(GAME.misreadings, 2):
        assert sum(goes_wrong(task, believed(GAME, *pair)) for task in tasks), pair


def check_proposals(game, seeds):
    for one in misreadings_of(game):
        for level in range(1, 6):
            found = (parting(game, one, Random(seed), level) for seed in range(seeds))
            position, goal = next(filter(None, found), (None, None))
            assert position, (one.id, level, game.options)
            assert not goal.start(game, position).lost


def test_each_misreading_gives_puzzles_at_each_level():
    check_proposals(GAME, seeds=2)


@pytest.mark.thorough
def test_and_under_any_options_that_it_fits():
    boxes = [
        Options(each, whites) for each in range(1, 5) for whites in range(1, 6) if 2 * each + whites <= 10
    ]
    for options in *boxes, "extra_turn=no", "extra_turn_after_overflow=yes", "target=1", "target=2":
        check_proposals(GAME.with_rules(options), seeds=8)


@pytest.mark.parametrize("theme", rule_themes(GAME), ids=lambda theme: theme.id)
def test_a_rules_puzzles_have_ids_and_no_one_answer(theme):
    problems = [generate(GAME, theme, 2, seed) for seed in range(8)]
    assert all(read_id(GAME, write_id(GAME, problem)) == problem for problem in problems)
    assert len({problem.start(GAME).best().actions for problem in problems}) > 1
