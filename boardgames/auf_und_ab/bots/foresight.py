"""What a move will do, as far as its player can tell beforehand."""

from functools import cache, lru_cache
from itertools import filterfalse

from boardgames.auf_und_ab.rules import Move, View
from boardgames.auf_und_ab.rules.moves import groups, leads
from boardgames.auf_und_ab.rules.pieces import HIGHEST, UP, Card, Cards, direction_after, is_double, strength

SHORT_HAND = 8  # A longer one is not searched for a sure way out.


def kept(view: View, move: Move) -> Cards:
    return _without(view.hand, move)


def _without(hand: Cards, move: Move) -> Cards:
    return tuple(filterfalse(move.cards.__contains__, hand))


def way_after(view: View, move: Move) -> str:
    """The direction of the next trick, if no more switch cards follow this move."""
    return direction_after(move.cards, view.next_direction, view.options)


def liking(cards: Cards, direction: str) -> int:
    """How much stronger the cards are in this direction than in the other."""
    # A card's strength is its red number going Up, and `HIGHEST` less its blue one going Down.
    going_up = sum(map(sum, cards)) - HIGHEST * len(cards)
    return going_up if direction == UP else -going_up


def group_of(view: View, move: Move) -> Cards:
    """All the mover's cards of the value that it plays."""
    return _group_by_card(view.hand, view.direction).get(move.cards[0], ()) if move.cards else ()


@lru_cache(maxsize=4)  # Every move of a turn asks about the same hand.
def _group_by_card(hand: Cards, direction: str) -> dict[Card, Cards]:
    return {card: group for group in groups(hand, direction) for card in group}


def rival_sizes(view: View, still_in: bool = False) -> list[int]:
    out = view.passed if still_in else ()
    return [size for seat, size in enumerate(view.hand_sizes) if seat != view.seat and seat not in out]


def could_beat(unseen: Cards, direction: str, move: Move, held: int) -> bool:
    """Whether any hand of that many unseen cards beats the set."""
    stronger = _largest_sets(unseen, direction, held)[strength(move.cards[0], direction) + 1 :]
    return max(stronger, default=0) >= move.size


@lru_cache(maxsize=4)
def _largest_sets(unseen: Cards, direction: str, held: int) -> list[int]:
    """For each strength, the size of the largest set that such a hand could have."""
    sizes = [0] * (HIGHEST + 1)
    for group in groups(unseen, direction):
        sizes[strength(group[0], direction)] = min(len(group), held) + any(map(is_double, group))
    return sizes


def takes_trick(view: View, move: Move) -> bool:
    """Whether nobody who is still in the trick can beat it, whatever they hold."""
    held = max(rival_sizes(view, still_in=True))
    return bool(move.cards) and not could_beat(view.unseen, view.direction, move, held)


def sure_way_out(view: View, move: Move, going: str = "") -> bool:
    """Whether the mover goes out with it, or by leads after it, without a rival playing another card.

    The round may be asked to end `going` one way.
    """
    if not (left := len(view.hand) - len(move.cards)):
        return going in ("", view.direction)
    if left > SHORT_HAND or not takes_trick(view, move):
        return False
    unseen, held = view.unseen, max(rival_sizes(view))

    @cache
    def leads_out(hand: Cards, direction: str) -> bool:
        for lead in leads(hand, direction):
            if len(lead.cards) == len(hand):
                if going in ("", direction):
                    return True
            elif not could_beat(unseen, direction, lead, held) and leads_out(
                _without(hand, lead), direction_after(lead.cards, direction, view.options)
            ):
                return True
        return False

    return leads_out(kept(view, move), way_after(view, move))
