"""The exact search for a way to split a hand into neutralised groups.

The biggest card left has nothing bigger to help against, so it heads a group. Few of its groups need trying.
Suppose that one uses small cards, such as −2 and −1, while a −3 is spare. If that −3 ends up helping in
another group, it can change places with them. If it heads a group, its helpers split against the −2 and −1
instead. So the group with the −3 is at least as good. The argument fails only for the `_AWKWARD` sets.
"""

from functools import cache
from itertools import combinations

from boardgames.up_and_down.rules.moves import neutralisers
from boardgames.up_and_down.rules.packed import GUARDS, Tally, biggest, tally
from boardgames.up_and_down.rules.pieces import Card, Cards, without

# 4 + 1 does not split against 3 + 2, nor 3 + 1 against 2 + 2. All other sets with equal sums up to 5 do.
_AWKWARD = ([1, 4], [2, 3], [1, 3], [2, 2])


def split(hand: Cards) -> tuple[Cards, ...] | None:
    """The groups of a hand whose sum is 0, each with its lone card first, or None if it does not split."""
    return split_tally(tally(hand), set())


def split_tally(hand: Tally, hopeless: set[Tally]) -> tuple[Cards, ...] | None:
    """The same for a tally. The dead ends that the search meets are added to `hopeless`."""
    if not hand:
        return ()
    guarded, held = hand + GUARDS, 0
    for group, cards, flag, better in _groups(biggest(hand)):
        if (guarded - cards) & GUARDS == GUARDS:
            held |= flag
            if held & better or hand - cards in hopeless:
                continue
            if (rest := split_tally(hand - cards, hopeless)) is not None:
                return (group, *rest)
    hopeless.add(hand)
    return None


@cache
def _groups(head: Card) -> tuple[tuple[Cards, Tally, int, int], ...]:
    """Each group under this card, smallest first, with its tally, its flag and the flags of better groups."""
    flags = {helpers: 1 << place for place, helpers in enumerate(neutralisers(head))}
    return tuple(
        ((head, *helpers), tally((head, *helpers)), flag, sum(flags[other] for other in _merged(helpers)))
        for helpers, flag in flags.items()
    )


def _merged(helpers: Cards) -> set[Cards]:
    """The sets in which one card safely stands in for several of these."""
    parts = (part for size in range(2, len(helpers) + 1) for part in combinations(helpers, size))
    safe = (part for part in parts if sorted(map(abs, part)) not in _AWKWARD)
    return {tuple(sorted((*without(helpers, part), sum(part)))) for part in safe}
