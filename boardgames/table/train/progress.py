"""A reader's progress, as read from stored entries. docs/formats.md gives the keys."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Mapping
from datetime import date, timedelta
from functools import reduce

from boardgames.table.train.ladder import TOP_RUNG, Ladder, Result, climb, read_result
from boardgames.table.web import storage
from boardgames.table.web.host import Effect
from boardgames.table.web.keeper import Keeper
from boardgames.table.web.screen import MOST_STARS
from boardgames.table.web.storage import ID, PROGRESS, STAMP, Stamp

_ENTRY = re.compile(
    rf"(solved|stars/[1-{MOST_STARS}])/{ID}=yes|latest={ID}|refused/{ID}/{ID}/{STAMP}=yes"
    rf"|result/{ID}/{STAMP}={ID} [1-5] (won|lost)"
)
_RUNG = re.compile(rf"([0-{TOP_RUNG}]) after ({STAMP})")


def sound(key: str, value: str) -> bool:
    """Whether an entry under `PROGRESS` can be read."""
    return "=" not in key and bool(_ENTRY.fullmatch(f"{key.removeprefix(PROGRESS)}={value}"))


def setting_aside(entries: Mapping[str, str]) -> Iterator[Effect]:
    for key, value in entries.items():
        if key.startswith(PROGRESS) and not sound(key, value):
            yield Effect("move", key, storage.aside(key, value))


def latest_by_game(entries: Mapping[str, str], games: Mapping[str, str]) -> Iterator[Effect]:
    """Give the one place that was once kept for the whole book to its game. `games` is by puzzle id."""
    if (puzzle := entries.get(old := f"{PROGRESS}latest", "")) in games:
        yield Effect("move", old, storage.latest(games[puzzle]).key)


def results_of(keeper: Keeper, game_id: str) -> list[Result]:
    return list(map(read_result, keeper.stamped(storage.results(game_id)).values()))


def ladder_of(keeper: Keeper, game_id: str) -> Ladder:
    """The results lead up from the bottom, or from the rung at which an import left the reader."""
    results, stamps = results_of(keeper, game_id), list(keeper.stamped(storage.results(game_id)))
    left = _RUNG.fullmatch(keeper.entries.get(storage.rung(game_id), ""))
    rung, since = (int(left[1]), Stamp.of(left[2])) if left else (0, None)
    later = results[bisect_right(stamps, since) if since else 0 :]
    latest = {theme: won for theme, _level, won in results}
    missed = frozenset(theme for theme, won in latest.items() if not won)
    return Ladder(reduce(climb, later, rung), len(results), sum(result.won for result in results), missed)


def lesson_id(game_id: str) -> str:
    """The id under which a game's first lesson is ticked."""
    return f"{game_id}-index-lesson"


def stars_of(keeper: Keeper, puzzle_id: str) -> int:
    """The most that the puzzle has ever earned."""
    earned = (n for n in range(1, MOST_STARS + 1) if storage.stars(n, puzzle_id).key in keeper.entries)
    return max(earned, default=0)


def all_stars(keeper: Keeper, listed: Collection[str]) -> int:
    """Of the book's puzzles, which are `listed`, and of those from the trainer, of the day and of sets."""
    best: dict[str, int] = {}
    for earned in range(1, MOST_STARS + 1):
        prefix = storage.stars(earned, "").key
        best |= dict.fromkeys((key.removeprefix(prefix) for key in keeper.under(prefix)), earned)
    return sum(n for id, n in best.items() if id in listed or id.startswith((storage.MADE, storage.OWN)))


def streak(keeper: Keeper, today: date) -> int:
    """How many daily puzzles in a row are solved. Today's does not break the row until the day is over."""

    def solved(days_ago: int) -> bool:
        return storage.solved(f"daily-{today - timedelta(days_ago)}").key in keeper.entries

    days = 0
    while solved(days + 1):
        days += 1
    return days + solved(0)
