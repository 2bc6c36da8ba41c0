"""A table's copy of what is stored for it."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf
from typing import Self

from boardgames.table.storage.keys import Stamp
from boardgames.table.web.host import Effect, Wake

DAY = 86_400_000


@dataclass(frozen=True)
class StoredEntries:
    """Has the entries whose keys start with one of `prefixes`. It is `asleep` until a host has sent them.

    One with no prefixes is never woken, so what it holds lasts only as long as its table.
    """

    prefixes: tuple[str, ...] = ()
    entries: Mapping[str, str] = field(default_factory=dict, hash=False)
    asleep: bool = True
    now: int = 0
    chance: int = 0
    zone: int = 0

    def woken(self, wake: Wake) -> Self:
        own = {key: value for key, value in wake.stored.items() if key.startswith(self.prefixes)}
        return replace(self, entries=own, asleep=False, now=wake.now, chance=wake.chance, zone=wake.zone)

    def day(self, time: int) -> int:
        """The number of the reader's own day on which that time falls. Whatever has no date is on day 0."""
        return max((time - self.midnight(0)) // DAY, 0)

    def midnight(self, day: int) -> int:
        return day * DAY - self.zone * 60_000

    @property
    def today(self) -> int:
        return self.day(self.now)

    @cached_property
    def _keys(self) -> list[str]:
        return sorted(self.entries)

    def under(self, prefix: str) -> Sequence[str]:
        """The keys that start so, in order."""
        return self._keys[bisect_left(self._keys, prefix) : bisect_left(self._keys, prefix + "\U0010ffff")]

    @cached_property
    def _stamped(self) -> dict[str, dict[Stamp, str]]:
        """By prefix. `after` passes it on, so that a move does not go through the whole shelf again."""
        return {}

    def stamped(self, prefix: str) -> Mapping[Stamp, str]:
        """The entries whose key is the prefix and a stamp, oldest first."""
        if prefix not in self._stamped:
            found = ((Stamp.of(key), self.entries[key]) for key in self.under(prefix))
            self._stamped[prefix] = dict(sorted((stamp, value) for stamp, value in found if stamp))
        return self._stamped[prefix]

    def newest(self, prefix: str) -> Iterable[Stamp]:
        self.stamped(prefix)
        return reversed(self._stamped[prefix])

    def stamp(self, prefix: str, within: float = inf) -> Stamp:
        """One that is this tab's alone, and follows all under the prefix but those too far ahead of now."""
        times = (stamp.time + 1 for stamp in self.newest(prefix) if stamp.time < self.now + within)
        return Stamp(max(self.now, next(times, 0)), f"{self.chance % 16**6:x}")

    def swap(self, key: str, value: str | None) -> Effect:
        """Write over what was read, and over nothing else. None deletes."""
        return Effect("swap", key, value, self.entries.get(key))

    def after(self, effects: Iterable[Effect]) -> Self:
        """As the store will be once the host has carried these out."""
        entries, changed = dict(self.entries), list[str]()
        for do, key, value, _was in effects:
            if do == "clear":
                changed += (cleared := [one for one in entries if one.startswith(key)])
                for one in cleared:
                    del entries[one]
            elif value is None:
                entries.pop(key, None)
            elif do == "move":
                entries.setdefault(value, entries.pop(key))
                changed.append(value)
            else:
                entries[key] = value
            changed.append(key)
        keeper = replace(self, entries=entries) if changed else self
        for prefix, before in self._stamped.items() if changed else ():
            own = {Stamp.of(key): entries.get(key) for key in changed if key.startswith(prefix)}
            if (found := _in_order(before, own)) is not None:
                keeper._stamped[prefix] = found
        return keeper


def _in_order(
    before: dict[Stamp, str], changes: Mapping[Stamp | None, str | None]
) -> dict[Stamp, str] | None:
    """None unless the changes leave the stamps in order."""
    after = dict(before) if changes else before
    for stamp, value in changes.items():
        if stamp:
            if value is None or (stamp not in after and stamp < next(reversed(after), stamp)):
                return None
            after[stamp] = value
    return after
