"""The trainer: puzzles without end, at the reader's level."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from boardgames.core import NotationError
from boardgames.core.text import whole_number
from boardgames.table.base import Effect, Note, Upcoming, index_of
from boardgames.table.game import Game
from boardgames.table.train.holder import Holder
from boardgames.table.train.ids import Problem, read_id
from boardgames.table.train.ladder import Result, level_after, next_theme
from boardgames.table.train.making import LEVELS, as_puzzle, attempt, generate, theme_of
from boardgames.table.train.progress import Progress
from boardgames.table.web import links, storage
from boardgames.table.web.forms import Wake, form_values
from boardgames.table.web.html import Content, button, fold, form, row, select_field, tag, text_field

REMEMBERED = 300


class Order(NamedTuple):
    """A theme and a level. As the reader's wish, either may be left empty for the trainer to choose."""

    theme: str = ""
    level: int = 0


@dataclass(frozen=True, kw_only=True)
class Trainer(Holder):
    """`order` is empty for a puzzle from a link. Only a first try with no hint `counts` towards the level.

    While the reader thinks, it fills `ready` with the puzzles that a win and a loss would each call for.
    """

    order: Order
    seed: int
    wish: Order = Order()  # noqa: RUF009 (a NamedTuple is immutable)
    counts: bool = True
    results: tuple[Result, ...] = ()
    seen: tuple[str, ...] = ()
    ready: tuple[tuple[Order, Problem], ...] = ()
    attempts: int = 0
    asked: bool = False
    asleep: bool = True

    @classmethod
    def first(cls, game: Game, id: str, seed: int, wish: Order) -> Self:
        order = Order(wish.theme or game.themes[0].id, wish.level or LEVELS[0])
        problem = generate(game, theme_of(game, order.theme), order.level, seed)
        puzzle = as_puzzle(game, problem)
        return cls(id=id, title="", puzzle=puzzle, problem=problem, order=order, seed=seed, wish=wish).pose(
            order, problem
        )

    @property
    def game(self) -> Game:
        return self.puzzle.game

    def pose(self, order: Order, problem: Problem) -> Self:
        theme = theme_of(self.game, order.theme) if order.theme else None
        return self.but(
            title=f"Level {order.level}: {theme.title}" if theme else "A shared puzzle",
            puzzle=as_puzzle(self.game, problem, theme.rule if theme else None),
            problem=problem,
            order=order,
            counts=theme is not None,
            seen=(*self.seen, order.theme)[-REMEMBERED:],
            asked=False,
            note=Note(),
        )

    def respond(self, verb: str, argument: str) -> Self:
        if verb in ("undo", "reset", "another", "hint") and self.counts and self.puzzle.lost:
            return self._record(won=False).respond(verb, argument)
        match verb:
            case "wake":
                return self._wake(Wake.read(argument))
            case "prepare":
                return self._prepare()._deliver()
            case "another":
                return self.but(asked=True)._deliver()
            case "choose":
                values = form_values(argument)
                theme = values.get("theme") and theme_of(self.game, values["theme"]).id
                level = index_of(str(whole_number(values.get("level", "0"), "a level")), LEVELS.stop)
                return self.but(wish=Order(theme or "", level), asked=True)._deliver()
            case "recall":
                return self.open(form_values(argument).get("text", ""))
        return super().respond(verb, argument)._mark(verb)

    def open(self, id: str) -> Self:
        table = self.pose(Order(), read_id(self.game, id))
        if table.puzzle.task.best() is None:
            raise NotationError("That puzzle has no solution, so it did not come from this book.")
        return table

    def _mark(self, verb: str) -> Self:
        if not self.counts or (self.status == "open" and verb != "hint"):
            return self
        if verb == "hint":
            return self.but(counts=False)
        return self._record(won=self.status == "solved" and verb != "solution")

    def _record(self, won: bool) -> Self:
        result = Result(*self.order, won=won)
        results = (*self.results, result)[-REMEMBERED:]
        before, after = level_after(self.results), level_after(results)
        moved = "" if before == after else f" You move {'up' if after > before else 'down'} to level {after}."
        table = self.but(counts=False, results=results, note=self.note._replace(text=self.note.text + moved))
        return table.doing(Effect("append", storage.results(self.game.id), str(result)))

    def _wake(self, wake: Wake) -> Self:
        table = self
        if self.asleep:
            progress = Progress.read(wake.stored)
            results = progress.results(storage.results(self.game.id))
            table = self.but(asleep=False, seed=self.seed + wake.chance, results=results + self.results)
            table = table.doing(*map(storage.set_aside, progress.damaged))
            if results and self.counts and not self.puzzle.history:
                table = table.but(seen=tuple(result.theme for result in results), asked=True, counts=False)
        if links.after("puzzle", wake.fragment) is None:
            return table._deliver()
        try:
            return table.open(wake.fragment)
        except NotationError as error:
            return table.but(asked=False).refuse(error)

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
        table = self.but(attempts=self.attempts + 1)
        for order in self._lacking()[:1]:
            problem = attempt(
                self.game, theme_of(self.game, order.theme), order.level, self.seed, table.attempts
            )
            if problem and problem != self.problem:
                return table.but(ready=(*self.ready, (order, problem)))
        return table

    def _deliver(self) -> Self:
        if not self.asked:
            return self
        order, ready = self._order_after(self.results), dict(self.ready)
        if order not in ready:
            return self.but(note=Note("Finding a puzzle for you…"))
        problem = ready.pop(order)
        table = self.but(ready=tuple(ready.items())).pose(order, problem)
        return table if self.order.theme else table.doing(Effect("forget-link"))

    @property
    def upcoming(self) -> Upcoming | None:
        if self.asked:
            return Upcoming("prepare", 0)
        return super().upcoming or (Upcoming("prepare", 20) if not self.asleep and self._lacking() else None)

    def attributes(self) -> dict[str, object]:
        return super().attributes() | {
            "data_wake": storage.results(self.game.id),
            "data_level": level_after(self.results),
        }

    def parts(self) -> dict[str, Content]:
        themes = {"": "Mixed, to suit me"} | {theme.id: theme.title for theme in self.game.themes}
        levels = {"0": "To suit me"} | {str(level): f"Level {level}" for level in LEVELS}
        fields = [
            select_field("theme", "Theme", themes, self.wish.theme),
            select_field("level", "Level", levels, str(self.wish.level)),
        ]
        won, done = sum(result.won for result in self.results), self.status != "open"
        standing = f"Your level is {level_after(self.results)} of {LEVELS[-1]}."
        return super().parts() | {
            "onward": [
                row(
                    button("Next puzzle" if done else "Skip", "another", main=done),
                    button("Copy link", "share"),
                ),
                tag("p", f"{standing} First try: {won} of {len(self.results)}.", cls="bg-picked"),
            ],
            "choose": fold(
                "Choose a theme or a level", form("choose", "Train", tag("div", fields, cls="bg-columns"))
            ),
            "id": fold(
                "Puzzle id",
                tag("p", tag("code", self.puzzle_id)),
                form("recall", "Open", text_field("text", "Open another by its id")),
            ),
        }
