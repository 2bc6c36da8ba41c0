"""Drilling a tip: positions from played rounds, in which following it is clearly the best move."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Generic

from boardgames.advice.sampling import CLEAR, LEAST_MISTAKE
from boardgames.advice.tips import Tip, following, left_by
from boardgames.core import pick
from boardgames.core.state import M, S, V
from boardgames.table.game import Game, Theme, match_type
from boardgames.table.puzzles.good_move import GoodMove
from boardgames.table.puzzles.task import Goal
from boardgames.table.stage import AnyStage, analyst_of

MOST_MOVES = (6, 10, 16, 40, 120)  # How many legal moves a position may have at each level.


def drills(game: Game[S, V, M]) -> list[Theme]:
    tips = game.analyst.tips if game.analyst and game.match else ()
    return [Theme(f"tip-{tip.id}", tip.title, None, Drill(game, tip)) for tip in tips]


@dataclass(frozen=True)
class Drill(Generic[S, V, M]):
    """A theme's `attempt`. It plays one round, and analyses at most one position of it."""

    game: Game[S, V, M]
    tip: Tip[V, M]

    def __call__(self, game: AnyStage, rng: Random, level: int) -> tuple[str, Goal] | None:
        small = (state for state in self.positions(rng) if len(state.legal_moves()) <= MOST_MOVES[level - 1])
        found = [state for state in small if self.decides(state.view(state.to_move))]
        state = pick(found, rng) if found else None
        return (str(state), GoodMove()) if state and self.is_clear(state.view(state.to_move)) else None

    def positions(self, rng: Random) -> Iterator[S]:
        """The turns of a round between players who follow the tips now and then."""
        game = self.game
        state = match_type(game).start(game.players[0], int(rng.random() * 2**32)).round
        bots = [following(analyst_of(game).tips), game.bots["steady"]]
        while not state.is_over:
            yield state
            state = state.play(pick(bots, rng)(state.view(state.to_move), rng))

    def decides(self, view: V) -> bool:
        """Whether the tip rules out a move that the tips before it allow."""
        tips = analyst_of(self.game).tips
        allowed = left_by(tips[: tips.index(self.tip)], view)
        return len(self.tip.best(view, allowed)) < len(allowed)

    def is_clear(self, view: V) -> bool:
        """Whether every good move follows the tip, and for its reason some other move is a plain mistake."""
        analyst = analyst_of(self.game)
        best, *_others = worths = analyst.weigh(view)
        followed = self.tip.best(view, [worth.move for worth in worths])
        against = [worth for worth in worths if worth.move not in followed]
        return not any(worth.good for worth in against) and any(
            best.value - worth.value >= max(CLEAR * worth.error, LEAST_MISTAKE)
            and analyst.tip_missed(view, best.move, worth.move) is self.tip
            and analyst.contrast(view, best.move, worth.move).kind in self.tip.reasons
            for worth in against
        )
