"""Making puzzles from a theme, a level and a seed."""

from collections.abc import Sequence
from random import Random

from boardgames.core import NotationError, Rule
from boardgames.core.chance import derive
from boardgames.core.messages import N_, _
from boardgames.core.text import look_up
from boardgames.table.game import AnyGame, Theme
from boardgames.table.puzzles.puzzle import Puzzle
from boardgames.table.storage import keys
from boardgames.table.storage.ladder import LEVELS
from boardgames.table.train.drills import drills
from boardgames.table.train.ids import Problem
from boardgames.table.train.rule_themes import rule_themes

MOST_ATTEMPTS = 2_000


def themes_by_heading(game: AnyGame) -> dict[str, Sequence[Theme]]:
    """The game's own, which the trainer mixes, and then those that a reader has to ask for."""
    return {N_("Puzzles"): game.themes, N_("One rule"): rule_themes(game), N_("One tip"): drills(game)}


def every_theme(game: AnyGame) -> list[Theme]:
    return [theme for themes in themes_by_heading(game).values() for theme in themes]


def theme_of(game: AnyGame, theme_id: str) -> Theme:
    refusal = N_("{game} has no theme {word}. Expected {known}.")
    return look_up({theme.id: theme for theme in every_theme(game)}, theme_id, refusal, game=game.name)


def attempt(game: AnyGame, theme: Theme, level: int, seed: int, number: int) -> Problem | None:
    """One short try. A table makes them one at a time, between the reader's clicks."""
    if level not in LEVELS:
        told = N_("The levels are {first} to {last}, not {level}.")
        raise NotationError(_(told, first=LEVELS[0], last=LEVELS[-1], level=level))
    if (found := theme.attempt(game, Random(derive(seed, theme.id, level, number)), level)) is None:
        return None
    position, goal = found
    return Problem(goal.written(), goal.start(game, position).position)


def generate(game: AnyGame, theme: Theme, level: int, seed: int) -> Problem:
    for number in range(MOST_ATTEMPTS):
        if problem := attempt(game, theme, level, seed, number):
            return problem
    told = N_("No puzzle was found for the theme “{theme}”. Give {game} `themes` of its own.")
    raise NotationError(_(told, theme=theme.id, game=game.name))


def as_puzzle(game: AnyGame, problem: Problem, rule: Rule | None = None) -> Puzzle:
    """A puzzle that leaves no tick, since it belongs to no chapter.

    Its stars and costs are stored under its id, which is the same wherever it is posed.
    """
    task, id = problem.start(game), keys.MADE + keys.digest("|".join([game.id, *problem]))
    return Puzzle(id=id, game=game, prompt=task.prompt(), start=task, task=task, rule=rule, counts=False)
