"""Where a table's parts stand, and how its message is set out. screen.css places them."""

from collections.abc import Mapping
from typing import NamedTuple

from boardgames.core import Rule
from boardgames.core.messages import _, ngettext
from boardgames.table.web.html import Content, Html, classes, join, link, tag, unbroken

MOST_STARS = 3


class Note(NamedTuple):
    """A table's message. `tone` is info, good, bad or hint.

    In smaller type, the move that was its `cause` comes before the text, and `detail` after it. A `ruling`
    names its rule even where there is little room.
    """

    text: str = ""
    tone: str = "info"
    rule: Rule | None = None
    detail: str = ""
    cause: str = ""
    stars: int = 0
    tip: tuple[str, str] | None = None  # The id and the title of one in the strategy chapter.
    ruling: bool = False


def stars(earned: int) -> Html:
    label = ngettext("{n} star of {most}", "{n} stars of {most}", earned, most=MOST_STARS)
    shown = (tag("i", cls="is-earned" if at < earned else None) for at in range(MOST_STARS))
    return tag("span", shown, cls="bg-stars", role="img", aria_label=label)


def _further_reading(note: Note, game_id: str) -> Content:
    if note.tip:
        short, full = _("Tip"), _("Tip: {title}", title=_(note.tip[1]))
        page, anchor = "strategy", f"{game_id}-strategy-{note.tip[0]}"
    elif note.rule:
        short, full = _("Rule"), _("Rule: {title}", title=_(note.rule.title))
        page, anchor = note.rule.id, "rule"
    else:
        return None
    label: Content = full if note.ruling else [tag("b", short, aria_hidden="true"), tag("span", full)]
    return link(label, f"{game_id}/{page}", anchor, cls=classes("bg-rule-link", named=note.ruling))


def message(note: Note, game_id: str) -> Html:
    """The live region."""
    words = [
        note.cause and tag("p", unbroken(note.cause), cls="bg-detail"),
        tag("p", unbroken(note.text), bool(note.stars) and [" ", stars(note.stars)]),
        note.detail and tag("p", unbroken(note.detail), cls="bg-detail"),
    ]
    onward = _further_reading(note, game_id)
    return tag("div", words, onward, data_part="status", role="status", data_tone=note.tone)


def head(title: Content, prompt: Content, tally: Content) -> Html:
    told = unbroken(prompt) if isinstance(prompt, str) else prompt
    return join(tag("p", title, cls="bg-title"), tally, tag("p", told, cls="bg-prompt"))


def _part(name: str, content: Content) -> Html:
    return tag("div", content or None, data_part=name)


def as_screen(parts: Mapping[str, Content], status: Html) -> Html:
    """All that play needs, in places that never change. The other parts follow below the screen."""
    above, below = ("head", "board"), ("actions", "bar", "onward")
    top, foot = ([_part(name, parts.get(name)) for name in names] for names in (above, below))
    rest = (_part(name, part) for name, part in parts.items() if part and name not in above + below)
    return join(tag("div", top, status, foot, cls="bg-screen"), rest)


def as_form(parts: Mapping[str, Content], status: Html) -> Html:
    """One part under another, with the message under the board."""
    shown = {name: _part(name, part) for name, part in parts.items() if part}
    return join(shown.pop("head"), shown.pop("board", None), status, shown.values())
