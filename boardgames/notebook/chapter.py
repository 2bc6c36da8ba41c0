"""The tables of one page of the book."""

import warnings
from collections.abc import Mapping, Sequence
from contextlib import closing
from typing import TypeAlias

from boardgames import catalogue
from boardgames.core.messages import N_, _
from boardgames.notebook.positions import GameLike, game_of, written
from boardgames.notebook.widget import Panel, TableWidget, click
from boardgames.notebook.wording import worded
from boardgames.table.drawing import rule_box
from boardgames.table.game import AnyGame, Spec
from boardgames.table.puzzles.good_move import JudgedMove
from boardgames.table.puzzles.moves import FreePlay
from boardgames.table.puzzles.puzzle import Puzzle
from boardgames.table.puzzles.task import Goal, read_goal
from boardgames.table.sets.proving import prove
from boardgames.table.specs import VERSION, build, untaught_after
from boardgames.table.train.ids import Problem

Detail: TypeAlias = "str | int | Sequence[Detail] | Mapping[str, str] | None"  # A field of a spec.


def published(game: AnyGame, spec: Spec) -> Spec | None:
    """The spec, if the site can rebuild it: a game defined in a notebook is not in the catalogue."""
    return spec if game.id in catalogue.GAME_IDS and catalogue.game(game.id) is game else None


class Chapter:
    """Makes the tables of the page `name`. If that is a rule's id, later rules are left off the boards.

    Each table has a `name` that goes into its id, under which readers' progress is stored, so it must never
    change. A position is a state or its text, and a goal is a `Goal` or its text.

    >>> from boardgames import up_and_down
    >>> Chapter(up_and_down, "sum").puzzle("two-cards", "+4 -1", "hand-score", solution="3")
    What does this hand score?
    Your hand: +4 −1.
    """

    def __init__(self, game: GameLike, name: str) -> None:
        self._game, self._name = game_of(game), name
        self._rule = name if any(rule.id == name for rule in self._game.rules) else ""
        self._puzzles: dict[str, int] = {}

    def _spec(self, kind: str, name: str, **details: Detail) -> Spec:
        id = f"{self._game.id}-{self._name}-{name}"
        return {"version": VERSION, "kind": kind, "game": self._game.id, "id": id} | details

    def _task(self, position: object, goal: Goal | str, taught: str | None) -> dict[str, str]:
        goal = read_goal([FreePlay, *self._game.goals], goal) if isinstance(goal, str) else goal
        position = goal.start(self._game, written(self._game, position)).position
        return {
            "position": position,
            "goal": goal.written(),
            "taught": self._rule if taught is None else taught,
        }

    def table(self, kind: str, name: str, **details: Detail) -> TableWidget:
        """A table of any kind, such as one that only this game has."""
        spec = worded(self._spec(kind, name, **details))
        return TableWidget(build(self._game, spec), published(self._game, spec))

    def rule(self) -> Panel:
        """The box with this chapter's rule."""
        rule = self._game.rule(self._name)
        spec = self._spec("rule", "rule", rule=rule.id)
        return Panel(rule_box.rule_box(rule), rule_box.rule_text(rule), published(self._game, spec))

    def rules_card(self) -> Panel:
        """All the game's rules on one card."""
        text = "\n".join(map(rule_box.rule_text, self._game.rules))
        return Panel(
            rule_box.rules_card(self._game), text, published(self._game, self._spec("rules", "card"))
        )

    def house_rules(self) -> Panel:
        """The game's house rules."""
        text = "\n".join(_(rule.house) for rule in self._game.rules if rule.house)
        return Panel(
            rule_box.house_rules(self._game), text, published(self._game, self._spec("house", "list"))
        )

    def demo(
        self,
        name: str,
        position: object,
        steps: Sequence[tuple[str, str]],
        *,
        goal: Goal | str = "free",
        title: str = N_("Step through it"),
        taught: str | None = None,
    ) -> TableWidget:
        """A worked example. Each step is a move or an answer, and its caption.

        An empty move only talks, an empty caption is filled in by the engine, and `!` marks a mistake.
        """
        task = self._task(position, goal, taught)
        return self.table("demo", name, title=_(title), **task, steps=[list(step) for step in steps])

    def lesson(
        self,
        name: str,
        position: object,
        script: Sequence[tuple[str, str, str]],
        *,
        opening: str = "",
        led: int = 3,
        without: Sequence[str] = (),
        title: str = N_("Your first lesson"),
    ) -> TableWidget:
        """A scripted round, which the reader starts and wins. The first `led` steps point at what to tap.

        Each line is a prompt, a move, and what is told after it, which the engine fills in if it is empty.
        An opponent's move has no prompt. A line whose move is marked `!` answers a legal move that the
        reader may try in place of the next. `opening` is the first message. The board leaves out the controls
        and counters of the rules in `without`.
        """
        details: dict[str, Detail] = {
            "position": str(self._game.parse_round(written(self._game, position))),
            "script": [list(line) for line in script],
            "without": list(without),
        }
        return self.table("lesson", name, title=_(title), opening=opening, led=led, **details)

    def sandbox(
        self,
        name: str,
        position: object,
        prompt: str,
        *,
        goal: Goal | str = "free",
        title: str = N_("Your turn"),
        taught: str | None = None,
    ) -> TableWidget:
        """A position to try moves in. Bots answer, unless the goal is `free everyone=yes`."""
        task = self._task(position, goal, taught)
        return self.table("sandbox", name, title=_(title), prompt=prompt, **task)

    def puzzle(
        self,
        name: str,
        position: object,
        goal: Goal | str,
        *,
        solution: str | Sequence[str] | None = None,
        hints: Sequence[str] = (),
        story: str = "",
        lesson: str = "",
        title: str = "",
        rule: str = "",
        taught: str | None = None,
    ) -> TableWidget:
        """A puzzle. The solution, the reader's own moves, is first played on a copy and must solve it.

        With no solution the engine finds one, or raises `NotationError` to say why that is no puzzle.
        `story` comes before the goal's prompt, and `lesson` after success. A failure links to the rule that
        decided it, and to `rule` if that is one of several or the engine cannot tell.

        The goal `good-move` is judged by the coach, which may get better. If it refuses a legal solution,
        that is a warning, and its own move and hints replace the `solution`, the `hints` and the `lesson`.
        """
        number = self._puzzles.setdefault(name, len(self._puzzles) + 1)
        task = self._task(position, goal, taught)
        if solution is None:
            problem, untaught = (
                Problem(task["goal"], task["position"]),
                untaught_after(self._game, task["taught"]),
            )
            answers = list(prove(self._game, problem, untaught).solution)
        else:
            answers = [solution] if isinstance(solution, str) else list(solution)
        details: dict[str, Detail] = {
            "number": number,
            "topic": title or name.replace("-", " ").capitalize(),
            **task,
            "rule": rule or self._rule,
            "story": story,
            "hints": list(hints),
            "solution": answers,
            "lesson": lesson,
        }
        if solution is not None:
            with closing(self.table("puzzle", name, **details)) as copy:
                if better := _overruled(copy, answers):
                    details |= {"hints": [], "solution": [better], "lesson": ""}
                else:
                    _check(copy, answers)
        return self.table("puzzle", name, **details)


def _overruled(copy: TableWidget, answers: Sequence[str]) -> str | None:
    """The coach's move, if it is the judge and refuses the author's."""
    assert isinstance(copy.table, Puzzle)
    if not isinstance(task := copy.table.task, JudgedMove) or len(answers) != 1:
        return None
    verdict, step = task.perform(answers[0]).verdict, task.best()
    if not (verdict and step) or verdict.won:
        return None
    told = N_("The coach refuses the solution “{move}” of {puzzle}, and shows “{better}” instead. {reason}")
    warnings.warn(
        _(told, move=answers[0], puzzle=copy.table.id, better=step.aim, reason=verdict.text), stacklevel=3
    )
    return step.aim


def _check(copy: TableWidget, answers: Sequence[str]) -> None:
    for answer in answers:
        if copy.status != "open":
            told = N_("The puzzle is {status} before the step “{step}”: {message}")
            raise AssertionError(_(told, status=copy.status, step=answer, message=copy.message))
        assert isinstance(copy.table, Puzzle)
        for action in copy.table.task.spell(answer):
            click(copy, action)
    if copy.status != "solved":
        told = N_("The solution leaves the puzzle {status}: {message}")
        raise AssertionError(_(told, status=copy.status, message=copy.message))
