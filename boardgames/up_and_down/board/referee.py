"""What the referee asks of a real table: the final hands, or as much as a ruling depends on."""

from collections.abc import Sequence
from contextlib import suppress

from boardgames.core import N_, Choice, Entry, Form, IllegalMove, NotationError, Zone, _
from boardgames.core.drafts import hand, numbers
from boardgames.core.state import Scores
from boardgames.core.text import NOTHING, phrase, whole_number, within
from boardgames.table import Referee, Scene, about
from boardgames.table.drawing.board import Picks
from boardgames.table.names import Names
from boardgames.up_and_down.board import drawing
from boardgames.up_and_down.board.controls import picked
from boardgames.up_and_down.rules import Move, Options, Round
from boardgames.up_and_down.rules.description import BOX, ROW
from boardgames.up_and_down.rules.match import starter_after
from boardgames.up_and_down.rules.notation import FOLLOW, PASS, parse_move
from boardgames.up_and_down.rules.pieces import DECK, VALUES, Cards, Row, check_cards, without
from boardgames.up_and_down.rules.rulebook import MOST_PILES, PLAYERS

_EXAMPLES = ("+5 -3 -2", "+4 +2 -1", "+5 +2 -3 -4", "none", "+3 +3 -1", "-5 +1")
_NO_CARDS = N_("Type the cards, such as +5 −3 −2, or “none” for an empty hand.")
_ROW = Entry("row", N_("The row, with x for a pile that is turned over"), "+5 -2 x +1")
_STOCK = Entry("stock", N_("Cards in the stock and discards together"), "20")


def _final_hands(names: Names) -> Form[Round]:
    seats = {hand(seat): name for seat, name in enumerate(names)}
    entries = [
        Entry(slot, about(name, N_("Your hand"), N_("{name}'s hand")), example, blank=_NO_CARDS)
        for (slot, name), example in zip(seats.items(), _EXAMPLES, strict=False)
    ]
    return Form(
        BOX,
        lambda options, **hands: Round(hands.values(), [None], options=options),
        entries,
        {slot: Zone(name, asks=N_("Tap the cards that {label} holds.")) for slot, name in seats.items()},
        lambda draft: not draft.held and _("Tap each player's name, and then the cards in that hand."),
    )


def _up_to(most: int, text: str) -> int:
    if not 0 <= (found := 0 if phrase(text) in NOTHING else whole_number(text)) <= most:
        raise NotationError(_("Expected 0 to {most} here, not {number}.", most=most, number=found))
    return found


def _disputed(hand: Cards, row: Row, stock: int | None, to_lay: int, options: Options) -> Round:
    """No unseen card bears on whether a move is legal, so spare cards from the box stand in for them."""
    with within(_(_ROW.label)):
        if not 1 <= len(row) <= MOST_PILES:
            raise NotationError(_("Type 1 to {most} piles, such as +5 −2 x.", most=MOST_PILES))
    if len(row) + to_lay > MOST_PILES:
        told = _("A row has at most {most} piles, so there is no room to lay so many cards.", most=MOST_PILES)
        raise NotationError(told)
    spare = without(DECK, check_cards((*hand, *filter(None, row))))
    others = [spare[seat : seat + 1] for seat in range(to_lay - 1)] or [()]
    spare = spare[sum(map(len, others)) :]
    with within(_(_STOCK.label)):
        spare = spare if stock is None else spare[: _up_to(len(spare), str(stock))]
    return Round([hand, *others], row, spare, to_lay=to_lay, options=options)


_DISPUTE = Form(
    BOX,
    _disputed,
    [
        Entry("hand", N_("The player's hand"), "-3 -3 -2 +1", blank=_NO_CARDS),
        _ROW,
        _STOCK,
        Entry("to_lay", N_("Players yet to lay a card in the row"), "0"),
    ],
    {
        "hand": Zone(N_("Hand"), asks=N_("Tap the cards that the player wants to use."), slot=hand(0)),
        "row": ROW,
        "stock": Choice[int | None](
            N_("How many are in the stock and discards?"),
            [None],
            N_("The stock and discards hold {choice}."),
            matters=lambda draft: any(top.startswith("+") for top in draft["row"]),
            labels=lambda draft, players: {"": _("plenty")} | numbers(range(max(VALUES))),
            reader=lambda text: _up_to(len(DECK), text),
            writer=lambda n: "" if n is None else str(n),
        ),
        "to_lay": Choice(
            "",
            [0],
            labels=lambda draft, players: {
                "": _("The row is complete."),
                "1": _("The row is still being laid."),
            },
            reader=lambda text: _up_to(PLAYERS[-1], text),
            writer=lambda n: "1" * bool(n),
        ),
    },
    lambda draft: (
        not draft["row"] and _("Tap the cards in the hand. Then tap Row, and the top card of each pile.")
    ),
)


def starts(sheet: Sequence[Scores], names: Names) -> str:
    name = names[starter_after(len(sheet), len(names))]
    return _(
        "The start passes to the left, so {name} starts round {number}.", name=name, number=len(sheet) + 1
    )


def house(state: Round, typed: str, refusal: IllegalMove | None) -> str:
    """The book's sources say nothing of passing, of running short of cards, or of a followed card."""
    with suppress(IllegalMove, NotationError):
        move = parse_move(typed)
        if state.to_lay or state.is_over or move.kind not in (FOLLOW, PASS):
            return ""
        if move.kind == PASS:
            return _("House rule of this book: you pass if you have no move, and only then.")
        top, held = state.top(move.pile), len(state.hands[state.to_move])
        if top > len(state.stock) + len(state.discard) and not move.cards:
            return _("House rule of this book: draw what there is, but never nothing.")
        if -top > held:
            return _("House rule of this book: with too few, discard them all, if you have any.")
        if not (refusal or state.options.follow_closes):
            return _("House rule of this book: the followed card stays face up.")
    return ""


def _whole_hand(scene: Scene[Round, Move], action: str) -> Picks:
    """But a draw uses no card, and a card that is laid has to be chosen."""
    state, pile = scene.state, picked(scene).pile
    draws = action == FOLLOW and pile is not None and state.top(pile) > 0
    return () if draws or state.to_lay else tuple(f"card {at}" for at in range(len(state.hands[0])))


REFEREE = Referee[Round, Move](
    _final_hands,
    _DISPUTE,
    move=Entry("move", N_("The move"), N_("neutralise 1: -3 -2 close")),
    ready_to_score=N_("A player's name opens that hand. When all are in, score the round."),
    showdown=drawing.showdown,
    starts=starts,
    close_up=drawing.close_up,
    presumed=_whole_hand,
    house=house,
)
