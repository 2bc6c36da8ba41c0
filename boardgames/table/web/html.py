"""Building HTML. Everything that is not `Html` already is escaped."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias


class Html(str):
    """Markup that is safe to put in a page as it is."""

    __slots__ = ()


Content: TypeAlias = "str | int | Iterable[Content] | None"

Attribute: TypeAlias = str | int | None

CARD_NAME = re.compile(r"((?<![\w-])\d+-\d+\b)")  # Not the end of a file's name.

_VOID = {"input", "br", "meta", "img"}


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def unescape(markup: str) -> str:
    return markup.replace("&quot;", '"').replace("&gt;", ">").replace("&lt;", "<").replace("&amp;", "&")


def join(*contents: Content) -> Html:
    """The contents one after another. None and False give nothing."""
    return Html(_markup(contents))


def _markup(contents: Iterable[Content]) -> str:
    parts: list[str] = []
    for content in contents:
        if isinstance(content, Html):
            parts.append(content)
        elif content is not None and content is not False:
            parts.append(escape(str(content)) if isinstance(content, (str, int)) else _markup(content))
    return "".join(parts)


def tag(element: str, /, *contents: Content, **attributes: Attribute) -> Html:
    """An element. `cls` is its class, `data_key` is `data-key`, and None or False leaves one out.

    >>> tag("p", "1 < 2", cls="sum", hidden=True)
    '<p class="sum" hidden>1 &lt; 2</p>'
    """
    opening = _opening(element, **attributes)
    return Html(opening if element in _VOID else f"{opening}{_markup(contents)}</{element}>")


@lru_cache(maxsize=1024, typed=True)  # A board's tags hardly change from one frame to the next.
def _opening(element: str, /, **attributes: Attribute) -> str:
    opening = element
    for name, value in attributes.items():
        if value is not None and value is not False:
            opening += " class" if name == "cls" else " " + name.replace("_", "-")
            opening += "" if value is True else f'="{escape(str(value))}"'
    return f"<{opening}>"


def unbroken(text: str) -> Html:
    """Text in which no line ends at the hyphen of a card's name.

    >>> unbroken("Play 3-6.")
    'Play <span class="bg-name">3-6</span>.'
    """
    pieces = enumerate([text] if isinstance(text, Html) else CARD_NAME.split(text))
    return join(tag("span", piece, cls="bg-name") if at % 2 else piece for at, piece in pieces)


def classes(*always: str, **when: object) -> str:
    """A class list: `classes("card", picked=True)` is `card is-picked`."""
    return " ".join([*always, *[f"is-{name}" for name, holds in when.items() if holds]])


def button(label: Content, action: str, *, main: bool = False, **attributes: Attribute) -> Html:
    """A control that sends an action to its table. `main` marks the obvious next step.

    >>> button("Take 2", "play 2")
    '<button type="button" data-action="play 2" class="bg-button">Take 2</button>'
    """
    defaults: dict[str, Attribute] = {
        "type": "button",
        "data_action": action,
        "cls": classes("bg-button", main=main),
    }
    return tag("button", label, **(defaults | attributes))


def piece(
    face: Content, action: str | None, label: str, *, picked: bool | None = None, **more: Attribute
) -> Html:
    """A card or a tower: a button while it has an action, and otherwise a labelled picture."""
    if action is None:
        return tag("span", face, role="img", aria_label=label, **more)
    pressed = None if picked is None else str(picked).lower()
    return tag(
        "button", face, type="button", data_action=action, aria_label=label, aria_pressed=pressed, **more
    )


def verbs_in(markup: str) -> set[str]:
    """The first word of every action that the markup can send."""
    return set(re.findall(r'data-action="([^" ]*)', markup))


def offered(markup: str) -> list[str]:
    """The actions of the buttons that can be pressed."""
    buttons = re.findall(r'<button type="button" data-action="([^"]*)"([^>]*)>', markup)
    return list(dict.fromkeys(unescape(action) for action, rest in buttons if " disabled" not in rest))


def switched_off(controls: Content) -> Html:
    """The same controls, in the same places, while they cannot be used."""
    return Html(re.sub(r"(<button(?![^>]* disabled)[^>]*)>", r"\1 disabled>", join(controls)))


def row(*contents: Content) -> Html:
    """Controls side by side."""
    return tag("div", contents, cls="bg-row")


def progress(label: str, done: float | None = None) -> Html:
    """A bar for work that takes a while. `done` is the share so far, if that is known."""
    return tag("progress", max=100, value=None if done is None else int(done * 100), aria_label=label)


def felt(*contents: Content, cls: str = "") -> Html:
    """The green cloth on which a board is laid out.

    >>> felt("9 sticks")
    '<div class="bg-felt">9 sticks</div>'
    """
    return tag("div", contents, cls=f"bg-felt {cls}".rstrip())


def caption(*contents: Content) -> Html:
    """A line of small print on the felt."""
    return tag("p", contents, cls="bg-caption")


def empty_board(told: str) -> Html:
    """In place of a board that is on its way."""
    return felt(caption(told), progress(told), cls="bg-waiting")


def link(label: Content, page: str, anchor: str = "", **attributes: Attribute) -> Html:
    """A link to a page of the book, such as `button-up/sow`. Each host completes the address."""
    return tag("a", label, href=f"../{page}.html{anchor and '#'}{anchor}", data_page=page, **attributes)


def fold(summary: str, *contents: Content, **attributes: Attribute) -> Html:
    """Contents that open on request."""
    return tag("details", tag("summary", summary), contents, cls="bg-fold", data_fold=summary, **attributes)


def form(action: str, submit: str, *fields: Content, more: Content = None, live: bool = False) -> Html:
    """Fields whose values are sent with the action. `more` follows the button, which Enter presses.

    A `live` form also sends them with `typing`, whenever the reader leaves a field that they have changed.
    """
    send = row(button(submit, action, main=True, type="submit"))
    return tag("form", fields, send, more, cls="bg-form", data_live=live)


def qr_code(page: str, fragment: str, label: str) -> Html:
    """The place for a QR code, which the site fills in, since only it knows the book's address."""
    return tag("span", role="img", aria_label=label, cls="bg-qr", data_qr=page, data_fragment=fragment)


def text_field(name: str, label: str, value: str = "", example: str = "", words: bool = False) -> Html:
    """A field for notation, or for the reader's own `words`."""
    plain = {"autocomplete": "off", "autocapitalize": "sentences" if words else "off", "spellcheck": "false"}
    plain |= {"dir": "auto"} if words else {}
    entry = tag("input", type="text", name=name, value=value, placeholder=example or None, **plain)
    return tag("label", tag("span", label), entry, cls="bg-field")


def _options(choices: Mapping[str, str | Mapping[str, str]], value: str) -> Content:
    return [
        tag("option", one, value=key, selected=key == value)
        if isinstance(one, str)
        else bool(one) and tag("optgroup", _options(one, value), label=key)
        for key, one in choices.items()
    ]


def select_field(name: str, label: str, choices: Mapping[str, str | Mapping[str, str]], value: str) -> Html:
    """Among the choices may be groups of them, each under its heading."""
    return tag(
        "label", tag("span", label), tag("select", _options(choices, value), name=name), cls="bg-field"
    )


def check_field(name: str, label: str, value: bool) -> Html:
    return tag("label", tag("input", type="checkbox", name=name, checked=value), label, cls="bg-check")


def file_field(action: str, label: str, limit: int, multiple: bool = False) -> Html:
    """A file chooser. The host sends a file past the limit as its size alone, unread."""
    entry = tag("input", type="file", data_file=action, data_limit=limit, multiple=multiple)
    return tag("label", tag("span", label), entry, cls="bg-field")
