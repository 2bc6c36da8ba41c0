import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames.cli.check.rule_laws import check_laws
from boardgames.core import pick, shuffled
from boardgames.core.state import evolve
from boardgames.up_and_down import Match, Options, Round
from boardgames.up_and_down.rules.notation import Move, neutralising
from boardgames.up_and_down.rules.pieces import VALUES
from tests.recorded import check_refusal, check_vector, refusals, vectors


def near_misses(round, rng):
    yield "pass"
    yield f"lay {pick(VALUES, rng):+}"
    for pile in range(len(round.row) + 1):
        source = pick([round.hands[round.to_move], VALUES], rng)
        cards = tuple(sorted(shuffled(source, rng)[: pick(range(4), rng)]))
        yield str(Move("follow", pile, cards))
        yield str(neutralising(pile, cards, pick([None, *cards], rng)))


def disguise(round, seat, rng):
    others = [card for other, hand in enumerate(round.hands) if other != seat for card in hand]
    unseen = shuffled([*others, *round.stock], rng)

    def like(cards):
        return tuple(sorted(unseen.pop() for _ in cards))

    hands = tuple(hand if other == seat else like(hand) for other, hand in enumerate(round.hands))
    return evolve(round, hands=hands, stock=like(round.stock), seed=-1)


@settings(max_examples=25)
@given(st.integers(2, 6), st.integers(0, 2**32), st.booleans(), st.booleans())
def test_a_round_keeps_the_laws(players, seed, follow_closes, single_closes):
    start = Round.deal(players, seed, Options(follow_closes, single_closes))
    check_laws(
        start, seed, pieces=lambda r: r.cards, near_misses=near_misses, disguise=disguise, longest=3000
    )


@settings(max_examples=4)
@given(st.integers(2, 4), st.integers(0, 2**32))
def test_a_match_keeps_the_laws(players, seed):
    check_laws(
        Match.start(players, seed, Options(rounds=2)),
        seed,
        pieces=lambda match: match.round.cards,
        near_misses=lambda match, rng: near_misses(match.round, rng),
        disguise=lambda match, seat, rng: evolve(match, round=disguise(match.round, seat, rng), seed=-1),
        longest=6000,
    )


@pytest.mark.parametrize("vector", vectors("up_and_down"))
def test_recorded_games_replay(vector):
    check_vector(Round, vector)


@pytest.mark.parametrize("refusal", refusals("up_and_down"))
def test_recorded_refusals_name_their_rule(refusal):
    check_refusal(Round, refusal)
