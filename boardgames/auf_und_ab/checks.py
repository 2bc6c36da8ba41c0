"""The rules that a set must keep, each with its refusal."""

from functools import lru_cache

from boardgames.auf_und_ab import rules
from boardgames.auf_und_ab.cards import COLOUR, OPPOSITE, UP, is_double, strength, value
from boardgames.auf_und_ab.notation import Move
from boardgames.core import IllegalMove
from boardgames.core.text import count, listing


def check_set(move: Move, direction: str, last: Move | None = None) -> None:
    """Refuse cards that are not a set, or that do not beat the last play if there is one."""
    size, rank = _measure(move, direction, last is None)
    if last is not None:
        size_needed, rank_to_beat = _measure(last, direction, False)
        if size != size_needed:
            raise IllegalMove(rules.BEAT, _wrong_size(move, last))
        if rank <= rank_to_beat:
            raise IllegalMove(rules.BEAT if direction == UP else rules.DOWN, _too_weak(move, last, direction))


@lru_cache(maxsize=8192)
def _measure(move: Move, direction: str, leading: bool) -> tuple[int, int]:
    """The size and strength of a set, or the refusal if the cards are not one."""
    for card in move.twice:
        if not is_double(card):
            raise IllegalMove(rules.DOUBLES, f"{card} is not a double, so it cannot count as two cards.")
        if card not in move.cards or move.twice.count(card) > 1:
            raise IllegalMove(rules.DOUBLES, f"{card} counts as two cards at most, and only if you play it.")
    if not _one_value(move, direction):
        raise IllegalMove(rules.LEAD if leading else rules.BEAT, _mixed(move, direction))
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
