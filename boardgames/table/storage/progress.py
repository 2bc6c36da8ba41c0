"""A reader's progress, as read from stored entries. docs/formats.md gives the keys."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Mapping
from datetime import date, timedelta
from functools import reduce

from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.facts import VALUE
from boardgames.table.storage.keys import FACTS, ID, PROGRESS, STAMP, Stamp
from boardgames.table.storage.ladder import TOP_RUNG, Ladder, Result, climb, read_result
from boardgames.table.web.host import Effect
from boardgames.table.web.screen import MOST_STARS

_ENTRY = re.compile(
    rf"(solved|stars/[1-{MOST_STARS}])/{ID}=yes|latest={ID}|refused/{ID}/{ID}/{STAMP}=yes"
    rf"|result/{ID}/{STAMP}={ID} [1-5] (won|lost)"
)
_FACT = re.compile(rf"{FACTS}[^/]+/{STAMP}")
_RUNG = re.compile(rf"([0-{TOP_RUNG}]) after ({STAMP})")


def sound(key: str, value: str) -> bool:
    """Whether an entry under `PROGRESS` or `FACTS` can be read."""
    if key.startswith(FACTS):
        return bool(_FACT.fullmatch(key) and VALUE.fullmatch(value))
    return "=" not in key and bool(_ENTRY.fullmatch(f"{key.removeprefix(PROGRESS)}={value}"))


def setting_aside(entries: Mapping[str, str]) -> Iterator[Effect]:
    for key, value in entries.items():
        if key.startswith((PROGRESS, FACTS)) and not sound(key, value):
            yield Effect("move", key, keys.aside(key, value))


def results_of(stored: StoredEntries, game_id: str) -> list[Result]:
    return list(map(read_result, stored.stamped(keys.results(game_id)).values()))


def ladder_of(stored: StoredEntries, game_id: str) -> Ladder:
    """The results lead up from the bottom, or from the rung at which an import left the reader."""
    results, stamps = results_of(stored, game_id), list(stored.stamped(keys.results(game_id)))
    left = _RUNG.fullmatch(stored.entries.get(keys.rung(game_id), ""))
    rung, since = (int(left[1]), Stamp.of(left[2])) if left else (0, None)
    later = results[bisect_right(stamps, since) if since else 0 :]
    latest = {theme: won for theme, _level, won in results}
    missed = frozenset(theme for theme, won in latest.items() if not won)
    return Ladder(reduce(climb, later, rung), len(results), sum(result.won for result in results), missed)


def lesson_id(game_id: str) -> str:
    """The id under which a game's first lesson is ticked."""
    return f"{game_id}-index-lesson"


def stars_of(stored: StoredEntries, puzzle_id: str) -> int:
    """The most that the puzzle has ever earned."""
    earned = (n for n in range(1, MOST_STARS + 1) if keys.stars(n, puzzle_id).key in stored.entries)
    return max(earned, default=0)


def all_stars(stored: StoredEntries, listed: Collection[str]) -> int:
    """Of the book's puzzles, which are `listed`, and of those from the trainer, of the day and of sets."""
    best: dict[str, int] = {}
    for earned in range(1, MOST_STARS + 1):
        prefix = keys.stars(earned, "").key
        best |= dict.fromkeys((key.removeprefix(prefix) for key in stored.under(prefix)), earned)
    return sum(n for id, n in best.items() if id in listed or id.startswith((keys.MADE, keys.OWN)))


def streak(stored: StoredEntries, today: date) -> int:
    """How many daily puzzles in a row are solved. Today's does not break the row until the day is over."""

    def solved(days_ago: int) -> bool:
        return keys.solved(f"daily-{today - timedelta(days_ago)}").key in stored.entries

    days = 0
    while solved(days + 1):
        days += 1
    return days + solved(0)
