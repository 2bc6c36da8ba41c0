"""From taps to moves: the first tap on a tower previews its move, and the second makes it."""

from boardgames.button_up.rules.notation import Move
from boardgames.button_up.rules.pieces import COLOURS
from boardgames.button_up.rules.round import Battle
from boardgames.table import Scene
from boardgames.table.base import unknown
from boardgames.table.board import Picks


def click(scene: Scene, action: str) -> Picks | str:
    battle: Battle = scene.state
    verb, _, place = action.partition(" ")
    if verb != "tower":
        raise unknown(action)
    battle.play(place)  # A tower that may not be lifted has nothing to preview, so it is refused at once.
    if not place.isdecimal():
        raise unknown(action)
    return (place,) if scene.previews and scene.picks != (place,) else place


def clicks(scene: Scene, move: Move) -> list[str]:
    return [f"tower {move}"] * (2 if scene.previews else 1)


def suggest(battle: Battle, move: Move) -> tuple[str, str]:
    if battle.moves_left == 1:
        return "The tower that you lift ends up on top.", f"Lift tower {move}."
    last = battle.sowing(move).landings[-1]
    nudge = f"Look for a move whose last button is {COLOURS[last.button]} and lands on tower {last.place}."
    return nudge, f"Lift tower {move}."
