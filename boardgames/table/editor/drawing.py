"""A draft as markup: its slots, the one that is open, and the box."""

from collections import Counter

from boardgames.core.messages import N_, _, ngettext
from boardgames.table.drafts import UNSEEN, Choice, Draft, Item, Plan, Slot, Zone
from boardgames.table.web.html import Content, Html, button, caption, classes, felt, piece, tag

IN_ORDER = 10  # The most pieces that a zone shows in their order.
_MOST_COLUMNS = 6
_LETTERS_ACROSS = 48  # Of small print, on a phone.


def _unseen(n: int) -> str:
    return ngettext("{n} unseen", "{n} unseen", n)


def _contents(plan: Plan, draft: Draft, slot: Slot) -> str:
    if isinstance(slot, Choice):
        return slot.labels[slot.of(draft)]
    unseen = draft.unseen(slot.name)
    return " ".join([*map(plan.box.name, draft.known(slot.name)), *[_unseen(unseen)] * bool(unseen)]) or _(
        "empty"
    )


def _named(plan: Plan, draft: Draft, slot: Slot) -> str:
    return _("{slot}: {contents}", slot=slot.label, contents=_contents(plan, draft, slot))


def described(plan: Plan, draft: Draft) -> str:
    return "\n".join(_named(plan, draft, slot) for slot in plan.slots(draft))


def _chips(plan: Plan, draft: Draft, open: Slot) -> Html:
    slots = plan.slots(draft)
    faces = {zone.name: face for zone in plan.zones(draft) if (face := plan.face(draft, zone))}
    plain = len(slots) - len(faces)
    rows = -(-plain // (_MOST_COLUMNS if plain > _MOST_COLUMNS else 4)) or 1
    columns = -(-plain // rows) or 1

    def chip(slot: Slot) -> Html:
        told = _contents(plan, draft, slot)
        if isinstance(slot, Zone) and draft.known(slot.name) and len(told) > _LETTERS_ACROSS // columns:
            told = plan.box.count(len(draft[slot.name]))
        face = [tag("b", slot.label), " ", faces.get(slot.name) or tag("span", told)]
        opens, cls = (
            isinstance(slot, Zone) or bool(slot.asks),
            classes("bg-slot", zone=isinstance(slot, Zone)),
        )
        return piece(
            face,
            f"slot {slot.name}",
            _named(plan, draft, slot),
            picked=slot == open if opens else None,
            cls=cls,
        )

    pictured = [chip(slot) for slot in slots if slot.name in faces]
    others = [chip(slot) for slot in slots if slot.name not in faces]
    return tag(
        "div",
        bool(pictured) and tag("div", pictured, cls="bg-columned", style=f"--bg-n:{len(pictured)}"),
        bool(others) and tag("div", others, cls="bg-slots", style=f"--bg-n:{columns}"),
        cls="bg-chips",
    )


def _held(plan: Plan, draft: Draft, zone: Zone, active: bool) -> list[Item]:
    """Equal pieces make a stack, unless their order matters or they are laid out as an example."""
    held, known = draft[zone.name], draft.known(zone.name)
    stacks = [(at, one, 1) for at, one in enumerate(known[:IN_ORDER])]
    if not zone.ordered and (active or known[IN_ORDER:]):
        kinds = sorted(set(known), key=plan.box.contents(draft.options).index)
        stacks = [(held.index(one), one, known.count(one)) for one in kinds]
    stacks += [(len(known), UNSEEN, draft.unseen(zone.name))] * (UNSEEN in held)
    items = []
    for at, one, copies in stacks:
        name = _unseen(copies) if one == UNSEEN else plan.box.name(one)
        label = (
            _("{piece}: take one out", piece=name) if active else name if one == UNSEEN or copies == 1 else ""
        )
        items.append(Item(one, copies, f"take {at}" if active else None, label, same=f"take {one}"))
    return items


def _in_the_box(plan: Plan, draft: Draft, zone: Zone, stack: str) -> list[Item]:
    """Each kind keeps its place. One of a kind stays in sight while it is in this zone, to be taken back."""
    box, left, held, items = plan.box, plan.left(draft), draft[zone.name], []
    for one, copies in Counter(box.contents(draft.options)).items():
        if box.stacks and copies == 1 and one in held and box.in_stack(one, stack):
            items.append(Item(one, 1, f"take {held.index(one)}", picked=True))
        elif box.in_stack(one, stack):
            items.append(
                Item(one, min(left[one], 1), f"put {one}", _("{piece}: put one in", piece=box.name(one)))
            )
    if zone.marker:
        label = _("{piece}: put one in", piece=box.name(zone.marker))
        items.append(Item(zone.marker, 1, f"put {zone.marker}", label))
    return items


def _zone(plan: Plan, draft: Draft, zone: Zone, stack: str) -> Content:
    box, label = plan.box, N_("The cards with a {number}")
    held = _held(plan, draft, zone, active=True)
    stack = stack or "".join(box.stacks[:1])
    tabs = (
        piece(name, f"stack {name}", _(label, number=name), picked=name == stack, cls="bg-stack")
        for name in box.stacks
    )
    return [
        tag(
            "div",
            box.spread(draft, held),
            caption(1 <= len(held) <= IN_ORDER and _("Tap a piece to take it out.")),
            cls="bg-open",
        ),
        tag(
            "div",
            tag("div", tabs, cls="bg-stacks")
            if box.stacks
            else caption(_("The box") if plan.left(draft) else _("The box is empty")),
            box.spread(draft, _in_the_box(plan, draft, zone, stack)),
            cls="bg-box",
            role="group",
            aria_label=_("The box"),
        ),
    ]


def _choices(draft: Draft, choice: Choice) -> Html:
    def one(value: str, label: str) -> Html:
        chosen, same = str(value == choice.of(draft)).lower(), f"{choice.name} {value}"
        return button(label, f"set {value}".rstrip(), aria_pressed=chosen, data_same=same)

    return tag("div", (one(*offer) for offer in choice.labels.items()), cls="bg-row bg-choices")


def editor(plan: Plan, draft: Draft, open: Slot, stack: str) -> Html:
    below = _zone(plan, draft, open, stack) if isinstance(open, Zone) else _choices(draft, open)
    return felt(_chips(plan, draft, open), below, cls=f"{plan.box.felt} bg-editor")


def picture(plan: Plan, draft: Draft) -> Html:
    """The zones that hold anything, to be looked at and not tapped."""
    lines = (
        tag(
            "div",
            tag("b", zone.label),
            plan.face(draft, zone) or plan.box.spread(draft, _held(plan, draft, zone, False)),
        )
        for zone in plan.zones(draft)
        if draft[zone.name]
    )
    return felt(tag("div", lines, cls="bg-laid-out"), cls=f"{plan.box.felt} bg-picture")
