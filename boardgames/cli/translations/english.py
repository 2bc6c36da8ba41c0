"""Every English message of the package and the book, and the catalogue that each belongs in."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir

from boardgames import catalogue
from boardgames.core.json_text import Json
from boardgames.notebook import sources
from boardgames.notebook.translation import each_line, in_code
from boardgames.notebook.wording import worded
from boardgames.site.archives import ROOMS, home_of

PACKAGE = Path(__file__).parents[2]
BOOK = PACKAGE.parent / "book"
_GAMES = {catalogue.package(game).partition(".")[2]: game for game in catalogue.BUILT_IN}
_BESIDE_PLAY = {"play", "workshop", "practice", "classroom"}  # No page loads one of these without `play`.


class Use(NamedTuple):
    id: str | tuple[str, ...]
    file: str
    comments: list[str]


@cache
def template() -> Catalog:
    made = Catalog()
    for use in (*in_package(), *_in_book()):
        if use.id:
            made.add(use.id, locations=[(use.file, 0)], auto_comments=use.comments)
    return made


def part_of(message: Message) -> str:
    """The browser loads a catalogue with the archive of the same name, and only cells load the others."""
    parts = {_part(file) for file, _line in message.locations}
    loaded = parts & {"engine", *ROOMS.values(), *catalogue.BUILT_IN}
    if loaded & {"play", "workshop", "checkup"}:
        loaded.discard("classroom")  # The class page loads those too.
    if len(loaded) > 1:
        return "play" if loaded <= _BESIDE_PLAY else "engine"
    return min(loaded or parts & {"site"} or (parts if len(parts) == 1 else {"book"}))


def _part(file: str) -> str:
    top, folder, *_rest = file.split("/")
    if top == "book":
        return f"book-{folder}" if folder in catalogue.BUILT_IN else "book"
    if file.endswith("/picture.py") or folder not in ("core", "advice", "table", "catalogue.py", *_GAMES):
        return "site"
    return _GAMES.get(folder) or home_of(file.removeprefix("boardgames/"))


@cache
def in_package() -> list[Use]:
    methods = [("**.py", "python"), ("site/theme/*.html", "jinja2")]
    found = extract_from_dir(PACKAGE, methods, comment_tags=["Translators:"])
    return [
        Use(id, f"boardgames/{Path(file).as_posix()}", notes) for file, _line, id, notes, _context in found
    ]


def _in_book() -> Iterator[Use]:
    contents = yaml.safe_load((BOOK / "_toc.yml").read_bytes())
    names = {catalogue.game(game).name for game in catalogue.BUILT_IN}
    yield from (
        Use(part["caption"], "book/_toc.yml", [])
        for part in contents["parts"]
        if part["caption"] not in names
    )
    for path in sources.notebooks(BOOK):
        if sources.is_translated(page := path.relative_to(BOOK).as_posix()):
            texts = (text for cell in sources.read_notebook(path)["cells"] for text in _in_cell(cell))
            yield from (Use(text, f"book/{page}", []) for text in texts if text not in names)


def _in_cell(cell: Json) -> list[str]:
    found, source = list[str](), "".join(cell["source"])

    def note(text: str) -> str:
        found.append(text)
        return text

    if cell["cell_type"] == "code":
        found += in_code(source)
    elif cell["id"] != "onward":
        each_line(source, note)
    for data in (output.get("data", {}) for output in cell.get("outputs", ())):
        if sources.MIME in data:
            worded(data[sources.MIME], note)
    return found
