"""What the match table and the guided game share: the screens of a match, and a shelf of matches."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar, Self

from boardgames.core.messages import _, ngettext
from boardgames.core.record import MAX_BYTES, MAX_MOVES, goes_on
from boardgames.core.state import M, S, V
from boardgames.core.turns import ends_round
from boardgames.table.base import Holder
from boardgames.table.game import Game
from boardgames.table.play.moments import stints
from boardgames.table.play.playing import Playing
from boardgames.table.play.screens import SCREEN_VERBS, Screen, next_screen, playing_of
from boardgames.table.play.session import PERSON, MatchSession, read_record, replay_record
from boardgames.table.play.wins import is_won
from boardgames.table.shelf import SHELF_VERBS, Shelved, Summary
from boardgames.table.web import storage
from boardgames.table.web.host import Effect, Upcoming, Wake
from boardgames.table.web.html import Content, button
from boardgames.table.web.keeper import Keeper
from boardgames.table.web.storage import Stamp

_BRANCHING = ("retry", "reset")


@dataclass(frozen=True, kw_only=True)
class KeptMatch(Shelved, Holder[Screen[S, V, M]]):
    """Every turn is stored as it is played. `dealt` is the match for a reader who has none."""

    dealt: MatchSession[S, V, M]

    kind: ClassVar[str] = "game"
    verbs: ClassVar[frozenset[str]] = SCREEN_VERBS | SHELF_VERBS | {"wake", "look-back"}

    @property
    def sitting(self) -> MatchSession[S, V, M]:
        return self.inner.sitting

    @property
    def playing(self) -> Playing[S, V, M]:
        return playing_of(self.held)

    def answer(self, verb: str, argument: str) -> Self:
        if verb in SHELF_VERBS:
            table = self.at_the_shelf(verb, argument)
            return table if table.sitting is self.sitting else table._settled()
        if verb == "look-back":
            table = self.take(self.named(argument))
            judged = table.sitting.game.analyst and stints(table.sitting)
            table = table.showing(table.playing).answer("review" if judged else "replay", "")
            return table.doing(Effect("scroll"))
        # No two matches on a shelf have one stamp, so Play again never gives a deal twice.
        table = self.showing(
            next_screen(self.held, verb, str(self.next_stamp) if verb == "again" else argument)
        )
        if table.sitting is self.sitting:
            return table if isinstance(self.inner, Playing) else table._settled()
        if verb == "again" and isinstance(self.inner, Playing):
            return table.switch(table.sitting)
        return table._stored(table.branch if verb in _BRANCHING else table.put)._ticked()

    def woken(self, wake: Wake, before: Keeper) -> Self:
        table = super().woken(wake, before)
        return table if table.sitting is self.sitting and table.open == self.open else table._settled()

    def _settled(self) -> Self:
        """At a checkpoint, if the screen has nothing that the record would not give."""
        playing, last = self.inner, self.sitting.last
        plain = isinstance(playing, Playing) and not playing.picks and playing.holder is None
        at_rest = plain and self.playing.paused == bool(last and ends_round(last))
        return self.at_checkpoint() if at_rest and self.is_marked else self

    def _ticked(self) -> Self:
        """A table is ticked once a match has ended at it, so that a page can tell without Python."""
        if self.keeper.asleep or not self.sitting.match.is_over:
            return self
        verdict = storage.verdict(str(self.sitting.record()), is_won(self.sitting))
        return self.doing(storage.solved(self.id), verdict)

    def showing(self, screen: Screen[S, V, M]) -> Self:
        return self.holding(screen)

    def switch(self, sitting: MatchSession[S, V, M]) -> Self:
        """With another match on the table. The one that was there stays on the shelf."""
        table = self.showing(self.playing.resume(sitting))
        return table._stored(table._welcome)

    def _welcome(self, record: str) -> Self:
        """A record that goes on from a match on the shelf takes its place. One that leaves it branches."""
        head = record[: record.index("\nmoves:\n")] + "\nmoves:\n"
        kin = {stamp: text for stamp, text in self.shelf.items() if text.startswith(head)}
        if same := [stamp for stamp, text in kin.items() if text == record]:
            return self.mark(same[-1])
        table = self
        if self.sitting.match.is_over and not self.keeper.asleep:
            table = self.doing(storage.verdict(record, won=False))  # It was not won here.
        if begun := [stamp for stamp, text in kin.items() if goes_on(record, text)]:
            return table.shelve(max(begun, key=lambda stamp: len(kin[stamp])), record)
        opening = head + "".join(record[len(head) :].splitlines(keepends=True)[:1])
        parted = [stamp for stamp, text in kin.items() if text.startswith(opening)]
        if not parted:
            return table.add(record)
        return replace(replace(table, open=parted[0]).branch(record), earlier=self.open)

    def _stored(self, shelve: Callable[[str], Self]) -> Self:
        record = str(self.sitting.record())
        if len(self.sitting.turns) > MAX_MOVES or len(record) > MAX_BYTES:
            note = self.note._replace(detail=_("The match is now too long to be saved."))
            return replace(self, note=note, open=self.open if shelve == self.put else None)
        return shelve(record)._settled()

    def opened(self, text: str) -> Self:
        return self.showing(self.playing.resume(replay_record(self.sitting.game, read_record(text))))

    def cleared(self) -> Self:
        return self.showing(self.playing.resume(self.dealt))

    def summary(self, text: str) -> Summary:
        on_the_table = self.open and self.keeper.entries.get(self.key(self.open)) == text
        sitting, moves = (
            (self.sitting, len(self.sitting.turns)) if on_the_table else _outcome(self.sitting.game, text)
        )
        players = (
            name if kind == PERSON else f"{name} ({_(kind)})"
            for name, kind in zip(sitting.names, sitting.seats, strict=True)
        )
        length = ngettext("{n} move", "{n} moves", moves)
        return Summary(tuple(players), sitting.match.totals, sitting.match.is_over, length)

    def more_buttons(self, stamp: Stamp) -> Content:
        return button(_("Review"), f"look-back {stamp}")

    @property
    def upcoming(self) -> Upcoming | None:
        """The bots wait to learn whether this is the reader's match at all."""
        waiting = self.keeper.prefixes and self.keeper.asleep and not self.sitting.turns
        return None if waiting else super().upcoming


@lru_cache(maxsize=256)
def _outcome(game: Game[S, V, M], record: str) -> tuple[MatchSession[S, V, M], int]:
    """Where a record ends, and after how many moves."""
    sitting = replay_record(game, read_record(record))
    return sitting.from_turn(len(sitting.turns)), len(sitting.turns)
