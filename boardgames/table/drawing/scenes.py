"""Drawing a round or a match through its game's board, and turning taps into moves."""

from dataclasses import replace

from boardgames.core.state import M, S, V
from boardgames.core.turns import RoundOrMatch, Turn, choices_of, ends_round, round_of, round_turn
from boardgames.table.drawing.board import Picks, Scene
from boardgames.table.drawing.narration import choice_label
from boardgames.table.drawing.playable import Playable
from boardgames.table.web.actions import split_action
from boardgames.table.web.html import Content, Html, button, join, row, switched_off, tag


def showing(scene: Scene[RoundOrMatch[S], M]) -> Scene[RoundOrMatch[S], M]:
    """The scene with the finished round on the board, and not the next deal, if its last turn ended one."""
    played = round_turn(scene.last) if scene.last and ends_round(scene.last) else None
    return replace(scene, state=played.after, last=played) if played else scene


def round_scene(scene: Scene[RoundOrMatch[S], M]) -> Scene[S, M]:
    """The scene as the game's board gets it, with no match around the round."""
    state, last = round_of(scene.state), round_turn(scene.last) if scene.last else None
    shown = vars(scene).copy()
    shown.update(state=state, active=scene.active and not choices_of(scene.state))
    shown.update(last=last if last and last.after == state else None)
    return Scene(**shown)


def draw(game: Playable[S, V, M], scene: Scene[RoundOrMatch[S], M]) -> Html:
    """The board with its description."""
    return join(tag("p", describe(game, scene), cls="bg-described"), game.board.draw(round_scene(scene)))


def controls(game: Playable[S, V, M], scene: Scene[RoundOrMatch[S], M]) -> Content:
    """The game's buttons, or any choice that the match is waiting for. They stay while others move."""
    if choices := choices_of(scene.state):
        offered: Content = row(
            button(choice_label(one).capitalize(), f"play {one}", main=True) for one in choices
        )
    else:
        offered = None if scene.state.is_over else game.board.controls(round_scene(scene))
    return offered if scene.active else switched_off(offered)


def describe(game: Playable[S, V, M], scene: Scene[RoundOrMatch[S], M]) -> str:
    return game.board.describe(round_scene(scene))


def click(game: Playable[S, V, M], scene: Scene[RoundOrMatch[S], M], action: str) -> Picks | str:
    """The new picks, or the text of the move that the action completes."""
    verb, move = split_action(action)
    return move if verb == "play" else game.board.click(round_scene(scene), action)


def clicks(game: Playable[S, V, M], scene: Scene[RoundOrMatch[S], M], move: M) -> tuple[str, ...]:
    if choices_of(scene.state):
        return (f"play {move}",)
    return tuple(game.board.clicks(replace(round_scene(scene), picks=()), move))


def picks_for(game: Playable[S, V, M], scene: Scene[RoundOrMatch[S], M], move: M) -> Picks:
    """What is picked when the move needs only its last click."""
    scene = replace(scene, active=True, picks=())
    for action in clicks(game, scene, move)[:-1]:
        if not isinstance(picks := click(game, scene, action), str):
            scene = replace(scene, picks=picks)
    return scene.picks


def pace(game: Playable[S, V, M], turn: Turn[RoundOrMatch[S], M] | None) -> int:
    played = round_turn(turn) if turn else None
    return game.board.pace(played) if played else 700
