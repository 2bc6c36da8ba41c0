"""Going through a reader's own matches for mistakes. What each round yields is stored."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from boardgames.core import IllegalMove, NotationError
from boardgames.core.state import M, S, V
from boardgames.table.drawing.playable import analyst_of
from boardgames.table.game import AnyGame, Game
from boardgames.table.play.moments import Stint, stints
from boardgames.table.play.session import PERSON, MatchSession, read_record, replay_record
from boardgames.table.practice.piecemeal import Unfinished, mistake
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.web.host import Effect

_SEATS = re.compile(r"\nseats: (.*)")


@lru_cache(maxsize=4)
def replayed(game: Game[S, V, M], record: str) -> tuple[MatchSession[S, V, M], list[Stint]] | None:
    try:
        return (sitting := replay_record(game, read_record(record))), stints(sitting)
    except (IllegalMove, NotationError):
        return None


class OwnMatch(NamedTuple):
    """The first so many characters of its record are `searched`, and have `mistakes` on those turns.

    In the round after that, `weighed` has the cost of each move so far, which is () if it was no mistake.
    """

    game: AnyGame
    time: int
    record: str
    searched: int = 0
    mistakes: tuple[int, ...] = ()
    weighed: tuple[tuple[float, ...], ...] = ()

    @property
    def is_searched(self) -> bool:
        return self.searched == keys.moves_end(self.record)

    def subject(self, turn: int) -> str:
        """A mistake's name, which is the same in the match's copies and branches."""
        return f"{self.time}-{turn}"

    def step(self) -> tuple["OwnMatch", list[Effect]]:
        """After a short piece of the search, with what is then to be stored."""
        if (found := replayed(self.game, self.record)) is None:
            return self._replace(searched=keys.moves_end(self.record)), []
        sitting, rounds = found
        lines = self.record.splitlines(keepends=True)
        first = len(lines) - 1 - len(sitting.turns)  # The line of the first move.
        done = self.record.count("\n", 0, self.searched) - first
        ahead = [turns for one in rounds if (turns := [turn for turn in one.turns if turn >= done])] or [[]]
        if waiting := ahead[0][len(self.weighed) :]:
            return self._weighing(sitting, waiting[0]), []
        worst_first = sorted(zip(self.weighed, ahead[0], strict=True), reverse=True)
        mistakes = (*self.mistakes, *(turn for cost, turn in worst_first if cost))
        searched = len("".join(lines[: first + ahead[1][0]])) if ahead[1:] else keys.moves_end(self.record)
        match = OwnMatch(self.game, self.time, self.record, searched, mistakes)
        return match, [keys.searched(self.time, self.record[:searched], mistakes)]

    def _weighing(self, sitting: MatchSession[S, V, M], turn: int) -> "OwnMatch":
        before, move, _after = sitting.turns[turn]
        if sitting.study() < 1:
            return self
        try:
            found = mistake(analyst_of(sitting.game), before.view(before.to_move), move)
        except Unfinished:
            return self
        return self._replace(weighed=(*self.weighed, (found.chance, found.cost) if found else ()))


def own_matches(stored: StoredEntries, game: AnyGame) -> Iterator[OwnMatch]:
    """Those with one person. Of several people, nobody knows which is the reader."""
    for stamp, record in stored.stamped(f"{keys.SHELVES}{game.id}-play-").items() if game.analyst else ():
        if (seats := _SEATS.search(record)) and seats[1].split(", ").count(PERSON) == 1:
            parts = filter(None, map(keys.Stamp.of, stored.under(keys.searches(stamp.time))))
            written = ((length, keys.searched(stamp.time, record[:length]).key) for length, _crc in parts)
            length, key = max((one for one in written if one[1] in stored.entries), default=(0, ""))
            turns = re.findall("[0-9]{1,5}", stored.entries.get(key, ""))
            yield OwnMatch(game, stamp.time, record, length, tuple(map(int, turns)))
