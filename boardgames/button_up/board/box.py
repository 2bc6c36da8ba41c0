"""The buttons, as the position editor offers them."""

from collections.abc import Sequence

from boardgames.button_up.board.faces import disc
from boardgames.button_up.rules import Options
from boardgames.button_up.rules.pieces import colour
from boardgames.core import Settings
from boardgames.core.messages import ngettext
from boardgames.core.settings import own_options
from boardgames.table import Html, tag
from boardgames.table.drafts import Box, Draft, Item, Pieces
from boardgames.table.web.html import piece


def _face(item: Item) -> Html:
    if not item.copies:
        return tag("span", cls="bu-loose is-empty")
    return piece(disc(item.piece), item.action, item.label, cls="bu-loose", data_same=item.same)


class Buttons(Box):
    felt = "bu-felt"

    def contents(self, options: Settings) -> Pieces:
        return tuple(own_options(Options, options).buttons)

    def spread(self, draft: Draft, items: Sequence[Item]) -> Html:
        return tag("div", map(_face, items or [Item("", 0)]), cls="bu-spread")

    def name(self, piece: str) -> str:
        return colour(piece)

    def count(self, n: int) -> str:
        return ngettext("{n} button", "{n} buttons", n)


BOX = Buttons()
