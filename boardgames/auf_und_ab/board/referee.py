"""What the referee asks of a real table: what is left in the hands, or as much as a ruling depends on."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from boardgames.auf_und_ab.board import commentary, drawing
from boardgames.auf_und_ab.board.controls import needs
from boardgames.auf_und_ab.rules import Options, Round
from boardgames.auf_und_ab.rules.description import BOX, DIRECTION, OPENING, Plays, Trick
from boardgames.auf_und_ab.rules.notation import Move, parse_cards, parse_direction
from boardgames.auf_und_ab.rules.pieces import (
    DECK,
    HAND_SIZES,
    UP,
    Cards,
    check_distinct,
    is_double,
    lowest_double,
    opener,
)
from boardgames.auf_und_ab.rules.rulebook import OPENER, PASS
from boardgames.core import (
    N_,
    Choice,
    Description,
    Entry,
    Form,
    IllegalMove,
    NotationError,
    Settings,
    Zone,
    _,
    ngettext,
)
from boardgames.core.drafts import NO, YES, hand, numbers
from boardgames.core.json_text import Json
from boardgames.core.messages import listing, quote, sentences
from boardgames.core.settings import own_options
from boardgames.core.state import Scores, evolve
from boardgames.core.text import NOTHING, YES_OR_NO, look_up, phrase, whole_number, within
from boardgames.table import Referee, about
from boardgames.table.names import Names

_EXAMPLES = ("0", "3-7 4-8 9-9", "5", "2")
_NOT_SIZES = N_("Give two or three numbers, one for each player and each at least 1, such as 5 7.")
_WAY = Entry("direction", N_("Up or Down"), N_("up"))
_DIRECTION = replace(DIRECTION, reader=lambda text: UP if phrase(text) in NOTHING else parse_direction(text))
_TWO_DIGITS = re.compile(r"(?<!\S)[0-9]{2}(?!\S)")


class CardsLeft(Form[Round]):
    """A number for each player, which may also be typed as the cards themselves."""

    def __init__(self, names: Names) -> None:
        def make(options: Options, **held: Cards | int | None) -> Round:
            if options.count_values:
                raise NotationError(_("The cards left score their values, so their number is not enough."))
            return _finished(names, [left or 0 for left in held.values()], UP, options)

        self._names = names

        entries = [
            Entry(hand(seat), _("{name}: the cards left, or how many", name=name), _EXAMPLES[seat], name)
            for seat, name in enumerate(names)
        ]
        left = Choice[Cards | int | None](
            N_("How many cards has {label} left?"),
            [None],
            labels=lambda draft, players: {"": "–"} | numbers(range(HAND_SIZES[len(names)] + 1)),
            reader=_held,
            writer=lambda held: "" if held is None else str(held if isinstance(held, int) else len(held)),
        )
        parts = {entry.name: replace(left, label=entry.place) for entry in entries}
        told = N_("Tap one number for each player. Whoever went out has 0.")
        super().__init__(BOX, make, entries, parts, lambda draft: len(draft.held) < len(names) and _(told))

    def under(self, options: Settings, make: Callable[..., Round] | None = None) -> Description[Round]:
        return _final_hands(self._names) if own_options(Options, options).count_values else self

    def typed_values(self, typed: Mapping[str, str], sent: bool) -> Json:
        """Two digits are a number, unless no hand is that big or another has no dashes: `37 48`."""
        said = {entry.place: phrase(typed.get(entry.name, "")) for entry in self.entries}
        dashless = any(len(_TWO_DIGITS.findall(held)) > 1 for held in said.values())
        for name, held in said.items():
            if _TWO_DIGITS.fullmatch(held) and (dashless or not 10 <= int(held) <= max(HAND_SIZES.values())):
                with within(name):
                    told = N_("{word} could be one card or a number of cards. Write “{card}” or “{n} cards”.")
                    raise NotationError(_(told, word=quote(held), card="-".join(held), n=int(held)))
        return super().typed_values(typed, sent)


def _finished(names: Names, held: list[Cards | int], direction: str, options: Options) -> Round:
    if len(out := [name for name, left in zip(names, held, strict=True) if not left]) != 1:
        found = _("{names} have no cards.", names=listing(out)) if out else _("Everybody still has cards.")
        raise NotationError(sentences(found, _("A round ends with exactly one empty hand.")))
    return Round(_filled(held, names, ()), 0, direction, options=options)


def _final_hands(names: Names) -> Form[Round]:
    """The cards themselves, and the direction that gives them their values."""
    seats = {hand(seat): name for seat, name in enumerate(names)}
    entries = [Entry(slot, about(name, N_("Your hand"), N_("{name}'s hand"))) for slot, name in seats.items()]
    asks, most = N_("Tap the cards that {label} holds."), HAND_SIZES[len(names)]
    return Form(
        BOX,
        lambda options, direction, **hands: _finished(names, [*hands.values()], direction, options),
        [*entries, _WAY],
        {slot: Zone(name, asks=asks, most=most) for slot, name in seats.items()} | {"direction": _DIRECTION},
        lambda draft: not draft.held and _("Tap each player's name, and then the cards in that hand."),
    )


def _held(text: str) -> Cards | int:
    with suppress(NotationError):
        if (size := whole_number(text)) >= 0:
            return size
    return parse_cards(text)


def _cards_left(state: Round, names: Names) -> list[str]:
    return [
        ngettext("{name} has {n} card left.", "{name} has {n} cards left.", len(held), name=name)
        if held
        else about(name, N_("You have gone out."), N_("{name} has gone out."))
        for name, held in zip(names, state.hands, strict=True)
    ]


def _disputed(
    hand: Cards,
    trick: Plays,
    direction: str,
    others: Sequence[int],
    passed: bool,
    first: bool,
    options: Options,
) -> Round:
    """The table as seat 0 knows it."""
    if not hand:
        raise NotationError(_("Your cards are missing. Type them like this: 3-3 3-7 5-8."))
    if passed and not trick:
        raise NotationError(_("Nobody can have passed before the trick is led. Give the last play too."))
    names, in_trick = (
        (_("You"), *[_("The others")] * len(others)),
        sum((move.cards for _seat, move in trick), ()),
    )
    hands = _filled([hand, *others], names, in_trick)
    if first and (trick or direction != UP):
        raise NotationError(_("At the first lead no card has been played, and the direction is Up."))
    if first and len(hand) == HAND_SIZES[len(hands)]:
        _check_opens(hands)
    plays = [((place - len(trick)) % len(hands), move) for place, (_seat, move) in enumerate(trick)]
    state = Round(hands, 0, direction, trick=plays, options=options)
    # The lowest double may be among the cards that were not given.
    return evolve(state, opening=first, passed=(0,) * passed)


def _check_opens(hands: list[Cards]) -> None:
    if not (double := lowest_double(hands[0])):
        raise NotationError(_("Your cards have no double, so the first lead is not yours."))
    if opener(hands) != 0:
        raise NotationError(
            _("With so many cards dealt, somebody holds a lower double than your {double}.", double=double)
        )


def _check_turn(state: Round) -> None:
    """Refuse any move to a player who has passed, or who must lead a double and has shown none."""
    state.check_turn(0)
    if state.must_include(DECK) and not state.must_include(state.hands[0]):
        told = _("The first play must include the lowest double, and there is no double among these cards.")
        raise IllegalMove(OPENER, told)


def _sizes(text: str) -> list[int]:
    typed = re.sub(r"\+|(?:cards?|karten?)\b", " ", phrase(text)).split()
    sizes = [whole_number(word, N_("{word} is not a number of cards.")) for word in typed]
    if len(sizes) + 1 not in HAND_SIZES or min(sizes) < 1:
        raise NotationError(_(_NOT_SIZES))
    return sizes


def _yes(text: str) -> bool:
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


def starts(sheet: Sequence[Scores], names: Names) -> str:
    return _("Whoever holds the lowest double starts round {number}.", number=len(sheet) + 1)


def ruled(state: Round, move: Move, names: Names) -> str:
    """A first lead is legal only for one player, which the cards that were given may not show."""
    whose = state.opening and _("The first lead is made by whoever holds the lowest double.")
    return sentences(commentary.playing(state, move, names), whose)


_DISPUTE = Form(
    BOX,
    _disputed,
    [
        Entry("hand", N_("Your cards"), "3-3 3-7 5-8"),
        _WAY,
        Entry(
            "trick",
            N_("The plays in the trick, with / between them; empty if you lead"),
            "1-4 1-6 / 2-5 2-8",
            N_("The trick"),
        ),
        Entry("others", N_("How many cards each of the others holds"), "5 7", N_("The others"), _NOT_SIZES),
        Entry("passed", N_("Have you passed in this trick?"), N_("no"), N_("Passed")),
        Entry("first", N_("Is this the first lead of the round?"), N_("no"), N_("First lead")),
    ],
    {
        "hand": Zone(
            N_("Hand"),
            asks=N_("Tap the cards that the player wants to use."),
            most=max(HAND_SIZES.values()),
            slot=hand(0),
        ),
        "trick": Trick(N_("Last play"), N_("Tap the last play, unless this is a lead.")),
        "direction": _DIRECTION,
        # No ruling depends on the other hands, so the editor does not ask.
        "others": Choice[Sequence[int]](
            "",
            [(2, 2)],
            labels=lambda draft, players: {},
            reader=_sizes,
            writer=lambda sizes: " ".join(map(str, sizes)),
        ),
        "passed": Choice(
            "",
            (False, True),
            matters=lambda draft: bool(draft["trick"]),
            labels=lambda draft, players: {
                NO: _("The player has not passed."),
                YES: _("The player has passed."),
            },
            reader=_yes,
        ),
        "first": replace(OPENING, reader=_yes),
    },
    lambda draft: (
        not draft[hand(0)]
        and _("Tap a number, and then a card that has it. The cards to be played are enough.")
    ),
)

REFEREE = Referee[Round, Move](
    CardsLeft,
    _DISPUTE,
    move=Entry("move", N_("The move"), "3-3 3-7"),
    showdown=drawing.showdown,
    working=_cards_left,
    starts=starts,
    close_up=drawing.close_up,
    presumed=lambda scene, action: tuple(map(str, scene.state.hands[0])),
    check_turn=_check_turn,
    narrate=ruled,
    allowed_by=lambda state, move: OPENER if state.opening else next(iter(needs(state, move)), PASS),
)
