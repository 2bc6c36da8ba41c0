"""Reading text as people type it."""

import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

from boardgames.core.rules import NotationError
from boardgames.core.state import T
from boardgames.core.words import N_, OR, _, listing, quote, sentences

MAX_TYPED = 2_000

_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufeff"
_PLAIN = str.maketrans(_DASHES + "×", "-" * len(_DASHES) + "x", _INVISIBLE)


def clean(text: str, limit: int = MAX_TYPED) -> str:
    """Lower case, with plain dashes and single spaces. Text past the limit is refused unread."""
    if not isinstance(text, str):
        raise NotationError(_("Expected text, not {value}.", value=quote(repr(text))))
    if len(text) > limit:
        raise NotationError(
            _("That is {length:,} characters long. The limit is {limit:,}.", length=len(text), limit=limit)
        )
    return " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).lower().split())


def whole_number(word: str, refusal: str = N_("{word} is not a whole number."), **holes: str) -> int:
    """Read a whole number. The refusal says what the `word` should have been."""
    digits = word[1:] if word[:1] in ("+", "-") else word
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 40):
        raise NotationError(_(refusal, word=quote(word), **holes))
    return int(word)


def look_up(known: Mapping[str, T], word: str, refusal: str, **holes: str) -> T:
    """The thing of that name. The refusal has holes for the `word` and for the `known` names."""
    if word not in known:
        raise NotationError(_(refusal, word=quote(word), known=listing(known, OR), **holes))
    return known[word]


@contextmanager
def within(place: str) -> Iterator[None]:
    """Say in which field or line any unreadable text was found."""
    try:
        yield
    except NotationError as error:
        raise NotationError(_("{place}: {error}", place=place, error=error)) from None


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
            known = listing((name.replace("_", " ") for name in (*required, *optional)), OR)
            told = _("{word} is not part of a position.", word=quote(label))
            raise NotationError(sentences(told, _("Expected {known}, then a colon.", known=known)))
        if name in fields:
            raise NotationError(_("{word} is given twice.", word=quote(label)))
        fields[name] = value
    if missing := [name for name in required if name not in fields]:
        raise NotationError(_("The position does not give its {missing}.", missing=listing(missing)))
    return fields
