"""The set that is open: the reader's progress through it, and solving its puzzles."""

from dataclasses import dataclass, replace
from typing import Self

from boardgames.core import NotationError
from boardgames.core.characters import isolated
from boardgames.core.messages import _, ngettext, sentences
from boardgames.core.state import M, S, V
from boardgames.core.text import within
from boardgames.table.base import Table
from boardgames.table.editor.wrapper import EditorWrapper
from boardgames.table.following import with_usual_options
from boardgames.table.puzzles.puzzle import HAD_COST, Puzzle, read_costs
from boardgames.table.puzzles.series import PuzzleSeries
from boardgames.table.sets.format import LIMIT, PuzzleSet, SetPuzzle, read_set, set_in
from boardgames.table.sets.proving import prove, proving
from boardgames.table.sets.scanning import code_to_scan
from boardgames.table.storage import keys, shelves
from boardgames.table.storage.progress import stars_of
from boardgames.table.storage.shelves import Shelf, Summary
from boardgames.table.train.making import as_puzzle
from boardgames.table.web.actions import index_of, unknown
from boardgames.table.web.files import loaded_text
from boardgames.table.web.host import Effect, Upcoming
from boardgames.table.web.html import Content, button, classes, felt, row, tag
from boardgames.table.web.screen import MOST_STARS, stars


def progress_keys(game_id: str) -> list[str]:
    start = f"{keys.OWN}{game_id}-"
    return [keys.solved(start).key, *(keys.stars(n, start).key for n in range(1, MOST_STARS + 1))]


@dataclass(frozen=True, kw_only=True)
class SetTable(EditorWrapper[S, V, M], PuzzleSeries):
    """`screen` names what is on show. The `puzzle` that is being solved is `at` that place in the set.

    While it is being proved, `searched` is how far that has got.
    """

    set: PuzzleSet
    screen: str = "editor"
    at: int = 0
    puzzle: Puzzle | None = None
    searched: float = 0
    shelf: Shelf = Shelf("json")

    @property
    def wrapped(self) -> Table | None:
        return self.puzzle

    def respond(self, verb: str, argument: str) -> Self:
        match verb:
            case "overview":
                return self.overview().doing(Effect("scroll"))
            case "pose":
                return self.pose(index_of(argument, len(self.set.puzzles)))
            case "prove" if self.screen == "proving":
                try:
                    return self.pose(self.at)
                except NotationError as error:
                    return self.overview().refuse(error)
            case _ if verb == HAD_COST:
                return self.owing(*read_costs(argument))
            case "share" if self.set.puzzles:
                sharing = Effect("share", f"{self.game_id}/puzzles", self.set.fragment)
                table = replace(self.overview(), screen="sharing")
                return table.saying(_("This link opens the set."), "good").doing(sharing)
            case "load":
                return self.received(set_in(self.game, loaded_text(argument, LIMIT)))
            case _ if verb in shelves.VERBS:
                return shelves.respond(self, verb, argument)
            case _ if self.puzzle and self.screen == "puzzle":
                return self.solving(self.puzzle, verb, argument)._ticked(self)
        raise unknown(verb)

    def solved(self, item: SetPuzzle) -> bool:
        return keys.solved(item.id(self.game_id)).key in self.stored.entries

    def _progress(self, shown: PuzzleSet) -> str:
        done = sum(map(self.solved, shown.puzzles))
        return ngettext(
            "{done} of {n} puzzle solved.", "{done} of {n} puzzles solved.", len(shown.puzzles), done=done
        )

    @property
    def _next(self) -> int | None:
        """The first unsolved puzzle, counting on from the one in hand."""
        start, puzzles = self.at + 1 if self.screen == "puzzle" else 0, self.set.puzzles
        places = (at % len(puzzles) for at in range(start, start + len(puzzles) - (self.screen == "puzzle")))
        return next((at for at in places if not self.solved(puzzles[at])), None)

    def overview(self) -> Self:
        done = bool(self.set.puzzles) and all(map(self.solved, self.set.puzzles))
        told = self._progress(self.set) if self.set.puzzles else _("This set has no puzzles yet.")
        return replace(self, screen="overview", puzzle=None).saying(told, "good" if done else "info")

    def pose(self, at: int) -> Self:
        item, game = self.set.puzzles[at], with_usual_options(self.game)
        if (searched := proving(game, item.problem)) is not None:
            table = replace(self, screen="proving", at=at, puzzle=None, searched=searched)
            return table.saying(_("Proving the puzzle…"))
        with within(_("Puzzle {number}", number=at + 1)):
            solution, _level = prove(game, item.problem)
        puzzle = replace(as_puzzle(self.game, item.problem), id=item.id(self.game_id))
        puzzle = replace(puzzle, prompt=sentences(isolated(item.story), puzzle.prompt), solution=solution)
        return replace(self, screen="puzzle", at=at).wrapping(puzzle=self.charged(puzzle))

    def _ticked(self, before: Self) -> Self:
        if self.puzzle and self.won and not before.won:
            return self.writing(keys.solved(self.puzzle.id), keys.stars(self.puzzle.stars, self.puzzle.id))
        return self

    def received(self, found: PuzzleSet) -> Self:
        """With a set from outside on the shelf, unless it is there already, and open at its next puzzle."""
        table = shelves.receive(replace(self, set=found).overview(), str(found), type(self)._shelve_new)
        table = table.doing(Effect("scroll"))
        try:
            return table if (at := table._next) is None else table.pose(at)
        except NotationError as error:
            return table.refuse(error)

    def _shelve_new(self, text: str) -> Self:
        """In the place of a set that it goes on from, if there is one."""
        earlier = [stamp for stamp, old in shelves.texts(self).items() if self._is_earlier(old, self.set)]
        table = shelves.shelve(self, earlier[-1] if earlier else shelves.next_stamp(self), text)
        return table.writing(Effect("store", self._receipt(text), "yes"))

    def _receipt(self, text: str) -> str:
        """The key that says that this very text once came from outside."""
        return shelves.key(self, f"received-{keys.digest(text)}")

    def _is_earlier(self, text: str, found: PuzzleSet) -> bool:
        """Whether `found` goes on from this set. Only a friend's unchanged copy may lose a puzzle by it."""
        try:
            old = read_set(self.game, text)
        except NotationError:
            return False
        theirs, seen = (self._receipt(one) in self.stored.entries for one in (text, str(found)))
        grown = old.title == found.title and set(old.puzzles) <= set(found.puzzles)
        before, now = ({item.problem for item in one.puzzles} for one in (old, found))
        alike = before == now or (before < now and not old.title)
        mostly = old.title == found.title and 2 * len(before & now) >= len(before)
        return bool(before) and not seen and (grown or (theirs and (alike or mostly)))

    def opened(self, text: str) -> Self:
        return replace(self, set=read_set(self.game, text)).overview()

    def cleared(self) -> Self:
        return replace(self, set=PuzzleSet(self.game_id), screen="editor", puzzle=None, note=self.editor.note)

    def summary(self, text: str) -> Summary:
        found = read_set(self.game, text)
        told = _("{title}: {progress}", title=found.name, progress=self._progress(found))
        return Summary((), (), True, "", told)

    @property
    def upcoming(self) -> Upcoming | None:
        return Upcoming("prove", 0, quiet=True) if self.screen == "proving" else super().upcoming

    def solving_parts(self, puzzle: Puzzle) -> dict[str, Content]:
        item, done, onward = self.set.puzzles[self.at], self.status != "open", self._next
        place = _("{number} of {total}", number=self.at + 1, total=len(self.set.puzzles))
        solved = _("{n} solved", n=sum(map(self.solved, self.set.puzzles)))
        return puzzle.parts() | {
            "title": isolated(item.title) or self.set.name,
            "tally": tag("p", tag("span", place), tag("span", solved), cls="bg-tally"),
            "onward": button(
                _("The set") if onward is None else _("Next") if done else _("Skip"),
                "overview" if onward is None else f"pose {onward}",
                main=self.status == "solved",
                data_guarded=True,
            ),
            "set": row(button(_("All the puzzles of this set"), "overview")),
        }

    def overview_parts(self, *aids: Content) -> dict[str, Content]:
        def tile(at: int, item: SetPuzzle) -> Content:
            earned = stars_of(self.stored, item.id(self.game_id))
            face: Content = [
                at + 1,
                " ",
                tag("span", isolated(item.title), cls="bg-described"),
                bool(earned) and stars(earned),
            ]
            return button(face, f"pose {at}", cls=classes("bg-button bg-tile", given=self.solved(item)))

        board = felt(tag("div", (tile(at, item) for at, item in enumerate(self.set.puzzles)), cls="bg-tiles"))
        if self.screen == "sharing":
            board = code_to_scan(f"{self.game_id}/puzzles", self.set.fragment)
        share = ("overview", _("Back")) if self.screen == "sharing" else ("share", _("Share"))
        return {
            "prompt": self.set.name,
            "board": board,
            "actions": row(
                button(share[1], share[0], disabled=not self.set.puzzles),
                button(_("Solve"), f"pose {self._next or 0}", main=True, disabled=not self.set.puzzles),
            ),
            "bar": row(aids),
        }
