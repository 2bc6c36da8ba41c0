import pytest

from boardgames import catalogue
from boardgames.table.puzzles.task import losing_actions, winning_actions
from boardgames.table.storage.ladder import LEVELS
from boardgames.table.train.drills import drills
from boardgames.table.train.ids import read_id, write_id
from boardgames.table.train.making import as_puzzle, generate
from tests.tables import after, effects, table, wake

DRILLS = [(game, drill) for game in map(catalogue.game, catalogue.GAME_IDS) for drill in drills(game)]


@pytest.mark.parametrize("level", [LEVELS[0], LEVELS[-1]])
@pytest.mark.parametrize(("game", "drill"), DRILLS, ids=lambda value: value.id)
def test_a_drill_is_won_by_following_its_tip_and_can_be_failed_and_shared(game, drill, level):
    problem = generate(game, drill, level, 1)
    puzzle, tip = as_puzzle(game, problem), drill.attempt.tip
    solved, view = after(puzzle, *winning_actions(puzzle.task)), puzzle.task.view
    assert solved.status == "solved"
    right = {move for move in view.legal_moves() if puzzle.task.perform(str(move)).verdict.won}
    assert {*tip.closest(view)} <= right <= {*tip.best(view, view.legal_moves())}
    assert after(puzzle, *losing_actions(puzzle.task)).status == "failed"
    assert read_id(game, write_id(game, problem)) == problem


def test_a_link_starts_a_drill_which_goes_on_and_survives_a_reload():
    fresh = table("trainer", "button-up", theme="", level=0, seed=1)
    woken = fresh.act(wake(fragment="theme=tip-no-gifts"))
    assert "forget-link" in [effect.do for effect in woken.effects]
    trainer = after(woken, "prepare")
    assert trainer.title == "Level 1: Leave no extra turn"
    trainer = after(trainer, *winning_actions(trainer.puzzle.task)).act("another")
    assert (trainer.order.theme, trainer.ladder.tried) == ("tip-no-gifts", 0)
    assert after(fresh, wake(effects(trainer, "swap"))).puzzle_id == trainer.puzzle_id


def test_a_link_to_a_theme_that_there_is_not_says_so():
    trainer = table("trainer", "button-up", theme="", level=0, seed=1).act(wake(fragment="theme=tip-none"))
    assert "has no theme “tip-none”" in trainer.note.text
