"""Drilling a tip: positions from played rounds, in which it tells the right moves from the wrong."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Generic

from boardgames.advice.analyst import Analyst
from boardgames.advice.race import LEAST_MISTAKE
from boardgames.advice.tips import Tip, following, left_by
from boardgames.advice.trial import APART
from boardgames.core import pick
from boardgames.core.state import M, S, V
from boardgames.table.drawing.playable import AnyPlayable, analyst_of
from boardgames.table.game import Game, Theme, match_type
from boardgames.table.puzzles.good_move import GoodMove
from boardgames.table.puzzles.task import Goal

MOST_MOVES = (6, 9, 12, 18, 30)  # How many legal moves a position may have at each level,
MOST_CLOSEST = 2  # and how many of them may follow the tip best.
_LATEST = 3  # Late in a round a mistake is plainer, and quicker to confirm.


def drills(game: Game[S, V, M]) -> list[Theme]:
    tips = game.analyst.tips if game.analyst and game.match and game.analyst.tips_hold(game.options) else ()
    return [Theme(f"tip-{tip.id}", tip.title, None, Drill(game, tip)) for tip in tips]


@dataclass(frozen=True)
class Drill(Generic[S, V, M]):
    """A theme's `attempt`. It analyses at most one position."""

    game: Game[S, V, M]
    tip: Tip[V, M]

    def __call__(self, game: AnyPlayable, rng: Random, level: int) -> tuple[str, Goal] | None:
        set_up = self.tip.set_up
        states = [self.game.state.parse(set_up(rng))] if set_up else played_round(self.game, rng)
        small = (state for state in states if len(state.legal_moves()) <= MOST_MOVES[level - 1])
        found = [state for state in small if self.bears_on(state.view(state.to_move))]
        if not found:
            return None
        state = self.game.state.parse(
            str(pick(found[-_LATEST:], rng))
        )  # A puzzle is judged without the moves before it.
        clear = tip_decides(analyst_of(self.game), self.tip, state.view(state.to_move))
        return (str(state), GoodMove()) if clear else None

    def bears_on(self, view: V) -> bool:
        """Whether the tip leaves only a few moves, and rules out one that the tips before it allow."""
        tips = analyst_of(self.game).tips
        allowed = left_by(tips[: tips.index(self.tip)], view)
        if len(self.tip.best(view, allowed)) == len(allowed):
            return False
        return len(closest := self.tip.closest(view)) <= MOST_CLOSEST and {*closest} <= {*allowed}


def played_round(game: Game[S, V, M], rng: Random) -> Iterator[S]:
    """The turns of a round between players who follow the tips now and then."""
    state = match_type(game).start(game.players[0], int(rng.random() * 2**32), game.options).round
    bots = [following(analyst_of(game).tips), game.bots["steady"]]
    while not state.is_over:
        yield state
        state = state.play(pick(bots, rng)(state.view(state.to_move), rng))


def tip_decides(analyst: Analyst[S, V, M], tip: Tip[V, M], view: V) -> bool:
    """Whether all that break the tip are mistakes, one for its reason, and none that follow it best."""
    followed, worths = tip.best(view, view.legal_moves()), analyst.weigh(view)
    # The worths rule most positions out before any mistake has to be confirmed.
    for worth in worths:
        if worth.move not in followed and worths[0].value - worth.value < APART * worth.error + LEAST_MISTAKE:
            return False
    closest = tip.closest(view)
    if not any(worth.good and worth.move in closest for worth in worths):
        return False
    if any(analyst.mistake(view, move) for move in closest):
        return False
    told = False
    for move in (move for move in view.legal_moves() if move not in followed):
        if not (mistake := analyst.mistake(view, move)):
            return False
        told = told or analyst.blame(view, mistake, move).tip == tip.id
    return told
