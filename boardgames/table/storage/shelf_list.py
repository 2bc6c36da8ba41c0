"""A shelf as the reader sees it."""

from collections.abc import Callable
from datetime import UTC, datetime
from itertools import islice

from boardgames.core import IllegalMove, NotationError
from boardgames.core.messages import _, points, sentences
from boardgames.table.storage import keys, shelves
from boardgames.table.storage.keys import Stamp
from boardgames.table.storage.shelves import HasShelf
from boardgames.table.web.html import Content, Html, button, fold, row, tag

_LAST_SECOND = 253_402_300_799  # Of the year 9999.


def shelf_list(table: HasShelf, more: Callable[[Stamp], Content] = lambda stamp: None) -> Content:
    """`more` gives the table's own buttons for an entry."""
    texts = shelves.texts(table) if table.stored.prefixes else {}  # None is listed that a reload would lose.
    listed = {*islice(table.stored.newest(keys.shelf(table.id)), table.shelf.listed), table.shelf.open}
    stamps = sorted((one for one in listed if one and one in texts), key=lambda one: (-one.time, one.mark))
    lines = [_line(table, stamp, texts[stamp], more) for stamp in stamps]
    older = len(texts) > table.shelf.listed and button(_("Show older ones"), "older")
    return bool(texts) and fold(
        _("Your shelf"),
        tag("ul", lines, cls="bg-shelf"),
        row(older, button(_("Export everything"), "export")),
    )


def _line(table: HasShelf, stamp: Stamp, text: str, more: Callable[[Stamp], Content]) -> Html:
    state, length, opening, rules = "unreadable", "", list[Content](), list[Html]()
    try:
        players, totals, finished, length, told, changes = table.summary(text)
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
        rules = [tag("p", one, cls="bg-detail") for one in changes]
        resume = button(_("Open") if finished else _("Resume"), f"resume {stamp}", main=not finished)
        opening = [stamp != table.shelf.open and resume, more(stamp)]
    controls = row(opening, button(_("Save"), f"download {stamp}"), button(_("Delete"), f"delete {stamp}"))
    asking = stamp == table.shelf.deleting and [
        tag("p", _("Delete this one? That cannot be undone."), role="alert"),
        row(button(_("Yes, delete it"), f"delete-now {stamp}"), button(_("Keep it"), "spare", main=True)),
    ]
    labels = (stamp.is_branch and _("A branch"), length, stamp == table.shelf.open and _("On the table"))
    here = [tag("span", label, cls="bg-detail") for label in labels if label]
    lines = tag("p", date_of(stamp), here), tag("p", told), rules, asking or controls
    return tag("li", lines, data_state=state, data_branch=stamp.is_branch)


def date_of(stamp: Stamp) -> Html:
    """When it was begun. The script writes it in the reader's own time zone."""
    if not stamp.dated:
        return tag("b", _("No date"))
    begun = datetime.fromtimestamp(min(stamp.time // 1000, _LAST_SECOND), UTC)
    return tag("b", tag("time", str(begun.date()), datetime=begun.isoformat()))
