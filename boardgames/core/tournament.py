"""Bots against bots, with results that depend on the seed alone."""

from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple, Protocol, TypeVar

from boardgames.core.chance import derive
from boardgames.core.messages import N_, _, numeral
from boardgames.core.rules import IllegalMove, NotationError
from boardgames.core.state import Bot, M, S, T_co, V, V_co

M_contra = TypeVar("M_contra", contravariant=True)

_Z = 1.96


class BotError(RuntimeError):
    """A bot raised or played illegally. `position` is where, so that it can be tried again."""

    def __init__(self, message: str, position: S) -> None:
        super().__init__(message, position)
        self.position = position

    def __str__(self) -> str:
        return "\n".join([self.args[0], _("The position: {position}", position=self.position)])


class Playable(Protocol[T_co, V_co, M_contra]):
    """A state once more, with its own class as a parameter, so that one argument can give all three types."""

    def view(self, seat: int) -> V_co: ...

    def play(self, move: M_contra) -> T_co: ...


def bot_turn(bot: Bot[V, M], state: S, rng: Random) -> tuple[M, S]:
    """Show a bot its seat's view and play its answer. Gives the move and the next position."""

    def fault(told: str, error: Exception, **holes: str) -> BotError:
        name = getattr(bot, "__name__", "")
        return BotError(_(told, bot=name, seat=state.to_move, error=error, **holes), state)

    try:
        move = bot(state.view(state.to_move), rng)
    except Exception as error:
        told = N_("The bot {bot} in seat {seat} raised {kind}: {error}")
        raise fault(told, error, kind=type(error).__name__) from error
    try:
        return move, state.play(move)
    except IllegalMove as error:
        told = N_("The bot {bot} in seat {seat} played “{move}”, against the rule {rule}: {error}")
        raise fault(told, error, move=str(move), rule=error.rule.id) from error
    except (NotationError, TypeError, AttributeError) as error:
        told = N_("The bot {bot} in seat {seat} gave {move}, which is not a move: {error}")
        if move is None:
            told = N_("The bot {bot} in seat {seat} returned nothing. Does it lack a `return`?")
        raise fault(told, error, move=repr(move)) from error


def play_out(state: Playable[S, V, M], bots: Sequence[Bot[V, M]], seed: int = 0) -> S:
    """Let the bots, one for each seat, play a round or a match to its end.

    >>> from boardgames.button_up import BOTS, Battle
    >>> play_out(Battle(["WR", "WB"]), [BOTS["strong"], BOTS["random"]]).scores
    (2, 0)
    """
    given: Any = state  # It is an `S`, but Python has no way to ask for both types at once.
    end: S = given
    for turn in turns(end, bots, seed):
        end = turn[1]
    return end


def turns(state: S, bots: Sequence[Bot[V, M]], seed: int) -> Iterator[tuple[M, S]]:
    """Each move of that game, with the position after it."""
    rng = Random(derive(seed, "bots"))
    while not state.is_over:
        move, state = bot_turn(bots[state.to_move], state, rng)
        yield move, state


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
        value, low, high = (numeral(number, spec or ".2f") for number in self)
        return _("{value} ({low} to {high})", value=value, low=low, high=high)

    def __str__(self) -> str:
        return format(self)
