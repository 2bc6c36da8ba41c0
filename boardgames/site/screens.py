"""Setting a page's tables out as screens: the one that it opens on, its puzzles in one frame, and Next."""

import html
import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from boardgames.core.messages import _
from boardgames.table.web.html import Html, join, tag

# A notebook's cell that shows one table and no code. The table's JSON holds no `</`.
_CELL = re.compile(
    r'(<div class="cell tag_remove-input[^>]*>\s*<div class="cell_output[^>]*>\s*'
    r'<div class="bg" id="[^>]*><div class="bg-screen">.*?</script>\s*</div>\s*</div>\s*)',
    re.DOTALL,
)
_INTRO = re.compile(r"<h1>.*</h1>\s*(<p>(?:(?!</p>).)*</p>\s*)?$", re.DOTALL)
_TIP = re.compile(r"<h2>([^<]*)<a [^>]*>[^<]*</a></h2>\s*<p>(?:(?!</p>).)*</p>\s*$", re.DOTALL)
_LAST_PART = re.compile(r'<div data-part="onward">.*?</div>')


def _attribute(cell: str, name: str) -> str:
    found = re.search(rf'<div class="bg"[^>]*? {name}="([^"]*)"', cell)
    return html.unescape(found[1]) if found else ""


def _is_set_puzzle(cell: str) -> bool:
    return _attribute(cell, "data-table") == "puzzle" and not _attribute(cell, "data-wake")


def _with(cell: str, more: Html) -> str:
    """The cell with more on its table's screen. It is no part, so frames leave it alone."""
    return _LAST_PART.sub(lambda last: last[0] + more, cell, count=1)


def _onward(cell: str, address: str, label: str) -> str:
    return _with(cell, tag("a", label, href=address, cls="bg-button bg-onward"))


def _label(cell: str, following: str) -> str:
    if _is_set_puzzle(cell):
        return _("Next")
    return _("Puzzles") if _is_set_puzzle(following) else _("Try it")


def _deck(cells: Sequence[str]) -> Html:
    """One frame. The dots are a button that opens the list of its puzzles."""
    ids, slides = [_attribute(cell, "id") for cell in cells], []
    for at, cell in enumerate(cells):
        dots = (tag("i", data_for=id, cls="is-current" if id == ids[at] else None) for id in ids)
        label = _("Puzzle {n} of {total}. Choose another.", n=at + 1, total=len(cells))
        opener = tag("button", dots, type="button", cls="dots", aria_label=label, aria_expanded="false")
        slides.append(tag("div", Html(_with(cell, opener)), cls="slide", data_shown=at == 0))
    titles = (_attribute(cell, "aria-label") for cell in cells)
    links = (tag("a", title, href=f"#{id}", data_for=id) for id, title in zip(ids, titles, strict=True))
    return tag("div", slides, tag("nav", links, aria_label=_("Puzzles"), hidden=True), cls="deck")


def _chained(cells: list[str], page: str, next_page: str, result: str) -> list[str]:
    """Each screen leads to the next as far as the last puzzle, and that to the result or the next page."""
    last = max((at for at, cell in enumerate(cells) if _is_set_puzzle(cell)), default=-1)
    if last < 1:
        return cells
    linked = [
        _onward(cell, f"#{_attribute(following, 'id')}", _label(cell, following))
        for cell, following in pairwise(cells[: last + 1])
    ]
    label = _("Next page") if page.endswith("/final-test") else _("Next chapter")
    next_page, label = (f"#{result}", _("Result")) if result else (next_page, label)
    return [*linked, _onward(cells[last], next_page, label) if next_page else cells[last], *cells[last + 1 :]]


def _before(cell: str, words: str) -> str:
    """A section's heading and one paragraph share the screen of a table that has the same title."""
    tip = _TIP.search(words)
    if tip is None or html.unescape(tip[1]) != _attribute(cell, "aria-label"):
        return words
    return words[: tip.start()] + tag("div", Html(tip[0]), cls="opening has-rule")


def set_out(body: str, page: str, next_page: str) -> str:
    """A page whose title and at most one paragraph are followed by a table opens on that table."""
    pieces = _CELL.split(body)
    result = re.search(r'<div class="bg" id="([^"]*)" data-table="result"', body)
    pieces[1::2] = _chained(pieces[1::2], page, next_page, result[1] if result else "")
    pieces[:-1:2] = map(_before, pieces[1::2], pieces[:-1:2])
    if len(pieces) > 1 and "<h2" not in pieces[0] and (intro := _INTRO.search(pieces[0])):
        opening = tag("div", Html(intro[0]), cls="opening has-rule" if intro[1] else "opening", id="watch")
        pieces[0] = pieces[0][: intro.start()] + opening
    runs = ((puzzles, list(run)) for puzzles, run in groupby(filter(None, pieces), _is_cell_of_a_deck))
    return join(_deck(run) if puzzles and len(run) > 1 else map(Html, run) for puzzles, run in runs)


def _is_cell_of_a_deck(piece: str) -> bool:
    return bool(_CELL.match(piece)) and _is_set_puzzle(piece)
