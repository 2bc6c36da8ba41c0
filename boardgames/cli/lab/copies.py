"""A reader's own copy of the notebooks."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from boardgames.core.languages import LANGUAGES, SOURCE, spoken

VERSION = 1
LEDGER = ".boardgames-copies.json"


class Ledger(NamedTuple):
    """Each notebook's hash as it was `copied`, and the `language` of the last copy."""

    copied: dict[str, str]
    language: str


def book_folder() -> Path:
    """The notebooks lie inside the package once it is installed, and beside it in a checkout."""
    package = Path(__file__).parents[2]
    return package / "book" if (package / "book").is_dir() else package.parent / "book"


def copy_notebooks(
    book: Path, folder: Path, read: Callable[[Path], bytes] = Path.read_bytes
) -> tuple[list[str], list[str]]:
    """Bring a folder up to date. Gives the names of the notebooks copied, and of those kept as they were.

    A notebook that no longer has the hash in the ledger is the reader's work.
    """
    from boardgames.notebook.sources import notebooks  # It needs the lab extra.

    folder.mkdir(parents=True, exist_ok=True)
    ledger, copied, kept = _read_ledger(folder).copied, [], []
    for source in notebooks(book):
        name = source.relative_to(book).as_posix()
        target, content = folder / name, read(source)
        fresh = hashlib.sha256(content).hexdigest()
        if target.exists() and _hash(target) not in (fresh, ledger.get(name)):
            kept.append(name)
            continue
        if not target.exists() or _hash(target) != fresh:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)
            copied.append(name)
        ledger[name] = fresh
    saved = {"version": VERSION, "copied": ledger, "language": spoken()}
    (folder / LEDGER).write_text(json.dumps(saved, indent=1), "utf-8")
    return copied, kept


def language_of(folder: Path) -> str:
    """The language in which a folder's notebooks were last copied."""
    return _read_ledger(folder).language


def _hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _read_ledger(folder: Path) -> Ledger:
    """Without a ledger that can be read, every notebook that differs from the book's is kept."""
    try:
        saved = json.loads((folder / LEDGER).read_bytes())
        copied = dict(saved["copied"]) if saved["version"] == VERSION else {}
        return Ledger(copied, saved["language"] if saved.get("language") in LANGUAGES else SOURCE)
    except (OSError, ValueError, LookupError, TypeError):
        return Ledger({}, SOURCE)
