"""A reader's own game, in a package of its own. It uses only public names."""

from dataclasses import dataclass

from boardgames import IllegalMove, NotationError, Rule
from boardgames.core import Match, random_bot
from boardgames.table import Board, Game, MoveGoal, Verdict, button, felt, tag

TAKE = Rule("take", "Take one or two", "Take one stick or two. Whoever takes the last one wins.")


@dataclass(frozen=True)
class Heap:
    left: int
    to_move: int = 0
    players = 2

    @classmethod
    def deal(cls, players=2, seed=0, options=None):
        return cls(7 + seed % 2)

    @property
    def is_over(self):
        return self.left == 0

    @property
    def scores(self):
        return (self.to_move, 1 - self.to_move)

    def legal_moves(self):
        return [str(number) for number in (1, 2) if number <= self.left]

    def play(self, move):
        if move not in self.legal_moves():
            raise IllegalMove(TAKE, f"You cannot take {move} of {self.left} sticks.")
        return Heap(self.left - int(move), 1 - self.to_move)

    def view(self, seat):
        return self

    def __str__(self):
        return f"{self.left} {self.to_move}"

    @classmethod
    def parse(cls, text):
        if not text.split() or not all(word.isdecimal() for word in text.split()):
            raise NotationError(f"“{text}” is not a number of sticks and a seat.")
        return cls(*map(int, text.split()))


class OneHeap(Match):
    round_type, rule = Heap, TAKE


class TakeLast(MoveGoal):
    name = "take-last"

    def prompt(self, state):
        return "Take the last stick."

    def judge(self, line):
        return (
            Verdict(bool(line.state.scores[line.seat]), "The last stick has gone.")
            if line.state.is_over
            else None
        )


def draw(scene):
    moves = [button(f"Take {move}", f"play {move}") for move in scene.state.legal_moves()]
    return felt(tag("p", f"Sticks: {scene.state.left}"), scene.active and tag("div", moves, cls="bg-row"))


def steady(view, rng):
    return str(getattr(view, "round", view).left % 3 or 1)


BOTS = {"random": random_bot, "steady": steady}
GAME = Game("matchsticks", "Matchsticks", Heap, [TAKE], Board(draw), [TakeLast], BOTS, OneHeap)
