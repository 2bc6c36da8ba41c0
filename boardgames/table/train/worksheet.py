"""Puzzles to print, with the answers on a page of their own."""

from collections.abc import Sequence

from boardgames.core.words import _, sentences
from boardgames.table.game import AnyGame
from boardgames.table.puzzles.task import REPLY, Task
from boardgames.table.train.ids import Problem, write_id
from boardgames.table.web.html import Html, tag


def answer(task: Task) -> str:
    """The solution in words, with the opponents' best replies."""
    told = []
    while task.verdict is None and (step := task.best()):
        told.append(step.tell)
        for action in step.actions:
            task = task.act(action)
        replied = bool(task.waiting)
        while task.waiting:
            task = task.act(REPLY)
        told += [f"({task.note.text})"] if replied else []
    return sentences(*told, task.verdict.text if task.verdict else "")


def worksheet(game: AnyGame, problems: Sequence[Problem]) -> Html:
    tasks = [problem.start(game) for problem in problems]
    puzzles = [
        tag(
            "div",
            tag("p", tag("b", f"{number}. "), task.prompt_on_paper()),
            task.draw(active=False),
            task.controls(active=False),
            tag("p", write_id(game, problem), cls="bg-detail"),
            cls="bg",
        )
        for number, (problem, task) in enumerate(zip(problems, tasks, strict=True), 1)
    ]
    answers = tag("ol", (tag("li", answer(task)) for task in tasks))
    return tag(
        "div",
        tag("div", puzzles, cls="bg-worksheet"),
        tag(
            "div",
            tag("p", _("{game}: answers", game=game.name), cls="bg-title"),
            answers,
            cls="bg bg-answers",
        ),
    )
