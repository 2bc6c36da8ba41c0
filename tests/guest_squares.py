"""A game on four squares: each player places a man, and then slides it. The first to reach b2 wins."""

from dataclasses import dataclass

from boardgames import IllegalMove, Rule
from boardgames.core import Choice, Description, Position, Squares, ToMove
from boardgames.table import Board, Game, Grid, Place

SLIDE = Rule("slide", "Slide", "Slide your man to an empty square beside it.")
POINTS = ["a2", "b2", "a1", "b1"]


@dataclass(frozen=True)
class Corner(Position):
    board: tuple = ("-",) * 4
    wind: str = "north"
    to_move: int = 0

    description = Description(
        board=Squares(POINTS, ["-", "X", "O"]),
        wind=Choice("Where is the wind?", ["north", "south"], "The wind is in the {choice}."),
        to_move=ToMove(),
    )

    @classmethod
    def deal(cls, players, seed):
        return cls()

    @property
    def is_over(self):
        return self.board[1] != "-"

    @property
    def scores(self):
        return tuple(int(self.board[1] == man) for man in "XO")

    def legal_moves(self):
        empty = [point for point, held in zip(POINTS, self.board, strict=True) if held == "-"]
        if (man := "XO"[self.to_move]) not in self.board:
            return [point for point in empty if point != "b2" and not self.is_over]
        start = POINTS[self.board.index(man)]
        return [f"{start}-{end}" for end in empty if {*start} & {*end} and not self.is_over]

    def play(self, move):
        if move not in self.legal_moves():
            raise IllegalMove(SLIDE, f"{move} is no slide.")
        changes = {move[:2]: "-"} | {move[-2:]: "XO"[self.to_move]}
        board = tuple(map(changes.get, POINTS, self.board))
        return Corner(board, self.wind, 1 - self.to_move)


GRID = Grid(*([Place(point, point) for point in row] for row in (POINTS[:2], POINTS[2:])))
GAME = Game("corner", "Corner", Corner, [SLIDE], Board(layout=[GRID]))
