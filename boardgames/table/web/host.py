"""What passes between a table and its host, besides actions. docs/architecture.md describes the protocol."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypedDict

from boardgames.core.words import N_, _
from boardgames.table.web.forms import read_json


class Effect(NamedTuple):
    """Something for the host to do."""

    do: Literal["store", "append", "clear", "move", "download", "share", "forget-link"]
    key: str = ""
    value: str = ""


class Upcoming(NamedTuple):
    """An action that the host sends by itself after a delay in milliseconds."""

    action: str
    delay: int


class Frame(TypedDict):
    """All that a host needs in order to show a table, as plain JSON."""

    html: str
    effects: list[list[str]]
    next: Upcoming | None


class Wake(NamedTuple):
    """What only the host knows: stored entries, the address's fragment, the date and a random number."""

    stored: Mapping[str, str]
    fragment: str
    today: str
    chance: int

    @classmethod
    def read(cls, argument: str) -> "Wake":
        sent = read_json(argument, N_("That is not a host's greeting, or it is cut off or damaged."))
        return cls(
            sent.get("stored", {}), sent.get("fragment", ""), sent.get("today", ""), sent.get("chance", 0)
        )


def script_words() -> dict[str, str]:
    """The few messages of table.js, which has none of its own."""
    return {
        "solved": _("✓ solved"),
        "notSaving": _("This browser is not saving: its storage is full or blocked. You can still play."),
        "link": _("Link"),
        "copied": _("It is on your clipboard."),
    }
