"""Building a game's tables from their specs, which are plain JSON."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from importlib import import_module

from boardgames.core import NotationError
from boardgames.core.messages import N_, _, sentences
from boardgames.core.state import M, S, V
from boardgames.core.text import look_up
from boardgames.table.base import Table
from boardgames.table.game import AnyGame, Game, Spec, match_type
from boardgames.table.play.guided import Guided
from boardgames.table.play.match_table import MatchTable
from boardgames.table.play.playing import Playing
from boardgames.table.play.session import MatchSession, read_record, replay_record
from boardgames.table.puzzles.demo import Demo, slides
from boardgames.table.puzzles.lesson import Lesson
from boardgames.table.puzzles.moves import FreePlay
from boardgames.table.puzzles.puzzle import Puzzle, Sandbox
from boardgames.table.puzzles.script import Script, rehearse
from boardgames.table.puzzles.task import Task, read_goal
from boardgames.table.storage import shelves
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.train.bookmark import Order
from boardgames.table.train.trainer import Trainer

VERSION = 1

# These kinds are imported on demand. The site ships them apart, so that no chapter has to load them.
WORKSHOP = {
    "scorer": "referee.scorer",
    "umpire": "referee.move_checker",
    "editor": "editor.position",
    "analysis": "analysis.board",
    "maker": "sets.maker",
    "teaching": "teach.sheet",
}


def build(game: AnyGame, spec: Spec) -> Table:
    """The first frame of the table that a spec describes."""
    kinds = {**_KINDS, **game.tables}
    if spec.get("version") != VERSION:
        told = N_("This table is in format {found}, and only {known} can be read.")
        raise NotationError(_(told, found=spec.get("version"), known=VERSION))
    refusal = N_("{game} has no table of the kind {word}.")
    table = look_up(kinds, spec["kind"], refusal, game=game.name)(game, spec)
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
    script: Script[S, M] = rehearse(game, game.state.parse(spec["position"]), spec["script"])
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


def _dealt(game: Game[S, V, M], spec: Spec) -> MatchSession[S, V, M]:
    """With no seed, the first deal is one on which a person starts, if there is a person."""
    seats, options = tuple(spec["seats"]), game.options.parse(spec["options"])
    if "start" in spec:
        return MatchSession(game, seats, match_type(game).parse(spec["start"]))
    seeds = range(1, 100) if spec["seed"] is None else [spec["seed"]]
    deals = (MatchSession.deal(game, seats, seed, options) for seed in seeds)
    return next(
        (deal for deal in deals if deal.person_to_move), MatchSession.deal(game, seats, seeds[0], options)
    )


def _stored(spec: Spec) -> StoredEntries:
    return shelves.entries_for(spec["id"]) if spec["resumes"] else StoredEntries()


def _match(game: AnyGame, spec: Spec) -> Table:
    dealt = _dealt(game, spec)
    table = MatchTable(inner=Playing(sitting=dealt), dealt=dealt, stored=_stored(spec))
    if "stand_in" not in spec:
        return table
    own_bots, stand_in, in_the_book = (spec[name] for name in ("own_bots", "stand_in", "in_the_book"))
    return replace(table, own_bots=tuple(own_bots), stand_in=stand_in, in_the_book=in_the_book)


def _guided(game: AnyGame, spec: Spec) -> Table:
    dealt = _dealt(game, spec)
    if "position" in spec:
        dealt = replace(dealt, start=replace(dealt.start, round=game.state.parse(spec["position"])))
    return Guided(inner=Playing(sitting=dealt), dealt=dealt, stored=_stored(spec))


def _replay(game: AnyGame, spec: Spec) -> Table:
    sitting = replay_record(game, read_record(spec["record"]))
    table = MatchTable(id=spec["id"], inner=Playing(sitting=sitting), dealt=sitting)
    return table.switch(sitting).act("replay")


def _from_workshop(module: str, game: AnyGame, spec: Spec) -> Table:
    table: Table = import_module(f"boardgames.table.{module}").build(game, spec)
    return table


def _trainer(game: AnyGame, spec: Spec) -> Trainer:
    if not game.themes:
        raise NotationError(_("{game} has no `themes`, so no puzzles can be made for it.", game=game.name))
    wish = Order(spec["theme"], spec["level"])
    resumes = wish == Order() and "puzzle" not in spec
    trainer = Trainer.first(game, spec["seed"], wish, resumes, daily_games=spec.get("built_in", ()))
    return trainer.open(spec["puzzle"]) if "puzzle" in spec else trainer


_KINDS: Mapping[str, Callable[[AnyGame, Spec], Table]] = {
    "demo": _demo,
    "lesson": _lesson,
    "sandbox": _sandbox,
    "puzzle": _puzzle,
    "match": _match,
    "guided": _guided,
    "replay": _replay,
    "trainer": _trainer,
    **{kind: partial(_from_workshop, module) for kind, module in WORKSHOP.items()},
}
