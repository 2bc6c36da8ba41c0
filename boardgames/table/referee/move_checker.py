"""Ruling on a move at a real table: set up what matters, and try the move on the board."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Self

from boardgames.core import IllegalMove, NotationError, Settings
from boardgames.core.messages import N_, _, sentences
from boardgames.core.state import M, S, V
from boardgames.core.turns import Turn, take_turn
from boardgames.table.base import Note, Table
from boardgames.table.board import Picks, Scene
from boardgames.table.drafts import Draft
from boardgames.table.drawing import position_links, scenes
from boardgames.table.editor.editor import Editor, first_editor
from boardgames.table.game import Game, Spec, kit_of, referee_of
from boardgames.table.names import Name
from boardgames.table.puzzles.tapping import after_tap
from boardgames.table.referee.entries import entry_fields, typed_entries
from boardgames.table.web.actions import join_action, unknown
from boardgames.table.web.forms import form_values, option_fields, option_values, read_options
from boardgames.table.web.html import Content, button, fold, form, row

_TRY_IT = N_("Make the move on the board, as the player wants to.")


@dataclass(frozen=True, kw_only=True)
class MoveChecker(Table, Generic[S, V, M]):
    """While a move is being tried there is a `scene`, which was built from the typed values in `asked`."""

    game: Game[S, V, M]
    options: Settings
    editor: Editor
    scene: Scene[S, M] | None = None
    asked: tuple[tuple[str, str], ...] = ()

    verbs: ClassVar[frozenset[str]] = Editor.verbs | {"rule", "try", "edit"}

    def reserved_verbs(self) -> frozenset[str]:
        return self.verbs if self.scene else frozenset()

    def respond(self, verb: str, argument: str) -> Self:
        if verb == "rule":
            return self._typed(argument)
        if verb == "try":
            return self._set_up(self.editor.values).saying(_(_TRY_IT))
        if verb == "edit":
            return self._editing(self.editor.told())
        if verb == "typing":
            editor = self._with_options(argument).respond(verb, argument)
            same = editor.draft == self.editor.draft
            return replace(self, editor=editor) if same else self._editing(editor)
        if verb in Editor.verbs:
            return self._editing(self.editor.respond(verb, argument))
        if self.scene is None:
            raise unknown(verb)
        return self._click(self.scene, join_action(verb, argument))

    def _editing(self, editor: Editor) -> Self:
        table = replace(self, scene=None).wrapping(editor=editor)
        lacking = editor.note == editor.told().note and table.lacking
        return table.saying(lacking, "hint") if lacking else table

    @property
    def lacking(self) -> str:
        """The editor's say, and then the referee's, so that nothing is called ready and then refused."""
        if lacking := self.editor.lacking:
            return lacking
        try:
            referee_of(self.game).position(self.editor.values, self.editor.draft.options)
        except NotationError as error:
            return str(error)
        return ""

    @property
    def essentials(self) -> Sequence[str]:
        options = self.editor.draft.options
        entered = self.editor.essentials or options != self.options
        return [f"typing {json.dumps({**self.editor.values, **option_values(options)})}"] if entered else []

    def _with_options(self, argument: str) -> Editor:
        draft = self.editor.draft
        with suppress(NotationError):
            draft = replace(draft, options=read_options(draft.options, form_values(argument)))
        return replace(self.editor, draft=draft)

    def _set_up(self, values: Mapping[str, str]) -> Self:
        state = referee_of(self.game).position(values, self.editor.draft.options)
        names = self.game.names(state.players, state.to_move if self.game.hidden_hands else None)
        if self.game.hidden_hands:
            names = tuple(
                name if seat == state.to_move else Name(_("To beat")) for seat, name in enumerate(names)
            )
        scene: Scene[S, M] = Scene(state, state.to_move, names, active=True, open_hands=False)
        return replace(self, scene=scene, asked=tuple(values.items()))

    def _typed(self, argument: str) -> Self:
        typed = typed_entries(referee_of(self.game).position_entries, argument)
        draft = replace(
            self.editor.draft, options=read_options(self.editor.draft.options, form_values(argument))
        )
        table = replace(self, editor=replace(self.editor, draft=draft).respond("typing", argument))._set_up(
            typed
        )
        return table._ruling(typed["move"])

    def _click(self, scene: Scene[S, M], action: str) -> Self:
        try:
            return after_tap(self.game, scene, action, self._picked, self._ruling)
        except IllegalMove as refusal:
            return self._refused("", refusal)

    def _picked(self, picks: Picks) -> Self:
        return replace(self, scene=self.scene and replace(self.scene, picks=picks)).saying(_(_TRY_IT))

    def _ruling(self, move: str) -> Self:
        """The position stays as it was, so that another move can be tried."""
        assert self.scene is not None
        state, referee = self.scene.state, referee_of(self.game)
        try:
            referee.check_turn(dict(self.asked), state)
            turn: Turn[S, M] = take_turn(state, move)
        except IllegalMove as refusal:
            return self._refused(move, refusal)
        narrate = kit_of(self.game).narrate or self.game.board.narrate
        told = sentences(_("Legal."), narrate(state, turn.move, self.scene.names))
        house = kit_of(self.game).house(state, move, None)
        note = Note(told, "good", referee.allowed_by(state, turn.move), house, ruling=True)
        return replace(self, scene=replace(self.scene, picks=()), note=note)

    def _refused(self, move: str, refusal: IllegalMove) -> Self:
        assert self.scene is not None
        house = kit_of(self.game).house(self.scene.state, move, refusal)
        note = Note(sentences(_("Not legal."), str(refusal)), "bad", refusal.clause, house, ruling=True)
        return replace(self, scene=replace(self.scene, picks=()), note=note)

    def _trying(self, scene: Scene[S, M]) -> dict[str, Content]:
        kit = kit_of(self.game)
        analyse = not self.game.hidden_hands and position_links.analysis_link(self.game, scene)
        spoken = row(button(_(label), f"play {move}") for move, label in kit.spoken.items())
        return {
            "prompt": _("Is this move allowed?"),
            "board": kit.close_up(scene),
            "actions": scenes.controls(self.game, scene) or spoken,
            "bar": row(button(_("Change the table"), "edit"), button(_("Start over"), "start-over"), analyse),
        }

    def parts(self) -> dict[str, Content]:
        editor, entries = self.editor, referee_of(self.game).position_entries
        go = button(_("Try a move"), "try", main=True, disabled=bool(self.lacking))
        options = fold(_("Options"), option_fields(self.options))
        typed = form("rule", _("Is it legal?"), entry_fields(entries, dict(editor.typed)), options, live=True)
        return (self._trying(self.scene) if self.scene else editor.screen(go)) | {"typed": typed}

    def text(self) -> str:
        return self.note.text


def build(game: Game[S, V, M], spec: Spec) -> MoveChecker[S, V, M]:
    blank, ready = (
        Draft(game.options.parse(spec["options"])),
        N_("When this matches your table, try the move."),
    )
    editor = first_editor(kit_of(game).ruling, blank, ready)
    return MoveChecker(game=game, options=blank.options, editor=editor, note=editor.note)
