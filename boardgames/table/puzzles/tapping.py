"""What a tap on a game's board comes to, at any table."""

from collections.abc import Callable

from boardgames.core.state import M, S, T, V
from boardgames.core.turns import RoundOrMatch
from boardgames.table.drawing import scenes
from boardgames.table.drawing.board import Picks, Scene
from boardgames.table.drawing.playable import Playable


def after_tap(
    game: Playable[S, V, M],
    scene: Scene[RoundOrMatch[S], M],
    action: str,
    picked: Callable[[Picks], T],
    played: Callable[[str], T],
) -> T:
    """Either other pieces are now `picked`, or the tap completes a move, whose text is then `played`."""
    chosen = scenes.click(game, scene, action)
    return played(chosen) if isinstance(chosen, str) else picked(chosen)
