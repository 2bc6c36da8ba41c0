"""The .mo files that gettext reads. They are committed, so that the engine needs no Babel."""

import hashlib
import json
from io import BytesIO
from pathlib import Path

from boardgames.core import languages
from boardgames.core.messages import NUMBERS, NumberFormat


def renew(afresh: bool = False) -> None:
    """Compile each .po file that has changed, and remove a .mo file that has lost its own."""
    for code in languages.LANGUAGES:
        for path in languages.catalogue_files(code, ".mo"):
            if not path.with_suffix(".po").exists():
                path.unlink()
        for source in languages.catalogue_files(code, ".po"):
            path = source.with_suffix(".mo")
            if afresh or not path.exists() or _digest(source).encode() not in path.read_bytes():
                path.write_bytes(compiled(source))
    languages.catalogue.cache_clear()


def _digest(source: Path) -> str:
    """Git may change the line ends."""
    return hashlib.sha256(b"\n".join(source.read_bytes().splitlines())).hexdigest()


def compiled(source: Path) -> bytes:
    """The same bytes on every machine and day, so the header has no date and no version."""
    # Imported only here, since most builds have nothing to compile.
    from babel.messages.catalog import Catalog
    from babel.messages.mofile import write_mo

    from boardgames.locales import po_files

    code, translations = source.parent.name, po_files.read(source)

    header = {
        "Content-Type": "text/plain; charset=utf-8",
        "Language": code,
        "Plural-Forms": translations.plural_forms,
        NUMBERS: json.dumps(number_format(code)),
        "X-Source-Digest": _digest(source),
    }

    class Compiled(Catalog):
        mime_headers = property(lambda self: list(header.items()))

    catalogue, file = Compiled(), BytesIO()
    for message in po_files.finished(translations):
        catalogue[message.id] = message
    write_mo(file, catalogue)
    return file.getvalue()


def number_format(code: str) -> NumberFormat:
    from babel import Locale, numbers

    percent = Locale.parse(code).percent_formats[None]
    return NumberFormat(
        numbers.get_group_symbol(code), numbers.get_decimal_symbol(code), percent.prefix[0], percent.suffix[0]
    )
