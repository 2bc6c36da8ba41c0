"""A match in progress: who sits where, and every turn so far."""

from dataclasses import dataclass
from random import Random
from typing import Any, Self

from boardgames.core import IllegalMove, NotationError, Settings
from boardgames.core.chance import derive
from boardgames.core.record import Record
from boardgames.core.state import Move, evolve
from boardgames.core.text import listing, quote, within
from boardgames.core.tournament import bot_turn
from boardgames.table import stage
from boardgames.table.board import Names, Turn
from boardgames.table.game import Game
from boardgames.table.web import links

PERSON = "person"


def _check_seats(game: Game, seats: tuple[str, ...]) -> None:
    known = [PERSON, *game.bots]
    if strangers := [seat for seat in seats if seat not in known]:
        raise NotationError(f"A seat is taken by {listing(known, 'or')}, not {quote(strangers[0])}.")


@dataclass(frozen=True)
class Sitting:
    """Each of the `seats` is `person` or a bot's name."""

    game: Game
    seats: tuple[str, ...]
    start: Any
    turns: tuple[Turn, ...] = ()

    def __post_init__(self) -> None:
        _check_seats(self.game, self.seats)
        if len(self.seats) != self.start.players:
            raise NotationError(
                f"The position has {self.start.players} players, but {len(self.seats)} are seated."
            )

    @classmethod
    def deal(cls, game: Game, seats: tuple[str, ...], seed: int, options: Settings) -> Self:
        _check_seats(game, seats)
        return cls(game, seats, game.match.start(players=len(seats), seed=seed, options=options))

    @property
    def match(self) -> Any:
        return self.turns[-1].after if self.turns else self.start

    @property
    def last(self) -> Turn | None:
        return self.turns[-1] if self.turns else None

    @property
    def people(self) -> list[int]:
        return [seat for seat, kind in enumerate(self.seats) if kind == PERSON]

    @property
    def names(self) -> Names:
        return self.game.names(len(self.seats), self.people[0] if len(self.people) == 1 else None)

    @property
    def person_to_move(self) -> bool:
        return not self.match.is_over and self.seats[self.match.to_move] == PERSON

    def by_person(self, turn: Turn) -> bool:
        return bool(self.seats[turn.before.to_move] == PERSON)

    def rng(self, purpose: str) -> Random:
        """Chance that depends on the seed and the turn alone, so that an undone match replays the same."""
        return Random(derive(self.start.seed, purpose, len(self.turns)))

    def play(self, move: Move) -> Self:
        return evolve(self, turns=(*self.turns, stage.take_turn(self.match, move)))

    def play_bot(self) -> Self:
        move, _ = bot_turn(self.game.bots[self.seats[self.match.to_move]], self.match, self.rng("bot"))
        return self.play(move)

    def up_to(self, turn: int) -> Self:
        """The sitting as it was before that turn."""
        return evolve(self, turns=self.turns[:turn])

    def from_here(self) -> Self:
        """The position now, without the way to it."""
        return evolve(self, start=self.match, turns=())

    def this_round(self) -> range:
        """The turns of the round in play, or of the one that has just ended."""
        done = len(self.turns[-1].before.sheet) if self.turns else 0
        first = next((at for at, turn in enumerate(self.turns) if len(turn.before.sheet) == done), 0)
        return range(first, len(self.turns))

    def record(self) -> Record:
        start, moves = self.start, tuple(str(turn.move) for turn in self.turns)
        if start == Sitting.deal(self.game, self.seats, start.seed, start.options).start:
            return Record(self.game.id, self.seats, moves, str(start.options), start.seed)
        return Record(self.game.id, self.seats, moves, start=str(start))


def read_record(text: str) -> Record:
    """A record, from its text or from a link to it."""
    link = links.after("match", text) if "\n" not in text.strip() else None
    return Record.parse(text if link is None else links.linked_record(link))


def replay_record(game: Game, record: Record) -> Sitting:
    """Play a record through the engine. A fault is reported with its line."""
    if record.game != game.id:
        raise NotationError(f"That is a record of {quote(record.game)}. Open it on that game's own page.")
    if record.start:
        sitting = Sitting(game, record.seats, game.match.parse(record.start))
    else:
        sitting = Sitting.deal(game, record.seats, record.seed, game.options.parse(record.options))
    turns, match = [], sitting.start
    for number, move in zip(record.lines, record.moves, strict=True):
        try:
            with within(f"Line {number}"):
                turns.append(stage.take_turn(match, move))
        except IllegalMove as error:
            told = f"Line {number}: {quote(move)} breaks the rule “{error.rule.id}”. {error}"
            raise IllegalMove(error.rule, told) from None
        match = turns[-1].after
    sitting = evolve(sitting, turns=tuple(turns))
    if record.check and record.check not in (record.code, sitting.record().code):
        raise NotationError(
            "This record was altered or cut off: it does not fit the check code in its last line. "
            "If you changed it on purpose, make that line just “end”."
        )
    return sitting
