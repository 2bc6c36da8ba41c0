"""Building a game's tables from their specs, which are plain JSON."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from boardgames.core import NotationError
from boardgames.core.state import evolve
from boardgames.core.text import quote
from boardgames.table.base import Table
from boardgames.table.game import Game
from boardgames.table.play.guided import Guided
from boardgames.table.play.match_table import MatchTable
from boardgames.table.play.sitting import Sitting, read_record, replay_record
from boardgames.table.puzzles.demo import Demo, slides
from boardgames.table.puzzles.moves import FreePlay
from boardgames.table.puzzles.puzzle import Puzzle, Sandbox
from boardgames.table.puzzles.task import Task, read_goal
from boardgames.table.referee.scorer import Scorer, Umpire
from boardgames.table.train.trainer import Order, Trainer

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


def _named(spec: Spec) -> dict[str, Any]:
    return {"id": spec["id"], "title": spec["title"]}


def _seated(game: Game, spec: Spec) -> dict[str, Any]:
    """With no seed, the first deal is one on which a person starts, if there is a person."""
    if game.match is None:
        raise NotationError(f"{game.name} has no `match`, so it cannot be played at this table.")
    seats, options = tuple(spec["seats"]), game.options.parse(spec["options"])
    seeds = range(1, 100) if spec["seed"] is None else [spec["seed"]]
    deals = (Sitting.deal(game, seats, seed, options) for seed in seeds)
    sitting = next(
        (deal for deal in deals if deal.person_to_move), Sitting.deal(game, seats, seeds[0], options)
    )
    return _named(spec) | {"sitting": sitting, "resumes": spec["resumes"], "asleep": spec["resumes"]}


def _match(game: Game, spec: Spec) -> MatchTable:
    seated = _seated(game, spec)
    return MatchTable(**seated, dealt=seated["sitting"])


def _replay(game: Game, spec: Spec) -> Table:
    sitting = replay_record(game, read_record(spec["record"]))
    return MatchTable(**_named(spec), sitting=sitting, dealt=sitting).resume(sitting).act("replay")


def _refereed(game: Game, spec: Spec) -> dict[str, Any]:
    if game.referee is None:
        raise NotationError(f"{game.name} has no referee.")
    return _named(spec) | {
        "game": game,
        "referee": game.referee,
        "options": game.options.parse(spec["options"]),
    }


def _trainer(game: Game, spec: Spec) -> Trainer:
    if not game.themes:
        raise NotationError(f"{game.name} has no themes to train.")
    trainer = Trainer.first(game, spec["id"], spec["seed"], Order(spec["theme"], spec["level"]))
    return trainer.open(spec["puzzle"]) if "puzzle" in spec else trainer


_KINDS: Mapping[str, Callable[[Game, Spec], Table]] = {
    "demo": _demo,
    "sandbox": lambda game, spec: Sandbox(**_attempt(game, spec)),
    "puzzle": _puzzle,
    "match": _match,
    "guided": lambda game, spec: Guided(**_seated(game, spec)).arrived().but(effects=()),
    "replay": _replay,
    "scorer": lambda game, spec: Scorer(**_refereed(game, spec), players=game.players[0]),
    "umpire": lambda game, spec: Umpire(**_refereed(game, spec)),
    "trainer": _trainer,
}
