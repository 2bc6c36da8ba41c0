"""Words for readers. A message is one whole English sentence with named holes, looked up through gettext."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from gettext import NullTranslations
from string import Formatter
from typing import NamedTuple

from boardgames.core.characters import characters, isolated

ENGLISH = NullTranslations()
NUMBERS = "x-number-format"  # The field of a compiled catalogue's header that has its `NumberFormat`.
_FORMAT = re.compile(r"{[^}]*:")  # As in `{share:.0%}`.

_language = ENGLISH


def language() -> NullTranslations:
    return _language


def speak(language: NullTranslations) -> None:
    global _language
    _language = language


@contextmanager
def speaking(language: NullTranslations) -> Iterator[None]:
    """Look messages up in that language for a while."""
    before = _language
    speak(language)
    try:
        yield
    finally:
        speak(before)


def say(message: str, /, **holes: object) -> str:
    """The message in the language in use, with its named holes filled. An unknown one stays as it is.

    >>> from boardgames import say
    >>> say("It won {share:.0%} of its games.", share=0.5)
    'It won 50% of its games.'
    """
    text = message and _translated(_language, message)  # A catalogue's header is under the empty message.
    return _filled(text, holes) if holes else text


_ = say  # Its name within the package. In a notebook, `_` is the last result.


@lru_cache(maxsize=1024)  # A language is a chain of catalogues, and a board asks for few messages, often.
def _translated(language: NullTranslations, message: str) -> str:
    return language.gettext(message)


class _Numerals(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        return numeral(value, format_spec) if isinstance(value, int | float) else format(value, format_spec)


def _filled(text: str, holes: Mapping[str, object]) -> str:
    has_marks = _language is not ENGLISH and (
        _FORMAT.search(text) or any(isinstance(one, float) for one in holes.values())
    )
    return _Numerals().vformat(text, (), holes) if has_marks else text.format_map(holes)


class NumberFormat(NamedTuple):
    thousands: str = ","
    point: str = "."
    before_percentage: str = ""
    after_percentage: str = "%"

    def write(self, number: float, spec: str) -> str:
        text = format(number, spec)
        if "0" in text and not re.search("[1-9]", text):
            text = format(abs(number), spec)  # What rounds to zero has no minus.
        if spec.endswith("%"):
            text = re.sub(r"([\w,.]+)%", rf"{self.before_percentage}\g<1>{self.after_percentage}", text)
        return text.translate({ord(","): self.thousands, ord("."): self.point})


@cache
def _number_format(field: str) -> NumberFormat:
    return NumberFormat(*json.loads(field))


def numeral(number: float, spec: str) -> str:
    """A number in that format, with the language's own marks."""
    return _number_format(_language.info().get(NUMBERS, "[]")).write(number, spec)


def iso_date(text: str) -> str:
    """A date that is given as 2001-02-03."""
    year, month, day = text.split("-")
    return _("{year}-{month}-{day}", year=year, month=month, day=day)


def ngettext(one: str, many: str, n: int, /, **holes: object) -> str:
    """Like `say`, for a sentence that depends on a number. That number fills the hole `n`.

    >>> from boardgames.core import ngettext
    >>> ngettext("{name} scores {n} point.", "{name} scores {n} points.", -1, name="Fox")
    'Fox scores −1 point.'
    """
    return _filled(_language.ngettext(one, many, abs(n)), {"n": points(n), **holes})


def N_(message: str) -> str:
    """Mark a sentence for translation without translating it yet, because it is kept in a constant.

    Whatever shows the sentence later passes it to `_`. The tables do that for every label that a game gives.

    >>> from boardgames.core import N_, _
    >>> TOO_FEW = N_("Only {n} are left.")
    >>> _(TOO_FEW, n=2)
    'Only 2 are left.'
    """
    return message


AND, OR = N_("{items} and {last}"), N_("{items} or {last}")


def listing(items: Iterable[object], joined: str = AND) -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    return _(joined, items=", ".join(words[:-1]), last=words[-1]) if len(words) > 1 else "".join(words)


def sentences(*told: str | bool) -> str:
    """Whole sentences, one after another. One that is empty or False is left out."""
    return " ".join(sentence for sentence in told if isinstance(sentence, str) and sentence)


def points(number: int) -> str:
    """A number with a real minus sign."""
    return str(number).replace("-", "−")


def quote(word: str) -> str:
    """A reader's word, cut short enough to name in a message."""
    start = "".join(characters(word[:1000])[:40])
    return _("“{word}”", word=isolated(start if start == word else f"{start}…"))
