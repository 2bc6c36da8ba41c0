"""The quick check: a few questions with no verdicts, and then only the chapters that are needed."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from boardgames.core import IllegalMove, NotationError
from boardgames.core.chance import derive
from boardgames.core.messages import _, listing
from boardgames.table.base import Note, Table
from boardgames.table.checkup.inquiry import MOST_QUESTIONS, Inquiry
from boardgames.table.checkup.probes import MOST_HELD, Probe, askable, probe
from boardgames.table.checkup.reading_list import chapter_entry, match_link, reading_list
from boardgames.table.game import AnyGame, Spec
from boardgames.table.puzzles.demo import task_note
from boardgames.table.puzzles.moves import MoveTask
from boardgames.table.puzzles.question import Asking
from boardgames.table.puzzles.task import Clicks, Task
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.facts import RIGHT, WRONG, Fact
from boardgames.table.web.actions import index_of, join_action, unknown
from boardgames.table.web.host import Upcoming, Wake
from boardgames.table.web.html import Content, button, empty_board, felt, row, tag
from boardgames.table.web.screen import Belief

_NEW, _ASKING, _OVER = "new", "asking", "over"


@dataclass(frozen=True, kw_only=True)
class QuickCheck(Table):
    """The `task` is that of the question `asked`, after the `clicks` so far.

    At the end it is that of the finding that is `shown`, with the reader's `own` answer or the right one.
    """

    game: AnyGame
    inquiry: Inquiry
    stage: str = _NEW
    asked: Probe | None = None
    task: Task | None = None
    clicks: Clicks = ()
    shown: int = 0
    own: bool = False

    kind: ClassVar[str] = "puzzle"
    verbs: ClassVar[frozenset[str]] = frozenset({"begin", "prepare", "unsure", "sitting"})

    def woken(self, wake: Wake, before: StoredEntries) -> Self:
        if before.asleep and self.stage == _NEW:
            return replace(self, inquiry=Inquiry(self.game, self.inquiry.seed + wake.chance))
        return self

    def respond(self, verb: str, argument: str) -> Self:
        inquiry, over = self.inquiry, self.stage == _OVER
        match verb:
            case "prepare":
                table = replace(self, inquiry=inquiry.grown()) if self.upcoming else self
                return table._onward() if self._at_work else table
            case "begin" if self.stage != _ASKING:
                inquiry = Inquiry(self.game, derive(inquiry.seed, "again") % 10**9) if over else inquiry
                return replace(self, inquiry=inquiry, stage=_ASKING)._posing(None)._onward().at_checkpoint()
            case "sitting":
                # One from another release, or under other rules, gives way to a new check.
                with suppress(LookupError, TypeError, ValueError, NotationError):
                    return self._resumed(argument)
                return self
            case "findings" if over:
                return self._posing(None)
            case "own-answer" | "right-answer" if over:
                return self._showing(index_of(argument, len(inquiry.findings)), verb == "own-answer")
        if not (self.asked and self.task):
            raise unknown(verb)
        clicks = () if verb == "unsure" else (*self.clicks, join_action(verb, argument))
        with suppress(IllegalMove):  # A move that is refused is an answer too.
            task = clicks and self.task.act(clicks[-1])
            if task and not (task.ended or (isinstance(task, MoveTask) and task.last)):
                return replace(self, task=task, clicks=clicks)
        return replace(self, inquiry=inquiry.told(self.asked, clicks))._posing(None)._onward().at_checkpoint()

    def taken_up(self, over: bool) -> Self:
        """Going on from the replies that its inquiry has."""
        return replace(self, stage=_OVER) if over else replace(self, stage=_ASKING)._onward()

    def _posing(self, asked: Probe | None) -> Self:
        note = Note(_("The result comes at the end.") if asked else "")
        return replace(self, asked=asked, task=asked and asked.start(self.game), clicks=(), note=note)

    def _onward(self) -> Self:
        if not (inquiry := self.inquiry).settled:
            if inquiry.lacks():
                return self
            if asked := inquiry.question():
                return self._posing(asked).at_checkpoint()
        missed = {(one.rule.id, one.misreading.id if one.misreading else "") for one in inquiry.findings}
        doubted = {one.probe.rule.id for one in inquiry.replies if one.wrong} | set(dict(missed))
        known = {one.probe.rule.id for one in inquiry.replies} - doubted
        facts = [Fact(self.game.id, RIGHT, rule, self.id) for rule in sorted(known)]
        facts += [Fact(self.game.id, WRONG, rule, self.id, held) for rule, held in sorted(missed)]
        return replace(self, stage=_OVER).doing(*map(Fact.noted, facts)).at_checkpoint()

    def _showing(self, at: int, own: bool) -> Self:
        rule, reply, misreading = self.inquiry.findings[at]
        task = reply.probe.start(self.game)
        table = replace(self, task=task, shown=at, own=own)
        try:
            task = task.follow(reply.clicks if own else min(task.winning()))
        except IllegalMove as error:
            return table.refuse(error)
        note = task_note(task)._replace(rule=rule)
        if own and misreading:  # The question may have been about more, and its verdict about that.
            belief = task.misread()
            note = note.explained_by(
                belief if belief and belief.misreading is misreading else Belief(misreading)
            )
        return replace(table, task=task, note=note)

    @property
    def essentials(self) -> Sequence[str]:
        """The questions go by their numbers, and a check code tells whether those still give the same."""
        if self.stage == _NEW:
            return []
        replies = self.inquiry.replies
        probes = [*(one.probe for one in replies), *filter(None, [self.asked])]
        code = keys.digest(
            repr([str(self.game.options), *((one.goal.written(), one.position) for one in probes)])
        )
        numbers, answers = [one.number for one in probes], [one.clicks for one in replies]
        return [f"sitting {json.dumps([self.inquiry.seed, self.stage == _OVER, numbers, answers, code])}"]

    def _resumed(self, argument: str) -> Self:
        seed, over, numbers, answers, _code = json.loads(argument)
        inquiry, probes = (
            Inquiry(self.game, seed),
            [probe(self.game, seed, n) for n in numbers[:MOST_QUESTIONS]],
        )
        for asked, clicks in zip(filter(None, probes), answers, strict=False):
            inquiry = inquiry.told(asked, tuple(clicks))
        table = replace(self, inquiry=inquiry, stage=_OVER if over else _ASKING)
        table = table._posing(next(iter(probes[len(answers) :]), None))
        return table if table.essentials == [f"sitting {argument}"] else self

    @property
    def _at_work(self) -> bool:
        return self.stage == _ASKING and not self.asked

    @property
    def status(self) -> str:
        return "over" if self.stage == _OVER else "open"

    @property
    def upcoming(self) -> Upcoming | None:
        if self._at_work:
            return Upcoming("prepare", 0, quiet=True)
        idle = self.stage != _OVER and not self.stored.asleep and self.inquiry.lacks(ahead=1)
        return Upcoming("prepare", 20, quiet=True) if idle else None

    def text(self) -> str:
        if self.task:
            return f"{self.task.prompt()}\n{self.task.text()}"
        if self.stage == _NEW:
            return _("About ten questions show which rules you need to read again.")
        if self._at_work:
            return _("Choosing the next question…")
        if self.inquiry.findings:
            return _("Read these chapters again:")
        return _("There is no chapter that you need to read again.")

    def html(self) -> str:
        return self.announcing(self.task.prompt()) if self.task and self.asked else super().html()

    def parts(self) -> dict[str, Content]:
        if self.stage == _NEW:
            how = _("There are no hints. If you do not know, say so: that tells more than a guess.")
            board = felt(tag("p", tag("b", self.text())), tag("p", how), cls="bg-word")
            return {"board": board, "actions": row(button(_("Start the check"), "begin", main=True))}
        if self._at_work:
            return {"board": empty_board(self.text())}
        if not self.task:
            return self._findings()
        task, active = self.task, self.asked is not None
        parts = {"prompt": task.prompt(), "board": task.draw(active), "actions": task.controls(active)}
        if active:
            title = _("Question {n} of at most {most}", n=len(self.inquiry.replies) + 1, most=MOST_QUESTIONS)
            return parts | {
                "title": title,
                "board": [
                    not self.clicks and tag("span", hidden=True, data_new_question=True),
                    parts["board"],
                ],
                "bar": row(button(_("I don't know"), "unsure", data_guarded=True)),
            }
        answers = {"own-answer": _("Your answer"), "right-answer": _("The right answer")}
        now = "own-answer" if self.own else "right-answer"
        both = bool(self.inquiry.findings[self.shown].reply.clicks) and [
            button(label, f"{verb} {self.shown}", main=verb == now, aria_pressed=str(verb == now).lower())
            for verb, label in answers.items()
        ]
        title = answers[now]
        if isinstance(task, Asking) and task.answer and task.answer.picks:  # The board marks the right ones.
            picked = listing(task.pieces[piece] for piece in task.answer.picks)
            title = _("{answer}: {pieces}", answer=title, pieces=picked)
        return parts | {"title": title, "bar": row(both, button(_("Back"), "findings"))}

    def _findings(self) -> dict[str, Content]:
        again = row(button(_("Check again, with new questions"), "begin", data_guarded=True))
        if not (findings := self.inquiry.findings):
            board = felt(tag("p", tag("b", self.text())), cls="bg-word")
            return {"board": board, "actions": row(match_link(self.game)), "bar": again}
        entries = (
            chapter_entry(
                self.game,
                rule,
                filter(None, [misreading]),
                button(_("See the question"), f"{'own' if reply.clicks else 'right'}-answer {at}"),
            )
            for at, (rule, reply, misreading) in enumerate(findings)
        )
        full = sum(bool(one.misreading) for one in findings) >= MOST_HELD
        more = full and tag("p", _("One check names two misreadings at most."), cls="bg-picked")
        return {"prompt": self.text(), "board": [reading_list(entries), more], "bar": again}


def build(game: AnyGame, spec: Spec) -> QuickCheck:
    if not askable(game):
        told = _("{game} has no `misreadings` to ask about, so it has no quick check.", game=game.name)
        raise NotationError(told)
    # Only a table that watches something is woken, and so gets a random number.
    stored = StoredEntries((keys.facts(game.id),))
    return QuickCheck(game=game, inquiry=Inquiry(game, spec["seed"]), stored=stored)
