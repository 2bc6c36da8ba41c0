"""A whole position in the editor, and the goals that a reader may set in it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from boardgames.core.messages import N_, _
from boardgames.core.settings import own_options
from boardgames.core.state import V
from boardgames.core.text import clean, read_fields, whole_number, write_fields
from boardgames.core.turns import Turn
from boardgames.table.drafts import (
    NO,
    UNSEEN,
    YES,
    Choice,
    Draft,
    Pieces,
    Slot,
    Zone,
    hand,
    hand_zones,
    numbers,
    seat_choices,
    split_unseen,
)
from boardgames.table.kit import Blind, Dial, Offer, Whole
from boardgames.table.puzzles.good_move import GoodMove
from boardgames.up_and_down.board import controls
from boardgames.up_and_down.board.box import BOX, TURNED, cards, pieces, tops
from boardgames.up_and_down.board.drawing import STOCK_SHOWN
from boardgames.up_and_down.puzzles.goals import Block, EndAhead, Neutralise, Score, Sum
from boardgames.up_and_down.puzzles.neutralise_hand import NeutraliseHand
from boardgames.up_and_down.rules import Move, Options, Round, View
from boardgames.up_and_down.rules.moves import holds
from boardgames.up_and_down.rules.notation import FOLLOW, PASS
from boardgames.up_and_down.rules.pieces import DECK, check_card, read_cards, read_row, write
from boardgames.up_and_down.rules.round import HEAPS, NUMBERS, check_numbers, check_players
from boardgames.up_and_down.rules.rulebook import HAND_SIZE, MOST_PILES, PLAYERS, QUIET_TURNS_EACH

LAST_QUIET_TURNS = 12  # More than these are offered only as the full count.
MOST_LISTED = 20  # Ways to follow one pile, for a mover with unseen cards. The lowest cards come first.
_THE_REST = re.compile(r"\b(?:the |der )?rest(?: unseen| verdeckt| unbekannt)?\b")


def row_zone() -> Zone:
    asks = _("Tap the top card of each pile in the row.")
    return Zone("row", _("Row"), asks, MOST_PILES, ordered=True, marker=TURNED)


def _players(draft: Draft) -> int:
    return int(draft.value("players", PLAYERS[0]))


def _held(text: str) -> Pieces:
    known, unseen = split_unseen(text)
    return pieces(read_cards(known)) + unseen


class Position(Whole[Round, Move]):
    box, scores_cards = BOX, True

    def slots(self, draft: Draft) -> Sequence[Slot]:
        names, seats = seat_choices(draft, PLAYERS)
        most = QUIET_TURNS_EACH * len(names)
        gone = {0, min(int(draft.value("quiet", 0)), most), *range(most - LAST_QUIET_TURNS, most)}
        own, *others = hand_zones(names, len(DECK), unseen=True)
        return [
            own,
            row_zone(),
            *others,
            *seats,
            Zone(
                "stock",
                _("Stock top"),
                _("Tap the stock's cards, the next one first."),
                len(DECK),
                True,
                True,
            ),
            Choice("rest", _("The rest"), "", {NO: _("left out"), YES: _("in stock")}),
            Zone("discard", _("Discards"), _("Tap the discards."), len(DECK), unseen=True),
            Zone("buried", _("Covered"), _("Tap the cards covered in the row."), len(DECK)),
            Choice(
                "to_lay",
                _("Yet to lay"),
                _("How many have yet to lay a card?"),
                numbers(range(len(names) + 1)),
            ),
            Choice(
                "quiet",
                _("Quiet left"),
                _("How many quiet turns are left?"),
                {str(quiet): str(most - quiet) for quiet in sorted(gone)},
            ),
        ]

    def first(self, blank: Draft) -> Draft:
        return blank.put({hand(1): (UNSEEN,) * HAND_SIZE, "rest": YES})

    def _numbers(self, draft: Draft) -> dict[str, int]:
        found = {name: int(draft.value(name, 0)) for name in NUMBERS}
        return found | {"passes": min(found["passes"], _players(draft))}

    def settled(self, draft: Draft) -> Draft:
        numbers = self._numbers(draft)
        tidy = super().settled(draft.put({name: numbers[name] or "" for name in ("passes", "seed")}))
        return tidy.put({"discard": sorted(draft["discard"], key=UNSEEN.__eq__)})  # The top one stays on top.

    def write(self, draft: Draft) -> Mapping[str, str]:
        heaps = {name: draft.written(name) for name in HEAPS}
        heaps["stock"] += " the rest unseen" * (draft.value("rest") == YES)
        text = write_fields(
            hands=" / ".join(draft.written(hand(seat)) for seat in range(_players(draft))).strip(),
            row=draft.written("row"),
            **{name: held.strip() or None for name, held in heaps.items()},
            **{name: number or None for name, number in self._numbers(draft).items()},
            options=draft.options,
        )
        return {"text": text}

    def read(self, values: Mapping[str, str], blank: Draft) -> Draft:
        fields = read_fields(clean(values["text"]), ["hands", "row"], [*HEAPS, *NUMBERS, "options"])
        hands, row = fields["hands"].split("/"), read_row(fields["row"])
        numbers = {name: whole_number(fields.get(name, "0")) for name in NUMBERS}
        check_players(len(hands))
        check_numbers(numbers, len(hands))
        fields = {**fields, "stock": (stock := _THE_REST.subn("", fields.get("stock", "")))[0]}
        return replace(blank, options=Options.parse(fields.get("options", ""))).put(
            {
                **{hand(seat): _held(text) for seat, text in enumerate(hands)},
                **{name: _held(fields.get(name, "")) for name in ("stock", "discard")},
                "buried": pieces(read_cards(fields.get("buried", ""))),
                **numbers,
                "row": pieces(top if top is None else check_card(top) for top in row),
                "players": len(hands),
                "rest": YES if stock[1] else NO,
            }
        )

    def filled(self, draft: Draft, seed: int) -> Draft:
        rest = (UNSEEN,) * self.free(draft) if draft.value("rest") == YES else ()
        return super().filled(draft.put({"stock": draft["stock"] + rest}), seed)

    def hides(self, draft: Draft) -> bool:
        return super().hides(draft) or (draft.value("rest") == YES and self.free(draft) > 0)

    def seen_by(self, draft: Draft, seat: int | None) -> Draft:
        hidden = super().seen_by(draft, seat).put({"discard": draft["discard"], "seed": ""})
        return hidden if self.free(hidden) else hidden.put({"stock": (), "rest": YES})

    def without_stand_ins(self, draft: Draft, view: V) -> V:
        assert isinstance(view, View)
        return replace(view, discard=cards(draft.known("discard")), history=(), drawn=())

    def build(self, draft: Draft) -> Round:
        stock, discard, buried = (cards(draft[name]) for name in HEAPS)
        hands = [cards(draft[hand(seat)]) for seat in range(_players(draft))]
        options, numbers = own_options(Options, draft.options), self._numbers(draft)
        return Round(hands, tops(draft["row"]), stock, discard, buried=buried, options=options, **numbers)

    def lacking(self, draft: Draft) -> str:
        if not (draft["row"] or draft["to_lay"]):
            return _("The row is missing. After the hand, tap Row, and then the top card of each pile.")
        return super().lacking(draft)

    def draft(self, state: Round, blank: Draft) -> Draft:
        held = {hand(seat): pieces(held) for seat, held in enumerate(state.hands)}
        held |= {name: pieces(getattr(state, name)) for name in ("row", *HEAPS)}
        numbers = {name: getattr(state, name) for name in (*NUMBERS, "players")}
        return self.settled(replace(blank, options=state.options).put(held).put(numbers))

    def after(self, draft: Draft, turn: Turn[Round, Move]) -> Draft:
        before, move, after = turn
        shown = super().after(draft, turn)
        if not self.hides(draft):
            return shown
        mover, held = hand(before.to_move), list(draft[hand(before.to_move)])
        played = [card if card in held else UNSEEN for card in pieces(sorted(move.cards))]
        for card in played:
            held.remove(card)
        drawn = len(after.hands[before.to_move]) - len(held)
        known, rest = draft.known("stock"), draft.value("rest")
        kept = {hand(seat): draft[hand(seat)] for seat in range(before.players)}
        kept[mover] = (*held, *(*known, *(UNSEEN,) * drawn)[:drawn])
        under = len(after.stock) - len(known[drawn:])
        kept["stock"] = known[drawn:] + (UNSEEN,) * (0 if rest == YES else under)
        kept["discard"] = (*draft["discard"], *played * (move.kind == FOLLOW)) if after.discard else ()
        return self.settled(shown.put(kept).put({"rest": rest, "seed": ""}))

    def blind_moves(self, draft: Draft, state: Round) -> Sequence[Blind[Move]]:
        known, moves = cards(draft.known(hand(state.to_move))), dict[str, Blind[Move]]()
        ways = Counter[tuple[str, int]]()
        for move in state.legal_moves():
            if move.kind != PASS and holds(known, move.cards):
                ways[move.kind, move.pile] += move.kind == FOLLOW
                told = controls.suggest(state, move)[1] if ways[move.kind, move.pile] <= MOST_LISTED else ""
                moves[str(move)] = Blind(move, str(move), told)
            if move.kind == FOLLOW:  # A stored line may have discards that nobody named.
                moves.setdefault(unnamed := str(move._replace(cards=())), Blind(move, unnamed, ""))
        return [*moves.values()]

    def foreseeable(self, start: Round, turn: Turn[Round, Move]) -> bool:
        drew = turn.move.kind == FOLLOW and not turn.move.cards
        return not drew or (
            turn.after.seed == start.seed and len(start.stock) - len(turn.after.stock) <= STOCK_SHOWN
        )

    def offers(self, state: Round) -> Sequence[Offer]:
        seat, turns = state.to_move, Dial("moves", range(1, 5), N_("Fewer turns"), N_("More turns"))
        ends = [state.play(move) for move in self._telling(state)]
        best_sum, best_score = (
            max(sum(end.hands[seat]) for end in ends),
            max(end.scores[seat] for end in ends),
        )
        totals = range(-sum(map(abs, DECK)) // 2, max(sum(map(abs, DECK)) // 2, state.options.bonus) + 1)
        grouping = Offer(NeutraliseHand(state.options.bonus), text=write(state.hands[seat]))
        return [
            Offer(Score(at_least=best_score), (turns, Dial("at_least", totals, N_("Lower"), N_("Higher")))),
            Offer(Sum(total=best_sum), (turns, Dial("total", totals, N_("Lower"), N_("Higher")))),
            Offer(Neutralise(moves=2 if state.to_lay else 1), (turns,)),
            Offer(Block()),
            Offer(EndAhead(), (turns,)),
            Offer(GoodMove()),
            *[grouping] * bool(state.hands[seat]),
        ]

    def _telling(self, state: Round) -> list[Move]:
        """A big hand has thousands of moves. The first of them are enough to suggest a target."""
        return state.legal_moves()[:300]


POSITION = Position()
