"""A battle's parts, for its text and the editor."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from boardgames.button_up.rules.notation import read_seat
from boardgames.button_up.rules.options import Options
from boardgames.button_up.rules.pieces import COLOURS, SEAT_COLOURS, Towers, colour, parse_towers, write
from boardgames.core import (
    Box,
    Description,
    Draft,
    NotationError,
    Part,
    PieceSlot,
    Settings,
    ToMove,
    _,
    ngettext,
)
from boardgames.core.drafts import Changes, Pieces, Slot
from boardgames.core.json_text import Json
from boardgames.core.settings import own_options
from boardgames.core.state import check_seat
from boardgames.core.text import clean

if TYPE_CHECKING:
    from boardgames.button_up.rules.round import Battle


class Buttons(Box):
    def contents(self, options: Settings) -> Pieces:
        return tuple(own_options(Options, options).buttons)

    def name(self, written: str) -> str:
        return colour(written)

    def count(self, n: int) -> str:
        return ngettext("{n} button", "{n} buttons", n)


def check_places(towers: Towers, most: int) -> None:
    if len(towers) > most:
        raise NotationError(_("The ring has {most} places at most, not {n}.", most=most, n=len(towers)))


def every_place(draft: Draft) -> Towers:
    return tuple(draft.value(f"place{at + 1}") for at in range(len(BOX.contents(draft.options))))


@dataclass(frozen=True)
class Ring(Part[Towers]):
    blank: ClassVar[Towers] = ()

    def read(self, text: str, unseen: bool) -> Towers:
        return parse_towers(text)

    def write(self, value: Towers) -> str:
        return write(value) or "-"

    def slots(self, draft: Draft, players: int) -> Sequence[Slot]:
        most = len(every_place(draft))
        return [
            PieceSlot(
                f"place{at}", str(at), _("Build tower {place} from the bottom up.", place=at), most, True
            )
            for at in range(1, most + 1)
        ]

    def to_slots(self, value: Towers) -> Changes:
        return {f"place{at}": tuple(tower) for at, tower in enumerate(value, 1)}

    def from_slots(self, draft: Draft, players: int) -> Towers:
        """As far as the last tower."""
        ring = every_place(draft)
        return ring[: max((at for at, tower in enumerate(ring, 1) if tower), default=0)]

    def check(self, value: Towers, draft: Draft, players: int) -> None:
        check_places(value, len(every_place(draft)))


def too_few_towers(draft: Draft) -> str:
    if len([*filter(None, every_place(draft))]) < 2:
        return _("Build two towers or more, in clockwise order. Tap a place to go to that tower.")
    return ""


BOX = Buttons(COLOURS)
TO_MOVE = ToMove(
    asks="", reader=lambda text: check_seat(read_seat(text), 2), writer=SEAT_COLOURS.__getitem__, always=True
)


class BattleDescription(Description["Battle"]):
    make: "type[Battle]"
    checks_itself = True

    def __init__(self) -> None:
        super().__init__(BOX, Options, towers=Ring(required=True), to_move=TO_MOVE)

    def values_in(self, text: str, unseen: bool = False) -> Json:
        return super().values_in(text if ":" in clean(text).partition(";")[0] else f"towers: {text}")

    def first(self, blank: Draft) -> Draft:
        return blank

    def lacking(self, draft: Draft) -> str:
        return ("" if self.may_be_over else too_few_towers(draft)) or super().lacking(draft)
