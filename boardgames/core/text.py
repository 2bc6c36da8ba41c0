"""Reading text as people type it, and writing it as they speak."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager

from boardgames.core.rules import NotationError

MAX_TYPED = 2_000

_IRREGULAR = {"be": "is", "have": "has"}
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufeff"
_PLAIN = str.maketrans(_DASHES + "×", "-" * len(_DASHES) + "x", _INVISIBLE)


def clean(text: str, limit: int = MAX_TYPED) -> str:
    """Lower case, with plain dashes and single spaces. Text past the limit is refused unread."""
    if not isinstance(text, str):
        raise NotationError(f"Expected text, not {quote(repr(text))}.")
    if len(text) > limit:
        raise NotationError(f"That is {len(text):,} characters long. The limit is {limit:,}.")
    return " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).lower().split())


def quote(word: str) -> str:
    """A reader's word, cut short enough to name in a message."""
    return f"“{word if len(word) <= 40 else word[:40] + '…'}”"


def whole_number(word: str, what: str) -> int:
    """Read a whole number, naming `what` it should have been if it is not one."""
    digits = word[1:] if word[:1] in ("+", "-") else word
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 40):
        raise NotationError(f"{quote(word)} is not {what}.")
    return int(word)


@contextmanager
def within(label: str) -> Iterator[None]:
    """Say in which field or line any unreadable text was found."""
    try:
        yield
    except NotationError as error:
        raise NotationError(f"{label}: {error}") from None


def write_fields(**fields: object) -> str:
    """A position as `name: value; name: value`. Fields that are None are left out."""
    named = ((name.replace("_", " "), value) for name, value in fields.items() if value is not None)
    return "; ".join(f"{name}: {value}".rstrip() for name, value in named)


def read_fields(text: str, required: Collection[str], optional: Collection[str]) -> Mapping[str, str]:
    """The fields of cleaned text that `write_fields` wrote."""
    fields: dict[str, str] = {}
    for part in filter(str.strip, text.split(";")):
        label, colon, value = (piece.strip() for piece in part.partition(":"))
        name = label.replace(" ", "_")
        if not colon or name not in (*required, *optional):
            known = listing((name.replace("_", " ") for name in (*required, *optional)), "or")
            raise NotationError(f"{quote(label)} is not part of a position. Expected {known}, then a colon.")
        if name in fields:
            raise NotationError(f"{quote(label)} is given twice.")
        fields[name] = value
    if missing := [name for name in required if name not in fields]:
        raise NotationError(f"The position does not give its {listing(missing)}.")
    return fields


def listing(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def count(number: int, noun: str) -> str:
    """`1 card`, `2 cards`."""
    return f"{points(number)} {noun if abs(number) == 1 else _with_s(noun)}"


def points(number: int) -> str:
    """A number with a real minus sign."""
    return str(number).replace("-", "−")


def says(name: str, verb: str) -> str:
    """`You draw`, `Ada draws`: a regular verb, or `have` or `be`, agreed with its subject."""
    if name.lower() == "you":
        return f"{name} {'are' if verb == 'be' else verb}"
    return f"{name} {_IRREGULAR.get(verb) or _with_s(verb)}"


def _with_s(word: str) -> str:
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "sh", "ch", "x", "o")) else "s")
