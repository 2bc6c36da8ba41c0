"""Reading a real table as its players type it."""

import re
from collections.abc import Mapping

from boardgames.button_up.board import faces
from boardgames.button_up.board.commentary import rules_shown, working
from boardgames.button_up.rules import Battle, MatchMove, Options
from boardgames.button_up.rules.pieces import COLOURS, SEAT_BUTTONS, Towers, button_of, colour, parse_towers
from boardgames.core import NotationError, Settings
from boardgames.core.settings import own_options
from boardgames.core.text import clean, within
from boardgames.core.words import N_, _, ngettext
from boardgames.table.game import Entry, Referee, Scoring
from boardgames.table.names import Names

TOWER = Entry("tower", N_("Final tower, from the bottom up"), "R W B B R W B W R")
TOWERS = Entry(
    "towers", N_("Towers clockwise, each from the bottom up, with - for a gap"), "WRB R - BW - - R BW"
)
MOVER = Entry("mover", N_("Who is to move, red or black"), "red")
MOVE = Entry("move", N_("The place of the tower to lift"), "1")


def _towers(typed: str, example: str) -> Towers:
    if not typed.strip():
        raise NotationError(_("Type the buttons as R, B and W, such as {example}.", example=example))
    return parse_towers(re.sub(r";|\band\b", " ", clean(typed)))


def score(values: Mapping[str, str], names: Names, options: Settings) -> Scoring:
    """Score the final tower, which must hold every button: one left out would change all the heights."""
    options = own_options(Options, options)
    with within(_("Final tower")):
        # A single tower has no empty places, so a dash in it only separates the buttons.
        tower = "".join(_towers(clean(values.get(TOWER.name, "")).replace("-", " "), TOWER.example))
        for button in COLOURS:
            if (found := tower.count(button)) != (wanted := options.buttons.count(button)):
                raise NotationError(
                    ngettext(
                        "That is {n} {colour} button, not {wanted}.",
                        "That is {n} {colour} buttons, not {wanted}.",
                        found,
                        colour=colour(button),
                        wanted=wanted,
                    )
                )
    battle = Battle([tower], options=options)
    return Scoring(battle.scores, working(battle, names), faces.felt(faces.tall_tower(tower, counted=True)))


def _mover(typed: str) -> int:
    """Red moves unless the entry says otherwise."""
    word = {"": "red", "r": "red", "b": "black"}.get(typed.rstrip("."), typed.rstrip("."))
    return SEAT_BUTTONS.index(button_of(word, SEAT_BUTTONS))


def position(values: Mapping[str, str], options: Settings) -> Battle:
    """The ring in which a move is to be tried."""
    seat = MOVER.read(values, _mover, _("Who is to move"))
    with within(_("Towers clockwise")):
        towers = _towers(values.get(TOWERS.name, ""), TOWERS.example)
        return Battle(towers, seat, options=own_options(Options, options))


REFEREE = Referee[Battle, MatchMove](
    lambda names: (TOWER,),
    score,
    (TOWERS, MOVER, MOVE),
    position,
    lambda state, move: rules_shown(state, move)[-1],
)
