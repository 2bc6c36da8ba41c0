import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames.button_up import Battle, Match, Options
from boardgames.cli.check.rule_laws import check_laws
from boardgames.core.state import evolve
from tests.recorded import check_refusal, check_vector, refusals, vectors

TRIES = [*map(str, range(12)), "pass", "start red", "start black"]
variants = st.builds(Options, st.integers(1, 3), st.integers(1, 4), st.booleans(), st.integers(1, 15))


@settings(max_examples=60)
@given(st.integers(0, 2**32), st.just(Options()) | variants)
def test_a_battle_keeps_the_laws(seed, options):
    check_laws(
        Battle.deal(seed=seed, options=options),
        seed,
        pieces=lambda battle: "".join(battle.towers),
        near_misses=lambda battle, rng: TRIES,
        disguise=lambda battle, seat, rng: battle,
        longest=len(options.buttons),
    )


@settings(max_examples=25)
@given(st.integers(0, 2**32), st.just(Options()) | variants)
def test_a_match_keeps_the_laws(seed, options):
    check_laws(
        Match.start(seed=seed, options=options),
        seed,
        pieces=lambda match: "".join(match.round.towers),
        near_misses=lambda match, rng: TRIES,
        disguise=lambda match, seat, rng: evolve(match, seed=-1),
        longest=1000,
    )


@pytest.mark.parametrize("vector", vectors("button_up"))
def test_recorded_games_replay(vector):
    check_vector(Battle, vector)


@pytest.mark.parametrize("refusal", refusals("button_up"))
def test_recorded_refusals_name_their_rule(refusal):
    check_refusal(Battle, refusal)
