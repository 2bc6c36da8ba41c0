"""How a position comes to show as a picture in a notebook."""

from importlib import import_module


class Pictured:
    def _repr_svg_(self) -> str | None:
        picture: str | None = import_module("boardgames.pictures").of(self)  # The rules load no drawing.
        return picture
