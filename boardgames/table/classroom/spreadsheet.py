"""A class's marks as a CSV file."""

import csv
import re
from collections.abc import Sequence
from io import StringIO

from boardgames.core.messages import _
from boardgames.table.classroom.exercise import DONE, Exercise
from boardgames.table.classroom.formats import short_code
from boardgames.table.classroom.marking import Row
from boardgames.table.classroom.puzzles import PuzzleExercise

# What an English or a German spreadsheet would take for a formula, a number, a truth value or a date.
_NOT_TEXT = re.compile(
    r"(?i)[\W\d_]|(true|false|wahr|falsch)$"
    r"|(jan|feb|m[aä]r|mrz|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz]|eur)[^\W\d]*\W*\d[\W\d]*$"
)


def as_text(words: str) -> str:
    """An apostrophe keeps a spreadsheet from reading it as anything else.

    >>> [as_text(name) for name in ("Mia", "=1+1", "007", "Jan 2")]
    ['Mia', "'=1+1", "'007", "'Jan 2"]
    """
    return f"'{words}" if _NOT_TEXT.match(words) else words


def totals(exercises: Sequence[Exercise], row: Row) -> list[int]:
    """The exercises that are done, and over the puzzles the first tries, the hints and the stars."""
    pairs = zip(exercises, row.marks, strict=False)
    figures = [mark.figures for one, mark in pairs if isinstance(one, PuzzleExercise) and mark.figures]
    return [sum(mark.state == DONE for mark in row.marks), *map(sum, zip((0, 0, 0), *figures, strict=False))]


def spreadsheet(exercises: Sequence[Exercise], rows: Sequence[Row], separator: str) -> str:
    """It has only whole numbers, which need no decimal mark. Excel knows UTF-8 by the mark at its start."""
    heads = [_("Name"), _("Code"), _("Done"), _("First tries"), _("Hints"), _("Stars")]
    for one in exercises:
        title = f"{one.heading} {one.number}" if one.number else one.heading
        heads += (_("{exercise}: {figure}", exercise=title, figure=label) for label in one.labels())
    writer = csv.writer(file := StringIO(), delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(as_text, heads))
    for row in rows:
        pairs = zip(exercises, row.marks, strict=False)
        figures = (figure for one, mark in pairs for figure in mark.figures or [""] * len(one.labels()))
        writer.writerow([as_text(row.name), short_code(row.pupil), *totals(exercises, row), *figures])
    return f"\N{BYTE ORDER MARK}{file.getvalue()}"
