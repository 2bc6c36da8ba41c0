"""The result of a page's puzzles, which is derived from what they have stored."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from boardgames.core.messages import _
from boardgames.table.base import Note, Table
from boardgames.table.checkup.reading_list import chapter_entry, match_link, reading_list
from boardgames.table.game import AnyGame, Spec
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.facts import HINTED, RIGHT, Fact, facts_of
from boardgames.table.storage.progress import stars_of
from boardgames.table.web.actions import unknown
from boardgames.table.web.host import Effect, Wake
from boardgames.table.web.html import Content, button, link, row, tag
from boardgames.table.web.screen import MOST_STARS

_NO_STEPS = '{"steps":[]}'  # A journal that takes its table back to the start.


@dataclass(frozen=True, kw_only=True)
class Result(Table):
    """The `puzzles` are ids, each with its rule's. `tries` has the one that counts at each, if any."""

    game: AnyGame
    page: str
    puzzles: tuple[tuple[str, str], ...]
    tries: tuple[Fact, ...] = ()

    kind: ClassVar[str] = "result"
    one_screen: ClassVar[bool] = False

    def woken(self, wake: Wake, before: StoredEntries) -> Self:
        """The first try counts, on the last day that a puzzle was tried. Early releases kept only stars."""
        stored, tries = self.stored, dict[str, Fact]()
        for id, rule in self.puzzles:
            if (stars := stars_of(stored, id)) or keys.solved(id).key in stored.entries:
                tries[id] = Fact(self.game.id, HINTED if 0 < stars < MOST_STARS else RIGHT, rule, id)
        for fact in facts_of(stored, self.game.id, f"{self.game.id}-{self.page}-"):
            if fact.puzzle not in tries or stored.day(fact.time) > stored.day(tries[fact.puzzle].time):
                tries[fact.puzzle] = fact
        counted = tuple(tries[id] for id, _rule in self.puzzles if id in tries)
        return self if counted == self.tries else replace(self, tries=counted, note=Note())

    def respond(self, verb: str, argument: str) -> Self:
        if verb != "again":
            raise unknown(verb)
        fresh = [Effect("store", f"{keys.JOURNALS}puzzle/{id}", _NO_STEPS) for id in self._earlier]
        return self.doing(*fresh).saying(_("Each new answer takes the place of the old one."))

    @property
    def _earlier(self) -> list[str]:
        return [one.puzzle for one in self.tries if self.stored.day(one.time) < self.stored.today]

    def text(self) -> str:
        if not self.tries:
            return _("Your result grows here as you answer the puzzles.")
        right = sum(one.outcome == RIGHT for one in self.tries)
        return _("Right at the first try, with no hint: {n} of {total}.", n=right, total=len(self.tries))

    def _links(self, label: str, ids: Iterable[str]) -> Content:
        numbers = {id: number for number, (id, _rule) in enumerate(self.puzzles, 1)}
        links = [link(numbers[id], f"{self.game.id}/{self.page}", id, cls="bg-button") for id in ids]
        return bool(links) and [tag("p", label), row(links)]

    def parts(self) -> dict[str, Content]:
        if not self.tries:
            return {"prompt": self.text()}
        game, missed = self.game, [one for one in self.tries if one.outcome != RIGHT]
        named = {one.misreading for one in missed}
        likely = [one for one in game.misreadings if one.id in named and one.holds_under(game.options)]
        entries = [
            chapter_entry(game, rule, [one for one in likely if one.rule == rule])
            for rule in game.rules
            if any(one.rule == rule.id for one in missed)
        ]
        left = [id for id, _rule in self.puzzles if all(one.puzzle != id for one in self.tries)]
        again = bool(self._earlier) and button(_("Take the test again"), "again")
        return {
            "prompt": tag("b", self.text()),
            "board": [
                bool(entries) and [tag("p", _("Read these chapters again:")), reading_list(entries)],
                not (missed or left) and tag("p", _("There is no chapter that you need to read again.")),
                self._links(_("Still unanswered:"), left),
                self._links(_("Answered on an earlier day:"), self._earlier),
            ],
            "actions": row(again, not (missed or left) and match_link(game)),
        }

    def waking_parts(self) -> dict[str, Content]:
        return {}


def build(game: AnyGame, spec: Spec) -> Result:
    ours = f"{game.id}-{spec['page']}-"
    marks = [keys.solved(ours), *(keys.stars(earned + 1, ours) for earned in range(MOST_STARS))]
    stored = StoredEntries((keys.facts(game.id), *(mark.key for mark in marks)))
    return Result(game=game, page=spec["page"], puzzles=tuple(map(tuple, spec["puzzles"])), stored=stored)
