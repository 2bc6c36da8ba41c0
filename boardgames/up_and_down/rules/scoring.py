"""What a hand is worth, and why cards are not a group or a hand is not perfect."""

from collections.abc import Iterable
from typing import NamedTuple

from boardgames.core import N_, _
from boardgames.core.messages import sentences
from boardgames.up_and_down.rules.moves import holds, neutralisers
from boardgames.up_and_down.rules.options import STANDARD, Options
from boardgames.up_and_down.rules.perfect_search import split
from boardgames.up_and_down.rules.pieces import Card, Cards, check_cards, show, show_all, without


def score(hand: Iterable[Card], options: Options = STANDARD) -> int:
    """The bonus for a perfect hand, and otherwise its sum.

    >>> score([5, -3, -2]), score([5, 2, -3, -4]), score([4, -5])
    (50, 0, -1)
    """
    cards = tuple(hand)
    return options.bonus if perfect_groups(cards) else sum(cards)


def perfect_groups(hand: Iterable[Card]) -> tuple[Cards, ...] | None:
    """The hand split into neutralised groups, each with its lone card first, or None if it is not perfect.

    >>> perfect_groups([-3, -2, -1, 1, 1, 4])
    ((4, -3, -1), (-2, 1, 1))
    """
    cards = check_cards(hand)
    if not cards or sum(cards) != 0:
        return None
    return split(cards)


class Fault(NamedTuple):
    """What is wrong with a group. It is `hopeless` if no further card can mend it."""

    text: str
    hopeless: bool = False


def in_brackets(groups: Iterable[Cards]) -> str:
    return " ".join(f"({' '.join(map(show, group))})" for group in groups)


def group_fault(cards: Cards) -> Fault | None:
    """None if the cards are one card with others of the opposite sign that bring it to 0."""
    plus, minus = [card for card in cards if card > 0], [card for card in cards if card < 0]
    lone, rest = sorted((plus, minus), key=len)
    take_back = _("Tap a card to take it back.")
    if len(lone) > 1:
        told = N_(
            "{cards} make {total}, with several cards of each sign. A group has one card alone on its side."
        )
        return Fault(
            sentences(_(told, cards=show_all(cards), total=show(sum(cards))), take_back), hopeless=True
        )
    if cards and sum(cards) == 0:
        return None
    side, total = show_all(rest), show(sum(rest))
    if len(rest) > 1 and lone and abs(sum(rest)) > abs(lone[0]):
        told = _(
            "{cards} make {total}, which overshoots the {top}.", cards=side, total=total, top=show(lone[0])
        )
        return Fault(sentences(told, take_back), hopeless=True)
    if len(rest) > 1 and not lone and abs(sum(rest)) > 5:
        told = _("{cards} make {total}, more than any one card can cancel.", cards=side, total=total)
        return Fault(told, hopeless=True)
    told = N_("This group adds up to {total}. It needs {lacking} more.")
    return Fault(_(told, total=show(sum(cards)), lacking=show(-sum(cards))))


def groups_in(hand: Cards) -> list[Cards]:
    """Each distinct group that the hand holds, lone card first, biggest first."""
    heads = sorted(set(hand), key=lambda card: (-abs(card), -card))
    found = ((head, *cards) for head in heads for cards in neutralisers(head) if holds(hand, cards))
    return [group for group in found if len(group) > 2 or group[0] > 0]


def why_not_perfect(hand: Cards) -> str:
    """The reason, for a hand that has cards and is not perfect."""
    if sum(hand):
        return _("Every group adds up to 0, but this hand adds up to {total}.", total=show(sum(hand)))
    groups = groups_in(hand)
    if stuck := [card for card in sorted(set(hand), key=abs) if not any(card in group for group in groups)]:
        return _("The sum is 0, but that is not enough: the {card} fits in no group.", card=show(stuck[-1]))
    biggest = max(hand, key=abs)
    tries = [group for group in groups if biggest in group]
    rest = show_all(sorted(without(hand, tries[0])))
    tried = N_("The {card} needs a group, and {group} leaves {rest}, which do not split into groups.")
    return sentences(
        _("The sum is 0, but that is not enough."),
        _(tried, card=show(biggest), group=in_brackets(tries[:1]), rest=rest),
        len(tries) > 1 and _("No other group for the {card} does better.", card=show(biggest)),
    )
