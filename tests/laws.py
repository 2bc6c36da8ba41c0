"""What must hold for any game. Each game's tests call these with its own pieces."""

import json
import pickle
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from boardgames import IllegalMove
from boardgames.core import pick

VECTORS = Path(__file__).parent / "vectors"


def check_laws(start, seed, *, pieces, near_misses, disguise, longest):
    """Play at random from a round or a match, checking every position on the way.

    pieces(state): every piece in it. near_misses(state, rng): move texts in their listed form, legal or not.
    disguise(state, seat, rng): the position with whatever the seat cannot see exchanged.
    """
    rng, state = Random(seed), start
    for _ in range(longest):
        assert Counter(pieces(state)) == Counter(pieces(start))
        copy = type(state).parse(str(state))
        assert copy == state == pickle.loads(pickle.dumps(state))
        assert hash(copy) == hash(state)
        for seat in range(state.players):
            assert disguise(state, seat, rng).view(seat) == state.view(seat)

        moves = state.legal_moves()
        listed = {str(move) for move in moves}
        assert len(listed) == len(moves)
        assert list(state.view(state.to_move).legal_moves()) == list(moves)
        for text in set(near_misses(state, rng)) - listed:
            with pytest.raises(IllegalMove):
                state.play(text)
        if state.is_over:
            assert not moves
            assert [type(score) for score in state.scores] == [int] * state.players
            return
        for move in moves:
            state.play(move)
        move = pick(moves, rng)
        assert state.play(str(move)) == state.play(move)
        state = state.play(move)
    pytest.fail(f"Not over after {longest} moves: {state}")


def vectors(name):
    return [json.loads(line) for line in (VECTORS / f"{name}.jsonl").read_text("utf-8").splitlines()]


def refusals(game):
    return [line for line in vectors("refusals") if line["game"] == game]


def check_vector(constructor, vector):
    state = constructor(**vector["start"])
    for seat, choices, move in vector["steps"]:
        assert not state.is_over
        assert state.to_move == seat
        assert len(state.legal_moves()) == choices
        assert move in map(str, state.legal_moves())
        state = state.play(move)
    assert state.is_over
    assert list(state.scores) == vector["scores"]
    for name, expected in vector["end"].items():
        assert _like(expected, getattr(state, name)) == expected


def _like(expected, value):
    if isinstance(expected, list):
        return [_like(model, item) for model, item in zip(expected, value, strict=True)]
    return str(value) if isinstance(expected, str) else value


def check_refusal(constructor, refusal):
    state = constructor(**refusal["start"])
    for move in refusal["moves"]:
        state = state.play(move)
    with pytest.raises(IllegalMove) as caught:
        state.play(refusal["refused"])
    assert caught.value.rule.id == refusal["rule"]
