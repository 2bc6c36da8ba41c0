"""The teacher's screens: what has come back, one pupil's moves, and a position for the projector."""

from dataclasses import dataclass, replace
from typing import Self

from boardgames.core import NotationError
from boardgames.core.messages import _, ngettext, points, sentences
from boardgames.table.base import Table
from boardgames.table.classroom.deals import DealExercise
from boardgames.table.classroom.exercise import DONE, UNREADABLE, Mark, mark
from boardgames.table.classroom.formats import Moves, short_code
from boardgames.table.classroom.grid import ROWS_A_PAGE, grid, needs_list
from boardgames.table.classroom.handing_in import file_name
from boardgames.table.classroom.marking import Row, by_name, stored_rows, storing, told_apart
from boardgames.table.classroom.page import NO_DEFENCE, VERBS, Page, letterbox, way, way_home
from boardgames.table.classroom.spreadsheet import spreadsheet
from boardgames.table.puzzles.demo import step_count
from boardgames.table.storage.shelves import saved_as
from boardgames.table.web.actions import join_action
from boardgames.table.web.host import Upcoming
from boardgames.table.web.html import Content, button, progress, row, switched_off, tag

_SEPARATORS = {"comma": ",", "semicolon": ";"}


@dataclass(frozen=True, kw_only=True)
class WithRows(Page):
    """The pupils who are `waiting` have no row yet."""

    rows: tuple[Row, ...] = ()
    waiting: tuple[str, ...] = ()

    def with_rows(self) -> Self:
        found = stored_rows(self.folder)
        rows = tuple(sorted(filter(None, found.values()), key=by_name))
        return replace(self, rows=rows, waiting=tuple(pupil for pupil in found if not found[pupil]))


@dataclass(frozen=True, kw_only=True)
class Results(WithRows):
    """Its place is `at` a page of the grid. Each step replays one group of exercises, and adds to `marks`."""

    marks: tuple[Mark, ...] = ()

    look = "list"

    def arrived(self) -> Page:
        return self.with_rows()

    def respond(self, verb: str, argument: str) -> Table:
        if verb == "mark":
            return self._marking() if self.waiting else self
        if verb == "save" and argument in _SEPARATORS and not self.waiting:
            text = spreadsheet(self.folder.exercises, self.rows, _SEPARATORS[argument])
            return saved_as(self, file_name(self.folder.title, ".csv"), text)
        return super().respond(verb, argument)

    def _marking(self) -> Self:
        pupil, exercises = self.waiting[0], self.folder.exercises
        try:
            name, _pupil, _work, moves = self.folder.hand_in(pupil)
        except NotationError:
            return self._marked(Row(pupil, short_code(pupil), (Mark(UNREADABLE),) * len(exercises)))
        group = (one for one in exercises if one.group == exercises[len(self.marks)].group)
        marks = (*self.marks, *(mark(one, moves.get(one.code, ())) for one in group))
        if len(marks) < len(exercises):
            return replace(self, marks=marks)
        return self._marked(Row(pupil, name, marks, len(moves.keys() - {one.code for one in exercises})))

    def _marked(self, row: Row) -> Self:
        page = replace(self.writing(storing(self.folder, row)), marks=(), waiting=self.waiting[1:])
        return page if page.waiting else page.with_rows().settled()

    @property
    def upcoming(self) -> Upcoming | None:
        return Upcoming("mark", 0, quiet=True) if self.waiting else None

    def text(self) -> str:
        if self.waiting:
            return ngettext(
                "{n} hand-in is being replayed…", "{n} hand-ins are being replayed…", len(self.waiting)
            )
        if self.folder.is_challenge and isinstance(deal := self.folder.exercises[-1], DealExercise):
            return _("The score to beat is {points}.", points=points(deal.score(deal.rivals_moves).own))
        finished = sum(all(one.state == DONE for one in own.marks) for own in self.rows)
        if not self.rows:
            return sentences(
                _("Nothing has been handed in yet."), _("Open the pupils' links, or take them in here.")
            )
        return _("Handed in: {n}. Finished: {finished}.", n=len(self.rows), finished=finished)

    def parts(self) -> dict[str, Content]:
        folder, shown = self.folder, bool(self.rows) and not self.waiting
        ways = way_home(), way(_("Share"), self.to("sharing")), way(_("Delete"), self.to("deleting"))
        saving = row(
            button(_("CSV for English spreadsheets"), "save comma"),
            button(_("CSV for German spreadsheets"), "save semicolon"),
        )
        page = min(self.place.at, (len(self.rows) - 1) // ROWS_A_PAGE)
        return {
            "title": folder.title,
            "prompt": self.text(),
            "board": [letterbox()],
            "actions": bool(self.waiting) and progress(self.text()),
            "bar": row(ways),
            "grid": shown and grid(folder, self.rows, page),
            "needs": shown and needs_list(folder, self.rows),
            "saving": [shown and saving, tag("p", _(NO_DEFENCE), cls="bg-detail")],
        }


@dataclass(frozen=True, kw_only=True)
class OnePupil(WithRows):
    """The `inner` table is the pupil's, so nothing that it would store reaches the teacher's progress."""

    inner: Table | None = None

    @property
    def moves(self) -> Moves:
        return self.folder.hand_in(self.place.pupil).moves.get(self.exercise.code, ())

    def showing(self, inner: Table) -> Self:
        return self.wrapping(inner=replace(inner, effects=(), note=inner.note._replace(stars=0)))

    @property
    def game_id(self) -> str:
        return self.exercise.game.id

    def text(self) -> str:
        return self.inner.text() if self.inner else ""


@dataclass(frozen=True, kw_only=True)
class Replay(OnePupil):
    """The grid stays under it, and so keeps its place."""

    def arrived(self) -> Page:
        step, moves = self.place.step, self.moves
        page = self.with_rows().showing(self.exercise.at_step(moves, step))
        told = {"undo": _("The pupil tapped Undo."), "reset": _("The pupil started again.")}
        if step == 0:
            return page.saying(_("Step through what was done here."))
        last = "".join(moves[step - 1 : step])
        return page.saying(told[last]) if last in told else page

    def parts(self) -> dict[str, Content]:
        assert self.inner
        place, parts, last = self.place, self.inner.parts(), self.exercise.steps(self.moves)
        step, name = min(place.step, last), told_apart(self.rows).get(place.pupil, "")
        page = next((at for at, own in enumerate(self.rows) if own.pupil == place.pupil), 0) // ROWS_A_PAGE
        back = way(_("Back"), place._replace(step=max(step - 1, 0)), disabled=step == 0, data_same="back")
        onward = way(
            _("Next"), place._replace(step=step + 1), main=True, disabled=step == last, data_same="next"
        )
        end = way(_("The end"), place._replace(step=last), disabled=step == last)
        return {
            "title": _("{exercise}: {figure}", exercise=name, figure=self.exercise.title),
            **{name: switched_off(parts.get(name)) for name in ("board", "actions")},
            "prompt": parts.get("prompt"),
            "bar": row(way(_("Close"), self.to("results", page)), end, back, step_count(step, last + 1)),
            "onward": onward,
            "grid": grid(self.folder, self.rows, page),
        }


@dataclass(frozen=True, kw_only=True)
class Position(OnePupil):
    """Where pupils went wrong, for the class to play together. It names nobody."""

    look = "projector"
    verbs = VERBS

    def arrived(self) -> Page:
        page = self.showing(self.exercise.before_slip(self.moves, self.place.step))
        refused = _("Somebody tried a move here that is not allowed. Which moves are?")
        return page.saying(refused) if self.exercise.group == "deal" else page

    def respond(self, verb: str, argument: str) -> Table:
        if verb in self.verbs or not self.inner:
            return super().respond(verb, argument)
        return self.showing(replace(self.inner, note=self.note).act(join_action(verb, argument)))

    @property
    def wrapped(self) -> Table | None:
        return self.inner

    def parts(self) -> dict[str, Content]:
        parts = self.inner.parts() if self.inner else {}
        shown = {name: parts.get(name) for name in ("prompt", "tally", "board", "actions", "bar")}
        return shown | {"title": self.exercise.game.name, "onward": way(_("Close"), self.to("results"))}
