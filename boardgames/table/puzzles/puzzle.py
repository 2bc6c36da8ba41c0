"""A position to try things in, and a puzzle: the same with a goal, hints and a solution."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self, TypeAlias

from boardgames.core import IllegalMove, NotationError, Rule
from boardgames.core.messages import _, sentences
from boardgames.table.base import Note, Table
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.puzzles.demo import Slide, step_count, stepped, task_note
from boardgames.table.puzzles.task import REPLY, Task
from boardgames.table.storage import keys
from boardgames.table.storage.facts import HINTED, RIGHT, WRONG, Fact
from boardgames.table.web.actions import join_action
from boardgames.table.web.host import Upcoming
from boardgames.table.web.html import Attribute, Content, button, row
from boardgames.table.web.screen import MOST_STARS

UNDO_DEPTH = 200
HAD_COST = "had-cost"  # The verb that brings a puzzle's costs back: `had-cost <puzzle id> hint wrong`.

Costs: TypeAlias = frozenset[str]


def costs_action(puzzle_id: str, costs: Costs) -> str:
    return " ".join([HAD_COST, puzzle_id, *sorted(costs)])


def read_costs(argument: str) -> tuple[str, Costs]:
    puzzle_id, *costs = argument.split(" ")
    return puzzle_id, frozenset({"hint", "wrong"}.intersection(costs))


def _gently(note: Note) -> Note:
    """A sandbox invites mistakes, so what it says of one is a lesson and no failure."""
    return note._replace(tone="hint") if note.tone == "bad" else note


@dataclass(frozen=True, kw_only=True)
class Sandbox(Table):
    game: AnyPlayable
    prompt: str
    start: Task
    task: Task
    history: tuple[Task, ...] = ()

    verbs: ClassVar[frozenset[str]] = frozenset({"reset", "undo", REPLY})

    def respond(self, verb: str, argument: str) -> Self:
        if verb == "reset" or (verb == "undo" and not self.history):
            return replace(self, task=self.start, history=(), note=Note())
        if verb == "undo":
            return replace(self, task=self.history[-1], history=self.history[:-1], note=self.history[-1].note)
        if verb == REPLY and not self.task.waiting:
            return self
        if self.note.supposed:
            return self.supposing(False)
        if self.task.verdict:
            return self._telling()
        try:
            task = self.task.act(action := join_action(verb, argument))
        except IllegalMove as error:
            table = self.refuse(error)
            return replace(table, note=table.note.explained_by(self.task.misread(action)))
        history = self.history if verb == REPLY else (*self.history, self.task)[-UNDO_DEPTH:]
        return replace(self, task=task, history=history)._telling()

    def _telling(self) -> Self:
        failed = self.task.verdict and not self.task.verdict.won
        return replace(self, note=self.told(self.task).explained_by(self.task.misread() if failed else None))

    def told(self, task: Task) -> Note:
        note = task_note(task)
        if task.verdict and not task.verdict.won:
            note = note._replace(text=sentences(_("That does not work."), note.text))
        return _gently(note)

    def refuse(self, error: IllegalMove | NotationError) -> Self:
        return replace(self, note=_gently(super().refuse(error).note))

    @property
    def status(self) -> str:
        if self.task.verdict:
            return "solved" if self.task.verdict.won else "failed"
        return "over" if self.task.ended else "open"

    @property
    def won(self) -> bool:
        return bool(self.task.verdict and self.task.verdict.won)

    @property
    def upcoming(self) -> Upcoming | None:
        return Upcoming(REPLY, self.task.waiting) if self.task.waiting else None

    def buttons(self) -> list[Content]:
        failed = self.status == "failed"
        return [
            button(_("Undo"), "undo", disabled=not self.history),
            button(_("Retry") if failed else _("Reset"), "reset", main=failed),
        ]

    def parts(self) -> dict[str, Content]:
        board, actions = self.task.draw(active=True), self.task.controls(active=True)
        return {"prompt": self.prompt, "board": board, "actions": actions, "bar": row(self.buttons())}

    def text(self) -> str:
        return f"{self.prompt}\n{self.task.text()}"


@dataclass(frozen=True, kw_only=True)
class Puzzle(Sandbox):
    """`hints` are the author's, for the first decision; the solver's follow. `lesson` is told on success.

    Each of the `costs`, a hint and a wrong move, takes a star. Seeing the solution counts as both. They stay
    until the puzzle is solved and so `paid` for. Starting again after that is a new attempt.

    The action that decides an attempt stores a `Fact`. It names any misreading that the message does.
    """

    rule: Rule | None = None
    hints: tuple[str, ...] = ()
    solution: tuple[str, ...] = ()
    lesson: str = ""
    counts: bool = True
    hinted: tuple[str, int] = ("", 0)
    costs: Costs = frozenset()
    paid: bool = False
    playback: tuple[Slide, ...] = ()
    at: int = 0

    kind: ClassVar[str] = "puzzle"
    verbs: ClassVar[frozenset[str]] = Sandbox.verbs | {"hint", "solution", HAD_COST}

    def act(self, action: str) -> Table:
        table = super().act(action)
        assert isinstance(table, Puzzle)
        # What has been decided is among the essentials, so no reload can decide it again.
        is_news = table.decided and not self.decided and not action.startswith(HAD_COST)
        return table.doing(table._fact().noted()) if is_news and not self.id.startswith(keys.OWN) else table

    @property
    def decided(self) -> bool:
        """Whether this attempt has been solved or has gone wrong."""
        return self.paid or "wrong" in self.owed

    def _fact(self) -> Fact:
        """A wrong move counts against the rule that the reader is sent to."""
        outcome = (HINTED if self.costs else RIGHT) if self.paid else WRONG
        misread = self.note.belief and self.note.belief.misreading
        rule = misread.rule if misread else (self.note.tone == "bad" and self.note.rule) or self.rule
        return Fact(self.game.id, outcome, rule.id if rule else "", self.id, misread.id if misread else "")

    def respond(self, verb: str, argument: str) -> Self:
        if verb == HAD_COST:
            return self._costing(*read_costs(argument)[1])
        if self.paid and (verb == "reset" or (verb == "undo" and (self.playback or not self.history))):
            fresh = replace(self, costs=frozenset(), paid=False, hinted=("", 0), playback=(), at=0)
            return Sandbox.respond(fresh, "reset", "")
        if verb == "solution":
            playback = self._play_solution()
            shown = replace(self, playback=playback, at=len(playback) - 1, note=playback[-1].note)
            return shown._costing("hint", "wrong")
        if self.playback:
            if verb in ("reset", "undo"):
                return Sandbox.respond(replace(self, playback=(), at=0), "reset", "")
            at = stepped(self.at, len(self.playback), verb) if verb in ("back", "next") else self.at
            return replace(self, at=at, note=self.playback[at].note)
        if verb == "hint":
            return self._hint()
        # Undo does not wipe out a move that had already lost.
        slipped = verb in ("reset", "undo") and self.history and self.task.lost
        table = Sandbox.respond(self._costing("wrong") if slipped else self, verb, argument)
        if self.won or not table.won:
            return table
        table = replace(table, paid=True)
        if not self.counts:
            return table
        earned = keys.stars(self.stars, self.id)
        return table.doing(keys.solved(self.id), earned, keys.latest(self.game.id, self.id))

    def refuse(self, error: IllegalMove | NotationError) -> Self:
        table = Table.refuse(self, error)
        return table._costing("wrong") if isinstance(error, IllegalMove) else table

    def _costing(self, *costs: str) -> Self:
        return replace(self, costs=self.costs.union(costs))

    @property
    def owed(self) -> Costs:
        """The costs that the next try would start with."""
        return frozenset() if self.paid else self.costs.union(["wrong"] * (self.status == "failed"))

    @property
    def essentials(self) -> Sequence[str]:
        return [costs_action(self.id, self.owed)] if self.owed else []

    @property
    def stars(self) -> int:
        return MOST_STARS - len(self.costs)

    @property
    def won(self) -> bool:
        return not self.playback and super().won

    def told(self, task: Task) -> Note:
        note = task_note(task)
        if task.verdict is None:
            return note
        if task.verdict.won:
            return note._replace(text=sentences(_("Solved."), note.text, self.lesson), stars=self.stars)
        told = sentences(_("Not this time."), note.text)
        return note._replace(text=told, rule=note.rule or self._missed(task))

    def _missed(self, task: Task) -> Rule | None:
        """The puzzle's own rule, unless the attempt was lost to others."""
        rules = task.at_stake()
        return rules[0] if rules and self.rule not in rules else self.rule

    def _hint(self) -> Self:
        if self.status == "solved":
            return self
        task = self.task.follow(())
        if task.verdict or (step := task.best(self.solution)) is None:
            return self.saying(_("This try is already lost. Undo, and then ask for a hint again."), "hint")
        first = self.start.best(self.solution)
        authors = self.hints if first and (step.aim, step.actions) == (first.aim, first.actions) else ()
        hints = [hint for hint in (*(authors or [step.nudge]), step.tell) if hint]
        given = min(self.hinted[1] + 1, len(hints)) if self.hinted[0] == step.aim else 1
        told = _("Hint {number} of {total}: {hint}", number=given, total=len(hints), hint=hints[given - 1])
        return replace(self, hinted=(step.aim, given))._costing("hint").saying(told, "hint")

    def _play_solution(self) -> tuple[Slide, ...]:
        task = self.start
        playback = [Slide(task, Note(_("The solution starts here.")))]
        while task.verdict is None:
            if task.waiting:
                task = task.act(REPLY)
            elif step := task.best(self.solution):
                for action in step.actions:
                    task = task.act(action)
            else:
                raise NotationError(_("This puzzle has no solution."))
            playback.append(Slide(task, task.note))
        last = task_note(task)
        told = " ".join([_("The solution."), last.text, self.lesson])
        return (*playback[:-1], Slide(task, last._replace(text=told)))

    @property
    def status(self) -> str:
        return "solved" if self.playback else super().status

    @property
    def upcoming(self) -> Upcoming | None:
        return None if self.playback else super().upcoming

    def attributes(self) -> dict[str, Attribute]:
        return {"data_tick": keys.solved(self.id).key} if self.counts else {}

    def parts(self) -> dict[str, Content]:
        if self.playback:
            # Reset keeps its place, and the place of Solution holds no button.
            bar = row(
                button(_("Back"), "back", disabled=self.at == 0),
                button(_("Retry"), "reset"),
                button(_("Step"), "next", disabled=self.at == len(self.playback) - 1),
                step_count(self.at, len(self.playback)),
            )
            task = self.playback[self.at].task
            board, actions = task.draw(active=False), task.controls(active=False)
            below = row(self.start.analysis_link())
            return {"prompt": self.prompt, "board": board, "actions": actions, "bar": bar, "analyse": below}
        solved = self.status == "solved"
        aids = [
            (solved and self.start.analysis_link()) or button(_("Hint"), "hint", disabled=solved),
            button(_("Solution"), "solution"),
        ]
        return super().parts() | {"bar": row(self.buttons(), aids)}
