"""The table of a reader's own puzzles: the way from the editor to a set, around the shelf of sets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from boardgames.core import NotationError, Settings
from boardgames.core.chance import derive
from boardgames.core.characters import isolated
from boardgames.core.messages import N_, _, sentences
from boardgames.core.state import M, S, V, replaced
from boardgames.table.base import Table
from boardgames.table.editor.position import PositionEditor, linked_position
from boardgames.table.editor.wrapper import editor_keys
from boardgames.table.game import Game, Spec
from boardgames.table.puzzles.task import read_goal
from boardgames.table.sets.format import LIMIT, MOST_PUZZLES, PuzzleSet, SetPuzzle, linked_set, read_set
from boardgames.table.sets.goal_picker import GoalPicker, at_work, wording_form
from boardgames.table.sets.set_table import SetTable, progress_keys
from boardgames.table.storage import shelves
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.shelf_list import shelf_list
from boardgames.table.web.actions import index_of
from boardgames.table.web.forms import form_values
from boardgames.table.web.host import Effect, Wake
from boardgames.table.web.html import Content, Html, button, file_field, fold, form, row, tag, text_field

_APART = "apart"  # In the form that words a puzzle: it is not to join the set that is open.


@dataclass(frozen=True, kw_only=True)
class SetMaker(SetTable[S, V, M]):
    """The puzzle that is being `worded` is new, or is `replacing` one. `removing` waits for a yes.

    A puzzle is made or changed on three screens: `editor`, `goal` and `wording`. Its words alone are changed
    on the last, with no `goal_picker`.
    """

    goal_picker: GoalPicker[S, V, M] | None = None
    worded: SetPuzzle | None = None
    replacing: int | None = None
    removing: int | None = None

    def respond(self, verb: str, argument: str) -> Self:
        table = self._respond(verb, argument)
        asking = table.removing is not None or table.shelf.deleting is not None
        if asking or table.screen != "overview" or not shelves.is_marked(table):
            return table
        return replace(table, editor=replace(table.editor, history=(), at="", stack="")).at_checkpoint()

    def _respond(self, verb: str, argument: str) -> Self:
        puzzles, picker = self.set.puzzles, self.goal_picker
        if verb in PositionEditor.verbs and self.screen == "editor":
            return self.edited(verb, argument)
        match verb:
            case "new-puzzle":
                return replace(self, screen="editor", puzzle=None).editing(self.editor.told())
            case "set-goal":
                return self._picking(self._goals())
            case "goals" | "goal" | "dial" if picker:
                return self._picking(picker.respond(verb, argument))
            case "prove" if picker and self.screen == "goal":
                return self._picking(picker.respond(verb, argument))
            case "word" if picker and picker.chosen and picker.proved:
                words = () if self.replacing is None else puzzles[self.replacing].words
                return self._word(SetPuzzle(*picker.problem(picker.chosen), *words))
            case "reword":
                table = replace(self, replacing=(at := index_of(argument, len(puzzles))), goal_picker=None)
                return table._word(puzzles[at]).doing(Effect("scroll"))
            case "change":
                return self._in_editor(index_of(argument, len(puzzles))).doing(Effect("scroll"))
            case "move-up" | "move-down":
                return self._moved(index_of(argument, len(puzzles)), -1 if verb == "move-up" else 1)
            case "keep" if self.worded and self.screen == "wording":
                values = form_values(argument)
                item = self.worded._replace(title=values.get("title", ""), story=values.get("story", ""))
                return self._begin_set(item) if _APART in values else self._store(item)
            case "rename":
                return self._changed(self.set._replace(title=form_values(argument).get("name", "")))
            case "remove" | "spare-puzzle":
                return replace(self, removing=index_of(argument, len(puzzles)) if verb == "remove" else None)
            case "remove-now" if str(self.removing) == argument:
                return self._changed(
                    self.set._replace(puzzles=puzzles[: int(argument)] + puzzles[int(argument) + 1 :])
                )
            case "new-set":
                shelf = self.shelf._replace(open=None, earlier=self.shelf.open)
                return replace(self.cleared(), shelf=shelf).saying(_("The last set is on your shelf."))
        return super().respond(verb, argument)

    def overview(self) -> Self:
        return replace(super().overview(), replacing=None)

    def cleared(self) -> Self:
        return replace(super().cleared(), replacing=None)

    def _in_editor(self, at: int) -> Self:
        """The set has the puzzle as it was until the last screen replaces it."""
        item, table = self.set.puzzles[at], replace(self, screen="editor", puzzle=None, replacing=at)
        try:
            editor = self.editor.opened(read_goal(self.game.goals, item.goal)._for_editor(item.position))
        except NotationError:
            told = N_("Puzzle {number} has only a few pieces. Set up a whole position to take its place.")
            return table.editing(self.editor.told()).saying(_(told, number=at + 1), "hint")
        told = N_("This is the position of puzzle {number}. Change it, and then set a goal.")
        return table.editing(editor if editor.lacking else editor.saying(_(told, number=at + 1)))

    def _moved(self, at: int, step: int) -> Self:
        puzzles = list(self.set.puzzles)
        if not 0 <= (to := at + step) < len(puzzles):
            return self
        puzzles.insert(to, puzzles.pop(at))
        table = self._changed(self.set._replace(puzzles=tuple(puzzles)))
        return table.saying(_("Puzzle {was} is now puzzle {number}.", was=at + 1, number=to + 1), "good")

    def _goals(self) -> GoalPicker[S, V, M]:
        if self.editor.lacking:
            raise NotationError(self.editor.lacking)
        draft = self.editor.draft
        state = self.description.state(draft, derive(0, self.description.text(draft)))
        return GoalPicker.of(self.game, state, dealt=self.description.hides(draft))

    def _picking(self, picker: GoalPicker[S, V, M]) -> Self:
        return replace(self, screen="goal", puzzle=None).wrapping(goal_picker=picker)

    def _word(self, item: SetPuzzle) -> Self:
        table = replace(self, screen="wording", worded=item, puzzle=None)
        return table.saying(_("Both may be left empty. The story is told before the goal."))

    def _begin_set(self, item: SetPuzzle) -> Self:
        table = shelves.detach(self)._changed(PuzzleSet(self.game_id, "", (item,)))
        return table.saying(_("The puzzle begins a new set. The last is on your shelf."), "good")

    def _store(self, item: SetPuzzle) -> Self:
        """A puzzle that finds its set full begins another."""
        puzzles, adding = self.set.puzzles, self.replacing is None
        if adding and len(puzzles) == MOST_PUZZLES:
            table = self._begin_set(item)
            told = N_("A set holds {most} puzzles, so this one begins a new set. The last is on your shelf.")
            return table.saying(_(told, most=MOST_PUZZLES), "good")
        puzzles = (*puzzles, item) if self.replacing is None else replaced(puzzles, self.replacing, item)
        table = self._changed(self.set._replace(puzzles=puzzles))
        told = _("The puzzle is in the set.") if adding else _("The puzzle is changed.")
        return table.saying(sentences(self._making and told, table.note.text), "good")

    def _changed(self, changed: PuzzleSet) -> Self:
        changed = changed.checked()
        return shelves.put(replace(self, set=changed, removing=None).overview(), str(changed))

    def woken(self, wake: Wake, before: StoredEntries) -> Self:
        table = shelves.woken(self, wake, before).restored(before)
        if table.set != self.set:
            table = replace(table, removing=None)
        if self._making and table.screen == "overview" and not before.asleep:
            # Another tab has changed the set. If it has changed this very puzzle, ours is added beside it.
            old = None if self.replacing is None else self.set.puzzles[self.replacing]
            at = table.set.puzzles.index(old) if old in table.set.puzzles else None
            table = replace(table, screen=self.screen, note=self.note, replacing=at)
        try:
            if found := linked_set(self.game, wake.fragment):
                table = table.received(found)
            elif (text := linked_position(wake.fragment)) is not None:
                editor = table.editor.opened(text)
                table = replace(table, screen="editor", puzzle=None, replacing=None).editing(editor)
            else:
                return table
        except NotationError as error:
            table = table.saying(sentences(_("This link cannot be opened."), str(error)), "bad")
        return table.doing(Effect("forget-link"))

    @property
    def _making(self) -> bool:
        """Whether the reader is on the way from the editor to the set."""
        return self.screen in ("editor", "goal") or (self.screen == "wording" and bool(self.goal_picker))

    @property
    def essentials(self) -> Sequence[str]:
        if self._making and self.replacing is not None:
            return [*super().essentials, f"change {self.replacing}", self.editor.typing]
        return super().essentials

    @property
    def options_in_play(self) -> Settings | None:
        if self.screen == "puzzle":
            return self.set.puzzles[self.at].problem.options(self.game)
        return super().options_in_play if self._making else None

    @property
    def wrapped(self) -> Table | None:
        return self.goal_picker if self.screen == "goal" else super().wrapped

    def _listed(self, at: int, item: SetPuzzle) -> Html:
        title = isolated(item.title) or item.problem.start(self.game).prompt()
        name = _("Puzzle {n}: {title}", n=at + 1, title=title)
        if at != self.removing:
            changes = row(
                button(_("Change position or goal"), f"change {at}"),
                button(_("Change its words"), f"reword {at}"),
            )
            places = row(
                button(_("Move up"), f"move-up {at}", disabled=at == 0),
                button(_("Move down"), f"move-down {at}", disabled=at == len(self.set.puzzles) - 1),
                button(_("Remove"), f"remove {at}"),
            )
            return tag("li", tag("p", name), changes, places)
        asking = tag("p", _("Remove this puzzle? That cannot be undone."), role="alert")
        answers = (
            button(_("Yes, remove it"), f"remove-now {at}"),
            button(_("Keep it"), "spare-puzzle", main=True),
        )
        return tag("li", tag("p", name), asking, row(answers))

    def _wording_form(self, item: SetPuzzle) -> Html:
        if not self._making:
            return wording_form(item, _("Keep these words"))
        if self.replacing is not None:
            return wording_form(item, _("Replace puzzle {number}", number=self.replacing + 1))
        if not self.set.puzzles:
            return wording_form(item, _("Add it to the set"))
        apart = button(_("Begin a new set with it"), "keep", type="submit", data_sets=_APART)
        return wording_form(item, _("Add it to “{title}”", title=self.set.name), row(apart))

    def _screen(self) -> dict[str, Content]:
        back = button(_("The set"), "overview", disabled=not self.set.puzzles)
        if self.screen == "editor":
            return self.editor.screen(
                button(_("Set a goal"), "set-goal", main=True, disabled=bool(self.editor.lacking)), back
            )
        if self.screen == "goal" and self.goal_picker:
            return self.goal_picker.parts()
        if self.screen == "wording" and self.worded:
            return {
                "prompt": self.worded.problem.start(self.game).prompt(),
                "board": self._wording_form(self.worded),
                "bar": row(button(_("Another goal"), "goals") if self._making else back),
            }
        if self.screen == "proving":
            return self.overview_parts() | {"actions": at_work(self.searched, "overview")}
        if self.screen == "puzzle" and self.puzzle:
            return self.solving_parts(self.puzzle)
        renaming = form(
            "rename", _("Rename it"), text_field("name", _("The set's title"), self.set.title, words=True)
        )
        listed = tag(
            "ul", (self._listed(at, item) for at, item in enumerate(self.set.puzzles)), cls="bg-shelf"
        )
        aids = button(_("Add a puzzle"), "new-puzzle"), button(_("New set"), "new-set")
        return self.overview_parts(*aids) | {"contents": fold(_("Change this set"), renaming, listed)}

    def parts(self) -> dict[str, Content]:
        pasting = form("load", _("Open it"), text_field("text", _("A link to a set")))
        opening = fold(_("Open a friend's set"), pasting, file_field("load", _("A saved set"), LIMIT.size))
        return self._screen() | {"shelf": shelf_list(self), "opening": opening}

    def text(self) -> str:
        if self.screen == "editor":
            return self.editor.text()
        titles = (f"{at}. {isolated(item.title)}" for at, item in enumerate(self.set.puzzles, 1))
        return self.puzzle.text() if self.puzzle else "\n".join([self.set.name, *titles, self.note.text])


def build(game: Game[S, V, M], spec: Spec) -> SetMaker[S, V, M]:
    """With a set of its own, it stores nothing and follows no link."""
    editor = PositionEditor.of(game, N_("When the position is as you want it, set a goal."), bare=True)
    table = SetMaker(id=spec["id"], editor=editor, set=PuzzleSet(game.id), note=editor.note)
    if spec["set"]:
        return replace(table, set=read_set(game, spec["set"])).overview()
    stored = shelves.entries_for(spec["id"], *editor_keys(spec["id"]), *progress_keys(game.id))
    return replace(table, stored=stored)
