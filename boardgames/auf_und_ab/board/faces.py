"""Cards and the direction sign as markup."""

from collections.abc import Collection, Iterable
from typing import Protocol

from boardgames.auf_und_ab.rules import Move, Options, rulebook
from boardgames.auf_und_ab.rules.pieces import DOWN, UP, Card, colour, is_double, is_switch, title, value
from boardgames.core.words import _
from boardgames.table import Html, Scene, tag
from boardgames.table.web.html import Attribute, Content, classes, piece

TURN_MS = 700
SORT_STEP_MS = 25
SWITCH_MARK = "⇅"

# The letters u and p, drawn so that half a turn makes them d and n.
_UP = "M3 8v7a5 5 0 0 0 10 0V8m0 0v12M19 8v19m0-13a5.5 6 0 1 1 11 0a5.5 6 0 1 1-11 0"


class Ruled(Protocol):
    """A position whose options say which cards are switch cards."""

    @property
    def options(self) -> Options: ...


def card(
    scene: Scene[Ruled, Move],
    shown: Card,
    direction: str,
    action: str | None = None,
    chosen: bool = False,
    **more: Attribute,
) -> Html:
    """A card, printed for going Up. The stylesheet turns it round when it lies in a Down `spread`."""
    switch = is_switch(shown, scene.state.options) and scene.teaches(rulebook.SWITCH)
    double = is_double(shown) and scene.teaches(rulebook.DOUBLES)
    marks = SWITCH_MARK * switch + "×2" * double
    face = [
        tag("b", shown.red, data_digit=shown.red),
        " ",  # So that the card's text is two numbers, as in its label, and not one.
        tag("i", tag("em", data_mark=marks) if marks else None),
        tag("b", shown.blue, data_digit=shown.blue),
    ]
    top = _("{colour} {value} on top", colour=colour(direction), value=value(shown, direction))
    label = ", ".join(
        [f"{shown.red} {shown.blue}", top, *[_("switch card")] * switch, *[_("double")] * double]
    )
    cls, lifted = classes("aa-card", switch=switch, double=double), chosen and action is None
    return piece(face, action, label, picked=chosen, cls=cls, data_key=str(shown), data_chosen=lifted, **more)


def spread(cards: Content, direction: str, *, small: bool = False, turning: bool = False) -> Html:
    """Cards side by side, with the end that counts on top."""
    return tag("div", cards, cls=classes("aa-cards", down=direction == DOWN, small=small, turning=turning))


def hand(
    scene: Scene[Ruled, Move],
    cards: Iterable[Card],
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
            data_delay=TURN_MS + place * SORT_STEP_MS if turning else None,
        )
        for place, held in enumerate(cards)
    ]
    return spread(
        faces or tag("span", _("no cards"), cls="bg-empty"), direction, small=small, turning=turning
    )


def sign(direction: str, turning: bool = False) -> Html:
    """The sign that reads “up” one way and “dn” the other, with its meaning beside it."""
    letters = tag("svg", tag("path", d=_UP), viewBox="0 0 33 28", aria_hidden="true")
    plate = tag("span", letters, cls=classes("aa-sign", down=direction != UP, turning=turning))
    going, counts = _("Going {way}", way=title(direction)), _("{colour} counts", colour=colour(direction))
    return tag("div", plate, tag("span", tag("b", going), tag("br"), counts), cls="aa-direction")
