"""Towers of buttons: how they are written, what they score and how they are sown."""

import re
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from boardgames.core import N_, NotationError, _
from boardgames.core.messages import listing, quote, sentences
from boardgames.core.state import Scores
from boardgames.core.text import NOTHING, clean, look_up, split_list, tidy

Button: TypeAlias = str  # "R", "B" or "W"
Tower: TypeAlias = str  # Its buttons from the bottom up. An empty place is "".
Towers: TypeAlias = tuple[Tower, ...]

RED, BLACK, WHITE = "R", "B", "W"
COLOURS = {RED: N_("red"), BLACK: N_("black"), WHITE: N_("white")}  # As they are typed, too.
SEAT_BUTTONS = (RED, BLACK)
SEAT_COLOURS = ("red", "black")
SEAT_NAMES = (N_("Red"), N_("Black"))

_NAMED = {name: button for button, name in COLOURS.items()} | dict.fromkeys((*NOTHING, "gap"), "")
_NAMED |= {"rot": RED, "schwarz": BLACK, "weiß": WHITE, "weiss": WHITE, "lücke": "", "luecke": ""}
_DOT_FOR_A_GAP = re.compile(r"""(?<![^ ,;/(\[])(['"]?)[._]\1(?![^ ,;/)\]])""")
_LETTERS = str.maketrans("rbw🔴⚫⚪s", 2 * (RED + BLACK + WHITE) + BLACK)  # S is for the German schwarz.


def heights(tower: Tower, like: Button) -> tuple[int, ...]:
    """How high each button of that colour stands, from 1 at the bottom."""
    return tuple(height for height, button in enumerate(tower, 1) if button == like)


def points(tower: Tower) -> Scores:
    """Red's and black's points in a tower.

    >>> points("RWBR")
    (5, 3)
    """
    return tuple(sum(heights(tower, button)) for button in SEAT_BUTTONS)


def margin(tower: Tower) -> int:
    """Red's points less black's."""
    red, black = points(tower)
    return red - black


def scores_for(margin: int) -> Scores:
    """What red and black score for a battle that ends with this margin."""
    return max(margin, 0), max(-margin, 0)


class Landing(NamedTuple):
    """Where one sown button comes to rest, and the button that it lies `on`. Places count from 1."""

    button: Button
    place: int
    height: int
    on: Button


class Sowing(NamedTuple):
    """What lifting a tower does. The `landings` are in the order of sowing, so the bottom button is first."""

    landings: tuple[Landing, ...]
    overflows: bool
    extra_turn: bool


def others_clockwise(towers: Towers, index: int) -> list[int]:
    """The indices of the other towers, in the order in which a tower lifted from `index` reaches them."""
    return [other for other in (*range(index + 1, len(towers)), *range(index)) if towers[other]]


def sow(towers: Towers, index: int, lifted: Tower, after_overflow: bool) -> tuple[Towers, bool]:
    """The ring after sowing those buttons from a place, and whether that counts as like on like."""
    ring, others = list(towers), others_clockwise(towers, index)
    ring[index] = ""
    for button, other in zip(lifted, others, strict=False):
        ring[other] += button
    if left_over := lifted[len(others) :]:
        ring[others[-1]] += left_over
        return tuple(ring), after_overflow and lifted[-1] == lifted[-2]
    return tuple(ring), towers[others[len(lifted) - 1]][-1] == lifted[-1]


def landings(towers: Towers, index: int, after: Towers) -> tuple[Landing, ...]:
    """Where each button has gone, clockwise. Empty if changed rules did more than add to the towers."""
    if len(after) != len(towers) or not all(
        after[at].startswith(towers[at]) for at in others_clockwise(towers, index)
    ):
        return ()
    return tuple(
        Landing(after[other][below], other + 1, below + 1, after[other][below - 1])
        for other in others_clockwise(towers, index)
        for below in range(len(towers[other]), len(after[other]))
    )


def colour(button: Button) -> str:
    """A button's colour in a sentence."""
    return _(COLOURS[button])


def button_of(word: str, among: Iterable[Button]) -> Button:
    """The button of a colour as it is typed."""
    return look_up({COLOURS[button]: button for button in among}, word, N_("{word} is not {known}."))


def show(tower: Tower) -> str:
    """Buttons in a sentence, from the bottom up: `red, white and black`."""
    return listing(map(colour, tower))


def write(towers: Iterable[Tower]) -> str:
    """A ring as it stands in a position: `W RB - WW`."""
    return " ".join(tower or "-" for tower in towers)


def read_tower(word: str) -> Tower:
    """One tower, as its letters in either case or as the name of a lone button."""
    if (typed := clean(word)) in _NAMED:
        return _NAMED[typed]
    if (letters := typed.translate(_LETTERS)).strip("RBW"):
        how = _(
            "Write its buttons from the bottom up as R, B and W, as in RWB, and an empty place as a dash."
        )
        raise NotationError(sentences(_("{word} is not a tower.", word=quote(word)), how))
    return letters


def parse_towers(text: str) -> Towers:
    """Read a ring as people type it, clockwise, with a dash for an empty place.

    >>> parse_towers("w, rb – WW")
    ('W', 'RB', '', 'WW')
    """
    text = tidy(_DOT_FOR_A_GAP.sub("-", clean(text)))
    groups = [
        group for part in re.split(r"[,/|]", text) if (group := tuple(map(read_tower, split_list(part))))
    ]
    if not groups:
        raise NotationError(_("There are no towers. Type some, such as W RB WW."))
    for group in groups:
        if len(groups) > 1 and len(group) > 1 and all(len(tower) == 1 for tower in group):
            told = N_("{word} could be one tower or several. Write {one} for one, or {several} for several.")
            raise NotationError(
                _(told, word=quote(write(group)), one="".join(group), several=", ".join(group))
            )
    return sum(groups, ())


def for_seat(seat: int, reds: int) -> int:
    """A value that red wants high, turned so that this seat wants it high."""
    return -reds if seat else reds
