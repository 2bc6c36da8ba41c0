"""A shelf of matches, score sheets or sets: each has its own key, and none replaces another."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import reduce
from typing import ClassVar, NamedTuple, Self

from boardgames.core import IllegalMove, NotationError
from boardgames.core.state import Scores
from boardgames.core.words import _, points, sentences
from boardgames.table.base import unknown
from boardgames.table.personal import Personal
from boardgames.table.web import storage
from boardgames.table.web.host import Effect, Wake
from boardgames.table.web.html import Content, Html, button, fold, row, tag
from boardgames.table.web.keeper import Keeper
from boardgames.table.web.storage import Stamp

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
    """`open` is the one on the table, if that is on the shelf, and `earlier` the one before it."""

    open: Stamp | None = None
    earlier: Stamp | None = None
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
    def shelf(self) -> dict[Stamp, str]:
        return self.keeper.stamped(self._prefix)

    def put(self, text: str) -> Self:
        """The one on the table has changed."""
        if self.open is None:
            return self.add(text)
        return self.keeping(self.keeper.swap(self.key(self.open), text)).mark(self.open)

    def add(self, text: str) -> Self:
        """Another one has come onto the table."""
        stamp = self.keeper.stamp(self._prefix, within=_DAY)
        return self.keeping(self.keeper.swap(self.key(stamp), text)).mark(stamp)

    def take(self, stamp: Stamp) -> Self:
        return self.opened(self.shelf[stamp]).mark(stamp)

    def mark(self, stamp: Stamp) -> Self:
        """It is the one to come back to."""
        table = self if stamp == self.open else replace(self, open=stamp, earlier=self.open)
        mark = Effect("store", f"{self._prefix}open", str(stamp))
        return table if self.keeper.entries.get(mark.key) == mark.value else table.keeping(mark)

    def woken(self, wake: Wake, before: Keeper) -> Self:
        known = before.stamped(self._prefix)
        if self.open is None:
            # A tab stays with its own match, so it follows the store only until it has one.
            return self._last_used() if before.asleep or self.shelf != known else self
        if self.shelf.get(self.open) == known[self.open] and not before.asleep:
            return self
        if before.asleep or wake.ahead:
            # A program made these moves, and they have not reached the store.
            others = [text for stamp, text in known.items() if before.asleep and stamp != self.open]
            return reduce(type(self).add, [*others, known[self.open]], replace(self, open=None))
        if self.open in self.shelf:
            return self._shown(self.open)
        return replace(self, open=None).saying(_("This is no longer on the shelf. Going on puts it back."))

    def _last_used(self) -> Self:
        marks = (Stamp.of(self.keeper.entries.get(self._prefix + name, "")) for name in ("open", "was-open"))
        shelf = self.shelf
        marked = next((stamp for stamp in marks if stamp in shelf), max(shelf, default=None))
        return self._shown(marked) if marked else self

    def _shown(self, stamp: Stamp) -> Self:
        try:
            return replace(self.opened(self.shelf[stamp]), open=stamp)
        except (IllegalMove, NotationError) as error:
            told = sentences(_("What was saved last could not be opened. It stays on the shelf."), str(error))
            return replace(self.cleared(), open=None).saying(told, "bad")

    @property
    def other(self) -> Stamp | None:
        others = [stamp for stamp in self.shelf if stamp != self.open]
        return self.earlier if self.earlier in others else max(others, default=None)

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
        if stamp == self.open:
            table = replace(table.cleared(), open=None)._last_used()
        return table.saying(_("It is deleted."))

    def shelf_part(self) -> Content:
        shelf = self.shelf if self.keeper.prefixes else {}  # Nothing is called kept that a reload would lose.
        lines = [self._line(stamp, shelf[stamp]) for stamp in [*reversed(shelf)][: self.listed]]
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
        labels = (length, stamp == self.open and _("On the table"))
        here = [tag("span", label, cls="bg-detail") for label in labels if label]
        return tag("li", tag("p", _date(stamp), here), tag("p", told), asking or controls, data_state=state)


def _date(stamp: Stamp) -> Html:
    """When it was begun. The script writes it in the reader's own time zone."""
    if not stamp.dated:
        return tag("b", _("No date"))
    begun = datetime.fromtimestamp(min(stamp.time // 1000, _LAST_SECOND), UTC)
    return tag("b", tag("time", str(begun.date()), datetime=begun.isoformat()))
