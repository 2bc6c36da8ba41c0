"""Reading an exported file, and telling what it has added."""

from collections.abc import Iterable

from boardgames.core import NotationError
from boardgames.core.json_text import read_json
from boardgames.core.messages import N_, _, ngettext, quote, sentences
from boardgames.core.record import check_version
from boardgames.table.storage import keys
from boardgames.table.storage.keys import EVERYTHING
from boardgames.table.storage.merging import news
from boardgames.table.storage.migrations import from_first_export
from boardgames.table.storage.progress import sound
from boardgames.table.web.files import Limit
from boardgames.table.web.host import Effect

VERSION = 2
LIMIT = Limit(10_000_000, N_("The limit for a progress file is {size}."))
_FORMAT = "boardgames progress"


def read_export(text: str) -> dict[str, str]:
    """An exported file's entries, by their whole keys: all of them or none."""
    refusal = N_("That is not a progress file, or it is cut off or damaged.")
    saved = read_json(text, refusal, pasted=True)
    if saved.get("format") != _FORMAT:
        raise NotationError(_("That is not a progress file from this book."))
    if not (first := str(saved.get("version")) == "1"):
        newer = _("This progress file comes from a newer version of the book.")
        check_version(saved.get("version"), VERSION, newer, _("This progress file is damaged."))
    if not isinstance(entries := saved.get("entries"), dict):
        raise NotationError(_("This progress file is damaged: it has no entries."))
    for key, value in entries.items():
        # Version 2 is written without Python, so it may hold entries that were damaged in the browser.
        if not isinstance(value, str) or (first and not sound(keys.PROGRESS + key, value)):
            raise NotationError(
                _("This progress file is damaged at {word}. Nothing was imported.", word=quote(key))
            )
    return from_first_export(entries) if first else {EVERYTHING + key: one for key, one in entries.items()}


def report(writes: Iterable[Effect]) -> str:
    """What the writes of a merge have added."""
    new = news(writes)
    cells = sum(key.startswith(keys.OTHER_CODE) for key in new)
    aside = sum(key.startswith(keys.SET_ASIDE) for key in new) - cells
    return sentences(
        ngettext("Imported and merged: {n} new entry.", "Imported and merged: {n} new entries.", len(new)),
        aside > 0
        and ngettext(
            "{n} could not be read, and is set aside.", "{n} could not be read, and are set aside.", aside
        ),
        cells > 0
        and ngettext(
            "{n} cell was changed in both places, and now offers both versions.",
            "{n} cells were changed in both places, and now offer both versions.",
            cells,
        ),
    )
