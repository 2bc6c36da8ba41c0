"""Bytes as text that survives in an address, and a record as a link."""

import binascii
import re
import zlib

from boardgames.core import NotationError
from boardgames.core.record import MAX_BYTES, check_version
from boardgames.core.words import _

VERSION = 1


def to_address(content: bytes) -> str:
    return binascii.b2a_base64(content, newline=False).decode().translate(str.maketrans("+/", "-_", "="))


def from_address(text: str) -> bytes | None:
    """The bytes, or None if the text has been cut off or altered."""
    if re.fullmatch(r"[A-Za-z0-9_-]+", text) and len(text) % 4 != 1:
        content = binascii.a2b_base64(text.translate(str.maketrans("-_", "+/")) + "==")
        if to_address(content) == text:
            return content
    return None


def after(name: str, text: str) -> str | None:
    """What follows `name=` in a fragment or a whole address, less the punctuation that messages add."""
    found = re.search(rf"(?:^|#){name}=(.*)", text.strip(), re.DOTALL)
    return found and "".join(found[1].split()).rstrip(".,;:!)>")


def record_fragment(record: str) -> str:
    return f"match={VERSION}.{to_address(zlib.compress(record.encode(), 9))}"


def linked_record(link: str) -> str:
    """The record's text from what follows `match=`."""
    too_long = NotationError(
        _("This link holds more than {kb} kB, the limit for a record.", kb=MAX_BYTES // 1000)
    )
    damaged = NotationError(_("This link is cut off or altered. Ask for it again, and copy all of it."))
    if len(link) > MAX_BYTES:
        raise too_long
    version, dot, packed = link.partition(".")
    if not dot:
        raise damaged
    newer = _("This link comes from a newer version of the book.")
    check_version(version, VERSION, newer, _("This link is damaged."))
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(from_address(packed) or b"", MAX_BYTES + 1)
    except zlib.error:
        raise damaged from None
    if len(content) > MAX_BYTES:
        raise too_long
    if not unpacker.eof or unpacker.unused_data:
        raise damaged
    return content.decode(errors="replace")
