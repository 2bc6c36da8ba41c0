"""The book's contents as the templates show them: each game with its map, and the other parts as lists."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TypeAlias

from docutils import nodes
from sphinx.addnodes import toctree
from sphinx.environment import BuildEnvironment

from boardgames import catalogue
from boardgames.core.messages import _, ngettext
from boardgames.site import covers
from boardgames.table.game import AnyGame
from boardgames.table.train.rule_themes import rule_themes
from boardgames.table.web.html import Html

AT_THE_TABLE = ("referee", "analyse", "puzzles", "teach", "rules-card")
_OF_EVERY_BUILT_IN = re.compile(r"\b(daily|worksheets)\(")


class Entry(NamedTuple):
    """A line of the contents. It leads to a page, or to another site's address."""

    target: str
    title: str
    depth: int = 0

    @property
    def is_page(self) -> bool:
        return "://" not in self.target


class Shown(NamedTuple):
    """A table that a page shows."""

    kind: str
    game: str
    id: str


Contents: TypeAlias = Sequence[tuple[str, Sequence[Entry]]]  # As `_toc.yml` has them, under their captions.
Tables: TypeAlias = Mapping[str, Sequence[Shown]]  # By page.


class Stop(NamedTuple):
    """A page on a game's map. It is done when all its `puzzles` are solved."""

    page: str
    title: str
    puzzles: Sequence[str]


class Part(NamedTuple):
    """A part of the contents. `entries` are those that are not among its `stops`."""

    caption: str
    entries: Sequence[Entry]
    game: AnyGame | None = None
    stops: Sequence[Stop] = ()


class Card(NamedTuple):
    """A game on the front page."""

    id: str
    page: str
    name: str
    pitch: str
    players: str
    minutes: str
    cover: Html


def games_used(env: BuildEnvironment) -> tuple[str, ...]:
    """The games that have a folder of pages, or that a page names by id or by module. No other is shipped."""
    text = "\n".join(f"{page} {Path(env.doc2path(page)).read_text('utf-8')}" for page in env.found_docs)

    def is_used(game: str) -> bool:
        module = catalogue.HOMES[game].partition(":")[0].removeprefix("boardgames.").partition(".")[0]
        return game in text or module in text

    implied = catalogue.BUILT_IN if _OF_EVERY_BUILT_IN.search(text) else ()
    return tuple(game for game in catalogue.GAME_IDS if game in implied or is_used(game))


def tables(env: BuildEnvironment) -> Tables:
    return {page: shown for page in sorted(env.found_docs) if (shown := env.metadata[page].get("tables"))}


def _entries(env: BuildEnvironment, tree: nodes.Element, depth: int) -> Iterator[Entry]:
    for title, target in tree["entries"]:
        number = "".join(f"{n}." for n in env.toc_secnumbers.get(target, {}).get("") or ())
        own = env.titles[target].astext() if target in env.titles else target
        yield Entry(target, f"{number} {title or own}".lstrip(), depth)
        for inner in env.tocs[target].findall(toctree) if target in env.toctree_includes else ():
            yield from _entries(env, inner, depth + 1)


def contents(env: BuildEnvironment) -> Contents:
    """Sphinx's own list would double the time to write a page. A root in a game's folder opens that game."""
    root = env.config.root_doc
    parts = [(tree["caption"] or "", [*_entries(env, tree, 0)]) for tree in env.tocs[root].findall(toctree)]
    if _game_of(root):
        (caption, first), *others = parts or [("", [])]
        return [(caption, [Entry(root, env.titles[root].astext()), *first]), *others]
    return parts


def pages(contents: Contents) -> dict[str, str]:
    """Each page in the contents, with the caption of its part."""
    return {entry.target: caption for caption, entries in contents for entry in entries if entry.is_page}


def _game_of(page: str) -> str:
    folder, slash, _leaf = page.partition("/")
    return folder if slash and folder in catalogue.GAME_IDS else ""


def _stops(game_id: str, contents: Contents, tables: Tables) -> Iterator[Stop]:
    """The lesson on the game's first page, and then each of its pages that has puzzles."""
    own = (entry for _caption, entries in contents for entry in entries if _game_of(entry.target) == game_id)
    for at, (page, title, _depth) in enumerate(own):
        shown = tables.get(page, ())
        if at == 0 and (lessons := [table.id for table in shown if table.kind == "lesson"]):
            yield Stop(page, _("First lesson"), lessons)
        elif puzzles := [table.id for table in shown if table.kind == "puzzle"]:
            yield Stop(page, title, puzzles)


def _parts(contents: Contents, tables: Tables) -> Iterator[Part]:
    """The first run of pages from a game's folder is that game's part."""
    met = {""}
    for caption, entries in contents:
        for at, (game_id, run) in enumerate(groupby(entries, lambda entry: _game_of(entry.target))):
            heading = "" if at else caption
            if game_id in met:
                yield Part(heading, list(run))
                continue
            met.add(game_id)
            game, stops = catalogue.game(game_id), list(_stops(game_id, contents, tables))
            others = [entry for entry in run if all(entry.target != stop.page for stop in stops)]
            yield Part(heading or game.name, others, game, stops)


def around(page: str, contents: Contents, tables: Tables) -> dict[str, object]:
    """For the templates: every part, and of the page's game its part and its pages' names in its folder."""
    folder, _slash, leaf = page.partition("/")
    parts = list(_parts(contents, tables))
    here = next((part for part in parts if part.game and part.game.id == _game_of(page)), None)
    leaves = [one.partition("/")[2] for one in pages(contents) if _game_of(one) == folder]
    at_the_table = [name for name in AT_THE_TABLE if name in leaves]
    themes = rule_themes(here.game) if here and here.game and "train" in leaves else []
    theme = next((one.id for one in themes if one.rule and one.rule.id == leaf), "")
    known = {"contents": parts, "here": here, "leaf": leaf, "leaves": leaves, "at_the_table": at_the_table}
    return {**known, "rule_theme": theme}


def cards(contents: Contents, tables: Tables) -> list[Card]:
    """A card leads to the first page in its game's folder, or else to the first with one of its tables."""
    first: dict[str, str] = {}
    for page in pages(contents):
        first.setdefault(_game_of(page), page)
    for page in pages(contents):
        for table in tables.get(page, ()):
            first.setdefault(table.game, page)
    return [_card(catalogue.game(game_id), page) for game_id, page in first.items() if game_id]


def _card(game: AnyGame, page: str) -> Card:
    fewest, most = game.players[0], game.players[-1]
    players = (
        ngettext("{n} player", "{n} players", most)
        if fewest == most
        else _("{fewest}–{most} players", fewest=fewest, most=most)
    )
    minutes = ngettext("about {n} min", "about {n} min", game.minutes) if game.minutes else ""
    return Card(
        game.id, page, game.name, game.pitch and _(game.pitch), players, minutes, covers.cover(game.id)
    )
