"""The keys under which a host stores a reader's things, and the effects that write them.

Every fact of progress has a key of its own, so two tabs never write over each other and merging is a union.
"""

from typing import NamedTuple

from boardgames.table.web.host import Effect, Wake

EVERYTHING = "boardgames/"
PROGRESS = "boardgames/progress/1/"
SET_ASIDE = "boardgames/set-aside/"


def solved(puzzle_id: str) -> Effect:
    return Effect("store", f"{PROGRESS}solved/{puzzle_id}", "yes")


def latest(puzzle_id: str) -> Effect:
    return Effect("store", f"{PROGRESS}latest", puzzle_id)


def results(game_id: str) -> str:
    return f"{PROGRESS}result/{game_id}/"


def refusals(game_id: str, rule_id: str) -> str:
    return f"{PROGRESS}refused/{game_id}/{rule_id}/"


def set_aside(key: str) -> Effect:
    """Move an entry that cannot be read out of the way, without losing it."""
    return Effect("move", key, f"{SET_ASIDE}{key.removeprefix(EVERYTHING)}/")


class Keeper(NamedTuple):
    """Keeps a personal table's entries, under `prefix`. It is `asleep` until the host has sent them."""

    prefix: str
    asleep: bool = True

    @classmethod
    def of(cls, table_id: str, name: str = "") -> "Keeper":
        """The keeper of one table's own entries, such as its match or its score sheet."""
        return cls(f"{EVERYTHING}table/{table_id}/{name}")

    def woken(self) -> "Keeper":
        return Keeper(self.prefix, asleep=False)

    def read(self, wake: Wake, name: str = "") -> str | None:
        return wake.stored.get(self.prefix + name)

    def write(self, value: str, name: str = "") -> Effect:
        return Effect("store", self.prefix + name, value)

    def set_aside(self, name: str = "") -> Effect:
        return set_aside(self.prefix + name)
