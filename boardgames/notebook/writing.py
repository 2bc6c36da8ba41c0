"""Prose that a cell works out."""

from collections.abc import Callable

from boardgames.core.json_text import Json
from boardgames.notebook.bundle import in_other_editions


class Prose:
    def __init__(self, write: Callable[[], str]) -> None:
        self._write = write

    def __repr__(self) -> str:
        return self._write()

    def _repr_mimebundle_(self, **kwargs: Json) -> tuple[Json, Json]:
        def data() -> Json:
            return dict.fromkeys(("text/plain", "text/markdown"), self._write())

        return data(), in_other_editions(data)


def prose(write: Callable[[], str]) -> Prose:
    """Show the Markdown that a function gives. The site calls it once in each language, so it can use `say`.

    >>> prose(lambda: f"There are **{6 * 7}** rings.")
    There are **42** rings.
    """
    return Prose(write)
