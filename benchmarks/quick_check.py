"""Put the quick check to simulated learners who hold no, one or two misreadings, and sometimes slip."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from joblib import Parallel, delayed

from benchmarks.report import print_table, verdict
from boardgames import catalogue
from boardgames.core import pick, shuffled
from boardgames.table.checkup.inquiry import Inquiry
from boardgames.table.checkup.probes import Held, Probe
from boardgames.table.game import AnyGame
from boardgames.table.puzzles.believing import believed, taken_for_right
from boardgames.table.puzzles.task import Clicks

SEEDS = range(2000, 2010)  # The check was tuned on other seeds.
STUDENT = 2.262  # For a 95% interval from 10 means.
OF_EACH_KIND = 12
SLIP = 0.1


class Outcome(NamedTuple):
    held: int
    found: int
    accused: bool  # Of a misreading that the learner does not hold.
    needless: bool  # Sent to a chapter of which it holds none.
    questions: int


@lru_cache(maxsize=4096)
def _answers(game: AnyGame, asked: Probe, held: Held) -> tuple[list[Clicks], list[Clicks]]:
    """Those that the learner takes for right, with all its misreadings played together, and the others."""
    task = asked.start(game)
    meant = taken_for_right(task, believed(game, *held)) or []
    return meant, [step.actions for step in task.steps() if step.actions not in meant]


def examined(inquiry: Inquiry, held: Held, rng: Random, slip: float = SLIP) -> Inquiry:
    """A learner who sees no right answer guesses."""
    while not inquiry.settled:
        while inquiry.lacks():
            inquiry = inquiry.grown()
        if not (asked := inquiry.question()):
            break
        meant, others = _answers(inquiry.game, asked, held)
        inquiry = inquiry.told(asked, pick(meant if meant and rng.random() >= slip else others, rng))
    return inquiry


def trial(game_id: str, seed: int, learners: int = OF_EACH_KIND) -> list[Outcome]:
    """These learners share one pool of questions."""
    game, rng, outcomes = catalogue.game(game_id), Random(f"{game_id} {seed}"), []
    for size in (0, 1, 2) * learners:
        chosen = shuffled(game.misreadings, rng)[:size]
        held = tuple(one for one in game.misreadings if one in chosen)
        end = examined(Inquiry(game, seed), held, rng)
        named = {one.misreading for one in end.findings if one.misreading}
        needless = {one.rule for one in end.findings} - {one.rule for one in held}
        found = len(named.intersection(held))
        outcomes.append(Outcome(size, found, found < len(named), bool(needless), len(end.replies)))
    return outcomes


_MEASURES: dict[str, Callable[[Sequence[Outcome]], float]] = {
    "misreadings found, %": lambda some: 100 * sum(one.found for one in some) / sum(one.held for one in some),
    "accused, of those with none, %": lambda some: 100 * fmean(one.accused for one in some if not one.held),
    "wrongly accused, of the others, %": lambda some: 100 * fmean(one.accused for one in some if one.held),
    "sent to a needless chapter, %": lambda some: 100 * fmean(one.needless for one in some),
    "questions": lambda some: fmean(one.questions for one in some),
}


def _row(game_id: str) -> list[object]:
    pools: list[list[Outcome]] = Parallel(-1)(delayed(trial)(game_id, seed) for seed in SEEDS)
    figures = [list(map(measure, pools)) for measure in _MEASURES.values()]
    found, accused, _others, _needless, questions = map(fmean, figures)
    most = max(one.questions for pool in pools for one in pool)
    return [
        catalogue.game(game_id).name,
        *(f"{fmean(some):.1f} ± {STUDENT * stdev(some) / len(some) ** 0.5:.1f}" for some in figures),
        most,
        verdict(found >= 85 and accused <= 5 and questions <= 11 and most <= 15),
    ]


def main() -> None:
    title = f"The quick check, on {3 * OF_EACH_KIND * len(SEEDS):,} simulated learners a game"
    print_table(title, ["game", *_MEASURES, "at most", "targets"], map(_row, catalogue.BUILT_IN))


if __name__ == "__main__":
    main()
