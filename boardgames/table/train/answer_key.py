"""Every right answer to a puzzle on paper, where the answer to one of several moves is the first."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from boardgames.core.messages import _, sentences
from boardgames.table.puzzles.good_move import JudgedMove
from boardgames.table.puzzles.moves import TooBig
from boardgames.table.puzzles.task import REPLY, AnsweredWhole, Step, Task
from boardgames.table.web.html import Html, join, tag, unbroken

MOST_LISTED = 20
AT_A_TIME = 16
MOST_WEIGHED = 60  # Each move in a puzzle of judgement is played out on many deals.


def _written(step: Step) -> str:
    return step.on_paper or step.tell


def _solution(task: Task) -> tuple[str, ...]:
    """One in words, with the opponents' best replies, and last the verdict."""
    told = []
    while task.verdict is None and (step := task.best()):
        told.append(_written(step))
        for action in step.actions:
            task = task.act(action)
        replied = bool(task.waiting)
        while task.waiting:
            task = task.act(REPLY)
        told += [f"({task.note.text})"] if replied else []
    return (*told, task.verdict.text if task.verdict else "")


def _listed(lead: str, answers: Iterable[str]) -> Html:
    return tag("p", tag("b", lead), " ", unbroken(" • ".join(answers)))


@dataclass(frozen=True)
class AnswerKey:
    """The task itself judges the `untried` answers, a few at a time. It is `partial` if some are too much."""

    task: Task
    untried: tuple[Step, ...] = ()
    right: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    partial: bool = False
    solution: tuple[str, ...] = ()

    @classmethod
    def of(cls, task: Task) -> Self:
        if isinstance(task, AnsweredWhole):
            found = tuple(islice(task.right_answers(), MOST_LISTED + 1))
            return cls(task, right=found[:MOST_LISTED], partial=len(found) > MOST_LISTED)
        best, steps = task.best(), {_written(step): step for step in task.steps()}
        others = [step for words, step in steps.items() if not best or words != _written(best)]
        tried = others[:MOST_WEIGHED] if isinstance(task, JudgedMove) else others
        right = (_written(best),) if best else ()
        return cls(task, tuple(tried), right, partial=tried != others, solution=_solution(task))

    def further(self) -> Self:
        key, size = self, 1 if isinstance(self.task, JudgedMove) else AT_A_TIME
        with suppress(TooBig):
            for step in self.untried[:size]:
                after = self.task.follow(step.actions)
                if after.verdict.won if after.verdict else after.best():
                    key = replace(key, right=(*key.right, _written(step)))
                else:
                    key = replace(key, wrong=(*key.wrong, _written(step)))
            return replace(key, untried=self.untried[size:])
        return replace(key, untried=(), partial=True)

    def finished(self) -> Self:
        key = self
        while key.untried:
            key = key.further()
        return key

    def _answers(self) -> Html:
        n, listed = len(self.right), self.right[:MOST_LISTED]
        if self.partial:
            return _listed(_("There are too many answers to go through. These are right:"), listed)
        if n == 1:
            return _listed(_("The only right answer:"), listed)
        if n <= MOST_LISTED:
            return _listed(_("The {n} right answers:", n=n), listed)
        if not self.wrong:
            return tag("p", tag("b", _("Every answer that the rules allow is right.")))
        if len(self.wrong) <= MOST_LISTED:
            return _listed(_("Every answer that the rules allow is right, except:"), self.wrong)
        return _listed(_("There are {n} right answers. Among them:", n=n), listed)

    def markup(self) -> Html:
        """The answers, and under them why the one answer is right, or how one of them goes on."""
        if not self.solution:
            return self._answers()
        *moves, verdict = self.solution
        worked = _("For example: {solution}", solution=sentences(*moves, verdict))
        return join(self._answers(), tag("p", unbroken(verdict if (*moves,) == self.right else worked)))
