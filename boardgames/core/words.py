"""Words for readers. A message is one whole English sentence with named holes, looked up through gettext."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from gettext import NullTranslations

ENGLISH = NullTranslations()

_language = ENGLISH


@contextmanager
def speaking(language: NullTranslations) -> Iterator[None]:
    """Look messages up in that language for a while."""
    global _language
    before, _language = _language, language
    try:
        yield
    finally:
        _language = before


def _(message: str, /, **holes: object) -> str:
    """The message in the reader's language, with its holes filled."""
    text = message and _language.gettext(message)  # A catalogue keeps its header under the empty message.
    return text.format_map(holes) if holes else text


def ngettext(one: str, many: str, n: int, /, **holes: object) -> str:
    """The same for a message that depends on a number, which fills the hole `n`.

    >>> ngettext("{name} scores {n} point.", "{name} scores {n} points.", -1, name="Fox")
    'Fox scores −1 point.'
    """
    return _language.ngettext(one, many, abs(n)).format(n=points(n), **holes)


def N_(message: str) -> str:
    """Mark a message that is kept in a constant. Whatever shows it passes it to `_`."""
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
    return _("“{word}”", word=word if len(word) <= 40 else word[:40] + "…")
