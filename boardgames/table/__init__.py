"""Boards to act on. These names are enough for a game of your own to get demos, sandboxes and puzzles."""

from boardgames.table.drawing.board import Board, Scene
from boardgames.table.drawing.layout import Grid, Place, Ring, Row
from boardgames.table.game import Game
from boardgames.table.puzzles.moves import Line, MoveGoal
from boardgames.table.puzzles.task import Verdict
from boardgames.table.web.html import Html, button, felt, tag

__all__ = [
    "Board",
    "Game",
    "Grid",
    "Html",
    "Line",
    "MoveGoal",
    "Place",
    "Ring",
    "Row",
    "Scene",
    "Verdict",
    "button",
    "felt",
    "tag",
]
