"""Other readings of the rules, and variants."""

from dataclasses import dataclass

from boardgames.core import N_, Settings, setting


@dataclass(frozen=True)
class Options(Settings):
    """How a round or match of Up & Down is played. The defaults are the book's rules.

    >>> str(Options(bonus=20))
    'follow_closes=no single_closes=no rounds=4 bonus=20'
    """

    follow_closes: bool = setting(False, N_("A followed pile is turned over"))
    single_closes: bool = setting(False, N_("A single card always turns the pile over"))
    rounds: int = setting(4, N_("Rounds in the match"), low=1)
    bonus: int = setting(50, N_("Points for a perfect hand"), low=0)


STANDARD = Options()
