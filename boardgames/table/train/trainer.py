"""The trainer: puzzles without end, at the reader's level."""

from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from boardgames.core import NotationError
from boardgames.core.text import whole_number
from boardgames.core.words import N_, _, sentences
from boardgames.table.base import Note, index_of
from boardgames.table.game import AnyGame
from boardgames.table.train.ids import Problem, read_id
from boardgames.table.train.ladder import Result, level_after, next_theme
from boardgames.table.train.making import LEVELS, as_puzzle, attempt, generate, theme_of
from boardgames.table.train.progress import Progress
from boardgames.table.train.puzzle_table import PuzzleTable
from boardgames.table.web import links, storage
from boardgames.table.web.forms import form_values
from boardgames.table.web.host import Effect, Upcoming, Wake
from boardgames.table.web.html import (
    Attribute,
    Content,
    button,
    fold,
    form,
    row,
    select_field,
    tag,
    text_field,
)
from boardgames.table.web.storage import Keeper

REMEMBERED = 300


class Order(NamedTuple):
    """A theme and a level. As the reader's wish, either may be left empty for the trainer to choose."""

    theme: str = ""
    level: int = 0


@dataclass(frozen=True, kw_only=True)
class Trainer(PuzzleTable):
    """`order` is empty for a puzzle from a link. Only a first try with no hint `counts` towards the level.

    While the reader thinks, it fills `ready` with the puzzles that a win and a loss would each call for.
    """

    keeper: Keeper
    order: Order
    seed: int
    wish: Order = Order()  # noqa: RUF009 (a NamedTuple is immutable)
    counts: bool = True
    results: tuple[Result, ...] = ()
    seen: tuple[str, ...] = ()
    ready: tuple[tuple[Order, Problem], ...] = ()
    attempts: int = 0
    asked: bool = False

    verbs: ClassVar[frozenset[str]] = PuzzleTable.verbs | {"prepare", "another", "choose", "recall"}

    @classmethod
    def first(cls, game: AnyGame, seed: int, wish: Order) -> Self:
        order = Order(wish.theme or game.themes[0].id, wish.level or LEVELS[0])
        problem = generate(game, theme_of(game, order.theme), order.level, seed)
        puzzle, keeper = as_puzzle(game, problem), Keeper(storage.results(game.id))
        table = cls(
            game=game, inner=puzzle, problem=problem, keeper=keeper, order=order, seed=seed, wish=wish
        )
        return table.pose(order, problem)

    def pose(self, order: Order, problem: Problem) -> Self:
        theme = theme_of(self.game, order.theme) if order.theme else None
        title = theme and _("Level {level}: {theme}", level=order.level, theme=_(theme.title))
        return replace(
            self,
            title=title or _("A shared puzzle"),
            inner=as_puzzle(self.game, problem, theme.rule if theme else None),
            problem=problem,
            order=order,
            counts=theme is not None,
            seen=(*self.seen, order.theme)[-REMEMBERED:],
            asked=False,
            note=Note(),
        )

    def respond(self, verb: str, argument: str) -> Self:
        if verb in ("undo", "reset", "another", "hint") and self.counts and self.inner.lost:
            return self._record(won=False).respond(verb, argument)
        match verb:
            case "wake":
                return self._wake(Wake.read(argument))
            case "prepare":
                return self._prepare()._deliver()
            case "another":
                return replace(self, asked=True)._deliver()
            case "choose":
                values = form_values(argument)
                theme = values.get("theme") and theme_of(self.game, values["theme"]).id
                number = whole_number(values.get("level", "0"), N_("{word} is not a level."))
                level = index_of(str(number), LEVELS.stop)
                return replace(self, wish=Order(theme or "", level), asked=True)._deliver()
            case "recall":
                return self.open(form_values(argument).get("text", ""))
        return super().respond(verb, argument)._mark(verb)

    def open(self, id: str) -> Self:
        table = self.pose(Order(), read_id(self.game, id))
        if table.inner.task.best() is None:
            raise NotationError(_("That puzzle has no solution, so it did not come from this book."))
        return table

    def _mark(self, verb: str) -> Self:
        if not self.counts or (self.status == "open" and verb != "hint"):
            return self
        if verb == "hint":
            return replace(self, counts=False)
        return self._record(won=self.status == "solved" and verb != "solution")

    def _record(self, won: bool) -> Self:
        result = Result(*self.order, won=won)
        results = (*self.results, result)[-REMEMBERED:]
        before, after = level_after(self.results), level_after(results)
        moved = (
            N_("You move up to level {level}.") if after > before else N_("You move down to level {level}.")
        )
        note = self.note._replace(text=sentences(self.note.text, before != after and _(moved, level=after)))
        table = replace(self, counts=False, results=results, note=note)
        return table.doing(Effect("append", self.keeper.prefix, str(result)))

    def _wake(self, wake: Wake) -> Self:
        table = self
        if self.keeper.asleep:
            progress = Progress.read(wake.stored)
            results = progress.results(self.keeper.prefix)
            table = replace(self, keeper=self.keeper.woken()).doing(*map(storage.set_aside, progress.damaged))
            table = replace(table, seed=self.seed + wake.chance, results=results + self.results)
            if results and self.counts and not self.inner.history:
                table = replace(
                    table, seen=tuple(result.theme for result in results), asked=True, counts=False
                )
        if links.after("puzzle", wake.fragment) is None:
            return table._deliver()
        try:
            return table.open(wake.fragment)
        except NotationError as error:
            return replace(table, asked=False).refuse(error)

    def _order_after(self, results: tuple[Result, ...]) -> Order:
        theme = self.wish.theme or next_theme([theme.id for theme in self.game.themes], results, self.seen)
        return Order(theme, self.wish.level or level_after(results))

    def _wanted(self) -> list[Order]:
        """What may be asked for next, the most pressing first."""
        outcomes = (True, False) if self.counts and not self.asked else ()
        futures = [(*self.results, Result(*self.order, won=won)) for won in outcomes]
        return [self._order_after(results) for results in (*futures, self.results)]

    def _lacking(self) -> list[Order]:
        return [order for order in self._wanted() if order not in dict(self.ready)]

    def _prepare(self) -> Self:
        table = replace(self, attempts=self.attempts + 1)
        for order in self._lacking()[:1]:
            problem = attempt(
                self.game, theme_of(self.game, order.theme), order.level, self.seed, table.attempts
            )
            if problem and problem != self.problem:
                return replace(table, ready=(*self.ready, (order, problem)))
        return table

    def _deliver(self) -> Self:
        if not self.asked:
            return self
        order, ready = self._order_after(self.results), dict(self.ready)
        if order not in ready:
            return self.saying(_("Finding a puzzle for you…"))
        problem = ready.pop(order)
        table = replace(self, ready=tuple(ready.items())).pose(order, problem)
        return table if self.order.theme else table.doing(Effect("forget-link"))

    @property
    def upcoming(self) -> Upcoming | None:
        if self.asked:
            return Upcoming("prepare", 0)
        return super().upcoming or (
            Upcoming("prepare", 20) if not self.keeper.asleep and self._lacking() else None
        )

    def attributes(self) -> dict[str, Attribute]:
        return super().attributes() | {
            "data_wake": self.keeper.prefix,
            "data_level": level_after(self.results),
        }

    def parts(self) -> dict[str, Content]:
        themes = {"": _("Mixed, to suit me")} | {theme.id: _(theme.title) for theme in self.game.themes}
        levels = {"0": _("To suit me")} | {str(level): _("Level {level}", level=level) for level in LEVELS}
        fields = [
            select_field("theme", _("Theme"), themes, self.wish.theme),
            select_field("level", _("Level"), levels, str(self.wish.level)),
        ]
        won, done = sum(result.won for result in self.results), self.status != "open"
        standing = _("Your level is {level} of {top}.", level=level_after(self.results), top=LEVELS[-1])
        tally = _("First try: {won} of {tried}.", won=won, tried=len(self.results))
        return super().parts() | {
            "onward": [
                row(
                    button(_("Next puzzle") if done else _("Skip"), "another", main=done),
                    button(_("Copy link"), "share"),
                ),
                tag("p", sentences(standing, tally), cls="bg-picked"),
            ],
            "choose": fold(
                _("Choose a theme or a level"),
                form("choose", _("Train"), tag("div", fields, cls="bg-columns")),
            ),
            "id": fold(
                _("Puzzle id"),
                tag("p", tag("code", self.puzzle_id)),
                form("recall", _("Open"), text_field("text", _("Open another by its id"))),
            ),
        }
