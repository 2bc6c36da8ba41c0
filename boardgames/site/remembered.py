"""A task that works out each of its answers once.

Most tables in a graph of stored frames differ only in their history or their hints, and hold the same tasks.
"""

from collections.abc import Sequence
from functools import cache

from boardgames.core import Rule
from boardgames.table.puzzles.task import Step, Task
from boardgames.table.web.html import Content, Html, join
from boardgames.table.web.screen import Belief


class Remembered(Task):
    """Equal tasks have one stand-in among those `met`, so tables are equal just when they were before."""

    def __init__(self, task: Task, met: dict[Task, "Remembered"]) -> None:
        self._task, self._met, self.note, self.verdict = task, met, task.note, task.verdict
        self._after = cache(lambda action: self.of(task.act(action)))
        self._draw, self._best, self._at_stake = cache(task.draw), cache(task.best), cache(task.at_stake)
        self._misread = cache(task.misread)
        self._controls = cache(lambda active: join(task.controls(active)))
        self._analysis_link = cache(lambda: join(task.analysis_link()))

    def of(self, task: Task) -> "Remembered":
        return self._met.get(task) or self._met.setdefault(task, Remembered(task, self._met))

    def act(self, action: str) -> "Remembered":
        return self._after(action)

    def draw(self, active: bool) -> Html:
        return self._draw(active)

    def controls(self, active: bool) -> Content:
        return self._controls(active)

    def best(self, prefer: Sequence[str] = ()) -> Step | None:
        return self._best(tuple(prefer))

    def misread(self, refused: str = "") -> Belief | None:
        return self._misread(refused)

    def at_stake(self) -> Sequence[Rule]:
        return self._at_stake()

    def analysis_link(self) -> Content:
        return self._analysis_link()

    @property
    def waiting(self) -> int:
        return self._task.waiting

    @property
    def ended(self) -> bool:
        return self._task.ended

    @property
    def position(self) -> str:
        return self._task.position

    def prompt(self) -> str:
        return self._task.prompt()

    def text(self) -> str:
        return self._task.text()

    def steps(self) -> Sequence[Step]:
        return self._task.steps()

    def spell(self, answer: str) -> tuple[str, ...]:
        return self._task.spell(answer)
