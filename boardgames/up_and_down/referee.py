"""Reading a real table: the final hands, or a position in which to try a move."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from boardgames.core import NotationError
from boardgames.core.text import clean, whole_number, within
from boardgames.table.board import Names
from boardgames.table.game import Entry, Referee, Scoring
from boardgames.up_and_down.board import drawing
from boardgames.up_and_down.board.commentary import working
from boardgames.up_and_down.board.controls import needs
from boardgames.up_and_down.rules.options import Options
from boardgames.up_and_down.rules.pieces import DECK, Cards, Row, check_cards, read_cards, read_row, without
from boardgames.up_and_down.rules.round import Round
from boardgames.up_and_down.rules.rulebook import MOST_PILES, PLAYERS

T = TypeVar("T")

EXAMPLES = ("+5 -3 -2", "+4 +2 -1", "+5 +2 -3 -4", "none", "+3 +3 -1", "-5 +1")
NO_CARDS = ("none", "empty", "nothing", "no cards", "-")

HAND = Entry("hand", "The player's hand", "-3 -3 -2 +1")
ROW = Entry("row", "The row, with x for a pile that is turned over", "+5 -2 x +1")
STOCK = Entry("stock", "Cards in the stock and discards together", "20")
TO_LAY = Entry("to_lay", "Players yet to lay a card in the row", "0")
MOVE = Entry("move", "The move", "neutralise 1: -3 -2 close")


def _read(values: Mapping[str, str], entry: Entry, reader: Callable[[str], T]) -> T:
    with within(entry.label):
        return reader(clean(values.get(entry.name, "")))


def _hand(text: str) -> Cards:
    if text in NO_CARDS:
        return ()
    if not (cards := read_cards(text)):
        raise NotationError("Type the cards, such as +5 −3 −2, or “none” for an empty hand.")
    return cards


def _row(text: str) -> Row:
    if not 1 <= len(row := read_row(text)) <= MOST_PILES:
        raise NotationError(f"Type 1 to {MOST_PILES} piles, such as +5 −2 x.")
    check_cards(top for top in row if top is not None)
    return row


def _number(most: int, if_blank: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        number = 0 if text in NO_CARDS else whole_number(text, "a whole number") if text else if_blank
        if not 0 <= number <= most:
            raise NotationError(f"Expected 0 to {most} here, not {number}.")
        return number

    return read


def score_entries(names: Names) -> list[Entry]:
    return [
        Entry(f"hand{seat}", "Your hand" if name == "You" else f"{name}'s hand", EXAMPLES[seat])
        for seat, name in enumerate(names)
    ]


def score(values: Mapping[str, str], names: Names, options: Options) -> Scoring:
    state = Round([_read(values, entry, _hand) for entry in score_entries(names)], [None], options=options)
    return Scoring(state.scores, working(state, names), drawing.showdown(state, names))


def position(values: Mapping[str, str], options: Options) -> Round:
    """No unseen card bears on whether a move is legal, so spare cards from the box stand in for them."""
    hand, row = _read(values, HAND, _hand), _read(values, ROW, _row)
    to_lay = _read(values, TO_LAY, _number(min(PLAYERS[-1], MOST_PILES - len(row)), 0))
    spare = without(DECK, check_cards((*hand, *(top for top in row if top is not None))))
    others = [spare[seat : seat + 1] for seat in range(to_lay - 1)] or [()]
    spare = spare[sum(map(len, others)) :]
    stock = spare[: _read(values, STOCK, _number(len(spare), len(spare)))]
    return Round([hand, *others], row, stock, to_lay=to_lay, options=options)


REFEREE = Referee(
    score_entries,
    score,
    (HAND, ROW, STOCK, TO_LAY, MOVE),
    position,
    lambda state, move: needs(state, move)[0],
    pictured=False,
)
