"""A goal is what a puzzle asks, as data. A task is a reader's attempt at it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self, TypeAlias

from boardgames.core import Rule, Settings
from boardgames.core.messages import N_
from boardgames.core.text import clean, look_up
from boardgames.table.base import Note
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.web.actions import split_action
from boardgames.table.web.html import Content, Html
from boardgames.table.web.screen import Belief

REPLY = "reply"

Clicks: TypeAlias = tuple[str, ...]  # The actions that make one decision.


class Verdict(NamedTuple):
    """How an attempt ended, and why. `rule` is the one to read again, if the failure itself shows which."""

    won: bool
    text: str
    rule: Rule | None = None


class Step(NamedTuple):
    """One decision: the clicks that make it, a nudge towards it, and the decision in words.

    Its `aim` is the decision in notation, which stays the same while the clicks that are still needed change.
    """

    actions: tuple[str, ...]
    aim: str = ""
    nudge: str = ""
    tell: str = ""
    on_paper: str = ""  # If `tell` speaks of the screen.


class Task(ABC):
    """An immutable attempt. While it is `waiting`, the action `reply` makes an opponent move."""

    note: Note
    verdict: Verdict | None

    @property
    def waiting(self) -> int:
        """The milliseconds until an opponent moves, or 0 if none is about to."""
        return 0

    @property
    def ended(self) -> bool:
        """Whether there is nothing more to do."""
        return self.verdict is not None

    @property
    @abstractmethod
    def position(self) -> str:
        """The starting position in its one written form."""

    @abstractmethod
    def prompt(self) -> str:
        """What the reader is asked to do."""

    def prompt_on_paper(self) -> str:
        return self.prompt()

    @abstractmethod
    def act(self, action: str) -> Self:
        """The attempt after a click. Raises `IllegalMove` or `NotationError`."""

    @abstractmethod
    def draw(self, active: bool) -> Html:
        """The board, with buttons if it is active."""

    def controls(self, active: bool) -> Content:
        """One row of buttons for under the message. Without one, the message has that room too."""
        return None

    @abstractmethod
    def text(self) -> str:
        """The board as plain text."""

    @abstractmethod
    def steps(self) -> Sequence[Step]:
        """Every decision open to the reader, right or wrong, starting from nothing picked."""

    @abstractmethod
    def best(self, prefer: Sequence[str] = ()) -> Step | None:
        """A decision that keeps the win, from `prefer` if it has one, or None if the attempt is lost."""

    @abstractmethod
    def spell(self, answer: str) -> tuple[str, ...]:
        """The clicks for one decision as an author writes it."""

    @property
    def lost(self) -> bool:
        """Whether the attempt can no longer succeed, even if the board has yet to show it."""
        task = self.follow(())
        return not task.verdict.won if task.verdict else task.best() is None

    def winning(self) -> Iterator[Clicks]:
        """Every decision that keeps the win."""
        return (step.actions for step in self.steps() if not self.follow(step.actions).lost)

    def under(self, game: AnyPlayable) -> "Task":
        """The attempt as it stands, with the same buttons, but played and judged by that game's rules."""
        return self

    def misread(self, refused: str = "") -> Belief | None:
        """The one misreading that predicts the refused action, or with none this failed attempt."""
        return None

    def at_stake(self) -> Sequence[Rule]:
        """The rules on which a lost attempt turned, the most telling first."""
        return ()

    def analysis_link(self) -> Content:
        """A link that opens its position on the analysis board, if it is one to move in."""
        return None

    def perform(self, answer: str) -> Self:
        """The attempt after one decision as an author writes it."""
        return self.follow(self.spell(answer))

    def follow(self, actions: Sequence[str]) -> Self:
        """The attempt after those clicks and the opponents' replies."""
        task = self
        for action in actions:
            task = task.act(action)
        while task.waiting:
            task = task.act(REPLY)
        return task


class AnsweredWhole(Task):
    """A task of several steps that are all written down, in any order."""

    @abstractmethod
    def right_answers(self) -> Iterator[str]:
        """Each once, in words. There may be too many to go through."""


@dataclass(frozen=True)
class Goal(Settings, ABC):
    """Written as its `name` and its settings: `score at_least=5 moves=2`."""

    name: ClassVar[str]

    @abstractmethod
    def start(self, game: AnyPlayable, position: str, untaught: tuple[str, ...] = ()) -> Task:
        """A fresh attempt from the position."""

    def written(self) -> str:
        return f"{self.name} {self}".rstrip()

    def _for_editor(self, position: str) -> str:
        """A whole position that has this one in it, if the goal is set on only a few pieces."""
        return position


def read_goal(goals: Sequence[type[Goal]], text: str) -> Goal:
    name, settings = split_action(clean(text))
    refusal = N_("There is no goal {word}. Expected {known}.")
    return look_up({goal.name: goal for goal in goals}, name, refusal).parse(settings)


def winning_actions(task: Task) -> list[str] | None:
    """The reader's clicks that solve the task, without the replies between them; None if there are none."""
    actions: list[str] = []
    while task.verdict is None and (step := task.best()):
        actions += step.actions
        task = task.follow(step.actions)
    return actions if task.verdict and task.verdict.won else None


def losing_actions(task: Task) -> list[str] | None:
    """Clicks that fail the task, or None if nothing the reader does can."""
    if task.verdict:
        return None if task.verdict.won else []
    for step in task.steps():
        if (rest := losing_actions(task.follow(step.actions))) is not None:
            return [*step.actions, *rest]
    return None
