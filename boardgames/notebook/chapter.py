"""The tables of one page of the book."""

import warnings
from collections.abc import Mapping, Sequence
from contextlib import closing
from copy import copy
from typing import TypeAlias

from boardgames import catalogue
from boardgames.core import Settings
from boardgames.core.messages import N_, _
from boardgames.notebook.positions import GameLike, game_of
from boardgames.notebook.widget import Panel, TableWidget, click
from boardgames.notebook.wording import worded
from boardgames.table.drawing import rule_box
from boardgames.table.following import options_of
from boardgames.table.game import AnyGame, Spec
from boardgames.table.puzzles.good_move import JudgedMove
from boardgames.table.puzzles.moves import FreePlay
from boardgames.table.puzzles.puzzle import Puzzle
from boardgames.table.puzzles.task import Goal, read_goal
from boardgames.table.sets.proving import prove
from boardgames.table.specs import VERSION, build, untaught_after
from boardgames.table.train.ids import Problem
from boardgames.table.web.html import Html

Detail: TypeAlias = "str | int | Sequence[Detail] | Mapping[str, str] | None"  # A field of a spec.


def published(game: AnyGame, spec: Spec) -> Spec | None:
    """The spec, if the site can rebuild it: a game defined in a notebook is not in the catalogue."""
    listed = game.id in catalogue.GAME_IDS and catalogue.game(game.id) is game.book
    return spec if listed and not game.changed_in_code else None


class Chapter:
    """Makes the tables of the page `name`. If that is a rule's id, later rules are left off the boards.

    Each table has a `name` that goes into its id, under which readers' progress is stored, so it must never
    change. A position is a state or its text, and a goal is a `Goal` or its text. With `options`, here or at
    one table, any position that names none is played by them.

    >>> from boardgames import up_and_down
    >>> Chapter(up_and_down, "sum").puzzle("two-cards", "+4 -1", "hand-score", solution="3")
    What does this hand score?
    Your hand: +4 −1.
    """

    def __init__(self, game: GameLike, name: str, options: Settings | None = None) -> None:
        self._game, self._name = game_of(game).with_rules(options), name
        self._fixed = options is not None or self._game is not self._game.book
        self._rule = name if any(rule.id == name for rule in self._game.rules) else ""
        self._puzzles: dict[str, str] = {}  # The rule of each, by its name.

    def _under(self, options: Settings | None, position: object = None) -> "Chapter":
        other = copy(self)
        other._game = game_of(self._game, position).with_rules(options)
        other._fixed = self._fixed or options is not None
        return other

    def _spec(self, kind: str, name: str, **details: Detail) -> Spec:
        id = f"{self._game.id}-{self._name}-{name}"
        own: Spec = {"options": str(self._game.options), "fixed": True} if self._fixed else {}
        return {"version": VERSION, "kind": kind, "game": self._game.id, "id": id, **own, **details}

    def _task(self, position: object, goal: Goal | str, taught: str | None) -> dict[str, str]:
        goal = read_goal([FreePlay, *self._game.goals], goal) if isinstance(goal, str) else goal
        position = goal.start(self._game, str(position)).position
        return {
            "position": position,
            "goal": goal.written(),
            "taught": self._rule if taught is None else taught,
        }

    def table(self, kind: str, name: str, **details: "Detail | Settings") -> TableWidget:
        """A table of any kind, such as one that only this game has."""
        given = {field: one for field, one in details.items() if not isinstance(one, Settings)}
        own = self._under(options if isinstance(options := details.get("options"), Settings) else None)
        spec = worded(own._spec(kind, name, **given))
        return TableWidget(build(own._game, spec), published(own._game, spec))

    def _amendable(self, markup: Html, text: str, spec: Spec) -> Panel:
        """Rules that an option can change are a table, so that they can show the reader's own."""
        if not options_of(self._game, spec.get("rule")):
            return Panel(markup, text, published(self._game, spec))
        live = spec | {"kind": "amended", "title": _("Our rules"), "boxed": True}
        return TableWidget(build(self._game, live), published(self._game, live if self._fixed else spec))

    def rule(self) -> Panel:
        """The box with this chapter's rule."""
        rule = self._game.rule(self._name)
        spec = self._spec("rule", "rule", rule=rule.id)
        return self._amendable(rule_box.rule_box(rule), rule_box.rule_text(rule), spec)

    def rules_card(self, options: Settings | None = None) -> Panel:
        """All the game's rules on one card. It marks what the `options`, or else the reader's own, change."""
        own, text = self._under(options), "\n".join(map(rule_box.rule_text, self._game.rules))
        return own._amendable(rule_box.rules_card(self._game), text, own._spec("rules", "card"))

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
        options: Settings | None = None,
    ) -> TableWidget:
        """A worked example. Each step is a move or an answer, and its caption.

        An empty move only talks, an empty caption is filled in by the engine, and `!` marks a mistake.
        """
        own = self._under(options, position)
        task = own._task(position, goal, taught)
        return own.table("demo", name, title=_(title), **task, steps=[list(step) for step in steps])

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
        options: Settings | None = None,
    ) -> TableWidget:
        """A scripted round, which the reader starts and wins. The first `led` steps point at what to tap.

        Each line is a prompt, a move, and what is told after it, which the engine fills in if it is empty.
        An opponent's move has no prompt. A line whose move is marked `!` answers a legal move that the
        reader may try in place of the next. `opening` is the first message. The board leaves out the controls
        and counters of the rules in `without`.
        """
        own = self._under(options, position)
        details: dict[str, Detail] = {
            "position": str(own._game.parse_round(str(position))),
            "script": [list(line) for line in script],
            "without": list(without),
        }
        return own.table("lesson", name, title=_(title), opening=opening, led=led, **details)

    def sandbox(
        self,
        name: str,
        position: object,
        prompt: str,
        *,
        goal: Goal | str = "free",
        title: str = N_("Your turn"),
        taught: str | None = None,
        options: Settings | None = None,
    ) -> TableWidget:
        """A position to try moves in. Bots answer, unless the goal is `free everyone=yes`."""
        own = self._under(options, position)
        task = own._task(position, goal, taught)
        return own.table("sandbox", name, title=_(title), prompt=prompt, **task)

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
        options: Settings | None = None,
    ) -> TableWidget:
        """A puzzle. The solution, the reader's own moves, is first played on a copy and must solve it.

        With no solution the engine finds one, or raises `NotationError` to say why that is no puzzle.
        `story` comes before the goal's prompt, and `lesson` after success. A failure links to the rule that
        decided it, and to `rule` if that is one of several or the engine cannot tell.

        The goal `good-move` is judged by the coach, which may get better. If it refuses a legal solution,
        that is a warning, and its own move and hints replace the `solution`, the `hints` and the `lesson`.
        """
        own = self._under(options, position)
        self._puzzles[name] = rule or self._rule
        task = own._task(position, goal, taught)
        if solution is None:
            problem, untaught = (
                Problem(task["goal"], task["position"]),
                untaught_after(own._game, task["taught"]),
            )
            answers = list(prove(own._game, problem, untaught).solution)
        else:
            answers = [solution] if isinstance(solution, str) else list(solution)
        details: dict[str, Detail] = {
            "number": list(self._puzzles).index(name) + 1,
            "topic": title or name.replace("-", " ").capitalize(),
            **task,
            "rule": self._puzzles[name],
            "story": story,
            "hints": list(hints),
            "solution": answers,
            "lesson": lesson,
        }
        if solution is not None:
            with closing(own.table("puzzle", name, **details)) as twin:
                if better := _overruled(twin, answers):
                    details |= {"hints": [], "solution": [better], "lesson": ""}
                else:
                    _check(twin, answers)
        return own.table("puzzle", name, **details)

    def result(self) -> TableWidget:
        """How the reader has done at the puzzles made so far: a score, chapters to read, and misreadings."""
        puzzles = [[f"{self._game.id}-{self._name}-{name}", rule] for name, rule in self._puzzles.items()]
        return self.table("result", "result", title=_("Your result"), page=self._name, puzzles=puzzles)


def _overruled(twin: TableWidget, answers: Sequence[str]) -> str | None:
    """The coach's move, if it is the judge and refuses the author's."""
    assert isinstance(twin.table, Puzzle)
    if not isinstance(task := twin.table.task, JudgedMove) or len(answers) != 1:
        return None
    verdict, step = task.perform(answers[0]).verdict, task.best()
    if not (verdict and step) or verdict.won:
        return None
    told = N_("The coach refuses the solution “{move}” of {puzzle}, and shows “{better}” instead. {reason}")
    warnings.warn(
        _(told, move=answers[0], puzzle=twin.table.id, better=step.aim, reason=verdict.text), stacklevel=3
    )
    return step.aim


def _check(twin: TableWidget, answers: Sequence[str]) -> None:
    for answer in answers:
        if twin.status != "open":
            told = N_("The puzzle is {status} before the step “{step}”: {message}")
            raise AssertionError(_(told, status=twin.status, step=answer, message=twin.message))
        assert isinstance(twin.table, Puzzle)
        for action in twin.table.task.spell(answer):
            click(twin, action)
    if twin.status != "solved":
        told = N_("The solution leaves the puzzle {status}: {message}")
        raise AssertionError(_(told, status=twin.status, message=twin.message))
