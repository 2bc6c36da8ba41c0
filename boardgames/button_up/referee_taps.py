"""The referee by taps: the final tower, and a ring in which to try a move."""

from collections.abc import Mapping, Sequence

from boardgames.button_up import referee
from boardgames.button_up.board import commentary, drawing
from boardgames.button_up.board.box import BOX
from boardgames.button_up.board.faces import small_tower
from boardgames.button_up.editing import POSITION, Ring, mover, towers, with_ring
from boardgames.button_up.puzzles.goals import looks_like_an_extra_turn
from boardgames.button_up.rules import Battle, MatchMove
from boardgames.button_up.rules.match import next_starter
from boardgames.button_up.rules.pieces import parse_towers, write
from boardgames.core.match import add_up
from boardgames.core.messages import N_, _, ngettext, sentences
from boardgames.core.state import Scores
from boardgames.core.text import phrase
from boardgames.table.drafts import Draft, Plan, Slot, Zone
from boardgames.table.kit import Kit
from boardgames.table.names import Names
from boardgames.table.web.html import Content


class FinalTower(Plan):
    box = BOX

    def slots(self, draft: Draft) -> Sequence[Slot]:
        asks = _("Tap the final tower from the bottom up.")
        return [Zone("tower", _("Final tower"), asks, len(BOX.contents(draft.options)), ordered=True)]

    def face(self, draft: Draft, zone: Zone) -> Content:
        return small_tower(draft.value(zone.name))

    def write(self, draft: Draft) -> Mapping[str, str]:
        return {"tower": draft.written("tower")}

    def read(self, values: Mapping[str, str], blank: Draft) -> Draft:
        return blank.put({"tower": tuple(referee.TOWER.read(values, referee.one_tower))})

    def lacking(self, draft: Draft) -> str:
        return ngettext("{n} button to go.", "{n} buttons to go.", n) if (n := self.free(draft)) else ""


class Dispute(Ring):
    def write(self, draft: Draft) -> Mapping[str, str]:
        return {"towers": write(towers(draft)), "mover": mover(draft)} if draft.held else {}

    def read(self, values: Mapping[str, str], blank: Draft) -> Draft:
        ring = referee.TOWERS.read(values, lambda text: parse_towers(text) if phrase(text) else ())
        return with_ring(blank, ring, referee.MOVER.read(values, referee.seat_to_move))


def starts(sheet: Sequence[Scores], names: Names) -> str:
    """After a loser's choice, the sheet does not know who started."""
    starter: int | None = 0
    for played, last in enumerate(sheet, 1):
        by_totals = {
            next_starter(add_up(sheet[:played], 2), last, seat) for seat in (0, 1) if starter in (seat, None)
        }
        starter = by_totals.pop() if len(by_totals) == 1 else None
    if starter is not None:
        return _("{name} starts battle {number}.", name=names[starter], number=len(sheet) + 1)
    if any(sheet[-1]):
        return _("The scores are level, so {name} chooses who starts.", name=names[sheet[-1].index(0)])
    return _("Whoever did not start the last battle starts the next.")


def ruled(battle: Battle, move: MatchMove, names: Names) -> str:
    """Most arguments are about who moves next."""
    after, told = battle.play(move), commentary.narrate(battle, move, names)
    if after.is_over or battle.sowing(move).extra_turn:
        return told
    passes = _("There is no extra turn, so {name} is next.", name=names[after.to_move])
    return sentences(
        told, passes, looks_like_an_extra_turn(battle, move) and _("An overflow never earns one.")
    )


KIT = Kit[Battle, MatchMove](
    POSITION,
    FinalTower(),
    Dispute(),
    drawing.table,
    starts,
    spoken={"pass": N_("Try to pass")},
    narrate=ruled,
)
