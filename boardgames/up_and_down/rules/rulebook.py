"""The rules of Up & Down, in teaching order."""

from boardgames.core import N_, Rule
from boardgames.core.clauses import Clause
from boardgames.core.rules import SCORING, SET_UP

PLAYERS = range(2, 7)
HAND_SIZE = 6
TURNED_UP = 2
MOST_PILES = PLAYERS[-1] + TURNED_UP
QUIET_TURNS_EACH = 10

SUM = Rule(
    "sum",
    N_("You score the sum of your hand"),
    N_(
        "When the round ends, add up the cards in your hand. That is your score, even if it is below 0. "
        "An empty hand scores 0."
    ),
    part=SCORING,
)
DRAW = Rule(
    "draw",
    N_("Follow a plus card to draw"),
    N_(
        "On your turn, choose one face-up pile of the row, and follow or neutralise its top card. To follow "
        "a plus card, draw that many cards. If the stock is too short, shuffle the discards and put them "
        "under it."
    ),
    house=N_(
        "The followed card stays face up. If there are still too few cards, draw what there is. "
        "You may not follow if you would draw nothing."
    ),
    option=N_("A followed pile is turned over."),
)
DISCARD = Rule(
    "discard",
    N_("Follow a minus card to discard"),
    N_(
        "To follow a minus card, discard that many cards of your choice, whatever their values. "
        "The discards lie face up."
    ),
    house=N_("If you hold fewer, discard them all. With an empty hand you may not follow a minus card."),
)
NEUTRALISE = Rule(
    "neutralise",
    N_("Neutralise a card by bringing it to exactly 0"),
    N_(
        "To neutralise the top card of a pile, put cards from your hand on it that bring it to exactly 0. "
        "One card is enough if it fits."
    ),
)
NO_MIXING = Rule(
    "no-mixing",
    N_("Neutralise with the opposite sign only"),
    N_("Only minus cards neutralise a plus card, and only plus cards neutralise a minus card."),
)
OPEN_OR_CLOSE = Rule(
    "open-or-close",
    N_("Turn the pile over or leave it open"),
    N_(
        "After neutralising, either turn the pile over, which takes it out of the round, or leave it open "
        "with any one of the cards you played on top. That card is the pile's new card for everyone. The "
        "cards under it no longer count, and nobody takes cards back from a pile."
    ),
    option=N_("A single card always turns the pile over."),
)
ROUND_END = Rule(
    "round-end",
    N_("The round ends when every pile is turned over"),
    N_("The round ends as soon as the last pile is turned over."),
    house=N_(
        "You pass if you have no legal move, and only then. The round also ends when all players have "
        "passed one after another, or when nobody has neutralised for 10 turns each. These are quiet turns, "
        "and passes count among them."
    ),
    part=SCORING,
)
PERFECT_HAND = Rule(
    "perfect-hand",
    N_("A perfect hand scores 50"),
    N_(
        "A hand that splits wholly into neutralised groups scores 50. A group is one card, with cards of the "
        "opposite sign that bring it to 0. A sum of 0 is not enough, and an empty hand does not count."
    ),
    part=SCORING,
)
ROW = Rule(
    "row",
    N_("Everyone lays one card to make the row"),
    N_(
        "Two to six play, with sixty cards from −5 to +5 and no 0. Deal six cards each and turn two from the "
        "stock face up. In turn, each player lays one card from their hand face up beside them. These cards "
        "are the row, and each starts a pile. The starter lays first, and then takes the first turn."
    ),
    house=N_("There are six cards of each value. Turns pass to the left."),
    part=SET_UP,
)
MATCH = Rule(
    "match",
    N_("The highest total wins the match"),
    N_("Add up each player's scores over the rounds. The highest total wins."),
    house=N_(
        "Play four rounds, each from a fresh deal. Agree on the first starter. After each round, the "
        "player on the starter's left takes over. Equal totals share the win."
    ),
    option=N_("Any number of rounds."),
    part=SCORING,
)

RULES = (SUM, DRAW, DISCARD, NEUTRALISE, NO_MIXING, OPEN_OR_CLOSE, ROUND_END, PERFECT_HAND, ROW, MATCH)

CHOOSING_A_PILE = Clause(DRAW, N_("Choose one pile of the row"))
PASSING = Clause(ROUND_END, N_("Pass only if you have no move"))
ROUND_OVER = Clause(ROUND_END, N_("Nobody moves once the round is over"))
