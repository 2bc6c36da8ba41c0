from my_game import Sticks


def test_whoever_takes_the_last_stick_wins() -> None:
    after = Sticks.parse("heaps: 1 1").play("both")
    assert (after.is_over, after.scores) == (True, (1, 0))
