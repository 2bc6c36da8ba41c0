"""The quick check as an exercise. Each move is a question's number and code, and the taps of its answer."""

from dataclasses import dataclass, replace
from typing import Self

from boardgames.core import NotationError
from boardgames.core.messages import _
from boardgames.table.base import Table
from boardgames.table.checkup.inquiry import MOST_QUESTIONS, Inquiry, Reply
from boardgames.table.checkup.probes import Probe, probe
from boardgames.table.checkup.quick_check import QuickCheck
from boardgames.table.classroom.exercise import BEGUN, DONE, Exercise, Mark, Slip
from boardgames.table.classroom.formats import Moves
from boardgames.table.puzzles.puzzle import Puzzle
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.web.actions import unknown
from boardgames.table.web.html import Content

_END = "end"


@dataclass(frozen=True, kw_only=True)
class CheckedOnce(QuickCheck):
    def respond(self, verb: str, argument: str) -> Self:
        if verb == "begin" and self.status == "over":
            raise unknown(verb)
        return super().respond(verb, argument)

    def _findings(self) -> dict[str, Content]:
        return super()._findings() | {"bar": None, "actions": None}


def _question(asked: Probe) -> str:
    return f"{asked.number} {keys.digest(f'{asked.goal.written()}|{asked.position}')[:4]}"


def _written(reply: Reply) -> str:
    return "\n".join([_question(reply.probe), *reply.clicks])


@dataclass(frozen=True, eq=False)
class CheckExercise(Exercise):
    """The whole class draws on one pool of questions, which comes from the `seed`."""

    seed: int = 0

    @property
    def heading(self) -> str:
        return _("Quick check")

    def _inquiry(self, moves: Moves) -> Inquiry:
        """As far as this book asks the same questions."""
        inquiry = Inquiry(self.game, self.seed)
        for move in moves[:MOST_QUESTIONS]:
            question, *clicks = move.split("\n")
            number = question.partition(" ")[0]
            asked = probe(self.game, self.seed, int(number)) if number.isdecimal() else None
            if not (asked and _question(asked) == question):
                break
            inquiry = inquiry.told(asked, tuple(clicks))
        return inquiry

    def _whole(self, moves: Moves) -> Inquiry:
        if len((inquiry := self._inquiry(moves)).replies) < self.steps(moves):
            raise NotationError(_("This book does not ask the questions that were answered."))
        return inquiry

    def table(self, moves: Moves) -> Table:
        inquiry, awake = self._inquiry(moves), StoredEntries(asleep=False)
        table = CheckedOnce(id=f"{self.game.id}-class-check", game=self.game, inquiry=inquiry, stored=awake)
        return table.taken_up(over=self.is_done(moves)) if moves else table

    def noted(self, moves: Moves, before: Table, action: str, after: Table) -> Moves:
        assert isinstance(after, QuickCheck)
        ended = [_END] * (after.status == "over")
        return moves if self.is_done(moves) else (*map(_written, after.inquiry.replies), *ended)

    def is_done(self, moves: Moves) -> bool:
        return _END in moves

    def marked(self, moves: Moves) -> Mark:
        replies = (inquiry := self._whole(moves)).replies
        figures = sum(bool(one.clicks) and not one.wrong for one in replies), len(replies)
        slips = (
            Slip(rule.id, misreading.id if misreading else "", replies.index(reply))
            for rule, reply, misreading in inquiry.findings
        )
        return Mark(DONE if self.is_done(moves) else BEGUN, figures, tuple(slips))

    def steps(self, moves: Moves) -> int:
        return len(moves) - self.is_done(moves)

    def before_slip(self, moves: Moves, step: int) -> Table:
        if not (replies := self._whole(moves).replies[step:]):
            return self.table(())
        task = replies[0].probe.start(self.game)
        return Puzzle(game=self.game, prompt=task.prompt(), start=task, task=task, counts=False)

    def at_step(self, moves: Moves, step: int) -> Table:
        table = self.before_slip(moves, max(step - 1, 0))
        for reply in self._whole(moves).replies[:step][-1:]:
            table = table if reply.clicks else table.saying(_("I don't know"))
            for click in reply.clicks:
                table = table.act(click)
        return replace(table, effects=())

    def labels(self) -> tuple[str, ...]:
        return _("right"), _("questions")

    def face(self, mark: Mark) -> Content:
        return "{}/{}".format(*mark.figures) + " …" * (mark.state == BEGUN)
