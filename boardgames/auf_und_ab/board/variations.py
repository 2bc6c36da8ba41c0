"""Auf & Ab's options, as a reader who chooses their own rules is told of them."""

from boardgames.auf_und_ab.rules import STANDARD, Options, rulebook
from boardgames.core import N_, _, ngettext
from boardgames.table import Variation
from boardgames.table.drawing.variations import AS_DESCRIBED, BY_AGREEMENT

_LAST_CARD = "hands: 3-7 / 2-5 6-8 / 4-9"
_LAST_PASS = "hands: 0-2 1-3 / 2-5 6-8 / 4-9; trick: 4-5; passed: 2"


def _last_round(options: Options) -> tuple[str, str]:
    sheet = " / ".join(["0 2 0", "4 0 0", "0 0 5"][: min(options.rounds, STANDARD.rounds) - 1])
    return f"sheet: {sheet} | {_LAST_CARD}", "3-7"


VARIATIONS = (
    Variation(
        "count_values",
        lambda options: (
            _("Each card left scores the number that counts as the round ends. A double scores it once.")
            if options.count_values
            else _("Each card left scores one point, whatever its numbers.")
        ),
        rulebook.GOING_OUT,
        N_("The designer counts the cards, and so does the book."),
        N_("One review scores the “sum” of the cards left. The details are the book's house rule."),
        N_(
            "one point for each card | whatever its numbers | "
            "a point for each card | If they hold…you score 6."
        ),
        lambda options: (_LAST_CARD, "3-7"),
    ),
    Variation(
        "double_opens",
        lambda options: (
            _("The first play must include the lowest double.")
            if options.double_opens
            else _("Whoever holds the lowest double may lead any set.")
        ),
        rulebook.OPENER,
        N_("This is how the book reads the published descriptions."),
        N_("The published descriptions can also be read in this way."),
        N_("with any set"),
        lambda options: ("hands: 0-0 2-5 3-7 / 1-2 4-4 / 4-5 6-8; opening: yes", "2-5"),
    ),
    Variation(
        "rounds",
        lambda options: ngettext("A match has {n} round.", "A match has {n} rounds.", options.rounds),
        rulebook.MATCH,
        AS_DESCRIBED,
        BY_AGREEMENT,
        N_("four rounds"),
        _last_round,
    ),
    Variation(
        "switches",
        lambda options: (
            _("An odd number of switch cards in a trick changes the direction.")
            if options.switches
            else _("No card is a switch card, so every trick goes Up.")
        ),
        rulebook.SWITCH,
        AS_DESCRIBED,
        BY_AGREEMENT,
        N_(
            "An odd number…direction | A card whose…other way. | "
            "A card whose…direction. | After the trick…cards."
        ),
        lambda options: (_LAST_PASS, "pass"),
    ),
    Variation(
        "switch_sum",
        lambda options: _("A card whose two numbers add up to {n} is a switch card.", n=options.switch_sum),
        rulebook.SWITCH,
        AS_DESCRIBED,
        BY_AGREEMENT,
        N_("add up to 9 | and there are five | add up to nine"),
        lambda options: (_LAST_PASS, "pass"),
        needs="switches",
    ),
)
