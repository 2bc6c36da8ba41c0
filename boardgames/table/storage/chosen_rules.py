"""A reader's rules for one game, as they are stored and as a link. docs/formats.md gives the format."""

import json
import re
from collections.abc import Mapping

from boardgames.core import NotationError, Settings
from boardgames.core.json_text import read_json
from boardgames.core.messages import N_, _, quote
from boardgames.core.record import check_format
from boardgames.core.text import MAX_TYPED
from boardgames.table.storage import keys
from boardgames.table.web import links
from boardgames.table.web.forms import option_values

VERSION = 1

_FORMAT = "boardgames rules"
_DAMAGED = N_("These rules are damaged.")


def changes(book: Settings, options: Settings) -> str:
    usual = option_values(book)
    return " ".join(f"{name}={one}" for name, one in option_values(options).items() if one != usual[name])


def with_changes(book: Settings, changed: str) -> Settings:
    named = re.findall(r"\w+", changed)
    others = (f"{name}={one}" for name, one in option_values(book).items() if name not in named)
    return book.parse(" ".join([changed, *others]))


def write_rules(game_id: str, book: Settings, options: Settings) -> str:
    """It names only the options that differ from the book's, so a page can tell them without Python."""
    return json.dumps(
        {"format": _FORMAT, "version": VERSION, "game": game_id, "options": changes(book, options)}
    )


def read_rules(game_id: str, book: Settings, text: str) -> Settings:
    saved = read_json(text, _DAMAGED)
    check_format(saved, _FORMAT, VERSION, N_("These rules come from a newer version of the book."), _DAMAGED)
    if not all(isinstance(saved.get(name), str) for name in ("game", "options")):
        raise NotationError(_(_DAMAGED))
    if saved["game"] != game_id:
        told = N_("These are rules for {word}. Open them on that game's own page.")
        raise NotationError(_(told, word=quote(saved["game"])))
    return with_changes(book, saved["options"])


def stored_rules(entries: Mapping[str, str], game_id: str, book: Settings) -> tuple[Settings, str]:
    """The reader's options, or the book's and any reason why theirs cannot be read."""
    try:
        return read_rules(game_id, book, text) if (text := entries.get(keys.rules(game_id))) else book, ""
    except NotationError as error:
        return book, str(error)


def rules_fragment(text: str) -> str:
    return f"rules={links.packed(text)}"


def linked_rules(text: str) -> str | None:
    """The rules behind the link in a fragment, an address or a message."""
    link = links.after("rules", text)
    return (
        None if link is None else links.unpacked(link, MAX_TYPED, _("This link is too long to hold rules."))
    )
