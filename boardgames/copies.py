"""A reader's own copy of the notebooks."""

import hashlib
import json
from pathlib import Path

from boardgames.sources import notebooks

VERSION = 1
LEDGER = ".boardgames-copies.json"


def book_folder() -> Path:
    """The notebooks lie inside the package once it is installed, and beside it in a checkout."""
    package = Path(__file__).parent
    return package / "book" if (package / "book").is_dir() else package.parent / "book"


def copy_notebooks(book: Path, folder: Path) -> tuple[list[str], list[str]]:
    """Bring a folder up to date. Gives the names of the notebooks copied, and of those kept as they were.

    A ledger has each notebook's hash as it was copied. One that no longer has it is the reader's work.
    """
    folder.mkdir(parents=True, exist_ok=True)
    ledger, copied, kept = _read_ledger(folder / LEDGER), [], []
    for source in notebooks(book):
        name = source.relative_to(book).as_posix()
        target, fresh = folder / name, _hash(source)
        if target.exists() and _hash(target) not in (fresh, ledger.get(name)):
            kept.append(name)
            continue
        if not target.exists() or _hash(target) != fresh:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(source.read_bytes())
            copied.append(name)
        ledger[name] = fresh
    (folder / LEDGER).write_text(json.dumps({"version": VERSION, "copied": ledger}, indent=1), "utf-8")
    return copied, kept


def _hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _read_ledger(path: Path) -> dict[str, str]:
    """Without a ledger that can be read, every notebook that differs from the book's is kept."""
    try:
        saved = json.loads(path.read_bytes())
        return dict(saved["copied"]) if saved["version"] == VERSION else {}
    except (OSError, ValueError, LookupError, TypeError):
        return {}
