"""A browser as one table meets it: a store, and a page that keeps the protocol of the table's scripts."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from itertools import count
from typing import Self, TypeAlias, get_args

from boardgames import catalogue
from boardgames.core.json_text import Json
from boardgames.core.languages import spoken
from boardgames.table.base import Table
from boardgames.table.game import AnyGame, Spec
from boardgames.table.specs import build
from boardgames.table.storage.entries import DAY
from boardgames.table.storage.keys import EVERYTHING, JOURNALS
from boardgames.table.web.host import Effect, Write
from boardgames.table.web.html import offered

Step: TypeAlias = str | Json  # An action, or what a wake told.


@cache
def built(spec: str, game: AnyGame | None = None, language: str = "") -> Table:
    return build(game, json.loads(spec)) if game else catalogue.table(json.loads(spec))


def at_work(table: Table) -> bool:
    return bool(table.upcoming and table.upcoming.quiet and not table.upcoming.delay)


def after_work(table: Table) -> Table:
    while table.upcoming and at_work(table):
        table = table.act(table.upcoming.action)
    return table


def _check_of(table: Table) -> object:
    screen = table.html().partition('data-part="onward"')[0]
    return re.findall(r'data-(?:status|action)="[^"]*"', screen), list(table.essentials)


def _wake(told: Json) -> str:
    return f"wake {json.dumps(told)}"


@dataclass
class Journal:
    """Each step has whether it cut work short. `end` is the table after the last."""

    steps: list[tuple[Step, bool]] = field(default_factory=list)
    was: dict[str, str | None] = field(default_factory=dict)
    essentials: Sequence[str] = ()
    end: Table | None = None

    @classmethod
    def of(cls, essentials: Sequence[str], moment: Json | None) -> Self:
        wakes: list[Step] = [moment | {"stored": {}}] if moment else []
        return cls([(step, False) for step in [*wakes, *essentials]], {}, essentials)

    def copy(self) -> Self:
        return replace(self, steps=list(self.steps), was=dict(self.was))

    def replayed(self, table: Table, entries: Mapping[str, str]) -> Table:
        for step, early in self.steps:
            if isinstance(step, dict):
                then = {**entries, **self.was, **step["stored"]}
                step = _wake(step | {"stored": {key: one for key, one in then.items() if one is not None}})
            table = (table if early else after_work(table)).act(step)
        return after_work(table) if self.end else table


class Browser:
    def __init__(self, stored: Iterable[tuple[str, str]] | Mapping[str, str] = (), seed: int = 0) -> None:
        self.store, self.today = dict(stored), "2026-01-01"
        self.clock, self.journals = count(1000 * seed + 1), dict[str, Journal]()

    def now(self) -> int:
        return int(datetime.fromisoformat(f"{self.today}T00:00Z").timestamp()) * 1000 + next(self.clock)

    def open(self, spec: Spec, link: str = "", *, game: AnyGame | None = None) -> "Page":
        return Page(self, spec, link, game)

    def forget_steps(self) -> None:
        """As an update does, or a store that is full."""
        self.journals = {name: Journal(essentials=one.essentials) for name, one in self.journals.items()}


class Page:
    """One table in one tab. `heard` has each answered action, with the table before and after it."""

    def __init__(self, browser: Browser, spec: Spec, link: str, game: AnyGame | None) -> None:
        self.browser, self.spec, self.link, self.game = browser, spec, link, game
        self.table = self.first = built(json.dumps(spec), game, spoken())
        self.name, self.prefixes = f"{self.table.kind}/{self.table.id}", tuple(self.table.stored.prefixes)
        self.told: dict[str, str] | None = None
        self.moment: Json | None = None
        self.confused, self.heard = False, list[tuple[str, Table, Table]]()
        self.journal, self.owed = Journal(), browser.journals.get(self.name)
        self.refresh()

    def stored(self, prefixes: str | tuple[str, ...] = EVERYTHING) -> dict[str, str]:
        return {key: value for key, value in self.browser.store.items() if key.startswith(prefixes)}

    def offered(self, *verbs: str) -> list[str]:
        return [action for action in offered(self.table.html()) if not verbs or action.split()[0] in verbs]

    def act(self, *actions: str) -> Self:
        for action in actions:
            board = self.table.text()
            self.refresh()
            self.tap(action, board)
        return self

    def tap(self, action: str, board: str) -> None:
        """It is dropped if the board that it was meant for has gone. What was typed fits any."""
        if board == self.table.text() or "{" in action:
            quiet = (upcoming := self.table.upcoming) and upcoming.action == action and upcoming.quiet
            self.send(action, None if quiet else action)

    def refresh(self) -> None:
        """Catch up with the journal, and tell the table what is stored."""
        self.come_back()
        while self.stale():
            self.wake()

    def stale(self) -> bool:
        is_today = self.moment and self.moment["today"] == self.browser.today
        fresh = is_today and self.told == self.stored(self.prefixes) and not (self.link or self.confused)
        return bool(self.prefixes) and not fresh

    def come_back(self) -> None:
        if not (journal := self.owed):
            return
        table = journal.replayed(self.first, entries := self.stored(self.prefixes))
        if not journal.steps or (journal.end and _check_of(journal.end) != _check_of(table)):
            journal = Journal.of(journal.essentials, self._now() if self.prefixes else None)
            table = journal.replayed(self.first, entries)
        self.table, self.journal, self.owed, self.confused = table, journal.copy(), None, True

    def wake(self) -> None:
        entries, link = self.stored(self.prefixes), self.link
        self._learn(entries)
        self.moment, self.link, self.confused = self._now(), "", False
        sent = self.moment | {"fragment": link}
        changed = {key: entries.get(key) for key in self.journal.was}
        self.send(_wake(sent | {"stored": entries}), sent | {"stored": changed}, saves=bool(link))

    def _now(self) -> Json:
        now = self.browser.now()
        return {"today": self.browser.today, "now": now, "chance": now % DAY}

    def _learn(self, entries: dict[str, str]) -> None:
        if self.told is not None:
            for key in {*entries, *self.told}:
                if entries.get(key) != self.told.get(key):
                    self.journal.was.setdefault(key, self.told.get(key))
        self.told = entries

    def send(self, action: str, step: Step | None, saves: bool = True) -> None:
        before, self.table = self.table, self.table.act(action)
        written = self.write([effect for effect in self.table.effects if effect.do in get_args(Write)])
        self._note(step, before, saves and written)
        self.hear(action, before)
        if not written:
            self.refresh()

    def hear(self, action: str, before: Table) -> None:
        self.heard.append((action, before, self.table))

    def _note(self, step: Step | None, before: Table, saves: bool) -> None:
        journal, essentials = self.journal, list(self.table.essentials)
        hands_over = any(effect.do in ("share", "download") for effect in self.table.effects)
        if step and not (hands_over and _check_of(before) == _check_of(self.table)):
            journal.steps.append((step, at_work(before)))
            journal.end = None if at_work(self.table) else self.table
        journal.essentials = essentials
        if checkpoint := any(effect.do == "checkpoint" for effect in self.table.effects):
            self.journal = Journal.of(essentials, self.moment)
        if saves and checkpoint and not essentials:
            self.browser.journals.pop(self.name, None)
        elif saves and (step or checkpoint):
            self.browser.journals[self.name] = self.journal.copy()

    def write(self, writes: Sequence[Effect]) -> bool:
        """Gives whether they were made. With only one tab, they always are."""
        self.confused = self.stale()
        self.carry_out(writes)
        if self.prefixes and not self.confused:
            self._learn(self.stored(self.prefixes))
        return True

    def carry_out(self, writes: Sequence[Effect]) -> None:
        for do, key, value, _was in writes:
            if do == "clear":
                for cleared in self.stored(key):
                    self.put(cleared, None)
                for name in [name for name in self.browser.journals if f"{JOURNALS}{name}".startswith(key)]:
                    del self.browser.journals[name]
            elif do == "move" and value:
                if value not in (stored := self.stored()):
                    self.put(value, stored[key])
                if value in self.browser.store:
                    self.put(key, None)
            else:
                self.put(f"{key}{self.browser.now()}-a" if do == "append" else key, value)

    def put(self, key: str, value: str | None) -> None:
        if value is None:
            self.browser.store.pop(key, None)
        else:
            self.browser.store[key] = value
