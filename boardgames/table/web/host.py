"""What passes between a table and its host, besides actions. docs/tables.md describes the protocol."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, NotRequired, TypeAlias, TypedDict

from boardgames.core.json_text import read_json
from boardgames.core.messages import N_, _

Write: TypeAlias = Literal["store", "swap", "append", "move", "clear"]
Chore: TypeAlias = Literal[
    "download",
    "export",
    "share",
    "forget-link",
    "empty-form",
    "in-step",
    "scroll",
    "if-unsaved",
    "checkpoint",
]


class Effect(NamedTuple):
    """Something for the host to do. A `swap` names the value that it replaces, and None is no entry."""

    do: Write | Chore
    key: str = ""
    value: str | None = ""
    was: str | None = None


class Upcoming(NamedTuple):
    """An action that the host sends by itself after a delay in milliseconds.

    It is `quiet` if the table shows its own progress, and then has no delay; or if nobody is waiting for it.
    """

    action: str
    delay: int
    quiet: bool = False


class Frame(TypedDict):
    """All that a host needs in order to show a table, as plain JSON."""

    html: str
    effects: list[list[str | None]]
    next: Upcoming | None
    essentials: NotRequired[list[str]]


class Wake(NamedTuple):
    """What only the host knows: stored entries, a link that is new, the date, the time and a random number.

    The table is `ahead` if a program has made moves at it that could not be written over what is stored.
    """

    stored: Mapping[str, str] = {}
    fragment: str = ""
    today: str = ""
    now: int = 0
    chance: int = 0
    ahead: bool = False
    zone: int = 0  # The minutes by which the reader's clock is ahead of UTC.

    @classmethod
    def read(cls, argument: str) -> "Wake":
        sent = read_json(argument, N_("That is not a host's greeting, or it is cut off or damaged."))
        return cls(**{name: sent[name] for name in cls._fields if name in sent})


def script_messages() -> dict[str, str]:
    """The messages of the table's scripts, which have none of their own."""
    return {
        "solved": _("✓ solved"),
        "full": _(
            "This browser is not saving, because its storage is full. Nothing has been deleted, and what is "
            "new lasts until you leave this page. Export it, or delete something from a shelf."
        ),
        "blocked": _(
            "This browser is not saving, because its storage is blocked. What you do lasts until you leave "
            "this page, unless you export it."
        ),
        "mayForget": _(
            "This browser has not promised to keep your progress and matches. It may delete them when it is "
            "short of space, and Safari does after a week without a visit. An export is a safe copy."
        ),
        "nearlyFull": _(
            "This browser's storage is nearly full. Export what you have now. Deleting old matches from "
            "their shelves then makes room."
        ),
        "seeNotice": _("Storage is nearly full: see below this table."),
        "understood": _("Got it"),
        "export": _("Export"),
        "exported": _("Your browser is saving all that is stored here as {file}.", file="{file}"),
        "exportedNothing": _("Nothing is stored here yet, so {file} is empty.", file="{file}"),
        "changed": _("This table has changed, perhaps in another tab. Look at it again before you go on."),
        "newDay": _("A new day has begun. Look at the table again before you go on."),
        "queued": _("What you entered is kept, and will be answered then."),
        "working": _("The table is working on it."),
        "stop": _("Stop"),
        "goOn": _("Go on"),
        "link": _("Link"),
        "copied": _("It is on your clipboard."),
        "noCode": _("No QR code can be drawn here. The book's site draws one when it is online or kept."),
        "copy": _("Copy"),
        "share": _("Share…"),
    }
