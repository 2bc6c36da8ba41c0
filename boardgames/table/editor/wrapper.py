"""A table that wraps the position editor, and stores what is in that for the next visit."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, Self

from boardgames.core import Description, NotationError, Settings
from boardgames.core.state import M, S, V
from boardgames.table.base import Table
from boardgames.table.editor.people import remembered, seated, short
from boardgames.table.editor.position import PositionEditor
from boardgames.table.game import Game
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.web.host import Effect


def editor_keys(table_id: str) -> tuple[str, str]:
    return keys.NAMES, keys.position(table_id)


@dataclass(frozen=True, kw_only=True)
class EditorWrapper(Table, Generic[S, V, M]):
    editor: PositionEditor[S, V, M]

    @property
    def game(self) -> Game[S, V, M]:
        return self.editor.game

    @property
    def description(self) -> Description[S]:
        return self.editor.description

    @property
    def options_in_play(self) -> Settings | None:
        return self.editor.options_in_play

    def edited(self, verb: str, argument: str) -> Self:
        """After one of the editor's own actions."""
        editor = self.editor.respond(verb, argument)
        return self.editing(self._under_wanted_rules(editor) if verb == "start-over" else editor)

    def _under_wanted_rules(self, editor: PositionEditor[S, V, M]) -> PositionEditor[S, V, M]:
        """Nothing has been put into the editor, so it has no rules of its own to keep."""
        draft = replace(editor.draft, options=self.wanted(editor.draft.options))
        return (
            editor
            if draft == editor.draft
            else replace(replace(editor, draft=draft).afresh(), history=editor.history)
        )

    def editing(self, editor: PositionEditor[S, V, M]) -> Self:
        """With the editor changed, and its position stored."""
        table = self.wrapping(editor=editor)
        if editor.draft == self.editor.draft or editor.revealing or not self.stored.prefixes:
            return table
        return table.writing(Effect("store", keys.position(self.id), self.description.text(editor.draft)))

    def restored(self, before: StoredEntries) -> Self:
        """With the players' names, and at its first waking with the position that was left in the editor."""
        names = short(seated(self.game, remembered(self.stored), self.game.players[-1]))
        editor, left = self.editor, self.stored.entries.get(keys.position(self.id))
        renamed = names != editor.draft.names
        history = tuple((replace(draft, names=names), at) for draft, at in editor.history)
        editor = replace(editor, draft=replace(editor.draft, names=names), history=history)
        if returning := before.asleep and left and not editor.history:
            with suppress(NotationError):
                editor = editor.opened(left or "")
                editor = self._under_wanted_rules(editor) if editor.draft == editor.first else editor
                editor = replace(editor, effects=(), history=())
        told = (renamed or returning) and self.note == self.editor.note
        editor = editor.told() if told else editor
        return replace(self, editor=editor, note=editor.note if told else self.note)
