"""Which of a test's cases `make test` runs. `make test-all` runs them all."""

import pytest

from boardgames import catalogue


def sampled(cases, *quick):
    """The cases for `parametrize`, with all but the `quick` ones marked as thorough."""
    cases = list(cases)
    assert quick and all(case in cases for case in quick)
    return [pytest.param(case, marks=[] if case in quick else [pytest.mark.thorough]) for case in cases]


def sampled_games(quick):
    return pytest.mark.parametrize("game", sampled(catalogue.GAME_IDS, quick))
