"""A page's twins: the same page in the book's other languages."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from docutils import nodes
from sphinx.application import Sphinx

from boardgames.core import languages
from boardgames.core.languages import LANGUAGES, SOURCE, folder
from boardgames.core.messages import _, speaking
from boardgames.notebook.sources import is_translated

_ANCHOR = re.compile(r'<(?:section|dt) id="([^"]*)"')


class Twin(NamedTuple):
    """A link to another edition, in its own words. It leads to the front page if none is the `same`."""

    code: str
    name: str
    href: str
    same: bool
    offer: str
    decline: str


def twins(page: str, editions: Sequence[str]) -> list[Twin]:
    return [_twin(page, code) for code in editions if code != languages.spoken()]


def _twin(page: str, code: str) -> Twin:
    href = _to_site(page) + folder(code) + (page if (same := is_translated(page)) else "index")
    with speaking(languages.catalogue(code)):
        # Translators: Name your own language in place of English.
        offer = _("Read this book in English")
        return Twin(code, LANGUAGES[code], f"{href}.html", same, offer, _("No, thanks"))


def _to_site(page: str) -> str:
    return "../" * (folder(languages.spoken()) + page).count("/")


def alternates(page: str, editions: Sequence[str], address: str) -> list[tuple[str, str]]:
    """For search engines, which want whole addresses if the book's is known."""
    if len(editions) < 2 or not is_translated(page):
        return []
    hrefs = {code: f"{address or _to_site(page)}{folder(code)}{page}.html" for code in editions}
    return [*hrefs.items(), ("x-default", hrefs[SOURCE])]


def note_anchors(app: Sphinx, doctree: nodes.document) -> None:
    """Another edition's page is given the English ones, in its notebook's metadata."""
    anchored = (
        node for node in doctree.findall(nodes.Element) if isinstance(node, nodes.section | nodes.term)
    )
    ids = (id for node in anchored if node.parent is not doctree for id in node["ids"][:1])
    app.env.metadata[app.env.docname].setdefault("anchors", " ".join(ids))


def with_anchors_of(english: str, body: str) -> str:
    """Sections and terms get the ids that they have in English, so that a link means one place in both."""
    ids: dict[str, str] = dict(zip(_ANCHOR.findall(body), english.split(), strict=True))
    anchors = r'(<(?:section|dt) id="|<a class="headerlink" href="#)([^"]*)'
    return re.sub(anchors, lambda found: f"{found[1]}{ids.get(found[2], found[2])}", body)


def with_terms_sorted(body: str) -> str:
    """Each list of a glossary but the first, which is in the order of a game, goes by the alphabet."""

    def letters(entry: str) -> str:
        return unicodedata.normalize("NFKD", re.sub("<[^>]*>", "", entry).casefold())

    pieces = re.split(r"(?s)(<dt\b.*?)(?=</dl>)", body)
    pieces[3::2] = ("".join(sorted(re.split(r"(?=<dt\b)", listed), key=letters)) for listed in pieces[3::2])
    return "".join(pieces)
