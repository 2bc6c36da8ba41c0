"""Making puzzles from a theme, a level and a seed."""

from itertools import count
from random import Random

from boardgames.core import NotationError, Rule
from boardgames.core.chance import derive
from boardgames.core.text import listing, quote
from boardgames.table.game import Game, Theme
from boardgames.table.puzzles.puzzle import Puzzle
from boardgames.table.train.ids import Problem

LEVELS = range(1, 6)


def theme_of(game: Game, theme_id: str) -> Theme:
    for theme in game.themes:
        if theme.id == theme_id:
            return theme
    known = listing((theme.id for theme in game.themes), "or")
    raise NotationError(f"{game.name} has no theme {quote(theme_id)}. Expected {known}.")


def attempt(game: Game, theme: Theme, level: int, seed: int, number: int) -> Problem | None:
    """One short try. A table makes them one at a time, between the reader's clicks."""
    if level not in LEVELS:
        raise NotationError(f"The levels are {LEVELS[0]} to {LEVELS[-1]}, not {level}.")
    if (found := theme.attempt(game, Random(derive(seed, theme.id, level, number)), level)) is None:
        return None
    position, goal = found
    return Problem(goal.written(), goal.start(game, position).position)


def generate(game: Game, theme: Theme, level: int, seed: int) -> Problem:
    return next(filter(None, (attempt(game, theme, level, seed, number) for number in count())))


def as_puzzle(
    game: Game, problem: Problem, rule: Rule | None = None, id: str = "", title: str = ""
) -> Puzzle:
    """A puzzle that leaves no tick, since it belongs to no chapter."""
    task = problem.start(game)
    return Puzzle(
        id=id, title=title, game=game, prompt=task.prompt(), start=task, task=task, rule=rule, counts=False
    )
