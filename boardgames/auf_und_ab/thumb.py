"""Rules of thumb for choosing among the cards of one value."""

from boardgames.auf_und_ab.cards import OPPOSITE, Cards, is_double, weakest_first
from boardgames.auf_und_ab.notation import Move


def whole(group: Cards) -> Move:
    """All the cards of a group, with its double counting as two, so that it is harder to beat."""
    return Move(group, tuple(filter(is_double, group)))


def part(group: Cards, direction: str, size: int) -> Move | None:
    """A set of that size from a group, keeping back the cards that are strongest the other way round."""
    if size <= len(group):
        return Move(tuple(sorted(weakest_first(group, OPPOSITE[direction])[:size])))
    return move if (move := whole(group)).size == size else None
