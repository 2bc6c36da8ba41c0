"""What a hand is worth, and why cards are not a group or a hand is not perfect."""

from collections.abc import Iterable
from typing import NamedTuple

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
    if len(lone) > 1:
        return Fault(
            f"{show_all(cards)} make {show(sum(cards))}, with several cards of each sign. A group has "
            "one card alone on its side. Tap a card to take it back.",
            hopeless=True,
        )
    if cards and sum(cards) == 0:
        return None
    if len(rest) > 1 and lone and abs(sum(rest)) > abs(lone[0]):
        told = f"{show_all(rest)} make {show(sum(rest))}, which overshoots the {show(lone[0])}."
        return Fault(f"{told} Tap a card to take it back.", hopeless=True)
    if len(rest) > 1 and not lone and abs(sum(rest)) > 5:
        return Fault(
            f"{show_all(rest)} make {show(sum(rest))}, more than any one card can cancel.", hopeless=True
        )
    return Fault(f"This group adds up to {show(sum(cards))}. It needs {show(-sum(cards))} more.")


def groups_in(hand: Cards) -> list[Cards]:
    """Each distinct group that the hand holds, lone card first, biggest first."""
    heads = sorted(set(hand), key=lambda card: (-abs(card), -card))
    found = ((head, *cards) for head in heads for cards in neutralisers(head) if holds(hand, cards))
    return [group for group in found if len(group) > 2 or group[0] > 0]


def why_not_perfect(hand: Cards) -> str:
    """The reason, for a hand that has cards and is not perfect."""
    if sum(hand):
        return f"Every group adds up to 0, but this hand adds up to {show(sum(hand))}."
    groups = groups_in(hand)
    if stuck := [card for card in sorted(set(hand), key=abs) if not any(card in group for group in groups)]:
        return f"The sum is 0, but that is not enough: the {show(stuck[-1])} fits in no group."
    biggest = max(hand, key=abs)
    tries = [group for group in groups if biggest in group]
    rest = show_all(sorted(without(hand, tries[0])))
    others = f" No other group for the {show(biggest)} does better." if len(tries) > 1 else ""
    return (
        f"The sum is 0, but that is not enough. The {show(biggest)} needs a group, and "
        f"{in_brackets(tries[:1])} leaves {rest}, which do not split into groups.{others}"
    )
