"""A trainer's stored results: the level that they add up to, and the theme that they call for."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

LEVELS = range(1, 6)
RUNGS_PER_LEVEL = 2
TOP_RUNG = RUNGS_PER_LEVEL * len(LEVELS) - 1


class Result(NamedTuple):
    theme: str
    level: int
    won: bool

    def __str__(self) -> str:
        return f"{self.theme} {self.level} {'won' if self.won else 'lost'}"


@lru_cache(maxsize=1024)  # Thousands of results are a few texts over and over.
def read_result(text: str) -> Result:
    theme, level, outcome = text.split()
    return Result(theme, int(level), outcome == "won")


def level_at(rung: int) -> int:
    return LEVELS[rung // RUNGS_PER_LEVEL]


def climb(rung: int, result: Result) -> int:
    """One rung up for a win, unless the puzzle was too easy to tell. One down for a loss, unless too hard."""
    if result.won:
        return min(rung + (result.level >= level_at(rung)), TOP_RUNG)
    return max(rung - (result.level <= level_at(rung)), 0)


class Ladder(NamedTuple):
    """What a reader's results in one game add up to. The `missed` themes' latest puzzles went wrong."""

    rung: int = 0
    tried: int = 0
    won: int = 0
    missed: frozenset[str] = frozenset()

    @property
    def level(self) -> int:
        return level_at(self.rung)

    def after(self, result: Result) -> "Ladder":
        missed = self.missed - {result.theme} if result.won else self.missed | {result.theme}
        return Ladder(climb(self.rung, result), self.tried + 1, self.won + result.won, missed)


def next_theme(themes: Sequence[str], missed: Collection[str], seen: Sequence[str]) -> str:
    """A missed theme comes back after one other. Otherwise it is the one that has waited longest."""
    last_seen = {theme: at for at, theme in enumerate(seen)}
    others = [theme for theme in themes if theme not in seen[-1:]] or list(themes)
    due = [theme for theme in others if theme in missed]
    return min(due or others, key=lambda theme: last_seen.get(theme, -1))
