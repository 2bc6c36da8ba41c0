"""All that a browser has stored of one piece of work. docs/formats.md lists the keys.

No entry is ever changed. Moves and hand-ins are filed under their size, and the largest counts. So an import
or another tab can only add to them.
"""

import json
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache

from boardgames.core import NotationError
from boardgames.core.characters import isolated
from boardgames.core.json_text import read_json
from boardgames.core.messages import _
from boardgames.table.classroom.book import Book, exercises
from boardgames.table.classroom.exercise import Exercise
from boardgames.table.classroom.formats import HandIn, Moves, read_hand_in, read_work, unpacked
from boardgames.table.game import AnyGame
from boardgames.table.play.work import Work, compact
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.keys import Stamp
from boardgames.table.web import links
from boardgames.table.web.host import Effect

MOST_PUPILS = 500

_work = lru_cache(maxsize=64)(read_work)


@lru_cache(maxsize=512)
def _moves(text: str) -> Moves:
    with suppress(NotationError):
        if isinstance(moves := read_json(text, "").get("moves"), list):
            return tuple(map(str, moves))
    return ()


@lru_cache(maxsize=8)
def stored_hand_in(packed: str) -> HandIn:
    return read_hand_in(unpacked(packed))


@dataclass(frozen=True)
class Folder:
    book: Book
    stored: StoredEntries
    id: str

    def key(self, *parts: object) -> str:
        return "/".join([keys.CLASSES + self.id, *map(str, parts)])

    def _filed(self, *parts: str) -> list[tuple[Stamp, str]]:
        """The stamps and the keys under those parts, in order."""
        found = ((Stamp.of(key), key) for key in self.stored.under(self.key(*parts, "")))
        return sorted((stamp, key) for stamp, key in found if stamp)

    def _filing(self, parts: tuple[str, ...], size: int, text: str) -> list[Effect]:
        """What it goes on from is given up only once it is stored."""
        key = self.key(*parts, Stamp(size, keys.digest(text)))
        older = (Effect("move", old, key) for _stamp, old in self._filed(*parts) if old != key)
        return [] if key in self.stored.entries else [Effect("store", key, text), *older]

    @property
    def exists(self) -> bool:
        return self.key("work") in self.stored.entries and bool(self._filed("puzzles"))

    @property
    def work(self) -> Work:
        if not self.exists:
            raise NotationError(_("That work is no longer in this browser."))
        return _work(self.stored.entries[self.key("work")])

    @property
    def since(self) -> Stamp:
        return next((stamp for stamp, _key in self._filed("puzzles")), Stamp(0, ""))

    @property
    def was_set_here(self) -> bool:
        return self.key("set-here") in self.stored.entries

    @cached_property
    def exercises(self) -> tuple[Exercise, ...]:
        return exercises(self.book, self.work, self.stored.entries[self.key("puzzles", self.since)])

    @property
    def game(self) -> AnyGame:
        return self.book.game(self.work)

    @property
    def is_challenge(self) -> bool:
        return bool(self.work.deal and "\nmoves:\nend" not in self.work.deal.record)

    @property
    def title(self) -> str:
        usual = _("A challenge at {game}", game=self.game.name) if self.is_challenge else self.game.name
        return isolated(self.work.title) or usual

    def opening(self, work: Work) -> list[Effect]:
        """The writes that store the work, if it is new and can be done."""
        if self.exists:
            return []
        exercises(self.book, work, posed := self.book.posed(work))
        puzzles = self.key("puzzles", self.stored.stamp(self.key("puzzles", "")))
        return [Effect("store", self.key("work"), str(work)), Effect("store", puzzles, posed)]

    @property
    def name(self) -> str:
        """That of whoever does the work in this browser."""
        return next((self.stored.entries[key] for _stamp, key in reversed(self._filed("name"))), "")

    def naming(self, name: str) -> Effect:
        return Effect("store", self.key("name", self.stored.stamp(self.key("name", ""))), name)

    def moves(self, exercise: Exercise) -> Moves:
        filed = self._filed("moves", exercise.code)
        return _moves(self.stored.entries[filed[-1][1]]) if filed else ()

    def moving(self, exercise: Exercise, moves: Moves) -> list[Effect]:
        return self._filing(("moves", exercise.code), len(moves), compact({"moves": moves}))

    @property
    def own_hand_in(self) -> HandIn:
        """The pupil's code comes from the first time that a name was given, so a new name keeps the row."""
        moves = {one.code: made for one in self.exercises if (made := self.moves(one))}
        pupil = keys.digest(json.dumps([stamp for stamp, _key in self._filed("name")[:1]]))
        return HandIn(self.name, pupil, self.work if self.is_challenge else self.id, moves)

    @cached_property
    def handed_in(self) -> dict[str, str]:
        """The key of each pupil's latest hand-in."""
        return {key.split("/")[-2]: key for _stamp, key in self._filed("in")}

    def hand_in(self, pupil: str) -> HandIn:
        if pupil not in self.handed_in:
            raise NotationError(_("That hand-in is no longer in this browser."))
        return stored_hand_in(self.stored.entries[self.handed_in[pupil]])

    def marks_key(self, pupil: str) -> str:
        return self.key("marks", pupil, Stamp.of(self.handed_in[pupil]))

    def taking(self, hand_in: HandIn) -> list[Effect]:
        """The writes that file a hand-in, unless it is here already or a later one is."""
        if any(stamp.time > hand_in.size for stamp, _key in self._filed("in", hand_in.pupil)):
            return []
        writes = self._filing(("in", hand_in.pupil), hand_in.size, links.packed(str(hand_in)))
        return writes and [
            *writes,
            *(Effect("store", key, None) for _at, key in self._filed("marks", hand_in.pupil)),
        ]


def folders(book: Book, stored: StoredEntries) -> list[Folder]:
    """The newest first."""
    ids = {key.removeprefix(keys.CLASSES).partition("/")[0] for key in stored.under(keys.CLASSES)}
    found = (Folder(book, stored, id) for id in ids)
    return sorted(found, key=lambda one: (one.since, one.id), reverse=True)
