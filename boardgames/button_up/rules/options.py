"""Another reading of the extra turn, and variants."""

from dataclasses import dataclass

from boardgames.core import N_, NotationError, Settings, _, setting
from boardgames.core.messages import sentences

MOST_BUTTONS = 10


@dataclass(frozen=True)
class Options(Settings):
    """How a battle or match of Button Up! is played. The defaults are the book's rules.

    A ring has at most ten buttons, because the `strong` bot solves every ring before it plays a match.

    >>> options = Options(each=2, extra_turn=False)
    >>> str(options), options.buttons
    ('each=2 whites=3 extra_turn=no target=15', 'RRBBWWW')
    """

    each: int = setting(3, N_("Buttons of each player's colour"), low=1, high=4)
    whites: int = setting(3, N_("White buttons"), low=1, high=5)
    extra_turn: bool = setting(True, N_("Like on like gives an extra turn"))
    target: int = setting(15, N_("Points that win the match"), low=1, high=30)
    extra_turn_after_overflow: bool = setting(False, N_("An overflow can give an extra turn too"), added=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.buttons) > MOST_BUTTONS:
            made = N_("{each} red, {each} black and {whites} white make {n} buttons.")
            made = _(made, each=self.each, whites=self.whites, n=len(self.buttons))
            limit = _("The limit is {most}, as a bigger ring takes too long to solve.", most=MOST_BUTTONS)
            raise NotationError(sentences(made, limit))

    @property
    def buttons(self) -> str:
        """One letter for each button in the box."""
        return "R" * self.each + "B" * self.each + "W" * self.whites


STANDARD = Options()
