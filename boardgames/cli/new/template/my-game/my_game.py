"""My Game. Two players take sticks from two heaps, until you put your own rules here."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from boardgames import IllegalMove, NotationError, Rule
from boardgames.core import Description, Heaps, Position, ToMove, pick
from boardgames.table import Board, Game, Place, Row

TAKE = Rule("take", "Take the last stick", "Take a stick from one heap, or one from both. The last one wins.")

MOVES = {"left": (1, 0), "right": (0, 1), "both": (1, 1)}


@dataclass(frozen=True)
class Sticks(Position):
    heaps: tuple[int, ...]
    to_move: int = 0

    description = Description(heaps=Heaps(["Left", "Right"], most=9), to_move=ToMove())

    @classmethod
    def deal(cls, players: int = 2, seed: int = 0) -> Self:
        return cls((7, pick([4, 5, 6], Random(seed))))

    @property
    def is_over(self) -> bool:
        return not any(self.heaps)

    @property
    def scores(self) -> tuple[int, int]:
        """Whoever would move next has lost."""
        return self.to_move, 1 - self.to_move

    def left_by(self, move: str) -> tuple[int, ...]:
        return tuple(heap - taken for heap, taken in zip(self.heaps, MOVES[move], strict=True))

    def legal_moves(self) -> list[str]:
        return [move for move in MOVES if min(self.left_by(move)) >= 0]

    def play(self, move: str) -> Self:
        if move not in MOVES:
            raise NotationError(f"“{move}” is not a move. Write left, right or both.")
        if move not in self.legal_moves():
            empty = "left" if self.left_by(move)[0] < 0 else "right"
            raise IllegalMove(TAKE, f"The {empty} heap is empty.")
        return replace(self, heaps=self.left_by(move), to_move=1 - self.to_move)


# No place makes the move `both`, so it gets a button under the board.
LAYOUT = [Row(Place("heaps0", "left"), Place("heaps1", "right"))]

GAME: Game[Sticks, Sticks, str] = Game(
    "my-game", "My Game", Sticks, [TAKE], Board(layout=LAYOUT), pitch="Take the last stick."
)
