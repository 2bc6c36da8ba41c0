"""The frames that a reader reaches first, worked out when the book is built so that no click waits."""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import permutations

from boardgames.core.json_text import Json
from boardgames.core.state import M, S
from boardgames.site.remembered import Remembered
from boardgames.table.base import Table
from boardgames.table.play.stored_match import StoredMatch
from boardgames.table.puzzles.demo import Demo
from boardgames.table.puzzles.lesson import Lesson
from boardgames.table.puzzles.puzzle import Puzzle, Sandbox
from boardgames.table.puzzles.task import REPLY
from boardgames.table.storage import keys
from boardgames.table.web.html import offered

# Past the frames that are always stored, a table gets more, nearest first, until it has this many.
ENOUGH_FRAMES = 120
# Two readers who have nothing stored, and differ in all else.
_NEWCOMERS = [
    f"wake {json.dumps({'today': today, 'now': now, 'chance': chance})}"
    for today, now, chance in [("2001-02-03", 10**12, 1), ("2033-05-18", 2 * 10**12, 2)]
]


class _Graph:
    def __init__(self, start: Table) -> None:
        self.tables, self.numbers = [start], {start: 0}
        self.frames = [start.frame()]
        self.edges: list[dict[str, int]] = [{}]

    def add(self, number: int, action: str) -> int:
        """The frame after an action, which is added if it is new."""
        if action not in self.edges[number]:
            table = self.tables[number].act(action)
            self.edges[number][action] = self.numbers.setdefault(table, len(self.tables))
            if len(self.numbers) > len(self.tables):
                self.tables.append(table)
                self.frames.append(table.frame())
                self.edges.append({})
        return self.edges[number][action]

    def act(self, number: int, action: str) -> int:
        """The same, and then the opponents' replies."""
        upcoming = self.tables[after := self.add(number, action)].upcoming
        return self.act(after, REPLY) if upcoming and upcoming.action == REPLY else after

    def tapping(self, number: int, actions: Iterable[str]) -> int:
        """The frame after those of the taps that can be made."""
        for action in actions:
            if action in offered(self.frames[number]["html"]):
                number = self.act(number, action)
        return number

    def repeat(self, number: int, action: str) -> list[int]:
        """Press one button until it does nothing new."""
        seen: list[int] = []
        while number not in seen and action in offered(self.frames[number]["html"]):
            seen.append(number)
            number = self.act(number, action)
        return [*seen, number]

    def expand(self, numbers: Iterable[int]) -> None:
        for number in numbers:
            # A match's hint may take a number of steps that depends on what Python has worked out before.
            unsure = "hint" if isinstance(self.tables[number], StoredMatch) else None
            for action in offered(self.frames[number]["html"]):
                if action != unsure:
                    self.act(number, action)

    def fill(self, first: int) -> None:
        for number in range(first, ENOUGH_FRAMES):
            if number < len(self.tables) < ENOUGH_FRAMES:
                self.expand([number])


def _for_newcomers(table: Table) -> _Graph:
    """The table woken with an empty store, and those first taps whose answer is the same for everyone."""
    graph, (wake, other_wake) = _Graph(table), _NEWCOMERS
    other, woken = table.act(other_wake), graph.act(0, wake)
    graph.edges[0] = {"wake": woken} if other.frame() == graph.frames[woken] else {}
    for action in offered(graph.frames[woken]["html"]):
        if other.act(action).frame() == graph.tables[woken].act(action).frame():
            graph.add(woken, action)
    if table.ruleset and all(prefix.startswith(keys.RULES) for prefix in table.stored.prefixes):
        graph.fill(woken)  # It reads the store only for its rules, so every answer is the same for everyone.
    return graph


def _for_everyone(table: Table) -> _Graph:
    if isinstance(table, Lesson):
        return _for_learners(table)
    if isinstance(table, Sandbox):
        start = Remembered(table.start, {})
        table = replace(table, start=start.of(table.start), task=start.of(table.task))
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
    graph.fill(0)
    return graph


def _led(graph: _Graph, number: int, step: int) -> dict[int, str]:
    """Follow a lesson's pointer to the end of a step. Gives the frames on the way, each with its tap."""
    way = {}
    while isinstance(table := graph.tables[number], Lesson) and table.at == step:
        way[number] = table.tap.action
        number = graph.act(number, way[number])
    return way


def _for_learners(lesson: Lesson[S, M]) -> _Graph:
    """Each step's way in every order, any one other tap on it, a try with that tap, and the ways back."""
    graph = _Graph(lesson)
    for step in lesson.script.steps:
        way = _led(graph, start := graph.numbers[lesson.turned_to(step)], step)
        *picks, last = way.values()
        graph.expand(way)
        for action, stray in [edge for number in way for edge in graph.edges[number].items()]:
            if _led(graph, stray, step):
                # Where the first tap shows a move, the same tap again tries it.
                for trying in (last, action):
                    _led(graph, graph.tapping(stray, [trying]), step)
        for order in permutations(picks):
            _led(graph, graph.tapping(start, order), step)
    for number, frame in enumerate(list(graph.frames)):
        for action in offered(frame["html"]):
            if action in ("back", "reset"):
                graph.add(number, action)
    return graph


def stored_frames(table: Table) -> Json:
    """A graph of frames. Each has its markup as indices into `pieces`, and where each action leads.

    If the table reads the store, its first frame leads only to `wake`, which holds while nothing is stored.
    """
    return _written(_for_newcomers(table) if table.stored.prefixes else _for_everyone(table))


def first_frame(table: Table) -> Json:
    """A graph that leads nowhere, so that every click waits for Python."""
    return _written(_Graph(table))


def _written(graph: _Graph) -> Json:
    first = graph.tables[0]
    pieces: dict[str, int] = {}
    frames = []
    for frame, edges in zip(graph.frames, graph.edges, strict=True):
        split = re.sub(r"<(?=(?:div|button|p|li|details)\b|span role)", "\0<", frame["html"]).split("\0")
        numbered = [pieces.setdefault(piece, len(pieces)) for piece in split]
        frames.append({**frame, "html": numbered, "edges": edges})
    waking = {"waking": first.waking()} if first.stored.prefixes else {}
    return {"pieces": list(pieces), "frames": frames} | waking
