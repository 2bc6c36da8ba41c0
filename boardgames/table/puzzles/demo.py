"""A worked example to step through."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from boardgames.core import IllegalMove, NotationError
from boardgames.core.messages import _
from boardgames.table.base import Note, Table
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.puzzles.task import Task
from boardgames.table.web.actions import unknown
from boardgames.table.web.html import Content, Html, button, fold, row, tag, unbroken


class Slide(NamedTuple):
    task: Task
    note: Note


def task_note(task: Task) -> Note:
    """What a task has to say: the story of the last move, and then its verdict if it has one."""
    if task.verdict is None:
        return task.note
    won, text, rule = task.verdict
    return Note(
        text, "good" if won else "bad", None if won else rule, cause=task.note.text, tip=task.note.tip
    )


def slides(task: Task, steps: Iterable[tuple[str, str]]) -> tuple[Slide, ...]:
    """Play an author's steps. An empty one only talks, and one marked `!` is a mistake that is not kept."""
    made = []
    for step, caption in steps:
        if step.startswith("!"):
            made.append(_mistake(task, step[1:].strip(), caption))
            continue
        if step:
            task = task.perform(step)
        said = task.verdict.text if task.verdict else task.note.detail
        made.append(Slide(task, Note(caption or task.note.text, detail=said if step else "")))
    return tuple(made)


def _mistake(task: Task, step: str, caption: str) -> Slide:
    try:
        tried = task.perform(step)
    except IllegalMove as error:
        return Slide(task, Note(caption, "bad", detail=str(error)))
    if (said := task_note(tried)).tone != "bad":
        raise NotationError(
            _("The step “{step}” is marked as a mistake, but nothing is wrong with it.", step=step)
        )
    return Slide(tried, Note(caption, "bad", detail=said.text))


def step_count(at: int, size: int) -> Html:
    """Where the step `at`, counted from 0, stands among `size`."""
    return tag("span", _("{step} of {steps}", step=at + 1, steps=size), cls="bg-count")


def stepped(at: int, size: int, verb: str) -> int:
    """Where Back or Next leads."""
    return min(at + 1, size - 1) if verb == "next" else max(at - 1, 0)


@dataclass(frozen=True, kw_only=True)
class Demo(Table):
    game: AnyPlayable
    slides: tuple[Slide, ...]
    at: int = 0

    def respond(self, verb: str, argument: str) -> Self:
        if verb not in ("next", "back", "undo", "reset"):
            raise unknown(verb)
        at = 0 if verb == "reset" else stepped(self.at, len(self.slides), verb)
        return replace(self, at=at, note=self.slides[at].note)

    @property
    def status(self) -> str:
        return "over" if self.at == len(self.slides) - 1 else "open"

    def parts(self) -> dict[str, Content]:
        captions = tag("ol", (tag("li", unbroken(slide.note.text)) for slide in self.slides))
        back = button(_("Back"), "back", disabled=self.at == 0)
        restart = button(_("Restart"), "reset", disabled=self.at == 0)
        return {
            "board": self.slides[self.at].task.draw(active=False),
            "actions": self.slides[self.at].task.controls(active=False),
            "bar": row(back, restart, step_count(self.at, len(self.slides))),
            "onward": button(_("Next"), "next", main=True, disabled=self.status == "over"),
            "captions": fold(_("Read all the steps"), captions),
        }

    def text(self) -> str:
        return f"{self.slides[self.at].task.text()}\n{self.note.text}"
