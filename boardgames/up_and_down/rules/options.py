"""Other readings of the rules, and variants."""

from dataclasses import dataclass

from boardgames.core import N_, NotationError, Settings, _, setting
from boardgames.up_and_down.rules.pieces import DECK
from boardgames.up_and_down.rules.rulebook import HAND_SIZE, PLAYERS, QUIET_TURNS_EACH, TURNED_UP


@dataclass(frozen=True)
class Options(Settings):
    """How a round or match of Up & Down is played. The defaults are the book's rules.

    >>> str(Options(bonus=20))
    'follow_closes=no single_closes=no rounds=4 bonus=20'
    >>> str(Options(hand_size=8))
    'follow_closes=no single_closes=no rounds=4 bonus=50 hand_size=8'
    """

    follow_closes: bool = setting(False, N_("A followed pile is turned over"))
    single_closes: bool = setting(False, N_("A single card always turns the pile over"))
    rounds: int = setting(4, N_("Rounds in the match"), low=1)
    bonus: int = setting(50, N_("Points for a perfect hand"), low=0)
    hand_size: int = setting(HAND_SIZE, N_("Cards dealt to each player"), low=1, added=True)
    quiet_turns: int = setting(
        QUIET_TURNS_EACH, N_("Quiet turns for each player"), low=1, high=99, added=True
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        check_dealt(self, PLAYERS[0])


def check_dealt(options: Options, players: int) -> None:
    """Refuse hands for which the deck is too small."""
    if (needed := players * options.hand_size + TURNED_UP) > len(DECK):
        told = N_("{players} hands of {size} and the two piles take {n} cards. The game has only {most}.")
        raise NotationError(_(told, players=players, size=options.hand_size, n=needed, most=len(DECK)))


STANDARD = Options()
