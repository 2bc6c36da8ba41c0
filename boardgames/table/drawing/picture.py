"""Boards as plain SVG: bands of pieces on the felt, in the colours and proportions of the stylesheets.

It keeps to shapes, text and attributes, which every viewer draws and no page's styles can disturb.
"""

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from boardgames.core import NotationError
from boardgames.core.messages import _, quote
from boardgames.table.web.html import Attribute, Content, Html, join, tag

WIDTH, MARGIN = 340, 8
ROOM = WIDTH - 2 * MARGIN
_LETTERS_A_LINE = 42  # In the widest of the usual typefaces.


class Svg(str):
    """A picture as the text of an SVG file. A notebook shows it.

    >>> from boardgames import button_up, pictures
    >>> pictures.draw(button_up.Battle("WR B")).startswith("<svg")
    True
    """

    __slots__ = ()

    def save(self, path: str | PathLike[str]) -> None:
        """Write it to a file, which needs nothing beside it."""
        Path(path).write_text(self, "utf-8")

    def __repr__(self) -> str:
        return "<Svg>"

    def _repr_svg_(self) -> str:
        return str(self)


class Band(NamedTuple):
    """One strip of a picture. The strips are laid on the felt from the top down.

    :ivar height: Its height in pixels.
    :ivar markup: Its SVG elements, made with `tag`. `y` runs down from the strip's top edge, and `x` runs
        from −162 to 162. Text is centred on its `x`.
    :ivar symbols: Shapes by their ids, which the markup can repeat with `tag("use", href="#id")`.
    """

    height: int
    markup: Content
    symbols: Mapping[str, Content] = {}


# A picture is a file on its own, so it has the stylesheets' light colours. A test holds it to them.
FELT, INK, GOLD, PAPER = "#24604f", "#f4f7ee", "#ffdd7a", "#fffdf7"
SURFACE, DARK, CARD_BACK, RED = "#fffdf8", "#20282a", "#33477a", "#b3261e"


def text(words: object, x: float, y: float, size: float = 0, **more: Attribute) -> Html:
    """Words that are centred on `x`, and stand on `y`."""
    return tag("text", str(words), x=round(x) or None, y=round(y), font_size=round(size) or None, **more)


def box(x: float, y: float, width: float, height: float, radius: float = 0, **more: Attribute) -> Html:
    sizes = {"x": x, "y": y, "width": width, "height": height, "rx": radius}
    return tag("rect", **{name: f"{size:.3g}" for name, size in sizes.items() if size}, **more)


def use(symbol: str, **more: Attribute) -> Html:
    return tag("use", href=f"#{symbol}", **more)


def at(x: float, y: float, *contents: Content, scale: float = 1, **more: Attribute) -> Html:
    moved = f"translate({round(x)} {round(y)})" + (f"scale({scale:.2g})" if scale != 1 else "")
    return tag("g", contents, transform=moved, **more)


def line(*parts: str | bool, lit: bool = False) -> Band:
    """Small print, in gold if it is `lit`."""
    lines = textwrap.wrap(
        " · ".join(part for part in parts if isinstance(part, str) and part), _LETTERS_A_LINE
    )
    written = [text(words, 0, 14 + 17 * n, fill=GOLD if lit else None) for n, words in enumerate(lines)]
    return Band(17 * len(lines) + 3 * bool(lines), written)


def spread(
    pieces: Sequence[Content], width: float, height: float, symbols: Mapping[str, Content], most: float = 1
) -> Band:
    """Pieces in as few rows as will do, each drawn round its top's middle. A few grow to `most` times."""
    if not pieces:
        return Band(0, None)
    step = width + 3
    rows = -(-len(pieces) // int(ROOM / min(1, most) // step))
    size = -(-len(pieces) // rows)
    scale, placed = min(most, int(10 * ROOM / (size * step)) / 10), []
    for number, piece in enumerate(pieces):
        row, place = divmod(number, size)
        beside = min(size, len(pieces) - row * size)
        placed.append(at((place - (beside - 1) / 2) * step, row * (height + 4), piece))
    return Band(round(rows * (height + 4) * scale) + 7, at(0, 6, placed, scale=scale), symbols)


def ring_round(width: float, height: float) -> Html:
    """What tells a marked piece from the others, by its outline as well as its colour."""
    return join(
        box(-width / 2 - 4, -5, width + 8, height + 10, 7, fill=GOLD),
        box(-width / 2 - 1, -1, width + 2, height + 2, 4, fill=FELT),
    )


def check_in_sight(marks: Iterable[object], shown: Sequence[object]) -> None:
    for mark in marks:
        if mark not in shown:
            raise NotationError(_("The picture has no {piece} to mark.", piece=quote(str(mark))))


def card_back(width: float, height: float) -> Html:
    return box(-width / 2, 0, width, height, 4, fill=CARD_BACK, stroke=PAPER, stroke_width=2)


def on_felt(bands: Iterable[Band], described: str, heading: str = "") -> Svg:
    """The whole picture, under the words of any `heading`."""
    above = line(heading)
    drawn, symbols, top = [], dict[str, Content](), above.height + MARGIN
    for band in bands:
        if band.height:
            drawn.append(at(0, top, band.markup))
            symbols |= band.symbols
            top += band.height
    body, height, left = join(drawn), top + MARGIN, -WIDTH // 2
    used = [tag("g", shape, id=name) for name, shape in symbols.items() if f'"#{name}"' in body]
    picture = tag(
        "svg",
        tag("title", described),
        bool(used) and tag("defs", used),
        bool(heading) and box(left, 0, WIDTH, height, 12, fill=SURFACE),
        bool(heading) and tag("g", above.markup, fill=DARK),
        box(left, above.height, WIDTH, height - above.height, 12, fill=FELT),
        body,
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        width=WIDTH,
        height=height,
        viewBox=f"{left} 0 {WIDTH} {height}",
        fill=INK,
        font_family="Nunito,sans-serif",
        font_size=13,
        font_weight=700,
        text_anchor="middle",
    )
    return Svg(re.sub(r"(<(\w+)[^<>]*)></\2>", r"\1/>", picture))
