"""Counting the matches won. Old records are played through once, a few at a time, and the verdicts stored."""

from collections.abc import Iterable
from typing import NamedTuple

from boardgames.core import IllegalMove, NotationError
from boardgames.table.game import AnyGame
from boardgames.table.play.session import read_record, replay_record
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.web.host import Effect

AT_A_TIME = 3


class StoredRecord(NamedTuple):
    """A record, and the `match` that it shares with its branches."""

    game: AnyGame
    record: str
    match: object

    def is_won(self) -> bool:
        try:
            return replay_record(self.game, read_record(self.record)).is_won
        except (IllegalMove, NotationError):
            return False


class WinCount(NamedTuple):
    """The matches that are `won` so far, by their records. Those `waiting` have no verdict yet."""

    won: tuple[StoredRecord, ...] = ()
    waiting: tuple[StoredRecord, ...] = ()

    @classmethod
    def of(cls, stored: StoredEntries, games: Iterable[AnyGame]) -> "WinCount":
        shelved = {
            record: StoredRecord(game, record, (game.id, stamp.time) if stamp.dated else stamp)
            for game in games
            for stamp, record in stored.stamped(f"{keys.SHELVES}{game.id}-play-").items()
        }
        won, waiting = [], []
        for record, one in shelved.items():
            if keys.verdict(record, won=True).key in stored.entries:
                won.append(one)
            elif keys.verdict(record, won=False).key not in stored.entries:
                waiting.append(one)
        return cls(tuple(won), tuple(waiting))

    def step(self) -> tuple["WinCount", list[Effect]]:
        """After a few more verdicts, with the writes that store them."""
        verdicts = {one: one.is_won() for one in self.waiting[:AT_A_TIME]}
        count = WinCount((*self.won, *filter(verdicts.get, verdicts)), self.waiting[AT_A_TIME:])
        return count, [keys.verdict(one.record, won) for one, won in verdicts.items()]

    @property
    def wins(self) -> int | None:
        """A match counts once, however many of its branches were won. None while any is waiting."""
        return None if self.waiting else len({one.match for one in self.won})
