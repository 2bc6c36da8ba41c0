"""A ring in the editor, and the goals that a reader may set in it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from boardgames.button_up.board.box import BOX
from boardgames.button_up.board.faces import small_tower
from boardgames.button_up.bots.margins import best_margin
from boardgames.button_up.puzzles.goals import BestMove, Land, LastMove, MoveAgain, Win
from boardgames.button_up.rules import Battle, MatchMove, Options
from boardgames.button_up.rules.pieces import COLOURS, SEAT_COLOURS, SEAT_NAMES, Towers, for_seat, write
from boardgames.button_up.rules.round import read_battle
from boardgames.core import NotationError
from boardgames.core.messages import N_, _
from boardgames.core.settings import own_options
from boardgames.core.state import check_seat
from boardgames.core.text import write_fields
from boardgames.table.drafts import Choice, Draft, Slot, Zone
from boardgames.table.kit import Dial, Offer, Whole
from boardgames.table.web.html import Content


def _places(draft: Draft) -> list[str]:
    return [f"place{number + 1}" for number in range(len(BOX.contents(draft.options)))]


def towers(draft: Draft) -> Towers:
    """The ring as far as its last tower."""
    ring = [draft.value(place) for place in _places(draft)]
    while ring and not ring[-1]:
        ring.pop()
    return tuple(ring)


def with_ring(blank: Draft, ring: Towers, to_move: int) -> Draft:
    if len(ring) > len(places := _places(blank)):
        raise NotationError(_("The ring has {most} places at most, not {n}.", most=len(places), n=len(ring)))
    held = {place: tuple(tower) for place, tower in zip(places, ring, strict=False)}
    return blank.put(held).put({"to_move": check_seat(to_move, 2)})


def mover(draft: Draft) -> str:
    return SEAT_COLOURS[int(draft.value("to_move", 0))]


class Ring(Whole[Battle, MatchMove]):
    box = BOX

    def slots(self, draft: Draft) -> Sequence[Slot]:
        places, asks = _places(draft), N_("Build tower {place} from the bottom up.")
        return [
            *(
                Zone(name, str(at), _(asks, place=at), len(places), ordered=True)
                for at, name in enumerate(places, 1)
            ),
            Choice("to_move", _("To move"), "", {str(seat): _(name) for seat, name in enumerate(SEAT_NAMES)}),
        ]

    def face(self, draft: Draft, zone: Zone) -> Content:
        return small_tower(draft.value(zone.name))

    def write(self, draft: Draft) -> Mapping[str, str]:
        return {
            "text": write_fields(
                towers=write(towers(draft)) or "-", to_move=mover(draft), options=draft.options
            )
        }

    def read(self, values: Mapping[str, str], blank: Draft) -> Draft:
        ring, to_move, options = read_battle(values["text"])
        return with_ring(replace(blank, options=options), ring, to_move)

    def build(self, draft: Draft) -> Battle:
        return Battle(
            towers(draft), int(draft.value("to_move", 0)), options=own_options(Options, draft.options)
        )

    def lacking(self, draft: Draft) -> str:
        if len([*filter(None, towers(draft))]) < 2:
            return _("Build two towers or more, in clockwise order. Tap a number to go to that tower.")
        return super().lacking(draft)

    def draft(self, state: Battle, blank: Draft) -> Draft:
        return self.settled(with_ring(replace(blank, options=state.options), state.towers, state.to_move))

    def offers(self, state: Battle) -> Sequence[Offer]:
        last = state.sowing(state.legal_moves()[0]).landings[-1]
        standing = [place for place, tower in enumerate(state.towers, 1) if tower]
        return [
            Offer(
                Win(for_seat(state.to_move, best_margin(state))),
                (Dial("by", range(-24, 25), N_("Lower"), N_("Higher")),),
            ),
            Offer(BestMove()),
            Offer(LastMove()),
            Offer(
                MoveAgain(),
                (Dial("times", range(1, len(state.towers)), N_("Fewer turns"), N_("More turns")),),
            ),
            Offer(
                Land(COLOURS[last.button], last.place),
                (
                    Dial("colour", [*COLOURS.values()], N_("Colour before"), N_("Next colour")),
                    Dial("on", standing, N_("Tower before"), N_("Next tower")),
                ),
            ),
        ]


POSITION = Ring()
