"""Fast playouts, with each hand packed into the bits of one integer."""

from collections.abc import Iterable, Sequence
from functools import cache

from boardgames.auf_und_ab.bots.rules_of_thumb import part, whole
from boardgames.auf_und_ab.rules import Move, Options, View
from boardgames.auf_und_ab.rules.pieces import DECK, DOWN, HIGHEST, UP, Card, is_switch, strength

DIRECTIONS = (UP, DOWN)
LARGEST_SET = HIGHEST + 2


def pack(cards: Iterable[Card]) -> int:
    """The cards as bits, in the order of the deck."""
    return sum(map(_bits().__getitem__, cards))


@cache
def _bits() -> dict[Card, int]:
    return {card: 1 << place for place, card in enumerate(DECK)}


@cache
def _switches(options: Options) -> int:
    return pack(card for card in DECK if is_switch(card, options))


@cache
def _stronger(down: int) -> tuple[tuple[tuple[int, int], ...], ...]:
    """For each least strength, the strengths from there on, each with all its cards."""
    ranks = [
        (rank, pack(card for card in DECK if strength(card, DIRECTIONS[down]) == rank))
        for rank in range(HIGHEST + 1)
    ]
    return tuple(tuple(ranks[least:]) for least in range(HIGHEST + 2))


class _Parts(dict[int, tuple[int, ...]]):
    """For a group, the size of its lead and then its answer to a set of each size, or 0 if it has none."""

    def __init__(self, direction: str) -> None:
        self.direction = direction

    def __missing__(self, bits: int) -> tuple[int, ...]:
        group = tuple(card for card, bit in _bits().items() if bits & bit)
        answers = (part(group, self.direction, size) for size in range(1, LARGEST_SET + 1))
        self[bits] = found = (whole(group).size, *(pack(move.cards) if move else 0 for move in answers))
        return found


_PARTS = (_Parts(UP), _Parts(DOWN))


class Playout:
    """One move from a view, ready to be played to the end of the round on many deals."""

    def __init__(self, view: View, move: Move) -> None:
        self.seat, self.cards = view.seat, pack(move.cards)
        self.down = DIRECTIONS.index(view.direction)
        self.switches = _switches(view.options)
        self.trick = pack(view.trick_cards) | self.cards
        self.holder, last = (view.seat, move) if move.cards else view.trick[-1]
        self.size, self.rank = last.size, strength(last.cards[0], view.direction)
        self.passed = sum(1 << seat for seat in view.passed) | (0 if move.cards else 1 << view.seat)

    def finish(self, deal: Sequence[int]) -> tuple[int, int]:
        """Who goes out and what they score, if everybody goes on as `steady` would."""
        hands, players, seat = list(deal), len(deal), self.seat
        down, trick, passed, holder = self.down, self.trick, self.passed, self.holder
        size, rank, switches = self.size, self.rank, self.switches
        stronger, parts = _stronger(down), _PARTS[down]
        hands[seat] = hand = hands[seat] ^ self.cards
        while hand:
            seat = (seat + 1) % players
            if seat == holder:
                if (trick & switches).bit_count() & 1:
                    down ^= 1
                    stronger, parts = _stronger(down), _PARTS[down]
                hand = hands[seat]
                for rank, cards in stronger[0]:  # noqa: B007
                    if trick := hand & cards:
                        break
                hands[seat] = hand = hand ^ trick
                size, passed = parts[trick][0], 0
            elif not passed >> seat & 1:
                hand = hands[seat]
                for higher, cards in stronger[rank + 1]:
                    if (group := hand & cards) and (answer := parts[group][size]):
                        hands[seat] = hand = hand ^ answer
                        trick, holder, rank = trick | answer, seat, higher
                        break
                else:
                    passed |= 1 << seat
        return seat, sum(hands).bit_count()
