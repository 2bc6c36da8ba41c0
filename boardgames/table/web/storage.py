"""The keys under which a host stores a reader's things, and the effects that write them.

Every fact of progress has a key of its own, so two tabs never write over each other and merging is a union.
"""

from boardgames.table.base import Effect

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


def saved(table_id: str) -> str:
    """The start of the keys under which one table keeps its match or its score sheet."""
    return f"boardgames/table/{table_id}/"


def set_aside(key: str) -> Effect:
    """Move an entry that cannot be read out of the way, without losing it."""
    return Effect("move", key, f"{SET_ASIDE}{key.removeprefix(EVERYTHING)}/")
