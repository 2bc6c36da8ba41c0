"""A base for a game's state, which derives what it can from the description."""

from collections.abc import Hashable
from typing import ClassVar, Self

from boardgames.core.description import Description
from boardgames.core.drafts import Draft
from boardgames.core.parts import Hands
from boardgames.core.pictured import Pictured
from boardgames.core.settings import Settings
from boardgames.core.state import State, check_seat


class Position(Pictured):
    """A base class for a game's state, which is a frozen dataclass with a `description`.

    It inherits `str`, `parse`, `players` and `view`, and a notebook shows it as a picture. Your class adds
    `deal`, `is_over`, `scores`, `legal_moves` and `play`.

    Keep every piece that has left play in some zone. The bots guess the hidden pieces from all those that
    they cannot see, so a piece that lies nowhere would be dealt again.

    >>> from dataclasses import dataclass
    >>> from boardgames.core import Choice, Description, Hands, Heaps, Position, ToMove, Zone
    >>> @dataclass(frozen=True)
    ... class Round(Position):
    ...     hands: tuple
    ...     stock: tuple
    ...     trumps: str
    ...     tricks: tuple
    ...     to_move: int
    ...     description = Description(
    ...         [rank + suit for suit in "♠♥" for rank in "JQKA"],
    ...         hands=Hands(),
    ...         stock=Zone("Stock", hidden=True, ordered=True),
    ...         trumps=Choice("Which suit is trumps?", ["♠", "♥"], "{choice} is trumps."),
    ...         tricks=Heaps(["{0}: tricks", "{1}: tricks"], most=4),
    ...         to_move=ToMove(),
    ...     )
    >>> print(Round.parse("hands: A♠ j♥ / K♠ Q♥; stock: J♠ A♥; trumps: ♥").view(0))
    hands: A♠ J♥ / 2 unseen; stock: 2 unseen; trumps: ♥; tricks: 0 0
    """

    description: ClassVar[Description[State[object, Hashable]]]

    @property
    def players(self) -> int:
        """How many seats there are: one for each hand, or else two."""
        hands = (name for name, part in self.description.parts.items() if isinstance(part, Hands))
        return next((len(getattr(self, name)) for name in hands), 2)

    def view(self, seat: int) -> Self:
        """A copy in which each piece that the seat cannot see is `"?"`."""
        description, seat = self.description, check_seat(seat, self.players)
        return (
            description.changed(self, lambda all: description.seen_by(all, seat))
            if description.secret
            else self
        )

    def __str__(self) -> str:
        return self.description.text_of(vars(self))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read what `str` wrote, however it is spaced and punctuated."""
        values = cls.description.values_in(text)
        cls.description.checked(values, Draft(Settings()))
        return cls(**values)
