"""Trying moves on sampled deals: the search behind `strong`."""

from collections.abc import Hashable, Sequence
from random import Random

from boardgames.auf_und_ab.bots.packed import Playout, pack
from boardgames.auf_und_ab.bots.sampling import sample_hands
from boardgames.auf_und_ab.rules import Move, View
from boardgames.auf_und_ab.rules.pieces import OPPOSITE, direction_after, strength
from boardgames.core import MatchView
from boardgames.core.match import round_view
from boardgames.core.variants import standard_only

# The budget of one decision, in cards: a playout costs as many as are still held.
STEPS = 36_000
MOST_DEALS = 120
STAGES = 3


def candidates(view: View) -> list[Move]:
    """The moves worth trying, weakest first.

    Of sets alike in value, size and effect on the direction, only the one that gives up least is kept. A
    lead is a whole group, or all but one card of it.
    """
    direction, other = view.direction, OPPOSITE[view.direction]
    held = [strength(card, direction) for card in view.hand]
    alike: dict[Hashable, list[Move]] = {}
    for move in view.legal_moves():
        rank = strength(move.cards[0], direction) if move.cards else None
        if view.trick or rank is None or len(move.cards) >= held.count(rank) - 1:
            kind = rank, move.size, move.twice, direction_after(move.cards, direction, view.options)
            alike.setdefault(kind, []).append(move)
    return [min(moves, key=lambda m: sum(strength(c, other) for c in m.cards)) for moves in alike.values()]


def affordable(view: View, moves: int, steps: int = STEPS) -> int:
    """On how many deals that many moves can be tried."""
    return max(1, min(MOST_DEALS, steps // (moves * sum(view.hand_sizes))))


def try_out(view: View, moves: Sequence[Move], deals: int, rng: Random) -> list[list[int]]:
    """For each move, the mover's score less the rivals' on each of the same sampled deals."""
    sampled = [[pack(hand) for hand in sample_hands(view, rng)] for _ in range(deals)]
    results = []
    for move in moves:
        endings = map(Playout(view, move).finish, sampled)
        results.append([score if winner == view.seat else -score for winner, score in endings])
    return results


def strong(view: View | MatchView[View, Move], rng: Random) -> Move:
    """Play each likely move out on sampled deals, in stages that drop the worse moves."""
    standard_only(view, "strong")
    seen = round_view(view)
    totals = dict.fromkeys(candidates(seen), 0)
    for move in totals:
        if len(move.cards) == len(seen.hand):
            return move
    moves = list(totals)
    for _ in range(STAGES):
        if len(moves) == 1:
            break
        results = try_out(seen, moves, affordable(seen, len(moves), STEPS // STAGES), rng)
        for move, margins in zip(moves, results, strict=True):
            totals[move] += sum(margins)
        moves = sorted(moves, key=lambda move: -totals[move])[: len(moves) // 3 + 1]
    return moves[0]
