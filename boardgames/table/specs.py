"""Building a game's tables from their specs, which are plain JSON."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from importlib import import_module

from boardgames.core import NotationError, Settings
from boardgames.core.messages import N_, _, sentences
from boardgames.core.state import M, S, V
from boardgames.core.text import look_up
from boardgames.table.base import Table
from boardgames.table.following import Ruleset, options_of
from boardgames.table.game import AnyGame, Game, Spec
from boardgames.table.puzzles.demo import Demo, slides
from boardgames.table.puzzles.lesson import Lesson
from boardgames.table.puzzles.moves import FreePlay
from boardgames.table.puzzles.puzzle import Puzzle, Sandbox
from boardgames.table.puzzles.script import Script, rehearse
from boardgames.table.puzzles.task import Task, read_goal
from boardgames.table.storage.entries import StoredEntries

VERSION = 1

# These kinds are imported on demand. The site ships them apart, so that no chapter has to load them.
PLAY = {"match": "play.specs", "guided": "play.specs", "replay": "play.specs", "trainer": "train.trainer"}
WORKSHOP = {
    "scorer": "referee.scorer",
    "umpire": "referee.move_checker",
    "editor": "editor.position",
    "analysis": "analysis.board",
    "maker": "sets.maker",
    "teaching": "teach.sheet",
    "chooser": "our_rules.chooser",
    "amended": "our_rules.amended",
}
CHECKUP = {"result": "checkup.result", "quick-check": "checkup.quick_check"}
# These play the rules that their reader has chosen, unless the spec has its own rules, position or puzzles.
FOLLOWING = ("match", "trainer", "scorer", "umpire", "analysis", "maker", "teaching", "amended", *CHECKUP)
_OWN = ("fixed", "position", "puzzle", "set")


def build(game: AnyGame, spec: Spec) -> Table:
    """The first frame of the table that a spec describes."""
    if spec.get("version") != VERSION:
        told = N_("This table is in format {found}, and only {known} can be read.")
        raise NotationError(_(told, found=spec.get("version"), known=VERSION))
    game = game.with_rules(spec.get("options") or None)
    if totals := [name for name in game.changed_in_code if name.endswith(".totals")]:
        told = N_("A table adds up its score sheet, so it cannot follow {name}. Override `winners` instead.")
        raise NotationError(_(told, name=totals[0]))
    table = _plain(game, spec)
    if spec["kind"] == "guided" and not game.changed_in_code:  # Its options only keep the book's game short.
        return table
    own = game is not game.book or not spec.get("resumes", True) or any(map(spec.get, _OWN))
    if spec["kind"] not in FOLLOWING or own or not options_of(game, None):
        return Ruleset(game, chosen="fixed" in spec).given_to(table)

    def under(options: Settings) -> Table:
        return _plain(game.with_rules(options), spec | {"options": str(options)})

    return Ruleset(game, under).given_to(table)


def _plain(game: AnyGame, spec: Spec) -> Table:
    kinds = {**_KINDS, **game.tables}
    refusal = N_("{game} has no table of the kind {word}.")
    table = look_up(kinds, spec["kind"], refusal, game=game.name)(game, spec)
    table = replace(table, stored=StoredEntries()) if game.changed_in_code else table
    return replace(table, id=spec["id"], title=table.title or spec["title"])


def task_of(game: AnyGame, spec: Spec) -> Task:
    """The task in a spec. The rules after `taught`, if it names one, are left off the board."""
    untaught = untaught_after(game, spec.get("taught", ""))
    return read_goal([FreePlay, *game.goals], spec["goal"]).start(game, spec["position"], untaught)


def untaught_after(game: AnyGame, taught: str) -> tuple[str, ...]:
    ids = [rule.id for rule in game.rules]
    return tuple(ids[ids.index(taught) + 1 :] if taught else ())


def _demo(game: AnyGame, spec: Spec) -> Demo:
    made = slides(task_of(game, spec), spec["steps"])
    return Demo(game=game, slides=made, note=made[0].note)


def _lesson(game: Game[S, V, M], spec: Spec) -> Lesson[S, M]:
    script: Script[S, M] = rehearse(game, game.parse_round(spec["position"]), spec["script"])
    untaught = tuple(game.rule(rule).id for rule in spec["without"])
    return Lesson(
        game=game,
        script=script,
        opening=spec["opening"],
        led=spec["led"],
        first_rule=game.rules[0],
        untaught=untaught,
    ).turned_to(0)


def _sandbox(game: AnyGame, spec: Spec) -> Sandbox:
    task = task_of(game, spec)
    return Sandbox(game=game, prompt=spec.get("prompt") or task.prompt(), start=task, task=task)


def _puzzle(game: AnyGame, spec: Spec) -> Puzzle:
    task = task_of(game, spec)
    return Puzzle(
        game=game,
        # The goal states itself, so that a story cannot promise something else.
        prompt=sentences(spec.get("story", ""), spec.get("prompt") or task.prompt()),
        start=task,
        task=task,
        rule=game.rule(spec["rule"]) if spec.get("rule") else None,
        hints=tuple(spec.get("hints", ())),
        solution=tuple(spec.get("solution", ())),
        lesson=spec.get("lesson", ""),
    )


def _on_demand(module: str, game: AnyGame, spec: Spec) -> Table:
    table: Table = import_module(f"boardgames.table.{module}").build(game, spec)
    return table


_KINDS: Mapping[str, Callable[[AnyGame, Spec], Table]] = {
    "demo": _demo,
    "lesson": _lesson,
    "sandbox": _sandbox,
    "puzzle": _puzzle,
    **{kind: partial(_on_demand, module) for kind, module in (PLAY | WORKSHOP | CHECKUP).items()},
}
