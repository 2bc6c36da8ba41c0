"""The position editor: tap a place on the board, and then the pieces that go there."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import ClassVar, Generic, Self

from boardgames.core import Description, NotationError, Settings
from boardgames.core.drafts import UNSEEN, ChoiceSlot, Draft, PieceSlot, Slot, hand
from boardgames.core.messages import _
from boardgames.core.state import M, S, V
from boardgames.table.base import Note, Table
from boardgames.table.drawing.faces import FAN
from boardgames.table.editor.drawing import DraftOnBoard
from boardgames.table.game import Game
from boardgames.table.puzzles.puzzle import UNDO_DEPTH
from boardgames.table.web.actions import index_of, unknown
from boardgames.table.web.forms import form_values
from boardgames.table.web.host import Effect
from boardgames.table.web.html import Content, button, fold, row

UNSEEN_STEPS = (1, 5)


@dataclass(frozen=True, kw_only=True)
class Editor(Table, Generic[S, V, M]):
    """The slot `at` is open, and so is a `stack` of the box. `ready` is told once nothing is lacking.

    The typed form has the values `typed`, which follow every tap. They stay as they are while the reader
    types, so that no field is drawn again under their fingers. While `revealing`, a piece takes the place of
    an unseen one. A `bare` editor starts with nothing on the table.
    """

    game: Game[S, V, M]
    description: Description[S] = field(compare=False)
    draft: Draft
    ready: str
    at: str = ""
    stack: str = ""
    history: tuple[tuple[Draft, str], ...] = ()
    typed: tuple[tuple[str, str], ...] = ()
    revealing: bool = False
    bare: bool = False

    verbs: ClassVar[frozenset[str]] = frozenset(
        {"slot", "stack", "put", "take", "unseen", "set", "empty", "revert", "start-over", "typing"}
    )

    def reserved_verbs(self) -> frozenset[str]:
        return frozenset()  # The board is its own.

    def showing(self, draft: Draft, at: str = "") -> Self:
        """With another draft, as if it had been tapped together. Undo brings back the last."""
        return self._changed(self.description.settled(draft), at).in_step()

    def _changed(self, draft: Draft, at: str) -> Self:
        history = self.history if draft == self.draft else (*self.history, (self.draft, self.slot.name))
        return replace(self, draft=draft, at=at, history=history[-UNDO_DEPTH:]).told()

    def in_step(self) -> Self:
        return replace(self, typed=tuple(self.values.items())).doing(Effect("in-step"))

    @property
    def first(self) -> Draft:
        return self.draft.cleared() if self.bare else self.description.first(self.draft.cleared())

    def afresh(self) -> Self:
        """At its first draft, with nothing to undo."""
        return replace(self.showing(self.first), history=(), revealing=False)

    def told(self) -> Self:
        return replace(self, note=Note(self.lacking, "hint") if self.lacking else Note(_(self.ready)))

    @property
    def options_in_play(self) -> Settings:
        return self.draft.options

    @property
    def lacking(self) -> str:
        return self.description.lacking(self.draft)

    @property
    def slots(self) -> dict[str, Slot]:
        return self.on_board.slots

    @property
    def on_board(self) -> DraftOnBoard[S]:
        return DraftOnBoard(self.description, self.game.board.layout, self.game.board.faces, self.draft)

    @property
    def slot(self) -> Slot:
        slots = self.slots
        return slots.get(self.at) or next(iter(slots.values()))

    @property
    def values(self) -> Mapping[str, str]:
        return self.description.write(self.draft)

    @property
    def typing(self) -> str:
        """The action that gives this draft."""
        return f"typing {json.dumps(self.values)}"

    @property
    def essentials(self) -> Sequence[str]:
        return [self.typing] if self.draft != self.first else []

    def respond(self, verb: str, argument: str) -> Self:
        slot = self.slot
        match verb:
            case "slot" if argument in self.slots:
                return self._open(self.slots[argument])
            case "stack" if argument in self.on_board.stacks:
                return replace(self, stack=argument)
            case "set" if isinstance(slot, ChoiceSlot) and argument in slot.labels:
                return self._choose(slot, argument)
            case "revert":
                if not self.history:
                    return self
                draft, at = self.history[-1]
                return replace(self, draft=draft, at=at, history=self.history[:-1]).told().in_step()
            case "start-over":
                return replace(self, revealing=False).showing(self.first)
            case "typing":
                with suppress(NotationError):  # The form's own button says what is wrong.
                    return self.reading(form_values(argument))
                return self
            case _ if isinstance(slot, PieceSlot):
                return self.showing(self._edited(slot, verb, argument), slot.name)
        raise unknown(f"{verb} {argument}")

    def reading(self, values: Mapping[str, str]) -> Self:
        """With what has been typed."""
        return self._changed(self.description.read(values, self.draft.cleared()), self.at)

    def _open(self, slot: Slot) -> Self:
        if isinstance(slot, PieceSlot) or slot.asks:
            table = replace(self, at=slot.name).told()
            return table.doing(Effect("scroll")) if slot in self.on_board.off_the_board else table
        others = [value for value in slot.labels if value != slot.of(self.draft)]
        return self.showing(self.draft.put({slot.name: others}), self.at)

    def _choose(self, slot: ChoiceSlot, value: str) -> Self:
        """A player who leaves puts their hand in the box, and one who joins starts like the other rivals."""
        draft = self.draft.put({slot.name: value})
        slots = {other.name: other for other in self.description.slots(draft)}
        draft = draft.put(dict.fromkeys(self.slots.keys() - slots.keys(), ()))
        for name in sorted(slots.keys() - self.slots.keys()):
            draft = draft.put({name: self.first[hand(1)][: self.description.free(draft)]})
        unanswered = (
            name
            for name, one in slots.items()
            if isinstance(one, ChoiceSlot) and one.label and not one.of(draft)
        )
        return self.showing(draft, next(unanswered, slot.name))

    def _edited(self, zone: PieceSlot, verb: str, argument: str) -> Draft:
        held = list(self.draft[zone.name])
        match verb:
            case "put":
                if not self.offers(zone, argument):
                    raise NotationError(self._no_room(zone))
                if self._turns_over(zone):
                    held.remove(UNSEEN)
                held.append(argument)
            case "unseen" if zone.unseen and argument in map(str, UNSEEN_STEPS):
                held += [UNSEEN] * min(int(argument), self.room(zone))
            case "take":
                del held[index_of(argument, len(held))]
            case "empty":
                held = []
            case _:
                raise unknown(f"{verb} {argument}")
        return self.draft.put({zone.name: held})

    def room(self, zone: PieceSlot) -> int:
        return max(0, min(zone.most - len(self.draft[zone.name]), self.description.free(self.draft)))

    def _turns_over(self, zone: PieceSlot) -> bool:
        return UNSEEN in self.draft[zone.name] and (self.revealing or not self.room(zone))

    def _fits(self, zone: PieceSlot) -> bool:
        in_sight = not (zone.ordered and zone.hidden) or len(self.draft.known(zone.name)) < FAN
        return in_sight and (self.room(zone) > 0 or self._turns_over(zone))

    def offers(self, zone: PieceSlot, piece: str) -> bool:
        if piece and piece == zone.marker:
            return len(self.draft[zone.name]) < zone.most
        return piece in self.description.left(self.draft) and self._fits(zone)

    def _no_room(self, zone: PieceSlot) -> str:
        if self._fits(zone):
            return _("The box has no such piece left.")
        if self.description.free(self.draft):
            return _("There is no room for more here. Tap a piece to take it out.")
        return _("Every piece is on the table. Take one out, or some unseen ones.")

    def screen(self, go: Content = None, *aids: Content) -> dict[str, Content]:
        """The parts, with the holder's button that goes on from here, and its aids."""
        slot = self.slot
        zone = slot if isinstance(slot, PieceSlot) else None
        hides = any(zone.unseen for zone in self.description.zones(self.draft))
        closed = not (zone and zone.unseen and self.room(zone))
        unseen = (
            button(_("Add {n} unseen", n=n), f"unseen {n}", disabled=closed, data_same=f"unseen {n}")
            for n in UNSEEN_STEPS
        )
        empty = button(_("Take all out"), "empty", disabled=not (zone and self.draft[zone.name]))
        fresh, on_board = self.draft == self.first, self.on_board
        others = on_board.others(slot)
        return {
            "prompt": slot.asks,
            "board": on_board.board(slot, self.stack),
            "actions": row(hides and unseen, bool(self.description.zones(self.draft)) and empty, go),
            "bar": row(
                button(_("Undo"), "revert", disabled=not self.history),
                button(_("Start over"), "start-over", disabled=fresh),
                aids,
            ),
            "others": others and fold(_("More about this position"), others),
        }

    def parts(self) -> dict[str, Content]:
        return self.screen()

    def text(self) -> str:
        return self.on_board.text()


def first_editor(
    game: Game[S, V, M], description: Description[S], blank: Draft, ready: str, bare: bool = False
) -> Editor[S, V, M]:
    editor = Editor(game=game, description=description, draft=blank, ready=ready, bare=bare)
    return replace(editor.afresh(), effects=())
