"""Rules, and the two ways in which a move can be refused."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rule:
    """One rule of a game: the source of its rule box, its line on the rules card and its refusals.

    `house` says what the book decided where its sources are silent, and `option` names another reading
    that the engine can play. `part` is the heading under which the rules card lists it.
    """

    id: str
    title: str
    statement: str
    house: str = ""
    option: str = ""
    part: str = "Your turn"


class NotationError(ValueError):
    """Text that cannot be read, or a position that cannot exist."""


class IllegalMove(ValueError):
    """A move that can be read but breaks `rule`. The message speaks of the pieces in question."""

    def __init__(self, rule: Rule, explanation: str) -> None:
        super().__init__(explanation)
        self.rule = rule

    def __reduce__(self) -> tuple[type["IllegalMove"], tuple[Rule, str]]:
        # Tournaments send errors between processes, and the default would drop the rule.
        return type(self), (self.rule, str(self))
