"""What a game gives the tables. A `Game` with its rules is enough, and each other name makes it better."""

from boardgames.table.drawing.board import Board, Scene
from boardgames.table.drawing.layout import Grid, Place, Ring, Row
from boardgames.table.game import Coach, Game, Theme
from boardgames.table.names import about
from boardgames.table.puzzles.grading import Graded
from boardgames.table.puzzles.moves import Line, MoveGoal
from boardgames.table.puzzles.question import Answer, Question
from boardgames.table.puzzles.task import Verdict
from boardgames.table.web.html import Html, button, felt, tag

__all__ = [
    "Answer",
    "Board",
    "Coach",
    "Game",
    "Graded",
    "Grid",
    "Html",
    "Line",
    "MoveGoal",
    "Place",
    "Question",
    "Ring",
    "Row",
    "Scene",
    "Theme",
    "Verdict",
    "about",
    "button",
    "felt",
    "tag",
]
