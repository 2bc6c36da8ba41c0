"""The grid of pupils and exercises, and the list of what the class needs."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from boardgames.core.messages import _, language, ngettext, sentences
from boardgames.table.classroom.exercise import UNREADABLE, Exercise, Mark
from boardgames.table.classroom.folder import Folder
from boardgames.table.classroom.marking import Need, Row, needs, told_apart
from boardgames.table.classroom.page import Place, way
from boardgames.table.classroom.puzzles import PuzzleExercise
from boardgames.table.web.html import Content, Html, join, link, tag

ROWS_A_PAGE = 40
_MOST_NEEDS = 5


def _cell(one: Exercise, mark: Mark, place: Place) -> Html:
    if not mark.figures:
        return tag("td", "!" if mark.state == UNREADABLE else "–")
    pairs = zip(one.labels(), mark.figures, strict=True)
    heard = ", ".join(_("{exercise}: {figure}", exercise=label, figure=n) for label, n in pairs)
    tone = None if not isinstance(one, PuzzleExercise) else "good" if mark.figures[0] else "bad"
    return tag("td", way(one.face(mark), place, cls=None, aria_label=heard, data_mark=tone))


@lru_cache(maxsize=2 * ROWS_A_PAGE)  # The grid stays under a replay, and is part of each of its frames.
def _cells(exercises: tuple[Exercise, ...], own: Row, screen: str, work: str, _language: object) -> Html:
    return join(
        _cell(one, own.marks[at], Place(screen, work, at, own.pupil)) for at, one in enumerate(exercises)
    )


def _heads(exercises: Sequence[Exercise]) -> Html:
    groups = (list(own) for _group, own in groupby(exercises, lambda one: one.group))
    headings = (tag("th", own[0].heading, colspan=len(own), scope="colgroup") for own in groups)
    numbers = (tag("th", one.number or "", scope="col", aria_label=one.title) for one in exercises)
    return tag("thead", tag("tr", tag("th", _("Name"), rowspan=2, scope="col"), headings), tag("tr", numbers))


def grid(folder: Folder, rows: Sequence[Row], page: int) -> Content:
    exercises, names = folder.exercises, told_apart(rows)
    shown = rows[page * ROWS_A_PAGE :][:ROWS_A_PAGE]

    def line(own: Row) -> Html:
        cells = _cells(exercises, own, "duel" if folder.is_challenge else "replay", folder.id, language())
        return tag("tr", tag("th", names[own.pupil], scope="row"), cells, data_pupil=own.pupil)

    has_puzzles = any(isinstance(one, PuzzleExercise) for one in exercises)
    sums = (
        tag("td", isinstance(one, PuzzleExercise) and sum(sum(own.marks[at].figures[:1]) for own in rows))
        for at, one in enumerate(exercises)
    )
    body = [map(line, shown), has_puzzles and tag("tr", tag("th", _("First tries"), scope="row"), sums)]
    pages = [
        way(
            f"{first + 1}–{min(first + ROWS_A_PAGE, len(rows))}",
            Place("results", folder.id, at),
            aria_pressed=str(at == page).lower(),
        )
        for at, first in enumerate(range(0, len(rows), ROWS_A_PAGE))
    ]
    told = [
        has_puzzles
        and _("Stars mean solved: ✓ at the first try, ✗ after a wrong one, ⚑ with a look at the solution."),
        has_puzzles and _("?2 is two hints, and … is not finished."),
        folder.work.deal is not None
        and _("A deal shows the player's points, and under them the best bot's."),
        any(mark.state == UNREADABLE for own in shown for mark in own.marks)
        and _("! marks moves that cannot be replayed."),
    ]
    strays = (
        ngettext(
            "{name} did {n} exercise that is not in this copy of the work.",
            "{name} did {n} exercises that are not in this copy of the work.",
            own.strays,
            name=names[own.pupil],
        )
        for own in shown
        if own.strays
    )
    return [
        tag("p", _("Tap a result to see the moves. A wide grid scrolls sideways."), cls="bg-detail"),
        tag(
            "div",
            tag("table", _heads(exercises), tag("tbody", body), cls="bg-sheet bg-marks"),
            tabindex=0,
            role="region",
            aria_label=_("Results"),
        ),
        tag("p", sentences(*told, *strays), cls="bg-detail"),
        bool(pages[1:]) and tag("div", pages, cls="bg-row", role="group", aria_label=_("Pupils")),
    ]


def needs_list(folder: Folder, rows: Sequence[Row]) -> Content:
    game, found = folder.game, needs(rows)
    rules, beliefs = {one.id: one for one in game.rules}, {one.id: one.belief for one in game.misreadings}

    def place(need: Need) -> Place:
        return Place("position", folder.id, need.at, need.pupil, need.step)

    def believed(need: Need, shown: Place) -> Content:
        n, belief = need.pupils, _(beliefs[need.misreading])
        told = ngettext("{n} seems to think: “{belief}”", "{n} seem to think: “{belief}”", n, belief=belief)
        return [tag("p", told, cls="bg-believed"), place(need) != shown and way(_("Show where"), place(need))]

    def entry(need: Need) -> Html:
        count = ngettext("{n} pupil had trouble with it.", "{n} pupils had trouble with it.", need.pupils)
        misread = [one for one in found if one.rule == need.rule and one.misreading in beliefs]
        chapter = link(_(rules[need.rule].title), f"{game.id}/{need.rule}")
        showing, beliefs_held = (
            way(_("Show a position"), place(need)),
            (believed(one, place(need)) for one in misread),
        )
        return tag("li", chapter, showing, tag("p", count), beliefs_held, data_rule=need.rule)

    worst = [need for need in found if not need.misreading and need.rule in rules][:_MOST_NEEDS]
    return bool(worst) and [
        tag("h2", _("What the class needs most")),
        tag("ul", map(entry, worst), cls="bg-reading"),
    ]
