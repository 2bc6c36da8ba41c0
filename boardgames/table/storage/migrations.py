"""Every way from what an earlier release stored to what this one reads."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.facts import HINTED, RIGHT, WRONG, Fact
from boardgames.table.storage.keys import PROGRESS, Stamp
from boardgames.table.storage.progress import stars_of
from boardgames.table.web.host import Effect

BEFORE_SHELVES = "boardgames/table/"
OLD_LATEST = f"{PROGRESS}latest"
OLD_REFUSALS = f"{PROGRESS}refused/"

# What was stored before there were shelves has no date. These stand in for one, and keep its order.
_UNDATED = {"earlier": 0, "match": 1, "sheet": 1}


def onto_shelves(entries: Mapping[str, str]) -> Iterator[Effect]:
    """Move the one or two matches, or the one sheet, that a table stored before it had a shelf."""
    for key, value in entries.items():
        table_id, _slash, name = key.removeprefix(BEFORE_SHELVES).partition("/")
        if key.startswith(BEFORE_SHELVES) and name in _UNDATED:
            stamp = Stamp(_UNDATED[name], keys.digest(value))
            yield Effect("move", key, moved := f"{keys.shelf(table_id)}{stamp}")
            if name != "earlier" and moved not in entries:
                yield Effect("store", f"{keys.shelf(table_id)}open", str(stamp))


def latest_by_game(entries: Mapping[str, str], games: Mapping[str, str]) -> Iterator[Effect]:
    """Give the one place that was once stored for the whole book to its game. `games` is by puzzle id."""
    if (puzzle := entries.get(OLD_LATEST, "")) in games:
        yield Effect("move", OLD_LATEST, keys.latest(games[puzzle]).key)


def as_facts(
    stored: StoredEntries, game: str, rules: Iterable[str], themes: Mapping[str, str], noted: Collection[str]
) -> Iterator[Fact]:
    """What refusals, ticks and results from before there were facts tell. The entries stay where they are.

    `themes` has each one's rule. The puzzles that are `noted` have facts of their own. A tick has no date.
    """
    for rule in rules:
        for stamp in stored.stamped(prefix := f"{OLD_REFUSALS}{game}/{rule}/"):
            yield Fact(game, WRONG, rule, time=stamp.time, key=f"{prefix}{stamp}")
        for key in stored.under(keys.solved(f"{game}-{rule}-").key):
            if (puzzle := key.rpartition("/")[2]) not in noted:
                yield Fact(game, {1: WRONG, 2: HINTED}.get(stars_of(stored, puzzle), RIGHT), rule, puzzle)
    for stamp, result in stored.stamped(keys.results(game)).items():
        if theme_rule := themes.get(result.partition(" ")[0]):
            yield Fact(
                game, RIGHT if result.endswith("won") else WRONG, theme_rule, keys.MADE, "", stamp.time
            )


def from_first_export(entries: Mapping[str, str]) -> dict[str, str]:
    """By their whole keys. A file of version 1 held only progress, so its keys did not say so."""
    return {PROGRESS + key: value for key, value in entries.items()}
