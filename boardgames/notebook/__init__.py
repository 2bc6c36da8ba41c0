"""Tables and explorers in Jupyter."""

from boardgames.notebook.calls import (
    classroom,
    daily,
    guided,
    our_rules,
    play,
    practice,
    progress,
    puzzle,
    quick_check,
    referee,
    replay,
    train,
    worksheet,
)
from boardgames.notebook.chapter import Chapter
from boardgames.notebook.exercise import Exercise
from boardgames.notebook.explorer import explore
from boardgames.notebook.figures import chart
from boardgames.notebook.matches import play_match
from boardgames.notebook.simulation import Standing, simulate, tournament, trial
from boardgames.notebook.widget import TableWidget
from boardgames.notebook.workshop import analysis, editor, puzzle_set, worksheets
from boardgames.notebook.writing import prose

__all__ = [
    "Chapter",
    "Exercise",
    "Standing",
    "TableWidget",
    "analysis",
    "chart",
    "classroom",
    "daily",
    "editor",
    "explore",
    "guided",
    "our_rules",
    "play",
    "play_match",
    "practice",
    "progress",
    "prose",
    "puzzle",
    "puzzle_set",
    "quick_check",
    "referee",
    "replay",
    "simulate",
    "tournament",
    "train",
    "trial",
    "worksheet",
    "worksheets",
]
