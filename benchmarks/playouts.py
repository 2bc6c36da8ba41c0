"""Random playouts of each game, beside OpenSpiel's pure-Python block dominoes.

A move is a player's decision. Dealing is timed on both sides and counted on neither. OpenSpiel deals one tile
to a step, so the last column gives the harder comparison in which those steps count as moves for it alone.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from time import process_time
from typing import Any, TypeAlias

from benchmarks.report import print_table, verdict
from boardgames import auf_und_ab, button_up, up_and_down
from boardgames.core import State, pick
from boardgames.core.state import S

Playout: TypeAlias = Callable[[int, Random], tuple[int, int]]

TARGET = 2
PEER = "OpenSpiel `python_block_dominoes`"
TURNS = 10
SECONDS_A_TURN = 0.15

DEALS: dict[str, Callable[..., State[Any, Any]]] = {
    "Up & Down, 3 players": partial(up_and_down.Round.deal, players=3),
    "Auf & Ab, 3 players": partial(auf_und_ab.Round.deal, players=3),
    "Button Up!": button_up.Battle.deal,
}


def play_ours(deal: Callable[..., S], seed: int, rng: Random) -> tuple[int, int]:
    """Play one round at random. Gives the moves, and the steps of dealing."""
    state, moves = deal(seed=seed), 0
    while not state.is_over:
        state, moves = state.play(pick(state.legal_moves(), rng)), moves + 1
    return moves, 0


def play_dominoes(game: Any, seed: int, rng: Random) -> tuple[int, int]:
    """The same for an OpenSpiel game whose chance outcomes are equally likely."""
    state, moves, dealt = game.new_initial_state(), 0, 0
    while not state.is_terminal():
        if state.is_chance_node():
            action, dealt = pick(state.chance_outcomes(), rng)[0], dealt + 1
        else:
            action, moves = pick(state.legal_actions(), rng), moves + 1
        state.apply_action(action)
    return moves, dealt


def rates(playouts: dict[str, Playout]) -> dict[str, tuple[float, float]]:
    """Moves and dealing steps a CPU second. The games take short turns, so a busy spell slows them alike."""
    rng, seed = Random(0), 0
    totals = dict.fromkeys(playouts, (0, 0, 0.0))
    for _ in range(TURNS):
        for name, playout in playouts.items():
            (moves, dealt, spent), start = totals[name], process_time()
            while (elapsed := process_time() - start) < SECONDS_A_TURN:
                more_moves, more_dealt = playout(seed, rng)
                moves, dealt, seed = moves + more_moves, dealt + more_dealt, seed + 1
            totals[name] = moves, dealt, spent + elapsed
    return {name: (moves / spent, dealt / spent) for name, (moves, dealt, spent) in totals.items()}


def main() -> None:
    """Print the table."""
    try:
        import open_spiel.python.games  # noqa: F401 (importing it registers the Python games)
        import pyspiel
    except ImportError:
        print("Skipped: the baseline needs OpenSpiel. Install it with `pip install open_spiel`.")
        return
    playouts: dict[str, Playout] = {name: partial(play_ours, deal) for name, deal in DEALS.items()}
    measured = rates(playouts | {PEER: partial(play_dominoes, pyspiel.load_game("python_block_dominoes"))})
    peer, dealing = measured.pop(PEER)
    rows = [
        [
            name,
            f"{rate:,.0f}",
            f"{rate / peer:.1f}",
            verdict(rate >= TARGET * peer),
            f"{rate / (peer + dealing):.1f}",
        ]
        for name, (rate, _) in measured.items()
    ]
    heads = ["game", "moves a second", "ratio", f"at least {TARGET}", "ratio if dealing a domino is a move"]
    print_table("Random playouts", heads, [[PEER, f"{peer:,.0f}", "1.0", "", ""], *rows])


if __name__ == "__main__":
    main()
