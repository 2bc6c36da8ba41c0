"""The play page's table: the screens of a match, with set-up, records and links around them."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from boardgames.core import IllegalMove, NotationError
from boardgames.core.record import MAX_BYTES
from boardgames.core.state import M, S, V
from boardgames.core.words import _, sentences
from boardgames.table.base import Holder, unknown
from boardgames.table.play.playing import Playing
from boardgames.table.play.screens import SCREEN_VERBS, Screen, next_screen, playing_of
from boardgames.table.play.setup import read_setup, setup_form
from boardgames.table.play.sitting import RECORD_LIMIT, Sitting, read_record, replay_record
from boardgames.table.web import links
from boardgames.table.web.forms import form_values, loaded_text
from boardgames.table.web.host import Effect, Wake
from boardgames.table.web.html import Content, button, file_field, fold, row, tag


@dataclass(frozen=True, kw_only=True)
class MatchTable(Holder[Screen[S, V, M]]):
    """The whole table. A match that another one replaces is kept as `earlier`, so nothing is lost by it."""

    dealt: Sitting[S, V, M]
    earlier: Sitting[S, V, M] | None = None

    kind: ClassVar[str] = "game"
    verbs: ClassVar[frozenset[str]] = SCREEN_VERBS | {"new", "load", "earlier", "save", "share"}

    @property
    def sitting(self) -> Sitting[S, V, M]:
        return self.inner.sitting

    @property
    def playing(self) -> Playing[S, V, M]:
        return playing_of(self.held)

    def respond(self, verb: str, argument: str) -> Self:
        if verb == "wake":
            return self.wake(Wake.read(argument))
        if verb not in self.verbs - SCREEN_VERBS or not isinstance(self.inner, Playing):
            return self.holding(next_screen(self.held, verb, argument))
        sitting = self.sitting
        match verb:
            case "new":
                return self.switch(read_setup(sitting, form_values(argument)))
            case "load":
                return self.open(loaded_text(argument, RECORD_LIMIT), _("The record is open."))
            case "earlier" if self.earlier:
                return self.switch(self.earlier)
            case "save":
                name = f"{self.game_id}-{sitting.start.seed}.txt"
                saved = self.saying(_("The record is saved as {name}.", name=name), "good")
                return saved.doing(Effect("download", name, str(sitting.record())))
            case "share" if argument == "position":
                return self.share(sitting.from_here(), _("This link opens the position."))
            case "share":
                return self.share(sitting, _("This link opens the match."))
        raise unknown(verb)

    def share(self, sitting: Sitting[S, V, M], told: str) -> Self:
        fragment = links.record_fragment(str(sitting.record()))
        return self.saying(told, "good").doing(Effect("share", f"{self.game_id}/play", fragment))

    def switch(self, sitting: Sitting[S, V, M]) -> Self:
        table = self if self.sitting in (self.dealt, sitting) else self.shelve(self.sitting)
        return table.holding(table.playing.resume(sitting))

    def shelve(self, sitting: Sitting[S, V, M]) -> Self:
        return replace(self, earlier=sitting).holding(self.playing.store("earlier", sitting))

    def open(self, text: str, told: str) -> Self:
        table = self.switch(replay_record(self.sitting.game, read_record(text)))
        return replace(table, note=table.note._replace(text=sentences(told, table.note.text)))

    def wake(self, wake: Wake) -> Self:
        playing, earlier = self.playing.restore(wake, "earlier")
        playing, stored = playing.restore(wake, "match")
        table = replace(self, earlier=self.earlier or earlier).holding(playing.woken())
        if stored:
            table = table.switch(stored) if self.sitting == self.dealt else table.shelve(stored)
        if links.after("match", wake.fragment) is None:
            return table
        # The address is cleared, or a reload would go back to the link.
        table = table.doing(Effect("forget-link"))
        try:
            return table.open(wake.fragment, _("The link is open."))
        except (IllegalMove, NotationError) as error:
            return table.refuse(error)

    def parts(self) -> dict[str, Content]:
        if not isinstance(self.inner, Playing):
            return super().parts()
        sending = row(
            button(_("Copy link to the match"), "share match"),
            button(_("Copy link to this position"), "share position"),
            button(_("Save the record"), "save"),
        )
        keeping = tag("div", sending, file_field("load", _("Load a record"), MAX_BYTES), cls="bg-form")
        return super().parts() | {
            "setup": fold(_("New match: players and options"), setup_form(self.sitting)),
            "keep": fold(_("Share, save or load"), keeping),
            "earlier": self.earlier is not None and row(button(_("Back to your other match"), "earlier")),
        }
