"""The table that poses what is due, one puzzle after another."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from boardgames.core import Settings
from boardgames.core.messages import _, ngettext
from boardgames.table.base import Note
from boardgames.table.drawing import score_sheets
from boardgames.table.following import Ruleset
from boardgames.table.game import AnyGame, Spec
from boardgames.table.practice.agenda import WATCHED, Agenda, Item, themes_for
from boardgames.table.practice.matches import replayed
from boardgames.table.puzzles.good_move import GoodMove, JudgedMove
from boardgames.table.puzzles.moves import Line
from boardgames.table.puzzles.puzzle import HAD_COST, Puzzle, read_costs
from boardgames.table.puzzles.series import PuzzleSeries
from boardgames.table.puzzles.task import Task
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.train.ids import write_id
from boardgames.table.train.making import as_puzzle, attempt
from boardgames.table.train.rule_themes import misreadings_of, parting
from boardgames.table.web.actions import unknown
from boardgames.table.web.host import Upcoming, Wake
from boardgames.table.web.html import Attribute, Content, button, empty_board, felt, link, row, tag

# For so many tries a rule's puzzle must be on the misreading that was seen, then be new, and then be any.
_ON_THE_MISREADING, _NEW, _ANY = 40, 120, 400
_PAUSE_MS = 10  # Nobody waits for the search, and a tap gets in between two steps.


@dataclass(frozen=True, kw_only=True)
class Practice(PuzzleSeries):
    """The `puzzle` for an `item` comes from the day and what is stored, so every tab has the same one.

    Its `shared` id, its `tally` and its `options` are there if it has such things.
    """

    game_ids: tuple[str, ...]
    load: Callable[[str], AnyGame]
    stored: StoredEntries = StoredEntries(WATCHED)
    agenda: Agenda = Agenda()  # noqa: RUF009 (a NamedTuple is immutable)
    item: Item | None = None
    attempts: int = 0
    puzzle: Puzzle | None = None
    answered: bool = False
    shared: str | None = None
    tally: Content = None
    options: Settings | None = None

    kind: ClassVar[str] = "puzzle"
    verbs: ClassVar[frozenset[str]] = frozenset({"another", "prepare", "search"})

    def woken(self, wake: Wake, before: StoredEntries) -> Self:
        table = replace(self, agenda=Agenda.of(self.stored, self.game_ids, self.load))
        if before.asleep:
            return table._at_the_first()
        begun = self.puzzle and (self.answered or self.puzzle.history or self.puzzle.costs)
        if before.today == self.stored.today and (begun or self.item == table._first):
            return table
        return table._at_the_first().at_checkpoint()

    @property
    def _first(self) -> Item | None:
        return next(iter(self.agenda.due), None)

    def _at_the_first(self) -> Self:
        return replace(
            self, item=self._first, attempts=0, puzzle=None, answered=False, ruleset=None, note=Note()
        )

    def respond(self, verb: str, argument: str) -> Self:
        if verb == HAD_COST:
            table = self.owing(*read_costs(argument))
            return replace(table, puzzle=self.puzzle and table.charged(self.puzzle))
        if verb == "search" and self.agenda.matches:
            agenda, writes = self.agenda.searching()
            table = replace(self, agenda=agenda).doing(*writes)
            return table._at_the_first().at_checkpoint() if agenda.due and not self.item else table
        if verb == "prepare" and self.item and not self.puzzle:
            return self._mistake(self.item) if self.item.record else self._rule(self.item)
        if verb == "another" and self.answered:
            return replace(self, owed=())._at_the_first().at_checkpoint()
        if verb in self.verbs:
            return self
        if not (self.item and self.puzzle):
            raise unknown(verb)
        table = self.solving(self.puzzle, verb, argument)
        table = replace(table, note=table.note._replace(stars=0))
        if table.puzzle and table.puzzle.decided:
            agenda = self.agenda if self.answered else self.agenda.without(self.item)
            return replace(table, answered=True, agenda=agenda)
        return table

    def _rule(self, item: Item) -> Self:
        game, themes = item.game, themes_for(item.game, item.subject)
        theme = themes[(self.stored.today + self.attempts) % len(themes)]
        seen = [one for one in misreadings_of(game, theme.rule) if one.id == item.misreading]
        if seen and self.attempts < _ON_THE_MISREADING:
            theme = theme._replace(attempt=lambda _game, rng, level: parting(game, seen[0], rng, level))
        if problem := attempt(game, theme, item.level, self.stored.today, self.attempts):
            id = item.puzzle_id(keys.digest("|".join(problem)))
            if id not in self.agenda.tried or self.attempts >= _NEW:
                table = replace(
                    self, shared=write_id(game, problem), tally=None, options=problem.options(game)
                )
                return table._posed(item, replace(as_puzzle(game, problem, theme.rule), id=id))
        return replace(self, attempts=self.attempts + 1) if self.attempts < _ANY else self._given_up(item)

    def _mistake(self, item: Item) -> Self:
        found = replayed(game := item.game.book, item.record)
        if not (found and any(item.turn in stint.turns for stint in found[1])):
            return self._given_up(item)
        if (sitting := found[0]).study() < 1:
            return self
        before = sitting.turns[item.turn].before
        task: Task = JudgedMove(game, GoodMove(), Line(before, sitting.names))
        task.best()  # The coach thinks now, and not at the reader's tap.
        tally = bool(before.sheet) and score_sheets.tally(before.sheet, sitting.names)
        told = _("You made a mistake here in a match. Find a better move.")
        puzzle = Puzzle(game=game, prompt=told, start=task, task=task, counts=False)
        table = replace(self, shared=None, tally=tally, options=sitting.start.options)
        return table._posed(item, replace(puzzle, id=item.puzzle_id(str(self.stored.today))))

    def _posed(self, item: Item, puzzle: Puzzle) -> Self:
        rules = Ruleset(item.game, chosen=item.game is not item.game.book)
        return replace(self, puzzle=self.charged(puzzle), ruleset=rules)

    def _given_up(self, item: Item) -> Self:
        return replace(self, agenda=self.agenda.without(item, done=False))._at_the_first()

    @property
    def wrapped(self) -> Puzzle | None:
        return self.puzzle

    @property
    def game_id(self) -> str:
        return self.puzzle.game_id if self.puzzle else ""

    @property
    def options_in_play(self) -> Settings | None:
        return self.options

    @property
    def upcoming(self) -> Upcoming | None:
        if self.item and not self.puzzle:
            return Upcoming("prepare", 0, quiet=True)
        return super().upcoming or (
            Upcoming("search", _PAUSE_MS, quiet=True) if self.agenda.matches else None
        )

    def attributes(self) -> dict[str, Attribute]:
        due = not self.stored.asleep and len(self.agenda.due)
        return super().attributes() | {"data_due": due, "data_puzzle": self.shared if self.puzzle else None}

    def text(self) -> str:
        if self.puzzle:
            return self.puzzle.text()
        if self.stored.asleep:
            return _("Your practice is dealt here as soon as the table is awake.")
        if self.item:
            return _("Finding a puzzle for you…")
        if self.agenda.matches:
            return _("Looking for mistakes in your matches…")
        if done := self.agenda.done:
            return ngettext("Done for today, after {n} puzzle.", "Done for today, after {n} puzzles.", done)
        return _("Nothing is due today.") if self.agenda.games else _("There is nothing to practise yet.")

    def parts(self) -> dict[str, Content]:
        if self.puzzle:
            left = ngettext("{n} to go", "{n} to go", len(self.agenda.due))
            label, solved = _("Next") if self.answered else left, self.status == "solved"
            onward = button(label, "another", main=solved, disabled=not self.answered, data_guarded=True)
            title = self.puzzle.game.name  # The rule's would give the answer away.
            return self.puzzle.parts() | {"title": title, "tally": self.tally, "onward": onward}
        if self.stored.asleep or self.item or self.agenda.matches:
            return {"title": "", "board": empty_board(self.text())}
        ways = [
            link(_("Train {game}", game=game.name), f"{game.id}/train", cls="bg-button")
            for game in self.agenda.games
            if game.themes
        ]
        told = _("The rules that you learn or break, and the mistakes in your matches, come back here.")
        lines = (
            bool(self.agenda.done) and tag("b", "✓", aria_hidden="true"),
            tag("strong", self.text()),
            tag("p", told),
        )
        choose = link(_("Choose a game"), "index", cls="bg-button is-main")
        return {"title": "", "board": felt(lines, cls="bg-rest"), "actions": row(ways or choose)}


def build(load: Callable[[str], AnyGame], spec: Spec) -> Practice:
    return Practice(game_ids=spec["installed"], load=load)
