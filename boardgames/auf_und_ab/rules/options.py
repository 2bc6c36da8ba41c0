"""Other readings of the rules, and variants."""

from dataclasses import dataclass

from boardgames.core import N_, Settings, setting


@dataclass(frozen=True)
class Options(Settings):
    """How a round or match of Auf & Ab is played. The defaults are the book's rules.

    With an even `switch_sum` one switch card is a double. It is one switch card even when it counts as two.
    With `count_values`, each card left scores the number that counts when the round ends, and a double once.

    >>> str(Options(switch_sum=7))
    'double_opens=no rounds=4 switches=yes switch_sum=7'
    """

    double_opens: bool = setting(False, N_("The first play must include the lowest double"))
    rounds: int = setting(4, N_("Rounds in the match"), low=1)
    switches: bool = setting(True, N_("Play with switch cards"))
    switch_sum: int = setting(9, N_("A switch card's numbers add up to"), low=0, high=18)
    count_values: bool = setting(False, N_("The cards left score their values"), added=True)


STANDARD = Options()
