"""A worksheet's key has every answer that would solve the puzzle on the screen, and no other."""

from itertools import combinations

import pytest

from boardgames import catalogue, up_and_down
from boardgames.table.puzzles.moves import Moves, Solver, TooBig
from boardgames.table.puzzles.task import read_goal
from boardgames.table.train import answer_key
from boardgames.table.train.answer_key import MOST_LISTED, AnswerKey
from boardgames.table.train.ids import Problem, read_id
from boardgames.table.train.making import every_theme, generate
from boardgames.table.train.worksheet import worksheet
from boardgames.up_and_down.rules.pieces import write
from boardgames.up_and_down.rules.scoring import group_fault
from tests.book.test_puzzles import PUZZLES
from tests.pseudo import Shown

UP = catalogue.game("up-and-down")
THEMES = [
    (game, theme)
    for game in map(catalogue.game, catalogue.GAME_IDS)
    for theme in game.themes
    if theme.id != "neutralise-hand"
]
ONE_OF_EACH_GOAL = {(spec["game"], spec["goal"].split()[0]): spec for spec in PUZZLES}


def printed(game, problem):
    return " ".join(" ".join(Shown(worksheet(game, [problem]).partition("bg-answers")[2]).texts).split())


def test_the_key_has_all_four_winning_leads():
    game = catalogue.game("auf-und-ab")
    key = worksheet(game, [read_id(game, "aua1-uJSboq23kpent6Wuub0dlEo")])
    assert "The 4 right answers:" in key
    assert all(f">{card}</span>, with the double as two." in key for card in ("3-3", "4-4", "6-6"))
    assert ">6-6</span>. " in key


@pytest.mark.parametrize(("game", "theme"), THEMES, ids=[f"{game.id} {theme.id}" for game, theme in THEMES])
def test_the_right_answers_are_the_first_moves_that_a_search_wins_with(game, theme):
    task = generate(game, theme, 2, seed=1).start(game)
    solver, state = Solver(game, task.goal), task.line.state
    winning = [move for move in state.legal_moves() if solver.wins(task.line.then(move))]
    assert sorted(AnswerKey.of(task).finished().right) == sorted(
        game.board.suggest(state, m)[1] for m in winning
    )


@pytest.mark.parametrize("spec", ONE_OF_EACH_GOAL.values(), ids=lambda spec: spec["id"])
def test_every_kind_of_goal_has_a_key_for_paper_and_each_answer_has_its_own_words(spec):
    game = catalogue.game(spec["game"])
    task = read_goal(game.goals, spec["goal"]).start(game, spec["position"])
    key = AnswerKey.of(task).finished()
    assert key.right and "press" not in " ".join(key.right).lower()
    assert not isinstance(task, Moves) or len(key.right + key.wrong) == len(task.line.state.legal_moves())
    assert key.markup().startswith("<p><b>")


def test_a_drill_lists_every_move_that_is_no_mistake():
    game = catalogue.game("button-up")
    task = generate(game, every_theme(game)[-1], 3, seed=1).start(game)
    accepted = [move for move in task.line.start.legal_moves() if task.perform(str(move)).verdict.won]
    assert sorted(AnswerKey.of(task).finished().right) == [f"Lift tower {move}." for move in accepted]


def splits(hand):
    """By trying every set of cards with the first."""
    if not hand:
        return {()}
    found = set()
    for size in range(1, len(hand)):
        for places in combinations(range(1, len(hand)), size):
            if not group_fault(group := (hand[0], *(hand[at] for at in places))):
                rest = tuple(card for at, card in enumerate(hand) if at and at not in places)
                found |= {tuple(sorted((group, *others))) for others in splits(rest)}
    return found


@pytest.mark.parametrize(
    "hand", ["-3 -2 -1 +1 +2 +3", "-5 -4 -3 -2 -1 +1 +2 +3 +4 +5", "-2 -2 -1 -1 +2 +2 +1 +1"]
)
def test_a_hand_has_each_of_its_groupings_once(hand):
    ways = len(splits(up_and_down.parse_hand(hand)))
    assert ways > 1 and f"The {ways} right answers:" in printed(UP, Problem("neutralise-hand", hand))


def test_a_hand_with_no_grouping_says_why():
    told = printed(UP, Problem("neutralise-hand", "+5 +2 -3 -4"))
    assert "The only right answer: No grouping uses every card. " in told


@pytest.mark.parametrize(
    ("goal", "position", "told"),
    [
        ("neutralise-hand", write(up_and_down.DECK), "too many answers to go through"),
        ("score at_least=-99", "", "Every answer that the rules allow is right. For example"),
        ("score at_least=-10", "", "is right, except: Follow the −3 on pile 1 and discard +2, +4 and +5."),
        ("score at_least=0", "", "There are 64 right answers. Among them:"),
    ],
)
def test_very_many_answers_are_told_truly_and_briefly(goal, position, told):
    key = printed(UP, Problem(goal, position or "hands: -5 -4 -3 -2 -1 +1 +2 +3 +4 +5 / +1; row: -3"))
    assert told in key and key.count("•") < MOST_LISTED


def test_a_key_that_could_not_judge_every_answer_does_not_claim_to_be_whole(monkeypatch):
    def give_up(*_):
        raise TooBig

    game = catalogue.game("button-up")
    judged = generate(game, every_theme(game)[-1], 3, seed=1)
    monkeypatch.setattr(answer_key, "MOST_WEIGHED", 0)
    assert "too many answers" in printed(game, judged)
    key = AnswerKey.of(generate(game, game.themes[0], 2, seed=1).start(game))
    monkeypatch.setattr(Moves, "follow", give_up)
    assert "too many answers" in key.finished().markup()
