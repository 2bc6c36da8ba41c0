"""A puzzle from a chapter or a set, as an exercise. Its moves are the pupil's taps and the replies."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import reduce

from boardgames.core import IllegalMove, NotationError, Settings
from boardgames.core.characters import isolated
from boardgames.core.messages import _
from boardgames.table import specs
from boardgames.table.base import Table
from boardgames.table.classroom.exercise import BEGUN, DONE, Exercise, Mark, slips_in
from boardgames.table.classroom.formats import Moves
from boardgames.table.following import options_of
from boardgames.table.game import AnyGame, Spec
from boardgames.table.puzzles.puzzle import Puzzle
from boardgames.table.sets.format import PuzzleSet
from boardgames.table.sets.proving import prove, proving
from boardgames.table.storage.chosen_rules import changes
from boardgames.table.train.ids import Problem
from boardgames.table.web.html import Content, tag
from boardgames.table.web.screen import stars

FINAL_TEST = "final-test"
MOST_TAPS = 300


def page_title(game: AnyGame, page: str) -> str:
    return _("Final test") if page == FINAL_TEST else _(game.rule(page).title)


def under_our_rules(game: AnyGame, spec: Spec) -> Spec:
    """A chapter's puzzle with the game's options in its position.

    An option that the position cannot have, such as more buttons, stays as it is unless the puzzle is on it.
    """
    for name, value in (one.split("=") for one in changes(game.book.options, game.options).split()):
        others = re.sub(rf" {name}=[^ ;|]*", "", spec["position"])
        tried = spec | {"position": others.replace("options:", f"options: {name}={value}")}
        try:
            specs.task_of(game, tried)
        except NotationError:
            if name in options_of(game, spec["rule"]):
                raise
        else:
            spec = tried
    return spec


def still_holds(game: AnyGame, spec: Spec) -> bool:
    """Whether a chapter's puzzle has the same answers under the game's options as under the book's."""
    if game is game.book:
        return True
    with suppress(IllegalMove, NotationError):
        usual, ours = specs.task_of(game.book, spec), specs.task_of(game, under_our_rules(game, spec))
        solved = reduce(lambda task, answer: task.follow(task.spell(answer)), spec["solution"], ours)
        same = usual.prompt() == ours.prompt() and set(usual.winning()) == set(ours.winning())
        return bool(same and solved.verdict and solved.verdict.won)
    return False


@dataclass(frozen=True, eq=False)
class PuzzleExercise(Exercise):
    spec: Spec = field(default_factory=dict)
    set: PuzzleSet | None = None

    @property
    def heading(self) -> str:
        return self.set.name if self.set else page_title(self.game, self.group)

    @property
    def title(self) -> str:
        if not (topic := isolated(self.spec.get("topic", ""))):
            return _("Puzzle {number}", number=self.number)
        return _("Puzzle {n}: {title}", n=self.number, title=topic)

    @property
    def problem(self) -> Problem:
        return Problem(self.spec["goal"], self.spec["position"])

    @property
    def options(self) -> Settings | None:
        return self.problem.options(self.game)

    def is_ready(self) -> bool:
        """A set comes from a link, so its puzzles have to be proved."""
        return not self.set or (
            proving(self.game, self.problem) is None and bool(prove(self.game, self.problem))
        )

    def _fresh(self, id: str) -> Table:
        return specs.build(
            self.game, self.spec | {"version": specs.VERSION, "kind": "puzzle", "id": id, "title": ""}
        )

    def table(self, moves: Moves) -> Table:
        return reduce(lambda table, action: table.act(action), moves, self._fresh(self.spec["id"]))

    def noted(self, moves: Moves, before: Table, action: str, after: Table) -> Moves:
        assert isinstance(before, Puzzle)
        looks_on = before.playback and action not in ("reset", "undo")
        if looks_on or replace(after, effects=()) == before.supposing(False):
            return moves
        if len(moves) >= MOST_TAPS:
            raise NotationError(_("A puzzle in set work takes up to {most} taps.", most=MOST_TAPS))
        return (*moves, action)

    def marked(self, moves: Moves) -> Mark:
        puzzle, hints, slips = self._fresh(""), {("", 0)}, []  # Under a set's id it would tell no facts.
        first_try, earned = False, 0
        for step, action in enumerate(moves[:MOST_TAPS]):
            puzzle = puzzle.act(action)
            assert isinstance(puzzle, Puzzle)
            hints.add(puzzle.hinted)
            slips += slips_in(puzzle, step)
            if puzzle.paid:
                first_try, earned = "wrong" not in puzzle.costs, puzzle.stars
                break
        looked = "solution" in moves
        state = DONE if earned or looked or len(moves) >= MOST_TAPS else BEGUN
        return Mark(state, (int(first_try), len(hints) - 1, earned, int(looked)), tuple(slips))

    def before_slip(self, moves: Moves, step: int) -> Table:
        return self.table(())

    def labels(self) -> tuple[str, ...]:
        return _("first try"), _("hints"), _("stars"), _("saw the solution")

    def face(self, mark: Mark) -> Content:
        first_try, hints, earned, looked = mark.figures
        sign = "✓" if first_try else "⚑" if looked else "✗" if mark.state == DONE else "…"
        return [tag("span", sign, bool(hints) and f" ?{hints}"), bool(earned) and stars(earned)]
