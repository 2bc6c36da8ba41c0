"""Bytes as text that survives in an address, and a record as a link."""

import base64
import re
import zlib
from contextlib import suppress
from urllib.parse import unquote

from boardgames.core import NotationError
from boardgames.core.messages import _
from boardgames.core.record import MAX_BYTES, check_version
from boardgames.core.text import MAX_TYPED, fold

VERSION = 1

_MOST_LINKS = 8


def to_address(content: bytes) -> str:
    return base64.urlsafe_b64encode(content).decode().rstrip("=")


def from_address(text: str) -> bytes:
    """The bytes that the text starts with. Words may follow, so the bytes must mark their own end."""
    letters = re.split(r"[^A-Za-z0-9_-]", text, maxsplit=1)[0]
    whole = letters[:-1] if len(letters) % 4 == 1 else letters
    return base64.urlsafe_b64decode(whole + "==")


def restored(text: str, most: int = MAX_BYTES) -> str:
    """The text without the percent-encoding, however often applied, and the typography of messages."""
    start = text[: most + MAX_TYPED]  # Enough to be refused as too long.
    escaped_once = re.sub(r"%(?:25)+(?=[0-9A-Fa-f]{2})", "%", start)
    return fold(unquote(escaped_once).replace("—", "--"))  # Autocorrect makes one dash of two.


def unwrapped(text: str) -> str:
    """The text without what a mail program adds when it wraps, quotes or escapes a line."""
    return re.sub(r"[\s>\\=]+", "", text)


def all_after(name: str, text: str, most: int = MAX_BYTES) -> list[str]:
    wrap = r"(?:=\r?\n)?[\s>]*+"  # Raw mail ends a wrapped line with =, and writes = itself as =3D.
    text, label, value = restored(text, most), wrap.join(f"{name}="), r"(?:3D)?([\w.\s>\\=-]*)"
    found = re.findall(rf"(?i)#{wrap}{label}{value}", text) or re.findall(
        rf"(?i)(?<![a-z]){label}{value}", text
    )
    return [unwrapped(link).rstrip(".") for link in found]


def after(name: str, text: str) -> str | None:
    """What follows `name=` in a fragment, an address or a message, up to the first sign that no link has."""
    return next(iter(all_after(name, text)), None)


def packed(text: str) -> str:
    return f"{VERSION}.{to_address(zlib.compress(text.encode(errors='replace'), 9))}"


def record_fragment(record: str) -> str:
    return f"match={packed(record)}"


def linked_record(link: str) -> str:
    """The record's text from what follows `match=`."""
    too_long = _("This link holds more than {kb} kB, the limit for a record.", kb=MAX_BYTES // 1000)
    return unpacked(link, MAX_BYTES, too_long)


def unpacked(link: str, most: int, refusal: str) -> str:
    """The text behind a version, a dot and compressed bytes. More than `most` bytes get the refusal."""
    too_long = NotationError(refusal)
    damaged = NotationError(_("This link is cut off or altered. Ask for it again, and copy all of it."))
    if len(link) > most:
        raise too_long
    version, dot, letters = link.partition(".")
    if not (dot and letters) or len(version) > 9:
        raise damaged
    newer = _("This link comes from a newer version of the book.")
    check_version(version, VERSION, newer, _("This link is damaged."))
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(from_address(letters), most + 1)
    except zlib.error:
        raise damaged from None
    if len(content) > most:
        raise too_long
    if not unpacker.eof:
        raise damaged
    return content.decode(errors="replace")


def record_in(text: str) -> str:
    """The record behind the link in a message, or else the text itself."""
    if len(text) > MAX_BYTES or re.search(r"(?i)boardgames\s+record\s+\d", text):
        return text
    found, records = all_after("match", text)[:_MOST_LINKS], set()
    for link in found:
        with suppress(NotationError):  # A message may show a shortened copy of its link.
            records.add(linked_record(link))
    if len(records) > 1:
        raise NotationError(_("That is more than one link. Open them one at a time."))
    return records.pop() if records else linked_record(found[0]) if found else text
