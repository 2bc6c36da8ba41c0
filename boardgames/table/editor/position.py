"""The editor of a whole position, with its typed form and its options."""

import re
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Self

from boardgames.core import NotationError
from boardgames.core.state import M, S, V
from boardgames.core.text import MAX_TYPED
from boardgames.core.words import N_, _
from boardgames.table.drafts import Draft, hand
from boardgames.table.editor.editor import Editor
from boardgames.table.editor.people import seated
from boardgames.table.game import Game, Spec, kit_of
from boardgames.table.kit import Whole
from boardgames.table.web import links
from boardgames.table.web.forms import form_values, option_fields, read_options
from boardgames.table.web.html import Content, fold, form, text_field

_LINKED = re.compile(r"(?i)(?<![a-z])position(?:=|%(?:25)*3d)(.*)", re.DOTALL)


def linked_position(text: str) -> str | None:
    """The position in a fragment or an address, however that was escaped."""
    if not (found := _LINKED.search(text)):
        return None
    if len(found[1]) > 5 * MAX_TYPED:
        raise NotationError(_("This link is too long to hold a position."))
    spaced = re.search(r"\s|%(25)*20", found[1])  # Otherwise it was written as a form's values are.
    return links.restored(found[1] if spaced else found[1].replace("+", " "))


@dataclass(frozen=True, kw_only=True)
class PositionEditor(Editor, Generic[S, V, M]):
    game: Game[S, V, M]

    verbs: ClassVar[frozenset[str]] = Editor.verbs | {"position", "options"}

    @classmethod
    def of(
        cls,
        game: Game[S, V, M],
        ready: str = N_("This position is possible."),
        text: str = "",
        bare: bool = False,
    ) -> Self:
        blank = Draft(game.options, seated(game, (), game.players[-1]))
        table = cls(game=game, plan=kit_of(game).whole, draft=blank, ready=ready, bare=bare).afresh()
        return replace(table.opened(text) if text else table, effects=(), history=())

    @property
    def whole(self) -> Whole[S, M]:
        return kit_of(self.game).whole

    def opened(self, text: str) -> Self:
        """With that position, a link to one, or the round of that match."""
        text = (linked_position(text) or text).strip()
        if "|" in text and self.game.match and re.match(r"(?i)\W*(sheet|seed|starter)", text):
            text = str(self.game.match.parse(text).round)
        return self.showing(self.whole.taken({"text": text}, self.draft.cleared()))

    def respond(self, verb: str, argument: str) -> Self:
        if verb == "position":
            return self.opened(form_values(argument).get("text", ""))
        if verb == "options":
            options = read_options(self.draft.options, form_values(argument))
            text = self.whole.text(self.draft).replace(str(self.draft.options), str(options))
            return self.opened(text)
        return super().respond(verb, argument)

    @property
    def position(self) -> S | V | None:
        """The round. If cards are unseen, it is the mover's view; and None while there is not even that."""
        if self.lacking:
            return None
        state = self.whole.state(self.draft)
        if not self.whole.hides(self.draft):
            return state
        view: V = state.view(state.to_move)
        return None if self.draft.unseen(hand(state.to_move)) else view

    @property
    def game_id(self) -> str:
        return self.game.id

    def screen(self, go: Content = None, *aids: Content) -> dict[str, Content]:
        field = text_field("text", _("The position, or a link to one"), dict(self.typed).get("text", ""))
        return super().screen(go, *aids) | {
            "title": "",
            "typed": form("position", _("Set it up"), field, live=True),
            "options": fold(
                _("Options"), form("options", _("Use these options"), option_fields(self.draft.options))
            ),
        }


def build(game: Game[S, V, M], spec: Spec) -> PositionEditor[S, V, M]:
    return PositionEditor.of(game, text=spec["position"])
