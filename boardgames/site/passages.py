"""The passages of a built page: the parts that a search result can show and link to."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from bs4 import BeautifulSoup, Tag

from boardgames.core import Rule
from boardgames.core.messages import _
from boardgames.table.drawing.rule_box import rule_text

# Boards, code and its output, answers, and what only makes sense in its place.
_NOT_PROSE = "script, noscript, nav, form, button, svg, pre, details, [hidden], .bg, .headerlink"
_EXERCISE = "p:has(> strong:first-child):has(+ details:not([class]))"


@dataclass(frozen=True)
class Passage:
    """`kind` is `rule`, `entry` for a definition, or `prose`. `game` is an id, or empty.

    `section` is the heading over a piece of prose, and the page's title for an entry.
    """

    page: str
    anchor: str
    title: str
    text: str
    kind: str = "prose"
    section: str = ""
    game: str = ""


def passages(page: str, html: str, games: Mapping[str, str], rule: Rule | None = None) -> list[Passage]:
    """The first stands for the whole page. `games` has their names by id, and `rule` is a chapter's own."""
    main = BeautifulSoup(html, "html.parser")
    for element in main.find_all(class_="cell"):  # Nearly all of the page, and `select` is slow.
        element.extract()
    for element in main.select(f"{_NOT_PROSE}, {_EXERCISE}"):
        element.extract()
    title, folder = _text(main.find("h1")), page.partition("/")[0]
    game = folder if folder in games else _only_game(_text(main), games)

    found = [Passage(page, "rule", _(rule.title), rule_text(rule), "rule", game=game)] if rule else []
    for section in main.find_all("section"):
        anchor = _anchor(section)
        heading = _text(section.find(["h2", "h3", "h4"])) if anchor else ""
        about = Passage(page, anchor, title, "", section=heading, game=game or _only_game(heading, games))
        text = " ".join(_prose(section))
        if text or not anchor:
            found.append(replace(about, text=text))
        found += _entries(section, about)
    return found


def _anchor(section: Tag) -> str:
    """The outermost section is the page itself."""
    return str(section.get("id", "")) if section.find_parent("section") else ""


def _text(element: Tag | None) -> str:
    return " ".join(element.get_text().split()) if element else ""


def _only_game(text: str, games: Mapping[str, str]) -> str:
    named = [game for game, name in games.items() if name in text]
    return named[0] if len(named) == 1 else ""


def _paragraphs(holder: Tag) -> Iterable[Tag]:
    """Those that lie in no section or definition of their own."""
    return (found for found in holder.find_all("p") if found.find_parent(["section", "dd"]) is holder)


def _prose(section: Tag) -> Iterator[str]:
    for paragraph in _paragraphs(section):
        text = _text(paragraph)
        yield f"{text}." if text[-1:].isalnum() else text  # Or the items of a list would run together.


def _entries(section: Tag, about: Passage) -> Iterator[Passage]:
    """The glossary's terms and the API's names."""
    for term in section.select("dt[id]"):
        meaning = term.find_next_sibling("dd")
        if meaning and term.find_parent("section") is section:
            anchor = str(term["id"])
            title = anchor.removeprefix("boardgames.") if term.select_one(".sig-name") else _text(term)
            text = " ".join(map(_text, _paragraphs(meaning)))
            yield replace(about, anchor=anchor, title=title, text=text, kind="entry", section=about.title)
