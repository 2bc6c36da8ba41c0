"""Reading what a form, a file chooser or a waking host sends with its action."""

import binascii
import json
from collections.abc import Mapping
from dataclasses import fields
from typing import Any, NamedTuple, TypeVar

from boardgames.core import NotationError, Settings
from boardgames.core.text import clean
from boardgames.table.web.html import Html, check_field, text_field

S = TypeVar("S", bound=Settings)


def read_json(text: str, what: str) -> dict[str, Any]:
    """A JSON object, or an error that says the text is not `what`."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise NotationError(f"That is not {what}, or it is cut off or damaged.")
    return value


def form_values(argument: str) -> dict[str, str]:
    """A form's values. Bare text stands for a form with the one field `text`."""
    if not argument.startswith('{"'):
        return {"text": argument}
    return {name: str(value) for name, value in read_json(argument, "a form").items()}


class Wake(NamedTuple):
    """What only the host knows: stored entries, the address's fragment, the date and a random number."""

    stored: Mapping[str, str]
    fragment: str
    today: str
    chance: int

    @classmethod
    def read(cls, argument: str) -> "Wake":
        sent = read_json(argument, "a host's greeting")
        return cls(
            sent.get("stored", {}), sent.get("fragment", ""), sent.get("today", ""), sent.get("chance", 0)
        )


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        most = f"{limit // 10**6} MB" if limit >= 10**6 else f"{limit // 1000} kB"
        raise NotationError(f"That is {size:,} bytes long. The limit for {what} is {most}.")


def decode(content: bytes) -> str:
    """A file's text, in whichever encoding an editor saved it."""
    if content[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return content.decode("utf-16", "replace")
    if b"\0" in content[:200]:
        big_endian = content[:200:2].count(0) > content[1:200:2].count(0)
        return content.decode("utf-16-be" if big_endian else "utf-16-le", "replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", "replace")


def loaded_text(argument: str, limit: int, what: str) -> str:
    """The text of a chosen file or of a text field."""
    values = form_values(argument)
    if "size" not in values:
        check_size(len(values.get("text", "")), limit, what)
        return values.get("text", "")
    check_size(int(values["size"]), limit, what)
    return decode(binascii.a2b_base64(values["file"]))


def _written(options: Settings) -> dict[str, str]:
    return dict(word.split("=") for word in str(options).split())


def option_fields(options: Settings) -> list[Html]:
    """A form field for each option."""
    written = _written(options)
    return [
        check_field(spec.name, label, getattr(options, spec.name))
        if isinstance(spec.default, bool)
        else text_field(spec.name, label, written[spec.name])
        for spec in fields(options)
        for label in [spec.metadata.get("label", spec.name)]
    ]


def read_options(options: S, values: Mapping[str, str]) -> S:
    """The options with whatever the form changed."""
    typed = {name: clean(values.get(name, kept)) for name, kept in _written(options).items()}
    words = (f"{name}={','.join(value.replace(',', ' ').split())}" for name, value in typed.items())
    return options.parse(" ".join(words))
