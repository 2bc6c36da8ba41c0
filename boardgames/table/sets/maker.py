"""The table of a reader's own puzzles: the way from the editor to a set, around the shelf of sets."""

from dataclasses import dataclass, replace
from typing import Self

from boardgames.core import NotationError
from boardgames.core.chance import derive
from boardgames.core.characters import isolated
from boardgames.core.messages import N_, _, sentences
from boardgames.core.state import M, S, V, replaced
from boardgames.table.editor.bench import bench_keys
from boardgames.table.editor.position import PositionEditor, linked_position
from boardgames.table.game import Game, Spec
from boardgames.table.sets.format import LIMIT, MOST_PUZZLES, Own, PuzzleSet, linked_set, read_set
from boardgames.table.sets.setting import Setting, at_work, wording_form
from boardgames.table.sets.shelf import SetShelf, progress_keys
from boardgames.table.shelf import shelf_keeper
from boardgames.table.web.actions import index_of
from boardgames.table.web.forms import form_values
from boardgames.table.web.host import Effect, Upcoming, Wake
from boardgames.table.web.html import Content, Html, button, file_field, fold, form, row, tag, text_field
from boardgames.table.web.keeper import Keeper

_APART = "apart"  # In the form that words a puzzle: it is not to join the set that is open.


@dataclass(frozen=True, kw_only=True)
class Maker(SetShelf[S, V, M]):
    """The puzzle that is being `worded` is new, or is `replacing` one. `removing` waits for a yes."""

    setting: Setting[S, V, M] | None = None
    worded: Own | None = None
    replacing: int | None = None
    removing: int | None = None

    def answer(self, verb: str, argument: str) -> Self:
        table = self._answer(verb, argument)
        asking = table.removing is not None or table.deleting is not None
        if asking or table.screen != "overview" or not table.is_marked:
            return table
        return replace(table, editor=replace(table.editor, history=(), at="", stack="")).at_checkpoint()

    def _answer(self, verb: str, argument: str) -> Self:
        puzzles = self.set.puzzles
        if verb in PositionEditor.verbs and self.screen == "editor":
            return self.editing(self.editor.respond(verb, argument))
        match verb:
            case "new-puzzle":
                return replace(self, screen="editor", puzzle=None).editing(self.editor.told())
            case "set-goal":
                return self._setting(self._position())
            case "goals" | "goal" | "dial" if self.setting:
                return self._setting(self.setting.respond(verb, argument))
            case "prove" if self.setting and self.screen == "setting":
                return self._setting(self.setting.respond(verb, argument))
            case "word" if self.setting and self.setting.chosen and self.setting.proved:
                return self._word(None, Own(*self.setting.problem(self.setting.chosen)))
            case "reword":
                return self._word(at := index_of(argument, len(puzzles)), puzzles[at]).doing(Effect("scroll"))
            case "keep" if self.worded and self.screen == "wording":
                values = form_values(argument)
                own = self.worded._replace(title=values.get("title", ""), story=values.get("story", ""))
                return self._begin_set(own) if _APART in values else self._keep(own)
            case "rename":
                return self._changed(self.set._replace(title=form_values(argument).get("name", "")))
            case "remove" | "spare-puzzle":
                return replace(self, removing=index_of(argument, len(puzzles)) if verb == "remove" else None)
            case "remove-now" if str(self.removing) == argument:
                return self._changed(
                    self.set._replace(puzzles=puzzles[: int(argument)] + puzzles[int(argument) + 1 :])
                )
            case "new-set":
                return replace(self.cleared(), open=None, earlier=self.open).saying(
                    _("The last set is on your shelf.")
                )
        return super().answer(verb, argument)

    def _position(self) -> Setting[S, V, M]:
        if self.editor.lacking:
            raise NotationError(self.editor.lacking)
        draft = self.editor.draft
        state = self.whole.state(draft, derive(0, self.whole.text(draft)))
        return Setting.of(self.game, state, dealt=self.whole.hides(draft))

    def _setting(self, setting: Setting[S, V, M]) -> Self:
        return replace(self, screen="setting", setting=setting, puzzle=None, note=setting.note)

    def _word(self, at: int | None, own: Own) -> Self:
        table = replace(self, screen="wording", replacing=at, worded=own, puzzle=None)
        return table.saying(_("Both may be left empty. The story is told before the goal."))

    def _begin_set(self, own: Own) -> Self:
        table = replace(self, open=None)._changed(PuzzleSet(self.game_id, "", (own,)))
        return table.saying(_("The puzzle begins a new set. The last is on your shelf."), "good")

    def _keep(self, own: Own) -> Self:
        """A puzzle that finds its set full begins another."""
        puzzles, adding = self.set.puzzles, self.replacing is None
        if adding and len(puzzles) == MOST_PUZZLES:
            table = self._begin_set(own)
            told = N_("A set holds {most} puzzles, so this one begins a new set. The last is on your shelf.")
            return table.saying(_(told, most=MOST_PUZZLES), "good")
        kept = (*puzzles, own) if self.replacing is None else replaced(puzzles, self.replacing, own)
        table = self._changed(self.set._replace(puzzles=kept))
        return table.saying(sentences(adding and _("The puzzle is in the set."), table.note.text), "good")

    def _changed(self, changed: PuzzleSet) -> Self:
        changed = changed.checked()
        return replace(self, set=changed, removing=None).overview().put(str(changed))

    def woken(self, wake: Wake, before: Keeper) -> Self:
        table = super().woken(wake, before).recalled(before)
        making = self.screen in ("editor", "setting") or (self.screen == "wording" and self.replacing is None)
        if table.set != self.set:
            table = replace(table, removing=None)
        if making and table.screen == "overview" and not before.asleep:
            table = replace(table, screen=self.screen, note=self.note)  # Another tab has changed the set.
        try:
            if found := linked_set(self.game, wake.fragment):
                table = table.received(found)
            elif (text := linked_position(wake.fragment)) is not None:
                table = replace(table, screen="editor", puzzle=None).editing(table.editor.opened(text))
            else:
                return table
        except NotationError as error:
            table = table.saying(sentences(_("This link cannot be opened."), str(error)), "bad")
        return table.doing(Effect("forget-link"))

    @property
    def upcoming(self) -> Upcoming | None:
        return self.setting.upcoming if self.setting and self.screen == "setting" else super().upcoming

    def _listed(self, at: int, own: Own) -> Html:
        title = isolated(own.title) or own.problem.start(self.game).prompt()
        name = _("Puzzle {n}: {title}", n=at + 1, title=title)
        if at != self.removing:
            return tag(
                "li",
                tag("p", name),
                row(button(_("Change its words"), f"reword {at}"), button(_("Remove"), f"remove {at}")),
            )
        asking = tag("p", _("Remove this puzzle? That cannot be undone."), role="alert")
        answers = (
            button(_("Yes, remove it"), f"remove-now {at}"),
            button(_("Keep it"), "spare-puzzle", main=True),
        )
        return tag("li", tag("p", name), asking, row(answers))

    def _screen(self) -> dict[str, Content]:
        back = button(_("The set"), "overview", disabled=not self.set.puzzles)
        if self.screen == "editor":
            return self.editor.screen(
                button(_("Set a goal"), "set-goal", main=True, disabled=bool(self.editor.lacking)), back
            )
        if self.screen == "setting" and self.setting:
            return self.setting.parts()
        if self.screen == "wording" and self.worded:
            adding = self.replacing is None
            choice = adding and bool(self.set.puzzles)
            add = _("Add it to “{title}”", title=self.set.name) if choice else _("Add it to the set")
            apart = choice and row(
                button(_("Begin a new set with it"), "keep", type="submit", data_sets=_APART)
            )
            return {
                "prompt": self.worded.problem.start(self.game).prompt(),
                "board": wording_form(self.worded, add if adding else _("Keep these words"), apart),
                "bar": row(button(_("Another goal"), "goals") if adding else back),
            }
        if self.screen == "proving":
            return self.overview_parts() | {"actions": at_work(self.searched, "overview")}
        if self.screen == "puzzle" and self.puzzle:
            return self.solving_parts(self.puzzle)
        renaming = form(
            "rename", _("Rename it"), text_field("name", _("The set's title"), self.set.title, words=True)
        )
        listed = tag("ul", (self._listed(at, own) for at, own in enumerate(self.set.puzzles)), cls="bg-shelf")
        aids = button(_("Add a puzzle"), "new-puzzle"), button(_("New set"), "new-set")
        return self.overview_parts(*aids) | {"contents": fold(_("Change this set"), renaming, listed)}

    def parts(self) -> dict[str, Content]:
        pasting = form("load", _("Open it"), text_field("text", _("A link to a set")))
        opening = fold(_("Open a friend's set"), pasting, file_field("load", _("A saved set"), LIMIT.size))
        return self._screen() | {"shelf": self.shelf_part(), "opening": opening}

    def text(self) -> str:
        if self.screen == "editor":
            return self.editor.text()
        titles = (f"{at}. {isolated(own.title)}" for at, own in enumerate(self.set.puzzles, 1))
        return self.puzzle.text() if self.puzzle else "\n".join([self.set.name, *titles, self.note.text])


def build(game: Game[S, V, M], spec: Spec) -> Maker[S, V, M]:
    """With a set of its own, it keeps nothing and follows no link."""
    editor = PositionEditor.of(game, N_("When the position is as you want it, set a goal."), bare=True)
    table = Maker(id=spec["id"], editor=editor, set=PuzzleSet(game.id), note=editor.note)
    if spec["set"]:
        return replace(table, set=read_set(game, spec["set"])).overview()
    return replace(table, keeper=shelf_keeper(spec["id"], *bench_keys(spec["id"]), *progress_keys(game.id)))
