"""Cards as markup: one card, a hand as a fan or in stacks, and a hand in small print."""

from collections.abc import Collection, Sequence
from functools import cache

from boardgames.core import Draft, _, ngettext
from boardgames.core.drafts import UNSEEN
from boardgames.table import Faces, Html, Item, tag
from boardgames.table.web.html import Attribute, Content, classes, join, piece
from boardgames.up_and_down.rules.description import TURNED
from boardgames.up_and_down.rules.pieces import VALUES, Card, Cards, show

FANNED = len(VALUES)  # A bigger hand is shown as stacks of equal cards, so it is never any wider.
SPREAD = 6  # So many cards lie side by side on a phone at their full size.
DEAL_MS = 110


def times(copies: int) -> str:
    return f"\N{MULTIPLICATION SIGN}{copies}" if copies > 1 else ""


@cache
def _face(value: Card, copies: int) -> Html:
    arrows = tag("span", [tag("i")] * abs(value))
    return join(tag("b", show(value)), tag("small", times(copies)) if copies > 1 else arrows)


def card(
    value: Card,
    action: str | None = None,
    label: str = "",
    picked: bool | None = None,
    copies: int = 1,
    **more: Attribute,
) -> Html:
    """A card face. Plus cards have arrows that point up and minus cards down, one for each point.

    Several `copies` make a stack, which has their number instead.
    """
    if not label and copies > 1:
        label = ngettext("{n} card of {card}", "{n} cards of {card}", copies, card=show(value))
    cls = classes("ud-card", plus=value > 0, minus=value < 0, stack=copies > 1)
    return piece(_face(value, copies), action, label or show(value), picked=picked, cls=cls, **more)


def gap() -> Html:
    """The place of a card that has left, so that the others stay under the reader's finger."""
    return tag("span", cls="ud-card ud-gap")


def side_by_side(cards: Sequence[Content], cls: str) -> Html:
    """The stylesheet shares the width out among them."""
    return tag("div", cards, cls=cls, style=f"--ud-n: {len(cards) or 1}", data_many=len(cards) > SPREAD)


def stacks(cards: Cards) -> list[list[int]]:
    """The places of the cards that are shown as one: each by itself, or in a big hand all that are equal."""
    if len(cards) <= FANNED:
        return [[place] for place in range(len(cards))]
    return [[place for place, held in enumerate(cards) if held == value] for value in sorted(set(cards))]


def card_keys(hand: Cards, owner: str | int) -> list[str]:
    """A name for each card that stays the same while other cards come and go. A stack has its last card's."""
    return [f"{owner}:{value}:{hand[:index].count(value)}" for index, value in enumerate(hand)]


def _faces(
    cards: Cards,
    owner: str | int,
    drawn: Sequence[str],
    verb: str = "",
    chosen: Collection[int] = (),
    marks: Collection[str] = (),
) -> list[Html]:
    """Picked cards rise where they are, but they leave a stack."""
    keys, shown, stacked = card_keys(cards, owner), [], len(cards) > FANNED
    for stack in stacks(cards):
        left, key = [place for place in stack if not (stacked and place in chosen)], keys[stack[-1]]
        shown.append(
            card(
                cards[left[0]],
                f"{verb} {left[0]}" if verb else None,
                picked=None if stacked else left[0] in chosen,
                copies=len(left),
                data_key=key,
                data_same=key if verb and stacked else None,
                data_chosen=not verb and left[0] in chosen,
                data_marked=any(f"card {place}" in marks for place in left),
                data_from="stock" if key in drawn else None,
                data_delay=drawn.index(key) * DEAL_MS if key in drawn else None,
            )
            if left
            else gap()
        )
    return shown or [tag("span", _("no cards"), cls="bg-empty")]


def _raised(cards: Cards, owner: str | int, verb: str, chosen: Collection[int]) -> Html:
    """Above each stack, the cards that have been picked from it. A tap puts one back."""
    keys, shown = card_keys(cards, owner), []
    for stack in stacks(cards):
        value, key, taken = cards[stack[0]], keys[stack[-1]], [place for place in stack if place in chosen]
        label = ngettext(
            "{n} card of {card} picked", "{n} cards of {card} picked", len(taken), card=show(value)
        )
        shown.append(
            card(
                value,
                f"{verb} {taken[-1]}" if verb else None,
                label,
                picked=True,
                copies=len(taken),
                data_key=f"picked:{key}",
                data_same=f"picked:{key}",
                data_chosen=not verb,
                data_from=key,
            )
            if taken
            else gap()
        )
    return side_by_side(shown, "ud-raised")


def hand(
    cards: Cards,
    owner: str | int = "hand",
    verb: str = "",
    chosen: Collection[int] = (),
    drawn: Sequence[str] = (),
    marks: Collection[str] = (),
) -> Html:
    """The reader's cards. With a verb, each is a button that sends the verb and its index."""
    held = side_by_side(_faces(cards, owner, drawn, verb, chosen, marks), "ud-hand")
    return tag("div", len(cards) > FANNED and _raised(cards, owner, verb, chosen), held, cls="ud-held")


def picked_total(cards: Sequence[Card]) -> Html:
    told = ngettext("{n} picked: {total}", "{n} picked: {total}", len(cards), total=show(sum(cards)))
    return tag("span", told, cls="ud-picks")


def strip(cards: Cards, owner: str | int, drawn: Sequence[str] = ()) -> Html:
    """Small cards, to be read and not tapped."""
    return side_by_side(_faces(cards, owner, drawn), "ud-strip")


def grouped(groups: Sequence[Cards], owner: str | int = "hand", small: bool = False) -> Html:
    """A perfect hand, with each group in a tray of its own."""
    cards = tuple(value for group in groups for value in group)
    keys = iter(card_keys(cards, owner))
    shown = ([card(value, data_key=next(keys)) for value in group] for group in groups)
    trays = (tag("div", group, cls="ud-tray is-complete") for group in shown)
    small = small or len(cards) > FANNED
    return tag("div", trays, cls="ud-strip" if small else "ud-groups", data_many=len(cards) > SPREAD)


class Deck(Faces):
    felt = "ud-felt is-tight"

    def spread(self, draft: Draft, items: Sequence[Item], small: bool = False) -> Html:
        return side_by_side([*map(_in_the_editor, items)] or [gap()], "ud-strip" if small else "ud-hand")


def _in_the_editor(item: Item) -> Html:
    if not item.copies:
        return gap()
    if item.piece not in (UNSEEN, TURNED):
        return card(int(item.piece), item.action, item.label, copies=item.copies, data_same=item.same)
    count = item.piece == UNSEEN and tag("b", item.copies)
    return piece(count, item.action, item.label, cls="ud-card ud-back", data_same=item.same)
