"""The package's model of a browser, with what can go wrong in one: other tabs, a full store, and no Python.

tests/browser/test_keeping.py and test_coming_back.py hold the scripts themselves to the same.
"""

import json
import re
from functools import cache

from boardgames.cli.check import host
from boardgames.site.frames import stored_frames


@cache
def _frames(spec):
    return stored_frames(host.built(spec))["frames"]


class Browser(host.Browser):
    full = False

    def open(self, spec, link="", python=True, game=None):
        return Page(self, spec, link, python, game)

    def export(self, entries=None):
        kept = {key.removeprefix("boardgames/"): value for key, value in (entries or self.store).items()}
        return json.dumps({"format": "boardgames progress", "version": 2, "entries": kept}).encode()


class Page(host.Page):
    """`heard` also says of each action whether all was saved."""

    def __init__(self, browser, spec, link, python, game=None):
        self.python, self.at, self.unsaved, self.waiting = python, None if python else 0, {}, []
        self.meanwhile, self.by_reader = None, False
        super().__init__(browser, spec, link, game)

    def stored(self, prefixes="boardgames/"):
        store = self.browser.store
        for key, (value, over) in list(self.unsaved.items()):
            if store.get(key) != over:
                del self.unsaved[key]
                if store.get(key) != value:
                    self._branch(key, value)
        unsaved = {key: value for key, (value, _) in self.unsaved.items() if key.startswith(prefixes)}
        return super().stored(prefixes) | unsaved

    def _branch(self, key, value):
        if shelved := re.fullmatch(r"(boardgames/shelf/.*/\d+-)[a-z0-9]+", key):
            self.put(f"{shelved[1]}z{next(self.browser.clock)}", value)

    def clashes(self, writes):
        stored = self.stored()
        return [one for one in writes if one.do == "swap" and stored.get(one.key) not in one[2:]]

    def refresh(self):
        """Whether the table has caught up with its journal, and knows what is stored."""
        if self.owed and not self.python:
            return False
        self.come_back()
        while self.stale():
            if not self._answerable(None if self.stored(self.prefixes) or self.link else "wake"):
                return False
            self.wake()
        return True

    def _answerable(self, edge):
        if self.python:
            return True
        edges = {} if self.at is None else _frames(json.dumps(self.spec))[self.at]["edges"]
        self.at = edges.get(edge, self.at)
        return edge in edges

    def act(self, *actions, meanwhile=None):
        """`meanwhile` happens while Python is working out the answer."""
        for action in actions:
            board = self.table.text()
            if self.waiting or not (self.refresh() and self._answerable(action)):
                self.waiting.append(action)
                continue
            timed = self.table.upcoming and self.table.upcoming.action == action
            self.meanwhile, self.by_reader = meanwhile, not timed
            self.tap(action, board)
            self.meanwhile, self.by_reader = None, False
        return self

    def settle(self):
        while self.table.upcoming:
            self.act(self.table.upcoming.action)
        return self

    def hear(self, action, before):
        self.heard.append((action, before, self.table, not self.unsaved))

    def write(self, writes):
        meanwhile, by_reader, self.meanwhile, self.by_reader = self.meanwhile, self.by_reader, None, False
        if meanwhile:
            meanwhile()
        if not (clashing := self.clashes(writes)):
            return super().write(writes)
        for _do, key, value, was in clashing if by_reader else ():
            if None not in (value, was):
                self._branch(key, value)
        self.confused = True
        return False

    def carry_out(self, writes):
        super().carry_out(writes)
        for key, (value, _) in list(self.unsaved.items()) if writes else ():
            self.put(key, value)

    def put(self, key, value):
        store = self.browser.store
        self.unsaved.pop(key, None)
        if value is not None and self.browser.full and len(value) > len(store.get(key, "")):
            self.unsaved[key] = value, store.get(key)
        else:
            super().put(key, value)

    def start_python(self):
        waiting, self.waiting, self.python, self.at = self.waiting, [], True, None
        self.act(*waiting).refresh()
        return self

    def lose_python(self):
        self.python, self.waiting, self.at, self.owed = False, [], None, self.owed or self.journal
