"""Showing and playing a position through its game's board, whether it is a round or a whole match."""

from collections.abc import Sequence
from typing import Any

from boardgames.core import Match
from boardgames.core.match import add_up
from boardgames.core.state import Move, Scores, evolve
from boardgames.core.text import count, listing, points, says
from boardgames.table.board import Names, Picks, Scene, Turn
from boardgames.table.game import Game
from boardgames.table.web.html import Html, button, join, row, tag


def round_of(state: Any) -> Any:
    return state.round if isinstance(state, Match) else state


def choices_of(state: Any) -> tuple[Move, ...]:
    return state.choices if isinstance(state, Match) and not state.is_over else ()


def ends_round(turn: Turn) -> bool:
    return (
        len(turn.after.sheet) > len(turn.before.sheet)
        if isinstance(turn.after, Match)
        else turn.after.is_over
    )


def round_turn(turn: Turn) -> Turn | None:
    """The turn as its round saw it, or None if it was a choice between rounds."""
    if not isinstance(turn.before, Match):
        return turn
    if turn.before.choices:
        return None
    after = turn.before.round.play(turn.move) if ends_round(turn) else turn.after.round
    return Turn(turn.before.round, turn.move, after)


def showing(match: Any, last: Turn | None) -> tuple[Any, Turn | None]:
    """The position and turn to draw: the finished round if the turn ended one, and not the next deal."""
    played = round_turn(last) if last and ends_round(last) else None
    return (played.after, played) if played else (match, last)


def take_turn(state: Any, move: Move) -> Turn:
    """Play a move or its text, and keep the move as the engine lists it."""
    after = state.play(move)
    if not isinstance(move, str):
        return Turn(state, move, after)
    listed = state.legal_moves()
    # Only text in an unusual form needs the slow way of finding its move.
    same = [other for other in listed if str(other) == move]
    return Turn(state, same[0] if same else next(m for m in listed if state.play(m) == after), after)


def _round_scene(scene: Scene) -> Scene:
    state, last = round_of(scene.state), scene.last and round_turn(scene.last)
    active = scene.active and not choices_of(scene.state)
    return evolve(scene, state=state, active=active, last=last if last and last.after == state else None)


def draw(game: Game, scene: Scene) -> Html:
    """The board with its description, and any choice that the match is waiting for."""
    offered = choices_of(scene.state) if scene.active else ()
    choices = [button(str(choice).capitalize(), f"play {choice}", main=True) for choice in offered]
    description = tag("p", describe(game, scene), cls="bg-described")
    return join(description, game.board.draw(_round_scene(scene)), row(choices) if choices else None)


def describe(game: Game, scene: Scene) -> str:
    return game.board.describe(_round_scene(scene))


def click(game: Game, scene: Scene, action: str) -> Picks | str:
    """The new picks, or the text of the move that the action completes."""
    verb, _, move = action.partition(" ")
    return move if verb == "play" else game.board.click(_round_scene(scene), action)


def clicks(game: Game, scene: Scene, move: Move) -> tuple[str, ...]:
    if choices_of(scene.state):
        return (f"play {move}",)
    return tuple(game.board.clicks(evolve(_round_scene(scene), picks=()), move))


def suggest(game: Game, state: Any, move: Move) -> tuple[str, str]:
    if choices_of(state):
        return "Think about what each choice leads to.", f"Choose “{move}”."
    return game.board.suggest(round_of(state), move)


def narrate(game: Game, turn: Turn, names: Names) -> str:
    if (played := round_turn(turn)) is None:
        return f"{says(names[turn.before.to_move], 'choose')} “{turn.move}”."
    return game.board.narrate(played.before, played.move, names)


def outcome(game: Game, turn: Turn, names: Names) -> str:
    """The scoring, if the turn ended a round, and the result if it ended a match."""
    played = round_turn(turn)
    if played is None or not played.after.is_over:
        return ""
    lines = list(game.board.working(played.after, names))
    if isinstance(turn.after, Match) and turn.after.is_over:
        lines.append(result(turn.after.winners, turn.after.totals, names))
    return " ".join(lines)


def pace(game: Game, turn: Turn | None) -> int:
    played = turn and round_turn(turn)
    return game.board.pace(played) if played else 700


def result(winners: Sequence[int], totals: Scores, names: Names) -> str:
    total = count(totals[winners[0]], "point")
    if len(winners) == 1:
        return f"{says(names[winners[0]], 'win')} the match with {total}."
    return f"{listing(names[seat] for seat in winners)} share the match with {total} each."


def score_sheet(game: Game, sheet: Sequence[Scores], names: Names) -> Html:
    """The scores by round, with their totals."""

    def line(label: object, scores: Scores) -> Html:
        return tag("tr", tag("th", str(label), scope="row"), (tag("td", points(score)) for score in scores))

    heads = (tag("th", name, scope="col") for name in (game.round_name.capitalize(), *names))
    return tag(
        "table",
        tag("caption", "Score sheet"),
        tag("thead", tag("tr", heads)),
        tag("tbody", (line(number, scores) for number, scores in enumerate(sheet, 1))),
        tag("tfoot", line("Total", add_up(sheet, len(names)))),
        cls="bg-sheet",
    )
