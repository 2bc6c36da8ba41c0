"""What a translation has to keep of its English."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from babel.messages.catalog import Catalog

from boardgames.core import languages
from boardgames.core.words import N_
from boardgames.translating.english import part_of

# Translators: The numbers of a rule are checked with these words. Give one word for each.
COUNTING = N_(
    "two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
)
_ALSO_TWO = re.compile(r"(?i)\b(both|twice|pairs?|either)\b")
_HOLE = r"\{[^{}]*\}"
_KEPT = {"holes": _HOLE, "links": r"\]\([^)]*\)", "tags": r"</?[a-z][^>]*>", "code": r"`[^`]*`"}


def faults(english: Catalog, code: str) -> Iterator[str]:
    """One line for each message that is missing, outdated, in the wrong file or untrue to its English."""
    files = {path.stem: languages.read_po(str(path)) for path in Path(languages.LOCALES, code).glob("*.po")}
    counting = files.get("site", {}).get(COUNTING, [COUNTING])[0].split()
    for message in filter(lambda message: message.id, english):
        ours, part = [message.id] if isinstance(message.id, str) else message.id, part_of(message)
        theirs = files.get(part, {}).pop(ours[0], None)
        for fault in differences(ours, theirs, counting) if theirs else ["missing or outdated"]:
            yield f"{part}.po: {fault}: {ours[0]}"
    yield from (f"{part}.po: unused: {text}" for part, left in files.items() for text in left if text)


def differences(english: Sequence[str], forms: Sequence[str], counting: Sequence[str]) -> Iterator[str]:
    """Each form must agree with the English singular or plural.

    >>> list(differences(["Deal six to {name}."], ["Gib {Name} 5."], "zwei drei vier fünf sechs".split()))
    ['other holes', 'other numbers']
    """
    for kind, pattern in _KEPT.items():
        allowed = [set(re.findall(pattern, one)) for one in english]
        if any(set(re.findall(pattern, form)) not in allowed for form in forms):
            yield f"other {kind}"
    if not all(any(_same_numbers(one, form, counting) for one in english) for form in forms):
        yield "other numbers"


def _same_numbers(english: str, translated: str, counting: Sequence[str]) -> bool:
    """A number may be a digit or a word, and in the translation also the start of a word."""
    ours, theirs = _numbers(english, COUNTING.split()), _numbers(translated, counting)
    implied = {"2"} if _ALSO_TWO.search(english) else set()
    return ours <= _numbers(translated, counting, ending="") and theirs <= ours | implied


def _numbers(text: str, counting: Sequence[str], ending: str = r"\b") -> set[str]:
    text = re.sub(rf"{_HOLE}|(?<=\d)[.,](?=\d)", "", text)
    spelt = {str(n) for n, word in enumerate(counting, 2) if re.search(rf"(?i)\b{word}{ending}", text)}
    return spelt | set(re.findall(r"[+−]?\d+(?:-\d+\b)?", text))
