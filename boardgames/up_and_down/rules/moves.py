"""Which moves are legal: listing those of a hand, and refusing any other."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations

from boardgames.core import IllegalMove, Rule
from boardgames.core.text import count
from boardgames.up_and_down.rules import rulebook
from boardgames.up_and_down.rules.notation import FOLLOW, LAY, PASS, Move, neutralising
from boardgames.up_and_down.rules.options import Options
from boardgames.up_and_down.rules.packed import HELPERS, Tally, covers, tally
from boardgames.up_and_down.rules.pieces import VALUES, Card, Cards, Row, show, show_all, without
from boardgames.up_and_down.rules.rulebook import MOST_PILES


@cache
def neutralisers(target: Card) -> tuple[Cards, ...]:
    """Every set of cards that neutralises the target, fewest cards first."""
    sign = -1 if target > 0 else 1
    sets = (tuple(sorted(sign * part for part in parts)) for parts in _partitions(abs(target), abs(target)))
    return tuple(sorted(sets, key=len))


def _partitions(total: int, largest: int) -> list[tuple[int, ...]]:
    if total == 0:
        return [()]
    firsts = range(min(total, largest), 0, -1)
    return [(first, *rest) for first in firsts for rest in _partitions(total - first, first)]


def holds(hand: Cards, cards: Cards) -> bool:
    """Whether the hand has all these cards."""
    return all(hand.count(card) >= cards.count(card) for card in cards)


def selections(hand: Cards, size: int) -> Iterable[Cards]:
    """Each distinct choice of that many cards from a sorted hand."""
    if size <= 2 or len(hand) <= 9:
        return dict.fromkeys(combinations(hand, size))
    return _many_selections(hand, size)


@lru_cache(maxsize=1024)
def _many_selections(hand: Cards, size: int) -> tuple[Cards, ...]:
    firsts = dict.fromkeys(hand)
    return tuple(
        (card, *rest) for card in firsts for rest in selections(hand[hand.index(card) + 1 :], size - 1)
    )


class _Follows(dict[Cards, Move]):
    """The moves that follow one pile, by their discards. Finding one is quicker than making it again."""

    def __init__(self, pile: int) -> None:
        self.pile = pile

    def __missing__(self, cards: Cards) -> Move:
        return self.setdefault(cards, Move(FOLLOW, self.pile, cards))


_FOLLOWS = tuple(map(_Follows, range(MOST_PILES)))
_LAYS = {card: Move(LAY, cards=(card,)) for card in VALUES}
_PASS = Move(PASS)


def discards(hand: Cards, pile: int, top: Card) -> Iterable[Move]:
    """The ways to follow a minus card."""
    if len(hand) > -top:
        return map(_FOLLOWS[pile].__getitem__, selections(hand, -top))
    return (_FOLLOWS[pile][hand],) if hand else ()


@lru_cache(maxsize=8192)
def _neutralisations(useful: Tally, pile: int, top: Card, single_closes: bool) -> tuple[Move, ...]:
    found: list[Move] = []
    for cards, ways in _ways(pile, top, single_closes):
        if covers(useful, cards):
            found += ways
    return tuple(found)


@cache
def _ways(pile: int, top: Card, single_closes: bool) -> tuple[tuple[Tally, list[Move]], ...]:
    def tops(cards: Cards) -> tuple[Card | None, ...]:
        return (None,) if single_closes and len(cards) == 1 else (None, *dict.fromkeys(cards))

    return tuple(
        (tally(cards), [neutralising(pile, cards, new_top) for new_top in tops(cards)])
        for cards in neutralisers(top)
    )


def neutralisations(hand: Cards, pile: int, top: Card, single_closes: bool) -> tuple[Move, ...]:
    """The ways to neutralise a card: each set of cards closed, then open under each of its values."""
    return _neutralisations(tally(hand) & HELPERS[top], pile, top, single_closes)


def legal(hand: Cards, row: Row, to_lay: int, can_draw: bool, options: Options) -> list[Move]:
    """Each distinct move once, for the holder of a sorted hand."""
    if to_lay:
        return [_LAYS[card] for card in dict.fromkeys(hand)]
    found: list[Move] = []
    held = tally(hand)
    for pile, top in enumerate(row):
        if top is None:
            continue
        if top < 0:
            found += discards(hand, pile, top)
        elif can_draw:
            found.append(_FOLLOWS[pile][()])
        if useful := held & HELPERS[top]:
            found += _neutralisations(useful, pile, top, options.single_closes)
    return found or [_PASS]


def check_neutralises(target: Card, cards: Cards) -> None:
    """Refuse cards that do not neutralise the target."""
    if wrong := [card for card in cards if card * target > 0]:
        sign = "minus" if target > 0 else "plus"
        raise IllegalMove(
            rulebook.NO_MIXING,
            f"{show_all(wrong)} {'has' if len(wrong) == 1 else 'have'} the same sign as the {show(target)}. "
            f"That is mixing signs: only {sign} cards neutralise it.",
        )
    if sum(cards) != -target:
        made = (
            f"{show_all(cards)} make {show(sum(cards))}, which" if len(cards) > 1 else f"A {show_all(cards)}"
        )
        miss = "overshoots" if abs(sum(cards)) > abs(target) else "falls short"
        told = f"{made} {miss}." if cards else "You chose no cards."
        raise IllegalMove(rulebook.NEUTRALISE, f"{told} A {show(target)} needs exactly {show(-target)}.")


def check_discards(target: Card, cards: Cards, held: int) -> None:
    """Refuse the wrong number of discards from a hand of `held` cards."""
    if not held:
        raise IllegalMove(rulebook.DISCARD, f"Your hand is empty, so you cannot follow the {show(target)}.")
    if len(cards) != min(-target, held):
        due = count(-target, "card") if -target <= held else f"your whole hand, as you hold only {held}"
        chosen = f"{len(cards)}: {show_all(cards)}" if cards else "none"
        raise IllegalMove(rulebook.DISCARD, f"To follow a {show(target)}, discard {due}. You chose {chosen}.")


def take(hand: Cards, cards: Cards, rule: Rule) -> Cards:
    """The hand less those cards. If it lacks one, the refusal names the rule being played."""
    try:
        return without(hand, cards)
    except ValueError:
        card = next(card for card in cards if cards.count(card) > hand.count(card))
    if card not in hand:
        raise IllegalMove(rule, f"There is no {show(card)} in your hand.")
    raise IllegalMove(
        rule, f"That takes {cards.count(card)} cards of {show(card)}, and you hold only {hand.count(card)}."
    )
