"""A table as a picture, for a notebook that has not been run."""

from boardgames import pictures
from boardgames.core.turns import round_of
from boardgames.table.base import Table
from boardgames.table.drawing.picture import on_felt
from boardgames.table.puzzles.demo import Demo
from boardgames.table.puzzles.puzzle import Sandbox


def still(table: Table) -> str | None:
    """Its prompt and its board. A form has no picture, and a position that draws itself has its own."""
    inner = table
    while inner.wrapped:
        inner = inner.wrapped
    shown = inner.slides[inner.at].task if isinstance(inner, Demo) else getattr(inner, "task", inner)
    found = getattr(shown, "scene", None)
    scene = found() if callable(found) else found
    if scene is None or not (game := getattr(shown, "game", None) or getattr(inner, "game", None)):
        return None
    if pictures.draws_itself(round := round_of(scene.state)):
        seen = round if round.is_over else scene.seat is not None and round.view(scene.seat)
        own = getattr(seen, "_repr_svg_", None)
        return own() if own else None
    prompt = inner.prompt if isinstance(inner, Sandbox) else getattr(inner, "prompt", table.note.text)
    return str(on_felt(pictures.bands(game, scene), table.title, prompt))
