"""A whole position in the editor, and the goals that a reader may set in it."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, groupby

from boardgames.auf_und_ab.board import controls
from boardgames.auf_und_ab.board.box import BOX, cards, pieces
from boardgames.auf_und_ab.puzzles.goals import Beat, GoOut, Shed, Steer, TakeTrick
from boardgames.auf_und_ab.rules import Move, Options, Round, View
from boardgames.auf_und_ab.rules.notation import (
    parse_cards,
    parse_direction,
    read_plays,
    read_seat,
    split_seats,
)
from boardgames.auf_und_ab.rules.pieces import (
    DECK,
    DOWN,
    HAND_SIZES,
    UP,
    check_players,
    is_double,
    lowest_double,
    opener,
    title,
    value,
    weakest_first,
)
from boardgames.auf_und_ab.rules.round import FIELDS, seated
from boardgames.auf_und_ab.rules.view import next_seat
from boardgames.core import NotationError
from boardgames.core.messages import N_, _, listing
from boardgames.core.settings import own_options
from boardgames.core.settings import yes_or_no as read_yes_or_no
from boardgames.core.state import V, check_seat
from boardgames.core.text import clean, read_fields, split_list, write_fields
from boardgames.core.turns import Turn
from boardgames.table import drafts
from boardgames.table.drafts import NO, UNSEEN, YES, Choice, Draft, Slot, Zone, hand, split_unseen
from boardgames.table.kit import Blind, Dial, Offer, Whole
from boardgames.table.puzzles.good_move import GoodMove

PLAYERS = range(min(HAND_SIZES), max(HAND_SIZES) + 1)


def trick_slots(label: str, asks: str) -> tuple[Zone, Choice, Choice]:
    """The trick's cards, the direction, and the one thing that its cards may not tell."""
    idle = _("This is for a double that has been played already. One in the hand is counted as it is played.")
    return (
        Zone("trick", label, asks, len(DECK)),
        Choice("direction", _("Going"), "", {way: title(way) for way in (UP, DOWN)}),
        Choice("twice", _("Its double"), "", {NO: _("as one"), YES: _("as two")}, idle),
    )


def plays(draft: Draft) -> list[Move]:
    """Each play beats the last, so the values sort a trick's cards into plays, which all have one size."""
    way = draft.value("direction", UP)
    by_value = groupby(weakest_first(cards(draft["trick"]), way), lambda card: value(card, way))
    sets = [tuple(sorted(alike)) for _value, alike in by_value]
    size = max(map(len, sets), default=0)
    size += draft.value("twice") == YES and all(any(map(is_double, one)) for one in sets)
    return [Move(one, tuple(filter(is_double, one)) if len(one) < size else ()) for one in sets]


def with_trick(draft: Draft, moves: Sequence[Move]) -> Draft:
    twice = bool(moves) and all(move.twice for move in moves)
    return draft.put({"trick": pieces(card for move in moves for card in move.cards), "twice": YES * twice})


def without_idle_twice(draft: Draft) -> Draft:
    return with_trick(draft, plays(draft))


def _seats(seats: Iterable[int]) -> str:
    return " ".join(map(str, seats))


def _players(draft: Draft) -> int:
    return int(draft.value("players", PLAYERS[0]))


class Position(Whole[Round, Move]):
    box = BOX

    def slots(self, draft: Draft) -> Sequence[Slot]:
        names, seats = drafts.seat_choices(draft, PLAYERS)
        others = [seat for seat in range(len(names)) if str(seat) != seats[1].of(draft)]
        out = (some for size in range(1, len(others)) for some in combinations(others, size))
        passed = {"": _("nobody")} | {_seats(some): listing(names[seat] for seat in some) for some in out}
        trick, way, twice = trick_slots(_("Trick"), _("Tap all the trick's cards, in any order."))
        return [
            *drafts.hand_zones(names, HAND_SIZES[len(names)], unseen=True),
            trick,
            Zone("played", _("Played"), _("Tap the cards of the earlier tricks."), len(DECK)),
            *seats,
            way,
            Choice("passed", _("Passed"), _("Who has passed in this trick?"), passed),
            twice,
            drafts.yes_or_no("opening", _("First lead"), ""),
        ]

    def first(self, blank: Draft) -> Draft:
        return blank.put({hand(seat): (UNSEEN,) * 5 for seat in range(1, PLAYERS[0])})

    def settled(self, draft: Draft) -> Draft:
        return super().settled(without_idle_twice(draft))

    def _fields(self, draft: Draft) -> tuple[int, tuple[int, ...], list[tuple[int, Move]]]:
        """Who is to move, who has passed, and the plays, which are taken to have gone round the table."""
        to_move, passed = int(draft.value("to_move", 0)), tuple(map(int, draft.value("passed").split()))
        last = next_seat(to_move, passed, _players(draft), -1) if draft[hand(to_move)] else to_move
        return to_move, passed, [*seated([(None, move) for move in plays(draft)], last, _players(draft))]

    def write(self, draft: Draft) -> Mapping[str, str]:
        to_move, passed, trick = self._fields(draft)
        text = write_fields(
            hands=" / ".join(draft.written(hand(seat)) for seat in range(_players(draft))).strip(),
            direction=draft.value("direction", UP),
            to_move=to_move,
            trick=" / ".join(map(str, trick)) or None,
            passed=_seats(passed) or None,
            played=draft.written("played") or None,
            opening=draft.value("opening") or None,
            options=draft.options,
        )
        return {"text": text}

    def read(self, values: Mapping[str, str], blank: Draft) -> Draft:
        with suppress(NotationError):
            return self.draft(Round.parse(values["text"]), blank)
        fields = read_fields(clean(values["text"]), ["hands"], FIELDS)
        hands = [split_unseen(text) for text in split_seats(fields["hands"])]
        check_players(players := len(hands))
        passed = tuple(
            sorted({check_seat(read_seat(word), players) for word in split_list(fields.get("passed", ""))})
        )
        trick = read_plays(fields.get("trick", ""))
        to_move = next_seat(trick[-1][0], passed, players) if trick and trick[-1][0] is not None else 0
        draft = replace(blank, options=Options.parse(fields.get("options", ""))).put(
            {
                **{
                    hand(seat): pieces(parse_cards(known)) + unseen
                    for seat, (known, unseen) in enumerate(hands)
                },
                "players": players,
                "to_move": check_seat(read_seat(fields.get("to_move", str(to_move))), players),
                "direction": parse_direction(fields.get("direction", UP)),
                "passed": _seats(passed),
                "played": pieces(parse_cards(fields.get("played", ""))),
                "opening": YES * read_yes_or_no("opening", fields.get("opening", NO)),
            }
        )
        draft = with_trick(draft, moves := [move for _seat, move in trick])
        if plays(draft) != moves:
            raise NotationError(
                _("This trick cannot have been played: each play must beat the one before it.")
            )
        if self.settled(draft).value("passed") != _seats(passed):
            raise NotationError(_("Neither the player to move nor the one who played last can have passed."))
        return draft

    def spare(self, draft: Draft, seed: int) -> list[str]:
        """At the first lead, doubles that would take it from the player to move come last."""
        own = lowest_double(cards(draft.known(hand(self._fields(draft)[0])))) if draft["opening"] else None
        spare = cards(tuple(super().spare(draft, seed)))
        return [*pieces(sorted(spare, key=lambda card: own is not None and is_double(card) and card < own))]

    def filled(self, draft: Draft, seed: int) -> Draft:
        """Whoever makes the first lead holds a double, even if it is unseen."""
        held = draft[mover := hand(self._fields(draft)[0])]
        double = lowest_double(cards(tuple(self.left(draft))))
        if draft["opening"] and UNSEEN in held and double and not lowest_double(cards(draft.known(mover))):
            draft = draft.put({mover: (str(double), *held[:-1])})
        return super().filled(draft, seed)

    def build(self, draft: Draft) -> Round:
        to_move, passed, trick = self._fields(draft)
        hands = [cards(draft[hand(seat)]) for seat in range(_players(draft))]
        if draft["opening"] and not (lowest_double(hands[to_move]) and opener(hands) == to_move):
            raise NotationError(_("The first lead is made by whoever holds the lowest double."))
        return Round(
            hands,
            to_move,
            draft.value("direction", UP),
            trick=trick,
            passed=passed,
            played=cards(draft["played"]),
            opening=bool(draft["opening"]),
            options=own_options(Options, draft.options),
        )

    def lacking(self, draft: Draft) -> str:
        if empty := [draft.names[seat] for seat in range(_players(draft)) if not draft[hand(seat)]]:
            return _(
                "Cards are missing for {names}. Tap a number, and then a card that has it.",
                names=listing(empty),
            )
        return super().lacking(draft)

    def draft(self, state: Round, blank: Draft) -> Draft:
        draft = replace(blank, options=state.options).put(
            {
                **{hand(seat): pieces(held) for seat, held in enumerate(state.hands)},
                **{name: getattr(state, name) for name in ("players", "to_move", "direction")},
                "passed": _seats(state.passed),
                "played": pieces(state.played),
                "opening": YES * state.opening,
            }
        )
        return self.settled(with_trick(draft, [play.move for play in state.trick]))

    def without_stand_ins(self, draft: Draft, view: V) -> V:
        assert isinstance(view, View)
        return replace(view, history=())

    def after(self, draft: Draft, turn: Turn[Round, Move]) -> Draft:
        played = pieces(turn.move.cards)
        hands = (hand(seat) for seat in range(turn.before.players))
        return (
            super()
            .after(draft, turn)
            .put({name: [one for one in draft[name] if one not in played] for name in hands})
        )

    def blind_moves(self, draft: Draft, state: Round) -> Sequence[Blind[Move]]:
        known = set(cards(draft.known(hand(state.to_move))))
        moves = (move for move in state.legal_moves() if known.issuperset(move.cards))
        return [Blind(move, str(move), controls.suggest(state, move)[1]) for move in moves]

    def offers(self, state: Round) -> Sequence[Offer]:
        most = max(1, *(len(move.cards) for move in state.legal_moves()))
        points = Dial(
            "at_least", range(sum(map(len, state.hands))), N_("Need fewer points"), N_("Need more points")
        )
        return [
            Offer(GoOut(), (points,)),
            Offer(TakeTrick()),
            Offer(Beat()),
            Offer(Shed(most), (Dial("cards", range(1, 11), N_("Fewer cards"), N_("More cards")),)),
            Offer(Steer()),
            Offer(Steer(change=False)),
            Offer(GoodMove()),
        ]


POSITION = Position()
