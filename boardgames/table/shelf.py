"""A shelf of matches, score sheets or sets: each has its own key, and none replaces another."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import reduce
from itertools import count, islice
from typing import ClassVar, NamedTuple, Self

from boardgames.core import IllegalMove, NotationError
from boardgames.core.messages import _, points, sentences
from boardgames.core.state import Scores
from boardgames.table.personal import Personal
from boardgames.table.web import storage
from boardgames.table.web.actions import unknown
from boardgames.table.web.host import Effect, Wake
from boardgames.table.web.html import Content, Html, button, fold, row, tag
from boardgames.table.web.keeper import Keeper
from boardgames.table.web.storage import BRANCH, Stamp

SHELF_VERBS = frozenset({"resume", "earlier", "download", "delete", "delete-now", "spare", "older", "export"})
AT_A_TIME = 6  # Each match that is listed has to be played through.
_DAY = 86_400_000
_LAST_SECOND = 253_402_300_799  # Of the year 9999.


class Summary(NamedTuple):
    players: tuple[str, ...]
    totals: Scores
    finished: bool
    length: str
    told: str = ""  # In place of the scores.


def shelf_keeper(table_id: str, *more: str) -> Keeper:
    return Keeper((f"{storage.SHELVES}{table_id}/", f"{storage.BEFORE_SHELVES}{table_id}/", *more))


@dataclass(frozen=True, kw_only=True)
class Shelved(Personal):
    """`open` is the one on the table, if that is on the shelf, and `earlier` the one before it.

    If the one on the table is `finished`, any change to it makes a branch.
    """

    open: Stamp | None = None
    earlier: Stamp | None = None
    finished: bool = False
    deleting: Stamp | None = None
    listed: int = AT_A_TIME

    suffix: ClassVar[str] = "txt"

    @abstractmethod
    def opened(self, text: str) -> Self:
        """With that on the table, or raise `IllegalMove` or `NotationError`."""

    @abstractmethod
    def cleared(self) -> Self:
        """As it is with nothing stored."""

    @abstractmethod
    def summary(self, text: str) -> Summary:
        """What the shelf says of it, or raise as `opened` does."""

    def more_buttons(self, stamp: Stamp) -> Content:
        return None

    @property
    def _prefix(self) -> str:
        return f"{storage.SHELVES}{self.id}/"

    def key(self, stamp: Stamp) -> str:
        return f"{self._prefix}{stamp}"

    @property
    def shelf(self) -> Mapping[Stamp, str]:
        return self.keeper.stamped(self._prefix)

    @property
    def next_stamp(self) -> Stamp:
        return self.keeper.stamp(self._prefix, within=_DAY)

    def _kin(self) -> dict[Stamp, str]:
        """The others that began when the one on the table did: its branches, or what it is a branch of."""
        keys = self.keeper.under(f"{self._prefix}{self.open.time}-") if self.open else ()
        stamps = (Stamp.of(key) for key in keys)
        return {stamp: self.shelf[stamp] for stamp in stamps if stamp and stamp != self.open}

    def put(self, text: str) -> Self:
        """The one on the table has changed."""
        if self.open is None:
            return self.add(text)
        if self.finished:
            return self.branch(text)
        if self.open.is_branch and self.status == "over" and text in self._kin().values():
            # It has only come back to where it branched from.
            return self.keeping(self.keeper.swap(self.key(self.open), None)).branch(text)
        return self.shelve(self.open, text)

    def add(self, text: str) -> Self:
        """Another one has come onto the table."""
        return self.shelve(self.next_stamp, text)

    def branch(self, text: str) -> Self:
        """The one on the table has gone another way, and stays on the shelf as it was."""
        if self.open is None:
            return self.add(text)
        kin = self._kin()
        if same := [stamp for stamp in (*kin, self.open) if self.shelf.get(stamp) == text]:
            return self.mark(same[0])
        marks = (f"{BRANCH}{number % 16**3:03x}{self.keeper.chance % 16**4:x}" for number in count(len(kin)))
        stamps = (Stamp(self.open.time, mark) for mark in marks)
        return self.shelve(next(stamp for stamp in stamps if stamp not in self.shelf), text)

    def shelve(self, stamp: Stamp, text: str) -> Self:
        return self.keeping(self.keeper.swap(self.key(stamp), text)).mark(stamp)

    def take(self, stamp: Stamp) -> Self:
        return self.opened(self.shelf[stamp]).mark(stamp)

    def mark(self, stamp: Stamp) -> Self:
        """It is on the table, and is the one to come back to."""
        earlier = self.earlier if stamp == self.open else self.open
        table = replace(self, open=stamp, earlier=earlier, finished=self.status == "over")
        mark = Effect("store", f"{self._prefix}open", str(stamp))
        return table if self.keeper.entries.get(mark.key) == mark.value else table.keeping(mark)

    def woken(self, wake: Wake, before: Keeper) -> Self:
        known = before.stamped(self._prefix)
        if self.open is None:
            # A tab stays with its own match, so it follows the store only until it has one.
            return self._last_used() if before.asleep or self.shelf != known else self
        if self.shelf.get(self.open) == (own := known[self.open]) and not before.asleep:
            return self
        if before.asleep or wake.ahead:
            # A program made these moves, and they have not reached the store.
            others = [text for stamp, text in known.items() if before.asleep and stamp != self.open]
            return reduce(type(self).add, [*others, own], replace(self, open=None))
        if branches := [stamp for stamp, text in self._kin().items() if text == own and stamp not in known]:
            told = _("Another tab changed this at the same moment. You go on in a branch, on the same shelf.")
            return self.mark(branches[0]).saying(told)
        if self.open in self.shelf:
            return self._shown(self.open)
        return replace(self, open=None).saying(_("This is no longer on the shelf. Going on puts it back."))

    def _last_used(self) -> Self:
        marks = (Stamp.of(self.keeper.entries.get(self._prefix + name, "")) for name in ("open", "was-open"))
        marked = next((stamp for stamp in marks if stamp in self.shelf), self.other)
        return self._shown(marked) if marked else self

    def _shown(self, stamp: Stamp) -> Self:
        try:
            table = self.opened(self.shelf[stamp])
        except (IllegalMove, NotationError) as error:
            told = sentences(_("What was saved last could not be opened. It stays on the shelf."), str(error))
            return replace(self.cleared(), open=None).saying(told, "bad")
        return replace(table, open=stamp, finished=table.status == "over")

    @property
    def is_marked(self) -> bool:
        """Whether a reload would open the one that is on the table."""
        return self.keeper.entries.get(f"{self._prefix}open") == str(self.open)

    @property
    def other(self) -> Stamp | None:
        if self.earlier != self.open and self.earlier in self.shelf:
            return self.earlier
        return next((stamp for stamp in self.keeper.newest(self._prefix) if stamp != self.open), None)

    def named(self, argument: str) -> Stamp:
        if (stamp := Stamp.of(argument)) is None or stamp not in self.shelf:
            raise NotationError(_("That is no longer on the shelf."))
        return stamp

    def at_the_shelf(self, verb: str, argument: str) -> Self:
        """Carry out one of `SHELF_VERBS`."""
        match verb:
            case "resume":
                return self.take(self.named(argument)).doing(Effect("scroll"))
            case "earlier" if other := self.other:
                return self.take(other)
            case "download":
                stamp = self.named(argument)
                return self.download(f"{self.game_id}-{stamp}.{self.suffix}", self.shelf[stamp])
            case "delete" | "spare":
                return replace(self, deleting=self.named(argument) if verb == "delete" else None)
            case "delete-now" if self.deleting == self.named(argument):
                return self._delete(self.named(argument))
            case "older":
                return replace(self, listed=self.listed + AT_A_TIME)
        raise unknown(verb)

    def download(self, name: str, text: str) -> Self:
        saving = self.saying(_("Your browser is saving it as {name}.", name=name), "good")
        return saving.doing(Effect("download", name, text))

    def _delete(self, stamp: Stamp) -> Self:
        table = replace(self, deleting=None).keeping(self.keeper.swap(self.key(stamp), None))
        mark = f"{self._prefix}open"
        if stamp == self.open:
            table = replace(table.cleared(), open=None)._last_used()
            table = table.mark(table.open) if table.open else table.keeping(Effect("store", mark, None))
        return table.saying(_("It is deleted.")).at_checkpoint()  # Or the journal would keep a copy.

    def shelf_part(self) -> Content:
        shelf = self.shelf if self.keeper.prefixes else {}  # Nothing is called kept that a reload would lose.
        listed = {*islice(self.keeper.newest(self._prefix), self.listed), self.open}
        stamps = sorted(
            (one for one in listed if one and one in shelf), key=lambda one: (-one.time, one.mark)
        )
        lines = [self._line(stamp, shelf[stamp]) for stamp in stamps]
        older = len(shelf) > self.listed and button(_("Show older ones"), "older")
        return bool(shelf) and fold(
            _("Your shelf"),
            tag("ul", lines, cls="bg-shelf"),
            row(older, button(_("Export everything"), "export")),
        )

    def _line(self, stamp: Stamp, text: str) -> Html:
        state, length, opening = "unreadable", "", list[Content]()
        try:
            players, totals, finished, length, told = self.summary(text)
        except (IllegalMove, NotationError) as error:
            told = sentences(_("This one cannot be opened."), str(error))
        else:
            state = "finished" if finished else "unfinished"
            scores = ", ".join(
                _("{name}: {score}", name=name, score=points(total))
                for name, total in zip(players, totals, strict=True)
            )
            told = told or (
                _("Finished. {scores}.", scores=scores)
                if finished
                else _("Not finished. {scores}.", scores=scores)
            )
            resume = button(_("Open") if finished else _("Resume"), f"resume {stamp}", main=not finished)
            opening = [stamp != self.open and resume, self.more_buttons(stamp)]
        controls = row(
            opening, button(_("Save"), f"download {stamp}"), button(_("Delete"), f"delete {stamp}")
        )
        asking = stamp == self.deleting and [
            tag("p", _("Delete this one? That cannot be undone."), role="alert"),
            row(button(_("Yes, delete it"), f"delete-now {stamp}"), button(_("Keep it"), "spare", main=True)),
        ]
        labels = (stamp.is_branch and _("A branch"), length, stamp == self.open and _("On the table"))
        here = [tag("span", label, cls="bg-detail") for label in labels if label]
        lines = tag("p", _date(stamp), here), tag("p", told), asking or controls
        return tag("li", lines, data_state=state, data_branch=stamp.is_branch)


def _date(stamp: Stamp) -> Html:
    """When it was begun. The script writes it in the reader's own time zone."""
    if not stamp.dated:
        return tag("b", _("No date"))
    begun = datetime.fromtimestamp(min(stamp.time // 1000, _LAST_SECOND), UTC)
    return tag("b", tag("time", str(begun.date()), datetime=begun.isoformat()))
