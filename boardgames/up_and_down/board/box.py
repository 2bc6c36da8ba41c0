"""The sixty cards, as the position editor offers them."""

from collections.abc import Iterable, Sequence

from boardgames.core import Settings
from boardgames.core.messages import _
from boardgames.table import Html, tag
from boardgames.table.drafts import UNSEEN, Box, Draft, Item, Pieces
from boardgames.table.web.html import piece
from boardgames.up_and_down.board import faces
from boardgames.up_and_down.rules.pieces import DECK, Card, Cards, Row, show, write

TURNED = "x"


def pieces(cards: Iterable[Card | None]) -> Pieces:
    return tuple(TURNED if card is None else write([card]) for card in cards)


def cards(held: Pieces) -> Cards:
    return tuple(map(int, held))


def tops(held: Pieces) -> Row:
    return tuple(None if top == TURNED else int(top) for top in held)


def _face(item: Item) -> Html:
    if not item.copies:
        return faces.gap()
    if item.piece not in (UNSEEN, TURNED):
        return faces.card(int(item.piece), item.action, item.label, copies=item.copies, data_same=item.same)
    count = item.piece == UNSEEN and tag("b", item.copies)
    return piece(count, item.action, item.label, cls="ud-card ud-back", data_same=item.same)


class Deck(Box):
    felt = "ud-felt is-tight"

    def contents(self, options: Settings) -> Pieces:
        return _CONTENTS

    def spread(self, draft: Draft, items: Sequence[Item]) -> Html:
        return faces.side_by_side([*map(_face, items)] or [faces.gap()], "ud-hand")

    def name(self, piece: str) -> str:
        return _("turned over") if piece == TURNED else show(int(piece))


_CONTENTS = pieces(DECK)
BOX = Deck()
