"""A language in which no message keeps a Latin letter, so that any that is left was never translated."""

import re
import string
from functools import cache, lru_cache
from gettext import NullTranslations
from html.parser import HTMLParser

from boardgames.cli.translations.english import in_package

# Greek keeps its case, and its order is not the Latin one, so sorting or matching by English would show.
_GREEK = "ωψχφυτσρποξνμλκιθηζεδγβαάέ"
_LETTERS = str.maketrans(string.ascii_letters, _GREEK + _GREEK.upper())


def disguised(text):
    return re.sub(
        r"\{[^}]*\}|([^{]+)", lambda part: part[0].translate(_LETTERS) if part[1] else part[0], text
    )


@cache
def extracted():
    """Every message that Babel finds in the package. One with a plural is a pair."""
    return {use.id for use in in_package()}


class Pseudo(NullTranslations):
    """Like a real catalogue, it knows only the messages that can be extracted."""

    def gettext(self, message):
        return disguised(message) if message in extracted() else message

    def ngettext(self, one, many, n):
        message = one if n == 1 else many
        return disguised(message) if (one, many) in extracted() else message


PSEUDO = Pseudo()


class Shown(HTMLParser):
    """The text of some markup that a reader can see or hear. Code and typed values are notation."""

    def __init__(self, markup):
        super().__init__()
        self.texts, self.inside = [], None
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.inside = tag
        self.texts += [value for name, value in attributes if name in ("aria-label", "title", "alt")]

    def handle_endtag(self, tag):
        self.inside = None

    def handle_data(self, text):
        if self.inside not in ("code", "script", "style"):
            self.texts.append(text)


def shown_at(table):
    """The texts of a table. Most of a frame is the last one again, so each piece is parsed only once."""
    pieces = re.sub(r"<(?=div|button|li)", "\0<", table.html()).split("\0")
    return [text for piece in pieces for text in _parsed(piece).texts]


_parsed = lru_cache(maxsize=4096)(Shown)
