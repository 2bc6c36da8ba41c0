"""The keys under which a reader's things are stored, and the plain writes. docs/formats.md lists them."""

import binascii
import re
from collections.abc import Iterable
from typing import NamedTuple

from boardgames.table.web.host import Effect

EVERYTHING = "boardgames/"
PROGRESS = "boardgames/progress/1/"
FACTS = "boardgames/fact/1/"
SHELVES = "boardgames/shelf/1/"
PLACES = "boardgames/place/1/"
CODE = "boardgames/code/1/"
JOURNALS = "boardgames/journal/1/"
VERDICTS = "boardgames/verdict/1/"
RULES = "boardgames/rules/1/"
CLASSES = "boardgames/class/1/"
NAMES = f"{PLACES}names"
THEME = "boardgames/theme"
LANGUAGE, OFFERED = "boardgames/language", "boardgames/offered"
IMPORTED = "boardgames/imported/"
SET_ASIDE = "boardgames/set-aside/"
OTHER_CODE = SET_ASIDE + CODE.removeprefix(EVERYTHING)  # The other version of a cell, after an import.
OWN = "own-"  # How the id of a puzzle in a reader's set begins.
MADE = "made-"  # And that of one from the trainer, or of the day.

ID, STAMP = "[a-z0-9-]{1,120}", "[0-9]{1,20}-[a-z0-9]{1,8}"
BRANCH = "z"  # How the mark of a branch begins. It has the time of what it branched from.
_STAMP = re.compile(STAMP)


class Stamp(NamedTuple):
    """The end of a key: milliseconds since 1970, and a mark that tells apart those of one instant."""

    time: int
    mark: str

    def __str__(self) -> str:
        return f"{self.time}-{self.mark}"

    @classmethod
    def of(cls, key: str) -> "Stamp | None":
        time, _dash, mark = (end := key.rpartition("/")[2]).partition("-")
        return cls(int(time), mark) if _STAMP.fullmatch(end) else None

    @property
    def dated(self) -> bool:
        return self.time > 10**9

    @property
    def is_branch(self) -> bool:
        return self.mark.startswith(BRANCH)


def digest(text: str) -> str:
    return f"{binascii.crc32(text.encode(errors='replace')):08x}"


def solved(puzzle_id: str) -> Effect:
    return Effect("store", f"{PROGRESS}solved/{puzzle_id}", "yes")


def stars(earned: int, puzzle_id: str) -> Effect:
    """Each number has its own key, so that a worse try cannot write over a better."""
    return Effect("store", f"{PROGRESS}stars/{earned}/{puzzle_id}", "yes")


def verdict(record: str, won: bool) -> Effect:
    """Whether a match is the reader's win. If a record has both verdicts, it is."""
    return Effect("store", f"{VERDICTS}{'won' if won else 'not'}/{digest(record)}", "yes")


def searches(time: int) -> str:
    return f"{VERDICTS}mistakes/{time}/"


def searched(time: int, start: str, mistakes: Iterable[int] = ()) -> Effect:
    """The turns with mistakes in the `start` of a record, which is on a shelf with that time."""
    return Effect("store", f"{searches(time)}{len(start)}-{digest(start)}", " ".join(map(str, mistakes)))


def moves_end(record: str) -> int:
    """Where its last line begins. A match that goes on keeps all before that."""
    return record.rfind("\nend") + 1


def latest(game_id: str, puzzle_id: str = "") -> Effect:
    return Effect("store", f"{PLACES}latest/{game_id}", puzzle_id)


def results(game_id: str) -> str:
    return f"{PROGRESS}result/{game_id}/"


def shelf(table_id: str) -> str:
    return f"{SHELVES}{table_id}/"


def rung(game_id: str) -> str:
    return f"{PLACES}rung/{game_id}"


def trainer(game_id: str) -> str:
    return f"{PLACES}trainer/{game_id}"


def rules(game_id: str) -> str:
    return RULES + game_id


def position(table_id: str) -> str:
    return f"{PLACES}position/{table_id}"


def facts(game_id: str) -> str:
    return f"{FACTS}{game_id}/"


def imported(key: str) -> str:
    """Where it is noted that this entry came from a file."""
    return IMPORTED + key.removeprefix(EVERYTHING)


def aside(key: str, value: str) -> str:
    """Where an entry that cannot be read is put, out of the way."""
    return f"{SET_ASIDE}{key.removeprefix(EVERYTHING)}/{digest(value)}"
