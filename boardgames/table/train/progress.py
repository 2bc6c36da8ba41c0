"""A reader's progress as stored entries, and as a file. docs/formats.md gives both formats."""

import json
import re
from collections.abc import Mapping
from typing import NamedTuple

from boardgames.core import NotationError
from boardgames.core.record import check_version
from boardgames.core.words import N_, _, quote
from boardgames.table.train.ladder import Result
from boardgames.table.web.forms import Limit, read_json
from boardgames.table.web.storage import PROGRESS

VERSION = 1
LIMIT = Limit(1_000_000, N_("The limit for a progress file is {size}."))

_FORMAT = "boardgames progress"
_ID, _STAMP = "[a-z0-9-]{1,120}", "[0-9]{1,20}-[a-z0-9]{1,8}"
_ENTRY = re.compile(
    rf"solved/{_ID}=yes|latest={_ID}|refused/{_ID}/{_ID}/{_STAMP}=yes"
    rf"|result/{_ID}/{_STAMP}={_ID} [1-5] (won|lost)"
)


def _sound(key: str, value: object) -> bool:
    return isinstance(value, str) and "=" not in key and bool(_ENTRY.fullmatch(f"{key}={value}"))


class Progress(NamedTuple):
    """The sound entries, in order, without the start that their keys share; and the keys of damaged ones."""

    entries: tuple[tuple[str, str], ...] = ()
    damaged: tuple[str, ...] = ()

    @classmethod
    def read(cls, stored: Mapping[str, str]) -> "Progress":
        own = sorted((key.removeprefix(PROGRESS), stored[key]) for key in stored if key.startswith(PROGRESS))
        damaged = tuple(PROGRESS + key for key, value in own if not _sound(key, value))
        return cls(tuple(entry for entry in own if _sound(*entry)), damaged)

    def under(self, prefix: str) -> dict[str, str]:
        """The entries whose whole key starts like this, by the rest of their key."""
        start = prefix.removeprefix(PROGRESS)
        return {key.removeprefix(start): value for key, value in self.entries if key.startswith(start)}

    def results(self, prefix: str) -> tuple[Result, ...]:
        return tuple(map(Result.parse, self.under(prefix).values()))

    def export(self) -> str:
        saved = {"format": _FORMAT, "version": VERSION, "entries": dict(self.entries)}
        return json.dumps(saved, indent=1) + "\n"

    @classmethod
    def parse(cls, text: str) -> "Progress":
        """Read an exported file, all of it or none."""
        refusal = N_("That is not a progress file, or it is cut off or damaged.")
        saved = read_json(text[max(text.find("{"), 0) : text.rfind("}") + 1], refusal)
        if saved.get("format") != _FORMAT:
            raise NotationError(_("That is not a progress file from this book."))
        newer = _("This progress file comes from a newer version of the book.")
        check_version(saved.get("version"), VERSION, newer, _("This progress file is damaged."))
        if not isinstance(entries := saved.get("entries"), dict):
            raise NotationError(_("This progress file is damaged: it has no entries."))
        for key, value in entries.items():
            if not _sound(key, value):
                raise NotationError(
                    _("This progress file is damaged at {word}. Nothing was imported.", word=quote(key))
                )
        return cls(tuple(sorted(entries.items())))
