"""Each pupil's marks, which are found by replay and then stored, and what they say of the class."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from boardgames.core import NotationError
from boardgames.core.characters import isolated
from boardgames.core.json_text import read_json
from boardgames.table.classroom.exercise import Exercise, Mark, Slip
from boardgames.table.classroom.folder import Folder
from boardgames.table.classroom.formats import short_code
from boardgames.table.play.work import compact
from boardgames.table.storage import keys
from boardgames.table.web.host import Effect


class Row(NamedTuple):
    """A mark for each exercise. `strays` counts those of the hand-in that this book's work does not have."""

    pupil: str
    name: str
    marks: tuple[Mark, ...]
    strays: int = 0


def _edition(exercises: Sequence[Exercise]) -> str:
    return keys.digest(" ".join(f"{one.code} {len(one.labels())}" for one in exercises))


def storing(folder: Folder, row: Row) -> Effect:
    saved = {"of": _edition(folder.exercises), "name": row.name, "marks": row.marks, "strays": row.strays}
    return Effect("store", folder.marks_key(row.pupil), compact(saved))


@lru_cache(maxsize=1024)
def _read(pupil: str, text: str, edition: str) -> Row | None:
    try:
        saved = read_json(text, "")
        marks = (
            Mark(state, tuple(map(int, figures)), tuple(Slip(*one) for one in slips))
            for state, figures, slips in saved["marks"]
        )
        return (
            Row(pupil, str(saved["name"]), tuple(marks), int(saved["strays"]))
            if saved["of"] == edition
            else None
        )
    except (NotationError, KeyError, TypeError, ValueError):
        return None


def stored_rows(folder: Folder) -> dict[str, Row | None]:
    """By pupil. A hand-in that has yet to be replayed has None."""
    edition, entries = _edition(folder.exercises), folder.stored.entries
    return {
        pupil: _read(pupil, entries.get(folder.marks_key(pupil), ""), edition) for pupil in folder.handed_in
    }


def told_apart(rows: Sequence[Row]) -> dict[str, str]:
    """Each pupil's name for showing, with their code if another has it too."""
    times = Counter(row.name.casefold() for row in rows)
    return {
        row.pupil: isolated(row.name) + f" {short_code(row.pupil)}" * (times[row.name.casefold()] > 1)
        for row in rows
    }


def by_name(row: Row) -> tuple[str, str]:
    return unicodedata.normalize("NFKD", row.name.casefold()), row.pupil


class Need(NamedTuple):
    """So many `pupils` slipped on a rule, or by one `misreading` of it.

    Most did so `at` one exercise, and the `pupil` at that `step` is one of those.
    """

    rule: str
    misreading: str
    pupils: int
    at: int
    pupil: str
    step: int


def needs(rows: Sequence[Row]) -> list[Need]:
    """The commonest first."""
    seen = defaultdict[tuple[str, str], dict[tuple[int, str], int]](dict)
    for row in rows:
        for at, mark in enumerate(row.marks):
            for rule, misreading, step in mark.slips:
                seen[rule, ""].setdefault((at, row.pupil), step)
                seen[rule, misreading].setdefault((at, row.pupil), step)
    found = []
    for (rule, misreading), slips in seen.items():
        [(worst, _times)] = Counter(at for at, _pupil in slips).most_common(1)
        pupil, step = next((pupil, step) for (at, pupil), step in slips.items() if at == worst)
        found.append(Need(rule, misreading, len({pupil for _at, pupil in slips}), worst, pupil, step))
    return sorted(found, key=lambda need: (-need.pupils, need.at))
