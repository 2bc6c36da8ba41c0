"""The languages that the book speaks, and their catalogues of messages."""

import re
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from boardgames.core import messages
from boardgames.core.messages import N_, _
from boardgames.core.rules import NotationError
from boardgames.core.text import look_up

SOURCE = "en"
LANGUAGES = {SOURCE: "English", "de": "Deutsch"}  # Each has a folder of .po files in `locales/`.
LOCALES = Path(__file__).parents[1] / "locales"


def catalogue_files(code: str, suffix: str) -> list[Path]:
    """A language's `.po` files, or the `.mo` files that are compiled from them."""
    return sorted((LOCALES / code).glob(f"[!.]*{suffix}"))


@cache
def catalogue(code: str) -> NullTranslations:
    look_up(LANGUAGES, code, N_("There is no language {word}. Expected {known}."))
    if code == SOURCE:
        return messages.ENGLISH
    if not (files := catalogue_files(code, ".mo")):
        raise NotationError(_("On the page, code speaks the language of that page, or English."))
    first, *others = (GNUTranslations(BytesIO(path.read_bytes())) for path in files)
    for other in others:
        first.add_fallback(other)
    return first


def use_language(code: str) -> None:
    """From now on, give every message in that language: `"en"`, which is the default, or `"de"`.

    Moves, positions, records and ids are written the same in every language.

    >>> from boardgames import say, use_language
    >>> use_language("de")
    >>> say("Hint")
    'Tipp'
    >>> use_language("en")
    """
    messages.speak(catalogue(re.split("[-_]", code.strip().lower())[0]))


def use_fetched(code: str, locales: str) -> None:
    """Speak from the catalogues that a browser has fetched into that folder so far."""
    global LOCALES
    LOCALES = Path(locales)
    catalogue.cache_clear()
    use_language(code)


def spoken() -> str:
    """The code of the language in use."""
    return messages.language().info().get("language", SOURCE)


def html_lang(code: str) -> str:
    return "en-GB" if code == SOURCE else code


def folder(code: str) -> str:
    """Where an edition lies within the site."""
    return "" if code == SOURCE else f"{code}/"
