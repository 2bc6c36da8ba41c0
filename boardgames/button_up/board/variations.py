"""Button Up!'s options, as a reader who chooses their own rules is told of them."""

from boardgames.button_up.rules import STANDARD, Options, rulebook
from boardgames.core import N_, _, ngettext
from boardgames.table import Variation
from boardgames.table.drawing.variations import AS_DESCRIBED, BY_AGREEMENT

_NINE_BUTTONS = N_("nine | to 9 at the top | eighth | eight | three red…white | Nine buttons…practice.")


def _ring(options: Options) -> str:
    told = N_(
        "The ring has {n} buttons: {each} red, {each} black and {whites} white. A battle takes {moves} moves."
    )
    n = len(options.buttons)
    return _(told, n=n, each=options.each, whites=options.whites, moves=n - 1)


def _last_battle(options: Options) -> tuple[str, str]:
    """The move scores 2."""
    return f"sheet: {max(min(options.target, STANDARD.target) - 2, 0)} 0 | WR B", "1"


VARIATIONS = (
    Variation(
        "extra_turn_after_overflow",
        lambda options: (
            _("An overflow gives an extra turn too, if its last button then lies on one of the same colour.")
            if options.extra_turn_after_overflow
            else _("An overflow never gives an extra turn.")
        ),
        rulebook.EXTRA_TURN,
        N_("The book plays it so, after the fuller published descriptions."),
        N_("One review gives the extra turn without the exception for an overflow."),
        N_("An overflow never…turn. | unless it was an overflow | Moving again…colours. | Otherwise,"),
        lambda options: ("WRR B WB", "1"),
        needs="extra_turn",
    ),
    Variation(
        "extra_turn",
        lambda options: (
            _("If your last button lands on its own colour, you must move again.")
            if options.extra_turn
            else _("There are no extra turns.")
        ),
        rulebook.EXTRA_TURN,
        AS_DESCRIBED,
        BY_AGREEMENT,
        N_(
            "Like on like…again | If the last…too. | Each extra turn…move. | "
            "If your last…on red. | Otherwise,…again."
        ),
        lambda options: ("WR B R W", "1"),
    ),
    Variation(
        "target",
        lambda options: ngettext(
            "The first to {n} point wins the match.",
            "The first to {n} points wins the match.",
            options.target,
        ),
        rulebook.MATCH,
        AS_DESCRIBED,
        BY_AGREEMENT,
        N_("15 points"),
        _last_battle,
    ),
    Variation("each", _ring, rulebook.MATCH, AS_DESCRIBED, BY_AGREEMENT, _NINE_BUTTONS),
    Variation("whites", _ring, rulebook.MATCH, AS_DESCRIBED, BY_AGREEMENT, _NINE_BUTTONS),
)
