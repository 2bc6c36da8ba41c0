"""The question that can be asked about any move of any game."""

from contextlib import suppress
from dataclasses import dataclass, replace

from boardgames.core import IllegalMove, NotationError
from boardgames.core.messages import _, quote
from boardgames.core.state import M, S
from boardgames.core.turns import Turn, take_turn
from boardgames.table.drawing import scenes
from boardgames.table.drawing.board import Scene, final_scores
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.names import Names
from boardgames.table.puzzles.believing import believed
from boardgames.table.puzzles.question import Answer, YesOrNo
from boardgames.table.puzzles.task import Goal, Task, Verdict
from boardgames.table.web.html import Html


def lines_after(game: AnyPlayable, state: S, move: str) -> list[str]:
    """The board's text after the move, with any final scores. Raises `IllegalMove`."""
    after, names = state.play(move), game.names(state.players, state.to_move)
    lines = scenes.describe(game, Scene(after, state.to_move, names, previews=False)).splitlines()
    return lines + (final_scores(after, names) if after.is_over else [])


@dataclass(frozen=True)
class WhatFollows(Goal):
    """Say whether a move is allowed, or whether it leads to one `line` of the board's text, counted from 1.

    The line is taken from that `misreading`, counted from 1, or with 0 from the rules. The move's text is in
    `hex`, since a setting keeps no capital and no space.
    """

    name = "what-follows"
    hex: str = ""
    line: int = 0
    misreading: int = 0

    def start(self, game: AnyPlayable, position: str, untaught: tuple[str, ...] = ()) -> Task:
        state, source = game.parse_round(position), believed(game, *game.misreadings[: self.misreading][-1:])
        try:
            move = bytes.fromhex(self.hex).decode()
            said = lines_after(game, source.seen(state), move)[self.line - 1] if self.line else ""
        except (ValueError, IndexError):
            raise NotationError(_("That question does not fit the position.")) from None
        return _Asked(game, move, self.line, said).start(game, position, untaught)


@dataclass(frozen=True)
class _Asked(YesOrNo[S, M]):
    game: AnyPlayable
    move: str
    line: int
    said: str

    def __post_init__(self) -> None:
        """Its fields are no settings."""

    def prompt(self, state: S) -> str:
        if not self.line:
            return _("You are to move. Is {move} allowed?", move=quote(self.move))
        return _("You play {move}. Is this true then? {line}", move=quote(self.move), line=self.said)

    def judge(self, state: S, answer: Answer[bool], names: Names) -> Verdict:
        try:
            true = "".join(lines_after(self.game, state, self.move)[self.line - 1 : self.line])
        except IllegalMove as error:
            return Verdict(not answer.value, str(error), error.clause)
        return Verdict(answer.value == (true == self.said), true if self.line else _("That is allowed."))

    def draw(self, game: AnyPlayable, scene: Scene[S, M], answer: Answer[bool] | None) -> Html:
        with suppress(IllegalMove):
            if answer:
                turn: Turn[S, M] = take_turn(scene.state, self.move)
                scene = replace(scene, state=turn.after, last=turn)
        return super().draw(game, scene, answer)
