"""Puzzles to print, with the answers on a page of their own."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.core.characters import isolated
from boardgames.core.messages import _, sentences
from boardgames.table.game import AnyGame
from boardgames.table.train.answer_key import AnswerKey
from boardgames.table.train.ids import Problem, write_id
from boardgames.table.web.html import Html, join, tag, unbroken


class Exercise(NamedTuple):
    prompt: Html
    board: Html
    key: AnswerKey


def exercise(
    game: AnyGame, problem: Problem, title: str = "", story: str = "", with_id: bool = True
) -> Exercise:
    """Its key has yet to be worked out."""
    task = problem.start(game)
    asked = unbroken(sentences(isolated(story), task.prompt_on_paper()))
    writing = tag("p", _("Your answer:"), cls="bg-writing")
    id = with_id and not game.changed_in_code and tag("p", write_id(game, problem), cls="bg-detail")
    return Exercise(
        join(title and [tag("b", isolated(title)), tag("br")], asked),
        join(task.draw(active=False), task.controls(active=False), writing, id),
        AnswerKey.of(task),
    )


def sheet_of(game: AnyGame, exercises: Sequence[Exercise], title: str = "") -> Html:
    puzzles = (
        tag("div", tag("p", tag("b", f"{number}. "), one.prompt), one.board, cls="bg")
        for number, one in enumerate(exercises, 1)
    )
    answers = tag("ol", (tag("li", one.key.finished().markup()) for one in exercises))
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
