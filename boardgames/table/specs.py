"""Building a game's tables from their specs, which are plain JSON."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from boardgames.core import NotationError
from boardgames.core.state import evolve
from boardgames.core.text import quote
from boardgames.table.base import Table
from boardgames.table.demo import Demo, slides
from boardgames.table.game import Game
from boardgames.table.moves import FreePlay
from boardgames.table.puzzle import Puzzle, Sandbox
from boardgames.table.task import Task, read_goal

Spec: TypeAlias = Mapping[str, Any]

VERSION = 1


def build(game: Game, spec: Spec) -> Table:
    """The first frame of the table that a spec describes."""
    kinds = {**_KINDS, **game.tables}
    if spec.get("version") != VERSION:
        raise NotationError(f"This table is in format {spec.get('version')}, and only {VERSION} can be read.")
    if spec["kind"] not in kinds:
        raise NotationError(f"{game.name} has no table of the kind {quote(spec['kind'])}.")
    return kinds[spec["kind"]](game, spec)


def task_of(game: Game, spec: Spec) -> Task:
    """The task in a spec. The rules after `taught`, if it names one, are left off the board."""
    ids = [rule.id for rule in game.rules]
    untaught = ids[ids.index(spec["taught"]) + 1 :] if spec.get("taught") else []
    return read_goal([FreePlay, *game.goals], spec["goal"]).start(game, spec["position"], tuple(untaught))


def _demo(game: Game, spec: Spec) -> Demo:
    made = slides(task_of(game, spec), spec["steps"])
    return Demo(id=spec["id"], title=spec["title"], game=game, slides=made, note=made[0].note)


def _attempt(game: Game, spec: Spec) -> dict[str, Any]:
    task = task_of(game, spec)
    prompt = spec.get("prompt") or task.prompt()
    return {
        "id": spec["id"],
        "title": spec["title"],
        "game": game,
        "prompt": prompt,
        "start": task,
        "task": task,
    }


def _puzzle(game: Game, spec: Spec) -> Puzzle:
    puzzle = Puzzle(
        **_attempt(game, spec),
        rule=game.rule(spec["rule"]) if spec.get("rule") else None,
        hints=tuple(spec.get("hints", ())),
        solution=tuple(spec.get("solution", ())),
        lesson=spec.get("lesson", ""),
    )
    # The goal states itself, so that a story cannot promise something else.
    return evolve(puzzle, prompt=f"{spec.get('story', '')} {puzzle.prompt}".strip())


_KINDS: Mapping[str, Callable[[Game, Spec], Table]] = {
    "demo": _demo,
    "sandbox": lambda game, spec: Sandbox(**_attempt(game, spec)),
    "puzzle": _puzzle,
}
