"""The pupil sees what a hand-in holds, and sends it."""

import re
from dataclasses import dataclass

from boardgames.core.messages import _, ngettext, quote, sentences
from boardgames.table.base import Table
from boardgames.table.classroom.formats import short_code
from boardgames.table.classroom.page import NO_DEFENCE, way
from boardgames.table.classroom.to_do import AtWork
from boardgames.table.play.work import PAGE
from boardgames.table.sets.scanning import code_to_scan
from boardgames.table.storage.shelves import saved_as
from boardgames.table.web.html import Content, button, fold, row, tag


def file_name(words: str, ending: str) -> str:
    return "-".join(["boardgames", *re.findall(r"\w+", words)]) + ending


@dataclass(frozen=True, kw_only=True)
class HandingIn(AtWork):
    """At `step` 1 it shows the QR code."""

    def respond(self, verb: str, argument: str) -> Table:
        hand_in = self.folder.own_hand_in
        if verb == "share":
            told = (
                _("Send this link to your challenger.")
                if self.folder.is_challenge
                else _("Send this link to your teacher.")
            )
            return self.sharing(hand_in.fragment, told)
        if verb == "save":
            return saved_as(self, file_name(f"{hand_in.name} {hand_in.pupil}", ".json"), f"{hand_in}\n")
        return super().respond(verb, argument)

    def _contents(self) -> Content:
        hand_in, total = self.folder.own_hand_in, len(self.folder.exercises)
        moves = ngettext(
            "Your moves, hints and wrong tries in {begun} of {n} exercise.",
            "Your moves, hints and wrong tries in {begun} of {n} exercises.",
            total,
            begun=len(hand_in.moves),
        )
        holds = [
            _("Your name, {name}.", name=quote(hand_in.name)),
            _("The code {code}, in case somebody has the same name.", code=short_code(hand_in.pupil)),
            _("The challenge, and your moves in it.") if self.folder.is_challenge else moves,
        ]
        more = not self.folder.is_challenge and _("You can do more, and hand in again.")
        return [
            tag("ul", (tag("li", one) for one in holds)),
            tag("p", sentences(_("It holds nothing else of yours."), more)),
            tag("p", _(NO_DEFENCE), cls="bg-detail"),
        ]

    def parts(self) -> dict[str, Content]:
        hand_in, scanning = self.folder.own_hand_in, bool(self.place.step)
        other = way(
            _("What it holds") if scanning else _("QR code"), self.to("handing-in", step=1 - scanning)
        )
        words = tag("div", self._contents(), cls="bg-notice")
        return {
            "title": self.folder.title,
            "prompt": _("Have this code scanned.") if scanning else _("This is what you send:"),
            "board": code_to_scan(PAGE, hand_in.fragment) if scanning else words,
            "actions": row(button(_("Link"), "share", main=True), other, button(_("File"), "save")),
            "bar": row(way(_("Back"), self.to("to-do"))),
            "contents": fold(_("Its whole text"), tag("p", str(hand_in), cls="bg-detail")),
        }
