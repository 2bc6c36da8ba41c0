"""What a move will do, as far as its player can tell beforehand."""

from collections import Counter

from boardgames.core.state import Scores
from boardgames.up_and_down.rules import View
from boardgames.up_and_down.rules.notation import FOLLOW, LAY, NEUTRALISE, PASS, Move
from boardgames.up_and_down.rules.perfect_search import split
from boardgames.up_and_down.rules.pieces import DECK, Card, Cards, without
from boardgames.up_and_down.rules.scoring import score


def drawn(view: View, move: Move) -> int:
    """How many cards it draws."""
    if move.kind != FOLLOW or move.cards:
        return 0
    return min(view.row[move.pile] or 0, view.stock_size + view.discard_size)


def tops_after(view: View, move: Move) -> Cards:
    """The cards that it leaves face up in the row."""
    tops = list(view.row)
    if move.kind == LAY:
        tops += move.cards
    elif move.kind == NEUTRALISE or (move.kind == FOLLOW and view.options.follow_closes):
        tops[move.pile] = move.cards[-1] if move.open else None
    return tuple(top for top in tops if top)


def closes_row(view: View, move: Move) -> bool:
    """Whether it turns the last pile over."""
    return one_pile_left(view) and not tops_after(view, move)


def running_out(view: View) -> bool:
    """Whether the quiet turns run out before the mover's next, unless somebody neutralises."""
    return view.quiet_left <= len(view.hand_sizes)


def one_pile_left(view: View) -> bool:
    return view.row.count(None) + 1 == len(view.row)


def is_last(view: View, move: Move) -> bool:
    """Whether the round ends before the mover's next turn, unless a rival neutralises."""
    return (running_out(view) and move.kind not in (LAY, NEUTRALISE)) or closes_row(view, move)


def perfects(view: View, move: Move) -> bool:
    """Whether it is sure to leave a perfect hand."""
    cancels = sum(move.cards) == sum(view.hand) and not drawn(view, move)
    return cancels and bool(split(without(view.hand, move.cards)))


def ends_round(view: View, move: Move) -> bool:
    """Whether nobody moves after it."""
    all_passed = move.kind == PASS and view.passes + 1 == len(view.hand_sizes)
    return all_passed or closes_row(view, move) or (view.quiet_left == 1 and is_last(view, move))


def out_of_sight(view: View) -> Counter[Card]:
    """The cards that the seat cannot see, in ascending order."""
    return Counter(DECK) - Counter((*view.hand, *filter(None, view.row), *view.buried, *view.discard))


def worst_scores(view: View, move: Move) -> Scores:
    """The least that the mover's hand can score after the move, and the most that each rival's can."""
    unseen = [*out_of_sight(view).elements()]
    kept, count, bonus = without(view.hand, move.cards), drawn(view, move), view.options.bonus
    lowest = sorted((*unseen, *view.discard) if count > view.stock_size else unseen)[:count]
    own = min(sum(kept) + sum(lowest), bonus) if count else score(kept, view.options)

    def most(size: int) -> int:
        highest = sum(unseen[len(unseen) - size :])
        return max(highest, bonus) if size > 1 and sum(unseen[:size]) <= 0 <= highest else highest

    return tuple(own if seat == view.seat else most(size) for seat, size in enumerate(view.hand_sizes))
