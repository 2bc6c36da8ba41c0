"""Filing what has arrived, and telling what became of each."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.core import IllegalMove, NotationError
from boardgames.core.messages import N_, _, ngettext, quote, sentences
from boardgames.table.base import Note
from boardgames.table.classroom.arrivals import Arrival
from boardgames.table.classroom.book import Book
from boardgames.table.classroom.folder import MOST_PUPILS, Folder
from boardgames.table.classroom.formats import HandIn
from boardgames.table.play.work import Work
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.web.host import Effect
from boardgames.table.web.html import join, tag

_MOST_NAMED = 30
_FOREIGN = N_("It is for work that this browser does not have. Open the link to that work first.")


class Receipt(NamedTuple):
    """The ids of the `works` that have arrived, and the latest of each pupil's `hand_ins`."""

    writes: Sequence[Effect]
    works: Sequence[str]
    hand_ins: Sequence[HandIn]
    note: Note


def _tell(new: int, updated: int, known: int, refused: Sequence[str]) -> Note:
    told = sentences(
        new > 0 and ngettext("{n} hand-in is new.", "{n} hand-ins are new.", new),
        updated > 0 and ngettext("{n} row is updated.", "{n} rows are updated.", updated),
        known > 0 and ngettext("{n} hand-in adds nothing.", "{n} hand-ins add nothing.", known),
        bool(refused) and ngettext("{n} could not be taken in:", "{n} could not be taken in:", len(refused)),
    )
    more = len(refused) - _MOST_NAMED
    lines = [
        *refused[:_MOST_NAMED],
        *[ngettext("There is {n} more.", "There are {n} more.", more)] * (more > 0),
    ]
    detail = join(tag("span", line, " ", cls="bg-refusal") for line in lines)
    return Note(told, "bad" if refused else "good", detail=detail)


def receive(book: Book, stored: StoredEntries, arrivals: Sequence[Arrival]) -> Receipt:
    """Work comes first, since hand-ins for it may be in the same text."""
    writes, works, refused = list[Effect](), list[str](), list[str]()
    latest: dict[tuple[str, str], tuple[str, HandIn]] = {}

    def refuse(source: str, error: object) -> None:
        refused.append(_("{place}: {error}", place=source, error=error) if source else str(error))

    for source, found in arrivals:
        try:
            if isinstance(found, NotationError):
                raise found
            if isinstance(work := found if isinstance(found, Work) else found.work, Work):
                writes += (opening := Folder(book, stored, work.id).opening(work))
                stored, works = stored.after(opening) if opening else stored, [*works, work.id]
        except (IllegalMove, NotationError) as error:
            refuse(source, error)
            continue
        if isinstance(found, HandIn):
            earlier = latest.get((found.work_id, found.pupil))
            if not (earlier and earlier[1].size > found.size):
                latest[found.work_id, found.pupil] = source or quote(found.name), found

    folders = {id: Folder(book, stored, id) for id, _pupil in latest}
    pupils = {id: set(folder.handed_in) for id, folder in folders.items()}
    taken, new, updated = list[HandIn](), 0, 0
    for (id, pupil), (source, hand_in) in latest.items():
        if not folders[id].exists:
            refuse(source, _(_FOREIGN))
        elif pupil not in pupils[id] and len(pupils[id]) >= MOST_PUPILS:
            refuse(source, _("A class holds up to {most} pupils.", most=MOST_PUPILS))
        else:
            writes += (filing := folders[id].taking(hand_in))
            new, updated = new + (pupil not in pupils[id]), updated + bool(filing and pupil in pupils[id])
            pupils[id].add(pupil)
            taken.append(hand_in)
    return Receipt(writes, works, taken, _tell(new, updated, len(taken) - new - updated, refused))
