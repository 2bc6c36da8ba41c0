"""Reading a real table as its players type it."""

import re
from collections.abc import Mapping

from boardgames.button_up.board import faces
from boardgames.button_up.board.commentary import rules_shown, working
from boardgames.button_up.rules.notation import read_seat
from boardgames.button_up.rules.options import Options
from boardgames.button_up.rules.pieces import COLOURS, Towers, parse_towers
from boardgames.button_up.rules.round import Battle
from boardgames.core import NotationError
from boardgames.core.text import clean, count, quote, within
from boardgames.table.board import Names
from boardgames.table.game import Entry, Referee, Scoring

TOWER = Entry("tower", "Final tower, from the bottom up", "R W B B R W B W R")
TOWERS = Entry("towers", "Towers clockwise, each from the bottom up, with - for a gap", "WRB R - BW - - R BW")
MOVER = Entry("mover", "Who is to move, red or black", "red")
MOVE = Entry("move", "The place of the tower to lift", "1")


def _towers(typed: str, example: str) -> Towers:
    if not typed.strip():
        raise NotationError(f"Type the buttons as R, B and W, such as {example}.")
    return parse_towers(re.sub(r";|\band\b", " ", clean(typed)))


def score(values: Mapping[str, str], names: Names, options: Options) -> Scoring:
    """Score the final tower, which must hold every button: one left out would change all the heights."""
    with within("Final tower"):
        # A single tower has no empty places, so a dash in it only separates the buttons.
        tower = "".join(_towers(clean(values.get(TOWER.name, "")).replace("-", " "), TOWER.example))
        for button, colour in COLOURS.items():
            if (found := tower.count(button)) != (wanted := options.buttons.count(button)):
                raise NotationError(f"That is {count(found, f'{colour} button')}, not {wanted}.")
    battle = Battle([tower], options=options)
    return Scoring(battle.scores, working(battle, names), faces.felt(faces.tall_tower(tower, counted=True)))


def position(values: Mapping[str, str], options: Options) -> Battle:
    """The ring in which a move is to be tried. Red moves unless the entry says otherwise."""
    with within("Who is to move"):
        typed = clean(values.get(MOVER.name, "")).rstrip(".")
        colour = {"": "red", "r": "red", "b": "black"}.get(typed, typed)
        if colour not in ("red", "black"):
            raise NotationError(f"{quote(typed)} is not red or black.")
    with within("Towers clockwise"):
        return Battle(
            _towers(values.get(TOWERS.name, ""), TOWERS.example), read_seat(colour), options=options
        )


REFEREE = Referee(
    lambda names: (TOWER,),
    score,
    (TOWERS, MOVER, MOVE),
    position,
    lambda state, move: rules_shown(state, move)[-1],
)
