"""A round's parts, for its text and the editor.

A trick is tapped in as its cards alone, since their values sort them into plays.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, groupby
from typing import TYPE_CHECKING, ClassVar, TypeAlias

from boardgames.auf_und_ab.rules.notation import (
    Move,
    Play,
    parse_cards,
    parse_direction,
    read_plays,
    read_seat,
    split_seats,
)
from boardgames.auf_und_ab.rules.options import Options
from boardgames.auf_und_ab.rules.pieces import (
    DECK,
    DOWN,
    HAND_SIZES,
    PLAYERS,
    UP,
    Card,
    Cards,
    check_players,
    is_double,
    lowest_double,
    opener,
    value,
    weakest_first,
)
from boardgames.auf_und_ab.rules.view import View, next_seat
from boardgames.core import (
    N_,
    Box,
    Choice,
    ChoiceSlot,
    Description,
    Draft,
    Hands,
    NotationError,
    Part,
    PieceSlot,
    Settings,
    ToMove,
    Zone,
    _,
    ngettext,
)
from boardgames.core.description import Blind
from boardgames.core.drafts import NO, UNSEEN, YES, Changes, Slot, hand
from boardgames.core.json_text import Json
from boardgames.core.messages import listing
from boardgames.core.settings import own_options, yes_or_no
from boardgames.core.state import V, check_seat
from boardgames.core.text import split_list
from boardgames.core.variants import keeps

if TYPE_CHECKING:
    from boardgames.auf_und_ab.rules.round import Round

Plays: TypeAlias = tuple[tuple[int | None, Move], ...]  # Each with its seat, if that is known.


class Deck(Box):
    def read(self, text: str) -> Cards:
        return parse_cards(text)


def _sets(draft: Draft) -> list[Cards]:
    way = draft.value("direction", UP)
    by_value = groupby(weakest_first(parse_cards(draft["trick"]), way), lambda card: value(card, way))
    return [tuple(sorted(alike)) for _value, alike in by_value]


@dataclass(frozen=True)
class Trick(Part[Plays]):
    label: str
    asks: str

    blank: ClassVar[Plays] = ()

    def read(self, text: str, unseen: bool) -> Plays:
        return tuple(read_plays(text))

    def write(self, value: Plays) -> str:
        return " / ".join(str(move if seat is None else Play(seat, move)) for seat, move in value)

    def slots(self, draft: Draft, players: int) -> Sequence[Slot]:
        """If every play has a double, the cards do not tell whether those count as two."""
        cards, doubles = (
            PieceSlot("trick", _(self.label), _(self.asks), len(DECK)),
            [*map(lowest_double, _sets(draft))],
        )
        labels = {NO: ""}
        if doubles and all(doubles):
            labels = {
                NO: _("{card} counts as one.", card=doubles[-1]),
                YES: _("{card} counts as two.", card=doubles[-1]),
            }
        return [cards, ChoiceSlot("twice", "", labels, labels.get(draft.value("twice", NO), ""))]

    def to_slots(self, value: Plays) -> Changes:
        twice = bool(value) and all(move.twice for _seat, move in value)
        return {"trick": [str(card) for _seat, move in value for card in move.cards], "twice": YES * twice}

    def from_slots(self, draft: Draft, players: int) -> Plays:
        """All plays have one size, which their doubles make up."""
        size = max(map(len, sets := _sets(draft)), default=0) + (draft.value("twice") == YES)
        return tuple((None, Move(one, tuple(filter(is_double, one)) * (len(one) < size))) for one in sets)


def _written(seats: Iterable[int]) -> str:
    return " ".join(map(str, seats))


def _who_passed(draft: Draft, players: int) -> dict[str, str]:
    others = [seat for seat in range(players) if seat != int(draft.value("to_move", 0))]
    out = (some for size in range(1, len(others)) for some in combinations(others, size))
    return {"": _("Nobody has passed.")} | {
        _written(some): ngettext(
            "{names} has passed.", "{names} have passed.", len(some), names=listing(map(draft.name_of, some))
        )
        for some in out
    }


BOX = Deck(DECK)
DIRECTION = Choice(
    "",
    (UP, DOWN),
    labels=lambda draft, players: {UP: _("It is going Up."), DOWN: _("It is going Down.")},
    reader=parse_direction,
    always=True,
)
OPENING = Choice(
    "",
    (False, True),
    labels=lambda draft, players: {NO: _("This is not the first lead."), YES: _("This is the first lead.")},
    reader=lambda text: yes_or_no("opening", text),
)


class RoundDescription(Description["Round"]):
    scores_cards, checks_itself = False, True

    def __init__(self) -> None:
        super().__init__(
            BOX,
            Options,
            hands=Hands(PLAYERS, most=HAND_SIZES, split=split_seats, check_players=check_players),
            direction=DIRECTION,
            to_move=ToMove(reader=read_seat, always=True),
            trick=Trick(N_("Trick"), N_("Tap all the trick's cards, in any order.")),
            passed=Choice[tuple[int, ...]](
                N_("Who has passed in this trick?"),
                [()],
                matters=lambda draft: bool(draft["trick"]),
                labels=_who_passed,
                reader=lambda text: tuple(sorted(set(map(read_seat, split_list(text))))),
                writer=_written,
            ),
            played=Zone(N_("Played"), asks=N_("Tap the cards of the earlier tricks."), reader=parse_cards),
            opening=OPENING,
        )

    def under(self, options: Settings, make: Callable[..., "Round"] | None = None) -> Description["Round"]:
        other = super().under(options, make)
        other.scores_cards = own_options(Options, options).count_values or not keeps(other.make, "scores")
        return other

    def completed(self, given: Json) -> Json:
        """The seat to move may follow from the rest, and plays with no seat have gone round the table."""
        values = super().completed(given)
        hands, passed, plays = values["hands"], values["passed"], values["trick"]
        if "to_move" not in given and plays and plays[-1][0] is not None:
            values["to_move"] = next_seat(plays[-1][0], passed, len(hands))
        elif "to_move" not in given and values["opening"] and not any(UNSEEN in held for held in hands):
            values["to_move"] = opener(hands)
        seat, trick = check_seat(values["to_move"], len(hands)), list[Play]()
        seat = next_seat(seat, passed, len(hands), -1) if hands[seat] else seat
        for named, move in reversed(plays):
            trick.insert(0, Play(seat if named is None else named, move))
            seat = (trick[0].seat - 1) % len(hands)
        return values | {"trick": tuple(trick)}

    def checked(self, values: Json, blank: Draft) -> Draft:
        draft = super().checked(values, blank)
        for seat in values["passed"]:
            check_seat(seat, self.seated(draft))
        tapped = self.values(self.settled(draft))
        if [play.move for play in tapped["trick"]] != [play.move for play in values["trick"]]:
            raise NotationError(
                _("This trick cannot have been played: each play must beat the one before it.")
            )
        if tapped["passed"] != values["passed"]:
            raise NotationError(_("Neither the player to move nor the one who played last can have passed."))
        return draft

    def first(self, blank: Draft) -> Draft:
        return blank.put({hand(seat): (UNSEEN,) * 5 for seat in range(1, PLAYERS[0])})

    def lacking(self, draft: Draft) -> str:
        empty = [draft.name_of(seat) for seat in range(self.seated(draft)) if not draft[hand(seat)]]
        if len(empty) > self.may_be_over:
            told = N_("Cards are missing for {names}. Tap a number, and then a card that has it.")
            return _(told, names=listing(empty))
        return super().lacking(draft)

    def state(self, draft: Draft, seed: int = 0) -> "Round":
        values = self.values(self.filled(draft, seed))
        hands, mover = values["hands"], values["to_move"]
        by_double = values["opening"] and keeps(self.make, "deal")
        if by_double and not (lowest_double(hands[mover]) and opener(hands) == mover):
            raise NotationError(_("The first lead is made by whoever holds the lowest double."))
        return self.make(**values)

    def filled(self, draft: Draft, seed: int) -> Draft:
        """Whoever makes the first lead holds a double, even if it is unseen."""
        held = draft[mover := hand(int(draft.value("to_move", 0)))]
        if draft["opening"] and UNSEEN in held and not _opens_with(draft):
            double = lowest_double(parse_cards(self.left(draft)))
            draft = draft.put({mover: (str(double), *held[:-1])}) if double else draft
        return super().filled(draft, seed)

    def spare(self, draft: Draft, seed: int) -> list[str]:
        """At the first lead, doubles that would take it from the player to move come last."""
        own = _opens_with(draft) if draft["opening"] else None
        lower = [str(card) for card in DECK if own and is_double(card) and card < own]
        return sorted(super().spare(draft, seed), key=lower.__contains__)

    def without_stand_ins(self, draft: Draft, view: V) -> V:
        assert isinstance(view, View)
        return replace(view, history=())

    def blind_moves(self, draft: Draft, state: "Round") -> Sequence[Blind]:
        known = set(parse_cards(draft.known(hand(state.to_move))))
        return [Blind(move, str(move)) for move in state.legal_moves() if known.issuperset(move.cards)]


def _opens_with(draft: Draft) -> Card | None:
    return lowest_double(parse_cards(draft.known(hand(int(draft.value("to_move", 0))))))
