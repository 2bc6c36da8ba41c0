"""The part of a game that puts a position on show."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic, TypeAlias

from boardgames.advice.analyst import Analyst
from boardgames.core import Description, Match, Misreading, NotationError, Rule, Settings
from boardgames.core.match import MatchBot, is_match_text
from boardgames.core.messages import _
from boardgames.core.state import M, S, V
from boardgames.table.drawing.board import Board
from boardgames.table.names import Name, Names, You


class Playable(Generic[S, V, M]):
    """The part of a `Game` that puts a position on show. Goals know no more of a game than this."""

    id: str
    name: str
    state: type[S]
    rules: Sequence[Rule]
    board: Board[S, M]
    bots: Mapping[str, MatchBot[V, M]]
    match: type[Match[S, V, M]] | None
    players: range
    seats: Names
    round_name: str
    analyst: Analyst[S, V, M] | None
    description: Description[S]
    hidden_hands: bool
    sample: Callable[[V, Random], S] | None
    options: Settings
    changed_in_code: tuple[str, ...]
    misreadings: Sequence[Misreading]

    def parse(self, position: str) -> Any:
        """Read a round, or a match if the text has a score sheet."""
        kind = self.match if self.match and is_match_text(position) else self.state
        return kind.parse(self.description.in_full(position))

    def parse_round(self, position: str) -> S:
        return self.state.parse(self.description.in_full(position))

    def names(self, players: int, you: int | None) -> Names:
        """What the seats are called."""
        return tuple(You(_("You")) if seat == you else Name(_(self.seats[seat])) for seat in range(players))


# A spec names its game and its goal in JSON, so the two first meet at run time.
AnyPlayable: TypeAlias = Playable[Any, Any, Any]


def analyst_of(game: Playable[S, V, M]) -> Analyst[S, V, M]:
    if game.analyst is None:
        raise NotationError(
            _("{game} has no `analyst` and no `sample`, so its moves cannot be weighed.", game=game.name)
        )
    return game.analyst
