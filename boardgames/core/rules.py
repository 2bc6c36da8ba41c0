"""Rules, and the two ways in which a move can be refused."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from boardgames.core.messages import N_

SET_UP, YOUR_TURN, SCORING = N_("Set-up"), N_("Your turn"), N_("Scoring")


@dataclass(frozen=True)
class Rule:
    """One rule of a game: the source of its rule box, its line on the rules card and its refusals.

    `house` says what the book decided where its sources are silent, and `option` names another reading
    that the engine can play. `part` is the heading under which the rules card lists it. If it
    belongs under two, `on_card` has it in pieces.
    """

    id: str
    title: str
    statement: str
    house: str = ""
    option: str = ""
    part: str = YOUR_TURN
    on_card: tuple["Rule", ...] = field(default=(), repr=False)


def applying(rules: Mapping[Rule, bool]) -> tuple[Rule, ...]:
    """The rules whose condition holds, in the order given."""
    return tuple(rule for rule, condition in rules.items() if condition)


class NotationError(ValueError):
    """Text that cannot be read, or a position that cannot exist."""


class IllegalMove(ValueError):
    """A move that can be read but breaks `rule`. The message speaks of the pieces in question.

    `clause` is the same rule, under a title that fits this refusal.
    """

    def __init__(self, rule: Rule, explanation: str) -> None:
        super().__init__(explanation)
        self.rule: Rule = getattr(rule, "whole", rule)
        self.clause = rule

    def __reduce__(self) -> tuple[type["IllegalMove"], tuple[Rule, str]]:
        # Tournaments send errors between processes, and the default would drop the rule.
        return type(self), (self.clause, str(self))
