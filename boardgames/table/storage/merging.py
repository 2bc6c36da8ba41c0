"""Adding a file's entries to the reader's. Nothing is lost, and neither repetition nor order matters."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import count

from boardgames.core.record import goes_on
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.facts import WRONG
from boardgames.table.storage.keys import BRANCH, ID, PLACES, PROGRESS, SHELVES, STAMP, Stamp
from boardgames.table.storage.migrations import OLD_LATEST, OLD_REFUSALS, latest_by_game, onto_shelves
from boardgames.table.storage.progress import ladder_of, setting_aside
from boardgames.table.web.host import Effect

_SHELVED = re.compile(rf"{SHELVES}{ID}/{STAMP}")
_CHOICE = re.compile(
    rf"{PLACES}(latest|trainer|position)/{ID}=.*|{keys.NAMES}=.*|{OLD_LATEST}=.*|{keys.THEME}=(light|dark)"
    rf"|{keys.RULES}{ID}=.*"
)
_SHEET = re.compile(r'(\{.*?"sheet": \[[][0-9, -]*?)\](, "names": \[.*?"\])?(?:(, "entered": .*)\])?\}')
_OF_THAT_BROWSER = re.compile(
    rf"{SHELVES}{ID}/((was-)?open|received-\w+)|{PLACES}rung/{ID}|{keys.IMPORTED}.*|{keys.JOURNALS}.*"
    rf"|{keys.LANGUAGE}|{keys.OFFERED}"
)


def merge(own: StoredEntries, entries: Mapping[str, str], games: Mapping[str, str]) -> list[Effect]:
    """The writes that add those entries to the reader's own. `games` is each puzzle's game."""
    theirs = StoredEntries(entries=entries).after(setting_aside(entries))
    theirs = theirs.after([*onto_shelves(entries), *latest_by_game(theirs.entries, games)])
    writes, shelved = list(_rungs(own, theirs)), {}
    for key, value in sorted(theirs.entries.items()):
        if _SHELVED.fullmatch(key):
            shelved[key] = value
        elif _CHOICE.fullmatch(f"{key}={value}") or _is_miss(key, value):
            writes += _marked(own, key, value)
        elif key.startswith(keys.CODE):
            writes += _edit(own, key, value)
        elif not _OF_THAT_BROWSER.fullmatch(key) and own.entries.get(key) != value:
            known = key.startswith((PROGRESS, keys.FACTS, keys.SET_ASIDE, keys.VERDICTS, keys.CLASSES))
            place = key if known else keys.aside(key, value)
            writes += [] if place in own.entries else [own.swap(place, value)]
    return [*writes, *_shelve(own, shelved), *_last_open(own, theirs)]


def news(writes: Iterable[Effect]) -> list[str]:
    """The keys that a merge adds, less its own notes."""
    added = (key for do, key, *_values in writes if do == "swap" and not key.startswith(keys.VERDICTS))
    return [key for key in added if not _OF_THAT_BROWSER.fullmatch(key)]


def _is_miss(key: str, value: str) -> bool:
    """One that is marked as imported takes no mastered rule away."""
    return key.startswith(OLD_REFUSALS) or (key.startswith(keys.FACTS) and value.startswith(WRONG))


def _marked(own: StoredEntries, key: str, value: str) -> list[Effect]:
    """What the reader chose here stands. Between two files, the value that sorts last does."""
    mine, mark = own.entries.get(key), keys.imported(key)
    if mine is None or (mine == own.entries.get(mark) and value > mine):
        return [own.swap(mark, value), own.swap(key, value)]
    return []


def _edit(own: StoredEntries, key: str, code: str) -> list[Effect]:
    """Of two versions of a cell, the one that does not stand is set aside."""
    writes, mine = _marked(own, key, code), own.entries.get(key)
    other = mine if writes else code
    if other is None or mine == code or keys.aside(key, other) in own.entries:
        return writes
    return [own.swap(keys.aside(key, other), other), *writes]


def _rungs(own: StoredEntries, theirs: StoredEntries) -> Iterator[Effect]:
    """Two ladders' results, shuffled together, could lead anywhere. The reader stands on the higher."""
    for game_id in sorted({key.split("/")[-2] for key in theirs.entries if f"{PROGRESS}result/" in key}):
        mine, other = (set(keeper.stamped(keys.results(game_id))) for keeper in (own, theirs))
        rung, offered = (ladder_of(keeper, game_id).rung for keeper in (own, theirs))
        if other - mine or (other and offered > rung):
            yield own.swap(keys.rung(game_id), f"{max(rung, offered)} after {max(mine | other)}")


def _goes_on(longer: str, shorter: str) -> bool:
    """Whether one record, score sheet or set has all of another, and perhaps more."""
    if (one := _SHEET.fullmatch(longer)) and (other := _SHEET.fullmatch(shorter)):
        return all(map(str.startswith, one.groups(""), other.groups("")))
    return goes_on(longer, shorter.removesuffix("]}"))


def _begun(key: str) -> tuple[str, int]:
    """A shelf and a time, which are the same in every copy of one match."""
    shelf, _slash, stamp = key.rpartition("/")
    return shelf, int(stamp.partition("-")[0])


def _stamp(key: str, text: str) -> Stamp:
    """A branch stays one."""
    mark, is_branch = keys.digest(text), key.rpartition("-")[2].startswith(BRANCH)
    return Stamp(_begun(key)[1], BRANCH + mark[1:] if is_branch else mark)


def _last_open(own: StoredEntries, theirs: StoredEntries) -> Iterator[Effect]:
    """A table that has not been used here opens at what the file had open."""
    for key in filter(_SHELVED.fullmatch, theirs.entries):
        shelf, _slash, name = key.rpartition("/")
        was_open, stamp = f"{shelf}/was-open", str(_stamp(key, theirs.entries[key]))
        marked = theirs.entries.get(f"{shelf}/open") or theirs.entries.get(was_open)
        if name == marked and f"{shelf}/open" not in own.entries and stamp > own.entries.get(was_open, ""):
            yield own.swap(was_open, stamp)


def _shelve(own: StoredEntries, shelved: Mapping[str, str]) -> Iterator[Effect]:
    """Each goes under a key made from its text, beside whatever has been played here."""
    copies: defaultdict[tuple[str, int], dict[str, str]] = defaultdict(dict)
    for key in filter(_SHELVED.fullmatch, own.entries):
        copies[_begun(key)][key] = own.entries[key]
    for key, text in sorted(shelved.items(), key=lambda entry: -len(entry[1])):
        shelf, time = _begun(key)
        here, dated = copies[shelf, time], Stamp(time, "").dated
        if any(_goes_on(other, text) if dated else other == text for other in here.values()):
            continue
        places = (f"{shelf}/{_stamp(key, text + ' ' * tries)}" for tries in count())
        place = next(place for place in places if place not in here)
        yield own.swap(place, text)
        for other, older in list(here.items()):
            if dated and other.endswith(str(_stamp(other, older))) and _goes_on(text, older):
                yield Effect("move", other, place)  # An earlier file's copy, which this one goes on from.
                del here[other]
        here[place] = text
