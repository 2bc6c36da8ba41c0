"""The languages that the book speaks, and their catalogues of messages."""

import gettext
import json
import re
import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from os import path, remove, scandir

from boardgames.core import words
from boardgames.core.rules import NotationError
from boardgames.core.text import look_up
from boardgames.core.words import N_, _

SOURCE = "en"
LANGUAGES = {SOURCE: "English", "de": "Deutsch"}  # Each has a folder of .po files in `locales/`.
LOCALES = path.join(path.dirname(path.dirname(__file__)), "locales")


class Catalogue(gettext.NullTranslations):
    """Translations by their English, which for a message with a plural is the singular."""

    def __init__(self, code: str) -> None:
        super().__init__()
        self.code, self.messages = code, dict[str, Sequence[str]]()

    def learn(self, messages: Mapping[str, Sequence[str]]) -> None:
        self.messages.update(messages)
        if "" in messages:
            self._plural = gettext.c2py(re.findall(r"plural=(.*?);?$", messages[""][0], re.MULTILINE)[0])

    @staticmethod
    def key(message: str) -> str:
        return message

    def gettext(self, message: str) -> str:
        return self.messages.get(self.key(message), (message,))[0]

    def ngettext(self, one: str, many: str, n: int) -> str:
        forms = self.messages.get(self.key(one))
        return forms[self._plural(n)] if forms else super().ngettext(one, many, n)


class Packed(Catalogue):
    """For a browser, which is sent a checksum in place of each English message."""

    @staticmethod
    def key(message: str) -> str:
        return message and f"{zlib.crc32(message.encode(errors='replace')):x}"


def read_po(file: str) -> dict[str, list[str]]:
    """A .po file's finished translations, and its header under the empty message.

    The standard library reads only compiled catalogues, which a checkout does not have.
    """
    with open(file, encoding="utf-8") as opened:
        entries = re.sub(r'"[ \t]*\n"', "", opened.read()).split("\n\n")
    found = {}
    for entry in entries:
        texts = [json.loads(text) for text in re.findall(r'(?m)^msg(?:id|str(?:\[\d+])?) (".*")', entry)]
        if texts and all(texts[1:]) and not re.search(r"(?m)^#,.*fuzzy", entry):
            found[texts[0]] = texts[1:]
    return found


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    look_up(LANGUAGES, code, N_("There is no language {word}. Expected {known}."))
    if code == SOURCE:
        return words.ENGLISH
    if isinstance(known := words.language(), Packed) and known.code == code:
        return known  # A browser has no .po files.
    if not path.isdir(LOCALES):
        raise NotationError(_("On the page, code speaks the language of that page, or English."))
    made = Catalogue(code)
    for file in scandir(path.join(LOCALES, code)):
        made.learn(read_po(file.path) if file.name.endswith(".po") else {})
    return made


def use_language(code: str) -> None:
    """From now on, give every message in that language: `"en"`, which is the default, or `"de"`.

    Moves, positions, records and ids are written the same in every language.

    >>> from boardgames import say, use_language
    >>> use_language("de")
    >>> say("Hint")
    'Tipp'
    >>> use_language("en")
    """
    words.speak(catalogue(re.split("[-_]", code.strip().lower())[0]))


def use_packed(code: str, folder: str) -> None:
    """Learn the catalogues that a browser has fetched, each a .bin file of compressed JSON."""
    current = words.language()
    known = current if isinstance(current, Packed) else Packed(code)
    for file in list(scandir(folder)):
        if file.name.endswith(".bin"):
            with open(file, "rb") as packed:
                known.learn(json.loads(zlib.decompress(packed.read())))
            remove(file)
    words.speak(known)


def spoken() -> str:
    """The code of the language in use."""
    return getattr(words.language(), "code", SOURCE)


def html_lang(code: str) -> str:
    return "en-GB" if code == SOURCE else code


def folder(code: str) -> str:
    """Where an edition lies within the site."""
    return "" if code == SOURCE else f"{code}/"
