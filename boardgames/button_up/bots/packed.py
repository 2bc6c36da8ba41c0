"""The game tree, searched quickly. This repeats the rules in another form, and the tests hold it to them.

A tower is an int with two bits for each button and its top button lowest. A ring is a list of the towers that
still stand, so it has no places. Values are red's: red wants them high and black low.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeAlias

from boardgames.button_up.rules import Options

Ring: TypeAlias = list[int]
Payoff: TypeAlias = Callable[[int], int]  # What a finished tower is worth to red.
Sower: TypeAlias = Callable[[Ring, int], tuple[Ring, bool]]

_DIGITS = str.maketrans("RBW", "123")
_LOW_BITS = 0x55555555  # White is the only button with both bits set, which `tower & tower >> 1` finds.
_BEYOND = 1 << 62
_ENDGAME = 4  # Rings of this many towers recur so often that an exact value repays the pruning it forgoes.
_REMEMBERED = 40_000  # Positions. Those of all the standard rings fit.


def pack(towers: Iterable[str]) -> Ring:
    """The ring of these towers."""
    return [tower_of(tower) for tower in towers if tower]


@cache  # Ten buttons at most, so there are only some thousands of towers.
def tower_of(tower: str) -> int:
    return int(tower.translate(_DIGITS), 4)


@cache
def margin(tower: int) -> int:
    """Red's points less black's."""
    total = 0
    for height in range((tower.bit_length() + 1) >> 1, 0, -1):
        total += (0, height, -height, 0)[tower & 3]
        tower >>= 2
    return total


def sow(ring: Ring, index: int) -> tuple[Ring, bool]:
    """The ring after sowing one tower, and whether it ended like on like with no overflow."""
    lifted = ring[index]
    after = ring[index + 1 :] + ring[:index]
    shift, at, last = (lifted.bit_length() - 1) & -2, 0, len(after) - 1
    while shift and at < last:
        after[at] = after[at] << 2 | lifted >> shift
        lifted &= (1 << shift) - 1
        shift -= 2
        at += 1
    under = after[at]
    after[at] = under << shift + 2 | lifted
    return after, under & 3 == lifted


def _with_no_extra_turn(ring: Ring, index: int) -> tuple[Ring, bool]:
    return sow(ring, index)[0], False


def _with_one_after_overflow(ring: Ring, index: int) -> tuple[Ring, bool]:
    (after, like_on_like), lifted = sow(ring, index), ring[index]
    overflows = lifted >> 2 * len(after) > 0
    return after, lifted & 3 == lifted >> 2 & 3 if overflows else like_on_like


def sower(options: Options) -> Sower:
    """A function like `sow` that says whether the move earns an extra turn under these options."""
    if not options.extra_turn:
        return _with_no_extra_turn
    return _with_one_after_overflow if options.extra_turn_after_overflow else sow


def liftable(ring: Ring) -> list[int]:
    """The indices of the towers with white in them."""
    return [index for index, tower in enumerate(ring) if tower & tower >> 1 & _LOW_BITS]


def searcher(sown: Sower, payoff: Payoff = margin) -> Callable[[Ring, bool], int]:
    """An alpha-beta search, from a ring and whether red moves to the payoff with best play by both.

    It remembers the endgames and the rings that it has solved, so one searcher should serve for related
    positions.
    """
    solved: dict[tuple[int, ...], int] = {}

    def value(ring: Ring, red_moves: bool, low: int, high: int) -> int:
        if len(ring) == 2:
            one, other = ring
            if not one & one >> 1 & _LOW_BITS:
                return payoff(one << (other.bit_length() + 1 & -2) | other)
            first = payoff(other << (one.bit_length() + 1 & -2) | one)
            if not other & other >> 1 & _LOW_BITS:
                return first
            second = payoff(one << (other.bit_length() + 1 & -2) | other)
            return first if (first > second) == red_moves else second
        endgame = None
        if len(ring) <= _ENDGAME:
            turn = ring.index(max(ring))  # Most rotations of a position then share one entry.
            if (known := solved.get(endgame := (red_moves, *ring[turn:], *ring[:turn]))) is not None:
                return known
            low, high = -_BEYOND, _BEYOND
        for index, tower in enumerate(ring):
            if tower & tower >> 1 & _LOW_BITS:
                after, again = sown(ring, index)
                found = value(after, red_moves == again, low, high)
                if red_moves:
                    if found > low:
                        low = found
                elif found < high:
                    high = found
                if low >= high:
                    break
        best = low if red_moves else high
        if endgame:
            solved[endgame] = best
        return best

    def search(ring: Ring, red_moves: bool) -> int:
        if len(ring) == 1:
            return payoff(ring[0])
        if (known := solved.get((red_moves, *ring))) is None:
            if len(solved) > _REMEMBERED:
                solved.clear()
            known = value(ring, red_moves, -_BEYOND, _BEYOND)
            for turn in range(len(ring)):
                solved[red_moves, *ring[turn:], *ring[:turn]] = known
        return known

    return search
