"""Cards and the direction sign as markup."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple, Protocol

from boardgames.auf_und_ab.rules import Move, Options, rulebook
from boardgames.auf_und_ab.rules.notation import parse_cards
from boardgames.auf_und_ab.rules.pieces import DOWN, HIGHEST, UP, Card, is_double, is_switch, title, value
from boardgames.core import N_, Draft, _, ngettext
from boardgames.core.drafts import UNSEEN, Pieces
from boardgames.core.settings import own_options
from boardgames.table import Faces, Html, Item, Scene, tag
from boardgames.table.drawing.faces import FAN
from boardgames.table.web.html import Attribute, Content, classes, join, piece

TURN_MS = 700
SORT_STEP_MS = 25
ROW = 9  # The most cards that one fan can hold on a phone, with both numbers of each in sight.
LOOSE = 6  # The most that lie side by side there without overlapping.

# The letters u and p, drawn so that half a turn makes them d and n.
UP_OR_DOWN = "M3 8v7a5 5 0 0 0 10 0V8m0 0v12M19 8v19m0-13a5.5 6 0 1 1 11 0a5.5 6 0 1 1-11 0"


class Ruled(Protocol):
    """A position whose options say which cards are switch cards."""

    @property
    def options(self) -> Options: ...


def marked_as_switch(scene: Scene[Ruled, Move], shown: Card) -> bool:
    return is_switch(shown, scene.state.options) and scene.teaches(rulebook.SWITCH)


@cache
def _face(shown: Card) -> Html:
    return join(
        tag("b", shown.red, data_digit=shown.red),
        " ",  # So that the card's text is two numbers, as in its label, and not one.
        tag("i"),
        tag("b", shown.blue, data_digit=shown.blue),
    )


def card(
    scene: Scene[Ruled, Move],
    shown: Card,
    direction: str,
    action: str | None = None,
    *,
    chosen: bool = False,
    small: bool = False,
    **more: Attribute,
) -> Html:
    """A card with the end that counts on top. Both numbers stand upright, so a 6 never looks like a 9."""
    switch, double = marked_as_switch(scene, shown), is_double(shown) and scene.teaches(rulebook.DOUBLES)
    top = N_("blue {value} on top") if direction == DOWN else N_("red {value} on top")
    top = _(top, value=value(shown, direction))
    label = ", ".join(
        [
            f"{shown.red} {shown.blue}",
            top,
            *[ngettext("switch card", "switch cards", 1)] * switch,
            *[_("double")] * double,
        ]
    )
    cls = classes("aa-card", down=direction == DOWN, small=small, switch=switch, double=double)
    lifted = chosen and action is None
    keyed = {"data_key": str(shown), **more}
    return piece(_face(shown), action, label, picked=chosen, cls=cls, data_chosen=lifted, **keyed)


def spread(cards: Content, *, turning: bool = False) -> Html:
    """Cards side by side, which grow narrower as they grow more."""
    return tag("div", cards, cls=classes("aa-cards", turning=turning))


def hand(
    scene: Scene[Ruled, Move],
    cards: Sequence[Card],
    direction: str,
    *,
    verb: str = "",
    chosen: Collection[str] = (),
    small: bool = False,
    turning: bool = False,
) -> Html:
    """Cards in the order given. A hand that is `turning` first turns round, and then sorts itself."""
    faces = [
        card(
            scene,
            held,
            direction,
            f"{verb} {held}" if verb else None,
            chosen=str(held) in chosen,
            small=small,
            data_marked=f"card {held}" in scene.marks,
            data_delay=TURN_MS + place * SORT_STEP_MS if turning else None,
        )
        for place, held in enumerate(cards)
    ]
    if small or not faces:
        return spread(faces or tag("span", _("no cards"), cls="bg-empty"), turning=turning)
    return fanned(faces, ROW, turning)


def fanned(faces: Sequence[Html], most: int, turning: bool = False) -> Html:
    """In as few fans as will do, with `most` cards in each."""
    rows = -(-len(faces) // most)
    size = -(-len(faces) // rows)
    fans = (
        tag("div", (tag("span", face) for face in faces[at : at + size]), cls="aa-fan")
        for at in range(0, len(faces), size)
    )
    return tag("div", fans, cls=classes("aa-hand", long=rows > 1, close=size > LOOSE, turning=turning))


def plate(direction: str, turning: bool = False) -> Html:
    """The sign that reads “up” one way and “dn” the other."""
    letters = tag("svg", tag("path", d=UP_OR_DOWN), viewBox="0 0 33 28", aria_hidden="true")
    return tag("span", letters, cls=classes("aa-sign", down=direction == DOWN, turning=turning))


def meaning(direction: str) -> str:
    """What the sign says, as a sentence."""
    return _("Going Down: blue counts.") if direction == DOWN else _("Going Up: red counts.")


def sign(direction: str, turning: bool = False) -> Html:
    """The plate with its meaning."""
    going = _("Going {way}", way=title(direction))
    counts = _("blue counts") if direction == DOWN else _("red counts")
    return tag(
        "div", plate(direction, turning), tag("b", going), " ", tag("span", counts), cls="aa-direction"
    )


class Deck(Faces):
    """The box is offered in ten stacks, one for each number."""

    felt = "aa-felt"

    def stacks(self, contents: Pieces) -> dict[str, list[str]]:
        return {str(n): [one for one in contents if str(n) in one] for n in range(HIGHEST + 1)}

    def spread(self, draft: Draft, items: Sequence[Item], small: bool = False) -> Html:
        """More cards than a fan holds are only shown. The box takes them back."""
        small = small or len(items) > FAN + 1
        shown = [self._card_in(draft, item, small) for item in items or [Item("", 0)]]
        return spread(shown) if small else fanned(shown, FAN + 1)

    def _card_in(self, draft: Draft, item: Item, small: bool) -> Html:
        if not item.copies:
            return tag("span", cls="aa-card aa-gap")
        if item.piece == UNSEEN:
            cls = classes("aa-card aa-back", small=small and not item.action)
            return piece(item.copies, item.action, item.label, cls=cls, data_same=item.same)
        scene: Scene[Ruled, Move] = Scene(_Ruled(own_options(Options, draft.options)), None, ())
        [shown], way, action = (
            parse_cards(item.piece),
            draft.value("direction", UP),
            None if small else item.action,
        )
        return card(scene, shown, way, action, chosen=bool(item.picked), small=small, data_key=None)


class _Ruled(NamedTuple):
    options: Options
