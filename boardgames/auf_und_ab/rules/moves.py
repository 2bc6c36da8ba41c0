"""Which sets are legal: listing those of a hand, and refusing any other."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations

from boardgames.auf_und_ab.rules import rulebook
from boardgames.auf_und_ab.rules.notation import PASS, Move
from boardgames.auf_und_ab.rules.pieces import (
    COLOUR,
    HIGHEST,
    OPPOSITE,
    UP,
    Card,
    Cards,
    is_double,
    strength,
    value,
)
from boardgames.core import IllegalMove
from boardgames.core.text import count, listing


def groups(hand: Cards, direction: str, above: int = -1) -> Iterator[Cards]:
    """The hand's cards gathered by value, weakest first, as far as their strength is above that given."""
    gathered: list[Cards] = [()] * (HIGHEST + 1)
    # This spells out `strength`, because a call for each card would be a large part of a move's cost.
    if direction == UP:
        for card in hand:
            if (rank := card.red) > above:
                gathered[rank] += (card,)
    else:
        for card in hand:
            if (rank := HIGHEST - card.blue) > above:
                gathered[rank] += (card,)
    return filter(None, gathered)


# The deck has only about 4,000 groups, which bounds these two caches.
@cache
def sets(group: Cards) -> tuple[Move, ...]:
    """Every set that cards of one value can make."""
    found = []
    for size in range(1, len(group) + 1):
        for cards in combinations(group, size):
            found.append(Move(cards))
            found += [Move(cards, (card,)) for card in cards if is_double(card)]
    return tuple(found)


@cache
def _sets_of_size(group: Cards, size: int) -> tuple[Move, ...]:
    return tuple(move for move in sets(group) if move.size == size)


def leads(hand: Cards, direction: str, including: Card | None = None) -> list[Move]:
    """The sets that can start a trick."""
    found: list[Move] = []
    for group in groups(hand, direction):
        found += sets(group)
    return found if including is None else [move for move in found if including in move.cards]


def answers(hand: Cards, direction: str, last: Move) -> list[Move]:
    """The sets that beat the last play, and then the pass."""
    found: list[Move] = []
    size = len(last.cards) + len(last.twice)
    for group in groups(hand, direction, strength(last.cards[0], direction)):
        found += _sets_of_size(group, size)
    found.append(PASS)
    return found


def check_set(move: Move, direction: str, last: Move | None = None) -> None:
    """Refuse cards that are not a set, or that do not beat the last play if there is one."""
    size, rank = _measure(move, direction, last is None)
    if last is not None:
        size_needed, rank_to_beat = _measure(last, direction, False)
        if size != size_needed:
            raise IllegalMove(rulebook.BEAT, _wrong_size(move, last))
        if rank <= rank_to_beat:
            raise IllegalMove(
                rulebook.BEAT if direction == UP else rulebook.DOWN, _too_weak(move, last, direction)
            )


@lru_cache(maxsize=8192)
def _measure(move: Move, direction: str, leading: bool) -> tuple[int, int]:
    """The size and strength of a set, or the refusal if the cards are not one."""
    for card in move.twice:
        if not is_double(card):
            raise IllegalMove(rulebook.DOUBLES, f"{card} is not a double, so it cannot count as two cards.")
        if card not in move.cards or move.twice.count(card) > 1:
            raise IllegalMove(
                rulebook.DOUBLES, f"{card} counts as two cards at most, and only if you play it."
            )
    if not _one_value(move, direction):
        raise IllegalMove(rulebook.LEAD if leading else rulebook.BEAT, _mixed(move, direction))
    return move.size, strength(move.cards[0], direction)


def _one_value(move: Move, direction: str) -> bool:
    return len({value(card, direction) for card in move.cards}) == 1


def _counting(direction: str) -> str:
    return f"Going {direction.title()} the {COLOUR[direction]} numbers count"


def _mixed(move: Move, direction: str) -> str:
    values = listing(value(card, direction) for card in move.cards)
    told = f"{_counting(direction)}, so {listing(move.cards)} are worth {values}. A set has only one value."
    if _one_value(move, OPPOSITE[direction]):
        return f"{told} Their {COLOUR[OPPOSITE[direction]]} numbers match, but that is the wrong colour."
    return told


def _wrong_size(move: Move, last: Move) -> str:
    told = f"{last} counts as {count(last.size, 'card')}, and {move} as {move.size}."
    double = next(filter(is_double, move.cards), None)
    if double and not move.twice and move.size + 1 == last.size:
        return f"{told} The sizes would match if you counted {double} as two cards."
    if move.twice and move.size - 1 == last.size:
        return f"{told} The sizes would match if you counted {double} as one card."
    if double and not move.twice and move.size < last.size:
        return f"{told} Even with {double} counted as two, that is too few. The sizes must match."
    more = "More cards do not beat fewer: the" if move.size > last.size else "The"
    return f"{told} {more} sizes must match."


def _too_weak(move: Move, last: Move, direction: str) -> str:
    mine, theirs = value(move.cards[0], direction), value(last.cards[0], direction)
    better = "higher" if direction == UP else "lower"
    told = f"{_counting(direction)}, so {move} is worth {mine} and {last} is worth {theirs}."
    if mine == theirs:
        return f"{told} An equal value is not enough: yours must be {better}."
    other = [value(card, OPPOSITE[direction]) for card in move.cards]
    if all(number > theirs if direction == UP else number < theirs for number in other):
        colour = COLOUR[OPPOSITE[direction]]
        return f"{told} Yours must be {better}, and {colour} is the wrong colour to read."
    return f"{told} Yours must be {better}."
