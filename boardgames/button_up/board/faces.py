"""Buttons as markup: one button, and a tower beside its heights and points."""

from collections.abc import Mapping, Sequence

from boardgames.button_up.rules import Battle
from boardgames.button_up.rules.pieces import (
    COLOURS,
    SEAT_NAMES,
    WHITE,
    Button,
    Tower,
    colour,
    show,
)
from boardgames.core import _
from boardgames.table import Html, tag
from boardgames.table.web import html
from boardgames.table.web.html import Attribute, Content

COUNT_MS = 240


def disc(button: Button, *face: Content, **more: Attribute) -> Html:
    """One button, seen from the side and a little above."""
    return tag("i", face, cls=f"bu-button is-{COLOURS[button]}", **more)


def small_tower(tower: Tower) -> Html:
    """A tower that is not in the ring."""
    return tag("span", map(disc, tower), cls="bu-stack")


def felt(*contents: Content) -> Html:
    return html.felt(contents, cls="bu-felt")


def tall_tower(
    tower: Tower,
    *,
    counted: Battle | None,
    travels: Mapping[int, Mapping[str, Attribute]] | None = None,
    wait: int = 0,
    room: int = 0,
) -> Html:
    """One tower beside its heights, with `room` for more.

    If it is the tower of a battle that is `counted`, its points add up one at a time.
    """
    levels, worths = [], counted.worths(tower) if counted else ()
    for height in range(1, max(len(tower), room) + 1):
        button = tower[height - 1 : height]
        more = (travels or {}).get(height, {})
        face = disc(button, data_key=f"tall:{height}", **more) if button else tag("i", cls="bu-gap")
        sum_so_far = (
            bool(counted) and button and tag("span", _running_total(tower[:height], worths), cls="bu-count")
        )
        levels.append(tag("div", tag("b", height), tag("span", face), sum_so_far, style=f"--bu-at:{height}"))
    label = _("From the bottom: {buttons}", buttons=show(tower) or _("no buttons yet"))
    return tag(
        "div",
        tag("div", levels, cls="bu-levels", role="img", aria_label=label),
        tag(
            "p",
            _difference(counted) if counted else None,
            cls="bu-count bu-result",
            style=f"--bu-at:{len(tower) + 1}",
        ),
        cls="bu-tall",
        style=f"--bu-n:{len(levels)};--bu-wait:{wait}ms;--bu-beat:{COUNT_MS}ms",
    )


def _running_total(tower: Tower, worths: Sequence[int]) -> str:
    """What the top button adds to its colour."""
    if tower[-1] == WHITE:
        return "–"
    *below, top = (worth for button, worth in zip(tower, worths, strict=False) if button == tower[-1])
    worked = f"{sum(below)} + {top} = {sum(below) + top}" if below else top
    return f"{colour(tower[-1])} {worked}"


def _difference(battle: Battle) -> Content:
    red, black = battle.points
    return [_("Red {red}, black {black}.", red=red, black=black), " ", tag("b", who_scores(battle.margin))]


def who_scores(margin: int) -> str:
    if margin:
        return _("{name} scores {n}", name=_(SEAT_NAMES[margin < 0]), n=abs(margin))
    return _("Nobody scores")
