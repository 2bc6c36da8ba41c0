"""What a reader's facts say of each rule of one game."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from boardgames.table.game import AnyGame
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.facts import RIGHT, WRONG, Fact, facts_of
from boardgames.table.storage.migrations import as_facts
from boardgames.table.train.making import every_theme


def history(stored: StoredEntries, game: AnyGame) -> list[Fact]:
    """The facts, and what other entries tell, oldest first. One from a later day has to wait."""
    facts, themes = facts_of(stored, game.id), {one.id: one.rule.id for one in every_theme(game) if one.rule}
    facts += as_facts(
        stored, game.id, [rule.id for rule in game.rules], themes, {one.puzzle for one in facts}
    )
    tomorrow = stored.midnight(stored.today + 1)
    return sorted((fact for fact in facts if fact.time < tomorrow), key=lambda fact: fact.time)


class Mastery(NamedTuple):
    """The rules that are `mastered`, and how often each has been `refused` since it was last got right."""

    mastered: frozenset[str] = frozenset()
    refused: Mapping[str, int] = Counter()

    @classmethod
    def of(cls, stored: StoredEntries, game: AnyGame) -> "Mastery":
        """A rule must be got right on a later day than it was first met, or last missed in this browser."""
        since, mastered, refused = dict[str, int](), set[str](), Counter[str]()
        for fact in history(stored, game):
            rule, day = fact.rule, stored.day(fact.time)
            if day > since.setdefault(rule, day) and fact.outcome == RIGHT:
                mastered.add(rule)
            if fact.outcome != WRONG:
                refused[rule] = 0
                continue
            refused[rule] += not fact.puzzle
            if fact.key and keys.imported(fact.key) not in stored.entries:
                since[rule] = day
                mastered.discard(rule)
        return cls(frozenset(mastered), refused)
