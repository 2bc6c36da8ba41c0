"""What the screens of the class page share: going from one to another, and taking what arrives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, NamedTuple, Self

from boardgames.core import IllegalMove, NotationError
from boardgames.core.messages import N_, _, sentences
from boardgames.table.base import Table
from boardgames.table.classroom import arrivals
from boardgames.table.classroom.arrivals import Arrival
from boardgames.table.classroom.book import Book
from boardgames.table.classroom.exercise import Exercise
from boardgames.table.classroom.folder import Folder
from boardgames.table.classroom.receiving import receive
from boardgames.table.play.work import PAGE
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.web.actions import index_of, unknown
from boardgames.table.web.host import Effect, Wake
from boardgames.table.web.html import Attribute, Content, Html, button, file_field, form, tag

NO_DEFENCE = N_("The book replays the moves, and trusts no score. That is no defence against cheating.")
VERBS = frozenset({"goto", "load"})  # Those of every screen.
OWN = "-"  # In place of a pupil's code: whoever does the work in this browser.


class Place(NamedTuple):
    """A screen, and the `work`, exercise, `pupil` and `step` on it. As text it is the action to go there."""

    screen: str = "home"
    work: str = "-"
    at: int = 0
    pupil: str = OWN
    step: int = 0

    def __str__(self) -> str:
        words = list(map(str, self))
        while words[1:] and words[-1] == str(Place()[len(words) - 1]):
            words.pop()
        return " ".join(["goto", *words])

    @classmethod
    def read(cls, argument: str) -> "Place":
        words = argument.split(" ")
        screen, work, at, pupil, step = [*words, *map(str, Place()[len(words) :])][:5]
        if not all(one.isdecimal() and len(one) < 9 for one in (at, step)):
            raise unknown(argument)
        return cls(screen, work, int(at), pupil, int(step))


@dataclass(frozen=True, kw_only=True)
class Page(Table):
    """Each screen is a subclass. `arrived` builds it from its `place` and what is stored."""

    book: Book
    screens: Mapping[str, Callable[..., "Page"]] = field(compare=False)
    place: Place = Place()  # noqa: RUF009 (a NamedTuple is immutable)

    kind: ClassVar[str] = "class"
    look: ClassVar[str] = ""  # `list` is as high as what it holds, and `projector` fills the window.

    def arrived(self) -> "Page":
        return self

    def go(self, place: Place) -> "Page":
        if place.screen not in self.screens:
            raise unknown(place.screen)
        kept = {name: getattr(self, name) for name in ("id", "title", "stored", "effects", "book", "screens")}
        return self.screens[place.screen](**kept, place=place).arrived().settled()

    def settled(self) -> Self:
        """At a checkpoint that keeps a belief in the message, since the stored moves bring that back."""
        return replace(self.at_checkpoint(), note=self.note)

    def to(self, screen: str, at: int = 0, pupil: str = OWN, step: int = 0) -> Place:
        """Another place in the same work."""
        return Place(screen, self.place.work, at, pupil, step)

    @property
    def folder(self) -> Folder:
        return Folder(self.book, self.stored, self.place.work)

    @property
    def exercise(self) -> Exercise:
        return self.folder.exercises[index_of(str(self.place.at), len(self.folder.exercises))]

    def respond(self, verb: str, argument: str) -> Table:
        if verb == "goto":
            return self.go(Place.read(argument)).doing(Effect("scroll"))
        if verb == "load":
            return self._received(arrivals.in_form(argument), pasted=True)
        raise unknown(verb)

    def _received(self, found: Sequence[Arrival], pasted: bool = False) -> "Page":
        writes, works, hand_ins, note = receive(self.book, self.stored, found)
        page = self.writing(*writes)
        if hand_ins:
            here = [one for one in hand_ins if one.work_id == self.place.work] or hand_ins
            place = Place("results", here[-1].work_id)
            if len(here) == 1 and Folder(self.book, page.stored, place.work).is_challenge:
                return page.go(place._replace(screen="duel", pupil=here[0].pupil)).doing(Effect("scroll"))
        elif works and note.tone != "bad":
            return page.go(Place("to-do", works[-1])).doing(Effect("scroll"))
        else:
            place = self.place if pasted else Place()
        unsaved = Effect("if-unsaved", _("Not all of it could be stored. Keep what you were sent."))
        page = replace(page.go(place), note=note).doing(*[unsaved] * bool(writes))
        if not pasted:
            return page.doing(Effect("scroll"))
        return page.doing(Effect("empty-form")) if hand_ins else page

    def woken(self, wake: Wake, before: StoredEntries) -> "Page":
        page: Page = self
        if self.stored.entries != before.entries and not before.asleep:
            try:
                page = self.go(self.place)
            except (IllegalMove, NotationError) as error:
                page = self.go(Place()).refuse(error)
        if not wake.fragment:
            return page
        try:
            page = page._received(arrivals.in_text(wake.fragment))
        except (IllegalMove, NotationError) as error:
            page = page.go(Place()).saying(sentences(_("This link cannot be opened."), str(error)), "bad")
        return page.doing(Effect("forget-link"))

    @property
    def essentials(self) -> Sequence[str]:
        return [] if self.place == Place() else [str(self.place)]

    def attributes(self) -> dict[str, Attribute]:
        return super().attributes() | {"data_screen": self.place.screen, "data_look": self.look or None}

    def sharing(self, fragment: str, told: str) -> Self:
        return self.saying(told, "good").doing(Effect("share", PAGE, fragment))

    def text(self) -> str:
        return self.wrapped.text() if self.wrapped else self.note.text or self.title


def way(label: Content, place: Place, *, main: bool = False, **attributes: Attribute) -> Html:
    """A button that leads to a place."""
    return button(label, str(place), main=main, **attributes)


def way_home() -> Html:
    return way(_("All work"), Place())


def letterbox() -> Html:
    pasting = tag(
        "textarea", name="text", rows=2, autocomplete="off", autocapitalize="off", spellcheck="false"
    )
    field = tag("label", tag("span", _("Paste links, or a whole chat or mail")), pasting, cls="bg-field")
    files = file_field("load", _("Or choose files"), arrivals.LIMIT.size, multiple=True)
    return form("load", _("Take them in"), field, more=files)
