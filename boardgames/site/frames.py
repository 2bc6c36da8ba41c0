"""The frames that a reader reaches first, worked out when the book is built so that no click waits."""

import html
import re
from collections.abc import Iterable

from boardgames.table.base import Table
from boardgames.table.puzzles.demo import Demo
from boardgames.table.puzzles.puzzle import Puzzle
from boardgames.table.puzzles.task import REPLY
from boardgames.table.web.forms import Json

# Past the frames that are always stored, a table gets more, nearest first, until it has this many.
ENOUGH_FRAMES = 120


def offered(markup: str) -> list[str]:
    """The actions of the buttons that can be pressed."""
    buttons = re.findall(r'<button type="button" data-action="([^"]*)"([^>]*)>', markup)
    return list(dict.fromkeys(html.unescape(action) for action, rest in buttons if " disabled" not in rest))


class _Graph:
    def __init__(self, start: Table) -> None:
        self.tables, self.numbers = [start], {start: 0}
        self.frames = [start.frame()]
        self.edges: list[dict[str, int]] = [{}]

    def act(self, number: int, action: str) -> int:
        """The frame after an action and the opponents' replies, adding whatever is new."""
        if action not in self.edges[number]:
            table = self.tables[number].act(action)
            if table not in self.numbers:
                self.numbers[table] = len(self.tables)
                self.tables.append(table)
                self.frames.append(table.frame())
                self.edges.append({})
            self.edges[number][action] = self.numbers[table]
        after = self.edges[number][action]
        upcoming = self.tables[after].upcoming
        return self.act(after, REPLY) if upcoming and upcoming.action == REPLY else after

    def repeat(self, number: int, action: str) -> list[int]:
        """Press one button until it does nothing new."""
        seen: list[int] = []
        while number not in seen and action in offered(self.frames[number]["html"]):
            seen.append(number)
            number = self.act(number, action)
        return [*seen, number]

    def expand(self, numbers: Iterable[int]) -> None:
        for number in numbers:
            for action in offered(self.frames[number]["html"]):
                self.act(number, action)


def stored_frames(table: Table) -> Json:
    """A graph of frames. Each has its markup as indices into `pieces`, and where each action leads."""
    graph = _Graph(table)
    graph.expand([0])
    if isinstance(table, Demo):
        graph.expand(graph.repeat(0, "next"))
    if isinstance(table, Puzzle):
        graph.repeat(0, "hint")
        graph.expand(graph.repeat(graph.act(0, "solution"), "back"))
        number, task = 0, table.task
        while task.verdict is None and (step := task.best(table.solution)):
            task = task.follow(step.actions)
            for action in step.actions:
                number = graph.act(number, action)
    # A table that wakes may be replaced by a stored one, so more of its frames would be wasted.
    for number in range(0 if "data_wake" in table.attributes() else ENOUGH_FRAMES):
        if number < len(graph.tables) < ENOUGH_FRAMES:
            graph.expand([number])

    pieces: dict[str, int] = {}
    frames = []
    for frame, edges in zip(graph.frames, graph.edges, strict=True):
        split = re.split(r"(?=<(?:div|button|p|li|details)\b|<span role)", frame["html"])
        numbered = [pieces.setdefault(piece, len(pieces)) for piece in split]
        frames.append({**frame, "html": numbered, "edges": edges})
    return {"pieces": list(pieces), "frames": frames}
