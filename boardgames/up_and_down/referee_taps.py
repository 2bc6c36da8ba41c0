"""The referee by taps: the final hands, and as much of a table as a ruling depends on."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from boardgames.core import IllegalMove, NotationError
from boardgames.core.messages import N_, _
from boardgames.core.state import Scores
from boardgames.core.text import phrase
from boardgames.table.drafts import Choice, Draft, Plan, Slot, Zone, hand, hand_zones, numbers
from boardgames.table.kit import Kit
from boardgames.table.names import Names
from boardgames.up_and_down import referee
from boardgames.up_and_down.board import drawing
from boardgames.up_and_down.board.box import BOX, pieces
from boardgames.up_and_down.editing import POSITION, row_zone
from boardgames.up_and_down.rules import Move, Round
from boardgames.up_and_down.rules.match import starter_after
from boardgames.up_and_down.rules.notation import FOLLOW, PASS, parse_move
from boardgames.up_and_down.rules.pieces import DECK, VALUES, read_cards


class Hands(Plan):
    box = BOX
    ready = N_("A player's name opens that hand. When all are in, score the round.")

    def slots(self, draft: Draft) -> Sequence[Slot]:
        return hand_zones(draft.names, len(DECK))

    def write(self, draft: Draft) -> Mapping[str, str]:
        empty = "none" if draft.held else ""
        return {zone.name: draft.written(zone.name) or empty for zone in self.zones(draft)}

    def read(self, values: Mapping[str, str], blank: Draft) -> Draft:
        entries = referee.score_entries(blank.names)
        return blank.put({entry.name: pieces(entry.read(values, read_cards)) for entry in entries})

    def lacking(self, draft: Draft) -> str:
        return "" if draft.held else _("Tap each player's name, and then the cards in that hand.")


class Dispute(Plan):
    box = BOX

    def slots(self, draft: Draft) -> Sequence[Slot]:
        short = {"": _("plenty")} | numbers(range(max(VALUES)))
        laying = {"": _("is over"), "1": _("goes on")}
        return [
            Zone(hand(0), _("Hand"), _("Tap the cards that the player holds."), len(DECK)),
            row_zone(),
            Choice(
                "stock",
                _("Left to draw"),
                _("How many are in the stock and discards?"),
                short,
            ),
            Choice("to_lay", _("Set-up"), "", laying),
        ]

    def write(self, draft: Draft) -> Mapping[str, str]:
        held = draft.written(hand(0)) or ("none" if draft["row"] else "")
        return {"hand": held, **{name: draft.written(name) for name in ("row", "stock", "to_lay")}}

    def read(self, values: Mapping[str, str], blank: Draft) -> Draft:
        row = referee.ROW.read(values, lambda text: referee.typed_row(text) if phrase(text) else ())
        stock, to_lay = (entry.read(values, referee.number(len(DECK), blank)) for entry, blank in _NUMBERS)
        held = pieces(referee.HAND.read(values, read_cards))
        return blank.put({hand(0): held, "row": pieces(row), "stock": stock, "to_lay": min(to_lay, 1)})

    def lacking(self, draft: Draft) -> str:
        return (
            ""
            if draft["row"]
            else _("Tap the cards in the hand. Then tap Row, and the top card of each pile.")
        )


_NUMBERS = ((referee.STOCK, len(DECK)), (referee.TO_LAY, 0))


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


KIT = Kit[Round, Move](POSITION, Hands(), Dispute(), drawing.close_up, starts, house)
