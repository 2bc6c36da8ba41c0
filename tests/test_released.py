"""What programs and readers were given by a release. The fixtures were recorded from it, and never change."""

import json
import subprocess
import sys
from dataclasses import dataclass

import pytest

from boardgames import button_up, catalogue, core
from boardgames.core.messages import ENGLISH, speaking
from boardgames.table import Scene
from tests.pseudo import PSEUDO
from tests.surface import surface
from tests.tables import FIXTURES, after, table


def fixture(name):
    return json.loads((FIXTURES / f"{name}-1.json").read_bytes())


def accepts(now, released):
    """Whether every call that fitted the released parameters fits today's. One may have gained a default."""
    added = now[len(released) :]
    kept = all(
        was in (one, "=" not in was and one.partition("=")[0])
        for one, was in zip(now, released, strict=False)
    )
    return len(now) >= len(released) and kept and all("=" in one or one.startswith("var_") for one in added)


def test_every_released_name_is_there_and_takes_the_same_calls():
    now, released = surface(), fixture("surface")
    assert set(released) - set(now) == set()
    changed = {name: now[name] for name, was in released.items() if was and not accepts(now[name], was)}
    assert changed == {}


def test_playing_a_game_in_code_loads_no_table():
    script = "import sys, boardgames.up_and_down; [getattr(m, '__file__', 0) for m in sys.modules.values()]"
    subprocess.run(
        [sys.executable, "-c", f"{script}; assert 'boardgames.table' not in sys.modules"], check=True
    )


@pytest.mark.parametrize("language", [ENGLISH, PSEUDO], ids=["English", "pseudo"])
@pytest.mark.parametrize("id", fixture("answers"))
def test_a_solution_spelt_as_english_text_means_what_it_did(id, language):
    spec = fixture("answers")[id]
    with speaking(language):
        puzzle = table("puzzle", **spec)
        assert list(puzzle.task.spell(*spec["solution"])) == spec["actions"]
        assert after(puzzle, *spec["actions"]).status == "solved"


def test_a_match_of_your_own_may_name_its_round_alone():
    @dataclass(frozen=True)
    class Rounds(core.Settings):
        rounds: int = 2

    @dataclass(frozen=True)
    class Toss:
        options: Rounds
        is_over: bool = False
        players, to_move, scores = 2, 0, (1, 0)

        @classmethod
        def deal(cls, players, seed, options):
            return cls(options)

        def play(self, move):
            return Toss(self.options, is_over=True)

    class Tosses(core.Match[Toss]):
        round_type = Toss

    match = Tosses.start(options=Rounds()).play("toss").play("toss")
    assert (match.is_over, match.totals) == (True, (2, 0))


def test_a_state_of_your_own_may_inherit_the_protocol():
    class Own(core.State):
        pass

    assert len({Own(), Own()}) == 2


def test_names_may_be_plain_strings():
    game, battle = catalogue.game("button-up"), button_up.Battle("WR B R")
    assert "You are to move" in game.board.describe(Scene(battle, 0, ("You", "Ada")))
    assert game.names(2, 0) == ("You", "Black")


def test_a_goal_that_no_chapter_uses_can_still_be_named():
    puzzle = table("puzzle", "button-up", position="WR WB", goal="best-move")
    assert after(puzzle, "play 1").status == "solved"
