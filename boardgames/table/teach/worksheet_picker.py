"""Choosing a worksheet: a game, its themes, a level and a length, or one of the reader's own sets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from boardgames.core import NotationError
from boardgames.core.chance import derive
from boardgames.core.messages import _, ngettext
from boardgames.core.text import whole_number
from boardgames.table.base import Table
from boardgames.table.drawing.board import toggled
from boardgames.table.game import AnyGame, Spec, Theme
from boardgames.table.sets.format import PuzzleSet, own_sets, own_shelf
from boardgames.table.sets.proving import prove
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.ladder import LEVELS
from boardgames.table.train.ids import Problem
from boardgames.table.train.making import attempt
from boardgames.table.train.rule_themes import rule_themes
from boardgames.table.train.worksheet import Exercise, exercise, sheet_of
from boardgames.table.web.actions import index_of, unknown
from boardgames.table.web.host import Upcoming
from boardgames.table.web.html import Content, Html, button, progress, row, tag

LENGTHS = (2, 4, 6, 8, 12, 20)
PATIENCE = 40  # The tries in a row that may find only puzzles that the sheet has, before it takes one twice.


class Wish(NamedTuple):
    """With no `themes`, all are mixed. A set takes the place of the themes, the level and the length."""

    game: str
    themes: tuple[str, ...] = ()
    level: int = 2
    length: int = 4
    set: PuzzleSet | None = None


def _choices(label: str, *choices: Content) -> Html:
    return tag("div", tag("b", label), row(choices), role="group", aria_label=label, cls="bg-wish")


def _choice(label: Content, action: str, chosen: bool) -> Html:
    return button(label, action, aria_pressed=str(chosen).lower())


@dataclass(frozen=True, kw_only=True)
class WorksheetPicker(Table):
    """While it is `making` a sheet, each step is one try at the next puzzle, or a piece of its key.

    A sheet follows from the wish and a `seed`.
    """

    game_ids: Sequence[str]
    load: Callable[[str], AnyGame]
    wish: Wish
    found: tuple[Problem, ...] = ()
    exercises: tuple[Exercise, ...] = ()
    making: bool = False
    seed: int = 0
    tries: int = 0
    repeats: int = 0

    one_screen: ClassVar[bool] = False

    @property
    def game(self) -> AnyGame:
        return self.load(self.wish.game)

    @property
    def themes(self) -> list[Theme]:
        return [*self.game.themes, *rule_themes(self.game)]

    @property
    def sets(self) -> list[PuzzleSet]:
        return list(own_sets(self.stored, self.game).values())

    @property
    def length(self) -> int:
        return len(self.wish.set.puzzles) if self.wish.set else self.wish.length

    def respond(self, verb: str, argument: str) -> Self:
        wish = self.wish._replace(set=None)
        match verb:
            case "game" if argument in self.game_ids:
                return self._wishing(wish._replace(game=argument, themes=()))
            case "theme" if any(theme.id == argument for theme in self.themes):
                return self._wishing(wish._replace(themes=toggled(wish.themes, argument)))
            case "level" if argument in map(str, LEVELS):
                return self._wishing(wish._replace(level=int(argument)))
            case "length" if argument in map(str, LENGTHS):
                return self._wishing(wish._replace(length=int(argument)))
            case "set":
                return self._wishing(wish._replace(set=self.sets[index_of(argument, len(self.sets))]))
            case "make":
                seed = whole_number(argument) if argument else derive(self.stored.chance, self.seed) % 10**9
                return replace(self._wishing(self.wish), making=True, seed=seed).saying(
                    _("Finding the puzzles…")
                )
            case "find":
                return self._find() if self.making else self
            case "stop":
                return self._wishing(self.wish).saying(_("It has stopped."))
            case "print":  # The page does that by itself.
                return self
        raise unknown(f"{verb} {argument}")

    def _wishing(self, wish: Wish) -> Self:
        return (
            replace(self, wish=wish, found=(), exercises=(), making=False, tries=0, repeats=0)
            .saying("")
            .at_checkpoint()
        )

    @property
    def essentials(self) -> Sequence[str]:
        wish, made = self.wish, [f"make {self.seed}"] * (self.making or bool(self.exercises))
        chosen = [f"game {wish.game}", *(f"theme {theme}" for theme in wish.themes)]
        chosen += [f"level {wish.level}", f"length {wish.length}"]
        chosen += [f"set {at}" for at, one in enumerate(self.sets if wish.set else ()) if one == wish.set][:1]
        return made if wish == Wish(self.game_ids[0]) else chosen + made

    def _find(self) -> Self:
        if self.exercises and (last := self.exercises[-1]).key.untried:
            further = last._replace(key=last.key.further())
            return replace(self, exercises=(*self.exercises[:-1], further))._if_done()
        game, wish, table, at = self.game, self.wish, replace(self, tries=self.tries + 1), len(self.found)
        if wish.set:
            own = wish.set.puzzles[at]
            try:
                prove(game, own.problem)
            except NotationError as error:
                told = _("{place}: {error}", place=_("Puzzle {number}", number=at + 1), error=error)
                return self._wishing(wish).saying(told, "bad")
            return table._adding(
                own.problem, exercise(game, own.problem, own.title, own.story, with_id=False)
            )
        themes = [theme for theme in self.themes if theme.id in wish.themes] or game.themes
        problem = attempt(game, themes[at % len(themes)], wish.level, derive(self.seed, at), self.tries)
        if problem in self.found and self.repeats < PATIENCE:
            return replace(table, repeats=self.repeats + 1)
        return table._adding(problem, exercise(game, problem)) if problem else table

    def _adding(self, problem: Problem, made: Exercise) -> Self:
        table = replace(self, found=(*self.found, problem), exercises=(*self.exercises, made), repeats=0)
        return table._if_done()

    def _if_done(self) -> Self:
        if len(self.found) < self.length or self.exercises[-1].key.untried:
            return self
        told = ngettext(
            "The sheet below has {n} puzzle, and the answer on a page of its own.",
            "The sheet below has {n} puzzles, and the answers on a page of their own.",
            self.length,
        )
        return replace(self, making=False).saying(told, "good")

    @property
    def upcoming(self) -> Upcoming | None:
        return Upcoming("find", 0, quiet=True) if self.making else None

    def _form(self) -> list[Content]:
        wish, game, free = self.wish, self.game, self.wish.set is None
        themes, rules = (
            [
                _choice(_(theme.title), f"theme {theme.id}", free and theme.id in wish.themes)
                for theme in group
            ]
            for group in (game.themes, rule_themes(game))
        )
        sets = [_choice(one.name, f"set {at}", one == wish.set) for at, one in enumerate(self.sets)]
        return [
            _choices(
                _("Game"),
                (_choice(self.load(id).name, f"game {id}", id == wish.game) for id in self.game_ids),
            ),
            _choices(_("Themes. With no theme or rule chosen, they are mixed."), themes),
            _choices(_("Questions on single rules"), rules),
            _choices(_("Level"), (_choice(n, f"level {n}", free and n == wish.level) for n in LEVELS)),
            _choices(
                _("Number of puzzles"),
                (_choice(n, f"length {n}", free and n == wish.length) for n in LENGTHS),
            ),
            bool(sets) and _choices(_("Or one of your own sets"), sets),
        ]

    def parts(self) -> dict[str, Content]:
        done = bool(self.exercises) and not self.making
        make = button(_("Make another") if done else _("Make the sheet"), "make", main=not done)
        working = [
            progress(_("Finding the puzzles…"), len(self.found) / self.length),
            button(_("Stop"), "stop"),
        ]
        title = self.wish.set.name if self.wish.set else ""
        return {
            "board": [
                self._form(),
                row(working)
                if self.making
                else row(make, button(_("Print"), "print", main=done, disabled=not done)),
            ],
            "paper": done and sheet_of(self.game, self.exercises, title),
        }

    def text(self) -> str:
        return self.note.text or self.title


def build(load: Callable[[str], AnyGame], spec: Spec) -> WorksheetPicker:
    ids = spec["built_in"]
    return WorksheetPicker(
        game_ids=ids, load=load, wish=Wish(ids[0]), stored=StoredEntries(tuple(map(own_shelf, ids)))
    )
