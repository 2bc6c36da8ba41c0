"""The play page's table: a stored match, with set-up, records and links around it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from boardgames.core import IllegalMove, NotationError
from boardgames.core.messages import N_, _, listing, sentences
from boardgames.core.record import MAX_BYTES
from boardgames.core.state import M, S, V
from boardgames.core.turns import ends_round
from boardgames.table.base import Note
from boardgames.table.play.playing import Playing
from boardgames.table.play.session import PERSON, RECORD_LIMIT, MatchSession, read_record, replay_record
from boardgames.table.play.setup import read_setup, setup_form
from boardgames.table.play.stored_match import StoredMatch
from boardgames.table.storage import shelves
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.web import links
from boardgames.table.web.files import loaded_text
from boardgames.table.web.forms import form_values
from boardgames.table.web.host import Effect, Wake
from boardgames.table.web.html import Content, button, file_field, fold, row, tag

NEW_MATCH = "match=new"  # A link to a match under the reader's own rules.
_NEXT_ROUND = "next"  # In a link: the sender had already gone on from the round that its record ends with.


@dataclass(frozen=True, kw_only=True)
class MatchTable(StoredMatch[S, V, M]):
    """A program may seat `own_bots`, which no other table has. A record names the `stand_in` for them.

    A game that is not `in_the_book` has no page for a link to open.
    """

    own_bots: tuple[str, ...] = ()
    stand_in: str = PERSON
    in_the_book: bool = True

    verbs: ClassVar[frozenset[str]] = StoredMatch.verbs | {"new", "load", "save"}

    def respond(self, verb: str, argument: str) -> Self:
        sitting = self.sitting
        match verb:
            case "new":
                return self.switch(
                    read_setup(sitting, self.wanted(self.options_in_play), form_values(argument))
                )
            case "load":
                return self.load(loaded_text(argument, RECORD_LIMIT), _("The record is open."))
            case "save":
                saving = shelves.download(self, str(sitting.start.seed), self._portable(sitting))
                return replace(saving, note=saving.note._replace(detail=self._replaced()))
            case "share" if not self.in_the_book:
                raise NotationError(_("No page of the book has this game, so no link can open it."))
            case "share" if argument == "position":
                # A round's end is on the screen only by way of its last turn.
                shown = sitting.from_turn(len(sitting.turns) - self.playing.paused)
                return self.share(shown, _("This link opens the position."))
            case "share" if not argument.startswith("challenge"):
                return self.share(sitting, _("This link opens the match."))
        return super().respond(verb, argument)

    @property
    def can_be_passed_on(self) -> bool:
        has_own_bots = any(seat in self.own_bots for seat in self.sitting.seats)
        return super().can_be_passed_on and self.in_the_book and not has_own_bots

    def _portable(self, sitting: MatchSession[S, V, M]) -> str:
        seats = tuple(self.stand_in if seat in self.own_bots else seat for seat in sitting.seats)
        return str(replace(sitting, seats=seats).record())

    def _replaced(self) -> str:
        if not (own := [seat for seat in self.own_bots if seat in self.sitting.seats]):
            return ""
        told = N_("A bot of your own cannot go along, so “{bot}” takes the place of {own}.")
        return _(told, bot=_(self.stand_in), own=listing(own))

    def share(self, sitting: MatchSession[S, V, M], told: str) -> Self:
        fragment = links.record_fragment(self._portable(sitting))
        if sitting.last and ends_round(sitting.last) and not self.playing.paused:
            fragment += f"&{_NEXT_ROUND}=yes"
        secret = sitting.game.hidden_hands and not sitting.match.is_over
        warned = secret and _("It holds every hand, so whoever has it could look at them all.")
        note = Note(told, "good", detail=sentences(warned, self._replaced()))
        return replace(self, note=note).doing(Effect("share", f"{self.game_id}/play", fragment))

    @property
    def essentials(self) -> Sequence[str]:
        """With no shelf, the match is nowhere else."""
        if self.stored.prefixes or self.sitting == self.dealt:
            return ()
        return [f"load {json.dumps({'text': str(self.sitting.record())})}"]

    def load(self, text: str, told: str) -> Self:
        table = self.switch(replay_record(self.game, read_record(text)))
        return replace(table, note=table.note._replace(text=sentences(told, table.note.text)))

    def woken(self, wake: Wake, before: StoredEntries) -> Self:
        table = super().woken(wake, before)
        try:
            if links.after("match", wake.fragment) is None:
                return table
            if wake.fragment != NEW_MATCH:
                table = table.load(wake.fragment, _("The link is open."))
            elif table.status == "over" or table.wanted(table.options_in_play) != table.options_in_play:
                table = table.dealt_again().saying(_("This is a new match. The last is on your shelf."))
            if links.after(_NEXT_ROUND, wake.fragment.partition("&")[2]) and table.status == "open":
                table = table.wrapping(
                    inner=replace(table.playing, paused=False).saying(_("The link is open."))
                )
                table = replace(table, effects=tuple(one for one in table.effects if one.do != "checkpoint"))
        except (IllegalMove, NotationError) as error:
            table = table.refuse(error)
        # The address is cleared, or a reload would go back to the link.
        return table.doing(Effect("forget-link"), Effect("scroll"))

    def parts(self) -> dict[str, Content]:
        if not isinstance(self.inner, Playing):
            return super().parts()
        sending = row(
            button(_("Copy link to the match"), "share match"),
            button(_("Copy link to this position"), "share position"),
            button(_("Save the record"), "save"),
        )
        records = tag("div", sending, file_field("load", _("Load a record"), MAX_BYTES), cls="bg-form")
        return super().parts() | {
            "setup": fold(
                _("New match: players and options"),
                setup_form(self.sitting, self.wanted(self.options_in_play)),
            ),
            "keep": fold(_("Share, save or load"), records),
            "shelf": self.shelf_part(),
            "earlier": shelves.other(self) is not None
            and row(button(_("Back to your other match"), "earlier")),
        }
