"""Up & Down's options, as a reader who chooses their own rules is told of them."""

from boardgames.core import N_, _, ngettext
from boardgames.table import Variation
from boardgames.table.drawing.variations import AS_DESCRIBED, BY_AGREEMENT, HOUSE_RULE
from boardgames.up_and_down.rules import STANDARD, Options, rulebook

_TO_DRAW = "hands: -3 +1 / -1 +4; row: +2 -4; stock: +5 +3 +1"
_LAST_PILE = "hands: -3 -2 +1 +5 / +4; row: -1 x"


def _last_quiet_turn(options: Options) -> tuple[str, str]:
    return f"{_TO_DRAW}; quiet: {2 * min(options.quiet_turns, STANDARD.quiet_turns) - 1}", "follow 1"


def _last_round(options: Options) -> tuple[str, str]:
    sheet = " / ".join(["3 8"] * (min(options.rounds, STANDARD.rounds) - 1))
    return f"sheet: {sheet} | {_LAST_PILE}", "neutralise 1: +1 close"


VARIATIONS = (
    Variation(
        "follow_closes",
        lambda options: (
            _("A followed pile is turned over.")
            if options.follow_closes
            else _("A followed card stays face up, and can be used again.")
        ),
        rulebook.DRAW,
        HOUSE_RULE,
        N_("The published descriptions allow this too. They do not say what becomes of the card."),
        N_("The followed card stays face up."),
        lambda options: (_TO_DRAW, "follow 1"),
    ),
    Variation(
        "single_closes",
        lambda options: (
            _("A single card always turns the pile over.")
            if options.single_closes
            else _("You may leave a pile open even after neutralising with a single card.")
        ),
        rulebook.OPEN_OR_CLOSE,
        N_("The book plays it so, as one published description does."),
        N_("One published description calls the new top card “smaller”, which a single card is not."),
        example=lambda options: ("hands: -4 +1 / -1 +2; row: +4 -2; stock: +5", "neutralise 1: -4 open"),
    ),
    Variation(
        "hand_size",
        lambda options: ngettext(
            "Deal {n} card each. The rest are the stock.",
            "Deal {n} cards each. The rest are the stock.",
            options.hand_size,
        ),
        rulebook.ROW,
        AS_DESCRIBED,
        BY_AGREEMENT,
        N_("six cards each | 6 cards each | The other…stock."),
    ),
    Variation(
        "quiet_turns",
        lambda options: ngettext(
            "The round ends when nobody has neutralised for {n} turn each.",
            "The round ends when nobody has neutralised for {n} turns each.",
            options.quiet_turns,
        ),
        rulebook.ROUND_END,
        HOUSE_RULE,
        N_("The published descriptions set no limit, so agree on one at your table."),
        N_("10 turns each"),
        _last_quiet_turn,
    ),
    Variation(
        "rounds",
        lambda options: ngettext("A match has {n} round.", "A match has {n} rounds.", options.rounds),
        rulebook.MATCH,
        HOUSE_RULE,
        N_("The published descriptions give no number, so agree on one at your table."),
        N_("four rounds"),
        _last_round,
    ),
    Variation(
        "bonus",
        lambda options: _("A perfect hand scores {n}.", n=options.bonus),
        rulebook.PERFECT_HAND,
        AS_DESCRIBED,
        BY_AGREEMENT,
        N_("scores 50"),
        lambda options: (_LAST_PILE, "neutralise 1: +1 close"),
        step=5,
    ),
)
