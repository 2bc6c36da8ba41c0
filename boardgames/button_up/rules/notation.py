"""Moves and their text."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from boardgames.button_up.rules import rulebook
from boardgames.button_up.rules.pieces import SEAT_COLOURS
from boardgames.core import IllegalMove, NotationError
from boardgames.core.text import clean, quote, whole_number


class Move(NamedTuple):
    """Lifting the tower at a place. Places count from 1, as they do in move text."""

    place: int

    def __str__(self) -> str:
        return str(self.place)

    def __repr__(self) -> str:
        return f"<{self}>"


@dataclass(frozen=True, repr=False)
class Start:
    """The loser's choice of the seat that starts the next battle. As a tuple it would equal a `Move`."""

    seat: int

    def __str__(self) -> str:
        return f"start {SEAT_COLOURS[self.seat]}"

    def __repr__(self) -> str:
        return f"<{self}>"


def read_move(move: Move | Start | int | str) -> Move | Start:
    """A move from itself, from the number of its place, or from its text as people type it."""
    if isinstance(move, Move | Start):
        return move
    if type(move) is int:
        return Move(move)
    words = re.sub(r"[:,]|\.$", " ", clean(move)).split()  # type: ignore[arg-type]
    if words == ["pass"]:
        raise IllegalMove(rulebook.EXTRA_TURN, "Nobody may pass in Button Up!, not even on an extra turn.")
    starts = words[:1] == ["start"]
    while words and words[0] in (("start",) if starts else ("lift", "tower", "place")):
        del words[0]
    if not words:
        wanted = "who starts, red or black" if starts else "the place of a tower, such as 3"
        raise NotationError(f"The move does not say {wanted}.")
    first, *rest = words
    if starts and first not in SEAT_COLOURS:
        raise NotationError(f"{quote(first)} is not a player. Say “start red” or “start black”.")
    read = Start(read_seat(first)) if starts else Move(whole_number(first, "the place of a tower, such as 3"))
    if rest:
        raise NotationError(f"The move “{read}” takes nothing after it, but {quote(rest[0])} follows.")
    return read


def read_seat(word: str) -> int:
    """A seat from its colour or its number, in cleaned text."""
    return SEAT_COLOURS.index(word) if word in SEAT_COLOURS else whole_number(word, "red or black")
