"""What one build keeps for the next, and one edition for another."""

import hashlib
import os
import pickle
import shutil
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import TypeVar

from boardgames import catalogue
from boardgames.core.languages import catalogue_files, spoken
from boardgames.site import archives
from boardgames.site.archives import Archive

Made = TypeVar("Made")


def digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def files_digest(*archives: Archive) -> str:
    """It changes when a file is renamed, too."""
    return digest(name.encode() + path.read_bytes() for files in archives for name, path in files.items())


@cache
def python_digest() -> str:
    guests = (game for game in catalogue.GAME_IDS if game not in catalogue.BUILT_IN)
    return files_digest(archives.installed("boardgames"), *map(archives.of_game, guests))


@cache
def messages_digest(code: str, with_book: bool = False) -> str:
    """Of the package's own messages in that language, and if asked of the book's too."""
    files = catalogue_files(code, ".mo")
    return digest(path.read_bytes() for path in files if with_book or not path.name.startswith("book"))


def write_if_changed(path: Path, content: bytes) -> None:
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


class Cache:
    """Results by their inputs, which always include the package's Python.

    They lie beside Sphinx's `doctrees`.
    """

    def __init__(self, doctrees: str | os.PathLike[str]) -> None:
        self.folder = Path(doctrees).with_name(".cache") / python_digest()

    def get(self, inputs: object, make: Callable[[], Made]) -> Made:
        """For a result in the language in use. `inputs` is plain data."""
        return self.for_every_edition((spoken(), messages_digest(spoken()), inputs), make)

    def for_every_edition(self, inputs: object, make: Callable[[], Made]) -> Made:
        """Several editions' builds may be at work, so a file appears only when it is whole."""
        if (path := self.folder / digest([repr(inputs).encode()])).exists():
            made: Made = pickle.loads(path.read_bytes())
            return made
        self.folder.mkdir(parents=True, exist_ok=True)
        (draft := path.with_suffix(f".{os.getpid()}")).write_bytes(pickle.dumps(made := make()))
        draft.replace(path)
        return made

    def drop_outdated(self) -> None:
        for other in self.folder.parent.glob("*/"):
            if other != self.folder:
                shutil.rmtree(other)
