"""Fast playouts, with each hand packed into the bits of one integer."""

from collections.abc import Iterable, Sequence
from functools import cache

from boardgames.auf_und_ab.bots.rules_of_thumb import part, whole
from boardgames.auf_und_ab.rules import Move, Options, View
from boardgames.auf_und_ab.rules.pieces import (
    DECK,
    DOWN,
    HIGHEST,
    OPPOSITE,
    UP,
    Card,
    Cards,
    is_switch,
    strength,
)

DIRECTIONS = (UP, DOWN)
LARGEST_SET = HIGHEST + 2


def pack(cards: Iterable[Card]) -> int:
    """The cards as bits, in the order of the deck."""
    return sum(map(_bits().__getitem__, cards))


def unpack(bits: int) -> Cards:
    return tuple(card for place, card in enumerate(DECK) if bits >> place & 1)


@cache
def _bits() -> dict[Card, int]:
    return {card: 1 << place for place, card in enumerate(DECK)}


@cache
def _switches(options: Options) -> int:
    return pack(card for card in DECK if is_switch(card, options))


@cache
def stronger_than(down: int) -> tuple[tuple[tuple[int, int], ...], ...]:
    """For each least strength, the strengths from there on, each with all its cards."""
    ranks = [
        (rank, pack(card for card in DECK if strength(card, DIRECTIONS[down]) == rank))
        for rank in range(HIGHEST + 1)
    ]
    return tuple(tuple(ranks[least:]) for least in range(HIGHEST + 2))


def worth(cards: int, down: int) -> int:
    """What the cards score by their values."""
    return sum(
        [
            (HIGHEST - rank if down else rank) * (cards & alike).bit_count()
            for rank, alike in stronger_than(down)[0]
        ]
    )


class _Parts(dict[int, tuple[int, ...]]):
    """For a group, its answer to a set of each size, or 0 if it has none."""

    def __init__(self, direction: str) -> None:
        self.direction = direction

    def __missing__(self, bits: int) -> tuple[int, ...]:
        group = unpack(bits)
        answers = (part(group, self.direction, size) for size in range(1, LARGEST_SET + 1))
        self[bits] = found = (0, *(pack(move.cards) if move else 0 for move in answers))
        return found


class _Leads(dict[int, tuple[int, int, int]]):
    """For a group, its lead's size and strength, and the urge to be rid of it, in tenths of a strength."""

    def __init__(self, direction: str) -> None:
        self.direction = direction

    def __missing__(self, bits: int) -> tuple[int, int, int]:
        rank = strength((group := unpack(bits))[0], self.direction)
        weakness = sum([HIGHEST - 2 * strength(card, OPPOSITE[self.direction]) for card in group])
        self[bits] = found = whole(group).size, rank, 7 * weakness // 2 - 10 * rank
        return found


_PARTS, _LEADS = (_Parts(UP), _Parts(DOWN)), (_Leads(UP), _Leads(DOWN))


class Playout:
    """One move from a view, ready to be played to the end of the round on many deals."""

    def __init__(self, view: View, move: Move) -> None:
        self.seat, self.cards = view.seat, pack(move.cards)
        self.down = DIRECTIONS.index(view.direction)
        self.switches, self.count_values = _switches(view.options), view.options.count_values
        self.trick = pack(view.trick_cards) | self.cards
        self.holder, last = (view.seat, move) if move.cards else view.trick[-1]
        self.size, self.rank = last.size, strength(last.cards[0], view.direction)
        self.passed = sum(1 << seat for seat in view.passed) | (0 if move.cards else 1 << view.seat)

    def finish(
        self, deal: Sequence[int], steady: int, log: list[tuple[int, int]] | None = None
    ) -> tuple[int, int]:
        """Who goes out and what they score. A `log` gets each later turn's cards and direction.

        The seats with a bit in `steady` go on as that bot would. The others are keen: they would rather
        answer with a whole value than break a weaker one up, and `_keen_lead` has their leads.
        """
        hands, players, seat = list(deal), len(deal), self.seat
        down, trick, passed, holder = self.down, self.trick, self.passed, self.holder
        size, rank, switches = self.size, self.rank, self.switches
        stronger, parts = stronger_than(down), _PARTS[down]
        hands[seat] = hand = hands[seat] ^ self.cards
        while hand:
            seat = (seat + 1) % players
            if seat == holder:
                if (trick & switches).bit_count() & 1:
                    down ^= 1
                    stronger, parts = stronger_than(down), _PARTS[down]
                hand = hands[seat]
                if steady >> seat & 1:
                    trick = next(group for _rank, cards in stronger[0] if (group := hand & cards))
                else:
                    trick = _keen_lead(
                        hand, down, min([other.bit_count() for other in hands if other != hand])
                    )
                (size, rank, _urge), passed, answer = _LEADS[down][trick], 0, trick
            elif passed >> seat & 1:
                continue
            else:
                hand, answer = hands[seat], 0
                for higher, cards in stronger[rank + 1]:
                    if (group := hand & cards) and (found := parts[group][size]):
                        if found == group or not answer:
                            answer, rank, holder = found, higher, seat
                        if found == group or steady >> seat & 1:
                            break
                trick, passed = trick | answer, passed if answer else passed | 1 << seat
            hands[seat] = hand = hand ^ answer
            if log is not None:
                log.append((answer, down))
        return seat, worth(sum(hands), down) if self.count_values else sum(hands).bit_count()


def _keen_lead(hand: int, down: int, fewest: int) -> int:
    """The value that is worst to keep, in both directions. Of the last two, the harder to beat goes first.

    If a rival holds only the `fewest` cards, and is about to go out, a bigger set is preferred.
    """
    leads, best, top = _LEADS[down], 0, -1000
    groups = [group for _rank, cards in stronger_than(down)[0] if (group := hand & cards)]
    for group in groups:
        size, rank, urge = leads[group]
        if len(groups) == 2:
            urge += 14 * (rank + 2 * size)
        if fewest < size and fewest <= 2:
            urge += 40
        if urge > top:
            best, top = group, urge
    return best
