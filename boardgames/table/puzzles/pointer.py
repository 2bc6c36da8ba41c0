"""Finding the tap that leads to a move, and pointing at it on any game's board."""

import re
from collections import deque
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from boardgames.core import IllegalMove, NotationError
from boardgames.core.messages import _
from boardgames.core.state import M, S
from boardgames.core.turns import Turn
from boardgames.table.drawing import scenes
from boardgames.table.drawing.board import Scene
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.web.html import Content, Html, escape, join, offered


class Tap(NamedTuple):
    action: str
    takes_back: bool


@lru_cache(maxsize=256)  # Its search draws the board many times.
def next_tap(game: AnyPlayable, scene: Scene[S, M], turn: Turn[S, M]) -> Tap:
    """The first of the fewest taps that make the move from what is picked. Wrong picks go back first."""
    wanted = scenes.clicks(game, scene, turn.move)
    waiting: deque[tuple[Scene[S, M], Tap | None]] = deque([(scene, None)])
    seen = {frozenset(scene.picks)}
    while waiting:
        now, first = waiting.popleft()
        for tap in _worth_trying(game, now, wanted):
            try:
                chosen = scenes.click(game, now, tap.action)
                if isinstance(chosen, str) and turn.before.play(chosen) == turn.after:
                    return first or tap
            except (IllegalMove, NotationError):
                continue
            if not isinstance(chosen, str) and frozenset(chosen) not in seen:
                seen.add(frozenset(chosen))
                waiting.append((replace(now, picks=chosen), first or tap))
    raise NotationError(_("No taps on this board make the move {move}.", move=turn.move))


def _pressed(markup: str) -> list[str]:
    return offered("".join(re.findall(r'<button[^>]* aria-pressed="true"[^>]*>', markup)))


def previewed(game: AnyPlayable, scene: Scene[S, M]) -> str | None:
    """The move that a second tap on a picked piece would make. Such a board asks for that tap."""
    chosen = (scenes.click(game, scene, action) for action in _pressed(scenes.draw(game, scene)))
    return next((move for move in chosen if isinstance(move, str)), None)


def _worth_trying(game: AnyPlayable, scene: Scene[S, M], wanted: tuple[str, ...]) -> list[Tap]:
    markup = join(scenes.draw(game, scene), scenes.controls(game, scene))
    on_offer, pressed = offered(markup), _pressed(markup)
    # Their order does not matter, so the search need only put back the last.
    wrong = [Tap(action, takes_back=True) for action in pressed if action not in wanted][-1:]
    return [*wrong, *(Tap(action, takes_back=False) for action in wanted if action in on_offer)]


def pointed(controls: Content, tap: Tap) -> Html:
    """The markup with the tap's button marked, if that is in it. lesson.css makes a pointer of its title."""
    label = _("Put back") if tap.takes_back else _("Tap")
    action = f' data-action="{escape(tap.action)}"'
    return Html(
        join(controls).replace(
            action, f'{action} data-pointed title="{escape(label)}" aria-current="step"', 1
        )
    )
