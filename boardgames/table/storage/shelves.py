"""A shelf of matches, score sheets or sets: each has its own key, and none replaces another.

The functions here take a table that has a `shelf`, and most give that table changed.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import count
from typing import NamedTuple, Protocol, Self, TypeVar

from boardgames.core import IllegalMove, NotationError
from boardgames.core.messages import _, sentences
from boardgames.core.state import Scores
from boardgames.table.storage import keys, migrations
from boardgames.table.storage.entries import DAY, StoredEntries
from boardgames.table.storage.keys import BRANCH, Stamp
from boardgames.table.web.actions import unknown
from boardgames.table.web.host import Effect, Wake

VERBS = frozenset({"resume", "earlier", "download", "delete", "delete-now", "spare", "older"})
AT_A_TIME = 6  # Each match that is listed has to be played through.


class Shelf(NamedTuple):
    """`open` is the one on the table, if that is on the shelf, and `earlier` the one before it.

    If the one on the table is `finished`, any change to it makes a branch. A download ends in `suffix`.
    """

    suffix: str
    open: Stamp | None = None
    earlier: Stamp | None = None
    finished: bool = False
    deleting: Stamp | None = None
    listed: int = AT_A_TIME


class Summary(NamedTuple):
    players: tuple[str, ...]
    totals: Scores
    finished: bool
    length: str
    told: str = ""  # In place of the scores.
    changes: Sequence[str] = ()  # How its rules differ from the book's.


class Speaks(Protocol):
    def saying(self, text: str, tone: str = ...) -> Self: ...
    def doing(self, *effects: Effect) -> Self: ...


@dataclass(frozen=True, kw_only=True)
class HasShelf(Speaks, Protocol):
    """A table with a `shelf`, and with the first three methods. Every table has the rest."""

    id: str
    stored: StoredEntries
    shelf: Shelf

    def opened(self, text: str) -> Self:
        """With that on the table, or raise `IllegalMove` or `NotationError`."""

    def cleared(self) -> Self:
        """As it is with nothing stored."""

    def summary(self, text: str) -> Summary:
        """What the shelf says of it, or raise as `opened` does."""

    @property
    def status(self) -> str: ...
    @property
    def game_id(self) -> str: ...
    def writing(self, *writes: Effect) -> Self: ...
    def at_checkpoint(self) -> Self: ...


T = TypeVar("T", bound=HasShelf)
Told = TypeVar("Told", bound=Speaks)


def entries_for(table_id: str, *more: str) -> StoredEntries:
    """Those of a table's shelf, and under `more` prefixes."""
    return StoredEntries((keys.shelf(table_id), f"{migrations.BEFORE_SHELVES}{table_id}/", *more))


def key(table: HasShelf, name: Stamp | str) -> str:
    return f"{keys.shelf(table.id)}{name}"


def texts(table: HasShelf) -> Mapping[Stamp, str]:
    """All that is on the shelf, oldest first."""
    return table.stored.stamped(keys.shelf(table.id))


def next_stamp(table: HasShelf) -> Stamp:
    return table.stored.stamp(keys.shelf(table.id), within=DAY)


def is_marked(table: HasShelf) -> bool:
    """Whether a reload would open the one that is on the table."""
    return table.stored.entries.get(key(table, "open")) == str(table.shelf.open)


def other(table: HasShelf) -> Stamp | None:
    """The one to go back to."""
    shelf = table.shelf
    if shelf.earlier != shelf.open and shelf.earlier in texts(table):
        return shelf.earlier
    return next((stamp for stamp in table.stored.newest(keys.shelf(table.id)) if stamp != shelf.open), None)


def named(table: HasShelf, argument: str) -> Stamp:
    if (stamp := Stamp.of(argument)) is None or stamp not in texts(table):
        raise NotationError(_("That is no longer on the shelf."))
    return stamp


def _kin(table: HasShelf, own: Stamp) -> dict[Stamp, str]:
    """The others that began when this one did: its branches, or what it is a branch of."""
    stamps = map(Stamp.of, table.stored.under(key(table, f"{own.time}-")))
    return {stamp: texts(table)[stamp] for stamp in stamps if stamp and stamp != own}


def put(table: T, text: str) -> T:
    """The one on the table has changed."""
    if (own := table.shelf.open) is None or table.shelf.finished:
        return branch(table, text)
    if own.is_branch and table.status == "over" and text in _kin(table, own).values():
        return branch(remove(table, own), text)  # It has only come back to where it branched from.
    return shelve(table, own, text)


def add(table: T, text: str) -> T:
    """Another one has come onto the table."""
    return shelve(table, next_stamp(table), text)


def receive(table: T, text: str, if_new: Callable[[T, str], T] = add) -> T:
    """One has come onto the table from outside. The shelf never gets the same one twice."""
    same = [stamp for stamp, shelved in texts(table).items() if shelved == text]
    return _mark(table, same[-1]) if same else if_new(table, text)


def branch(table: T, text: str, source: Stamp | None = None) -> T:
    """The `source`, or else the one on the table, has gone another way, and stays on the shelf as it was."""
    if (source := source or table.shelf.open) is None:
        return add(table, text)
    kin, shelved = _kin(table, source), texts(table)
    if same := [stamp for stamp in (*kin, source) if shelved.get(stamp) == text]:
        return _mark(table, same[0])
    marks = (f"{BRANCH}{number % 16**3:03x}{table.stored.chance % 16**4:x}" for number in count(len(kin)))
    stamps = (Stamp(source.time, mark) for mark in marks)
    return shelve(table, next(stamp for stamp in stamps if stamp not in shelved), text)


def shelve(table: T, stamp: Stamp, text: str) -> T:
    return _mark(table.writing(table.stored.swap(key(table, stamp), text)), stamp)


def remove(table: T, stamp: Stamp) -> T:
    return table.writing(table.stored.swap(key(table, stamp), None))


def take(table: T, stamp: Stamp) -> T:
    return _mark(table.opened(texts(table)[stamp]), stamp)


def detach(table: T) -> T:
    """What is on the table is none of those on the shelf."""
    return replace(table, shelf=table.shelf._replace(open=None))


def _mark(table: T, stamp: Stamp) -> T:
    """It is on the table, and is the one to come back to."""
    shelf = table.shelf
    earlier = shelf.earlier if stamp == shelf.open else shelf.open
    table = replace(table, shelf=shelf._replace(open=stamp, earlier=earlier, finished=table.status == "over"))
    return table if is_marked(table) else table.writing(Effect("store", key(table, "open"), str(stamp)))


def woken(table: T, wake: Wake, before: StoredEntries) -> T:
    known, shelved, own = before.stamped(keys.shelf(table.id)), texts(table), table.shelf.open
    if own is None:
        # A tab stays with its own match, so it follows the store only until it has one.
        return _last_used(table) if before.asleep or shelved != known else table
    if shelved.get(own) == known[own] and not before.asleep:
        return table
    if before.asleep or wake.ahead:
        # A program made these moves, and they have not reached the store.
        others = [text for stamp, text in known.items() if before.asleep and stamp != own]
        return reduce(add, [*others, known[own]], detach(table))
    for stamp, text in _kin(table, own).items():
        if text == known[own] and stamp not in known:
            told = _("Another tab changed this at the same moment. You go on in a branch, on the same shelf.")
            return _mark(table, stamp).saying(told)
    if own in shelved:
        return _show(table, own)
    return detach(table).saying(_("This is no longer on the shelf. Going on puts it back."))


def _last_used(table: T) -> T:
    marks = (Stamp.of(table.stored.entries.get(key(table, name), "")) for name in ("open", "was-open"))
    marked = next((stamp for stamp in marks if stamp in texts(table)), other(table))
    return _show(table, marked) if marked else table


def _show(table: T, stamp: Stamp) -> T:
    try:
        table = table.opened(texts(table)[stamp])
    except (IllegalMove, NotationError) as error:
        told = sentences(_("What was saved last could not be opened. It stays on the shelf."), str(error))
        return detach(table.cleared()).saying(told, "bad")
    return replace(table, shelf=table.shelf._replace(open=stamp, finished=table.status == "over"))


def respond(table: T, verb: str, argument: str) -> T:
    """Carry out one of the `VERBS`."""
    shelf = table.shelf
    match verb:
        case "resume":
            return take(table, named(table, argument)).doing(Effect("scroll"))
        case "earlier" if stamp := other(table):
            return take(table, stamp)
        case "download":
            stamp = named(table, argument)
            return download(table, str(stamp), texts(table)[stamp])
        case "delete":
            return replace(table, shelf=shelf._replace(deleting=named(table, argument)))
        case "spare":
            return replace(table, shelf=shelf._replace(deleting=None))
        case "delete-now" if shelf.deleting == (stamp := named(table, argument)):
            return _delete(respond(table, "spare", ""), stamp)
        case "older":
            return replace(table, shelf=shelf._replace(listed=shelf.listed + AT_A_TIME))
    raise unknown(verb)


def download(table: T, label: str, text: str) -> T:
    return saved_as(table, f"{table.game_id}-{label}.{table.shelf.suffix}", text)


def saved_as(table: Told, name: str, text: str) -> Told:
    saving = table.saying(_("Your browser is saving it as {name}.", name=name), "good")
    return saving.doing(Effect("download", name, text))


def _delete(table: T, stamp: Stamp) -> T:
    table = remove(table, stamp)
    if stamp == table.shelf.open:
        table = _last_used(detach(table.cleared()))
        unmark = Effect("store", key(table, "open"), None)
        table = _mark(table, table.shelf.open) if table.shelf.open else table.writing(unmark)
    return table.saying(_("It is deleted.")).at_checkpoint()  # Or the journal would keep a copy.
