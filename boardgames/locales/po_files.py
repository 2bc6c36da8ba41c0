"""Reading and writing the .po files, which translators also open in their own tools."""

import codecs
import re
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from boardgames.core import NotationError
from boardgames.core.languages import catalogue_files

# Babel does not know a tab after a keyword, and would keep the backslash of \'.
_UNKNOWN_TO_BABEL = re.compile(rb"(?m)^(\s*msg[\w\[\]]+)\t|(\\\\)|\\(?=')")


def read(path: Path) -> Catalog:
    """The file's folder names its language. An error names the file."""
    content = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    plain = _UNKNOWN_TO_BABEL.sub(lambda found: found[1] + b" " if found[1] else found[2] or b"", content)
    try:
        return read_po(plain.splitlines(), path.parent.name, abort_invalid=True)
    except PoFileError as error:
        raise NotationError(f"{path}:{error.lineno + 1}: {str(error).rpartition(' on ')[0]}") from None
    except (ValueError, LookupError) as error:
        raise NotationError(f"{path}: {error}") from None


def read_all(code: str) -> dict[str, Catalog]:
    """A language's catalogues, by their names."""
    return {path.stem: read(path) for path in catalogue_files(code, ".po")}


def forms(texts: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's English or its translation, whether or not it has a plural."""
    return [texts] if isinstance(texts, str) else list(texts or [""])


def finished(catalogue: Catalog) -> list[Message]:
    return [
        message for message in catalogue if message.id and all(forms(message.string)) and not message.fuzzy
    ]


def blank(code: str, before: Catalog | None = None) -> Catalog:
    """A catalogue with no messages. It keeps the header of the one before, which may name its translators."""
    made = Catalog(
        code,
        header_comment=before.header_comment
        if before is not None
        else "# docs/languages.md says how to work on this file.",
        project="boardgames-book",
        version="1",
        msgid_bugs_address="none",
        revision_date=datetime.now(UTC),
        last_translator="Automatically generated",
        language_team="none",
        fuzzy=False,
    )
    if before is not None:
        made.mime_headers = before.mime_headers
    made.locale, made.charset = code, "utf-8"
    return made


def write(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, include_lineno=False)
