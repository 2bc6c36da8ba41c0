"""The Button Up! solver and `strong` bot beside their peers. Times are process CPU time.

Run it with `python -m benchmarks.button_up`.
"""

from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from random import Random
from statistics import mean
from time import process_time
from typing import Any, TypeVar

from benchmarks import minimax
from benchmarks.report import print_table, verdict
from boardgames.button_up import BOTS, Battle, best_margin, ring_margins
from boardgames.button_up.bots import margins as solved
from boardgames.button_up.bots import packed
from boardgames.button_up.rules.pieces import for_seat

T = TypeVar("T")

BATTLES = 40
SIMULATIONS = 1_000
NO_OPENSPIEL = "not run: OpenSpiel is not installed"


def _timed(work: Callable[[], T]) -> tuple[T, float]:
    """The result and the time, starting with the solver's lasting caches empty."""
    for cached in (packed.margin, packed.tower_of, solved.solver):
        cached.cache_clear()
    start = process_time()
    return work(), process_time() - start


def cold_solve_seconds() -> float:
    """The time to solve all 1,680 rings with nothing stored: the least of three runs."""
    return _fastest(ring_margins)[1]


def _beside(seconds: float, ours: float, same: bool) -> str:
    values = "the same values" if same else "different values"
    return f"{ours:.3f} s | {seconds:.3f} s | {seconds / ours:.1f} times faster, {values}"


def _alpha_beta_rows(ours: float) -> list[str]:
    peer, target = "OpenSpiel's `alpha_beta_search`", "the same values; report the ratio"
    if not find_spec("pyspiel"):
        return [f"{peer} | {ours:.3f} s | | | {target} | {NO_OPENSPIEL}"]
    from open_spiel.python.algorithms.minimax import alpha_beta_search

    from benchmarks.openspiel import Game, QuickState, State

    game, margins = Game(), ring_margins()

    def row(adapter: str, start: Callable[[packed.Ring], Any]) -> str:
        found, seconds = _timed(
            lambda: {ring: alpha_beta_search(game, start(packed.pack(ring)))[0] for ring in margins}
        )
        same = found == margins
        return f"{peer}, {adapter} | {_beside(seconds, ours, same)} | {target} | {verdict(same)}"

    return [
        row("on a `pyspiel.State`", lambda ring: State(game, ring, 0)),
        row("on a plain Python state", lambda ring: QuickState(ring, 0)),
    ]


def _fastest(work: Callable[[], T]) -> tuple[T, float]:
    return min((_timed(work) for _ in range(3)), key=lambda run: run[1])


def _minimax_rows(ours: float) -> list[str]:
    margins = ring_margins()
    found, seconds = _fastest(lambda: minimax.solve(margins))
    singly = _fastest(lambda: {ring: best_margin(Battle(tuple(ring))) for ring in margins})
    rows = []
    for how, (solution, taken) in {
        "`ring_margins`": (margins, ours),
        "`best_margin` for each ring": singly,
    }.items():
        same = found == solution
        met = verdict(same and seconds >= 2 * taken)
        rows.append(
            f"plain memoised minimax, and {how} | {_beside(seconds, taken, same)} | 2 times faster | {met}"
        )
    return rows


def _mcts_row() -> str:
    peer = f"OpenSpiel's `MCTSBot`, {SIMULATIONS:,} simulations"
    target = "never worse than the solved margin, in a tenth of the time"
    if not find_spec("pyspiel"):
        return f"{peer} | | | | {target} | {NO_OPENSPIEL}"
    from numpy.random import RandomState
    from open_spiel.python.algorithms.mcts import MCTSBot, RandomRolloutEvaluator

    from benchmarks.openspiel import MOST, Game, QuickState

    chance = RandomState(0)
    bot = MCTSBot(Game(), MOST, SIMULATIONS, RandomRolloutEvaluator(1, chance), random_state=chance)

    def mcts(battle: Battle, rng: Random) -> int:
        places = [place for place, tower in enumerate(battle.towers, 1) if tower]
        return places[int(bot.step(QuickState(packed.pack(battle.towers), battle.to_move)))]

    ours: list[float] = []
    theirs: list[float] = []
    gains = []
    for seed in range(BATTLES):
        battle, seat, rng = Battle.deal(seed=seed), seed % 2, Random(seed)
        solved = best_margin(battle)
        while not battle.is_over:
            player, times = (BOTS["strong"], ours) if battle.to_move == seat else (mcts, theirs)
            move, seconds = _timed(partial(player, battle, rng))
            times.append(seconds)
            battle = battle.play(move)
        gains.append(for_seat(seat, battle.margin - solved))
    quick, slow, worse = mean(ours), mean(theirs), sum(gain < 0 for gain in gains)
    result = (
        f"{slow / quick:.1f} times faster; worse than solved in {worse} of {BATTLES} battles, "
        f"better in {sum(gain > 0 for gain in gains)}"
    )
    met = verdict(not worse and slow >= 10 * quick)
    return f"{peer} | {quick * 1000:.2f} ms | {slow * 1000:.2f} ms | {result} | {target} | {met}"


def _print_table(title: str, rows: list[str]) -> None:
    print_table(title, ["beside", "ours", "theirs", "result", "target", "verdict"], ([row] for row in rows))


def main() -> None:
    """Print the figures as Markdown tables."""
    ours = cold_solve_seconds()
    _print_table("Button Up!: all 1,680 rings from cold", [*_minimax_rows(ours), *_alpha_beta_rows(ours)])
    _print_table("Button Up!: an average move of `strong` in lone battles", [_mcts_row()])


if __name__ == "__main__":
    main()
