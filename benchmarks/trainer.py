"""Generate the trainer's puzzles, check each by brute force, and let simulated players try them."""

from collections.abc import Sequence
from itertools import pairwise, product
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

from joblib import Parallel, delayed

from benchmarks import brute_force, pupils
from benchmarks.report import print_table
from boardgames import catalogue
from boardgames.table.storage.ladder import LEVELS
from boardgames.table.train.ids import Problem, write_id
from boardgames.table.train.making import generate, theme_of

PUZZLES = 10_000
SKILLS = (1, 4, 16, 64)


class Trial(NamedTuple):
    game: str
    theme: str
    level: int
    problem: Problem
    id: str
    seconds: float
    fault: str
    solved: tuple[bool, ...]


def trial(game_id: str, theme_id: str, level: int, seed: int) -> Trial:
    game, start = catalogue.game(game_id), process_time()
    problem = generate(game, theme_of(game, theme_id), level, seed)
    seconds, fault = process_time() - start, brute_force.fault(game, problem, level)
    solved = tuple(pupils.solves(game, problem, lines, Random(seed)) for lines in SKILLS)
    return Trial(game.name, theme_id, level, problem, write_id(game, problem), seconds, fault, solved)


def _making(label: str, trials: Sequence[Trial]) -> list[object]:
    times = sorted(one.seconds * 1000 for one in trials)
    return [
        label,
        f"{len(trials):,}",
        f"{len({one.problem for one in trials}):,}",
        sum(bool(one.fault) for one in trials),
        f"{fmean(times):.0f}",
        f"{times[len(times) * 95 // 100]:.0f}",
        f"{fmean(len(one.id) for one in trials):.0f}",
    ]


def _solving(label: str, trials: Sequence[Trial], skills: slice) -> list[str]:
    shares = [fmean(fmean(one.solved[skills]) for one in trials if one.level == level) for level in LEVELS]
    in_order = all(easier >= harder for easier, harder in pairwise(shares))
    return [label, *(f"{share:.0%}" for share in shares), "yes" if in_order else "no"]


def main(puzzles: int = PUZZLES) -> None:
    themes = [(game, theme.id) for game in catalogue.GAME_IDS for theme in catalogue.game(game).themes]
    kinds = list(product(themes, LEVELS))
    orders = ((*kinds[at % len(kinds)], at) for at in range(puzzles))
    trials: list[Trial] = Parallel(-1)(delayed(trial)(*theme, level, seed) for theme, level, seed in orders)
    for one in trials:
        if one.fault:
            print(f"{one.id}: {one.fault}")

    by_theme: dict[str, list[Trial]] = {}
    for one in sorted(trials, key=lambda one: one.game, reverse=True):
        by_theme.setdefault(f"{one.game}: {one.theme}", []).append(one)
    heads = ["theme", "puzzles", "distinct", "faulty", "mean ms", "95% within, ms", "id length"]
    rows = [_making(label, group) for label, group in (by_theme | {"all": trials}).items()]
    print_table("Making the trainer's puzzles", heads, rows)

    heads = ["puzzles and player", *(f"level {level}" for level in LEVELS), "in order"]
    by_skill = [
        _solving(f"{game}, {lines} imagined", [one for one in trials if one.game == game], slice(at, at + 1))
        for game in dict.fromkeys(one.game for one in trials)
        for at, lines in enumerate(SKILLS)
    ]
    all_players = [_solving(f"{label}, all four", group, slice(None)) for label, group in by_theme.items()]
    print_table("Share of puzzles that simulated players solve", heads, [*by_skill, *all_players])


if __name__ == "__main__":
    main()
