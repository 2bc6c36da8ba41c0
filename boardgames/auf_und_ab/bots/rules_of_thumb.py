"""The rules of thumb: how `steady` plays."""

from random import Random

from boardgames.auf_und_ab.rules import PASS, Move, View
from boardgames.auf_und_ab.rules.moves import groups
from boardgames.auf_und_ab.rules.pieces import OPPOSITE, Cards, is_double, strength, weakest_first
from boardgames.core import N_, MatchView
from boardgames.core.match import round_view

RULES_OF_THUMB = (
    N_("Lead all your cards of your weakest value, and count a double as two."),
    N_("Beat whenever you can, with the weakest value that does it."),
    N_("When you beat, count a double as two only if you are a card short."),
    N_("Among cards of one value, keep those that would be strongest in the other direction."),
)


def follow(view: View | MatchView[View, Move], rng: Random) -> Move:
    return by_thumb(round_view(view))


def by_thumb(seen: View) -> Move:
    if (last := seen.to_beat) is None:
        double = seen.must_include(seen.hand)
        return whole(next(g for g in groups(seen.hand, seen.direction) if double is None or double in g))
    stronger = groups(seen.hand, seen.direction, strength(last.cards[0], seen.direction))
    return next(filter(None, (part(group, seen.direction, last.size) for group in stronger)), PASS)


def whole(group: Cards) -> Move:
    """All the cards of a group, with its double counting as two, so that it is harder to beat."""
    return Move(group, tuple(filter(is_double, group)))


def part(group: Cards, direction: str, size: int) -> Move | None:
    """A set of that size from a group, keeping back the cards that are strongest the other way round."""
    if size <= len(group):
        return Move(tuple(sorted(weakest_first(group, OPPOSITE[direction])[:size])))
    return move if (move := whole(group)).size == size else None
