"""The strategy chapters print only what their trials show."""

import json
import re

import pytest

from boardgames import catalogue
from boardgames.auf_und_ab.bots import strategy as auf_und_ab
from boardgames.auf_und_ab.rules.pieces import HIGHEST
from boardgames.button_up import Battle
from boardgames.table.puzzles.task import losing_actions
from boardgames.table.train.drills import tip_decides
from boardgames.up_and_down.bots import strategy as up_and_down
from tests.tables import BOOK, after, specs

each_game = pytest.mark.parametrize(
    "game", [*map(catalogue.game, catalogue.GAME_IDS)], ids=lambda game: game.id
)


def trials(game):
    """Each tip's value and interval as the chapter prints them, in its order. nbval runs them again."""
    found = {}
    for cell in json.loads((BOOK / game.id / "strategy.ipynb").read_bytes())["cells"]:
        if tip := re.match(r'evidence\("([\w-]+)"', "".join(cell["source"])):
            printed = "".join(cell["outputs"][-1]["data"]["text/markdown"]).replace("−", "-")
            found[tip[1]] = [float(number) for number in re.findall(r"[+-]\d+\.\d", printed)]
    return found


@each_game
def test_every_tip_holds_the_most_valuable_first_and_the_last_one_fails(game):
    *held, (myth, (_value, _low, high)) = trials(game).items()
    assert (myth, high < 0) == (game.analyst.myth.id, True)
    assert {tip for tip, _figures in held} == {tip.id for tip in game.analyst.tips}
    assert 4 <= len(held) <= 6 and all(low > 0 for _tip, (_value, low, _high) in held)
    assert held == sorted(held, key=lambda tip: -tip[1][0])


@each_game
def test_the_chapter_lists_the_order_in_which_the_bots_apply_the_tips(game):
    method = "".join(json.loads((BOOK / game.id / "strategy.ipynb").read_bytes())["cells"][-2]["source"])
    assert re.findall(r"(?m)^1\. (.+)\.$", method) == [tip.title for tip in game.analyst.tips]


def test_the_numbers_in_the_tips_are_those_of_the_trials():
    told = {game: (BOOK / game / "strategy.ipynb").read_text("utf-8") for game in catalogue.GAME_IDS}
    assert f"within {up_and_down.REACH} of that" in told["up-and-down"]
    assert up_and_down.BIG_HAND == 10 and "until you hold ten cards." in told["up-and-down"]
    high = range(auf_und_ab.HIGH, HIGHEST + 1)
    cards = [*high, *(HIGHEST - value for value in high)]
    assert "a {}, an {} or a {} early, or a {}, a {} or a {} going Down".format(*cards) in told["auf-und-ab"]
    battle = Battle("WR WB W")
    assert sum(len(battle.play(move).legal_moves()) for move in battle.legal_moves()) == 6
    assert "three towers left there are at most six ways" in told["button-up"]


@each_game
def test_each_tip_has_a_position_to_watch_two_puzzles_and_a_drill(game):
    page = f"{game.id}/strategy"
    tables = {spec["id"].removeprefix(f"{game.id}-strategy-"): spec for spec in specs(page, "demo", "puzzle")}
    for tip in game.analyst.tips:
        assert tables[tip.id]["title"] == tip.title
        assert f"train.html#theme=tip-{tip.id}" in (BOOK / f"{page}.ipynb").read_text("utf-8")
        state = game.parse(tables[tip.id]["position"])
        assert tip_decides(game.analyst, tip, state.view(state.to_move))
        for puzzle in (catalogue.table(tables[f"{tip.id}-{number}"]) for number in (1, 2)):
            view = puzzle.task.view
            verdicts = {move: puzzle.task.perform(str(move)).verdict for move in view.legal_moves()}
            right = {move: verdict.text for move, verdict in verdicts.items() if verdict.won}
            assert [*right] == tip.best(view, view.legal_moves()) and tip_decides(game.analyst, tip, view)
            assert not any("No other move" in told or "not clearly" in told for told in right.values())
            assert after(puzzle, *losing_actions(puzzle.task)).status == "failed"


def test_each_right_answer_is_told_its_own_merit():
    [spec] = [one for one in specs("up-and-down/strategy", "puzzle") if one["id"].endswith("finish-1")]
    told = catalogue.table(spec).task.perform("follow 3: +2 +2 +3").verdict.text
    assert told == "Without +2, +2 and +3, your hand is perfect as the round ends, and worth 50."
