"""Simulated players of the trainer. Before each decision one imagines so many random lines of play."""

from random import Random
from statistics import fmean

from benchmarks.brute_force import Hand, Node, Tree, groupings, hand_of, splits
from boardgames.core import pick, shuffled
from boardgames.table.game import AnyGame
from boardgames.table.train.ids import Problem


def solves(game: AnyGame, problem: Problem, lines: int, rng: Random) -> bool:
    """Whether the player solves the puzzle. The opponents punish any slip."""
    if (hand := hand_of(problem)) is not None:
        # Whoever finds no grouping says that there is none.
        return not splits(hand) or any(_groups_at_random(hand, rng) for _ in range(lines))
    tree = Tree(game, problem)
    node = tree.root
    while tree.ending(node) is None:
        options = [tree.after(node, move) for move in shuffled(node.state.legal_moves(), rng)]
        if node.state.to_move != tree.seat:
            node = options[0]
        elif not tree.wins(node := _most_promising(tree, options, lines, rng)):
            return False
    return True


def _most_promising(tree: Tree, options: list[Node], lines: int, rng: Random) -> Node:
    # Each move starts with half a success, so one that has not been tried ranks above one that failed.
    results = [[0.5] for _ in options]
    for line in range(lines):
        node = options[line % len(options)]
        while (ending := tree.ending(node)) is None:
            node = tree.after(node, pick(node.state.legal_moves(), rng))
        results[line % len(options)].append(ending)
    return options[max(range(len(options)), key=lambda at: fmean(results[at]))]


def _groups_at_random(hand: Hand, rng: Random) -> bool:
    while hand and (ways := sorted(groupings(hand))):
        hand = pick(ways, rng)[1]
    return not hand
