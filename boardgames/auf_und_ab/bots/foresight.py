"""What a move will do, as far as its player can tell beforehand."""

from functools import cache

from boardgames.auf_und_ab.rules import Move, View
from boardgames.auf_und_ab.rules.moves import groups, leads
from boardgames.auf_und_ab.rules.pieces import OPPOSITE, Cards, direction_after, is_double, strength

SHORT_HAND = 8  # A longer one is not searched for a sure way out.


def kept(view: View, move: Move) -> Cards:
    return tuple(card for card in view.hand if card not in move.cards)


def way_after(view: View, move: Move) -> str:
    """The direction of the next trick, if no more switch cards follow this move."""
    return direction_after(move.cards, view.next_direction, view.options)


def liking(cards: Cards, direction: str) -> int:
    """How much stronger the cards are in this direction than in the other."""
    return sum(strength(card, direction) - strength(card, OPPOSITE[direction]) for card in cards)


def group_of(view: View, move: Move) -> Cards:
    """All the mover's cards of the value that it plays."""
    return next((group for group in groups(view.hand, view.direction) if set(group) & set(move.cards)), ())


def rival_sizes(view: View, still_in: bool = False) -> list[int]:
    out = view.passed if still_in else ()
    return [size for seat, size in enumerate(view.hand_sizes) if seat != view.seat and seat not in out]


def could_beat(unseen: Cards, direction: str, move: Move, held: int) -> bool:
    """Whether any hand of that many unseen cards beats the set."""
    stronger = groups(unseen, direction, strength(move.cards[0], direction))
    return any(min(len(group), held) + any(map(is_double, group)) >= move.size for group in stronger)


def takes_trick(view: View, move: Move) -> bool:
    """Whether nobody who is still in the trick can beat it, whatever they hold."""
    held = max(rival_sizes(view, still_in=True))
    return bool(move.cards) and not could_beat(view.unseen, view.direction, move, held)


def sure_way_out(view: View, move: Move) -> bool:
    """Whether the mover goes out with it, or by leads after it, without a rival playing another card."""
    if not (left := len(view.hand) - len(move.cards)):
        return True
    if left > SHORT_HAND or not takes_trick(view, move):
        return False
    unseen, held = view.unseen, max(rival_sizes(view))

    @cache
    def leads_out(hand: Cards, direction: str) -> bool:
        for lead in leads(hand, direction):
            if len(lead.cards) == len(hand):
                return True
            after = tuple(card for card in hand if card not in lead.cards)
            if not could_beat(unseen, direction, lead, held) and leads_out(
                after, direction_after(lead.cards, direction, view.options)
            ):
                return True
        return False

    return leads_out(kept(view, move), way_after(view, move))
