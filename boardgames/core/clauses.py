"""The parts of a rule that its title does not speak of."""

from boardgames.core.messages import N_
from boardgames.core.rules import Rule


class Clause(Rule):
    """One part of a rule, under a title that fits a refusal of that part. It is equal to the whole rule.

    >>> take = Rule("take", "Take one or two sticks", "Take one or two sticks. Nobody may pass.")
    >>> passing = Clause(take, "Nobody may pass")
    >>> passing.id, passing.title, passing == take
    ('take', 'Nobody may pass', True)
    """

    whole: Rule

    def __init__(self, whole: Rule, title: str) -> None:
        vars(self).update(vars(whole), title=title, whole=whole)

    def __eq__(self, other: object) -> bool:
        return self.whole == getattr(other, "whole", other)

    def __hash__(self) -> int:
        return hash(self.whole)


def own_cards(rule: Rule) -> Clause:
    """What every rule for playing cards takes for granted."""
    return Clause(rule, N_("Play only cards that you hold"))
