"""The 55 cards, as the position editor offers them: in ten stacks, one for each number."""

from collections.abc import Iterable, Sequence

from boardgames.auf_und_ab.board import faces
from boardgames.auf_und_ab.rules import Move, Options
from boardgames.auf_und_ab.rules.pieces import DECK, HIGHEST, UP, Card, Cards
from boardgames.core import Settings
from boardgames.core.settings import own_options
from boardgames.table import Html, Scene, tag
from boardgames.table.drafts import UNSEEN, Box, Draft, Item, Pieces
from boardgames.table.web.html import piece

_CARDS = {str(card): card for card in DECK}
TWO_FANS = 2 * (HIGHEST + 1)  # More cards than these are shown small. The box takes them back.


def pieces(held: Iterable[Card]) -> Pieces:
    return tuple(map(str, held))


def cards(held: Pieces) -> Cards:
    return tuple(_CARDS[card] for card in held)


class _Ruled:
    def __init__(self, options: Settings) -> None:
        self.options = own_options(Options, options)


def _face(draft: Draft, item: Item, small: bool) -> Html:
    action = None if small else item.action
    if not item.copies:
        return tag("span", cls="aa-card aa-gap")
    if item.piece == UNSEEN:
        return piece(item.copies, action, item.label, cls="aa-card aa-back", data_same=item.same)
    scene: Scene[faces.Ruled, Move] = Scene(_Ruled(draft.options), None, ())
    way = draft.value("direction", UP)
    return faces.card(
        scene, _CARDS[item.piece], way, action, chosen=bool(item.picked), small=small, data_key=None
    )


class Deck(Box):
    felt = "aa-felt"
    stacks = tuple(map(str, range(HIGHEST + 1)))

    def contents(self, options: Settings) -> Pieces:
        return tuple(_CARDS)

    def spread(self, draft: Draft, items: Sequence[Item]) -> Html:
        shown = [_face(draft, item, small=len(items) > TWO_FANS) for item in items or [Item("", 0)]]
        return faces.spread(shown) if len(items) > TWO_FANS else faces.fanned(shown, TWO_FANS // 2)

    def in_stack(self, piece: str, stack: str) -> bool:
        return stack in piece


BOX = Deck()
