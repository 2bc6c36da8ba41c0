"""How pieces look in the editor, and on a board that is drawn from its layout."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from boardgames.core.drafts import UNSEEN, Draft, Pieces, PieceSlot
from boardgames.core.messages import _, ngettext
from boardgames.core.parts import Box
from boardgames.table.web.html import Content, Html, classes, piece, tag

FAN = 10  # The most pieces that a finger can tell apart side by side on a phone.
_MOST_SEEDS = 24  # A heap with more looks no fuller.
_SOWING_MS = 400  # From the first seed that sets out to the last.
_SUITS = "♠♥♣♦"


class Item(NamedTuple):
    """One piece, or a stack of equal pieces, for `Faces.spread` to draw.

    :ivar piece: The piece as it is written, or `"?"` if it lies face down.
    :ivar copies: How many are in the stack. With 0, draw the gap that they have left.
    :ivar action: What a tap on it sends, or None if it cannot be tapped.
    :ivar label: What a screen reader calls it, if that is not the piece as it is written.
    :ivar picked: Whether it is picked, or None if it cannot be.
    :ivar same: Put it in the attribute `data_same`. Taps on items that share it mean the same.
    """

    piece: str
    copies: int = 1
    action: str | None = None
    label: str = ""
    picked: bool | None = None
    same: str | None = None


class Arrival(NamedTuple):
    """A seed that has just come from the heap `source`. It sets out `when` that share of them has."""

    source: str
    when: float


def is_red(written: str) -> bool:
    return "♥" in written or "♦" in written


def _face(written: str) -> Content:
    """A playing card has its suit under its rank, where a fan leaves both in sight, and again in large."""
    if written[-1] not in _SUITS:
        return tag("b", written)
    suit = written[-1] + "\N{VARIATION SELECTOR-15}"  # A phone would draw an emoji.
    return tag("b", written[:-1], tag("span", suit)), tag("i", suit)


class Faces:
    """Draws the pieces in a layout and in the editor. By default each is a card with its name on it.

    A subclass may set `felt` to a CSS class for the board, which the game's stylesheet can then use.
    """

    felt = ""

    def stacks(self, contents: Pieces) -> Mapping[str, Sequence[str]]:
        """Sort a large box into named stacks, which the editor offers one at a time."""
        if len(kinds := [*dict.fromkeys(contents)]) <= FAN + 3:
            return {}
        suits = {kind[-1]: [other for other in kinds if other[-1] == kind[-1]] for kind in kinds}
        if len(suits) <= FAN and max(map(len, suits.values())) <= FAN + 3:
            return suits
        return {kinds[at]: kinds[at : at + FAN] for at in range(0, len(kinds), FAN)}

    def spread(self, draft: Draft, items: Sequence[Item], small: bool = False) -> Html:
        """The markup of `Item` values side by side. Unless they are `small`, they must be easy to tap."""
        cards = (tag("span", self._card(item)) for item in items or [Item("", 0)])
        return tag("div", cards, cls=classes("bg-cards", small=small, many=len(items) > 7))

    def _card(self, item: Item) -> Html:
        written, copies, action, label, picked, same = item
        if not copies:
            return tag("span", cls="bg-card is-gap")
        down = written == UNSEEN
        face = tag("b", copies) if down else [_face(written), copies > 1 and tag("small", f"×{copies}")]
        cls = classes("bg-card", down=down, stack=down and copies > 1, red=is_red(written))
        key = None if down or same else written
        return piece(
            face,
            action,
            label or written,
            picked=picked,
            cls=cls,
            data_piece=written,
            data_same=same,
            data_key=key,
        )

    def zone(self, draft: Draft, zone: PieceSlot) -> Content:
        """A small picture of one zone in the editor, or None to show its pieces side by side."""
        return None

    def board(self, draft: Draft, zones: Sequence[PieceSlot], open: str) -> Content:
        """All the editor's zones at once, for a board that no layout can describe. By default it is None.

        A tap on a zone must send `slot <name>`. `open` is the name of the one that is being filled.
        """
        return None


def heap(label: str, n: str, key: str | None = None, arrivals: Sequence[Arrival] = ()) -> Content:
    """Its last seeds are the `arrivals`, which travel from the heaps with those keys."""
    seeds = [tag("i")] * (int(n) - len(arrivals) if n.isdecimal() else 0)
    for source, when in arrivals:
        seed = f"{key}:{len(seeds)}"
        seeds.append(tag("i", data_key=seed, data_from=source, data_delay=round(when * _SOWING_MS)))
    shown = tag("span", seeds[-_MOST_SEEDS:], cls="bg-seeds", data_key=key)
    return [tag("small", label), " ", shown, tag("b", n)]


def unseen(n: int) -> str:
    return ngettext("{n} unseen", "{n} unseen", n)


def in_words(box: Box, draft: Draft, zone: PieceSlot) -> str:
    n = draft.unseen(zone.name)
    held = " ".join([*map(box.name, draft.known(zone.name)), *[unseen(n)] * bool(n)])
    return _("{slot}: {contents}", slot=zone.label, contents=held or _("empty"))


def items_in(box: Box, draft: Draft, zone: PieceSlot, stacked: bool) -> list[tuple[int, Item]]:
    """Each with the place of its first piece. Of pieces that lie face down in order, only the next show."""
    known, n = draft.known(zone.name), draft.unseen(zone.name)
    items = [(at, Item(one)) for at, one in enumerate(known[:FAN])]
    if not (zone.ordered and zone.hidden) and (known[FAN:] or (stacked and not zone.ordered)):
        kinds = sorted(set(known), key=box.contents(draft.options).index)
        items = [(known.index(one), Item(one, known.count(one))) for one in kinds]
    return items + [(len(known), Item(UNSEEN, n, label=unseen(n)))] * bool(n)
