"""Which sets are legal: listing those of a hand, and refusing any other."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations

from boardgames.auf_und_ab.rules import rulebook
from boardgames.auf_und_ab.rules.notation import PASS, Move
from boardgames.auf_und_ab.rules.pieces import (
    HIGHEST,
    OPPOSITE,
    UP,
    Card,
    Cards,
    is_double,
    strength,
    value,
)
from boardgames.core import N_, IllegalMove, _, ngettext
from boardgames.core.messages import listing, sentences

MOST_NAMED = 4  # Of more cards than this, a refusal names two that differ.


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
    if (rank := strength(last.cards[0], direction)) < HIGHEST:
        for group in groups(hand, direction, rank):
            if len(group) + 1 >= size:  # One of them may be a double.
                found += _sets_of_size(group, size)
    found.append(PASS)
    return found


def check_set(move: Move, direction: str, last: Move | None = None) -> None:
    """Refuse cards that are not a set, or that do not beat the last play if there is one."""
    size, rank = _measure(move, direction, last is None)
    if last is not None:
        size_needed, rank_to_beat = _measure(last, direction, False)
        if size != size_needed:
            raise IllegalMove(rulebook.SAME_SIZE, _wrong_size(move, last))
        if rank <= rank_to_beat:
            raise IllegalMove(
                rulebook.BEAT if direction == UP else rulebook.DOWN, _too_weak(move, last, direction)
            )


@lru_cache(maxsize=8192)
def _measure(move: Move, direction: str, leading: bool) -> tuple[int, int]:
    """The size and strength of a set, or the refusal if the cards are not one."""
    for card in move.twice:
        if not is_double(card):
            raise IllegalMove(
                rulebook.DOUBLES, _("{card} is not a double, so it cannot count as two cards.", card=card)
            )
        if card not in move.cards or move.twice.count(card) > 1:
            raise IllegalMove(
                rulebook.DOUBLES, _("{card} counts as two cards at most, and only if you play it.", card=card)
            )
    if not _one_value(move, direction):
        raise IllegalMove(rulebook.LEAD if leading else rulebook.ONE_VALUE, _mixed(move, direction))
    return move.size, strength(move.cards[0], direction)


def _one_value(move: Move, direction: str) -> bool:
    return len({value(card, direction) for card in move.cards}) == 1


def _mixed(move: Move, direction: str) -> str:
    if direction == UP:
        told = N_("Going Up the red numbers count, so {cards} are worth {values}. A set has only one value.")
        misread = _("Their blue numbers match, but that is the wrong colour.")
    else:
        told = N_(
            "Going Down the blue numbers count, so {cards} are worth {values}. A set has only one value."
        )
        misread = _("Their red numbers match, but that is the wrong colour.")
    named = move.cards
    if len(named) > MOST_NAMED:
        named = named[0], next(card for card in named if value(card, direction) != value(named[0], direction))
    cards, values = listing(named), listing(value(card, direction) for card in named)
    told = _(told, cards=cards, values=values)
    return sentences(told, _one_value(move, OPPOSITE[direction]) and misread)


def _wrong_size(move: Move, last: Move) -> str:
    sizes = ngettext(
        "{last} counts as {n} card, and {move} as {size}.",
        "{last} counts as {n} cards, and {move} as {size}.",
        last.size,
        last=last,
        move=move,
        size=move.size,
    )
    double = next(filter(is_double, move.cards), None)
    if double and not move.twice and move.size + 1 == last.size:
        advice = _("The sizes would match if you counted {double} as two cards.", double=double)
    elif move.twice and move.size - 1 == last.size:
        advice = _("The sizes would match if you counted {double} as one card.", double=double)
    elif double and not move.twice and move.size < last.size:
        advice = _("Even with {double} counted as two, that is too few. The sizes must match.", double=double)
    elif move.size > last.size:
        advice = _("More cards do not beat fewer: the sizes must match.")
    else:
        advice = _("The sizes must match.")
    return sentences(sizes, advice)


def _too_weak(move: Move, last: Move, direction: str) -> str:
    mine, theirs, up = value(move.cards[0], direction), value(last.cards[0], direction), direction == UP
    told = N_("Going Up the red numbers count, so {move} is worth {mine} and {last} is worth {theirs}.")
    if not up:
        told = N_(
            "Going Down the blue numbers count, so {move} is worth {mine} and {last} is worth {theirs}."
        )
    told = _(told, move=move, mine=mine, last=last, theirs=theirs)
    other = [value(card, OPPOSITE[direction]) for card in move.cards]
    if mine == theirs:
        higher = _("An equal value is not enough: yours must be higher.")
        lower = _("An equal value is not enough: yours must be lower.")
    elif all(number > theirs if up else number < theirs for number in other):
        higher = _("Yours must be higher, and blue is the wrong colour to read.")
        lower = _("Yours must be lower, and red is the wrong colour to read.")
    else:
        higher, lower = _("Yours must be higher."), _("Yours must be lower.")
    return sentences(told, higher if up else lower)
