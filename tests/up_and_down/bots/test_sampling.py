from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from boardgames.core import pick
from boardgames.core.state import evolve
from boardgames.up_and_down import BOTS, Round, sample
from boardgames.up_and_down.bots.clues import CARELESS, COMMON, STEADY
from boardgames.up_and_down.bots.sampling import hidden_cards


def drawing(view, rng):
    """It turns no pile over, and draws so much that the stock is often reshuffled."""
    moves = [move for move in view.legal_moves() if move.kind == "follow" or move.open] or view.legal_moves()
    draws = [move for move in moves if not move.cards]
    return pick(draws if draws and rng.random() < 0.6 else moves, rng)


def played(players, seed, bot, turns):
    state, rng = Round.deal(players, seed), Random(seed)
    for _turn in range(turns):
        if state.is_over:
            return
        yield state
        state = state.play(bot(state.view(state.to_move), rng))


def test_a_view_has_the_discards_in_order_the_moves_and_only_its_own_draws():
    state = Round.parse("hands: -3 -1 +5 / +2 +4; row: -2 +3; stock: +1")
    for move in ("follow 1: +5 -3", "follow 1: +2 +4"):
        state = state.play(move)
    assert state.view(0).discard == (-3, 5, 2, 4)
    after = state.play("follow 2")
    own, other = after.view(0), after.view(1)
    assert [(event.seat, str(event.move)) for event in own.history][1:] == [
        (1, "follow 1: +2 +4"),
        (0, "follow 2"),
    ]
    assert (own.discard, own.history[-1].under, own.history[-1].drew) == ((), (-3, 2, 4, 5), 3)
    assert (own.history, own.drawn[0], len(own.drawn), other.drawn) == (other.history, 1, 3, ())
    typed = Round.parse(str(after))
    assert (typed, hash(typed), typed.view(0).history) == (after, hash(after), ())


def replayed(guess):
    """The round played again from its deal, with the draws and the stock that the guess claims."""
    draws, hands, stream = [list(cards) for cards in guess.drawn], [Counter(hand) for hand in guess.hands], []
    for seat, move, _row, _quiet, drew, _under in guess.history:
        stream += draws[seat][:drew]
        hands[seat].update(move.cards)
        del draws[seat][:drew]
    dealt = [(hand - Counter(drawn)).elements() for hand, drawn in zip(hands, guess.drawn, strict=True)]
    stream += guess.stock
    first = len(stream) - sum(len(event.under) for event in guess.history)
    state = Round(dealt, guess.history[0].row, stream[:first], to_lay=guess.players)
    for event in guess.history:
        if event.under:
            under, first = stream[first : first + len(event.under)], first + len(event.under)
            assert sorted(under) == sorted(state.discard)
            state = evolve(state, stock=(*state.stock, *under), discard=())
        state = state.play(event.move)
    return state


@pytest.mark.parametrize("players", [2, 3, 6])
def test_a_sample_could_have_been_dealt_and_played_just_so(players):
    reshuffles = 0
    for seed in range(9 if players == 2 else 4):
        for state in islice(played(players, seed, drawing, 150), 3, None, 13):
            view = state.view(seat := seed % players)
            guess = sample(view, Random(seed))
            assert guess.view(seat) == view and replace(replayed(guess), seed=guess.seed) == guess
            reshuffles += sum(bool(event.under) for event in view.history)
    assert reshuffles


def test_a_rival_who_keeps_its_good_cards_is_guessed_to_hold_them():
    ends = [[*played(2, seed, BOTS["steady"], 18)][-1] for seed in range(40)]

    def error(state, view):
        return fmean(sum(guess.hands[1]) for guess in islice(hidden_cards(view, Random(0)), 20)) - sum(
            state.hands[1]
        )

    forgetful = fmean(error(state, replace(state.view(0), history=(), drawn=())) for state in ends)
    assert abs(fmean(error(state, state.view(0)) for state in ends)) < 2 and forgetful < -5


@pytest.mark.parametrize(("bot", "style"), [("steady", STEADY), ("random", CARELESS)])
def test_a_rivals_style_shows_in_its_moves(bot, style):
    ends = [[*played(2, seed, BOTS[bot], 22)][-1] for seed in range(20)]
    guessed = Counter(next(hidden_cards(state.view(0), Random(0))).styles[1] for state in ends)
    assert guessed[style] / len(ends) > COMMON[style] + 0.2


def test_a_rival_who_has_passed_in_a_typed_position_is_dealt_no_move():
    view = Round.parse("hands: -2 +1 / -1 -1 -2 +3 / +4 +5 -5; row: +2; passes: 1; quiet: 1").view(0)
    for seed in range(10):
        assert [move.kind for move in evolve(sample(view, Random(seed)), to_move=2).legal_moves()] == ["pass"]


def test_discards_that_are_not_named_are_guessed():
    view = replace(Round.parse("hands: +1 / +2; row: +3; discard: -1 -2 -5").view(0), discard=(-5,))
    heaps = {sample(view, Random(seed)).discard for seed in range(10)}
    assert {(len(heap), heap[-1]) for heap in heaps} == {(3, -5)} and len(heaps) > 5
