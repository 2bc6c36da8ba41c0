"""Ruling on a move at a real table: set up what matters, and try the move on the board."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Self

from boardgames.core import IllegalMove, NotationError, Settings
from boardgames.core.description import Entry
from boardgames.core.drafts import Draft
from boardgames.core.messages import N_, _, sentences
from boardgames.core.state import M, S, V
from boardgames.core.turns import Turn, take_turn
from boardgames.table.base import Note, Table
from boardgames.table.drawing import position_links, scenes
from boardgames.table.drawing.board import Picks, Scene
from boardgames.table.editor import people
from boardgames.table.editor.editor import Editor, first_editor
from boardgames.table.game import Game, Referee, Spec
from boardgames.table.names import Name
from boardgames.table.puzzles.tapping import after_tap
from boardgames.table.referee.entries import entry_fields, typed_entries
from boardgames.table.web.actions import join_action, unknown
from boardgames.table.web.forms import form_values, option_fields, option_values, read_options
from boardgames.table.web.html import Content, button, fold, form, row

MOST_PRESUMED = 5  # More cards than this are a whole hand, and not a move.


@dataclass(frozen=True, kw_only=True)
class MoveChecker(Table, Generic[S, V, M]):
    """While a move is being tried there is a `scene`."""

    game: Game[S, V, M]
    options: Settings
    editor: Editor[S, V, M]
    scene: Scene[S, M] | None = None

    verbs: ClassVar[frozenset[str]] = Editor.verbs | {"rule", "try", "edit"}

    @property
    def referee(self) -> Referee[S, M]:
        return self.game.referee

    @property
    def _entries(self) -> list[Entry]:
        return [*self.referee.ruling.entries, self.referee.move]

    def _state(self, values: Mapping[str, str]) -> S:
        return self.referee.ruling.typed_state(values, self.editor.draft.cleared())

    def reserved_verbs(self) -> frozenset[str]:
        return self.verbs if self.scene else frozenset()

    def respond(self, verb: str, argument: str) -> "MoveChecker[S, V, M]":
        if verb == "rule":
            return self._typed(argument)
        if verb == "try":
            return self._set_up(self.editor.values)._trying()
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

    def _editing(self, editor: Editor[S, V, M]) -> Self:
        table = replace(self, scene=None).wrapping(editor=editor)
        lacking = editor.note == editor.told().note and table.lacking
        return table.saying(lacking, "hint") if lacking else table

    @property
    def lacking(self) -> str:
        """The editor's say, and then the referee's, so that nothing is called ready and then refused."""
        if lacking := self.editor.lacking:
            return lacking
        try:
            self._state(self.editor.values)
        except NotationError as error:
            return str(error)
        return ""

    @property
    def essentials(self) -> Sequence[str]:
        options = self.editor.draft.options
        changed = option_values(options) if options != self.options else {}  # Or else it follows its reader.
        entered = self.editor.essentials or changed
        return [f"typing {json.dumps({**self.editor.values, **changed})}"] if entered else []

    @property
    def options_in_play(self) -> Settings:
        return self.editor.options_in_play

    def _with_options(self, argument: str) -> Editor[S, V, M]:
        draft = self.editor.draft
        with suppress(NotationError):
            draft = replace(draft, options=read_options(draft.options, form_values(argument)))
        return replace(self.editor, draft=draft)

    def _set_up(self, values: Mapping[str, str]) -> Self:
        state, hidden = self._state(values), self.game.hidden_hands
        names = self.game.names(state.players, state.to_move if hidden else None)
        if hidden and self.referee.close_up:
            names = [name if seat == state.to_move else Name(_("To beat")) for seat, name in enumerate(names)]
        return replace(self, scene=Scene(state, state.to_move, tuple(names), active=True, open_hands=False))

    def _typed(self, argument: str) -> Self:
        typed, draft = typed_entries(self._entries, argument), self.editor.draft
        draft = replace(draft, options=read_options(draft.options, form_values(argument)))
        table = replace(self, editor=replace(self.editor, draft=draft).respond("typing", argument))
        return table._set_up(typed)._ruling(typed["move"])

    def _presuming(self, scene: Scene[S, M], action: str = "") -> Scene[S, M]:
        """Until the reader picks one of them, the few cards that were entered are taken to be the move's."""
        presumed = self.referee.presumed(scene, action)
        if len(presumed) > MOST_PRESUMED or set(presumed) & set(scene.picks):
            return scene
        return replace(scene, picks=(*scene.picks, *presumed))

    def _click(self, scene: Scene[S, M], action: str) -> "MoveChecker[S, V, M]":
        def picked(_with_presumed: Picks) -> "MoveChecker[S, V, M]":
            picks = scenes.click(self.game, scene, action)
            assert not isinstance(picks, str)
            # A board that previews a move at the first tap gets its ruling with it.
            move = scenes.click(self.game, replace(scene, picks=picks), action)
            table = self._ruling(move) if isinstance(move, str) else self._trying()
            return replace(table, scene=replace(scene, picks=picks))

        try:
            return after_tap(self.game, self._presuming(scene, action), action, picked, self._ruling)
        except IllegalMove as refusal:
            return self._refused("", refusal)

    def _trying(self) -> Self:
        if self.scene and self._presuming(self.scene) != self.scene:
            return self.saying(
                _("Tap the button for the move. If it uses only some of the cards, tap those first.")
            )
        return self.saying(_("Make the move on the board, as the player wants to."))

    def _ruling(self, move: str) -> Self:
        """The position stays as it was, so that another move can be tried."""
        assert self.scene is not None
        state, referee, board = self.scene.state, self.referee, self.game.board
        try:
            referee.check_turn(state)
            turn: Turn[S, M] = take_turn(state, move)
        except IllegalMove as refusal:
            return self._refused(move, refusal)
        told = sentences(_("Legal."), (referee.narrate or board.narrate)(state, turn.move, self.scene.names))
        rules = (
            [referee.allowed_by(state, turn.move)] if referee.allowed_by else board.needs(state, turn.move)
        )
        note = Note(told, "good", next(iter(rules), None), referee.house(state, move, None), ruling=True)
        return replace(self, scene=replace(self.scene, picks=()), note=note)

    def _refused(self, move: str, refusal: IllegalMove) -> Self:
        assert self.scene is not None
        house = self.referee.house(self.scene.state, move, refusal)
        note = Note(sentences(_("Not legal."), str(refusal)), "bad", refusal.clause, house, ruling=True)
        return replace(self, scene=replace(self.scene, picks=()), note=note)

    def _board(self, scene: Scene[S, M]) -> dict[str, Content]:
        analyse = not self.game.hidden_hands and position_links.analysis_link(self.game, scene)
        spoken = row(button(_(label), f"play {move}") for move, label in self.referee.spoken.items())
        return {
            "prompt": _("Is this move allowed?"),
            "board": (self.referee.close_up or self.game.board.draw)(scene),
            "actions": scenes.controls(self.game, scene) or spoken,
            "bar": row(button(_("Change the table"), "edit"), button(_("Start over"), "start-over"), analyse),
        }

    def parts(self) -> dict[str, Content]:
        editor, entries = self.editor, self._entries
        go = button(_("Try a move"), "try", main=True, disabled=bool(self.lacking))
        options = fold(_("Options"), option_fields(self.options))
        typed = form("rule", _("Is it legal?"), entry_fields(entries, dict(editor.typed)), options, live=True)
        return (self._board(self._presuming(self.scene)) if self.scene else editor.screen(go)) | {
            "typed": typed
        }

    def text(self) -> str:
        return self.note.text


def build(game: Game[S, V, M], spec: Spec) -> MoveChecker[S, V, M]:
    blank = Draft(game.options.parse(spec["options"]), people.seated(game, (), game.players[-1]))
    editor = first_editor(game, game.referee.ruling, blank, N_("When this matches your table, try the move."))
    return MoveChecker(game=game, options=blank.options, editor=editor, note=editor.note)
