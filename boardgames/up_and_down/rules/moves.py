"""Which moves are legal: listing those of a hand, and refusing any other."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations

from boardgames.core import N_, IllegalMove, Rule, _, ngettext
from boardgames.core.clauses import own_cards
from boardgames.core.messages import sentences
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


def neutralisations(held: Tally, pile: int, top: Card, single_closes: bool) -> tuple[Move, ...]:
    """The ways to neutralise a card: each set of cards closed, then open under each of its values."""
    return _neutralisations(held & HELPERS[top], pile, top, single_closes)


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
        raise IllegalMove(rulebook.NO_MIXING, mixed_signs(target, wrong))
    if sum(cards) != -target:
        needed = _("A {top} needs exactly {total}.", top=show(target), total=show(-target))
        raise IllegalMove(rulebook.NEUTRALISE, sentences(_missed(target, cards), needed))


def mixed_signs(target: Card, wrong: list[Card]) -> str:
    same = ngettext(
        "{cards} has the same sign as the {top}.",
        "{cards} have the same sign as the {top}.",
        len(wrong),
        cards=show_all(wrong),
        top=show(target),
    )
    if target > 0:
        return sentences(same, _("That is mixing signs: only minus cards neutralise it."))
    return sentences(same, _("That is mixing signs: only plus cards neutralise it."))


def _missed(target: Card, cards: Cards) -> str:
    if not cards:
        return _("You chose no cards.")
    if abs(sum(cards)) > abs(target):
        one, several = N_("A {cards} overshoots."), N_("{cards} make {total}, which overshoots.")
    else:
        one, several = N_("A {cards} falls short."), N_("{cards} make {total}, which falls short.")
    return _(several if cards[1:] else one, cards=show_all(cards), total=show(sum(cards)))


def check_discards(target: Card, cards: Cards, held: int) -> None:
    """Refuse the wrong number of discards from a hand of `held` cards."""
    if held and len(cards) == min(-target, held):
        return
    top = show(target)
    if not held:
        raise IllegalMove(rulebook.DISCARD, _("Your hand is empty, so you cannot follow the {top}.", top=top))
    due = ngettext(
        "To follow a {top}, discard {n} card.", "To follow a {top}, discard {n} cards.", -target, top=top
    )
    if held < -target:
        due = _("To follow a {top}, discard your whole hand, as you hold only {n}.", top=top, n=held)
    chosen = _("You chose {n}: {cards}.", n=len(cards), cards=show_all(cards))
    raise IllegalMove(rulebook.DISCARD, sentences(due, chosen if cards else _("You chose none.")))


def take(hand: Cards, cards: Cards, rule: Rule) -> Cards:
    """The hand less those cards. If it lacks one, the refusal names the rule being played."""
    try:
        return without(hand, cards)
    except ValueError:
        card = next(card for card in cards if cards.count(card) > hand.count(card))
    if card not in hand:
        raise IllegalMove(own_cards(rule), _("There is no {card} in your hand.", card=show(card)))
    told = N_("That takes {n} cards of {card}, and you hold only {held}.")
    raise IllegalMove(own_cards(rule), _(told, n=cards.count(card), card=show(card), held=hand.count(card)))
