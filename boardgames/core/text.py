"""Reading text as people type it. docs/typing.md lists what every field accepts."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

from boardgames.core.messages import N_, OR, _, listing, quote, sentences
from boardgames.core.rules import NotationError
from boardgames.core.state import T

MAX_TYPED = 2_000

NOTHING = frozenset({"", "-", ".", "_", "none", "nothing", "nil", "empty", "out", "no", "no cards", "n a"})
NOTHING |= {"kein", "keine", "keiner", "keins", "keine karte", "keine karten", "nichts", "leer", "nein"}
YES_OR_NO = dict.fromkeys(("yes", "y", "true", "on", "1", "ja", "j", "an", "wahr", "✓", "✔", "✅"), True)
YES_OR_NO |= dict.fromkeys((*sorted(NOTHING), "n", "false", "off", "0", "aus", "falsch"), False)

# What is invisible, dashes, quotes and brackets go by their Unicode category. Other look-alikes are listed.
_KINDS = {"Cf": "", "Mn": "", "Me": "", "Pd": "-", "Pi": "'", "Pf": "'", "Ps": "(", "Pe": ")"}
_ALIKE = {"-": "−➖˗⁃ー", "+": "➕", "x": "×✕✖", "/": "⁄∕", ",": "、،・·•→", ".": "。"}  # noqa: RUF001
_ALIKE |= {"'": "′ʼ", "(": "«‹", ")": "»›"}  # noqa: RUF001
_SIGNS = {sign: plain for plain, signs in _ALIKE.items() for sign in signs}

COUNTING = {  # Each language's words for the numbers from 0.
    "en": "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty",
    "de": "null eins zwei drei vier fünf sechs sieben acht neun zehn "
    "elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn zwanzig",
}
_SPELT = {"plus": "+", "positive": "+", "minus": "-", "negative": "-", "and": ",", "then": ",", "twice": "x2"}
_SPELT |= {"und": ",", "dann": ",", "zweimal": "x2", "doppelt": "x2", "eine": "1", "zwo": "2"}
for _numbers in (*COUNTING.values(), COUNTING["de"].replace("ü", "ue").replace("ö", "oe")):
    _SPELT |= {word: str(number) for number, word in enumerate(_numbers.split())}
_SPELLING = re.compile(r"[a-zäöüß]{3,}")
_EMPTY_QUOTES = re.compile(r"""(?<![^ ,(\[])(''|"")(?![^ ,)\]])""")
_LOOSE_SIGN = re.compile(r"(?<![0-9][+-])(?<=[+-]) (?=[0-9])")  # In `3- 2` the sign could belong to either.
_MARK = re.compile(r"""[;&()\[\]{}'"`]|(?<=[^ ,.!?])[.!?]+(?![0-9])""")
_WRAPPED = re.compile(r"^<([^<>=]*)>$|^([*_]{1,3})(?![ ,/*_])(.*[^ *_])\2$")
_ITEM = re.compile(r"(?:</|[^ ,/|])+")
_UNTIDY = re.compile(r"[^a-z0-9 ,:/+-]|[+-] ")
_NUMBER = re.compile(
    r"(?:(?:deal|seed|number|no|tower|place|seat|noch|nummer|nr|turm|platz|verteilung):? ?)*#? ?"
    r"([+-]?(?:[0-9]{1,40}|[0-9]{1,3}(?: [0-9]{3})+))(?:st|nd|rd|th)?"
    r"(?: ?(?:(?:card|player|point|round|button)s?|karten?|runden?|punkte?|personen|spieler|kn(?:ö|oe)pfe))?"
    r"(?: left| übrig)?"
)


def fold(text: str) -> str:
    """The text with the plain form of every digit, letter, dash, quote and bracket, and nothing invisible."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFKC", re.sub(r"(?<=[0-9])(?=[¹²³⁰-⁹])", "^", text))  # 10² is not 102.
    return text.translate({ord(sign): _plain(sign) for sign in set(text) if not sign.isascii()})


def _plain(sign: str) -> str:
    if sign.isdecimal():
        return str(int(sign))
    return _SIGNS.get(sign, _KINDS.get(unicodedata.category(sign), sign))


def clean(text: str, limit: int = MAX_TYPED) -> str:
    """Folded, in lower case and with single spaces. Text past the limit is refused unread."""
    if not isinstance(text, str):
        raise NotationError(_("Expected text, not {value}.", value=quote(repr(text))))
    if len(text) > limit:
        raise NotationError(
            _("That is {length:,} characters long. The limit is {limit:,}.", length=len(text), limit=limit)
        )
    return " ".join(fold(text).lower().split())


def bare(text: str) -> str:
    """A name or a line of cleaned text, less the quotes, brackets and stops around it."""
    return text.strip(" ,;.!?'\"`*<>()[]{}")


def tidy(text: str) -> str:
    """Cleaned text with signs and numbers for their words, and a comma for whatever only sets things apart.

    >>> tidy("(plus 5 and minus three).")
    ',+5 , -3,'
    """
    if not _UNTIDY.search(text) and _SPELT.keys().isdisjoint(_SPELLING.findall(text)):
        return text
    text = _EMPTY_QUOTES.sub("none", _WRAPPED.sub(r"(\1\3)", text.rstrip(" .!?") or text))
    text = _SPELLING.sub(lambda word: _SPELT.get(word[0], word[0]), text)
    return _MARK.sub(",", _LOOSE_SIGN.sub("", text))


def split_list(text: str) -> list[str]:
    """The items in cleaned text, however the list was punctuated."""
    return _ITEM.findall(tidy(text))


def phrase(text: str) -> str:
    """The words of any typed text, with a space between them. It is what to look up."""
    return " ".join(split_list(clean(text)))


def whole_number(word: str, refusal: str = N_("{word} is not a whole number."), **holes: str) -> int:
    """Read a whole number. The refusal says what the `word` should have been."""
    digits = word[1:] if word[:1] in ("+", "-") else word
    if digits.isascii() and digits.isdigit() and len(digits) <= 40:
        return int(word)
    if not (found := _NUMBER.fullmatch(phrase(word))):
        raise NotationError(_(refusal, word=quote(word), **holes))
    return int(found[1].replace(" ", ""))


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
    for part in filter(bare, text.split(";")):
        label, colon, value = (piece.strip() for piece in part.partition(":"))
        name = bare(label).replace(" ", "_").replace("-", "_")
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
