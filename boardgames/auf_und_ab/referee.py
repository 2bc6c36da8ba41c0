"""For people with the box: score a round, or rebuild their table so that a move can be judged."""

import re
from collections.abc import Callable, Mapping
from itertools import islice
from typing import TypeVar

from boardgames.auf_und_ab.board.commentary import working
from boardgames.auf_und_ab.board.controls import needs
from boardgames.auf_und_ab.rules.notation import parse_cards, parse_direction, read_plays
from boardgames.auf_und_ab.rules.options import Options
from boardgames.auf_und_ab.rules.pieces import (
    DECK,
    HAND_SIZES,
    UP,
    Cards,
    check_distinct,
    check_players,
    is_double,
    lowest_double,
    opener,
)
from boardgames.auf_und_ab.rules.round import Round
from boardgames.auf_und_ab.rules.rulebook import PASS
from boardgames.core import NotationError
from boardgames.core.state import evolve
from boardgames.core.text import clean, count, listing, quote, says, whole_number, within
from boardgames.table.board import Names
from boardgames.table.game import Entry, Referee, Scoring

T = TypeVar("T")

_EXAMPLES = ("0", "3-7 4-8 9-9", "5", "2")
_OUT = ("", "-", "out", "none")


def score_entries(names: Names) -> list[Entry]:
    return [
        Entry(f"hand{seat}", f"{name}: the cards left, or how many", _EXAMPLES[seat])
        for seat, name in enumerate(names)
    ]


def score(values: Mapping[str, str], names: Names, options: Options) -> Scoring:
    check_players(len(names))
    held = [_named(name, _held, values.get(f"hand{seat}", "")) for seat, name in enumerate(names)]
    if len(out := [name for name, hand in zip(names, held, strict=True) if not hand]) != 1:
        found = f"{listing(out)} have no cards" if out else "Everybody still has cards"
        raise NotationError(f"{found}. A round ends with exactly one empty hand.")
    state = Round(_filled(held, names, ()), options=options)
    left = [
        f"{says(name, 'have')} {count(len(hand), 'card')} left."
        if hand
        else f"{says(name, 'have')} gone out."
        for name, hand in zip(names, state.hands, strict=True)
    ]
    return Scoring(state.scores, [*left, working(state, names)[-1]])


POSITION_ENTRIES = (
    Entry("hand", "Your cards", "3-3 3-7 5-8"),
    Entry("direction", "Up or Down", "up"),
    Entry("trick", "The plays in the trick, with / between them; empty if you lead", "1-4 1-6 / 2-5 2-8"),
    Entry("others", "How many cards each of the others holds", "5 7"),
    Entry("passed", "Have you passed in this trick?", "no"),
    Entry("first", "Is this the first lead of the round?", "no"),
    Entry("move", "The move", "3-3 3-7"),
)


def position(values: Mapping[str, str], options: Options) -> Round:
    """The table as seat 0 knows it. A player who has passed is refused here, whatever the move."""
    hand = _named("Your cards", parse_cards, values.get("hand", ""))
    direction = parse_direction(values.get("direction", "").strip() or UP)
    plays = [move for _, move in _named("The trick", read_plays, clean(values.get("trick", "")))]
    sizes = _named("The others", _sizes, values.get("others", ""))
    passed, first = (_yes(values.get(name, "")) for name in ("passed", "first"))
    if not hand:
        raise NotationError("Your cards are missing. Type them like this: 3-3 3-7 5-8.")
    if passed and not plays:
        raise NotationError("You cannot have passed before the trick is led. Type the plays in it.")
    if first and not any(map(is_double, hand)):
        raise NotationError("Your cards have no double, so the first lead is not yours.")
    names, in_trick = ("You", *["The others"] * len(sizes)), sum((move.cards for move in plays), ())
    hands = _filled([hand, *sizes], names, in_trick)
    if first and (plays or direction != UP):
        raise NotationError("At the first lead no card has been played, and the direction is Up.")
    if first and opener(hands) != 0:
        double = lowest_double(hand)
        raise NotationError(f"With so many cards dealt, somebody holds a lower double than your {double}.")
    trick = [((place - len(plays)) % len(hands), move) for place, move in enumerate(plays)]
    state = Round(hands, 0, direction, trick=trick, opening=first, options=options)
    evolve(state, passed=(0,) * passed).check_turn(0)
    return state


def _named(label: str, read: Callable[[str], T], text: str) -> T:
    with within(label):
        return read(text)


def _held(text: str) -> Cards | int:
    """The cards themselves, or only their number."""
    text = clean(text).removesuffix(".")
    if counted := re.fullmatch(r"([0-9]{1,9})( cards?)?( left)?", text):
        return int(counted[1])
    return 0 if text in _OUT else parse_cards(text)


def _sizes(text: str) -> list[int]:
    words = re.sub(r"[,;/&+]|\band\b|\bcards?\b", " ", clean(text)).split()
    sizes = [whole_number(word, "a number of cards") for word in words]
    if len(sizes) + 1 not in HAND_SIZES or min(sizes) < 1:
        raise NotationError(
            "Give two or three numbers, one for each player and each at least 1, such as 5 7."
        )
    return sizes


def _yes(text: str) -> bool:
    if (word := clean(text).removesuffix(".")) not in ("", "no", "n", "yes", "y"):
        raise NotationError(f"{quote(text)} is neither yes nor no.")
    return word.startswith("y")


def _filled(held: list[Cards | int], names: Names, in_trick: Cards) -> list[Cards]:
    """The hands, with spare cards standing in wherever only a number was given."""
    known = [card for hand in (*held, in_trick) if not isinstance(hand, int) for card in hand]
    check_distinct(known)
    most, sizes = HAND_SIZES[len(held)], [hand if isinstance(hand, int) else len(hand) for hand in held]
    for name, size in zip(names, sizes, strict=True):
        if size > most:
            raise NotationError(
                f"{name}: with {len(held)} players a hand has up to {most} cards, not {size}."
            )
    if (total := sum(sizes) + len(in_trick)) > (dealt := most * len(held)):
        raise NotationError(f"That makes {total} cards, but only {dealt} are dealt.")
    # Low doubles come last, so that a stand-in takes the first lead from nobody if that can be helped.
    spare = iter(sorted((card for card in reversed(DECK) if card not in known), key=is_double))
    return [tuple(islice(spare, hand)) if isinstance(hand, int) else hand for hand in held]


REFEREE = Referee(
    score_entries, score, POSITION_ENTRIES, position, lambda state, move: next(iter(needs(state, move)), PASS)
)
