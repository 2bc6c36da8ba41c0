"""Fresh questions, each with what every set of up to two misreadings makes of it."""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import combinations
from math import log
from random import Random
from typing import NamedTuple, TypeAlias

from boardgames.core import IllegalMove, Misreading, NotationError, Rule
from boardgames.core.chance import derive
from boardgames.table.game import AnyGame
from boardgames.table.puzzles.believing import believed, taken_for_right
from boardgames.table.puzzles.task import Clicks, Goal, Task
from boardgames.table.train.rule_themes import has_puzzles, misreadings_of, parting

Held: TypeAlias = tuple[Misreading, ...]

MOST_HELD = 2
_SLIP = 0.1
_BAFFLED = 0.5  # The slips of somebody by whose rules the position cannot come about.
_LEVELS = (2, 3, 2, 1)


@lru_cache(maxsize=8)
def suspects(game: AnyGame) -> list[Held]:
    """All that a reader may hold, the smallest sets first."""
    return [held for size in range(MOST_HELD + 1) for held in combinations(misreadings_of(game), size)]


def askable(game: AnyGame) -> list[Misreading]:
    return [one for one in misreadings_of(game) if has_puzzles(game, one)]


class Reading(NamedTuple):
    """One way to see a question. The `holders` are places in `suspects`, and answer as `held` does.

    An answer that they take for right has the chance `meant`, and any other the chance `stray`.
    """

    held: Held
    holders: tuple[int, ...]
    meant: float
    stray: float

    def chance(self, fits: bool) -> float:
        return self.meant if fits else self.stray


class Probe(NamedTuple):
    """A question that was made for the `rule`. The first of its `readings` is the true one.

    Each of the `outcomes` is a kind of answer: how many there are, and the chance of one in each reading.
    """

    number: int
    rule: Rule
    goal: Goal
    position: str
    touched: frozenset[Misreading]
    readings: tuple[Reading, ...]
    outcomes: tuple[tuple[int, tuple[float, ...]], ...]

    def start(self, game: AnyGame) -> Task:
        return self.goal.start(game, self.position)

    def fits(self, game: AnyGame, clicks: Clicks) -> tuple[bool, ...]:
        """Whether each reading takes that answer for right."""
        task = self.start(game)
        return tuple(_wins(task.under(believed(game, *one.held)), clicks) for one in self.readings)

    def information(self, weights: list[float]) -> float:
        """What the answer is expected to tell of the `suspects`, which have those chances, in nats."""
        shares = [sum(map(weights.__getitem__, one.holders)) for one in self.readings[1:]]
        shares.insert(0, max(1 - sum(shares), 0))
        gain = 0.0
        for count, chances in self.outcomes:
            pairs = list(zip(shares, chances, strict=True))
            overall = sum(share * chance for share, chance in pairs)
            gain += count * sum(share * chance * log(chance / overall) for share, chance in pairs)
        return gain


def _wins(task: Task, clicks: Clicks) -> bool:
    try:
        return not task.follow(clicks).lost
    except (IllegalMove, NotationError):
        return False


@lru_cache(maxsize=256)
def probe(game: AnyGame, seed: int, number: int) -> Probe | None:
    """One short try. The misreadings take it in turns."""
    lap, at = divmod(number, len(sources := askable(game)))
    if not (found := parting(game, sources[at], Random(derive(seed, number)), _LEVELS[lap % len(_LEVELS)])):
        return None
    task = found[1].start(game, found[0])
    right = frozenset(task.winning())
    taken: dict[Held, frozenset[Clicks] | None] = {(): right}
    groups = defaultdict[frozenset[Clicks] | None, list[int]](list)
    for place, held in enumerate(every := suspects(game)):
        # Two are played together only where each changes the answer by itself.
        telling = tuple(one for one in held if taken.get((one,), ()) != right)
        if telling not in taken:
            decisions = taken_for_right(task, believed(game, *telling))
            taken[telling] = None if decisions is None else frozenset(decisions)
        groups[taken[telling]].append(place)
    meant = [right if one is None else one for one in groups]
    named = frozenset[Clicks]().union(*meant)
    size = max(len(task.steps()), len(named), 1 + max(map(len, meant)))
    readings = []
    for (answers, holders), own in zip(groups.items(), meant, strict=True):
        slip, held = (_BAFFLED, ()) if answers is None else (_SLIP if own else 1, every[holders[0]])
        stray = slip / (size - len(own))
        readings.append(Reading(held, tuple(holders), (1 - slip) / len(own) if own else stray, stray))
    kinds = Counter(tuple(answer in own for own in meant) for answer in sorted(named))
    kinds[(False,) * len(meant)] = size - len(named)
    outcomes = tuple((count, tuple(map(Reading.chance, readings, fits))) for fits, count in kinds.items())
    touched = frozenset(one for one in misreadings_of(game) if taken[(one,)] not in (right, None))
    return Probe(number, sources[at].rule, found[1], found[0], touched, tuple(readings), outcomes)
