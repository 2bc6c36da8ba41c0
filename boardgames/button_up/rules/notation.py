"""Moves and their text."""

import re
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from boardgames.button_up.rules import rulebook
from boardgames.button_up.rules.pieces import SEAT_COLOURS
from boardgames.core import IllegalMove, NotationError
from boardgames.core.text import clean, whole_number
from boardgames.core.words import N_, _, quote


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
        return (N_("start red"), N_("start black"))[self.seat]

    def __repr__(self) -> str:
        return f"<{self}>"


MatchMove: TypeAlias = Move | Start


def read_move(move: Move | Start | int | str) -> Move | Start:
    """A move from itself, from the number of its place, or from its text as people type it."""
    if isinstance(move, Move | Start):
        return move
    if type(move) is int:
        return Move(move)
    words = re.sub(r"[:,]|\.$", " ", clean(move)).split()  # type: ignore[arg-type]
    if words == ["pass"]:
        raise IllegalMove(rulebook.EXTRA_TURN, _("Nobody may pass in Button Up!, not even on an extra turn."))
    starts = words[:1] == ["start"]
    while words and words[0] in (("start",) if starts else ("lift", "tower", "place")):
        del words[0]
    if not words:
        who = _("The move does not say who starts, red or black.")
        raise NotationError(who if starts else _("The move does not say the place of a tower, such as 3."))
    first, *rest = words
    if starts and first not in SEAT_COLOURS:
        raise NotationError(_("{word} is not a player. Say “start red” or “start black”.", word=quote(first)))
    refusal = N_("{word} is not the place of a tower, such as 3.")
    read = Start(read_seat(first)) if starts else Move(whole_number(first, refusal))
    if rest:
        told = _(
            "The move “{move}” takes nothing after it, but {word} follows.", move=read, word=quote(rest[0])
        )
        raise NotationError(told)
    return read


def read_seat(word: str) -> int:
    """A seat from its colour or its number, in cleaned text."""
    refusal = N_("{word} is not red or black.")
    return SEAT_COLOURS.index(word) if word in SEAT_COLOURS else whole_number(word, refusal)
