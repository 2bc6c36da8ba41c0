"""A wrong belief about a rule, as a small variant of its game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import TypeAlias

from boardgames.core.rules import Rule
from boardgames.core.settings import Settings, Value

Proposal: TypeAlias = tuple[object, str] | None  # A position or its text, and a goal's text.
Proposer: TypeAlias = Callable[[Random, int, Settings], Proposal]


@dataclass(frozen=True, eq=False)
class Misreading:
    """A rule as some readers take it to be. The book's puzzles must catch it, and its tables explain it.

    :ivar id: Its name in stored progress, so it must never change.
    :ivar rule: The `Rule` that is misread.
    :ivar belief: The wrong rule in one sentence, as its believer would state it.
    :ivar change: A subclass of the game's round or match that plays the wrong rule. If options play it, give
        their values by name instead.
    :ivar propose: `propose(rng, level, options)` gives a small position and a goal's text, or None. The
        trainer keeps those at which a believer goes wrong. The level runs from 1 to 5. Without it, a
        misreading of the round gets its puzzles from random play.
    :ivar fits: `fits(options)` says whether it is a misreading under those options too.
    """

    id: str
    rule: Rule
    belief: str
    change: type | Mapping[str, Value]
    propose: Proposer | None = None
    fits: Callable[[Settings], bool] = field(default=lambda options: True, repr=False)

    @property
    def options(self) -> Mapping[str, Value]:
        """The options that play it, if any do. Some tables play so on purpose."""
        return {} if isinstance(self.change, type) else self.change

    def holds_under(self, options: Settings) -> bool:
        """Whether it is wrong for somebody who plays by these options."""
        chosen = self.options and all(getattr(options, name) == one for name, one in self.options.items())
        return not chosen and self.fits(options)
