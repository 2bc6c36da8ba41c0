"""A second way to judge a trainer's puzzle: plain search over the engine, sharing nothing with the goals."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations
from random import Random
from typing import Any, NamedTuple, TypeAlias

from boardgames.table.game import AnyGame
from boardgames.table.train.ids import Problem
from boardgames.up_and_down.board.drawing import STOCK_SHOWN

Hand: TypeAlias = tuple[int, ...]


class Node(NamedTuple):
    """A position, how many moves the reader has made, and the last move with who made it."""

    state: Any
    own_moves: int = 0
    last_move: Any = None
    last_seat: int = -1


def _ending(goal: str, start: Any) -> Callable[[Node], bool | None]:
    """Whether a node is won or lost, or None if play goes on."""
    name, *words = goal.split()
    setting, seat = dict(word.split("=") for word in words), start.to_move

    def lead(state: Any) -> int:
        return int(state.scores[seat] - max(n for other, n in enumerate(state.scores) if other != seat))

    def ending(node: Node) -> bool | None:
        state, over = node.state, node.state.is_over
        match name:
            case "go-out":
                return not state.hands[seat] if over else None
            case "win":
                return lead(state) >= int(setting["by"]) if over else None
            case "last-move":
                return node.last_seat == seat if over else None
            case "score":
                return splits(state.hands[seat]) if node.own_moves else None
            case "block" if node.own_moves:
                return node.last_move.open and all(move.kind != "neutralise" for move in state.legal_moves())
            case "end-ahead" if state.seed != start.seed:
                return False  # A win that needs a reshuffle would be a guess.
            case "end-ahead" if over or (node.own_moves == int(setting["moves"]) and state.to_move == seat):
                return over and lead(state) > 0
        return None

    return ending


class Tree:
    """The whole tree of a puzzle that is solved by moves."""

    def __init__(self, game: AnyGame, problem: Problem) -> None:
        self.root = Node(game.parse(problem.position))
        self.seat, self.ending = self.root.state.to_move, _ending(problem.goal, self.root.state)

    def after(self, node: Node, move: Any) -> Node:
        mover = node.state.to_move
        return Node(node.state.play(move), node.own_moves + (mover == self.seat), move, mover)

    def wins(self, node: Node) -> bool:
        if (ending := self.ending(node)) is not None:
            return ending
        outcomes = (self.wins(self.after(node, move)) for move in node.state.legal_moves())
        return any(outcomes) if node.state.to_move == self.seat else all(outcomes)


def groupings(hand: Hand) -> Iterator[tuple[int, Hand]]:
    """For every group in a sorted hand, its size and what it leaves."""
    for head in set(hand):
        others = [card for card in hand if card * head < 0 and abs(card) <= abs(head)]
        for size in range(1, abs(head) + 1):
            for helpers in sorted({cards for cards in combinations(others, size) if sum(cards) == -head}):
                rest = list(hand)
                for card in (head, *helpers):
                    rest.remove(card)
                yield size + 1, tuple(rest)


@cache
def splits(hand: Hand) -> bool:
    return sum(hand) == 0 and any(not rest or splits(rest) for _, rest in groupings(hand))


def _greedy_splits(hand: Hand) -> bool:
    """Cancel equal pairs, and then give the biggest card that has a group its shortest one."""
    while hand and (ways := list(groupings(hand))):
        hand = min(ways, key=lambda way: (way[0] > 2, _biggest_last(hand, way[1]), way[0]))[1]
    return not hand


def _biggest_last(hand: Hand, rest: Hand) -> tuple[int, int]:
    head = max((card for card in hand if hand.count(card) > rest.count(card)), key=abs)
    return -abs(head), -head


def hand_of(problem: Problem) -> Hand | None:
    """The cards, if the puzzle is to neutralise a hand."""
    grouping = problem.goal.startswith("neutralise-hand")
    return tuple(sorted(map(int, problem.position.split()))) if grouping else None


def fault(game: AnyGame, problem: Problem, level: int) -> str:
    """What is wrong with a puzzle, or nothing."""
    step = problem.start(game).best()
    if step is None:
        return "the table finds no answer"
    if (hand := hand_of(problem)) is not None:
        if (step.actions != ("impossible",)) != splits(hand):
            return "the table's answer is wrong"
        return "greedy grouping solves it" * (level > 1 and _greedy_splits(hand))
    tree = Tree(game, problem)
    start = tree.root.state
    if len(getattr(start, "stock", ())) > STOCK_SHOWN:
        return "part of the stock is hidden"
    wins = {move: tree.wins(tree.after(tree.root, move)) for move in start.legal_moves()}
    answered: Any = problem.start(game).follow(step.actions)
    if not wins[answered.line.turns[0].move]:
        return "the table's answer is wrong"
    if level == 1:
        return "it cannot be failed" * _cannot_fail(tree, tree.root)
    return "the steady bot's move solves it" * wins[game.bots["steady"](start.view(tree.seat), Random(0))]


def _cannot_fail(tree: Tree, node: Node) -> bool:
    if (ending := tree.ending(node)) is not None:
        return ending
    return all(_cannot_fail(tree, tree.after(node, move)) for move in node.state.legal_moves())
