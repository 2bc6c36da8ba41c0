"""What a coach tells a newcomer: each rule in a sentence or two, about the cards that it decides."""

from collections.abc import Iterator

from boardgames.auf_und_ab.rules import PASS, Move, View, rulebook
from boardgames.auf_und_ab.rules.pieces import DOWN, is_switch, title, value
from boardgames.core import N_, Rule, _, ngettext


def reminders(view: View) -> Iterator[tuple[Rule, str]]:
    """The rules that bear on the move at hand, the most pressing first."""
    plays = [move for move in view.legal_moves() if move != PASS]
    if any(len(move.cards) == len(view.hand) for move in plays):
        told = N_("You can go out now, and score a point for each card that the others hold.")
        if view.options.count_values:
            told = N_("You can go out now, and score the values of the cards that the others hold.")
        yield rulebook.GOING_OUT, _(told)
    turning, way = view.next_direction != view.direction, title(view.next_direction)
    if turning and not plays:
        told = N_("You must pass. With an odd number of switch cards in this trick, the next goes {way}.")
        yield rulebook.SWITCH, _(told, way=way)
    if not plays:
        yield rulebook.PASS, _("You cannot beat that, so pass. You are then out until the next trick.")
    elif view.to_beat:
        yield _beating(view.to_beat, view.direction)
    elif view.direction == DOWN:
        yield rulebook.TWO_NUMBERS, _("The game now goes Down. Blue numbers count, and 9 is the weakest.")
    else:
        yield (
            rulebook.LEAD,
            _("Be the first to play all your cards. Lead one, or several with the same red number."),
        )
    if turning:
        told = N_("This trick holds an odd number of switch cards. If that stays so, the next goes {way}.")
        yield rulebook.SWITCH, _(told, way=way)
    for double in [card for move in plays for card in move.twice][:1]:
        told = N_("Your {card} is a double. You may play it as one card or as two.")
        yield rulebook.DOUBLES, _(told, card=double)
    for switch in [card for move in plays for card in move.cards if is_switch(card, view.options)][:1]:
        told = N_("Your {card} is a switch card. An odd number in a trick reverses the next trick.")
        yield rulebook.SWITCH, _(told, card=switch)


def _beating(last: Move, direction: str) -> tuple[Rule, str]:
    worth = value(last.cards[0], direction)
    if direction == DOWN:
        return rulebook.DOWN, ngettext(
            "Going Down, lower wins. Play {n} card with a blue number below {value}, or pass.",
            "Going Down, lower wins. Play {n} cards with the same blue number, below {value}, or pass.",
            last.size,
            value=worth,
        )
    return rulebook.BEAT, ngettext(
        "To beat that, play {n} card with a red number above {value}. Or you may pass.",
        "To beat that, play {n} cards with the same red number, above {value}. Or you may pass.",
        last.size,
        value=worth,
    )
