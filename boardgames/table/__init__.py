"""Boards to act on. These names are all that a new game needs in order to get tables and puzzles."""

from boardgames.table.board import Board, Scene
from boardgames.table.game import Game
from boardgames.table.puzzles.moves import Line, MoveGoal
from boardgames.table.puzzles.task import Verdict
from boardgames.table.web.html import Html, button, felt, tag

__all__ = ["Board", "Game", "Html", "Line", "MoveGoal", "Scene", "Verdict", "button", "felt", "tag"]
