"""A theme for each rule: fresh positions in which the rule and one of its misreadings part ways."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

from boardgames.core import Match, Misreading, Rule, pick, shuffled
from boardgames.core.match import Dealer
from boardgames.core.misreading import Proposal
from boardgames.core.turns import take_turn
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.game import AnyGame, Theme
from boardgames.table.puzzles.believing import believed, goes_wrong
from boardgames.table.puzzles.task import Goal, read_goal
from boardgames.table.puzzles.what_follows import WhatFollows, lines_after
from boardgames.table.puzzles.win import played_at_random

_PROPOSALS = 8  # In one short try.


def misreadings_of(game: AnyGame, rule: Rule | None = None) -> list[Misreading]:
    """Those of that rule, or of all, that are wrong under the game's options."""
    held = (one for one in game.misreadings if one.holds_under(game.options))
    return [one for one in held if rule is None or one.rule.id == rule.id]


def _disputes(game: AnyGame, misreading: Misreading, rng: Random, level: int) -> Iterator[Proposal]:
    """The moves in a round of random play on which the believer disagrees. A low level starts at its end."""
    states = played_at_random(game, rng)
    first = int(len(states) * rng.random() * level / 5)
    for state in states[first:] + states[:first]:
        seen = believed(game, misreading).seen(state)
        allowed, supposed = ({*map(str, one.legal_moves())} for one in (state, seen))
        for move in shuffled(sorted(allowed | supposed), rng):
            if move not in allowed & supposed:
                yield state, WhatFollows(move.encode().hex()).written()
            elif (after := state.play(move)).is_over or str(after) != str(seen.play(move)):
                pairs = zip(lines_after(game, state, move), lines_after(game, seen, move), strict=False)
                lines = [at for at, (true, said) in enumerate(pairs, 1) if true != said]
                if lines and game.kit.foreseeable(state, take_turn(state, move)):
                    source = pick((0, game.misreadings.index(misreading) + 1), rng)
                    yield state, WhatFollows(move.encode().hex(), pick(lines, rng), source).written()


def has_puzzles(game: AnyGame, misreading: Misreading) -> bool:
    """A round of random play shows nothing of a match."""
    of_the_match = isinstance(misreading.change, type) and issubclass(misreading.change, Match)
    return bool(misreading.propose) or (isinstance(game.state, Dealer) and not of_the_match)


def parting(game: AnyGame, misreading: Misreading, rng: Random, level: int) -> tuple[str, Goal] | None:
    """One short try at a puzzle that can be solved, but not by somebody who holds the misreading."""
    proposals: Iterator[Proposal] = iter(())
    if propose := misreading.propose:
        proposals = (propose(rng, level, game.options) for _try in range(_PROPOSALS))
    elif has_puzzles(game, misreading):
        proposals = islice(_disputes(game, misreading, rng, level), _PROPOSALS)
    for position, written in filter(None, proposals):
        goal = read_goal(game.goals, written)
        task = goal.start(game, str(position))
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
    posed = [one for one in misreadings_of(game) if has_puzzles(game, one)]
    held = {rule: tuple(one for one in posed if one.rule.id == rule.id) for rule in game.rules}
    return [
        Theme(f"rule-{rule.id}", rule.title, rule, _Parting(game, own)) for rule, own in held.items() if own
    ]
