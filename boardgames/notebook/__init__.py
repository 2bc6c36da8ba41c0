"""Tables and explorers in Jupyter."""

from boardgames.notebook.calls import daily, guided, play, progress, puzzle, referee, replay, train, worksheet
from boardgames.notebook.chapter import Chapter
from boardgames.notebook.explorer import explore
from boardgames.notebook.figures import chart
from boardgames.notebook.simulation import simulate, tournament, trial
from boardgames.notebook.widget import TableWidget
from boardgames.notebook.workshop import analysis, editor, puzzle_set, worksheets

__all__ = [
    "Chapter",
    "TableWidget",
    "analysis",
    "chart",
    "daily",
    "editor",
    "explore",
    "guided",
    "play",
    "progress",
    "puzzle",
    "puzzle_set",
    "referee",
    "replay",
    "simulate",
    "tournament",
    "train",
    "trial",
    "worksheet",
    "worksheets",
]
