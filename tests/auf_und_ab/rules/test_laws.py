import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames.auf_und_ab import Match, Options, Round
from boardgames.auf_und_ab.bots.sampling import sample
from boardgames.auf_und_ab.rules.notation import Move
from boardgames.auf_und_ab.rules.pieces import DECK
from boardgames.cli.check.rule_laws import check_laws
from boardgames.core import pick, shuffled
from boardgames.core.state import evolve
from tests import recorded


def near_misses(round, rng):
    yield "pass"
    yield str(pick(DECK, rng))
    hand = round.hands[round.to_move] or DECK
    for end in (0, 1, 0, 1):
        like = pick(hand, rng)
        source = pick([hand, *[[card for card in hand if card[end] == like[end]]] * 3], rng)
        cards = tuple(sorted(shuffled(source, rng)[: pick([1, 2, 3], rng)]))
        yield str(Move(cards))
        yield str(Move(cards, (pick(cards, rng),)))


def disguise(round, seat, rng):
    unseen = iter(shuffled(round.view(seat).unseen, rng))
    hands = [hand if at == seat else tuple(next(unseen) for _ in hand) for at, hand in enumerate(round.hands)]
    return evolve(round, hands=tuple(hands))


OPTIONS = st.builds(Options, st.booleans(), st.just(2), st.booleans(), st.integers(0, 18))


@settings(max_examples=12)
@given(st.integers(3, 4), st.integers(0, 2**32), OPTIONS)
def test_a_round_keeps_the_laws(players, seed, options):
    start = Round.deal(players, seed, options)
    check_laws(start, seed, pieces=lambda r: r.cards, near_misses=near_misses, disguise=disguise, longest=220)


@pytest.mark.parametrize("players", [3, 4])
def test_a_match_keeps_the_laws(players):
    check_laws(
        Match.start(players, 5, Options(rounds=2)),
        players,
        # Each deal puts different cards aside, so only their number stays the same.
        pieces=lambda match: [len(set(match.round.cards))],
        near_misses=lambda match, rng: near_misses(match.round, rng),
        disguise=lambda match, seat, rng: evolve(match, round=disguise(match.round, seat, rng), seed=-1),
        longest=440,
    )


@settings(max_examples=20)
@given(
    st.integers(3, 4), st.integers(0, 2**32), st.sampled_from([0, 1, 20]), st.randoms(use_true_random=True)
)
def test_a_sampled_round_gives_the_view_it_came_from(players, seed, moves, rng):
    round = Round.deal(players, seed)
    for _ in range(moves):
        round = round if round.is_over else round.play(pick(round.legal_moves(), rng))
    for seat in range(players):
        assert sample(round.view(seat), rng).view(seat) == round.view(seat)


@pytest.mark.parametrize("vector", recorded.vectors("auf_und_ab"))
def test_recorded_games_replay(vector):
    recorded.check_vector(Round, vector)


@pytest.mark.parametrize("refusal", recorded.refusals("auf_und_ab"))
def test_recorded_refusals_name_their_rule(refusal):
    recorded.check_refusal(Round, refusal)
