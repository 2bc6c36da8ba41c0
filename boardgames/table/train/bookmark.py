"""Where a reader is in a trainer, as it is stored."""

import json
from typing import NamedTuple

from boardgames.core.json_text import read_json
from boardgames.table.game import AnyGame
from boardgames.table.storage.ladder import LEVELS
from boardgames.table.train.making import every_theme


class Order(NamedTuple):
    """A theme and a level. As the reader's wish, either may be left empty for the trainer to choose."""

    theme: str = ""
    level: int = 0


class Bookmark(NamedTuple):
    """The puzzle on the table. It `counts` until it has been tried or hinted."""

    puzzle: str
    order: Order
    wish: Order
    counts: bool
    solved: bool

    def __str__(self) -> str:
        return json.dumps(self._asdict())

    @classmethod
    def read(cls, text: str, game: AnyGame) -> "Bookmark | None":
        """None if it is damaged, or names a theme or a level that the game does not have."""
        try:
            saved = read_json(text, "")
            order, wish = (Order(str(saved[name][0]), int(saved[name][1])) for name in ("order", "wish"))
            mark = cls(str(saved["puzzle"]), order, wish, bool(saved["counts"]), bool(saved["solved"]))
        except (ValueError, LookupError, TypeError, OverflowError):
            return None
        themes = [theme.id for theme in every_theme(game)]
        posed = order == Order() or (order.theme in themes and order.level in LEVELS)
        return mark if posed and wish.theme in ("", *themes) and wish.level in (0, *LEVELS) else None
