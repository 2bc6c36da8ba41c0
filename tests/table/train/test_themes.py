import json

import pytest

from benchmarks import brute_force
from boardgames import NotationError, catalogue
from boardgames.table.puzzles.task import winning_actions
from boardgames.table.storage.ladder import LEVELS
from boardgames.table.train.ids import Problem, read_id, write_id
from boardgames.table.train.making import generate, theme_of
from boardgames.table.train.worksheet import worksheet
from tests.tables import FIXTURES

THEMES = [(game, theme.id) for game in catalogue.GAME_IDS for theme in catalogue.game(game).themes]
RELEASED = json.loads((FIXTURES / "puzzles-1.json").read_text("utf-8"))
UP_AND_DOWN = catalogue.game("up-and-down")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("game_id", "theme"), THEMES)
def test_brute_force_finds_each_puzzle_sound_and_not_trivial(game_id, theme, level):
    game = catalogue.game(game_id)
    for seed in range(3):
        problem = generate(game, theme_of(game, theme), level, seed)
        assert brute_force.fault(game, problem, level) == ""
        assert winning_actions(problem.start(game))
        assert read_id(game, write_id(game, problem)) == problem


@pytest.mark.parametrize(
    ("game", "goal", "position", "fault"),
    [
        ("up-and-down", "neutralise-hand", "-2 -1 +1 +2", "greedy grouping solves it"),
        ("auf-und-ab", "go-out", "hands: 8-9 9-9 / 0-1 / 0-2", "the steady bot's move solves it"),
        ("auf-und-ab", "go-out", "hands: 0-1 1-2 / 8-9 / 9-9", "the table finds no answer"),
    ],
)
def test_brute_force_rejects_a_bad_puzzle(game, goal, position, fault):
    assert brute_force.fault(catalogue.game(game), Problem(goal, position), level=2) == fault


@pytest.mark.parametrize("level", LEVELS)
def test_some_hands_of_each_level_cannot_be_neutralised(level):
    theme = theme_of(UP_AND_DOWN, "neutralise-hand")
    hands = [brute_force.hand_of(generate(UP_AND_DOWN, theme, level, seed)) for seed in range(20)]
    assert {(sum(hand), brute_force.splits(hand)) for hand in hands} == {(0, True), (0, False)}


@pytest.mark.parametrize("game_id", catalogue.GAME_IDS)
def test_released_ids_give_the_same_puzzles(game_id):
    game, released = catalogue.game(game_id), RELEASED[game_id]
    assert list(game.words[: len(released["words"])]) == released["words"]
    for id, (goal, position) in released["ids"].items():
        assert read_id(game, id) == (goal, position)
        assert winning_actions(read_id(game, id).start(game))


ID = next(iter(RELEASED["up-and-down"]["ids"]))


@pytest.mark.parametrize(
    "typed", [f" {ID}\n", f"https://example.org/train.html#puzzle={ID}).", f"{ID[:9]} {ID[9:]}"]
)
def test_an_id_reads_the_same_however_it_was_pasted(typed):
    assert read_id(UP_AND_DOWN, typed) == read_id(UP_AND_DOWN, ID)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        (ID[:-2], "cut off or altered"),
        (ID.replace("uad1", "uad2"), "newer version"),
        (ID.replace("uad", "bu"), "not one of Up & Down"),
        ("hello", "“hello” is not a puzzle id"),
        ("", "Type or paste"),
        ("a" * 1001, "1,001 characters"),
    ],
    ids=range(6),
)
def test_a_bad_id_is_explained(typed, told):
    with pytest.raises(NotationError, match=told):
        read_id(UP_AND_DOWN, typed)


def test_a_worksheet_keeps_its_answers_apart():
    sheet = worksheet(UP_AND_DOWN, [Problem("neutralise-hand", "-3 -2 +5")])
    puzzles, answers = sheet.split("bg-answers")
    assert "(+5 −3 −2)" in answers
    assert "(+5" not in puzzles
    assert "data-action" not in sheet and "Tap " not in sheet
