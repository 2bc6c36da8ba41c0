"""The rules of Auf & Ab, in teaching order."""

from boardgames.core import N_, Rule
from boardgames.core.clauses import Clause
from boardgames.core.rules import SCORING, SET_UP

GOING_OUT = Rule(
    "going-out",
    N_("Be the first to play your last card"),
    N_(
        "The round stops as soon as somebody plays their last card. That player scores one point for each "
        "card that the others still hold, whatever its numbers. The others score nothing."
    ),
    part=SCORING,
)
TWO_NUMBERS = Rule(
    "two-numbers",
    N_("Red counts going Up, and blue going Down"),
    N_(
        "Every card shows two numbers: the lower in red and the higher in blue. Going Up, its value is the "
        "red number. Going Down, its value is the blue one."
    ),
)
LEAD = Rule(
    "lead",
    N_("Lead one card, or several of one value"),
    N_(
        "To start a trick, play a set: a single card, or several cards that all have the same value. "
        "When it is your lead, you may not pass."
    ),
)
BEAT = Rule(
    "beat",
    N_("Beat a play with as many cards of a higher value"),
    N_(
        "The turn goes clockwise, round and round until the trick is taken. To beat the last play, play a "
        "set of exactly its size. Going Up, yours must have a higher value: an equal one is not enough."
    ),
)
PASS = Rule(
    "pass",
    N_("Pass, and you are out of the trick"),
    N_(
        "If you cannot beat the last play, or would rather not, pass. You get no more turns in this trick. "
        "Once everybody else has passed, whoever played last takes the trick and leads the next."
    ),
)
DOUBLES = Rule(
    "doubles",
    N_("A double counts as one card or two"),
    N_(
        "A double has the same number at both ends. When you play it, say whether it counts as one card or "
        "two."
    ),
)
SWITCH = Rule(
    "switch",
    N_("An odd number of switch cards changes the direction"),
    N_(
        "A card whose two numbers add up to 9 is a switch card, and there are five. When a trick is taken, "
        "count the switch cards in it. If the count is odd, the next trick goes the other way."
    ),
)
DOWN = Rule(
    "down",
    N_("Going Down, lower beats higher"),
    N_(
        "Going Down, turn your cards round and sort them by their blue numbers. Now 9 is weakest and 0 is "
        "strongest, so you beat a play with a lower value. An equal one is still not enough."
    ),
)
OPENER = Rule(
    "opener",
    N_("The lowest double leads first"),
    N_(
        "Three or four play, with 55 cards from 0-0 to 9-9. Deal 18 each to three players or 13 each to "
        "four, and put the rest aside unseen. Whoever holds the lowest double leads the first trick, with "
        "any set. Every round starts going Up."
    ),
    option=N_("The first play must include that double."),
    part=SET_UP,
)
MATCH = Rule(
    "match",
    N_("The highest total after four rounds wins"),
    N_("Play four rounds and add up each player's points. The highest total wins."),
    house=N_("Players with equal totals share the win."),
    part=SCORING,
)

RULES = (GOING_OUT, TWO_NUMBERS, LEAD, BEAT, PASS, DOUBLES, SWITCH, DOWN, OPENER, MATCH)

ROUND_OVER = Clause(GOING_OUT, N_("The round ends when somebody goes out"))
MUST_LEAD = Clause(LEAD, N_("The leader may not pass"))
ONE_VALUE = Clause(BEAT, N_("A set has only one value"))
SAME_SIZE = Clause(BEAT, N_("Answer with a set of the same size"))
CLOCKWISE = Clause(BEAT, N_("The turn goes clockwise"))
NEXT_LEAD = Clause(PASS, N_("Whoever takes a trick leads the next"))
