"""Answers that are given by a tap on the board: a tower, a player, or a picture of what would happen."""

from abc import ABC
from collections.abc import Callable

from boardgames.button_up.rules import MatchMove
from boardgames.core import _
from boardgames.table import Answer, Html, Question, Scene, tag
from boardgames.table.drawing.board import P
from boardgames.table.puzzles.question import A
from boardgames.table.web.html import Content, classes, piece


class Tapped(Question[P, MatchMove, A], ABC):
    on_the_board = True

    def mark(self, scene: Scene[P, MatchMove], answer: Answer[A]) -> Html:
        """A tick or a cross for the answer that was given, for the eye and for the ear."""
        right = self.judge(scene.state, answer, scene.names).won
        said = tag("span", _("Right answer:") if right else _("Wrong answer:"), " ")
        label = self.choices(scene.state, scene.names)[answer.value]
        return tag(
            "span",
            tag("span", "✓ " if right else "✗ ", aria_hidden="true"),
            tag("span", said, label, cls="bg-described"),
            cls=classes("bu-mark", given=True, wrong=not right),
        )

    def tiles(
        self, scene: Scene[P, MatchMove], answer: Answer[A] | None, face: Callable[[A, str], Content]
    ) -> Html:
        """The choices side by side, each with the `face` for its value and its label."""
        tiles = []
        for index, (value, label) in enumerate(self.choices(scene.state, scene.names).items()):
            tile = piece(
                face(value, label), f"answer {index}" if scene.active else None, label, cls="bu-tile"
            )
            tiles.append(tag("div", tile, answer and answer.value == value and self.mark(scene, answer)))
        return tag("div", tiles, cls="bu-tiles")
