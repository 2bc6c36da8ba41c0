"""The table of the class page, and the names of its screens."""

from collections.abc import Callable

from boardgames.table.classroom.book import Book
from boardgames.table.classroom.duel import Duel
from boardgames.table.classroom.handing_in import HandingIn
from boardgames.table.classroom.home import Deleting, Home
from boardgames.table.classroom.page import Page
from boardgames.table.classroom.results import Position, Replay, Results
from boardgames.table.classroom.setting import Setting, Sharing, Wall
from boardgames.table.classroom.to_do import Doing, Group, Naming, ToDo
from boardgames.table.game import AnyGame, Spec
from boardgames.table.sets.format import own_shelf
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries

SCREENS: dict[str, Callable[..., Page]] = {
    "home": Home,
    "deleting": Deleting,
    "setting": Setting,
    "sharing": Sharing,
    "wall": Wall,
    "naming": Naming,
    "to-do": ToDo,
    "group": Group,
    "doing": Doing,
    "handing-in": HandingIn,
    "results": Results,
    "replay": Replay,
    "position": Position,
    "duel": Duel,
}


def build(load: Callable[[str], AnyGame], spec: Spec) -> Page:
    """A notebook saves the spec without the chapters' puzzles. Each host adds them."""
    book = Book(load, spec["installed"], spec.get("chapters", {}))
    stored = StoredEntries((keys.CLASSES, keys.RULES, *map(own_shelf, book.game_ids)))
    return Home(book=book, screens=SCREENS, stored=stored)
