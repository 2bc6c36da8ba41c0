"""The sixty cards, and how they are written."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from boardgames.core import N_, NotationError, _
from boardgames.core.messages import listing, quote
from boardgames.core.text import NOTHING, clean, split_list, whole_number

Card: TypeAlias = int
Cards: TypeAlias = tuple[Card, ...]
Row: TypeAlias = tuple[Card | None, ...]

VALUES: Cards = (-5, -4, -3, -2, -1, 1, 2, 3, 4, 5)
_VALUES = frozenset(VALUES)
COPIES = 6
DECK: Cards = tuple(sorted(VALUES * COPIES))
_SIGN_AFTER_CARD = re.compile(r"(?<=[0-9])(?=[+-][0-9])")


def write(cards: Iterable[Card]) -> str:
    """Cards as they stand in move text: `-3 +5`."""
    return " ".join(f"{card:+}" for card in cards)


def show(number: int) -> str:
    """A card or a sum as a reader sees it: `−3`, `+5`, `0`."""
    return f"{number:+}".replace("-", "−") if number else "0"


def show_all(cards: Iterable[Card]) -> str:
    """Cards in a sentence: `−3, −2 and +4`."""
    return listing(map(show, cards))


def without(hand: Cards, cards: Iterable[Card]) -> Cards:
    """The hand less those cards, all of which it holds."""
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def check_card(card: Card) -> Card:
    """The card, if the game has one like it."""
    if type(card) is not int or card not in VALUES:
        name = show(card) if type(card) is int else quote(repr(card))
        raise NotationError(_("There is no {name} card. The cards run from −5 to +5, without 0.", name=name))
    return card


def check_cards(cards: Iterable[Card]) -> Cards:
    """The cards, if one box holds them all."""
    cards = tuple(cards)
    if len(cards) > len(DECK):
        raise NotationError(_("That is {n} cards. The game has only {most}.", n=len(cards), most=len(DECK)))
    if set(map(type, cards)) - {int} or not _VALUES.issuperset(cards):
        for card in cards:
            check_card(card)
    if len(cards) > COPIES:
        for card, copies in Counter(cards).items():
            if copies > COPIES:
                raise NotationError(
                    _("There is no seventh {card}. The game has six of each card.", card=show(card))
                )
    return cards


def card_words(text: str) -> list[str]:
    """Split cleaned text into one word for each card, however it was spaced and punctuated."""
    return _SIGN_AFTER_CARD.sub(" ", " ".join(split_list(text))).split()


def read_cards(text: str) -> Cards:
    """The cards in cleaned text, in the order given. There may be none."""
    found, refusal = card_words(text), N_("{word} is not a card, such as +5 or −3.")
    return () if " ".join(found) in NOTHING else check_cards(whole_number(word, refusal) for word in found)


def read_row(text: str) -> Row:
    """The top cards in cleaned text, with `x` for a pile that is turned over."""
    found, refusal = card_words(text), N_("{word} is not a card or an x.")
    return tuple(None if word == "x" or word in NOTHING else whole_number(word, refusal) for word in found)


def parse_hand(text: str) -> Cards:
    """Read a hand as people type it. The cards keep their order.

    >>> parse_hand("(+5, −3; –2)")
    (5, -3, -2)
    """
    if not (cards := read_cards(clean(text))):
        raise NotationError(_("The hand is empty. Type some cards, such as +5 −3 −2."))
    return cards
