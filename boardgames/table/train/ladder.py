"""Fitting the next puzzle to the reader's results."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.table.train.making import LEVELS

RUNGS_PER_LEVEL = 2


class Result(NamedTuple):
    theme: str
    level: int
    won: bool

    def __str__(self) -> str:
        return f"{self.theme} {self.level} {'won' if self.won else 'lost'}"

    @classmethod
    def parse(cls, text: str) -> "Result":
        theme, level, outcome = text.split()
        return cls(theme, int(level), outcome == "won")


def level_after(results: Sequence[Result]) -> int:
    """A win climbs one rung and a loss goes down one."""
    rung, top = 0, RUNGS_PER_LEVEL * len(LEVELS) - 1
    for result in results:
        rung = min(rung + 1, top) if result.won else max(rung - 1, 0)
    return LEVELS[rung // RUNGS_PER_LEVEL]


def missed(results: Sequence[Result]) -> list[str]:
    """The themes whose latest puzzle went wrong."""
    return [theme for theme, won in {result.theme: result.won for result in results}.items() if not won]


def next_theme(themes: Sequence[str], results: Sequence[Result], seen: Sequence[str]) -> str:
    """A missed theme comes back after one other. Otherwise it is the one that has waited longest."""
    last_seen = {theme: at for at, theme in enumerate(seen)}
    others = [theme for theme in themes if theme not in seen[-1:]] or list(themes)
    due = [theme for theme in others if theme in missed(results)]
    return min(due or others, key=lambda theme: last_seen.get(theme, -1))
