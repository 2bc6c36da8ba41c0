"""A round's parts, for its text and the editor, which may leave cards unseen."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from boardgames.core import N_, Box, Choice, Description, Draft, Hands, NotationError, ToMove, Turn, Zone, _
from boardgames.core.description import Blind
from boardgames.core.drafts import UNSEEN, YES, hand, numbers
from boardgames.core.json_text import Json
from boardgames.core.messages import quote
from boardgames.core.parts import REST
from boardgames.core.settings import own_options
from boardgames.core.state import M, V, check_seat
from boardgames.core.text import whole_number
from boardgames.core.variants import keeps
from boardgames.up_and_down.rules.moves import holds
from boardgames.up_and_down.rules.notation import FOLLOW, PASS, Move
from boardgames.up_and_down.rules.options import Options, check_dealt
from boardgames.up_and_down.rules.pieces import DECK, Cards, Row, check_card, read_cards, read_row, show
from boardgames.up_and_down.rules.rulebook import MOST_PILES, PLAYERS
from boardgames.up_and_down.rules.view import View

if TYPE_CHECKING:
    from boardgames.up_and_down.rules.round import Round

TURNED = "x"
LAST_QUIET_TURNS = 12  # More than these are offered only as the full count.
MOST_LISTED = 20  # Ways to follow one pile, for a mover with unseen cards. The lowest cards come first.


class Deck(Box):
    def read(self, text: str) -> Cards:
        return read_cards(text)

    def write(self, piece: Hashable) -> str:
        return f"{piece:+}"

    def name(self, written: str) -> str:
        return _("turned over") if written == TURNED else show(int(written))


def _tops(text: str) -> Row:
    return tuple(top if top is None else check_card(top) for top in read_row(text))


def _quiet_turns(draft: Draft, players: int) -> dict[str, str]:
    most = own_options(Options, draft.options).quiet_turns * players
    gone = {0, min(int(draft.value("quiet", 0)), most), *range(max(most - LAST_QUIET_TURNS, 0), most)}
    return {str(quiet): str(most - quiet) for quiet in sorted(gone)}


def check_numbers(numbers: Json, players: int, rules: object) -> None:
    check_dealt(options := numbers["options"], players)
    check_seat(numbers["to_move"], players)
    if type(seed := numbers["seed"]) is not int:
        raise NotationError(_("A seed is a whole number, not {value}.", value=quote(repr(seed))))
    if not keeps(rules, "after", "is_over"):
        return
    for name, most in {"to_lay": players, "passes": players, "quiet": options.quiet_turns * players}.items():
        if type(number := numbers[name]) is not int or not 0 <= number <= most:
            told = N_("{name} runs from 0 to {most} here, not {value}.")
            raise NotationError(_(told, name=name, most=most, value=quote(repr(number))))


def check_players(players: int) -> None:
    if type(players) is not int or players not in PLAYERS:
        raise NotationError(_("Up & Down is for 2 to 6 players, not {value}.", value=quote(repr(players))))


BOX = Deck(DECK)
ROW = Zone(
    N_("Row"),
    asks=N_("Tap the top card of each pile in the row."),
    ordered=True,
    most=MOST_PILES,
    reader=_tops,
    marker=TURNED,
    required=True,
)
_NUMBER = Choice("", [0], reader=whole_number, labels=lambda draft, players: {})  # It can only be typed.


class RoundDescription(Description["Round"]):
    checks_itself = True

    def __init__(self) -> None:
        super().__init__(
            BOX,
            Options,
            hands=Hands(PLAYERS, check_players=check_players),
            row=ROW,
            stock=Zone(
                N_("Stock"),
                asks=N_("Tap the stock's cards, the next one first."),
                hidden=True,
                ordered=True,
                takes_the_rest=True,
            ),
            discard=Zone(N_("Discards"), asks=N_("Tap the discards."), ordered=True, may_be_unseen=True),
            buried=Zone(N_("Covered"), asks=N_("Tap the cards covered in the row."), reader=read_cards),
            to_move=ToMove(),
            to_lay=replace(
                _NUMBER,
                asks=N_("How many have yet to lay a card?"),
                says=N_("The row is waiting for {choice} more."),
                labels=lambda draft, players: numbers(range(players + 1)),
            ),
            quiet=replace(
                _NUMBER,
                asks=N_("How many quiet turns are left?"),
                says=N_("The quiet turns run out in {choice}."),
                labels=_quiet_turns,
            ),
            passes=_NUMBER,
            seed=_NUMBER,
        )

    def checked(self, values: Json, blank: Draft) -> Draft:
        check_numbers(values, len(values["hands"]), self.make)
        return super().checked(values, blank)

    def first(self, blank: Draft) -> Draft:
        return blank.put({hand(1): (UNSEEN,) * own_options(Options, blank.options).hand_size, REST: YES})

    def settled(self, draft: Draft) -> Draft:
        passes = min(int(draft.value("passes", 0)), self.seated(draft))
        return super().settled(draft.put({"passes": passes or ""}))

    def lacking(self, draft: Draft) -> str:
        if not (draft["row"] or draft["to_lay"]):
            return _("The row is missing. After the hand, tap Row, and then the top card of each pile.")
        return super().lacking(draft)

    def seen_by(self, draft: Draft, seat: int | None) -> Draft:
        hidden = super().seen_by(draft, seat).put({"seed": ""})
        return hidden if self.free(hidden) else hidden.put({"stock": (), REST: YES})

    def without_stand_ins(self, draft: Draft, view: V) -> V:
        assert isinstance(view, View)
        return replace(view, discard=tuple(map(int, draft.known("discard"))), history=(), drawn=())

    def after(self, draft: Draft, turn: Turn["Round", M]) -> Draft:
        """There are six of each card, so only the move can tell which of them were known."""
        before, move, after = turn
        shown = self.draft(after, draft.cleared())
        if not (self.hides(draft) and isinstance(move, Move)):
            return shown
        mover, held = hand(before.to_move), list(draft[hand(before.to_move)])
        played = [card if card in held else UNSEEN for card in map(BOX.write, sorted(move.cards))]
        for card in played:
            held.remove(card)
        drawn = len(after.hands[before.to_move]) - len(held)
        known, rest = draft.known("stock"), draft.value(REST)
        kept = {hand(seat): draft[hand(seat)] for seat in range(before.players)}
        kept[mover] = (*held, *(*known, *(UNSEEN,) * drawn)[:drawn])
        under = len(after.stock) - len(known[drawn:])
        kept["stock"] = known[drawn:] + (UNSEEN,) * (0 if rest == YES else under)
        kept["discard"] = (*draft["discard"], *played * (move.kind == FOLLOW)) if after.discard else ()
        return self.settled(shown.put(kept).put({REST: rest, "seed": ""}))

    def blind_moves(self, draft: Draft, state: "Round") -> Sequence[Blind]:
        known, moves = tuple(map(int, draft.known(hand(state.to_move)))), dict[str, Blind]()
        ways = Counter[tuple[str, int]]()
        for move in state.legal_moves():
            if move.kind != PASS and holds(known, move.cards):
                ways[move.kind, move.pile] += move.kind == FOLLOW
                moves[str(move)] = Blind(move, str(move), ways[move.kind, move.pile] <= MOST_LISTED)
            if move.kind == FOLLOW:  # A stored line may have discards that nobody named.
                moves.setdefault(unnamed := str(move._replace(cards=())), Blind(move, unnamed, listed=False))
        return [*moves.values()]
