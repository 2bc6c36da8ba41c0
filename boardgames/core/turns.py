"""A turn, in a lone round or in a match."""

import re
from collections.abc import Hashable
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from boardgames.core.match import Match
from boardgames.core.state import M, S
from boardgames.core.text import phrase

P_co = TypeVar("P_co", covariant=True)


class Turn(NamedTuple, Generic[P_co, M]):
    """A `move`, with the position `before` it and the position `after` it."""

    before: P_co
    move: M
    after: P_co


RoundOrMatch: TypeAlias = S | Match[S, Any, Any]  # A round, or a match of such rounds.


def round_of(state: RoundOrMatch[S]) -> S:
    return state.round if isinstance(state, Match) else state


def choices_of(state: RoundOrMatch[S]) -> tuple[Hashable, ...]:
    return state.choices if isinstance(state, Match) and not state.is_over else ()


def ends_round(turn: Turn[S, M]) -> bool:
    if isinstance(turn.before, Match) and isinstance(turn.after, Match):
        return len(turn.after.sheet) > len(turn.before.sheet)
    return turn.after.is_over


def round_turn(turn: Turn[RoundOrMatch[S], M]) -> Turn[S, M] | None:
    """The turn as its round saw it, or None if it was a choice between rounds."""
    if choices_of(turn.before):
        return None
    before, dealt_anew = round_of(turn.before), isinstance(turn.after, Match) and ends_round(turn)
    return Turn(before, turn.move, before.play(turn.move) if dealt_anew else round_of(turn.after))


def take_turn(state: S, move: M | str) -> Turn[S, M]:
    """Play a move or its text, and keep the move as the engine lists it."""
    if not isinstance(move, str):
        return Turn(state, move, state.play(move))
    listed = state.legal_moves()
    # Only text in an unusual form needs the slow way of finding its move. A record's is in small letters.
    for spelt in (str, lambda other: str(other).lower()):
        if same := [other for other in listed if spelt(other) == move]:
            return Turn(state, same[0], state.play(same[0]))
    after = state.play(move)
    # Moves on two equal piles lead to one position, so those that name the same pile are tried first.
    named = _first_number(phrase(move))
    likeliest = sorted(listed, key=lambda other: _first_number(str(other)) != named)
    return Turn(state, next(other for other in likeliest if state.play(other) == after), after)


def _first_number(text: str) -> list[str]:
    return re.findall(r"[0-9]+", text)[:1]
