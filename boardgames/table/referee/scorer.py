"""Scoring the rounds of a real table, by taps or as they are typed."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from boardgames.core import NotationError
from boardgames.core.drafts import Draft, hand
from boardgames.core.messages import N_, _, points, sentences
from boardgames.core.state import M, S, V
from boardgames.table.base import Note, Table
from boardgames.table.drawing import score_sheets
from boardgames.table.editor import people
from boardgames.table.editor.editor import Editor, first_editor
from boardgames.table.game import Game, Spec
from boardgames.table.referee.entries import entry_fields, typed_entries
from boardgames.table.referee.sheet import LIMIT, Sheet
from boardgames.table.referee.sheet_table import SheetTable
from boardgames.table.storage import keys, shelves
from boardgames.table.storage.shelf_list import shelf_list
from boardgames.table.web.actions import index_of
from boardgames.table.web.forms import form_values, option_fields
from boardgames.table.web.host import Effect
from boardgames.table.web.html import (
    Attribute,
    Content,
    Html,
    button,
    felt,
    file_field,
    fold,
    form,
    row,
    select_field,
    tag,
    text_field,
    unbroken,
)

ROOM = 230  # The characters of working for which the message has room. More go below the screen.
_OTHER_PLAYERS = N_("This sheet is for {players} players. Check the fields, and score again.")


class Scoring(NamedTuple):
    working: Sequence[str]
    picture: Html | None


def _kind(sheet: Sheet) -> str:
    """A half round fits any sheet with these players and options."""
    return f"{sheet.players} {sheet.options}"


@dataclass(frozen=True, kw_only=True)
class Scorer(SheetTable[S, V, M]):
    """On show is the round just `scored`, the `seating`, or the editor, which may be `correcting` a line.

    A round that was half entered `waits` while the editor has other work. Each kind of sheet has one.
    """

    editor: Editor[S, V, M]
    scored: Scoring | None = None
    scored_at: int = 0
    seating: bool = False
    correcting: int | None = None
    waits: tuple[tuple[str, str], ...] = ()  # The kind of sheet, and the editor's values as JSON.

    def showing(self, sheet: Sheet) -> Self:
        waits = self._waiting()
        table = replace(self, sheet=sheet, undone=(), scored=None, seating=False, correcting=None)
        editor = _editor_for(self.game, sheet)
        if begun := waits.pop(_kind(sheet), None):
            editor = replace(editor.respond("typing", begun).in_step(), history=())
        told = table.standing() if sheet.lines else editor.note.text
        return replace(table, editor=replace(editor, effects=()), waits=tuple(waits.items())).saying(told)

    def _waiting(self) -> dict[str, str]:
        """With the round that is being entered."""
        begun = self.correcting is None and self.editor.draft != self.editor.first
        return dict(self.waits) | ({_kind(self.sheet): json.dumps(self.editor.values)} if begun else {})

    @property
    def essentials(self) -> Sequence[str]:
        waiting = [f"begun {json.dumps(dict(self._waiting()))}"] if self._waiting() else []
        if self.correcting is None:
            return waiting
        return [*waiting, f"correct {self.correcting}", self.editor.typing]

    def respond(self, verb: str, argument: str) -> Self:
        table = self._respond(verb, argument)
        table = table if table.seating else replace(table, left=None)
        at_rest = verb in ("go-on", "reset", "setup", "resume", "earlier", "load") and shelves.is_marked(
            table
        )
        return (
            table.at_checkpoint()
            if at_rest and _as_shown(table) == _as_shown(table.showing(table.sheet))
            else table
        )

    def _respond(self, verb: str, argument: str) -> Self:
        match verb:
            case "begun":
                return replace(self._afresh(), waits=tuple(form_values(argument).items())).showing(self.sheet)
            case "reset" if self.correcting is None:
                return SheetTable.respond(self._afresh(), verb, argument)
            case "score":
                return self._score(self._typed(argument))
            case "tally":
                return self._score(self.editor.values)
            case "go-on" if self.correcting is not None:
                return self.showing(self.sheet)
            case "go-on":
                return self._editing(self.editor.told())
            case "correct":
                return self._correct(index_of(argument, len(self.sheet.lines))).doing(Effect("scroll"))
            case "players":
                return self._seated()
            case "seats":
                return self.seating_for(argument)._seated()
            case "typing":
                editor = self.editor.respond(verb, argument)
                return self if editor.draft == self.editor.draft else self._editing(editor)
            case _ if verb in Editor.verbs:
                return self._editing(self.editor.respond(verb, argument))
        return super().respond(verb, argument)

    def _afresh(self) -> Self:
        return replace(self, editor=replace(self.editor.afresh(), effects=()))

    def _seated(self) -> Self:
        return replace(self, seating=True).saying(
            sentences(
                self.left is not None and _("The last sheet is on your shelf."),
                _("The names are remembered on this device."),
                bool(self.sheet.lines) and _("Another number of players starts a new sheet."),
            )
        )

    def _editing(self, editor: Editor[S, V, M]) -> Self:
        return replace(self, scored=None, seating=False).wrapping(editor=editor)

    def _typed(self, argument: str) -> dict[str, str]:
        entries, sent = self.editor.description.entries, set(form_values(argument))
        # A page sends every field, and `chance`. It may have drawn them before the sheet was read.
        if "chance" in sent and sent != {"chance", *(entry.name for entry in entries)}:
            raise NotationError(_(_OTHER_PLAYERS, players=self.sheet.players))
        return typed_entries(entries, argument)

    def _score(self, values: Mapping[str, str]) -> Self:
        if self.status == "over" and self.correcting is None:
            raise NotationError(_("The match is over. Start a new sheet, or undo the last line."))
        description, blank, referee = self.editor.description, self.editor.draft.cleared(), self.game.referee
        state, draft = description.typed_state(values, blank), description.read(values, blank)
        if state.players != self.sheet.players:
            raise NotationError(_(_OTHER_PLAYERS, players=self.sheet.players))
        if not state.is_over or any(draft.unseen(hand(seat)) for seat in range(state.players)):
            raise NotationError(_("Only a finished round with no unseen hand can be scored."))
        lines = [*referee.working(state, self.names), *self.game.board.working(state, self.names)]
        scored = Scoring(lines, referee.showdown(state, self.names))
        rounds, at = self.sheet.rounds, len(self.sheet.lines) if self.correcting is None else self.correcting
        rounds[at : at + 1] = [(tuple(state.scores), tuple(description.write(draft).values()))]
        done = self._afresh() if self.correcting is None else self
        table = replace(done.changed(self.sheet.with_rounds(rounds)), scored=scored, scored_at=at)
        working = sentences(*scored.working)
        told = sentences(len(working) <= ROOM and working, table.standing())
        return table.saying(told, "good").doing(Effect("empty-form"), Effect("in-step"))

    def _correct(self, line: int) -> Self:
        table = replace(self.showing(self.sheet), waits=tuple(self._waiting().items()))._afresh()
        editor, entries = table.editor, table.editor.description.entries
        with suppress(NotationError):
            values = dict(zip((entry.name for entry in entries), self.sheet.rounds[line][1], strict=False))
            editor = replace(editor.reading(values).in_step(), history=())
        told = _(
            "Correct {round} {number}, and score it again.", round=_(self.game.round_name), number=line + 1
        )
        return replace(table._editing(editor), correcting=line, note=Note(told, "hint"))

    @property
    def won(self) -> bool:
        return self.status == "over" and self.scored is not None

    def attributes(self) -> dict[str, Attribute]:
        return super().attributes() | {"data_awake": True}

    def _form(self) -> Html:
        entries = entry_fields(self.editor.description.entries, dict(self.editor.typed))
        return form("score", _("Score the {round}", round=_(self.game.round_name)), entries, live=True)

    def waking_parts(self) -> dict[str, Content]:
        return super().waking_parts() | {"typed": self._form()}

    def _seating(self) -> dict[str, Content]:
        sheet, plain = self.sheet, people.seated(self.game, (), self.sheet.players)
        fields = (
            text_field(f"name{seat}", name, "".join(sheet.names[seat : seat + 1]), words=True)
            for seat, name in enumerate(plain)
        )
        return {
            "prompt": _("Name the players, in the order of play."),
            "board": [
                people.how_many(self.game, "seats", sheet.players),
                form("names", _("Done"), tag("div", fields, cls="bg-columns")),
            ],
            "bar": row(button(_("Back"), "go-on")),
        }

    def _result(self, players: Html) -> dict[str, Content]:
        over = self.status == "over"
        onward = _("New sheet") if over else _("Next {round}", round=_(self.game.round_name))
        totals = zip(self.names, self.totals(self.sheet), strict=True)
        ranking = (
            tag("li", name, " ", tag("b", points(n))) for name, n in sorted(totals, key=lambda one: -one[1])
        )
        line = len(self.counted(self.sheet)) - 1 if self.scored is None else self.scored_at
        scored = _("{round} {number} is scored.", round=_(self.game.round_name).capitalize(), number=line + 1)
        return {
            "prompt": _("The match is over.") if over else scored,
            "board": (self.scored and self.scored.picture) or felt(tag("ul", ranking, cls="bg-ranking")),
            "actions": row(button(onward, "reset" if over else "go-on", main=True)),
            "bar": row(button(_("Correct it"), f"correct {line}"), players),
        }

    def _screen(self) -> dict[str, Content]:
        players = button(_("Players"), "players")
        if self.seating:
            return self._seating()
        if self.correcting is None and (self.scored or self.status == "over"):
            return self._result(players)
        number = len(self.sheet.lines) + 1 if self.correcting is None else self.correcting + 1
        label = _("Score {round} {number}", round=_(self.game.round_name), number=number)
        go = button(label, "tally", main=True, disabled=bool(self.editor.lacking))
        return self.editor.screen(go, players if self.correcting is None else button(_("Cancel"), "go-on"))

    def parts(self) -> dict[str, Content]:
        sheet, working = self.sheet, sentences(*self.scored.working) if self.scored else ""
        counted = self.counted(sheet)
        counts = {str(players): str(players) for players in self.game.players}
        players = len(counts) > 1 and select_field("players", _("Players"), counts, str(sheet.players))
        setup = form("setup", _("Start a new sheet"), players, option_fields(self.wanted(sheet.options)))

        def correct(number: int) -> Html:
            return button(
                [number, tag("i", cls="bg-pencil")],
                f"correct {number - 1}",
                aria_label=_("{number}: correct this line", number=number),
            )

        return self._screen() | {
            "tally": not self.seating and score_sheets.tally(counted, people.short(self.names)),
            "working": len(working) > ROOM and fold(_("How it was scored"), tag("p", unbroken(working))),
            "sheet": score_sheets.score_sheet(
                self.game, counted, self.names, correct, sheet.lines[len(counted) :]
            ),
            "lines": row(
                button(_("Undo the last line"), "undo", disabled=not sheet.lines, data_guarded=True),
                bool(self.undone) and button(_("Redo"), "redo"),
                button(_("New sheet"), "reset"),
                shelves.other(self) is not None and button(_("Back to your other sheet"), "earlier"),
            ),
            "typed": self._form(),
            "setup": fold(_("Players and options"), setup),
            "shelf": shelf_list(self),
            "load": fold(
                _("Open a saved sheet"),
                file_field("load", _("A sheet that was saved from a shelf"), LIMIT.size),
            ),
        }


def _editor_for(game: Game[S, V, M], sheet: Sheet) -> Editor[S, V, M]:
    blank = Draft(sheet.options, people.seated(game, sheet.names, sheet.players))
    return first_editor(
        game,
        game.referee.scoring(blank.names).under(sheet.options),
        blank,
        game.referee.ready_to_score,
        bare=True,
    )


def _as_shown(table: Table) -> Table:
    return replace(table, note=Note(), effects=())


def build(game: Game[S, V, M], spec: Spec) -> Scorer[S, V, M]:
    sheet = Sheet(game.players[0], game.options.parse(spec["options"]))
    editor = _editor_for(game, sheet)
    stored = shelves.entries_for(spec["id"], keys.NAMES)
    return Scorer(game=game, stored=stored, blank=sheet, sheet=sheet, editor=editor, note=editor.note)
