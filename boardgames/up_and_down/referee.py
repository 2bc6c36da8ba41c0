"""Reading a real table: the final hands, or a position in which to try a move."""

from collections.abc import Callable, Mapping

from boardgames.core import NotationError, Settings
from boardgames.core.messages import N_, _
from boardgames.core.settings import own_options
from boardgames.core.text import NOTHING, phrase, whole_number
from boardgames.table.game import Entry, Referee, Scoring
from boardgames.table.names import Names, about
from boardgames.up_and_down.board import drawing
from boardgames.up_and_down.board.commentary import working
from boardgames.up_and_down.board.controls import needs
from boardgames.up_and_down.rules import Move, Options, Round
from boardgames.up_and_down.rules.pieces import DECK, Cards, Row, check_cards, read_cards, read_row, without
from boardgames.up_and_down.rules.rulebook import MOST_PILES, PLAYERS

EXAMPLES = ("+5 -3 -2", "+4 +2 -1", "+5 +2 -3 -4", "none", "+3 +3 -1", "-5 +1")

HAND = Entry("hand", N_("The player's hand"), "-3 -3 -2 +1")
ROW = Entry("row", N_("The row, with x for a pile that is turned over"), "+5 -2 x +1")
STOCK = Entry("stock", N_("Cards in the stock and discards together"), "20")
TO_LAY = Entry("to_lay", N_("Players yet to lay a card in the row"), "0")
MOVE = Entry("move", N_("The move"), N_("neutralise 1: -3 -2 close"))


def _hand(text: str) -> Cards:
    if not phrase(text):
        raise NotationError(_("Type the cards, such as +5 −3 −2, or “none” for an empty hand."))
    return read_cards(text)


def typed_row(text: str) -> Row:
    if not 1 <= len(row := read_row(text)) <= MOST_PILES:
        raise NotationError(_("Type 1 to {most} piles, such as +5 −2 x.", most=MOST_PILES))
    check_cards(top for top in row if top is not None)
    return row


def number(most: int, if_blank: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (said := phrase(text)):
            return if_blank
        found = 0 if said in NOTHING else whole_number(text)
        if not 0 <= found <= most:
            raise NotationError(_("Expected 0 to {most} here, not {number}.", most=most, number=found))
        return found

    return read


def score_entries(names: Names) -> list[Entry]:
    labels = (about(name, N_("Your hand"), N_("{name}'s hand")) for name in names)
    return [Entry(f"hand{seat}", label, EXAMPLES[seat]) for seat, label in enumerate(labels)]


def score(values: Mapping[str, str], names: Names, options: Settings) -> Scoring:
    hands = [entry.read(values, _hand) for entry in score_entries(names)]
    state = Round(hands, [None], options=own_options(Options, options))
    return Scoring(state.scores, working(state, names), drawing.showdown(state, names))


def position(values: Mapping[str, str], options: Settings) -> Round:
    """No unseen card bears on whether a move is legal, so spare cards from the box stand in for them."""
    hand, row = HAND.read(values, _hand), ROW.read(values, typed_row)
    to_lay = TO_LAY.read(values, number(PLAYERS[-1], 0))
    if len(row) + to_lay > MOST_PILES:
        told = _("A row has at most {most} piles, so there is no room to lay so many cards.", most=MOST_PILES)
        raise NotationError(told)
    spare = without(DECK, check_cards((*hand, *(top for top in row if top is not None))))
    others = [spare[seat : seat + 1] for seat in range(to_lay - 1)] or [()]
    spare = spare[sum(map(len, others)) :]
    stock = spare[: STOCK.read(values, number(len(spare), len(spare)))]
    return Round([hand, *others], row, stock, to_lay=to_lay, options=own_options(Options, options))


REFEREE = Referee[Round, Move](
    score_entries,
    score,
    (HAND, ROW, STOCK, TO_LAY, MOVE),
    position,
    lambda state, move: needs(state, move)[0],
)
