"""Moves and their text."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from boardgames.button_up.rules import rulebook
from boardgames.core import N_, IllegalMove, NotationError, _
from boardgames.core.messages import quote
from boardgames.core.text import clean, phrase, split_list, whole_number

SEATS = {"red": 0, "r": 0, "🔴": 0, "black": 1, "b": 1, "⚫": 1, "rot": 0, "schwarz": 1, "s": 1}
_STARTS = ("start", "starts", "beginnt", "startet")
_FILLER: tuple[str, ...] = ("i", "the", "lift", "tower", "place", "number", "no", "#", *_STARTS)
_FILLER += ("ich", "hebe", "nimm", "nehme", "den", "turm", "platz", "nummer", "nr")


class Move(NamedTuple):
    """Lifting a tower. Its text is the number of the place.

    :ivar place: Where the tower stands, counted from 1. So it is `battle.towers[place - 1]`.
    """

    place: int

    def __str__(self) -> str:
        return str(self.place)

    def __repr__(self) -> str:
        return f"<{self}>"


@dataclass(frozen=True, repr=False)
class Start:
    """The loser's choice of who starts the next battle. Its text is `start red` or `start black`.

    :ivar seat: The seat that is to start: 0 for red and 1 for black.
    """

    seat: int  # In a named tuple, this would equal a `Move`.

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
    text = clean(move)  # type: ignore[arg-type]
    typed = split_list(text.replace(":", " "))
    starts = any(word in _STARTS for word in typed)
    if not (said := [word for word in typed if word not in _FILLER]):
        who = _("The move does not say who starts, red or black.")
        raise NotationError(who if starts else _("The move does not say the place of a tower, such as 3."))
    if said in (["pass"], ["passe"], ["passen"]):
        raise IllegalMove(rulebook.NO_PASSING, _("Nobody may pass in Button Up!, not even on an extra turn."))
    first, *rest = said
    if starts and first not in SEATS:
        raise NotationError(_("{word} is not a player. Say “start red” or “start black”.", word=quote(first)))
    refusal = N_("{word} is not the place of a tower, such as 3.")
    place = text if text == f"<{first}>" else first  # A refusal shows markup as it was typed.
    read = Start(SEATS[first]) if starts else Move(whole_number(place, refusal))
    if rest:
        told = _(
            "The move “{move}” takes nothing after it, but {word} follows.",
            move=_(str(read)),
            word=quote(rest[0]),
        )
        raise NotationError(told)
    return read


def read_seat(word: str) -> int:
    """A seat from its colour or its number, in cleaned text."""
    said = phrase(word)
    return SEATS[said] if said in SEATS else whole_number(word, N_("{word} is not red or black."))
