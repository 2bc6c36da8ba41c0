"""What the match table and the guided game share: the screens of a match, and a shelf of matches."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import ClassVar, Generic, Self, TypeAlias

from boardgames.core import Settings
from boardgames.core.chance import derive
from boardgames.core.messages import _, ngettext
from boardgames.core.record import MAX_BYTES, MAX_MOVES, goes_on
from boardgames.core.state import M, S, V
from boardgames.core.turns import ends_round
from boardgames.table.base import Table
from boardgames.table.following import amendments
from boardgames.table.game import Game
from boardgames.table.play.moments import stints
from boardgames.table.play.playing import Playing
from boardgames.table.play.replay import Replay
from boardgames.table.play.review import Review
from boardgames.table.play.session import PERSON, MatchSession, read_record, replay_record
from boardgames.table.play.work import PAGE, Deal, Work
from boardgames.table.storage import keys, shelves
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.shelf_list import shelf_list
from boardgames.table.storage.shelves import Shelf, Summary
from boardgames.table.web.host import Effect, Upcoming, Wake
from boardgames.table.web.html import Content, button, fold, row

Screen: TypeAlias = Playing[S, V, M] | Replay[S, V, M] | Review[S, V, M]

_BRANCHING = ("retry", "reset")


@dataclass(frozen=True, kw_only=True)
class StoredMatch(Table, Generic[S, V, M]):
    """Every turn is stored as it is played. `dealt` is the match for a reader who has none."""

    inner: Screen[S, V, M]
    dealt: MatchSession[S, V, M]
    shelf: Shelf = Shelf("txt")

    kind: ClassVar[str] = "game"
    verbs: ClassVar[frozenset[str]] = shelves.VERBS | {"replay", "review", "look-back", "again", "share"}

    @property
    def wrapped(self) -> Screen[S, V, M]:
        return self.inner

    @property
    def game(self) -> Game[S, V, M]:
        return self.inner.game

    @property
    def sitting(self) -> MatchSession[S, V, M]:
        return self.inner.sitting

    @property
    def playing(self) -> Playing[S, V, M]:
        return replace(self.inner, note=self.note) if isinstance(self.inner, Playing) else self.inner.playing

    def respond(self, verb: str, argument: str) -> Self:
        if verb in shelves.VERBS:
            table = shelves.respond(self, verb, argument)
            return table if table.sitting is self.sitting else table._settled()
        if verb == "look-back":
            table = shelves.take(self, shelves.named(self, argument))
            judged = table.game.analyst and stints(table.sitting)
            table = table.wrapping(inner=table.playing).respond("review" if judged else "replay", "")
            return table.doing(Effect("scroll"))
        if verb == "share" and (round := self._challenges().get(argument)) is not None:
            work = Work(self.game.id, deal=Deal.of(self.sitting, round))
            told = _("This link gives a friend the same deal, and your score to beat.")
            return self.saying(told, "good").doing(Effect("share", PAGE, work.fragment))
        if verb == "again" and isinstance(self.inner, Playing):
            return self.dealt_again()
        table = self.wrapping(inner=self._next_screen(verb, argument))
        if table.sitting is self.sitting:
            return table if isinstance(self.inner, Playing) else table._settled()
        return table._saved(shelves.branch if verb in _BRANCHING else shelves.put)._ticked()

    @property
    def can_be_passed_on(self) -> bool:
        """Whether another browser could play its rules and its bots."""
        return not self.changed_in_code

    def _challenges(self) -> dict[str, int]:
        """The number of each finished round, and then 0 for a finished match, by the argument of `share`."""
        sitting, match = self.sitting, self.sitting.match
        if not (self.can_be_passed_on and len(sitting.people) == 1 < len(sitting.seats) and sitting.turns):
            return {}
        rounds = range(len(sitting.start.sheet) + 1, len(match.sheet) + 1)
        return {
            f"challenge {number}": number for number in (*rounds, *[0] * (match.is_over and len(rounds) > 1))
        }

    def dealt_again(self) -> Self:
        """No two matches on a shelf have one stamp, so this never gives a deal twice."""
        start, seats = self.sitting.start, self.sitting.seats
        seed = derive(start.seed, "again", str(shelves.next_stamp(self)))
        return self.switch(MatchSession.deal(self.game, seats, seed, self.wanted(start.options)))

    @property
    def options_in_play(self) -> Settings:
        return self.sitting.start.options

    def _next_screen(self, verb: str, argument: str) -> Screen[S, V, M]:
        screen = replace(self.inner, note=self.note)
        if isinstance(screen, Playing) and verb == "replay":
            return Replay(playing=screen).show(0)
        if isinstance(screen, Playing) and verb == "review" and self.game.analyst:
            return Review.of(screen)
        return screen.respond(verb, argument)

    def woken(self, wake: Wake, before: StoredEntries) -> Self:
        table = shelves.woken(self, wake, before)
        unchanged = table.sitting is self.sitting and table.shelf.open == self.shelf.open
        return table if unchanged else table._settled()

    def _settled(self) -> Self:
        """At a checkpoint, if the screen has nothing that the record would not give."""
        playing, last = self.inner, self.sitting.last
        plain = isinstance(playing, Playing) and not playing.picks and playing.holder is None
        at_rest = plain and self.playing.paused == bool(last and ends_round(last))
        return self.at_checkpoint() if at_rest and shelves.is_marked(self) else self

    def _ticked(self) -> Self:
        """A table is ticked once a match has ended at it, so that a page can tell without Python."""
        if self.stored.asleep or not self.sitting.match.is_over:
            return self
        verdict = keys.verdict(str(self.sitting.record()), self.sitting.is_won)
        return self.doing(keys.solved(self.id), verdict)

    def _resumed(self, sitting: MatchSession[S, V, M]) -> Self:
        return self.wrapping(inner=self.playing.resume(sitting))

    def switch(self, sitting: MatchSession[S, V, M]) -> Self:
        """With another match on the table. The one that was there stays on the shelf."""
        return self._resumed(sitting)._saved(partial(shelves.receive, if_new=type(self)._shelve_new))

    def _shelve_new(self, record: str) -> Self:
        """A record that goes on from a match on the shelf takes its place. One that leaves it branches."""
        head = record[: record.index("\nmoves:\n")] + "\nmoves:\n"
        kin = {stamp: text for stamp, text in shelves.texts(self).items() if text.startswith(head)}
        table = self
        if self.sitting.match.is_over and not self.stored.asleep:
            table = self.doing(keys.verdict(record, won=False))  # It was not won here.
        if begun := [stamp for stamp, text in kin.items() if goes_on(record, text)]:
            return shelves.shelve(table, max(begun, key=lambda stamp: len(kin[stamp])), record)
        opening = head + "".join(record[len(head) :].splitlines(keepends=True)[:1])
        parted = [stamp for stamp, text in kin.items() if text.startswith(opening)]
        if parted:
            return shelves.branch(table, record, parted[0])
        if self.sitting.turns and not self.stored.asleep:  # Its mistakes so far were not made here.
            table = table.doing(
                keys.searched(shelves.next_stamp(self).time, record[: keys.moves_end(record)])
            )
        return shelves.add(table, record)

    def _saved(self, shelve: Callable[[Self, str], Self]) -> Self:
        record = str(self.sitting.record())
        if len(self.sitting.turns) > MAX_MOVES or len(record) > MAX_BYTES:
            table = replace(self, note=self.note._replace(detail=_("The match is now too long to be saved.")))
            return table if shelve is shelves.put else shelves.detach(table)
        return shelve(self, record)._settled()

    def opened(self, text: str) -> Self:
        return self._resumed(replay_record(self.game, read_record(text)))

    def cleared(self) -> Self:
        return self._resumed(self.dealt)

    def summary(self, text: str) -> Summary:
        on_the_table = self.shelf.open and shelves.texts(self).get(self.shelf.open) == text
        sitting, moves = (
            (self.sitting, len(self.sitting.turns)) if on_the_table else _outcome(self.game, text)
        )
        players = (
            name if kind == PERSON else f"{name} ({_(kind)})"
            for name, kind in zip(sitting.names, sitting.seats, strict=True)
        )
        length = ngettext("{n} move", "{n} moves", moves)
        match = sitting.match  # A guided game has no ruleset, as its options only keep it short.
        changes = amendments(self.game, match.options).sentences() if self.ruleset else ()
        return Summary(tuple(players), match.totals, match.is_over, length, changes=changes)

    def parts(self) -> dict[str, Content]:
        if not (isinstance(self.inner, Playing) and (challenges := self._challenges())):
            return self.inner.parts()
        round = _(self.game.round_name).capitalize()
        each = (
            button(f"{round} {number}" if number else _("The whole match"), f"share {argument}")
            for argument, number in challenges.items()
        )
        is_on_screen = self.inner.paused and len(challenges) == 1
        folded = not is_on_screen and fold(_("Challenge a friend"), row(each), data_needs=PAGE)
        return self.inner.parts(self.challenge_button()) | {"challenges": folded}

    def challenge_button(self) -> Content:
        """For whatever has ended last."""
        latest = list(self._challenges())[-1:]
        return [button(_("Challenge a friend"), f"share {one}", data_needs=PAGE) for one in latest]

    def shelf_part(self) -> Content:
        return shelf_list(self, lambda stamp: button(_("Review"), f"look-back {stamp}"))

    def text(self) -> str:
        return self.inner.text()

    @property
    def upcoming(self) -> Upcoming | None:
        """The bots wait to learn whether this is the reader's match at all."""
        waiting = self.stored.prefixes and self.stored.asleep and not self.sitting.turns
        return None if waiting else super().upcoming


@lru_cache(maxsize=256)
def _outcome(game: Game[S, V, M], record: str) -> tuple[MatchSession[S, V, M], int]:
    """Where a record ends, and after how many moves."""
    sitting = replay_record(game, read_record(record))
    return sitting.from_turn(len(sitting.turns)), len(sitting.turns)
