"""What a coach tells a newcomer: each rule in a sentence or two, about the tower that it decides."""

from collections.abc import Iterator

from boardgames.button_up.rules import Battle, rulebook
from boardgames.button_up.rules.pieces import colour
from boardgames.core import N_, Rule, _


def reminders(battle: Battle) -> Iterator[tuple[Rule, str]]:
    """The rules that bear on the move at hand, the most pressing first."""
    sowings = {move.place: battle.sowing(move) for move in battle.legal_moves()}
    yield rulebook.WHITE, _("You want your colour high in the final tower. Lift any tower with white in it.")
    if battle.moves_left == 1:
        yield rulebook.LAST_MOVE, _("This is the last move. The tower that you lift ends up on top.")
    for place, sowing in sowings.items():
        if sowing.extra_turn:
            told = N_("Tower {place} would end with {colour} on {colour}, so you would move again.")
            yield rulebook.EXTRA_TURN, _(told, place=place, colour=colour(sowing.landings[-1].button))
    for place, sowing in sowings.items():
        if sowing.overflows:
            told = N_(
                "Tower {place} has more buttons than there are other towers, so the last takes the rest."
            )
            yield rulebook.OVERFLOW, _(told, place=place)
    for place, sowing in sowings.items():
        if sowing.landings[1:]:
            told = N_("The bottom button drops first. That of tower {place} would land on tower {other}.")
            yield rulebook.SOW, _(told, place=place, other=sowing.landings[0].place)
    yield rulebook.HEIGHT, _("A button scores its height in the final tower, so the last moves matter most.")
