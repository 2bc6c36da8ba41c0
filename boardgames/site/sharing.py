"""What a chat program or a search engine shows of a link to a page."""

import os
import re
import textwrap

from babel.core import get_global, parse_locale
from docutils import nodes
from sphinx.errors import ConfigError

from boardgames import catalogue
from boardgames.core.languages import html_lang, spoken
from boardgames.core.messages import _
from boardgames.site import covers

_LONGEST = 200


def book_address(configured: str) -> str:
    """Where the book is published, with a final slash, or nothing if that is not known."""
    address = os.environ.get("BOOK_URL") or configured
    if address and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", address):
        told = _("The book's address must be like https://example.org/book/, not {word}.", word=repr(address))
        raise ConfigError(told)
    return address and address.rstrip("/") + "/"


def _description(page: str, doctree: nodes.document | None) -> str:
    """A game's pitch, a chapter's rule, or else the page's first paragraph."""
    folder, _slash, name = page.partition("/")
    told = {}
    if folder in catalogue.GAME_IDS:
        game = catalogue.game(folder)
        told = {"index": game.pitch} | {rule.id: rule.statement for rule in game.rules}
    first = doctree and doctree.next_node(nodes.paragraph)
    opening = first.astext() if first else _("Learn a tabletop game by playing it, one rule at a time.")
    return textwrap.shorten(_(told[name]) if told.get(name) else opening, _LONGEST, placeholder="…")


def _locale() -> str:
    """Open Graph wants a territory too. If the pages name none, it is the language's likeliest."""
    tag = html_lang(spoken()).replace("-", "_")
    language, territory, *_rest = parse_locale(get_global("likely_subtags").get(tag, tag))
    return f"{language}_{territory}"


def open_graph(page: str, title: str, doctree: nodes.document | None, address: str) -> dict[str, str | int]:
    """The page's properties. Without the book's address the picture's is relative, which few accept."""
    game_id = folder if (folder := page.partition("/")[0]) in catalogue.GAME_IDS else None
    if game_id and (name := catalogue.game(game_id).name) not in title:
        title = f"{title} · {name}"
    properties: dict[str, str | int] = {
        "og:type": "website",
        "og:locale": _locale(),
        "og:title": title,
        "og:description": _description(page, doctree),
        "og:image": (address or "../" * page.count("/")) + covers.preview_path(game_id),
        "og:image:width": covers.WIDTH,
        "og:image:height": covers.HEIGHT,
        "og:image:alt": _("The game's pieces") if game_id else _("The pieces of each game"),
    }
    return properties | ({"og:url": f"{address}{page}.html"} if address else {})
