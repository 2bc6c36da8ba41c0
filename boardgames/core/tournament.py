"""Bots against bots, with results that depend on the seed alone."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import TypeVar

from boardgames.core.chance import derive
from boardgames.core.rules import IllegalMove, NotationError
from boardgames.core.state import Bot, Move, State

S = TypeVar("S", bound=State)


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
    """Let the bots, one for each seat, play a round or a match to its end."""
    rng = Random(derive(seed, "bots"))
    while not state.is_over:
        _, state = bot_turn(bots[state.to_move], state, rng)
    return state


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% Wilson interval for a share of wins."""
    z, share = 1.96, wins / games
    middle = share + z * z / (2 * games)
    spread = z * sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    return max(0, (middle - spread) / (1 + z * z / games)), min(1, (middle + spread) / (1 + z * z / games))
