"""For people with the box: score a round, or rebuild their table so that a move can be judged."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from itertools import islice

from boardgames.auf_und_ab.board.commentary import working
from boardgames.auf_und_ab.board.controls import needs
from boardgames.auf_und_ab.board.drawing import showdown
from boardgames.auf_und_ab.rules import Options, Round
from boardgames.auf_und_ab.rules.notation import Move, parse_cards, parse_direction, read_plays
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
from boardgames.auf_und_ab.rules.rulebook import OPENER, PASS
from boardgames.core import IllegalMove, NotationError, Rule, Settings
from boardgames.core.messages import N_, _, listing, ngettext, quote, sentences
from boardgames.core.settings import own_options
from boardgames.core.state import evolve
from boardgames.core.text import NOTHING, YES_OR_NO, look_up, phrase, whole_number
from boardgames.table.game import Entry, Referee, Scoring
from boardgames.table.names import Names, about

_EXAMPLES = ("0", "3-7 4-8 9-9", "5", "2")
_TWO_DIGITS = re.compile(r"(?<!\S)[0-9]{2}(?!\S)")


def score_entries(names: Names) -> list[Entry]:
    labels = (_("{name}: the cards left, or how many", name=name) for name in names)
    return [Entry(f"hand{seat}", label, _EXAMPLES[seat]) for seat, label in enumerate(labels)]


def hands_left(values: Mapping[str, str], names: Names) -> list[Cards | int]:
    check_players(len(names))
    entries = score_entries(names)
    typed = [phrase(values.get(entry.name, "")) for entry in entries]
    read = partial(_held, dashless=any(len(_TWO_DIGITS.findall(hand)) > 1 for hand in typed))
    return [entry.read(values, read, name) for entry, name in zip(entries, names, strict=True)]


def score(values: Mapping[str, str], names: Names, options: Settings) -> Scoring:
    held = hands_left(values, names)
    if len(out := [name for name, hand in zip(names, held, strict=True) if not hand]) != 1:
        found = _("{names} have no cards.", names=listing(out)) if out else _("Everybody still has cards.")
        raise NotationError(sentences(found, _("A round ends with exactly one empty hand.")))
    state = Round(_filled(held, names, ()), options=own_options(Options, options))
    left = (
        ngettext("{name} has {n} card left.", "{name} has {n} cards left.", len(hand), name=name)
        if hand
        else about(name, N_("You have gone out."), N_("{name} has gone out."))
        for name, hand in zip(names, state.hands, strict=True)
    )
    return Scoring(state.scores, [*left, *working(state, names)], showdown(state, names))


HAND = Entry("hand", N_("Your cards"), "3-3 3-7 5-8")
TRICK = Entry(
    "trick", N_("The plays in the trick, with / between them; empty if you lead"), "1-4 1-6 / 2-5 2-8"
)
DIRECTION = Entry("direction", N_("Up or Down"), N_("up"))
PASSED = Entry("passed", N_("Have you passed in this trick?"), N_("no"))
FIRST = Entry("first", N_("Is this the first lead of the round?"), N_("no"))
OTHERS = Entry("others", N_("How many cards each of the others holds"), "5 7")
POSITION_ENTRIES = (HAND, DIRECTION, TRICK, OTHERS, PASSED, FIRST, Entry("move", N_("The move"), "3-3 3-7"))


def position(values: Mapping[str, str], options: Settings) -> Round:
    """The table as seat 0 knows it."""
    hand = HAND.read(values, parse_cards)
    direction = DIRECTION.read(values, way)
    plays = [move for _seat, move in TRICK.read(values, read_plays, _("The trick"))]
    sizes = OTHERS.read(values, _sizes, _("The others"))
    passed, first = PASSED.read(values, yes, _("Passed")), FIRST.read(values, yes, _("First lead"))
    if not hand:
        raise NotationError(_("Your cards are missing. Type them like this: 3-3 3-7 5-8."))
    if passed and not plays:
        raise NotationError(_("Nobody can have passed before the trick is led. Give the last play too."))
    names, in_trick = (_("You"), *[_("The others")] * len(sizes)), sum((move.cards for move in plays), ())
    hands = _filled([hand, *sizes], names, in_trick)
    if first and (plays or direction != UP):
        raise NotationError(_("At the first lead no card has been played, and the direction is Up."))
    if first and len(hand) == HAND_SIZES[len(hands)]:
        _check_opens(hands)
    trick = [((place - len(plays)) % len(hands), move) for place, move in enumerate(plays)]
    state = Round(hands, 0, direction, trick=trick, options=own_options(Options, options))
    return evolve(state, opening=first)  # The lowest double may be among the cards that were not given.


def _check_opens(hands: list[Cards]) -> None:
    if not (double := lowest_double(hands[0])):
        raise NotationError(_("Your cards have no double, so the first lead is not yours."))
    if opener(hands) != 0:
        raise NotationError(
            _("With so many cards dealt, somebody holds a lower double than your {double}.", double=double)
        )


def check_turn(values: Mapping[str, str], state: Round) -> None:
    """Refuse any move to a player who has passed, or who must lead a double and has shown none."""
    evolve(state, passed=(0,) * PASSED.read(values, yes)).check_turn(0)
    if state.must_include(DECK) and not state.must_include(state.hands[0]):
        told = _("The first play must include the lowest double, and there is no double among these cards.")
        raise IllegalMove(OPENER, told)


def allowed_by(state: Round, move: Move) -> Rule:
    return OPENER if state.opening else next(iter(needs(state, move)), PASS)


def _held(text: str, dashless: bool) -> Cards | int:
    """The cards themselves, or only their number.

    Two digits are a number, unless no hand is that big or another was typed `dashless`, as `37 48`.
    """
    said = phrase(text)
    if _TWO_DIGITS.fullmatch(said) and (dashless or not 10 <= int(said) <= max(HAND_SIZES.values())):
        told = N_("{word} could be one card or a number of cards. Write “{card}” or “{n} cards”.")
        raise NotationError(_(told, word=quote(said), card="-".join(said), n=int(said)))
    with suppress(NotationError):
        if (size := whole_number(text)) >= 0:
            return size
    return parse_cards(text)


def _sizes(text: str) -> list[int]:
    typed = re.sub(r"\+|(?:cards?|karten?)\b", " ", phrase(text)).split()
    sizes = [whole_number(word, N_("{word} is not a number of cards.")) for word in typed]
    if len(sizes) + 1 not in HAND_SIZES or min(sizes) < 1:
        told = _("Give two or three numbers, one for each player and each at least 1, such as 5 7.")
        raise NotationError(told)
    return sizes


def way(text: str) -> str:
    return UP if phrase(text) in NOTHING else parse_direction(text)


def yes(text: str) -> bool:
    return look_up(YES_OR_NO, phrase(text), N_("{word} is neither yes nor no."))


def _filled(held: list[Cards | int], names: Names, in_trick: Cards) -> list[Cards]:
    """The hands, with spare cards standing in wherever only a number was given."""
    known = [card for hand in (*held, in_trick) if not isinstance(hand, int) for card in hand]
    check_distinct(known)
    most, sizes = HAND_SIZES[len(held)], [hand if isinstance(hand, int) else len(hand) for hand in held]
    for name, size in zip(names, sizes, strict=True):
        if size > most:
            told = N_("{name}: with {players} players a hand has up to {most} cards, not {size}.")
            raise NotationError(_(told, name=name, players=len(held), most=most, size=size))
    if (total := sum(sizes) + len(in_trick)) > (dealt := most * len(held)):
        raise NotationError(
            _("That makes {total} cards, but only {dealt} are dealt.", total=total, dealt=dealt)
        )
    # Low doubles come last, so that a stand-in takes the first lead from nobody if that can be helped.
    spare = iter(sorted((card for card in reversed(DECK) if card not in known), key=is_double))
    return [tuple(islice(spare, hand)) if isinstance(hand, int) else hand for hand in held]


REFEREE = Referee[Round, Move](score_entries, score, POSITION_ENTRIES, position, allowed_by, check_turn)
