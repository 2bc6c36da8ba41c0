"""Puzzles to print, with the answers on a page of their own."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.core.words import _, sentences
from boardgames.table.game import AnyGame
from boardgames.table.puzzles.task import REPLY, Task
from boardgames.table.train.ids import Problem, write_id
from boardgames.table.web.html import Html, join, tag, unbroken


class Exercise(NamedTuple):
    prompt: Html
    board: Html
    answer: str


def answer(task: Task) -> str:
    """The solution in words, with the opponents' best replies."""
    told = []
    while task.verdict is None and (step := task.best()):
        told.append(step.on_paper or step.tell)
        for action in step.actions:
            task = task.act(action)
        replied = bool(task.waiting)
        while task.waiting:
            task = task.act(REPLY)
        told += [f"({task.note.text})"] if replied else []
    return sentences(*told, task.verdict.text if task.verdict else "")


def exercise(
    game: AnyGame, problem: Problem, title: str = "", story: str = "", with_id: bool = True
) -> Exercise:
    task = problem.start(game)
    prompt = join(title and [tag("b", title), tag("br")], unbroken(sentences(story, task.prompt_on_paper())))
    writing = tag("p", _("Your answer:"), cls="bg-writing")
    id = with_id and tag("p", write_id(game, problem), cls="bg-detail")
    return Exercise(
        prompt, join(task.draw(active=False), task.controls(active=False), writing, id), answer(task)
    )


def sheet_of(game: AnyGame, exercises: Sequence[Exercise], title: str = "") -> Html:
    puzzles = (
        tag("div", tag("p", tag("b", f"{number}. "), one.prompt), one.board, cls="bg")
        for number, one in enumerate(exercises, 1)
    )
    answers = tag("ol", (tag("li", unbroken(one.answer)) for one in exercises))
    heading = tag(
        "p", tag("b", game.name), " ", title, tag("span", _("Name:"), cls="bg-writing"), cls="bg-sheet-head"
    )
    return tag(
        "div",
        tag("div", heading, tag("p", _(game.in_pencil), cls="bg-detail"), cls="bg bg-legend"),
        tag("div", puzzles, cls="bg-worksheet"),
        tag(
            "div",
            tag("p", _("{game}: answers", game=game.name), cls="bg-title"),
            answers,
            cls="bg bg-answers",
        ),
        cls="bg-paper",
    )


def worksheet(game: AnyGame, problems: Sequence[Problem]) -> Html:
    return sheet_of(game, [exercise(game, problem) for problem in problems])
