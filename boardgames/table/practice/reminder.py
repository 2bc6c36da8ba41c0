"""One line that says how much practice is due, for the front page and the progress page."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from boardgames.core.messages import _, ngettext
from boardgames.table.base import Table
from boardgames.table.game import AnyGame, Spec
from boardgames.table.practice.agenda import WATCHED, Agenda
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.web.actions import unknown
from boardgames.table.web.host import Wake
from boardgames.table.web.html import Attribute, Content, classes, link, tag


@dataclass(frozen=True, kw_only=True)
class Reminder(Table):
    game_ids: tuple[str, ...]
    load: Callable[[str], AnyGame]
    stored: StoredEntries = StoredEntries(WATCHED)
    agenda: Agenda = Agenda()  # noqa: RUF009 (a NamedTuple is immutable)

    one_screen: ClassVar[bool] = False

    def woken(self, wake: Wake, before: StoredEntries) -> Self:
        return replace(self, agenda=Agenda.of(self.stored, self.game_ids, self.load))

    def respond(self, verb: str, argument: str) -> Self:
        raise unknown(verb)

    def attributes(self) -> dict[str, Attribute]:
        return super().attributes() | {"data_due": not self.stored.asleep and len(self.agenda.due)}

    def text(self) -> str:
        if due := len(self.agenda.due):
            return ngettext("{n} puzzle is due today.", "{n} puzzles are due today.", due)
        if self.agenda.matches:
            return _("Your matches have yet to be searched for mistakes.")
        return _("Nothing is due today.") if self.agenda.games else _("What you get wrong will come back.")

    def _line(self, told: str) -> dict[str, Content]:
        cls = classes("bg-button", main=self.agenda.due or self.agenda.matches)
        line = tag("p", told), link(_("Practise"), "practice", cls=cls)
        return {"title": "", "board": tag("div", line, cls="bg-reminder")}

    def parts(self) -> dict[str, Content]:
        return self._line(self.text())

    def waking(self) -> str:
        return self.laid_out(self._line(_("Counting what is due…")), self.attributes())


def build(load: Callable[[str], AnyGame], spec: Spec) -> Reminder:
    return Reminder(game_ids=spec["installed"], load=load)
