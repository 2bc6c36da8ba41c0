"""Trying moves on guessed deals: the search behind `strong`."""

from collections.abc import Hashable, Sequence
from random import Random

from boardgames.core import MatchView
from boardgames.core.match import round_view
from boardgames.core.variants import standard_only
from boardgames.up_and_down.bots.rules_of_thumb import by_thumb, perfecting
from boardgames.up_and_down.bots.sampling import guess
from boardgames.up_and_down.rules import Round, View
from boardgames.up_and_down.rules.notation import FOLLOW, LAY, NEUTRALISE, Move
from boardgames.up_and_down.rules.pieces import Cards

STEPS = 3_000
CANDIDATES = 8
MOST_DEALS = 40
HORIZON = 60
FINALISTS = (4, 2, 1)  # How many moves stay in after each stage, so that the closest get the most deals.


def candidates(view: View) -> list[Move]:
    """The few moves worth trying, with the choice of the rules of thumb first."""
    hand, row, moves = view.hand, view.row, view.legal_moves()
    if len(moves) <= 1:
        return moves
    # Piles with the same top card are alike, so only the leftmost is tried.
    moves = [move for move in moves if move.kind == LAY or row.index(row[move.pile]) == move.pile]
    perfect = set() if view.to_lay else set(perfecting(hand, row, view.options))
    kinds: dict[Hashable, Move] = {}
    for move in sorted(moves, key=lambda move: sum(move.cards)):
        new_top = move.cards[-1] if move.open or move.kind == LAY else None
        kinds.setdefault((move.kind, move.pile, new_top, move in perfect), move)

    def promise(move: Move) -> int:
        if move.kind == FOLLOW and not move.cards:
            return row[move.pile] or 0
        return -sum(move.cards)

    ranked = sorted(kinds.values(), key=promise, reverse=True)
    finishing = [move for move in ranked if move in perfect]
    closing = [move for move in finishing if move.kind == NEUTRALISE and not move.open]
    usual = by_thumb(hand, row, view.to_lay, view.can_draw, view.options)
    return list(dict.fromkeys([usual, *closing[:1], *finishing[:2], *ranked]))[:CANDIDATES]


def try_moves(view: View, moves: Sequence[Move], rng: Random, budget: int = STEPS) -> tuple[list[int], int]:
    """Play every move out on the same guessed deals, until the steps are spent.

    Gives each move's lead, added up over deals and rivals, and how many leads went into each sum.
    """
    leads, deals, steps = [0] * len(moves), 0, 0
    while steps < budget and deals < MOST_DEALS:
        deal = guess(view, rng)
        deals, steps = deals + 1, steps + 10
        for place, move in enumerate(moves):
            end, taken = _play_on(deal.play(move), view.seat)
            scores = end.scores
            leads[place] += scores[view.seat] * len(scores) - sum(scores)
            steps += taken
    return leads, deals * (len(view.hand_sizes) - 1)


def _play_on(state: Round, seat: int) -> tuple[Round, int]:
    """Play by the rules of thumb, but the seat finishes on a perfect hand if it can. Counts the steps.

    A rival's hand is only a guess, so a perfect hand made from it would add nothing but noise.
    """
    steps, players, options = 2, state.players, state.options
    while steps < HORIZON and not state.is_over:
        hand, row, move = state.hands[state.to_move], state.row, None
        last_turn, last_pile = state.quiet_left <= players, row.count(None) == len(row) - 1
        if state.to_move == seat and (last_turn or last_pile) and _may_cancel(hand, state):
            steps += len(hand) // 2
            for way in perfecting(hand, row, options):
                if (last_turn and way.kind == FOLLOW) or (last_pile and state.play(way).is_over):
                    move = way
                    break
        can_draw = bool(state.stock or state.discard)
        state = state.play(move or by_thumb(hand, row, state.to_lay, can_draw, options))
        steps += 1
    return state, steps


def _may_cancel(hand: Cards, state: Round) -> bool:
    """Whether the bonus would be a gain, and shedding at most five cards might earn it."""
    if state.to_lay or sum(hand) >= state.options.bonus:
        return False
    return len(hand) > 2 and hand[0] < 0 < hand[-1] and sum(hand[:-5]) <= 0


def strong(view: View | MatchView[View, Move], rng: Random) -> Move:
    """Guess the hidden cards several times, play a few moves out on each guess, and take the best."""
    standard_only(view, "strong")
    seen = round_view(view)
    moves = candidates(seen)
    if len(moves) == 1:
        return moves[0]
    leads = dict.fromkeys(moves, 0)
    for kept in FINALISTS:
        for move, lead in zip(moves, try_moves(seen, moves, rng, STEPS // len(FINALISTS))[0], strict=True):
            leads[move] += lead
        moves = sorted(moves, key=leads.__getitem__, reverse=True)[:kept]
    return moves[0]
