"""The trainer: puzzles without end, at the reader's level."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import ClassVar, Self

from boardgames.core import NotationError, Settings
from boardgames.core.messages import N_, _, sentences
from boardgames.core.text import whole_number
from boardgames.table.base import Note
from boardgames.table.game import AnyGame, Spec
from boardgames.table.puzzles.puzzle import HAD_COST
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.ladder import LEVELS, Ladder, Result, next_theme
from boardgames.table.storage.progress import ladder_of, results_of, setting_aside
from boardgames.table.train.bookmark import Bookmark, Order
from boardgames.table.train.daily import day_of
from boardgames.table.train.generated_puzzle import GeneratedPuzzle
from boardgames.table.train.ids import Problem, read_id
from boardgames.table.train.making import as_puzzle, attempt, generate, theme_of, themes_by_heading
from boardgames.table.web import links
from boardgames.table.web.actions import index_of
from boardgames.table.web.forms import form_values
from boardgames.table.web.host import Effect, Upcoming, Wake
from boardgames.table.web.html import (
    Attribute,
    Content,
    button,
    empty_board,
    fold,
    form,
    row,
    select_field,
    tag,
    text_field,
)

REMEMBERED = 300


@dataclass(frozen=True, kw_only=True)
class Trainer(GeneratedPuzzle):
    """`order` is empty for a puzzle from a link. Only a first try with no hint `counts` towards the level,
    and a drill never does.

    While the reader thinks, it fills `ready` with the puzzles that a win and a loss would each call for.
    One that `resumes` stores its place, and shows the same puzzle after a reload and in every tab.
    A shared puzzle may be `today`'s, which is drawn from the `daily_games`.
    """

    order: Order
    seed: int
    wish: Order = Order()  # noqa: RUF009 (a NamedTuple is immutable)
    counts: bool = True
    resumes: bool = True
    ladder: Ladder = Ladder()  # noqa: RUF009
    seen: tuple[str, ...] = ()
    ready: tuple[tuple[Order, Problem], ...] = ()
    attempts: int = 0
    asked: bool = False
    today: str = ""
    daily_games: tuple[str, ...] = ()

    verbs: ClassVar[frozenset[str]] = GeneratedPuzzle.verbs | {
        "prepare",
        "another",
        "choose",
        "recall",
        "stop",
    }

    @classmethod
    def first(cls, game: AnyGame, seed: int, wish: Order, resumes: bool, daily_games: Sequence[str]) -> Self:
        order = Order(wish.theme or game.themes[0].id, wish.level or LEVELS[0])
        problem = generate(game, theme_of(game, order.theme), order.level, seed)
        stored = StoredEntries((keys.results(game.id), keys.rung(game.id), keys.trainer(game.id)))
        table = cls(game=game, puzzle=as_puzzle(game, problem), problem=problem, order=order, seed=seed)
        table = replace(table, stored=stored, wish=wish, resumes=resumes, daily_games=tuple(daily_games))
        return table.pose(order, problem)

    def _title(self, order: Order) -> str:
        if not order.theme:
            return _("A shared puzzle")
        return _("Level {level}: {theme}", level=order.level, theme=_(theme_of(self.game, order.theme).title))

    def pose(self, order: Order, problem: Problem) -> Self:
        theme = theme_of(self.game, order.theme) if order.theme else None
        return replace(
            self,
            title=self._title(order),
            puzzle=self.charged(as_puzzle(self.game, problem, theme.rule if theme else None)),
            problem=problem,
            order=order,
            counts=theme in self.game.themes,
            seen=(*self.seen, order.theme)[-REMEMBERED:],
            asked=False,
            note=Note(),
        )

    def respond(self, verb: str, argument: str) -> Self:
        table = self._respond(verb, argument)
        table = table if table._bookmark == self._bookmark else table._bookmarked()
        if table.won > self.won and not self.order.theme and self._is_todays():
            table = table.doing(keys.solved(f"daily-{self.today}"))
        return table._settled() if table.seen is not self.seen else table

    def _settled(self) -> Self:
        """A puzzle that has just been posed is all in its bookmark."""
        return self.at_checkpoint() if self.resumes else self

    def _is_todays(self) -> bool:
        day = day_of(self.game.book, self.today, self.daily_games)
        return day is not None and self.problem == next(filter(None, map(day.attempt, count())))

    def _respond(self, verb: str, argument: str) -> Self:
        if verb in ("undo", "reset", "another", "hint") and self.counts and self.puzzle.task.lost:
            return self._record(won=False)._respond(verb, argument)
        match verb:
            case "stop":
                return replace(self, asked=False, title=self._title(self.order)).saying(_("It has stopped."))
            case "prepare":
                return self._prepare()._deliver()
            case "another":
                return replace(self, asked=True)._deliver()
            case "choose":
                values = form_values(argument)
                theme = values.get("theme") and theme_of(self.game, values["theme"]).id
                number = whole_number(values.get("level", "0"), N_("{word} is not a level."))
                level = index_of(str(number), LEVELS.stop)
                return (
                    replace(self, wish=Order(theme or "", level), asked=True)
                    ._deliver()
                    .doing(Effect("scroll"))
                )
            case "recall":
                return self.open(form_values(argument).get("text", "")).doing(Effect("scroll"))
            case _ if verb == HAD_COST:
                return super().respond(verb, argument)
        return self if self.asked else super().respond(verb, argument)._mark(verb)

    def open(self, id: str) -> Self:
        table = self.pose(Order(), read_id(self.game, id))
        if table.puzzle.task.best() is None:
            raise NotationError(_("That puzzle has no solution, so it did not come from this book."))
        return table

    def _mark(self, verb: str) -> Self:
        if not self.counts or (self.status == "open" and verb != "hint"):
            return self
        if verb == "hint":
            return replace(self, counts=False)
        return self._record(won=self.status == "solved" and verb != "solution")

    def _record(self, won: bool) -> Self:
        table = replace(self, counts=False)._add(Result(*self.order, won=won))
        before, after = self.ladder.level, table.ladder.level
        moved = (
            N_("You move up to level {level}.") if after > before else N_("You move down to level {level}.")
        )
        told = sentences(self.note.text, before != after and _(moved, level=after))
        return replace(table, note=self.note._replace(text=told))

    def _add(self, result: Result) -> Self:
        prefix = keys.results(self.game.id)
        written = self.stored.swap(f"{prefix}{self.stored.stamp(prefix)}", str(result))
        return replace(self, ladder=self.ladder.after(result)).writing(written)

    @property
    def _bookmark(self) -> Bookmark:
        return Bookmark(self.puzzle_id, self.order, self.wish, self.counts, self.puzzle.status == "solved")

    def _bookmarked(self) -> Self:
        written = self.stored.swap(keys.trainer(self.game.id), str(self._bookmark))
        return self.writing(written) if self.resumes else self

    def woken(self, wake: Wake, before: StoredEntries) -> Self:
        table = self.writing(*setting_aside(self.stored.entries))
        table = replace(table, ladder=ladder_of(table.stored, self.game.id), today=wake.today)
        place = keys.trainer(self.game.id)
        if before.asleep:
            table = table._first_woken(wake)
        elif table.stored.entries.get(place) != before.entries.get(place):
            table = table._returned() or table
        try:
            if links.after("puzzle", wake.fragment) is not None:
                # The address is cleared, or a reload would go back to the link.
                return table.open(wake.fragment)._bookmarked()._settled().doing(Effect("forget-link"))
            if (theme := links.after("theme", wake.fragment)) is not None:
                wished = replace(table, wish=Order(theme_of(self.game, theme).id), asked=True, counts=False)
                return wished._deliver()._bookmarked().doing(Effect("forget-link"))
        except NotationError as error:
            return (table._respond("stop", "") if table.asked else table).refuse(error)
        return table

    def _first_woken(self, wake: Wake) -> Self:
        results = results_of(self.stored, self.game.id)[-REMEMBERED:]
        table = replace(self, seed=self.seed + wake.chance, seen=tuple(result.theme for result in results))
        if not self.counts or self.puzzle.history:
            return table  # A program has chosen this puzzle, or has begun it.
        mark, returned = table._stored_bookmark(), table._returned()
        if mark and returned and not mark.solved:
            return returned
        if returned or results:
            return replace(returned or table, asked=True, counts=False)._deliver()
        return replace(table, seen=self.seen)

    def _stored_bookmark(self) -> Bookmark | None:
        text = self.stored.entries.get(keys.trainer(self.game.id))
        return Bookmark.read(text, self.game) if text and self.resumes else None

    def _returned(self) -> Self | None:
        """At the stored bookmark, if there is one and its puzzle can be opened."""
        if (mark := self._stored_bookmark()) is None:
            return None
        try:
            same = (mark.puzzle, mark.order) == (self.puzzle_id, self.order)
            table = self if same else self.pose(mark.order, read_id(self.game, mark.puzzle))
        except NotationError:
            return None
        return replace(table, wish=mark.wish, counts=mark.counts and table.counts)

    def _order_after(self, ladder: Ladder) -> Order:
        themes = [theme.id for theme in self.game.themes]
        theme = self.wish.theme or next_theme(themes, ladder.missed, self.seen)
        return Order(theme, self.wish.level or ladder.level)

    def _wanted(self) -> list[Order]:
        """What may be asked for next, the most pressing first."""
        outcomes = (True, False) if self.counts and not self.asked else ()
        futures = [self.ladder.after(Result(*self.order, won=won)) for won in outcomes]
        return [self._order_after(ladder) for ladder in (*futures, self.ladder)]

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
        order, ready = self._order_after(self.ladder), dict(self.ready)
        if order not in ready:
            return replace(self, title=_("The trainer")).saying("")
        problem = ready.pop(order)
        return replace(self, ready=tuple(ready.items())).pose(order, problem)

    @property
    def status(self) -> str:
        return "open" if self.asked else super().status

    @property
    def options_in_play(self) -> Settings | None:
        return None if self.asked else self.problem.options(self.game)

    @property
    def upcoming(self) -> Upcoming | None:
        if self.asked:
            return Upcoming("prepare", 0, quiet=True)
        idle = not self.stored.asleep and self._lacking()
        return super().upcoming or (Upcoming("prepare", 20, quiet=True) if idle else None)

    def attributes(self) -> dict[str, Attribute]:
        hidden: dict[str, Attribute] = {"data_puzzle": None} if self.asked else {}
        return super().attributes() | {"data_level": self.ladder.level} | hidden

    def waking(self) -> str:
        return GeneratedPuzzle.waking(replace(self, title=_("The trainer")))

    def parts(self) -> dict[str, Content]:
        if self.asked:
            return {
                "board": empty_board(_("Finding a puzzle for you…")),
                "actions": row(button(_("Stop"), "stop")),
            }
        groups = themes_by_heading(self.game).items()
        themes = {_(heading): {theme.id: _(theme.title) for theme in group} for heading, group in groups}
        levels = {"0": _("To suit me")} | {str(level): _("Level {level}", level=level) for level in LEVELS}
        fields = [
            select_field("theme", _("Theme"), {"": _("Mixed, to suit me"), **themes}, self.wish.theme),
            select_field("level", _("Level"), levels, str(self.wish.level)),
        ]
        done = self.status != "open"
        standing = _("Your level is {level} of {top}.", level=self.ladder.level, top=LEVELS[-1])
        tally = _("First try: {won} of {tried}.", won=self.ladder.won, tried=self.ladder.tried)
        return super().parts() | {
            "onward": button(_("Next") if done else _("Skip"), "another", main=done, data_guarded=True),
            "standing": row(
                tag("p", sentences(standing, tally), cls="bg-picked"), button(_("Copy link"), "share")
            ),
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


def build(game: AnyGame, spec: Spec) -> Trainer:
    if not game.themes:
        raise NotationError(_("{game} has no `themes`, so no puzzles can be made for it.", game=game.name))
    wish = Order(spec["theme"], spec["level"])
    resumes = wish == Order() and "puzzle" not in spec and "fixed" not in spec
    trainer = Trainer.first(game, spec["seed"], wish, resumes, daily_games=spec.get("built_in", ()))
    return trainer.open(spec["puzzle"]) if "puzzle" in spec else trainer
