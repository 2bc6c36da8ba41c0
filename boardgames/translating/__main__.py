"""Update the catalogues, and list what is left to do: `python -m boardgames.translating [PART...]`."""

import sys
from collections.abc import Collection
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from boardgames.core.languages import LANGUAGES, LOCALES, SOURCE
from boardgames.translating.checks import faults
from boardgames.translating.english import part_of, template


def update(english: Catalog, code: str, only: Collection[str] = ()) -> None:
    """A message keeps its translation when it moves to another file. A changed one is marked fuzzy."""
    folder, known = Path(LOCALES, code), Catalog(code)
    folder.mkdir(exist_ok=True)
    for path in folder.glob("*.po"):
        with path.open("rb") as file:
            for message in read_po(file):
                if message.id and (any(message.string or ()) or message.id not in known):
                    known[message.id] = message
    known.update(english)
    parts: dict[str, Catalog] = {}
    for message in filter(lambda message: message.id, known):
        message.flags &= {"fuzzy"}
        parts.setdefault(part_of(message), Catalog(code))[message.id] = message
    for part in only or parts:
        header = f"Language: {code}\\nContent-Type: text/plain; charset=utf-8\\n"
        with (folder / f"{part}.po").open("wb") as file:
            file.write(f'msgid ""\nmsgstr "{header}Plural-Forms: {known.plural_forms}\\n"\n\n'.encode())
            write_po(
                file, parts[part], width=0, omit_header=True, include_previous=True, include_lineno=False
            )


def main(only: Collection[str]) -> None:
    english, left = template(), []
    for code in LANGUAGES.keys() - {SOURCE}:
        update(english, code, only)
        left += [
            f"{code}/{fault}" for fault in faults(english, code) if not only or fault.split(".")[0] in only
        ]
    sys.exit("\n".join(left) or None)


if __name__ == "__main__":
    main(sys.argv[1:])
