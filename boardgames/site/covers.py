"""Each game's picture, for the front page and for the preview of a shared link."""

import re
from base64 import b64encode
from collections.abc import Sequence
from functools import partial
from mimetypes import guess_type
from pathlib import Path

from resvg_py import svg_to_bytes

from boardgames import catalogue
from boardgames.notebook.styles import game_file
from boardgames.site.cache import Cache
from boardgames.table.drawing.picture import DARK, FELT, GOLD, PAPER
from boardgames.table.web.html import Html, tag

WIDTH, HEIGHT = 1200, 630
_PAWN = "M-15 24Q-6 10-5-5A11 11 0 1 1 5-5Q6 10 15 24Q0 31-15 24z"
_PAWNS = [
    tag("path", d=_PAWN, fill=fill, stroke=DARK, transform=f"translate({x} {y})")
    for fill, x, y in ((PAPER, 63, 44), (GOLD, 38, 55))
]


def cover(game_id: str) -> Html:
    """A square picture, whose background runs on to fill a frame of any shape. By default it has pawns."""
    path = game_file(catalogue.game(game_id), "cover") if game_id else None
    if path and path.suffix.lower() == ".svg":
        drawn = re.sub(r"(?s)<!--.*?-->", "", path.read_text("utf-8-sig"))
        opening, end, rest = drawn[drawn.index("<svg") :].partition(">")
        sized = re.sub(r'\s(width|height)="[^"]*"', "", opening) if "viewBox" in opening else opening
        return Html(re.sub(r"(?<=>)\n", "", sized + end + rest))
    cloth = tag("rect", x=-100, y=-100, width=300, height=300, fill=FELT)
    data = f"data:{guess_type(path)[0]};base64,{b64encode(path.read_bytes()).decode()}" if path else ""
    shown = tag("image", href=data, width=100, height=100) if data else _PAWNS
    return tag("svg", cloth, shown, viewBox="0 0 100 100")


def preview_path(game_id: str | None) -> str:
    return f"previews/{game_id or 'book'}.png"


def preview(*game_ids: str) -> bytes:
    """Those games' covers side by side, as a PNG. They hold no text, so no font can change it."""
    width = WIDTH // len(game_ids)
    panels = (
        tag("svg", cover(game_id), x=at * width, width=width, height=HEIGHT)
        for at, game_id in enumerate(game_ids)
    )
    picture = tag("svg", panels, xmlns="http://www.w3.org/2000/svg", width=WIDTH, height=HEIGHT)
    # A cover would otherwise be cut to its square. Its panel cuts it instead.
    bleeding = "svg svg svg { overflow: visible; }"
    return svg_to_bytes(svg_string=str(picture), style_sheet=bleeding, skip_system_fonts=True)


def write_previews(site: Path, game_ids: Sequence[str], cache: Cache) -> None:
    (site / preview_path(None)).parent.mkdir(exist_ok=True)
    for name, shown in ({None: game_ids or [""]} | {one: [one] for one in game_ids}).items():
        inputs = "preview", list(map(cover, shown))
        (site / preview_path(name)).write_bytes(cache.for_every_edition(inputs, partial(preview, *shown)))
