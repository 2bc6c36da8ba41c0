"""A draft as markup: the game's board with its places, the one that is open, and the box."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from boardgames.core import Description
from boardgames.core.drafts import ChoiceSlot, Draft, PieceSlot, Slot, hand
from boardgames.core.messages import N_, _
from boardgames.core.state import S
from boardgames.table.drawing import faces
from boardgames.table.drawing.faces import Faces, Item
from boardgames.table.drawing.layout import Cell, Layout, as_markup, laid_out
from boardgames.table.web.html import Content, Html, button, caption, classes, felt, piece, row, tag

_SMALL_ACROSS = 12  # Small pieces, on a phone.
_FEW = 4  # So many large ones leave room for a caption.


def _can_change(slot: Slot) -> bool:
    return isinstance(slot, PieceSlot) or len(slot.labels) > 1 or bool(slot.asks)


def _with_the_turn_beside_the_hand(grids: list[list[Cell]]) -> list[list[Cell]]:
    """A small phone needs that row for the box."""
    match grids:
        case [*above, [own], [turn]] if (own.place.name, turn.place.name) == (hand(0), "to_move"):
            return [*above, [Cell(own.place, 0, 0, 3, 1), Cell(turn.place, 3, 0, 1, 1)]]
    return grids


@dataclass(frozen=True)
class DraftOnBoard(Generic[S]):
    description: Description[S]
    layout: Layout
    faces: Faces
    draft: Draft

    @cached_property
    def slots(self) -> dict[str, Slot]:
        return {slot.name: slot for slot in self.description.slots(self.draft)}

    @property
    def _zones(self) -> list[PieceSlot]:
        return [slot for slot in self.slots.values() if isinstance(slot, PieceSlot)]

    @property
    def stacks(self) -> dict[str, Sequence[str]]:
        return dict(self.faces.stacks(self.description.box.contents(self.draft.options)))

    def text(self) -> str:
        def told(slot: Slot) -> str:
            if isinstance(slot, PieceSlot):
                return faces.in_words(self.description.box, self.draft, slot)
            return _("{slot}: {contents}", slot=slot.label, contents=slot.says) if slot.label else slot.says

        return "\n".join(told(slot) for slot in self.slots.values() if _can_change(slot))

    @cached_property
    def _whole(self) -> Draft:
        return self.description.with_the_rest(self.draft)

    def _items(self, zone: PieceSlot) -> list[Item]:
        found = (item for _at, item in faces.items_in(self.description.box, self._whole, zone, stacked=False))
        name = self.description.box.name
        return [item._replace(label=item.label or name(item.piece) * (item.copies == 1)) for item in found]

    def _place(self, slot: Slot, open: Slot, share: float = 0) -> Html:
        """A zone whose pieces have no room in its share of the width gives their number."""
        face: Content
        if isinstance(slot, PieceSlot):
            items, held = self._items(slot), self._whole[slot.name]
            fits = 0 < len(items) <= share * _SMALL_ACROSS
            count = tag("span", self.description.box.count(len(held)) if held else _("empty"))
            shown = self.faces.zone(self.draft, slot) or (fits and self.faces.spread(self.draft, items, True))
            face = [tag("small", slot.label), " ", shown or count]
        else:
            face = faces.heap(slot.label, slot.says) if slot.label else slot.says
        is_place = isinstance(slot, PieceSlot) or bool(slot.label)
        pressed = str(slot == open).lower() if isinstance(slot, PieceSlot) or slot.asks else None
        cls = classes("bg-slot", place=is_place)
        return button(face, f"slot {slot.name}", aria_pressed=pressed, cls=cls, data_place=slot.name)

    def _held(self, zone: PieceSlot) -> list[Item]:
        def label(item: Item) -> str:
            return _("{piece}: take one out", piece=item.label or self.description.box.name(item.piece))

        return [
            item._replace(action=f"take {at}", label=label(item), same=f"take {item.piece}")
            for at, item in faces.items_in(self.description.box, self.draft, zone, stacked=True)
        ]

    def _in_the_box(self, zone: PieceSlot, stack: Sequence[str]) -> list[Item]:
        """Each kind keeps its place. One of a kind stays while it is in this zone, to be taken back."""
        box, left, held = self.description.box, self.description.left(self.draft), self.draft[zone.name]

        def offered(one: str, copies: int) -> Item:
            return Item(
                one, copies, f"put {one}", _("{piece}: put one in", piece=box.name(one)), same=f"put {one}"
            )

        last = offered(zone.marker, 1) if zone.marker else Item("", 0)
        return [
            Item(one, 1, f"take {held.index(one)}", picked=True, same=f"take {one}")
            if stack and copies == 1 and one in held
            else offered(one, min(left[one], 1))
            for one, copies in Counter(box.contents(self.draft.options)).items()
            if one in stack or not stack
        ] + [last] * any(other.marker for other in self._zones)

    def _open_zone(self, zone: PieceSlot, stack: str) -> Content:
        stacks, label = self.stacks, N_("The cards with a {number}")
        stack = stack or next(iter(stacks), "")
        tabs = [
            piece(name, f"stack {name}", _(label, number=name), picked=name == stack, cls="bg-stack")
            for name in stacks
        ]
        heading = caption(_("The box") if self.description.left(self.draft) else _("The box is empty"))
        box = self.faces.spread(self.draft, self._in_the_box(zone, stacks.get(stack, ())))
        return [
            tag(
                "div",
                self.faces.spread(self.draft, held := self._held(zone)),
                0 < len(held) <= _FEW and caption(_("Tap a piece to take it out.")),
                cls="bg-open",
                role="group",
                aria_label=zone.label,
            ),
            tag(
                "div",
                tag("div", tabs, cls="bg-stacks") if tabs else heading,
                box,
                cls="bg-box",
                role="group",
                aria_label=_("The box"),
            ),
        ]

    def _open_choice(self, choice: ChoiceSlot) -> Html:
        def one(value: str, label: str) -> Html:
            chosen, same = str(value == choice.of(self.draft)).lower(), f"{choice.name} {value}"
            return button(label, f"set {value}".rstrip(), aria_pressed=chosen, data_same=same)

        return tag("div", (one(*offer) for offer in choice.labels.items()), cls="bg-row bg-choices")

    @cached_property
    def _laid_out(self) -> tuple[list[list[Cell]], list[Slot]]:
        """The grids, and the slots that have no place in them."""
        drawn = self._zones if self.faces.board(self.draft, self._zones, "") else ()
        slots = [slot for slot in self.slots.values() if slot not in drawn]
        grids = laid_out(self.layout, slots, 0, self.description.seated(self.draft))
        placed = {cell.place.name for grid in grids for cell in grid}
        others = [slot for slot in slots if slot.name not in placed and _can_change(slot)]
        return _with_the_turn_beside_the_hand(grids), others

    @property
    def off_the_board(self) -> list[Slot]:
        return self._laid_out[1]

    def others(self, open: Slot) -> Content:
        return bool(self.off_the_board) and row(self._place(slot, open) for slot in self.off_the_board)

    def board(self, open: Slot, stack: str) -> Html:
        def drawn(cell: Cell, share: float) -> Content:
            """A choice that does not matter leaves a gap, so that nothing moves when it comes to."""
            slot = self.slots[cell.place.name]
            idle = isinstance(slot, ChoiceSlot) and not (slot.matters or self.draft[slot.name])
            return _can_change(slot) and not idle and self._place(slot, open, share)

        below = self._open_zone(open, stack) if isinstance(open, PieceSlot) else self._open_choice(open)
        places = self.faces.board(self.draft, self._zones, open.name), as_markup(self._laid_out[0], drawn)
        return felt(tag("div", places, cls="bg-places"), below, cls=f"{self.faces.felt} bg-editor")

    def picture(self) -> Html:
        """The zones that hold anything, to be looked at and not tapped."""
        lines = (
            tag(
                "div",
                tag("b", zone.label),
                self.faces.zone(self.draft, zone) or self.faces.spread(self.draft, self._items(zone)),
            )
            for zone in self._zones
            if self.draft[zone.name]
        )
        return felt(tag("div", lines, cls="bg-laid-out"), cls=f"{self.faces.felt} bg-picture")
