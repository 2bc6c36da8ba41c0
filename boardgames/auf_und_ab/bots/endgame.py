"""The last few cards of a deal, searched exactly. This repeats the rules, and the tests hold it to them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from boardgames.auf_und_ab.bots.packed import DIRECTIONS, Playout, pack, unpack, worth
from boardgames.auf_und_ab.rules import Options, View
from boardgames.auf_und_ab.rules.moves import leads
from boardgames.auf_und_ab.rules.pieces import Cards, is_switch, strength

Hands = tuple[int, ...]


def every_deal(view: View, unseen: Cards, seat: int = 0) -> Iterator[Hands]:
    """Each way of dealing the unseen cards to the rivals, from that seat on."""
    if seat == view.players:
        yield ()
        return
    for hand in [view.hand] if seat == view.seat else combinations(unseen, view.hand_sizes[seat]):
        for others in every_deal(view, tuple(card for card in unseen if card not in hand), seat + 1):
            yield pack(hand), *others


@lru_cache(maxsize=4096)
def _sets(hand: int, down: int, options: Options) -> tuple[tuple[int, int, int, int], ...]:
    """Each set of a hand: its cards, size and strength, and 1 if it reverses the next trick."""
    cards, direction = unpack(hand), DIRECTIONS[down]
    return tuple(
        (
            pack(move.cards),
            move.size,
            strength(move.cards[0], direction),
            sum(is_switch(card, options) for card in move.cards) & 1,
        )
        for move in leads(cards, direction)
    )


class Endgame:
    """Everybody sees the deal, and plays for the best score less the others' average."""

    def __init__(self, view: View) -> None:
        self.options, self.players = view.options, view.players
        self.known: dict[tuple[Hands, int, int, int, int, int, int, int], tuple[int, int]] = {}

    def finish(self, start: Playout, deal: Sequence[int]) -> tuple[int, int]:
        """Who goes out after the move, and what they score."""
        turns = (start.trick & start.switches).bit_count() & 1
        hands = tuple(hand & ~start.cards for hand in deal)
        return self._after(
            hands, start.seat, start.holder, start.size, start.rank, start.passed, start.down, turns
        )

    def _after(
        self, hands: Hands, seat: int, holder: int, size: int, rank: int, passed: int, down: int, turns: int
    ) -> tuple[int, int]:
        """The result once `seat` has had its turn. The trick `turns` the direction if that is 1."""
        if not hands[seat]:
            return seat, worth(sum(hands), down) if self.options.count_values else sum(hands).bit_count()
        seat = (seat + 1) % self.players
        while passed >> seat & 1:
            seat = (seat + 1) % self.players
        if seat == holder:
            size, rank, passed, down, turns = 0, -1, 0, down ^ turns, 0
        if known := self.known.get(key := (hands, seat, holder, size, rank, passed, down, turns)):
            return known
        results = []
        for cards, count, higher, turn in _sets(hands[seat], down, self.options):
            if higher > rank and size in (0, count):
                if cards == hands[seat] and not self.options.count_values:  # Values may rise by a switch.
                    return seat, (sum(hands) - cards).bit_count()
                left = (*hands[:seat], hands[seat] ^ cards, *hands[seat + 1 :])
                results.append(self._after(left, seat, seat, count, higher, passed, down, turns ^ turn))
        if size:
            results.append(self._after(hands, seat, holder, size, rank, passed | 1 << seat, down, turns))
        self.known[key] = best = max(results, key=lambda end: end[1] if end[0] == seat else -end[1])
        return best
