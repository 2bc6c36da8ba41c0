"""Bots against bots, with results that depend on the seed alone."""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple, TypeVar

from boardgames.core.chance import derive
from boardgames.core.rules import IllegalMove, NotationError
from boardgames.core.state import Bot, Move, State

S = TypeVar("S", bound=State)

_Z = 1.96


class BotError(RuntimeError):
    """A bot raised or played illegally. `position` is where, so that it can be tried again."""

    def __init__(self, message: str, position: State) -> None:
        super().__init__(message, position)
        self.position = position

    def __str__(self) -> str:
        return f"{self.args[0]}\nThe position: {self.position}"


def bot_turn(bot: Bot, state: S, rng: Random) -> tuple[Move, S]:
    """Show a bot its seat's view and play its answer. Gives the move and the next position."""
    who = f"The bot {getattr(bot, '__name__', '')} in seat {state.to_move}"
    try:
        move = bot(state.view(state.to_move), rng)
    except Exception as error:
        raise BotError(f"{who} raised {type(error).__name__}: {error}", state) from error
    try:
        return move, state.play(move)
    except IllegalMove as error:
        raise BotError(f"{who} played “{move}”, against the rule {error.rule.id}: {error}", state) from error
    except (NotationError, TypeError, AttributeError) as error:
        raise BotError(f"{who} gave {move!r}, which is not a move: {error}", state) from error


def play_out(state: S, bots: Sequence[Bot], seed: int = 0) -> S:
    """Let the bots, one for each seat, play a round or a match to its end.

    >>> from boardgames.button_up import BOTS, Battle
    >>> play_out(Battle(["WR", "WB"]), [BOTS["strong"], BOTS["random"]]).scores
    (2, 0)
    """
    rng = Random(derive(seed, "bots"))
    while not state.is_over:
        _, state = bot_turn(bots[state.to_move], state, rng)
    return state


def contest(start: Callable[..., Any], bot: Bot, rival: Bot, players: int, seed: int, number: int) -> float:
    """The bot's share of the win in one match against rivals. It plays each deal from every seat in turn."""
    deal, seat = divmod(number, players)
    match = start(players=players, seed=derive(seed, "match", deal))
    bots = [bot if at == seat else rival for at in range(players)]
    winners = play_out(match, bots, derive(seed, number)).winners
    return 1 / len(winners) if seat in winners else 0


class Estimate(NamedTuple):
    """A measured value with its 95% confidence interval.

    >>> print(Estimate.of_mean([1, 2, 3, 6]))
    3.00 (0.88 to 5.12)
    >>> f"{Estimate.of_share(70, 100):.0%}"
    '70% (60% to 78%)'
    """

    value: float
    low: float
    high: float

    @classmethod
    def of_mean(cls, samples: Iterable[float]) -> "Estimate":
        """The mean of many independent samples."""
        values = list(samples)
        mean, spread = fmean(values), _Z * stdev(values) / sqrt(len(values))
        return cls(mean, mean - spread, mean + spread)

    @classmethod
    def of_share(cls, wins: float, games: int) -> "Estimate":
        """A share of wins, with Wilson's interval."""
        share, scale = wins / games, 1 + _Z * _Z / games
        middle = share + _Z * _Z / (2 * games)
        spread = _Z * sqrt(share * (1 - share) / games + _Z * _Z / (4 * games * games))
        return cls(share, max(0, (middle - spread) / scale), min(1, (middle + spread) / scale))

    def __format__(self, spec: str) -> str:
        value, low, high = (format(number, spec or ".2f") for number in self)
        return f"{value} ({low} to {high})"

    def __str__(self) -> str:
        return format(self)
