"""Tips on playing well, the players that follow them, and the trial that says what a tip is worth."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic

from boardgames.advice import stakes
from boardgames.core import Bot, MatchView, pick, play_out
from boardgames.core.chance import derive
from boardgames.core.match import round_view
from boardgames.core.state import M, S, V


@dataclass(frozen=True)
class Tip(Generic[V, M]):
    """A rule of thumb. The review names it when a mistake breaks it, and the trainer has a drill for it.

    :ivar id: Its name in addresses and in `trial`.
    :ivar title: The tip in a few words.
    :ivar rank: `rank(view, move)` gives a number. The moves with the highest number follow the tip.
    :ivar reasons: The kinds of `Reason` that tell of it.
    :ivar applies: `applies(view)` says whether the tip has anything to say in a position.
    :ivar finer: `finer(view, move)` ranks the moves that follow the tip, if some follow it better.
    :ivar set_up: `set_up(rng)` gives the text of a position for the drill. Without it, the drill looks for
        positions in played rounds.
    """

    id: str
    title: str
    rank: Callable[[V, M], int]
    reasons: tuple[str, ...] = ()
    applies: Callable[[V], bool] = lambda view: True
    finer: Callable[[V, M], int] = lambda view, move: 0
    set_up: Callable[[Random], str] | None = None

    def prefers(self, view: V, move: M, other: M) -> bool:
        return other not in self.best(view, [move, other])

    def best(self, view: V, moves: Sequence[M]) -> list[M]:
        """Those of the moves that follow it."""
        if not self.applies(view):
            return list(moves)
        ranks = [self.rank(view, move) for move in moves]
        top = max(ranks)
        return [move for move, rank in zip(moves, ranks, strict=True) if rank == top]

    def closest(self, view: V) -> list[M]:
        """The legal moves that follow it best."""
        followed = self.best(view, view.legal_moves())
        top = max(self.finer(view, move) for move in followed)
        return [move for move in followed if self.finer(view, move) == top]


def by_tips(tips: Sequence[Tip[V, M]], view: V, moves: Sequence[M]) -> list[M]:
    """The moves in the order in which the tips would have them."""
    heeded = [tip for tip in tips if tip.applies(view)]
    return sorted(moves, key=lambda move: [-tip.rank(view, move) for tip in heeded])


def left_by(tips: Sequence[Tip[V, M]], view: V) -> Sequence[M]:
    """The legal moves that are left when each tip in turn has had its say."""
    moves: Sequence[M] = view.legal_moves()
    for tip in tips:
        moves = tip.best(view, moves) if moves[1:] else moves
    return moves


def following(tips: Sequence[Tip[V, M]]) -> Bot[V | MatchView[V, M], M]:
    """A bot that follows the tips, the first before the rest, and otherwise moves at random."""

    def follower(view: V | MatchView[V, M], rng: Random) -> M:
        between_rounds = isinstance(view, MatchView) and view.choices
        return pick(between_rounds or left_by(tips, round_view(view)), rng)

    return follower


def lead(deal: S, bot: Bot[V, M], rival: Bot[V, M], seed: int) -> float:
    """The bot's score less its rivals' average, on one deal that it plays from every seat in turn."""
    players, total = deal.players, 0
    for seat in range(players):
        bots = [bot if at == seat else rival for at in range(players)]
        scores = play_out(deal, bots, derive(seed, "trial")).scores
        total += stakes.lead(scores, seat)
    return total / players / (players - 1)
