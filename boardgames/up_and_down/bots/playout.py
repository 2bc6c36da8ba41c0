"""Playing a guessed deal to its end, quickly. This repeats the rules, and the tests hold it to them."""

from collections.abc import Sequence

from boardgames.advice import Ending
from boardgames.up_and_down.bots.clues import CUNNING, KEEN, STEADY
from boardgames.up_and_down.bots.rules_of_thumb import by_thumb
from boardgames.up_and_down.bots.sampling import Hidden
from boardgames.up_and_down.bots.styles import Style, cunning, keenly, turns_left
from boardgames.up_and_down.rules import View
from boardgames.up_and_down.rules.moves import legal
from boardgames.up_and_down.rules.notation import FOLLOW, LAY, NEUTRALISE, PASS, Move
from boardgames.up_and_down.rules.perfect_search import split
from boardgames.up_and_down.rules.pieces import without

_PASS = Move(PASS)
_FOR_THE_SUM = 0.25  # The share of rounds in which a keen rival plays only for its sum.


def play_out(
    view: View, own: Style, deal: Hidden, luck: Sequence[float], move: Move, log: list[Move] | None = None
) -> Ending:
    """How the round ends after the move, with the mover playing in its `own` style and each rival in its.

    The `luck` has a number for each card of the game. It sorts the discards into a new stock, and makes the
    rivals' own choices. Every move is added to any `log`.
    """
    hands, stock, discard, row = list(deal.hands), list(deal.stock), list(deal.discard), view.row
    seat, to_lay, quiet, passes, options = view.seat, view.to_lay, view.quiet, view.passes, view.options
    players, steps, styles = len(hands), 0, deal.styles
    most, forced = (each := options.quiet_turns) * players, 0
    while True:
        if log is not None:
            log.append(move)
        kind, pile, cards, left_open = move
        if cards:
            hands[seat] = without(hands[seat], cards)
        if kind == FOLLOW:
            if cards:
                discard += cards
                if seat != view.seat and max(filter(None, row)) < 0:
                    forced += len(cards)
            else:
                if len(stock) < (top := row[pile] or 0):
                    stock += [card for _luck, card in sorted(zip(luck, discard, strict=False))]
                    discard = []
                hands[seat] = tuple(sorted([*hands[seat], *stock[:top]]))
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
        hand, style = hands[seat], styles.get(seat)
        if not (hand or to_lay or (can_draw and max(filter(None, row)) > 0)):
            move = _PASS
        elif to_lay or style == STEADY or (style == KEEN and luck[seat] < _FOR_THE_SUM):
            move = by_thumb(hand, row, to_lay, can_draw, options)
        elif style is None or style == CUNNING:
            move = (cunning if style else own)(hand, row, can_draw, turns_left(quiet, players, each), options)
        elif style == KEEN:
            move = keenly(
                hand, row, can_draw, turns_left(quiet, players, each), options, luck[steps % len(luck)]
            )
        else:
            moves = legal(hand, row, 0, can_draw, options)
            move, steps = moves[int(luck[steps % len(luck)] * len(moves))], steps + len(moves) // 16
    aims, scores = 0, []
    for seat, hand in enumerate(hands):
        perfect = not (total := sum(hand)) and bool(split(hand))
        aims |= perfect << seat
        scores.append(options.bonus if perfect else total)
    return Ending(tuple(scores), steps, aims, forced)
