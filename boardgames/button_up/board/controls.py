"""From taps to moves: the first tap on a tower previews its move, and the second makes it."""

from boardgames.button_up.rules import Battle, MatchMove
from boardgames.button_up.rules.pieces import colour
from boardgames.core import N_, _
from boardgames.table import Scene
from boardgames.table.drawing.board import Picks
from boardgames.table.web.actions import split_action, unknown


def click(scene: Scene[Battle, MatchMove], action: str) -> Picks | str:
    battle = scene.state
    verb, place = split_action(action)
    if verb != "tower":
        raise unknown(action)
    battle.play(place)  # A tower that may not be lifted has nothing to preview, so it is refused at once.
    if not place.isdecimal():
        raise unknown(action)
    return (place,) if scene.previews and scene.picks != (place,) else place


def clicks(scene: Scene[Battle, MatchMove], move: MatchMove) -> list[str]:
    return [f"tower {move}"] * (2 if scene.previews else 1)


def suggest(battle: Battle, move: MatchMove) -> tuple[str, str]:
    last, tell = battle.sowing(move).landings[-1], _("Lift tower {place}.", place=move)
    if battle.moves_left == 1:
        return _("The tower that you lift ends up on top."), tell
    nudge = N_("Look for a move whose last button is {colour} and lands on tower {place}.")
    return _(nudge, colour=colour(last.button), place=last.place), tell
