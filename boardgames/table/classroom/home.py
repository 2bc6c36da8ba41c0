"""The list of all the work in this browser, and deleting some of it."""

from dataclasses import dataclass

from boardgames.core import NotationError
from boardgames.core.messages import _, ngettext, sentences
from boardgames.table.base import Table
from boardgames.table.classroom.folder import Folder, folders
from boardgames.table.classroom.page import Page, Place, letterbox, way
from boardgames.table.storage.shelf_list import date_of
from boardgames.table.web.host import Effect
from boardgames.table.web.html import Content, Html, button, felt, row, tag


def _teaches(folder: Folder) -> bool:
    return folder.was_set_here or bool(folder.handed_in)


def _about(folder: Folder) -> Content:
    try:
        title, game = folder.title, folder.game.name
    except NotationError as error:
        return tag("p", sentences(_("This one cannot be opened."), str(error)))
    details = (tag("span", one, cls="bg-detail") for one in (game, date_of(folder.since)) if one != title)
    count = ngettext("{n} hand-in is here.", "{n} hand-ins are here.", len(folder.handed_in))
    return [
        tag("p", tag("b", title), details),
        _teaches(folder) and tag("p", count if folder.handed_in else _("Nothing has been handed in yet.")),
    ]


def _entry(folder: Folder) -> Html:
    teaches = _teaches(folder)
    doing = _("Do it yourself") if teaches and not folder.name else _("Open")
    ways = [
        teaches and way(_("Results"), Place("results", folder.id), main=True),
        way(doing, Place("to-do", folder.id), main=not teaches),
        way(_("Delete"), Place("deleting", folder.id)),
    ]
    return tag("li", _about(folder), row(ways))


@dataclass(frozen=True, kw_only=True)
class Home(Page):
    look = "list"

    def text(self) -> str:
        return _("Set puzzles or a deal for a class, and see what comes back. Nobody needs an account.")

    def parts(self) -> dict[str, Content]:
        entries = list(map(_entry, folders(self.book, self.stored)))
        setting = row(way(_("Set work"), Place("setting"), main=True))
        board = tag("ul", entries, cls="bg-shelf") if entries else felt(tag("p", self.text()), cls="bg-word")
        return {
            "title": "",
            "board": [setting, board] if entries else [board, setting],
            "arrivals": letterbox(),
        }


@dataclass(frozen=True, kw_only=True)
class Deleting(Page):
    """All the work that was set here under one name is that class's."""

    look = "list"

    @property
    def _of_the_class(self) -> list[Folder]:
        def name(folder: Folder) -> str:
            try:
                return folder.work.title.casefold() if _teaches(folder) else ""
            except NotationError:
                return ""

        own = name(self.folder)
        return [one for one in folders(self.book, self.stored) if own and name(one) == own]

    def respond(self, verb: str, argument: str) -> Table:
        if verb != "delete-now":
            return super().respond(verb, argument)
        going = self._of_the_class if argument == "class" else [self.folder]
        cleared = self.writing(*(Effect("clear", folder.key("")) for folder in going))
        return cleared.go(Place()).saying(_("It is deleted."))

    def parts(self) -> dict[str, Content]:
        told = _("Delete this work, with all its names and moves? That cannot be undone.")
        entry = tag("li", _about(self.folder))
        pieces = len(self._of_the_class)
        whole = pieces > 1 and button(
            _("Delete all {n} pieces of this class's work", n=pieces), "delete-now class", data_guarded=True
        )
        answers = (
            button(_("Yes, delete it"), "delete-now", data_guarded=True),
            way(_("Keep it"), Place(), main=True),
        )
        return {"prompt": told, "board": [tag("ul", entry, cls="bg-shelf"), row(answers), row(whole)]}
