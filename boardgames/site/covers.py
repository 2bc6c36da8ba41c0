"""Each game's picture, for the front page and for the preview of a shared link."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from resvg_py import svg_to_bytes

from boardgames import catalogue
from boardgames.site import assets
from boardgames.site.cache import Cache
from boardgames.table.drawing.picture import SHARED
from boardgames.table.web.html import Html, tag

WIDTH, HEIGHT = 1200, 630


def cover(game_id: str) -> Html:
    """A square picture, whose background runs on to fill a frame of any shape."""
    if game_id not in catalogue.BUILT_IN:
        cloth = tag("rect", x=-100, y=-100, width=300, height=300, fill=SHARED.colour("bg-felt"))
        return tag("svg", cloth, viewBox="0 0 100 100")
    drawn = (assets.game_folder(game_id) / "board" / "cover.svg").read_text("utf-8")
    return Html(re.sub(r"<!--.*?-->|\n", "", drawn))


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
    for name, shown in ({None: game_ids or catalogue.BUILT_IN} | {one: [one] for one in game_ids}).items():
        inputs = "preview", list(map(cover, shown))
        (site / preview_path(name)).write_bytes(cache.for_every_edition(inputs, partial(preview, *shown)))
