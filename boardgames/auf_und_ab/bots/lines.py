"""What becomes of the mover's cards in a few playouts, for a reason to tell."""

from functools import lru_cache
from itertools import islice
from random import Random

from boardgames.auf_und_ab.bots.packed import DIRECTIONS, Playout, pack, unpack
from boardgames.auf_und_ab.bots.sampling import hidden_hands
from boardgames.auf_und_ab.rules import Move, View
from boardgames.auf_und_ab.rules.pieces import Cards

DEALS = 40
_deals = lru_cache(maxsize=1)(lambda view: [*islice(hidden_hands(view, Random(0)), DEALS)])
_cards = lru_cache(maxsize=1024)(unpack)


@lru_cache(maxsize=4)
def lines(view: View, move: Move) -> list[tuple[tuple[Cards, str] | None, ...]]:
    """On each deal, the plays that follow: the mover's set and its direction, or None for a rival's."""
    start, hand, found = Playout(view, move), pack(view.hand), []
    for deal in _deals(view):
        start.finish(*deal, log := list[tuple[int, int]]())
        plays = ((_cards(one), DIRECTIONS[down]) if one & hand else None for one, down in log if one)
        found.append(tuple(plays))
    return found
