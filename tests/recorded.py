"""Recorded games and refusals, which each game's tests replay."""

import json
from pathlib import Path

import pytest

from boardgames import IllegalMove

VECTORS = Path(__file__).parent / "vectors"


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
