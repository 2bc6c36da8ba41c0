"""What a game gives the tables. A `Game` with its rules is enough, and each other name makes it better."""

from boardgames.table.base import Table
from boardgames.table.drawing.board import Board, Scene
from boardgames.table.drawing.faces import Faces, Item
from boardgames.table.drawing.layout import Grid, Place, Ring, Row
from boardgames.table.drawing.picture import Band
from boardgames.table.drawing.variations import Variation
from boardgames.table.game import Coach, Dial, Game, GoalMenu, Offer, Reading, Referee, Theme
from boardgames.table.names import about
from boardgames.table.puzzles.good_move import GoodMove
from boardgames.table.puzzles.grading import Graded, Proof
from boardgames.table.puzzles.moves import Line, MoveGoal
from boardgames.table.puzzles.question import Answer, Question
from boardgames.table.puzzles.task import Verdict
from boardgames.table.puzzles.win import Win
from boardgames.table.web.html import Html, button, felt, tag

__all__ = [
    "Answer",
    "Band",
    "Board",
    "Coach",
    "Dial",
    "Faces",
    "Game",
    "GoalMenu",
    "GoodMove",
    "Graded",
    "Grid",
    "Html",
    "Item",
    "Line",
    "MoveGoal",
    "Offer",
    "Place",
    "Proof",
    "Question",
    "Reading",
    "Referee",
    "Ring",
    "Row",
    "Scene",
    "Table",
    "Theme",
    "Variation",
    "Verdict",
    "Win",
    "about",
    "button",
    "felt",
    "tag",
]
