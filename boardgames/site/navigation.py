"""The book's contents as the templates show them: each game with its map, and the other parts as lists."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sphinx.addnodes import toctree
from sphinx.application import Sphinx

from boardgames import catalogue
from boardgames.core.messages import _, ngettext
from boardgames.site import covers
from boardgames.table.game import AnyGame
from boardgames.table.storage.progress import lesson_id
from boardgames.table.web.html import Html

AT_THE_TABLE = ("referee", "analyse", "puzzles", "teach", "rules-card")


class Stop(NamedTuple):
    """A page on a game's map. It is done when all its `puzzles` are solved."""

    page: str
    title: str
    puzzles: Sequence[str]


class Part(NamedTuple):
    """A part of the contents. `pages` has the title of each page that is not one of its `stops`."""

    caption: str
    pages: Mapping[str, str]
    game: AnyGame | None = None
    stops: Sequence[Stop] = ()


class Card(NamedTuple):
    """A game on the front page."""

    id: str
    name: str
    pitch: str
    players: str
    minutes: str
    cover: Html


def titles(app: Sphinx) -> dict[str, dict[str, str]]:
    """Each part's pages, with their titles. Sphinx's own list would double the time to write a page."""
    parts = app.env.tocs[app.config.root_doc].findall(toctree)
    return {
        part["caption"] or "": {name: app.env.titles[name].astext() for name in part["includefiles"]}
        for part in parts
    }


def _part(caption: str, titles: Mapping[str, str], puzzles: Mapping[str, Sequence[str]]) -> Part:
    """A part that opens with a game's first page is that game's."""
    first = next(iter(titles))
    if (folder := first.removesuffix("/index")) not in catalogue.GAME_IDS:
        return Part(caption, titles)
    stops = {first: Stop(first, _("First lesson"), [lesson_id(folder)])}
    stops |= {page: Stop(page, titles[page], puzzles[page]) for page in list(titles)[1:] if page in puzzles}
    others = {page: title for page, title in titles.items() if page not in stops}
    return Part(caption, others, catalogue.game(folder), list(stops.values()))


def around(
    page: str, contents: Mapping[str, Mapping[str, str]], puzzles: Mapping[str, Sequence[str]]
) -> dict[str, object]:
    """For the templates: every part, the game's part that the page is in, and the page's name within it."""
    folder, _slash, leaf = page.partition("/")
    parts = [_part(caption, titles, puzzles) for caption, titles in contents.items()]
    here = next((part for part in parts if part.game and part.game.id == folder), None)
    return {"contents": parts, "here": here, "leaf": leaf, "at_the_table": AT_THE_TABLE}


def games_of(book: Path) -> list[str]:
    """The games that have a folder of pages in a book."""
    return [game_id for game_id in catalogue.GAME_IDS if (book / game_id).is_dir()]


def cards(game_ids: Sequence[str]) -> list[Card]:
    return [_card(catalogue.game(game_id)) for game_id in game_ids]


def _card(game: AnyGame) -> Card:
    fewest, most = game.players[0], game.players[-1]
    players = (
        ngettext("{n} player", "{n} players", most)
        if fewest == most
        else _("{fewest}–{most} players", fewest=fewest, most=most)
    )
    minutes = ngettext("about {n} min", "about {n} min", game.minutes)
    return Card(game.id, game.name, _(game.pitch), players, minutes, covers.cover(game.id))
