"""A theme for each rule: fresh positions in which the rule and one of its misreadings part ways."""

from dataclasses import dataclass
from random import Random

from boardgames.core import Misreading, Rule, pick
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.game import AnyGame, Theme
from boardgames.table.puzzles.believing import believed, goes_wrong
from boardgames.table.puzzles.task import Goal, read_goal

_PROPOSALS = 8  # In one short try.


def misreadings_of(game: AnyGame, rule: Rule | None = None) -> list[Misreading]:
    """Those of that rule, or of all, that are wrong under the game's options."""
    held = (one for one in game.misreadings if one.holds_under(game.options))
    return [one for one in held if rule is None or one.rule.id == rule.id]


def parting(game: AnyGame, misreading: Misreading, rng: Random, level: int) -> tuple[str, Goal] | None:
    """One short try at a puzzle that can be solved, but not by somebody who holds the misreading."""
    for _try in range(_PROPOSALS):
        if misreading.propose and (proposed := misreading.propose(rng, level, game.options)):
            goal = read_goal(game.goals, proposed[1])
            task = goal.start(game, str(proposed[0]))
            if not task.lost and goes_wrong(task, believed(game, misreading)):
                return task.position, goal
    return None


@dataclass(frozen=True)
class _Parting:
    game: AnyGame
    misreadings: tuple[Misreading, ...]

    def __call__(self, game: AnyPlayable, rng: Random, level: int) -> tuple[str, Goal] | None:
        return parting(self.game, pick(self.misreadings, rng), rng, level)


def rule_themes(game: AnyGame) -> list[Theme]:
    held = {rule: tuple(one for one in misreadings_of(game, rule) if one.propose) for rule in game.rules}
    return [
        Theme(f"rule-{rule.id}", rule.title, rule, _Parting(game, own)) for rule, own in held.items() if own
    ]
