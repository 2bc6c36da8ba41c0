"""The scores of a match as markup."""

from collections.abc import Callable, Sequence

from boardgames.core.match import add_up
from boardgames.core.messages import _, points
from boardgames.core.state import M, S, Scores, V
from boardgames.table.drawing.playable import Playable
from boardgames.table.names import Names
from boardgames.table.web.html import Content, Html, tag


def tally(sheet: Sequence[Scores], names: Names, label: str = "") -> Html:
    """Everyone's total, on one line."""
    totals = zip(names, add_up(sheet, len(names)), strict=True)
    seats = (tag("span", name, " ", tag("b", points(total))) for name, total in totals)
    return tag("p", label and tag("span", label), seats, cls="bg-tally")


def standings(game: Playable[S, V, M], sheet: Sequence[Scores], names: Names, totals: Scores = ()) -> Html:
    """The same, saying how far the match has got. It may have `totals` that are not the sheet's sums."""
    after = _("After {round} {number}:", round=_(game.round_name), number=len(sheet))
    return tally([totals] if totals else sheet, names, after if sheet else _("Points:"))


def score_sheet(
    game: Playable[S, V, M],
    sheet: Sequence[Scores],
    names: Names,
    numbered: Callable[[int], Content] = str,
    void: Sequence[Scores] = (),
) -> Html:
    """The scores by round, with their totals. The `void` lines follow, struck out."""

    def line(label: Content, scores: Scores, counts: bool = True) -> Html:
        cells = (tag("td", points(score) if counts else tag("s", points(score))) for score in scores)
        heard = not counts and tag("span", " ", _("This line does not count."), cls="bg-described")
        return tag("tr", tag("th", label, heard, scope="row"), cells, cls=None if counts else "is-void")

    rounds = enumerate([*sheet, *void], 1)
    heads = (tag("th", name, scope="col") for name in (_(game.round_name).capitalize(), *names))
    return tag(
        "table",
        tag("caption", _("Score sheet")),
        tag("thead", tag("tr", heads)),
        tag("tbody", (line(numbered(number), scores, number <= len(sheet)) for number, scores in rounds)),
        tag("tfoot", line(_("Total"), add_up(sheet, len(names)))),
        cls="bg-sheet",
    )
