from itertools import combinations
from random import Random

import pytest

from boardgames.auf_und_ab import Round
from boardgames.auf_und_ab.game import GAME
from boardgames.auf_und_ab.puzzles.misreadings import SpeltOut
from boardgames.table.puzzles.believing import believed, goes_wrong, taken_for_right
from boardgames.table.specs import task_of
from boardgames.table.storage.ladder import LEVELS
from boardgames.table.train.ids import read_id, write_id
from boardgames.table.train.making import generate
from boardgames.table.train.rule_themes import misreadings_of, rule_themes
from tests.tables import specs

BY_ID = {one.id: one for one in GAME.misreadings}
OTHERS = " / 0-1 0-2 / 0-3 0-4"
SKIPPED = "hands: 8-9 / 7-8 / 6-9 / 0-6; trick: 0: 1-2 / 2: 3-5 / 3: 4-6; passed: 1"
FINISHED = "sheet: 0 3 0 / 0 0 11 / 0 4 0 / 3 0 0 | hands: / 8-9 / 7-8 9-9"

# The misreadings held, a question, its right answer and the believer's.
EXAMPLES = [
    ("values-score", "round-score", "hands: / 8-9 / 2-5", "2", "10"),
    ("wrong-colour", "card-value", "up: 3-8", "3", "8"),
    ("wrong-colour", "most-cards", f"hands: 1-7 2-7 5-7{OTHERS}", "1", "3"),
    ("runs-are-sets", "most-cards", f"hands: 2-5 3-7 4-8 4-9 6-7{OTHERS}", "2", "3"),
    ("bigger-set-beats", "most-cards", f"hands: 5-6 5-7 5-8{OTHERS}; trick: 2-4 2-8", "2", "3"),
    ("equal-beats", "most-cards", f"hands: 2-5 2-9{OTHERS}; trick: 2-4 2-8", "0", "2"),
    ("back-after-pass", "next-turn", SKIPPED, "Hare", "Owl"),
    ("back-after-pass", "may-beat", "hands: 8-9 / 6-7 / 1-3; trick: 1: 4-7 / 2: 5-8; passed: 0", "No", "Yes"),
    ("double-is-one", "most-cards", f"hands: 5-5 7-8{OTHERS}; trick: 2-4 2-8", "1", "0"),
    ("double-is-two", "most-cards", f"hands: 5-5 5-8{OTHERS}; trick: 2-4 2-8", "2", "1"),
    ("switch-at-once", "may-beat", f"hands: 1-2{OTHERS}; trick: 4-5", "No", "Yes"),
    ("two-switches-turn", "next-direction", f"hands: 1-2{OTHERS}; trick: 1-8 / 4-5", "Up", "Down"),
    ("last-play-switches", "next-direction", f"hands: 1-2{OTHERS}; trick: 1-8 / 4-6", "Down", "Up"),
    ("higher-going-down", "may-beat", f"hands: 1-7{OTHERS}; direction: down; trick: 4-6", "No", "Yes"),
    ("highest-double-opens", "first-lead", "hands: 4-4 / 9-9 / 2-2; opening: yes", "Hare", "Owl"),
    ("most-rounds-won", "match-winner", FINISHED, "Hare", "Owl"),
    ("values-score", "match-winner", FINISHED, "Hare", "You"),
    ("values-score wrong-colour", "round-score", "hands: / 8-9 / 2-5", "2", "14"),
    ("equal-beats bigger-set-beats", "most-cards", f"hands: 2-3 2-5 2-9{OTHERS}; trick: 2-4 2-8", "0", "3"),
]
OPTIONS = ["", "count_values=yes", "double_opens=yes", "switches=no"]
OPTIONS += [f"rounds={n}" for n in (1, 2, 3, 9)] + [f"switch_sum={n}" for n in (0, 2, 7, 18)]


@pytest.mark.parametrize(("held", "goal", "position", "right", "believers"), EXAMPLES)
def test_a_believer_answers_by_the_belief(held, goal, position, right, believers):
    task = task_of(GAME, {"goal": goal, "position": position})
    game = believed(GAME, *map(BY_ID.get, held.split()))
    assert list(task.winning()) == [task.spell(right)]
    assert taken_for_right(task, game) == [task.spell(believers)]
    answered = task.perform(believers)
    assert answered.under(game).draw(active=False) != answered.draw(active=False)


def test_every_rule_has_a_misreading_and_every_misreading_an_example():
    assert {one.rule for one in GAME.misreadings} == set(GAME.rules)
    assert set(BY_ID) <= {example[0] for example in EXAMPLES}


@pytest.mark.parametrize("options", ["", "double_opens=yes"])
def test_the_moves_that_are_spelt_out_are_the_books(options):
    state, rng = Round.deal(4, 1, GAME.options.parse(options)), Random(0)
    while not state.is_over:
        assert SpeltOut.parse(str(state)).legal_moves() == state.legal_moves()
        state = state.play(rng.choice(state.legal_moves()))


@pytest.mark.parametrize(
    "options", [pytest.param(one, marks=[pytest.mark.thorough] * bool(one)) for one in OPTIONS]
)
def test_each_rule_has_puzzles_at_every_level_with_a_believers_answer_on_offer(options):
    game = GAME.with_rules(options)
    assert options or [theme.rule for theme in rule_themes(game)] == list(GAME.rules)
    for theme in rule_themes(game):
        for level in LEVELS:
            problem = generate(game, theme, level, seed=level)
            task = problem.start(game)
            assert not task.lost
            assert read_id(game, write_id(game, problem)) == problem
            games = [believed(game, one) for one in misreadings_of(game, theme.rule)]
            assert any(goes_wrong(task, one) and taken_for_right(task, one) for one in games)


@pytest.mark.thorough
@pytest.mark.parametrize("size", [1, 2])
def test_the_books_puzzles_can_be_judged_and_drawn_for_any_believer(size):
    """A pair of misreadings gets the first puzzle of each goal."""
    pages = (f"{GAME.id}/{page}" for page in ("final-test", *(rule.id for rule in reversed(GAME.rules))))
    puzzles = [spec for page in pages for spec in reversed(specs(page, "puzzle"))]
    for spec in puzzles if size == 1 else {spec["goal"].split()[0]: spec for spec in puzzles}.values():
        task = task_of(GAME, spec)
        tried = task.follow(task.steps()[-1].actions)
        for held in combinations(GAME.misreadings, size):
            game = believed(GAME, *held)
            assert taken_for_right(task, game) is not None
            assert tried.under(game).draw(active=False)
