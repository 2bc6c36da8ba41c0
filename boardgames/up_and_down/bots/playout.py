"""Playing a guessed deal to its end, quickly. This repeats the rules, and the tests hold it to them.

The rivals play as `steady` does. The seat that is being advised builds a big hand, keeps its sum within
reach of 0, and searches its last turn exactly for a perfect hand.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from boardgames.advice.sampling import Outcome
from boardgames.up_and_down.bots.rules_of_thumb import by_thumb
from boardgames.up_and_down.rules import Options, View
from boardgames.up_and_down.rules.moves import neutralisations
from boardgames.up_and_down.rules.notation import FOLLOW, LAY, NEUTRALISE, Move
from boardgames.up_and_down.rules.packed import GUARDS, Tally, tally
from boardgames.up_and_down.rules.perfect_search import split, split_tally
from boardgames.up_and_down.rules.pieces import VALUES, Card, Cards, Row, without
from boardgames.up_and_down.rules.rulebook import QUIET_TURNS_EACH

_REACH = 2  # How far from 0 the sum may stray, for each card that the row lets a player discard.


class Deal(NamedTuple):
    """The `luck` has a number for each card of the game, by which discards are sorted into a new stock."""

    hands: Sequence[Cards]
    stock: Sequence[Card]
    discard: Sequence[Card]
    luck: Sequence[float]


def play_out(view: View, move: Move, deal: Deal, log: list[Move] | None = None) -> Outcome:
    """How the round ends after the move. Every move is added to any `log`."""
    hands, stock, discard, row = list(deal.hands), list(deal.stock), list(deal.discard), view.row
    seat, to_lay, quiet, passes, options = view.seat, view.to_lay, view.quiet, view.passes, view.options
    players, steps = len(hands), 2
    most = QUIET_TURNS_EACH * players
    while True:
        if log is not None:
            log.append(move)
        kind, pile, cards, left_open = move
        if cards:
            hands[seat] = without(hands[seat], cards)
        if kind == FOLLOW:
            if cards:
                discard += cards
            else:
                if len(stock) < (top := row[pile] or 0):
                    stock += [card for _luck, card in sorted(zip(deal.luck, discard, strict=False))]
                    discard = []
                hands[seat] = tuple(sorted((*hands[seat], *stock[:top])))
                del stock[:top]
            if options.follow_closes:
                row = (*row[:pile], None, *row[pile + 1 :])
            quiet, passes = quiet + 1, 0
        elif kind == NEUTRALISE:
            row, quiet, passes = (*row[:pile], cards[-1] if left_open else None, *row[pile + 1 :]), 0, 0
        elif kind == LAY:
            row, to_lay = row + cards, to_lay - 1
        else:
            quiet, passes = quiet + 1, passes + 1
        if not to_lay and (quiet == most or passes == players or not any(row)):
            break
        seat, steps, can_draw = (seat + 1) % players, steps + 1, bool(stock or discard)
        if seat == view.seat and not to_lay:
            move = _own_move(hands[seat], row, can_draw, most - quiet <= players, options)
        else:
            move = by_thumb(hands[seat], row, to_lay, can_draw, options)
    perfect = [not sum(hand) and bool(split(hand)) for hand in hands]
    scores = [options.bonus if bonus else sum(hand) for hand, bonus in zip(hands, perfect, strict=True)]
    return scores[view.seat] * players - sum(scores), perfect[view.seat], steps


def _own_move(hand: Cards, row: Row, can_draw: bool, last_turn: bool, options: Options) -> Move:
    tops, total = [top for top in row if top], sum(hand)
    ending = last_turn or (options.follow_closes and not tops[1:])
    if total < options.bonus:
        if not tops[1:] and total == -tops[0]:
            for way in neutralisations(hand, row.index(tops[0]), tops[0], single_closes=True):
                if not way.open and split(without(hand, way.cards)):
                    return way
        if ending and (found := _perfect_discard(hand, row, total)):
            return found
    lowest, highest = min(tops), max(tops)
    if ending or not lowest < 0 < highest or total >= options.bonus:
        return by_thumb(hand, row, 0, can_draw, options)
    if can_draw:
        return Move(FOLLOW, row.index(highest))
    if len(hand) <= -lowest:
        return by_thumb(hand, row, 0, can_draw, options)
    if abs(total) <= -_REACH * lowest:
        lowest = max(top for top in tops if top < 0)
    runs = [hand[at : at - lowest] for at in range(len(hand) + lowest + 1)]
    return Move(FOLLOW, row.index(lowest), min(runs, key=lambda run: abs(total - sum(run))))


def _perfect_discard(hand: Cards, row: Row, total: int) -> Move | None:
    held = tally(hand)
    hopeless: set[Tally] = set()
    for pile, top in enumerate(row):
        if top and top < 0:
            for cards, packed in _by_sum(-top).get(total, ()):
                if (held + GUARDS - packed) & GUARDS == GUARDS and split_tally(held - packed, hopeless):
                    return Move(FOLLOW, pile, cards)
    return None


@cache
def _by_sum(size: int) -> dict[int, list[tuple[Cards, Tally]]]:
    """Every choice of that many cards, under its sum."""
    found: dict[int, list[tuple[Cards, Tally]]] = {}
    for cards in combinations_with_replacement(VALUES, size):
        found.setdefault(sum(cards), []).append((cards, tally(cards)))
    return found
