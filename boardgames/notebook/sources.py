"""Finding the book's notebooks, and the specs saved in them."""

from collections.abc import Iterator
from pathlib import Path

from boardgames import catalogue
from boardgames.core import NotationError
from boardgames.core.json_text import Json, read_json
from boardgames.core.messages import N_, _
from boardgames.core.text import within
from boardgames.notebook.wording import worded

MIME = "application/vnd.boardgames+json"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
CHECK = "check"
TRANSLATED = "boardgames-translated"  # In an output's metadata.
FOR_PROGRAMMERS = ("laboratory", "api")  # These stay in English.

_NO_NOTEBOOK = N_("That is not a notebook, or it is cut off or damaged.")


def notebooks(book: Path) -> list[Path]:
    """Every notebook under a folder, leaving out builds and checkpoints."""
    found = book.rglob("*.ipynb")
    return sorted(path for path in found if not any(part[0] in "._" for part in path.relative_to(book).parts))


def read_notebook(path: Path) -> Json:
    """Some editors begin the file with a byte order mark."""
    with within(str(path)):
        try:
            return read_json(path.read_text("utf-8-sig"), _NO_NOTEBOOK)
        except UnicodeDecodeError:
            raise NotationError(_("A notebook must be saved as UTF-8.")) from None


def saved_specs(notebook: Path) -> Iterator[Json]:
    for cell in read_notebook(notebook)["cells"]:
        for output in cell.get("outputs", ()):
            if MIME in output.get("data", ()):
                yield output["data"][MIME]


def puzzle_ids(notebook: Path) -> list[str]:
    return [spec["id"] for spec in saved_specs(notebook) if spec["kind"] == "puzzle"]


def puzzle_pages(book: Path) -> Iterator[tuple[str, str, Path]]:
    """Each game's chapters and final test: the game's id, the page's name and its notebook."""
    for game_id in (game_id for game_id in catalogue.GAME_IDS if (book / game_id).is_dir()):
        for name in (*(rule.id for rule in catalogue.game(game_id).rules), "final-test"):
            if (path := book / game_id / f"{name}.ipynb").exists():
                yield game_id, name, path


def chapters(book: Path) -> Json:
    """The puzzles of those pages, by game, in the language in use."""
    found: Json = {}
    for game_id, name, path in puzzle_pages(book):
        puzzles = (spec for spec in saved_specs(path) if spec["kind"] == "puzzle" and "fixed" not in spec)
        found.setdefault(game_id, []).extend(worded(spec) | {"page": name} for spec in puzzles)
    return found


def is_check(cell: Json) -> bool:
    """Whether a cell holds the book's words to the engine. It may give an exercise's answer away."""
    return CHECK in cell["metadata"].get("tags", ())


def is_translated(page: str) -> bool:
    """Whether a page, named by its path in the book, is in every edition."""
    return page.partition("/")[0].partition(".")[0] not in FOR_PROGRAMMERS
