import inspect

import pytest

from boardgames import catalogue
from boardgames.notebook import Chapter
from boardgames.site.goals import examples
from tests.tables import BOOK


@pytest.mark.parametrize("game", [*map(catalogue.game, catalogue.GAME_IDS)], ids=repr)
def test_every_goal_is_described_and_its_example_makes_a_table(game):
    assert f".. goals:: {game.id}" in (BOOK / "api.md").read_text("utf-8")
    assert [goal.name for goal in game.goals if not inspect.getdoc(goal) or "__doc__" not in vars(goal)] == []
    for position, goal, _address in examples(BOOK, game.id).values():
        short = position.replace(f"; options: {game.options}", "")
        assert Chapter(game, "mine").sandbox("example", short, "", goal=goal).status == "open"
