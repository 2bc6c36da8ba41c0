"""What the page does not draw: a name that it lacks, and more than a browser takes without freezing."""

from typing import NoReturn

from boardgames.core.messages import _
from boardgames.site.workers.cells.errors import NotOnThePage, needs_jupyter

MOST_POINTS, MOST_PARTS, MOST_SUBPLOTS, MOST_CHARACTERS = 20_000, 500, 12, 300


class Partial:
    """A part of the class of matplotlib's that has the same name."""

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_"):
            raise AttributeError(name)
        raise needs_jupyter(f"{type(self).__name__}.{name}")

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


def check_size(count: int, most: int) -> None:
    if count > most:
        told = _(
            "On this page a figure may have up to {points} points, {parts} lines or labels, {subplots} "
            "subplots, and {characters} characters in a label. Plot less, or run this in Jupyter.",
            points=MOST_POINTS,
            parts=MOST_PARTS,
            subplots=MOST_SUBPLOTS,
            characters=MOST_CHARACTERS,
        )
        raise NotOnThePage(told)
