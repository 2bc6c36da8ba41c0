"""A match that outlives its page: stored as it is played, saved as a record, sent as a link."""

from dataclasses import dataclass
from typing import Self

from boardgames.core import IllegalMove, NotationError
from boardgames.core.record import MAX_BYTES, MAX_MOVES
from boardgames.table.base import Effect, Note, Table, Upcoming
from boardgames.table.play.playing import Playing
from boardgames.table.play.setup import read_setup, setup_form
from boardgames.table.play.sitting import Sitting, read_record, replay_record
from boardgames.table.web import links, storage
from boardgames.table.web.forms import Wake, form_values, loaded_text
from boardgames.table.web.html import Content, button, file_field, fold, row, tag


@dataclass(frozen=True, kw_only=True)
class Kept(Playing):
    """If it `resumes`, it stays `asleep`, with its bots still, until the host has said what is stored."""

    resumes: bool = False
    asleep: bool = False

    def key(self, name: str) -> str:
        return storage.saved(self.id) + name

    def respond(self, verb: str, argument: str) -> Table:
        return self.wake(Wake.read(argument)) if verb == "wake" else super().respond(verb, argument)

    def arrived(self) -> Self:
        return super().arrived().store("match", self.sitting)

    def store(self, name: str, sitting: Sitting) -> Self:
        if not self.resumes:
            return self
        record = str(sitting.record())
        if len(sitting.turns) > MAX_MOVES or len(record) > MAX_BYTES:
            return self.but(note=self.note._replace(detail="The match is now too long to be saved."))
        return self.doing(Effect("store", self.key(name), record))

    def restore(self, wake: Wake, name: str) -> tuple[Self, Sitting | None]:
        """The sitting stored under that name. One that cannot be read is set aside."""
        if (text := wake.stored.get(self.key(name))) is None:
            return self, None
        try:
            return self, replay_record(self.game, read_record(text))
        except (IllegalMove, NotationError) as error:
            note = Note(f"A saved match could not be opened, and has been set aside. {error}", "bad")
            return self.but(note=note).doing(storage.set_aside(self.key(name))), None

    def wake(self, wake: Wake) -> Self:
        if not self.asleep:
            return self
        table, stored = self.but(asleep=False).restore(wake, "match")
        return table.woke_to(stored) if stored else table

    def woke_to(self, stored: Sitting) -> Self:
        return self.resume(stored)

    @property
    def upcoming(self) -> Upcoming | None:
        return None if self.asleep and not self.sitting.turns else super().upcoming

    def attributes(self) -> dict[str, object]:
        return {"data_wake": self.key("")} if self.resumes else {}


@dataclass(frozen=True, kw_only=True)
class MatchTable(Kept):
    """The whole table. A match that another one replaces is kept as `earlier`, so nothing is lost by it."""

    dealt: Sitting
    earlier: Sitting | None = None

    def respond(self, verb: str, argument: str) -> Table:
        sitting = self.sitting
        match verb:
            case "new":
                return self.switch(read_setup(sitting, form_values(argument)))
            case "load":
                return self.open(loaded_text(argument, MAX_BYTES, "a record"), "The record is open.")
            case "earlier" if self.earlier:
                return self.switch(self.earlier)
            case "save":
                name = f"{self.game.id}-{sitting.start.seed}.txt"
                saved = self.but(note=Note(f"The record is saved as {name}.", "good"))
                return saved.doing(Effect("download", name, str(sitting.record())))
            case "share":
                what = "position" if argument == "position" else "match"
                record = (sitting.from_here() if what == "position" else sitting).record()
                shared = self.but(note=Note(f"This link opens the {what}.", "good"))
                return shared.doing(
                    Effect("share", f"{self.game.id}/play", links.record_fragment(str(record)))
                )
        return super().respond(verb, argument)

    def switch(self, sitting: Sitting) -> Self:
        untouched = self.sitting in (self.dealt, sitting)
        return (self if untouched else self.shelve(self.sitting)).resume(sitting)

    def shelve(self, sitting: Sitting) -> Self:
        return self.but(earlier=sitting).store("earlier", sitting)

    def open(self, text: str, told: str) -> Self:
        table = self.switch(replay_record(self.game, read_record(text)))
        return table.but(note=table.note._replace(text=f"{told} {table.note.text}".strip()))

    def wake(self, wake: Wake) -> Self:
        table = self
        if self.asleep:
            table, earlier = self.restore(wake, "earlier")
            table = Kept.wake(table.but(earlier=self.earlier or earlier), wake)
        if links.after("match", wake.fragment) is None:
            return table
        # The address is cleared, or a reload would go back to the link.
        table = table.doing(Effect("forget-link"))
        try:
            return table.open(wake.fragment, "The link is open.")
        except (IllegalMove, NotationError) as error:
            return table.refuse(error)

    def woke_to(self, stored: Sitting) -> Self:
        return self.resume(stored) if self.sitting == self.dealt else self.shelve(stored)

    def parts(self) -> dict[str, Content]:
        sending = row(
            button("Copy link to the match", "share match"),
            button("Copy link to this position", "share position"),
            button("Save the record", "save"),
        )
        keeping = tag("div", sending, file_field("load", "Load a record", MAX_BYTES), cls="bg-form")
        return super().parts() | {
            "setup": fold("New match: players and options", setup_form(self.sitting)),
            "keep": fold("Share, save or load", keeping),
            "earlier": self.earlier is not None and row(button("Back to your other match", "earlier")),
        }
