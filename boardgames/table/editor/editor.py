"""The position editor: choose a slot, and tap pieces from the box into it."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from boardgames.core import NotationError
from boardgames.core.messages import _
from boardgames.table.base import Note, Table
from boardgames.table.drafts import UNSEEN, Choice, Draft, Plan, Slot, Zone
from boardgames.table.editor import drawing
from boardgames.table.puzzles.puzzle import UNDO_DEPTH
from boardgames.table.web.actions import index_of, unknown
from boardgames.table.web.forms import form_values
from boardgames.table.web.host import Effect
from boardgames.table.web.html import Content, button, row

UNSEEN_STEPS = (1, 5)


@dataclass(frozen=True, kw_only=True)
class Editor(Table):
    """The slot `at` is open, and so is a `stack` of the box. `ready` is told once nothing is lacking.

    The typed form has the values `typed`, which follow every tap. They stay as they are while the reader
    types, so that no field is drawn again under their fingers. While `revealing`, a piece takes the place of
    an unseen one. A `bare` editor starts with nothing on the table.
    """

    plan: Plan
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
        return self._changed(self.plan.settled(draft), at).in_step()

    def _changed(self, draft: Draft, at: str) -> Self:
        history = self.history if draft == self.draft else (*self.history, (self.draft, self.slot.name))
        return replace(self, draft=draft, at=at, history=history[-UNDO_DEPTH:]).told()

    def in_step(self) -> Self:
        return replace(self, typed=tuple(self.values.items())).doing(Effect("in-step"))

    @property
    def first(self) -> Draft:
        return self.draft.cleared() if self.bare else self.plan.first(self.draft.cleared())

    def afresh(self) -> Self:
        """At its first draft, with nothing to undo."""
        return replace(self.showing(self.first), history=(), revealing=False)

    def told(self) -> Self:
        return replace(self, note=Note(self.lacking, "hint") if self.lacking else Note(_(self.ready)))

    @property
    def lacking(self) -> str:
        return self.plan.lacking(self.draft)

    @property
    def slots(self) -> dict[str, Slot]:
        return {slot.name: slot for slot in self.plan.slots(self.draft)}

    @property
    def slot(self) -> Slot:
        slots = self.slots
        return slots.get(self.at) or next(iter(slots.values()))

    @property
    def values(self) -> Mapping[str, str]:
        return self.plan.write(self.draft)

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
            case "stack" if argument in self.plan.box.stacks:
                return replace(self, stack=argument)
            case "set" if isinstance(slot, Choice) and argument in slot.labels:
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
            case _ if isinstance(slot, Zone):
                return self.showing(self._edited(slot, verb, argument), slot.name)
        raise unknown(f"{verb} {argument}")

    def reading(self, values: Mapping[str, str]) -> Self:
        """With what has been typed."""
        return self._changed(self.plan.taken(values, self.draft.cleared()), self.at)

    def _open(self, slot: Slot) -> Self:
        if isinstance(slot, Zone) or slot.asks:
            return replace(self, at=slot.name).told()
        other = next(value for value in slot.labels if value != slot.of(self.draft))
        table = self.showing(self.draft.put({slot.name: other}), self.at)
        return self.saying(slot.idle, "hint") if table.draft == self.draft else table

    def _choose(self, slot: Choice, value: str) -> Self:
        """What a lower number of players leaves out goes back in the box."""
        draft = self.draft.put({slot.name: value})
        gone = self.slots.keys() - {other.name for other in self.plan.slots(draft)}
        onward = not self.plan.zones(draft) and [name for name in self.slots if not draft[name]]
        return self.showing(draft.put(dict.fromkeys(gone, ())), onward[0] if onward else slot.name)

    def _edited(self, zone: Zone, verb: str, argument: str) -> Draft:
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

    def room(self, zone: Zone) -> int:
        return max(0, min(zone.most - len(self.draft[zone.name]), self.plan.free(self.draft)))

    def _turns_over(self, zone: Zone) -> bool:
        return UNSEEN in self.draft[zone.name] and (self.revealing or not self.room(zone))

    def _fits(self, zone: Zone) -> bool:
        in_sight = not zone.ordered or len(self.draft.known(zone.name)) < drawing.IN_ORDER
        return in_sight and (self.room(zone) > 0 or self._turns_over(zone))

    def offers(self, zone: Zone, piece: str) -> bool:
        if piece and piece == zone.marker:
            return len(self.draft[zone.name]) < zone.most
        return piece in self.plan.left(self.draft) and self._fits(zone)

    def _no_room(self, zone: Zone) -> str:
        if self._fits(zone):
            return _("The box has no such piece left.")
        if self.plan.free(self.draft):
            return _("There is no room for more here. Tap a piece to take it out.")
        return _("Every piece is on the table. Take one out, or some unseen ones.")

    def screen(self, go: Content = None, *aids: Content) -> dict[str, Content]:
        """The parts, with the holder's button that goes on from here, and its aids."""
        slot = self.slot
        zone = slot if isinstance(slot, Zone) else None
        hides = any(zone.unseen for zone in self.plan.zones(self.draft))
        closed = not (zone and zone.unseen and self.room(zone))
        unseen = (
            button(_("Add {n} unseen", n=n), f"unseen {n}", disabled=closed, data_same=f"unseen {n}")
            for n in UNSEEN_STEPS
        )
        empty = button(_("Take all out"), "empty", disabled=not (zone and self.draft[zone.name]))
        fresh = self.draft == self.first
        return {
            "prompt": slot.asks,
            "board": drawing.editor(self.plan, self.draft, slot, self.stack),
            "actions": row(hides and unseen, bool(self.plan.zones(self.draft)) and empty, go),
            "bar": row(
                button(_("Undo"), "revert", disabled=not self.history),
                button(_("Start over"), "start-over", disabled=fresh),
                aids,
            ),
        }

    def parts(self) -> dict[str, Content]:
        return self.screen()

    def text(self) -> str:
        return drawing.described(self.plan, self.draft)


def first_editor(plan: Plan, blank: Draft, ready: str) -> Editor:
    return replace(Editor(plan=plan, draft=blank, ready=ready).afresh(), effects=())
