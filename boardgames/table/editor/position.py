"""The editor of a whole position, with its typed form and its options."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from boardgames.core import Match, MatchView, NotationError
from boardgames.core.drafts import ChoiceSlot, Draft
from boardgames.core.match import is_match_text
from boardgames.core.messages import N_, _
from boardgames.core.state import M, S, V
from boardgames.core.text import MAX_TYPED
from boardgames.core.turns import RoundOrMatch, round_of
from boardgames.table.drawing import position_links
from boardgames.table.editor.editor import Editor
from boardgames.table.editor.people import seated
from boardgames.table.game import Game, Spec, match_type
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
class PositionEditor(Editor[S, V, M]):
    """Of a match it takes only the round, unless it `keeps_sheet`."""

    keeps_sheet: bool = False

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
        table = cls(game=game, description=game.description, draft=blank, ready=ready, bare=bare).afresh()
        return replace(table.opened(text) if text else table, effects=(), history=())

    def opened(self, text: str) -> Self:
        """With that position, or a link to one."""
        return self.showing(self._taken(linked_position(text) or text))

    def reading(self, values: Mapping[str, str]) -> Self:
        return self._changed(self._taken(values["text"]), self.at)

    def _taken(self, text: str) -> Draft:
        sheet = ""
        if self.game.match and is_match_text(text):
            with suppress(NotationError):  # The engine reads no unseen cards.
                text = str(self.game.match.parse(text))
            sheet, _bar, text = text.partition("|")
        draft = self.description.read({"text": text.strip()}, self.draft.cleared())
        sheet = sheet and position_links.sheet_text(self.dealt_under(replace(draft, sheet=sheet)))
        return replace(draft, sheet=sheet) if self.keeps_sheet else draft

    def dealt_under(self, draft: Draft) -> Match[S, V, M]:
        """The match on the draft's sheet, with any round in play: its own may be unfinished, or over."""
        kind, players = match_type(self.game), self.description.seated(draft)
        return kind.parse(f"{draft.sheet} | {kind.start(players, 0, draft.options).round}")

    @property
    def values(self) -> Mapping[str, str]:
        return {"text": self.description.text(self.draft)}

    def _choose(self, slot: ChoiceSlot, value: str) -> Self:
        """A score sheet fits only its own number of players."""
        table = super()._choose(slot, value)
        if table.draft["players"] == self.draft["players"]:
            return table
        return replace(table, draft=replace(table.draft, sheet=""), effects=self.effects).in_step()

    def respond(self, verb: str, argument: str) -> Self:
        if verb == "position":
            return self.opened(form_values(argument).get("text", ""))
        if verb == "options":
            options = read_options(self.draft.options, form_values(argument))
            text = self.description.text(self.draft).replace(str(self.draft.options), str(options))
            return self.opened(text)
        return super().respond(verb, argument)

    def state(self, seed: int = 0) -> RoundOrMatch[S]:
        """The round or the match, with stand-ins. A finished round that is not on the sheet stands alone."""
        round = self.description.state(self.draft, seed)
        with suppress(NotationError):
            if self.draft.sheet:
                return match_type(self.game).parse(f"{self.draft.sheet} | {round}")
        return round

    def known(self, state: RoundOrMatch[S]) -> RoundOrMatch[S] | V | MatchView[V, M]:
        """The draft's position. If cards are unseen, it is the mover's view, which has no stand-in."""
        if not self.description.hides(self.draft):
            return state
        view: V = self.description.without_stand_ins(self.draft, round_of(state).view(state.to_move))
        return replace(state.view(state.to_move), round=view) if isinstance(state, Match) else view

    @property
    def position(self) -> RoundOrMatch[S] | V | MatchView[V, M] | None:
        """What is `known`, or None while something is lacking or the mover has unseen cards."""
        if self.lacking:
            return None
        state = self.state()
        return None if self.description.to_name(self.draft, state.to_move) else self.known(state)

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
