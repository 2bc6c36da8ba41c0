"""What a reader got right and wrong, as it is stored. docs/formats.md gives the format."""

import re
from typing import NamedTuple

from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.web.host import Effect

RIGHT, HINTED, WRONG = "right", "hinted", "wrong"

VALUE = re.compile(rf"({RIGHT}|{HINTED}|{WRONG})\|([^|]*)\|([^|]*)\|([^|]*)")


class Fact(NamedTuple):
    """How an attempt at a `puzzle` first came out. With no puzzle, it is a move that a match refused.

    The `rule`, and the `misreading` that explains a wrong move, are ids, or empty. The host gives a fact its
    `time` and its `key` when it stores it.
    """

    game: str
    outcome: str
    rule: str = ""
    puzzle: str = ""
    misreading: str = ""
    time: int = 0
    key: str = ""

    def noted(self) -> Effect:
        return Effect("append", keys.facts(self.game), "|".join(self[1:5]))


def facts_of(stored: StoredEntries, game_id: str, puzzles: str = "") -> list[Fact]:
    """Oldest first, and only of the puzzles whose ids begin so. The table must watch `keys.facts`."""
    prefix = keys.facts(game_id)
    read = ((stamp, VALUE.fullmatch(value)) for stamp, value in stored.stamped(prefix).items())
    return [
        Fact(game_id, found[1], found[2], found[3], found[4], stamp.time, f"{prefix}{stamp}")
        for stamp, found in read
        if found and found[3].startswith(puzzles)
    ]
