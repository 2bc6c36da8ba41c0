"""Each misreading plays its sentence, bears every puzzle of the book, and makes puzzles of its own."""

from itertools import combinations, islice

import pytest

from boardgames import IllegalMove, catalogue
from boardgames.table.puzzles.believing import believed, goes_wrong, taken_for_right
from boardgames.table.specs import task_of
from boardgames.table.train.ids import read_id, write_id
from boardgames.table.train.making import generate
from boardgames.table.train.rule_themes import misreadings_of, rule_themes
from boardgames.up_and_down import DECK, RULES, Round
from boardgames.up_and_down.game import GAME
from tests.tables import specs

HELD = {one.id: one for one in GAME.misreadings}
PAGES = [*(rule.id for rule in RULES), "final-test"]
SHORT_STOCK = "hands: +2 / -1; row: +4 +2; stock: +3 -1 +5 +1 -2; discard: -4 -3"
ONE_PILE = "hands: -5 -4 -3 -1 +2 /; row: +4"
TRAP, NO_GROUPS = "-3 -2 -1 +1 +1 +4", "-5 -1 +3 +3"
FINISHED = "sheet: 10 8 / 7 6 / 3 15 / 7 4 | hands: -2 +4 +5 / +1 +3; row: x"

# The misreadings held, a goal and a position, the book's answer and the believer's.
EXAMPLES = [
    ("signs-ignored", "hand-score", "+4 -1", "3", "5"),
    ("follow-closes", "next-draw", SHORT_STOCK, "3", "2"),
    ("no-reshuffle", "next-draw", SHORT_STOCK, "3", "1"),
    ("no-reshuffle", "cards-after", "hands: +1 /; row: +5; discard: -1 -2", "3", "1"),
    ("only-minus-discards", "cards-after", "hands: -1 +2 +3 +4 /; row: -3", "1", "3"),
    ("overshooting", "which-cards", ONE_PILE, "-4 -3 -1", "-5 -4 -3 -1"),
    ("one-card-only", "which-cards", ONE_PILE, "-4 -3 -1", "-4"),
    ("mixing-signs", "which-cards", "hands: -1 +2 +3 +4 /; row: -5", "+2 +3", "-1 +2 +3 +4"),
    ("always-closes", "which-cards on_top=yes", ONE_PILE, "-4 -3 -1", "Check"),
    ("pass-at-will", "may-pass", "hands: +4 /; row: -2", "No", "Yes"),
    ("last-pile-only", "can-end", "hands: +4 / +1; row: -2; quiet: 19", "Yes", "No"),
    ("zero-is-perfect", "hand-score", NO_GROUPS, "0", "50"),
    ("pairs-first", "hand-score", TRAP, "50", "0"),
    ("starter-lays-alone", "row-size", "hands: +1 / +2 / +3; row: +1 -1; to_lay: 3", "5", "3"),
    ("most-rounds-won", "match-winner", FINISHED, "Owl", "You"),
    ("signs-ignored pairs-first", "hand-score", TRAP, "50", "12"),
    ("overshooting one-card-only", "which-cards", ONE_PILE, "-4 -3 -1", "-5 -4"),
    ("overshooting mixing-signs", "which-cards", "hands: -5 +2 /; row: +1", "Check", "-5 +2"),
]


def start(goal, position):
    return task_of(GAME, {"goal": goal, "position": position})


def believing(*ids):
    return believed(GAME, *map(HELD.get, ids))


@pytest.fixture(scope="module")
def tasks():
    return [catalogue.table(spec).task for page in PAGES for spec in specs(f"{GAME.id}/{page}", "puzzle")]


def test_every_rule_has_a_misreading_and_every_misreading_an_example():
    assert {one.rule for one in GAME.misreadings} == set(RULES)
    assert set(HELD) <= {example[0] for example in EXAMPLES}


@pytest.mark.parametrize(("ids", "goal", "position", "right", "wrong"), EXAMPLES)
def test_a_believer_gives_the_answer_of_the_belief_and_sees_its_board(ids, goal, position, right, wrong):
    task = start(goal, position)
    assert list(task.winning()) == [task.spell(right)]
    for game in believing(*ids.split()), believing(*ids.split()[::-1]):
        assert taken_for_right(task, game) == [task.spell(wrong)]
        answered = task.perform(wrong)
        assert answered.under(game).verdict.won
        assert answered.under(game).draw(active=False) != answered.draw(active=False)


@pytest.mark.parametrize(
    ("id", "hand", "said", "shown"),
    [
        ("zero-is-perfect", NO_GROUPS, "check", "A perfect hand: 50 points"),
        ("pairs-first", TRAP, "impossible", "0 of 6 neutralised"),
    ],
)
def test_a_believer_misjudges_a_hand_that_is_to_be_grouped(id, hand, said, shown):
    task, game = start("neutralise-hand", hand), believing(id)
    assert taken_for_right(task, game) == [task.spell(said)]
    answered = task.perform(said)
    assert not answered.verdict.won and shown not in answered.draw(active=False)
    assert answered.under(game).verdict.won and shown in answered.under(game).draw(active=False)


def test_a_pile_that_cannot_be_followed_makes_no_question():
    with pytest.raises(IllegalMove, match="would draw nothing"):
        start("next-draw", "hands: +1 /; row: +5")


def test_a_huge_hand_can_mix_signs_without_listing_every_mixture():
    state = believing("mixing-signs").parse(str(Round([DECK[1::2] + DECK[:20:4], []], [5])))
    assert state.play("neutralise 1: -3 -3 +1 close").is_over


@pytest.mark.thorough
@pytest.mark.parametrize("id", HELD)
def test_a_believer_can_be_shown_whatever_is_done_in_a_puzzle(tasks, id):
    for task in tasks:
        assert taken_for_right(task, believing(id)) is not None
        seen = task.under(believing(id))
        for step in islice(seen.steps(), 6):
            assert "ud-felt" in seen.follow(step.actions).draw(active=False)


@pytest.mark.thorough
def test_any_two_misreadings_can_sit_the_final_test_and_fail_it():
    tasks = [catalogue.table(spec).task for spec in specs(f"{GAME.id}/final-test", "puzzle")]
    for pair in combinations(HELD, 2):
        assert sum(goes_wrong(task, believing(*pair)) for task in tasks), pair


OPTIONS = ["follow_closes=yes", "single_closes=yes", "rounds=1", "rounds=99", "bonus=0", "bonus=5"]
OPTIONS += ["hand_size=1", "hand_size=29", "quiet_turns=1", "quiet_turns=99"]


@pytest.mark.parametrize(
    "options", [None, *(pytest.param(one, marks=pytest.mark.thorough) for one in OPTIONS)]
)
def test_each_rules_theme_gives_puzzles_that_a_believer_fails_and_an_id_opens(options):
    game = GAME.with_rules(options)
    themes = rule_themes(game)
    assert len(themes) == len(RULES) - (options in ("rounds=1", "bonus=0"))
    for theme in themes:
        for level in range(1, 6):
            problem = generate(game, theme, level, seed=level)
            task = problem.start(game)
            assert not task.lost
            assert any(goes_wrong(task, believed(game, one)) for one in misreadings_of(game, theme.rule))
            assert read_id(game, write_id(game, problem)) == problem


@pytest.mark.parametrize("theme", rule_themes(GAME), ids=lambda theme: theme.id)
def test_no_theme_can_be_won_by_habit(theme):
    assert len({generate(GAME, theme, 2, seed).start(GAME).best().tell for seed in range(6)}) > 1
