"""The rules of Button Up!, in teaching order."""

from boardgames.core import N_, Rule
from boardgames.core.clauses import Clause
from boardgames.core.rules import SCORING, SET_UP

HEIGHT = Rule(
    "height",
    N_("A button is worth its height"),
    N_(
        "A battle ends when all nine buttons stand in one tower. Count them from 1 at the bottom to 9 at "
        "the top, and add up each colour. White buttons score for nobody. Whoever has the higher total "
        "scores the difference between the two. Equal totals are a draw, and nobody scores."
    ),
    part=SCORING,
)
WHITE = Rule(
    "white",
    N_("Lift a tower with white in it"),
    N_(
        "The players take turns, and nobody may pass. Pick up one whole tower that has a white button "
        "anywhere in it. Towers belong to nobody, so its other colours do not matter."
    ),
)
SOW = Rule(
    "sow",
    N_("Sow clockwise, bottom button first"),
    N_(
        "Drop the lifted buttons one at a time on the towers that follow clockwise, starting with the bottom "
        "button. Skip the empty places. The place you lifted from stays empty."
    ),
)
OVERFLOW = Rule(
    "overflow",
    N_("The last tower takes what is left over"),
    N_(
        "If you hold more buttons than there are other towers, that is an overflow. Do not go round again. "
        "Give each tower one button, and put all that remain on the last of them, in the order they were in."
    ),
)
EXTRA_TURN = Rule(
    "extra-turn",
    N_("Like on like means you move again"),
    N_(
        "If the last button you sow lands on a button of the same colour, you must move again. White on "
        "white counts too. An overflow never gives an extra turn."
    ),
)
LAST_MOVE = Rule(
    "last-move",
    N_("The eighth move is the last"),
    N_(
        "Every move leaves one tower fewer, so a battle always takes eight moves. When both of the last two "
        "towers have white in them, whoever is to move decides which ends up on top. Each extra turn "
        "changes who gets that last move."
    ),
)
_NEW_RING = Rule(
    "match",
    N_("Set out a ring of nine buttons"),
    N_(
        "One player is red and the other black. For each battle, set out three red, three black and three "
        "white buttons singly in a ring, in a random order. Whoever is behind in the match moves first. If "
        "a battle brings the match level, its loser chooses who starts the next."
    ),
    house=N_(
        "Red starts the first battle. A loser who may choose the starter does so before the new ring is set "
        "out. If the match is level after a drawn battle, whoever did not start that battle starts the next."
    ),
    part=SET_UP,
)
_FIFTEEN = Rule(
    "match",
    N_("The first to 15 points wins the match"),
    N_("Add up your scores from all the battles: 15 points or more wins."),
    part=SCORING,
)
MATCH = Rule(
    "match",
    _FIFTEEN.title,
    N_(
        "One player is red and the other black. For each battle, set out three red, three black and three "
        "white buttons singly in a ring, in a random order. Whoever is behind in the match moves first. If "
        "a battle brings the match level, its loser chooses who starts the next. Add up your scores from "
        "all the battles: 15 points or more wins."
    ),
    house=_NEW_RING.house,
    part=SET_UP,
    on_card=(_NEW_RING, _FIFTEEN),
)

RULES = (HEIGHT, WHITE, SOW, OVERFLOW, EXTRA_TURN, LAST_MOVE, MATCH)

ONE_TOWER = Clause(HEIGHT, N_("A battle ends with one tower"))
NO_PASSING = Clause(EXTRA_TURN, N_("Nobody may pass"))
STARTER = Clause(MATCH, N_("The totals decide who starts a battle"))
LOSER_CHOOSES = Clause(MATCH, N_("On level totals, the loser chooses who starts"))
