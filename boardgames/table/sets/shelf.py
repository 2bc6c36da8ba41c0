"""A shelf of sets: the one that is open, the reader's progress through it, and solving its puzzles."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Self

from boardgames.core import NotationError
from boardgames.core.characters import isolated
from boardgames.core.messages import _, ngettext, sentences
from boardgames.core.state import M, S, V
from boardgames.core.text import within
from boardgames.table.base import Note, Table
from boardgames.table.editor.bench import Bench
from boardgames.table.puzzles import costs
from boardgames.table.puzzles.puzzle import Puzzle
from boardgames.table.sets.format import LIMIT, QR_LETTERS, Own, PuzzleSet, read_set, set_in
from boardgames.table.sets.proving import prove, proving
from boardgames.table.shelf import SHELF_VERBS, Shelved, Summary
from boardgames.table.train.making import as_puzzle
from boardgames.table.train.progress import stars_of
from boardgames.table.web import storage
from boardgames.table.web.actions import index_of, unknown
from boardgames.table.web.files import loaded_text
from boardgames.table.web.host import Effect, Upcoming
from boardgames.table.web.html import Content, button, caption, classes, felt, qr_code, row, tag
from boardgames.table.web.screen import MOST_STARS, stars


def progress_keys(game_id: str) -> list[str]:
    own = f"{storage.OWN}{game_id}-"
    return [storage.solved(own).key, *(storage.stars(n, own).key for n in range(1, MOST_STARS + 1))]


@dataclass(frozen=True, kw_only=True)
class SetShelf(Bench[S, V, M], Shelved, Generic[S, V, M]):
    """`screen` names what is on show. The `puzzle` that is being solved is `at` that place in the set.

    While it is being proved, `searched` is how far that has got. `owed` has the costs of unsolved puzzles.
    """

    set: PuzzleSet
    screen: str = "editor"
    at: int = 0
    puzzle: Puzzle | None = None
    searched: float = 0
    owed: costs.Owed = ()

    suffix: ClassVar[str] = "json"

    def answer(self, verb: str, argument: str) -> Self:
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
            case costs.HAD_COST:
                return replace(self, owed=costs.owing(self.owed, *costs.read(argument)))
            case "share" if self.set.puzzles:
                sharing = Effect("share", f"{self.game_id}/puzzles", self.set.fragment)
                table = replace(self.overview(), screen="sharing")
                return table.saying(_("This link opens the set."), "good").doing(sharing)
            case "load":
                return self.received(set_in(self.game, loaded_text(argument, LIMIT)))
            case _ if verb in SHELF_VERBS:
                return self.at_the_shelf(verb, argument)
            case _ if self.puzzle and self.screen == "puzzle":
                return self._solving(
                    self.puzzle, replace(self.puzzle, note=self.note).act(f"{verb} {argument}".rstrip())
                )
        raise unknown(verb)

    def solved(self, own: Own) -> bool:
        return storage.solved(own.id(self.game_id)).key in self.keeper.entries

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
        own = self.set.puzzles[at]
        if (searched := proving(self.game, own.problem)) is not None:
            table = replace(self, screen="proving", at=at, puzzle=None, searched=searched)
            return table.saying(_("Proving the puzzle…"))
        with within(_("Puzzle {number}", number=at + 1)):
            solution, _level = prove(self.game, own.problem)
        puzzle = as_puzzle(self.game, own.problem)
        puzzle = replace(puzzle, prompt=sentences(isolated(own.story), puzzle.prompt), solution=solution)
        puzzle = replace(puzzle, costs=costs.owed_for(self.owed, own.id(self.game_id)))
        return replace(self, screen="puzzle", at=at, puzzle=puzzle, note=Note())

    def _solving(self, before: Puzzle, puzzle: Table) -> Self:
        assert isinstance(puzzle, Puzzle)
        table, id = replace(self, puzzle=puzzle, note=puzzle.note), self.set.puzzles[self.at].id(self.game_id)
        table = replace(table, owed=costs.owing(self.owed, id, puzzle.owed))
        if before.won or not puzzle.won:
            return table
        return table.keeping(storage.solved(id), storage.stars(puzzle.stars, id))

    def received(self, found: PuzzleSet) -> Self:
        """With a set from outside on the shelf, unless it is there already, and open at its next puzzle."""
        text, table = str(found), replace(self, set=found).overview()
        if same := [stamp for stamp, shelved in self.shelf.items() if shelved == text]:
            table = table.mark(same[-1])
        else:
            earlier = (
                stamp for stamp in reversed([*self.shelf]) if self._is_earlier(self.shelf[stamp], found)
            )
            table = table.shelve(next(earlier, self.next_stamp), text)
            table = table.keeping(Effect("store", self._receipt(text), "yes"))
        table = table.doing(Effect("scroll"))
        try:
            return table if (at := table._next) is None else table.pose(at)
        except NotationError as error:
            return table.refuse(error)

    def _receipt(self, text: str) -> str:
        """The key that says that this very text once came from outside."""
        return f"{storage.SHELVES}{self.id}/received-{storage.digest(text)}"

    def _is_earlier(self, text: str, found: PuzzleSet) -> bool:
        """Whether `found` goes on from this set. Only a friend's unchanged copy may lose a puzzle by it."""
        try:
            old = read_set(self.game, text)
        except NotationError:
            return False
        theirs, seen = (self._receipt(one) in self.keeper.entries for one in (text, str(found)))
        grown = old.title == found.title and set(old.puzzles) <= set(found.puzzles)
        before, now = ({own.problem for own in one.puzzles} for one in (old, found))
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
    def status(self) -> str:
        return self.puzzle.status if self.puzzle else "open"

    @property
    def won(self) -> bool:
        return bool(self.puzzle and self.puzzle.won)

    @property
    def upcoming(self) -> Upcoming | None:
        if self.screen == "proving":
            return Upcoming("prove", 0, quiet=True)
        return self.puzzle.upcoming if self.puzzle else None

    @property
    def essentials(self) -> Sequence[str]:
        return costs.as_actions(self.owed)

    def solving_parts(self, puzzle: Puzzle) -> dict[str, Content]:
        own, done, onward = self.set.puzzles[self.at], self.status != "open", self._next
        place = _("{number} of {total}", number=self.at + 1, total=len(self.set.puzzles))
        solved = _("{n} solved", n=sum(map(self.solved, self.set.puzzles)))
        return puzzle.parts() | {
            "title": isolated(own.title) or self.set.name,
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
        def tile(at: int, own: Own) -> Content:
            earned = stars_of(self.keeper, own.id(self.game_id))
            face: Content = [
                at + 1,
                " ",
                tag("span", isolated(own.title), cls="bg-described"),
                bool(earned) and stars(earned),
            ]
            return button(face, f"pose {at}", cls=classes("bg-button bg-tile", given=self.solved(own)))

        board = felt(tag("div", (tile(at, own) for at, own in enumerate(self.set.puzzles)), cls="bg-tiles"))
        if self.screen == "sharing":
            fits = len(self.set.fragment) <= QR_LETTERS
            code = qr_code(f"{self.game_id}/puzzles", self.set.fragment, _("A QR code of the link"))
            board = felt(code if fits else caption(_("This set is too big for a QR code, so send the link.")))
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
