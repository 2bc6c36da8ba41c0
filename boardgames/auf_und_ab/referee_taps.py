"""The referee by taps: how many cards are left, and as much of a table as a ruling depends on."""

from collections.abc import Mapping, Sequence

from boardgames.auf_und_ab import referee
from boardgames.auf_und_ab.board import commentary, drawing
from boardgames.auf_und_ab.board.box import BOX, pieces
from boardgames.auf_und_ab.editing import (
    PLAYERS,
    POSITION,
    plays,
    trick_slots,
    with_trick,
    without_idle_twice,
)
from boardgames.auf_und_ab.rules import Move, Round
from boardgames.auf_und_ab.rules.notation import parse_cards, read_plays
from boardgames.auf_und_ab.rules.pieces import HAND_SIZES, UP
from boardgames.core import NotationError
from boardgames.core.messages import _, sentences
from boardgames.core.state import Scores
from boardgames.core.text import phrase
from boardgames.table.drafts import NO, YES, Choice, Draft, Plan, Slot, Zone, hand, numbers, yes_or_no
from boardgames.table.kit import Kit
from boardgames.table.names import Names

_STAND_INS = "2 2"  # No ruling depends on the other hands.


class Counts(Plan):
    box = BOX

    def slots(self, draft: Draft) -> Sequence[Slot]:
        sizes = {"": "–"} | numbers(range(HAND_SIZES[len(draft.names)] + 1))
        return [
            Choice(hand(seat), name, _("How many cards has {name} left?", name=name), sizes)
            for seat, name in enumerate(draft.names)
        ]

    def write(self, draft: Draft) -> Mapping[str, str]:
        return {slot.name: draft.value(slot.name) for slot in self.slots(draft)}

    def read(self, values: Mapping[str, str], blank: Draft) -> Draft:
        held = zip(self.slots(blank), referee.hands_left(values, blank.names), strict=True)
        typed = ((slot.name, left) for slot, left in held if phrase(values.get(slot.name, "")))
        return blank.put({name: left if isinstance(left, int) else len(left) for name, left in typed})

    def lacking(self, draft: Draft) -> str:
        if not all(draft[slot.name] for slot in self.slots(draft)):
            return _("Tap one number for each player. Whoever went out has 0.")
        try:
            referee.score(self.write(draft), draft.names, draft.options)
        except NotationError as error:
            return str(error)
        return ""


class Dispute(Plan):
    box = BOX

    def slots(self, draft: Draft) -> Sequence[Slot]:
        asks = _("Tap the cards that the player holds.")
        return [
            Zone(hand(0), _("Hand"), asks, HAND_SIZES[PLAYERS[0]]),
            *trick_slots(_("Last play"), _("Tap the last play, unless this is a lead.")),
            yes_or_no("passed", _("Passed before"), ""),
            yes_or_no("first", _("First lead"), ""),
        ]

    def settled(self, draft: Draft) -> Draft:
        return super().settled(without_idle_twice(draft))

    def write(self, draft: Draft) -> Mapping[str, str]:
        if not draft.held:
            return {}
        return {
            "hand": draft.written(hand(0)),
            "direction": draft.value("direction", UP),
            "trick": " / ".join(map(str, plays(draft))),
            "others": _STAND_INS,
            **{name: draft.value(name, NO) for name in ("passed", "first")},
        }

    def read(self, values: Mapping[str, str], blank: Draft) -> Draft:
        flags = {
            entry.name: YES * entry.read(values, referee.yes) for entry in (referee.PASSED, referee.FIRST)
        }
        way, held = (
            referee.DIRECTION.read(values, referee.way),
            pieces(referee.HAND.read(values, parse_cards)),
        )
        trick = [move for _seat, move in referee.TRICK.read(values, read_plays)]
        return with_trick(blank.put({hand(0): held, "direction": way, **flags}), trick)

    def lacking(self, draft: Draft) -> str:
        return (
            ""
            if draft[hand(0)]
            else _("Tap a number, and then a card that has it. The cards to be played are enough.")
        )


def starts(sheet: Sequence[Scores], names: Names) -> str:
    return _("Whoever holds the lowest double starts round {number}.", number=len(sheet) + 1)


def ruled(state: Round, move: Move, names: Names) -> str:
    """A first lead is legal only for one player, which the cards that were given may not show."""
    whose = state.opening and _("The first lead is made by whoever holds the lowest double.")
    return sentences(commentary.playing(state, move, names), whose)


KIT = Kit[Round, Move](POSITION, Counts(), Dispute(), drawing.close_up, starts, narrate=ruled)
