"""What a reader has to show for their play, as markup: stars, matches won and a streak."""

from boardgames.core.messages import _, ngettext
from boardgames.table.web.html import Html, classes, tag
from boardgames.table.web.screen import MOST_STARS

_STAR = "M12 2l3 6.5 7 1-5 5 1.2 7L12 18l-6.2 3.5L7 14.5l-5-5 7-1z"
_CUP = "M6 3h12v2h4c0 5-2 7-5 8-1 1-2 2-3.5 2v3H17v3H7v-3h3.5v-3C9 15 8 14 7 13c-3-1-5-3-5-8h4z"
_FLAME = "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 1-4 3-6 0 2 1 3 2 3 1-3 0-6 2-10z"


def _icon(path: str) -> Html:
    return tag("svg", tag("path", d=path), viewBox="0 0 24 24", aria_hidden="true")


def _trophy(name: str, path: str, number: int | None, label: str) -> Html:
    shown = tag("b", "…" if number is None else number)
    cls = classes("bg-trophy", earned=number)
    return tag("p", _icon(path), shown, " ", label, cls=cls, data_trophy=name)


def trophies(stars: int, wins: int | None, days: int) -> Html:
    """`wins` is None while the matches are being counted."""
    return tag(
        "div",
        _trophy("stars", _STAR, stars, ngettext("star", "stars", stars)),
        _trophy("wins", _CUP, wins, ngettext("match won", "matches won", wins or 0)),
        _trophy("streak", _FLAME, days, ngettext("daily puzzle in a row", "daily puzzles in a row", days)),
        cls="bg-felt bg-trophies",
    )


def star_count(stars: int, puzzles: int) -> Html:
    most = MOST_STARS * puzzles
    told = _("Stars: {stars} of {most}", stars=stars, most=most)
    return tag("span", _icon(_STAR), f"{stars}/{most}", cls="bg-star-count", role="img", aria_label=told)
