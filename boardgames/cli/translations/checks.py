"""What a translation has to keep of its English."""

import re
from collections.abc import Iterator, Sequence

from babel.messages.catalog import Catalog

from boardgames.cli.translations.english import part_of
from boardgames.core.languages import SOURCE
from boardgames.core.text import COUNTING
from boardgames.locales import po_files

_ALSO_TWO = re.compile(r"(?i)\b(both|twice|pairs?|either)\b")
_HOLE = r"\{[^{}]*\}"
_KEPT = {"holes": _HOLE, "links": r"\]\([^)]*\)", "tags": r"</?[a-z][^>]*>", "code": r"`[^`]*`"}


def faults(english: Catalog, code: str) -> Iterator[str]:
    """One line for each message that is missing, outdated, in the wrong file or untrue to its English."""
    files = {
        part: {(one.context, *po_files.forms(one.id)): one.string for one in po_files.finished(catalogue)}
        for part, catalogue in po_files.read_all(code).items()
    }
    for message in filter(lambda message: message.id, english):
        ours, part = po_files.forms(message.id), part_of(message)
        theirs = files.get(part, {}).pop((None, *ours), None)
        for fault in differences(ours, po_files.forms(theirs), code) if theirs else ["missing or outdated"]:
            yield f"{part}.po: {fault}: {ours[0]}"
    yield from (f"{part}.po: unused: {key[1]}" for part, left in files.items() for key in left)


def differences(english: Sequence[str], forms: Sequence[str], code: str) -> Iterator[str]:
    """Each form must agree with the English singular or plural.

    >>> list(differences(["Deal six to {name}."], ["Gib {Name} 5."], "de"))
    ['other holes', 'other numbers']
    """
    for kind, pattern in _KEPT.items():
        allowed = [set(re.findall(pattern, one)) for one in english]
        if any(set(re.findall(pattern, form)) not in allowed for form in forms):
            yield f"other {kind}"
    if not all(any(_same_numbers(one, form, code) for one in english) for form in forms):
        yield "other numbers"


def _same_numbers(english: str, translated: str, code: str) -> bool:
    """A number may be a digit or a word, and in the translation also the start of a word."""
    ours, theirs = _numbers(english, SOURCE), _numbers(translated, code)
    implied = {"2"} if _ALSO_TWO.search(english) else set()
    return ours <= _numbers(translated, code, ending="") and theirs <= ours | implied


def _numbers(text: str, code: str, ending: str = " ") -> set[str]:
    """The words for 0 and 1 do not count, as they are also articles and pronouns."""
    text = re.sub(rf"{_HOLE}|(?<=\d)[.,](?=\d)", "", text)
    spaced, counting = re.sub(r"\W", " ", f" {text.lower()} "), COUNTING.get(code, "").split()
    spelt = {str(n) for n, word in enumerate(counting[2:], 2) if f" {word}{ending}" in spaced}
    return spelt | set(re.findall(r"[+−]?\d+(?:-\d+\b)?", text))
