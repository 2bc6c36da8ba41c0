"""Reading a real table as its players type it."""

from collections.abc import Mapping

from boardgames.button_up.board import faces
from boardgames.button_up.board.commentary import rules_shown, working
from boardgames.button_up.rules import Battle, MatchMove, Options
from boardgames.button_up.rules.notation import SEATS
from boardgames.button_up.rules.pieces import COLOURS, colour, parse_towers, read_tower
from boardgames.core import NotationError, Settings
from boardgames.core.messages import N_, _, ngettext
from boardgames.core.settings import own_options
from boardgames.core.text import NOTHING, look_up, phrase, within
from boardgames.table.game import Entry, Referee, Scoring
from boardgames.table.names import Names

TOWER = Entry("tower", N_("Final tower, from the bottom up"), N_("R W B B R W B W R"))
TOWERS = Entry(
    "towers", N_("Towers clockwise, each from the bottom up, with - for a gap"), N_("WRB R - BW - - R BW")
)
MOVER = Entry("mover", N_("Who is to move, red or black"), N_("red"))
MOVE = Entry("move", N_("The place of the tower to lift"), "1")


def _typed(values: Mapping[str, str], entry: Entry) -> str:
    if phrase(text := values.get(entry.name, "")) in NOTHING:
        raise NotationError(_("Type the buttons as R, B and W, such as {example}.", example=_(entry.example)))
    return text


def one_tower(text: str) -> str:
    """A single tower has no empty places, so a dash in it only separates the buttons."""
    return "".join(map(read_tower, phrase(text).replace("-", " ").split()))


def score(values: Mapping[str, str], names: Names, options: Settings) -> Scoring:
    """Score the final tower, which must hold every button: one left out would change all the heights."""
    options = own_options(Options, options)
    with within(_("Final tower")):
        tower = one_tower(_typed(values, TOWER))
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


def seat_to_move(typed: str) -> int:
    """Red moves unless the entry says otherwise."""
    return 0 if phrase(typed) in NOTHING else look_up(SEATS, phrase(typed), N_("{word} is not red or black."))


def position(values: Mapping[str, str], options: Settings) -> Battle:
    """The ring in which a move is to be tried."""
    seat = MOVER.read(values, seat_to_move, _("Who is to move"))
    with within(_("Towers clockwise")):
        towers = parse_towers(_typed(values, TOWERS))
        return Battle(towers, seat, options=own_options(Options, options))


REFEREE = Referee[Battle, MatchMove](
    lambda names: (TOWER,),
    score,
    (TOWERS, MOVER, MOVE),
    position,
    lambda state, move: rules_shown(state, move)[-1],
)
