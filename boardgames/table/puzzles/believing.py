"""What somebody makes of a puzzle who holds a misreading, and otherwise plays perfectly."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from boardgames.core import IllegalMove, Match, Misreading, NotationError, Settings
from boardgames.core.json_text import Json
from boardgames.core.match import with_rounds
from boardgames.core.state import M, S, V
from boardgames.core.turns import RoundOrMatch
from boardgames.core.variants import Changeable
from boardgames.table.drawing.playable import AnyPlayable, Playable
from boardgames.table.puzzles.task import Clicks, Task


class Believed(Playable[S, V, M]):
    """A game with its own board and words, which reads every position under the misread rules."""

    def __init__(self, game: Playable[S, V, M], held: tuple[Misreading, ...]) -> None:
        vars(self).update(vars(game), bots={}, analyst=None, misreadings=held)
        self._changed: Json = {name: value for one in held for name, value in one.options.items()}
        self.options = self._misread(game.options)
        self.state = _combined(game.state, held)
        self.match = game.match and with_rounds(_combined(game.match, held), self.state)
        # Each wrong answer to a puzzle has its position read again, under every misreading.
        vars(self).update(parse=lru_cache(8)(self.parse), parse_round=lru_cache(8)(self.parse_round))

    def _misread(self, options: Settings) -> Settings:
        return replace(options, **self._changed)

    def _with_options(self, state: S) -> S:
        if self._changed:
            vars(state)["options"] = self._misread(vars(state)["options"])
        return state

    def parse(self, position: str) -> RoundOrMatch[S]:
        state: RoundOrMatch[S] = super().parse(position)
        self._with_options(state.round if isinstance(state, Match) else state)
        return state

    def parse_round(self, position: str) -> S:
        return self._with_options(super().parse_round(position))

    def seen(self, round: S) -> S:
        """A round of the real game, under the options that it has itself."""
        if not isinstance(round, Changeable):
            return self._with_options(self.state.parse(str(round)))
        vars(copy := object.__new__(self.state)).update(vars(round))  # Far quicker, and it caches nothing.
        return self._with_options(copy)


def _combined(book: type, held: tuple[Misreading, ...]) -> type:
    kinds = tuple(one.change for one in held if isinstance(one.change, type) and issubclass(one.change, book))
    return type(book.__name__, kinds, {}) if kinds[1:] else (*kinds, book)[0]


@lru_cache(maxsize=256)
def believed(game: Playable[S, V, M], *held: Misreading) -> Believed[S, V, M]:
    return Believed(game, held)


def taken_for_right(task: Task, game: AnyPlayable) -> list[Clicks] | None:
    """The decisions that somebody who goes by that game's rules expects to win with.

    It is None if the position cannot come about under those rules, which then predict nothing.
    """
    with suppress(IllegalMove, NotationError):
        return list(task.under(game).winning())
    return None


def goes_wrong(task: Task, game: AnyPlayable) -> bool:
    """Whether that somebody fails, whichever of those decisions they make. To see none is to fail too."""

    def fails(clicks: Clicks) -> bool:
        try:
            after = task.follow(clicks)
        except IllegalMove:
            return True
        return after.lost or (after.verdict is None and goes_wrong(after, game))

    return (decisions := taken_for_right(task, game)) is not None and all(map(fails, decisions))
