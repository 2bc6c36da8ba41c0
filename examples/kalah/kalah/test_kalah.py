from random import Random

import pytest
from kalah import Kalah, rich_turn

from boardgames import IllegalMove


def test_sowing_skips_the_rivals_store() -> None:
    after = Kalah.parse("pits: 1 1 0 0 0 9 0 1 1 1 1 1 1 0").play("F")
    assert after.pits == (2, 2, 0, 0, 0, 0, 1, 2, 2, 2, 2, 2, 2, 0)


def test_only_a_last_seed_in_the_store_gives_another_move() -> None:
    assert [Kalah.deal().play(pit).to_move for pit in "BCD"] == [1, 0, 1]


def test_a_capture_needs_seeds_opposite() -> None:
    state = Kalah.parse("pits: 1 0 1 0 0 0 0 2 0 0 0 5 0 0")
    assert (state.play("A").pits[6], state.play("C").pits[6]) == (6, 0)


def test_at_the_end_each_player_stores_their_own_side() -> None:
    after = Kalah.parse("pits: 0 0 0 0 0 1 20 2 0 0 3 0 0 22").play("F")
    assert (after.is_over, after.pits[6], after.pits[13]) == (True, 21, 27)


def test_a_refusal_names_the_pit() -> None:
    with pytest.raises(IllegalMove, match="Pit H is on your rival's side"):
        Kalah.deal().play("H")


@pytest.mark.parametrize("level", range(1, 6))
def test_the_trainer_has_puzzles_at_every_level(level: int) -> None:
    assert any(rich_turn(None, Random(seed), level) for seed in range(100))
