"""Boards to act on. These names are all that a new game needs in order to get tables and puzzles."""

from boardgames.table.board import Board, Scene
from boardgames.table.game import Game
from boardgames.table.html import Html, button, felt, tag
from boardgames.table.moves import Line, MoveGoal
from boardgames.table.task import Verdict

__all__ = ["Board", "Game", "Html", "Line", "MoveGoal", "Scene", "Verdict", "button", "felt", "tag"]
