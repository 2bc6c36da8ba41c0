"""Update and compile the catalogues, and list what is left to do: `python -m boardgames.cli.translations`."""

import sys

from babel.messages.catalog import Catalog

from boardgames.cli.translations.checks import faults
from boardgames.cli.translations.english import part_of, template
from boardgames.core import NotationError, languages
from boardgames.locales import compiling, po_files


def update(english: Catalog, code: str) -> None:
    """A message keeps its translation when it moves to another file. A changed one is marked fuzzy."""
    before = po_files.read_all(code)
    known = po_files.blank(code, next(iter(before.values()), None))
    for message in (message for part in before.values() for message in part):
        if message.id and (any(message.string or ()) or message.id not in known):
            known[message.id] = message
    known.update(english)
    parts = {name: po_files.blank(code, part) for name, part in before.items()}
    for message in filter(lambda message: message.id, known):
        message.flags &= {"fuzzy"}
        # Babel reads GNU's `#| msgid` as a translator's note, and writes a long one so that GNU refuses it.
        message.user_comments = [note for note in message.user_comments if not note.startswith("|")]
        message.auto_comments += [f"The English was: {text}" for text in message.previous_id]
        if (name := part_of(message)) not in parts:
            parts[name] = po_files.blank(code, known)
        parts[name][message.id] = message
    (languages.LOCALES / code).mkdir(exist_ok=True)
    for name, part in parts.items():
        po_files.write(languages.LOCALES / code / f"{name}.po", part)


def main() -> None:
    left = []
    try:
        for code in sorted(languages.LANGUAGES.keys() - {languages.SOURCE}):
            update(template(), code)
            left += [f"{code}/{fault}" for fault in faults(template(), code)]
    except NotationError as error:
        sys.exit(str(error))
    compiling.renew(afresh=True)
    sys.exit("\n".join(left) or None)


if __name__ == "__main__":
    main()
