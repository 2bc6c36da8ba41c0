"""The advice against OpenSpiel's `ISMCTSBot`, with the same time and the same guesses at hidden cards."""

from collections.abc import Hashable, Iterator
from functools import partial
from importlib.util import find_spec
from random import Random
from time import process_time
from types import SimpleNamespace
from typing import Generic, Self

from benchmarks.contests import CARD_GAMES, SEED, game_of
from benchmarks.report import print_table, verdict
from boardgames import auf_und_ab, up_and_down
from boardgames.advice.stakes import lead
from boardgames.auf_und_ab.bots import sampling as auf_und_ab_sampling
from boardgames.core import Estimate
from boardgames.core.chance import derive
from boardgames.core.state import S
from boardgames.notebook import simulate
from boardgames.table.drawing.playable import analyst_of
from boardgames.table.game import match_type
from boardgames.up_and_down.bots import sampling as up_and_down_sampling

MATCHES = {"up-and-down": 16, "auf-und-ab": 18}
EXPLORATION = {"up-and-down": 30, "auf-und-ab": 10}  # About the spread of a round's result.
FIRST_GUESS = 100  # Simulations, until it is known how long one takes.


class Position(Generic[S]):
    """A round with the methods that OpenSpiel's Python algorithms use. An action is a legal move's index."""

    def __init__(self, state: S, moves: tuple[Hashable, ...] = ()) -> None:
        self.state, self.moves, self.legal = state, moves, state.legal_moves()

    def clone(self) -> Self:
        return type(self)(self.state, self.moves)

    def get_game(self) -> SimpleNamespace:
        import pyspiel

        kind = pyspiel.GameType
        told = SimpleNamespace(
            dynamics=kind.Dynamics.SEQUENTIAL, information=kind.Information.IMPERFECT_INFORMATION
        )
        return SimpleNamespace(get_type=lambda: told)

    def current_player(self) -> int:
        return self.state.to_move

    def information_state_string(self) -> Hashable:
        """What the mover has seen since the search began."""
        return self.moves, self.state.view(self.state.to_move).hand

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return not self.legal

    def legal_actions(self, player: int | None = None) -> list[int]:
        return list(range(len(self.legal)))

    def apply_action(self, action: int) -> None:
        self.moves, self.state = (*self.moves, self.legal[action]), self.state.play(self.legal[action])
        self.legal = self.state.legal_moves()

    def returns(self) -> list[float]:
        scores = self.state.scores
        return [lead(scores, seat) / (len(scores) - 1) for seat in range(len(scores))]


def _guesses(
    view: up_and_down.View | auf_und_ab.View, rng: Random
) -> Iterator[up_and_down.Round | auf_und_ab.Round]:
    if isinstance(view, up_and_down.View):
        return (
            up_and_down_sampling.as_round(view, one, rng)
            for one in up_and_down_sampling.hidden_cards(view, rng)
        )
    return (
        auf_und_ab_sampling.as_round(view, hands)
        for hands, _steady in auf_und_ab_sampling.hidden_hands(view, rng)
    )


def duel(game_id: str, number: int) -> tuple[float, float, float]:
    """The advice's share of one match, and the mean seconds that it and its rivals took for a decision."""
    from numpy.random import RandomState
    from open_spiel.python.algorithms.ismcts import ISMCTSBot
    from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

    game, chance, rng = game_of(game_id), RandomState(number), Random(number)
    deal, seat = divmod(number, game.players[0])
    match = match_type(game).start(game.players[0], derive(SEED, "ismcts", deal))
    ours, theirs, each = list[float](), list[float](), 0.0
    while not match.is_over:
        view, start = match.view(match.to_move), process_time()
        if not (moves := view.legal_moves())[1:]:
            move = moves[0]
        elif match.to_move == seat:
            move = analyst_of(game).expert(view, rng)
            ours.append(process_time() - start)
        else:
            # It has our mean time, and whatever it has left unused so far.
            due = sum(ours) / len(ours) * (len(theirs) + 1) - sum(theirs) if ours else 0
            simulations = max(int(due / each), 10) if each and ours else FIRST_GUESS
            evaluator, guesses = RandomRolloutEvaluator(1, chance), _guesses(view.round, rng)
            bot = ISMCTSBot(None, evaluator, EXPLORATION[game_id], simulations, random_state=chance)
            bot.set_resampler(lambda _state, _seat, guesses=guesses: Position(next(guesses)))
            move = moves[bot.step(Position(match.round))]
            theirs.append(process_time() - start)
            each = max(theirs[-1] / simulations, each / 2)
        match = match.play(move)
    return (seat in match.winners) / len(match.winners), sum(ours) / len(ours), sum(theirs) / len(theirs)


def main() -> None:
    if not find_spec("pyspiel"):
        print("This benchmark needs the optional `open_spiel` package.")
        return
    rows = []
    for game_id in CARD_GAMES:
        shares, ours, theirs = zip(*simulate(partial(duel, game_id), MATCHES[game_id]), strict=True)
        won, par = Estimate.of_share(sum(shares), len(shares)), 1 / game_of(game_id).players[0]
        times = (f"{1000 * sum(run) / len(run):.0f} ms" for run in (ours, theirs))
        rows.append(
            [game_of(game_id).name, len(shares), *times, f"{won:.0%}", f"{par:.0%}", verdict(won.low > par)]
        )
    heads = ["game", "matches", "our decision", "theirs", "won (95% interval)", "par", "above par"]
    print_table("Against `ISMCTSBot`", heads, rows)


if __name__ == "__main__":
    main()
