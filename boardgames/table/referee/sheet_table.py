"""A score sheet on a shelf: who plays, the lines so far, and how the match stands."""

from abc import abstractmethod
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, Self

from boardgames.core import NotationError, Settings
from boardgames.core.match import add_up, winners_by
from boardgames.core.messages import N_, _, ngettext, sentences
from boardgames.core.state import M, S, Scores, V
from boardgames.core.text import whole_number
from boardgames.table.base import Table
from boardgames.table.drawing import narration
from boardgames.table.editor import people
from boardgames.table.following import amendments
from boardgames.table.game import Game, match_type
from boardgames.table.names import Names
from boardgames.table.referee.sheet import LIMIT, MOST_LINES, Entered, Sheet, check_players, read_sheet
from boardgames.table.storage import shelves
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.keys import Stamp
from boardgames.table.storage.shelves import Shelf, Summary
from boardgames.table.web.actions import unknown
from boardgames.table.web.files import loaded_text
from boardgames.table.web.forms import form_values, read_options
from boardgames.table.web.host import Effect, Wake


@dataclass(frozen=True, kw_only=True)
class SheetTable(Table, Generic[S, V, M]):
    """`blank` is the sheet for a reader who has none. `undone` has the rounds that Redo can put back.

    A sheet that was `left` by a tap on another number of players comes back at a tap on its own.
    """

    game: Game[S, V, M]
    blank: Sheet
    sheet: Sheet
    undone: tuple[tuple[Scores, Entered], ...] = ()
    left: Stamp | None = None
    shelf: Shelf = Shelf("json")

    @abstractmethod
    def showing(self, sheet: Sheet) -> Self:
        """With that sheet on the table, ready for its next round."""

    @property
    def names(self) -> Names:
        return people.seated(self.game, self.sheet.names, self.sheet.players)

    @property
    def options_in_play(self) -> Settings:
        return self.sheet.options

    def respond(self, verb: str, argument: str) -> Self:
        sheet = self.sheet
        match verb:
            case "setup":
                values = form_values(argument)
                return self.seating_for(
                    values.get("players", str(sheet.players)),
                    read_options(self.wanted(sheet.options), values),
                )
            case "names":
                values = form_values(argument)
                own = people.read_names(
                    self.game, [values.get(f"name{seat}", "") for seat in range(sheet.players)]
                )
                absent = people.remembered(self.stored)[sheet.players :]
                names = (*own, *[""] * (sheet.players - len(own)), *absent) if absent else own
                return self.changed(sheet._replace(names=names)).writing(people.remember(names))
            case "reset":
                return self._begin(sheet.with_rounds([])._replace(options=self.wanted(sheet.options)))
            case "undo" if sheet.lines:
                *earlier, last = sheet.rounds
                return replace(self.changed(sheet.with_rounds(earlier)), undone=(last, *self.undone))
            case "undo":
                return self
            case "redo" if self.undone:
                longer = self.changed(sheet.with_rounds([*sheet.rounds, self.undone[0]]))
                return replace(longer, undone=self.undone[1:])
            case "load":
                return self._received(read_sheet(self.game, loaded_text(argument, LIMIT)))
            case _ if verb in shelves.VERBS:
                return shelves.respond(self, verb, argument)
        raise unknown(verb)

    def seating_for(self, typed: str, options: Settings | None = None) -> Self:
        """A new sheet for so many players. Without `options`, the number that there is changes nothing."""
        players = check_players(self.game, whole_number(typed, N_("{word} is not a number.")))
        if options is None and players == self.sheet.players:
            return self
        own, left = self.shelf.open, self.left
        if options is None and not self.sheet.lines and own and left and left in shelves.texts(self):
            with suppress(NotationError):
                if (back := shelves.take(self, left)).sheet.players == players:
                    return shelves.remove(replace(back, left=None), own)
        table = self._begin(Sheet(players, options or self.sheet.options, names=self.sheet.names))
        return replace(table, left=None if options else own if self.sheet.lines else left)

    def _received(self, sheet: Sheet) -> Self:
        if len(sheet.lines) > MOST_LINES:
            raise NotationError(_("A score sheet has at most {most} lines.", most=MOST_LINES))
        table = shelves.receive(self.showing(sheet), str(sheet))
        return table.saying(sentences(_("The sheet is open."), table.standing())).doing(Effect("scroll"))

    def changed(self, sheet: Sheet) -> Self:
        return shelves.put(self.showing(sheet), str(sheet))

    def _begin(self, sheet: Sheet) -> Self:
        if not self.sheet.lines:
            return self if sheet == self.sheet else self.changed(sheet)
        table = shelves.add(self.showing(sheet), str(sheet))
        return table.saying(sentences(_("The last sheet is on your shelf."), table.standing()))

    def woken(self, wake: Wake, before: StoredEntries) -> Self:
        table = shelves.woken(self, wake, before)
        untouched = table.shelf.open is None and not table.sheet.lines and table.note.tone != "bad"
        return (
            table.cleared() if untouched and table.sheet.names != people.remembered(table.stored) else table
        )

    def opened(self, text: str) -> Self:
        return self.showing(read_sheet(self.game, text))

    def cleared(self) -> Self:
        return self.showing(self.blank._replace(names=people.remembered(self.stored)))

    def summary(self, text: str) -> Summary:
        sheet = read_sheet(self.game, text)
        names, length = people.seated(self.game, sheet.names, sheet.players), len(sheet.lines)
        told = ngettext("{n} line", "{n} lines", length)
        changes = amendments(self.game, sheet.options).sentences()
        return Summary(tuple(names), self.totals(sheet), self._is_over(sheet), told, changes=changes)

    def counted(self, sheet: Sheet) -> tuple[Scores, ...]:
        """The lines up to the end of the match. A correction can bring that forward."""
        lines = sheet.lines
        return next((lines[:at] for at in range(1, len(lines)) if self._winners(sheet, lines[:at])), lines)

    def _winners(self, sheet: Sheet, lines: tuple[Scores, ...]) -> tuple[int, ...]:
        return winners_by(match_type(self.game), sheet.players, sheet.options, lines)

    def totals(self, sheet: Sheet) -> Scores:
        return add_up(self.counted(sheet), sheet.players)

    def _is_over(self, sheet: Sheet) -> bool:
        return bool(sheet.lines and self._winners(sheet, self.counted(sheet)))

    def standing(self) -> str:
        """Who has won, or else who starts next."""
        sheet, lines = self.sheet, self.counted(self.sheet)
        if not self._is_over(sheet):
            return self.game.referee.starts(lines, self.names)
        winners = self._winners(sheet, lines)
        return sentences(
            narration.result(winners, self.totals(sheet), self.names),
            len(winners) > 1 and _("Sharing a win is a house rule."),
            lines != sheet.lines
            and _("It was won at line {number}, so the later lines do not count.", number=len(lines)),
        )

    @property
    def status(self) -> str:
        return "over" if self._is_over(self.sheet) else "open"

    def text(self) -> str:
        return ", ".join(
            f"{name}: {total}" for name, total in zip(self.names, self.totals(self.sheet), strict=True)
        )
