"""Cards as markup: one card, a hand, and a hand in its groups."""

from collections.abc import Collection, Sequence

from boardgames.core.words import _
from boardgames.table import Html, tag
from boardgames.table.web.html import Attribute, classes, piece
from boardgames.up_and_down.rules.pieces import Card, Cards, show

CROWDED = 12
DEAL_MS = 110


def card(
    value: Card, action: str | None = None, label: str = "", picked: bool | None = None, **more: Attribute
) -> Html:
    """A card face. Plus cards have arrows that point up and minus cards down, one for each point."""
    face = [tag("b", show(value)), tag("span", [tag("i")] * abs(value))]
    cls = classes("ud-card", plus=value > 0, minus=value < 0)
    return piece(face, action, label or show(value), picked=picked, cls=cls, **more)


def card_keys(hand: Cards, owner: str | int) -> list[str]:
    """A name for each card that stays the same while other cards come and go."""
    return [f"{owner}:{value}:{hand[:index].count(value)}" for index, value in enumerate(hand)]


def hand(
    cards: Cards,
    owner: str | int = "hand",
    verb: str = "",
    chosen: Collection[int] = (),
    drawn: Sequence[str] = (),
) -> Html:
    """Cards side by side. With a verb, each is a button that sends the verb and its index."""
    shown = [
        card(
            value,
            f"{verb} {index}" if verb else None,
            picked=index in chosen,
            data_key=key,
            data_chosen=not verb and index in chosen,
            data_from="stock" if key in drawn else None,
            data_delay=drawn.index(key) * DEAL_MS if key in drawn else None,
        )
        for index, (value, key) in enumerate(zip(cards, card_keys(cards, owner), strict=True))
    ]
    return tag(
        "div",
        shown or tag("span", _("no cards"), cls="bg-empty"),
        cls=classes("ud-hand", crowded=len(cards) > CROWDED),
    )


def grouped(groups: Sequence[Cards], owner: str | int = "hand") -> Html:
    """A perfect hand, with each group in a tray of its own."""
    keys = iter(card_keys(tuple(value for group in groups for value in group), owner))
    shown = ([card(value, data_key=next(keys)) for value in group] for group in groups)
    trays = (tag("div", tag("div", cards, cls="ud-hand"), cls="ud-tray is-complete") for cards in shown)
    return tag("div", trays, cls="ud-trays")
