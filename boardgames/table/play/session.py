"""A match in progress: who sits where, and every turn so far."""

from dataclasses import dataclass, replace
from random import Random
from typing import Generic, Self

from boardgames.core import IllegalMove, Match, NotationError, Settings
from boardgames.core.chance import derive
from boardgames.core.messages import N_, _, quote
from boardgames.core.record import MAX_BYTES, Record
from boardgames.core.state import M, S, V
from boardgames.core.text import look_up, within
from boardgames.core.tournament import bot_turn
from boardgames.core.turns import Turn, take_turn
from boardgames.table.game import Game, match_type
from boardgames.table.names import Names
from boardgames.table.web import links
from boardgames.table.web.files import Limit

PERSON = "person"

RECORD_LIMIT = Limit(MAX_BYTES, N_("The limit for a record is {size}."))


def _check_seats(game: Game[S, V, M], seats: tuple[str, ...]) -> None:
    for seat in seats:
        look_up(dict.fromkeys([PERSON, *game.bots]), seat, N_("A seat is taken by {known}, not {word}."))


@dataclass(frozen=True)
class MatchSession(Generic[S, V, M]):
    """Each of the `seats` is `person` or a bot's name. So many turns before its start may be `skipped`."""

    game: Game[S, V, M]
    seats: tuple[str, ...]
    start: Match[S, V, M]
    turns: tuple[Turn[Match[S, V, M], M], ...] = ()
    skipped: int = 0

    def __post_init__(self) -> None:
        _check_seats(self.game, self.seats)
        if len(self.seats) != self.start.players:
            told = N_("The position has {players} players, but {seated} are seated.")
            raise NotationError(_(told, players=self.start.players, seated=len(self.seats)))

    @classmethod
    def deal(cls, game: Game[S, V, M], seats: tuple[str, ...], seed: int, options: Settings) -> Self:
        _check_seats(game, seats)
        return cls(game, seats, match_type(game).start(players=len(seats), seed=seed, options=options))

    @property
    def match(self) -> Match[S, V, M]:
        return self.turns[-1].after if self.turns else self.start

    @property
    def last(self) -> Turn[Match[S, V, M], M] | None:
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

    @property
    def is_won(self) -> bool:
        """It is over, and its only person has won. Of several people, nobody knows which is the reader."""
        return len(self.people) == 1 and self.people[0] in self.match.winners

    def by_person(self, turn: Turn[Match[S, V, M], M]) -> bool:
        return self.seats[turn.before.to_move] == PERSON

    def rng(self, purpose: str) -> Random:
        """Chance that depends on the seed and the turn alone, so that an undone match replays the same."""
        return Random(derive(self.start.seed, purpose, self.skipped + len(self.turns)))

    def study(self) -> float:
        """Do a short piece of any work that best play needs first, and give the share of it that is done."""
        return self.game.coach.study(self.match.options) if self.game.coach else 1

    def play(self, move: M | str) -> Self:
        return replace(self, turns=(*self.turns, take_turn(self.match, move)))

    def play_bot(self) -> Self:
        move, _ = bot_turn(self.game.bots[self.seats[self.match.to_move]], self.match, self.rng("bot"))
        return self.play(move)

    def up_to(self, turn: int) -> Self:
        """The sitting as it was before that turn."""
        return replace(self, turns=self.turns[:turn])

    def from_turn(self, turn: int) -> Self:
        """The sitting from that turn on, without the way to it."""
        return replace(self, start=self.up_to(turn).match, turns=self.turns[turn:])

    def this_round(self) -> range:
        """The turns of the round in play, or of the one that has just ended."""
        done = len(self.turns[-1].before.sheet) if self.turns else 0
        first = next((at for at, turn in enumerate(self.turns) if len(turn.before.sheet) == done), 0)
        return range(first, len(self.turns))

    def record(self) -> Record:
        start, moves = self.start, tuple(str(turn.move) for turn in self.turns)
        if start == MatchSession.deal(self.game, self.seats, start.seed, start.options).start:
            return Record(self.game.id, self.seats, moves, str(start.options), start.seed)
        return Record(self.game.id, self.seats, moves, start=str(start))


def read_record(text: str) -> Record:
    """A record, from its text or from a link to it."""
    return Record.parse(links.record_in(text))


def replay_record(game: Game[S, V, M], record: Record) -> MatchSession[S, V, M]:
    """Play a record through the engine. A fault is reported with its line."""
    if record.game != game.id:
        raise NotationError(
            _("That is a record of {word}. Open it on that game's own page.", word=quote(record.game))
        )
    if record.start:
        sitting = MatchSession(game, record.seats, match_type(game).parse(record.start))
    else:
        sitting = MatchSession.deal(game, record.seats, record.seed, game.options.parse(record.options))
    turns: list[Turn[Match[S, V, M], M]] = []
    match = sitting.start
    for number, move in zip(record.lines, record.moves, strict=True):
        try:
            with within(_("Line {number}", number=number)):
                turns.append(take_turn(match, move))
        except IllegalMove as error:
            told = N_("Line {number}: {move} breaks the rule “{rule}”. {error}")
            told = _(told, number=number, move=quote(move), rule=error.rule.id, error=error)
            raise IllegalMove(error.clause, told) from None
        match = turns[-1].after
    sitting = replace(sitting, turns=tuple(turns))
    if record.check and record.check not in (record.code, sitting.record().code):
        raise NotationError(
            _(
                "This record was altered or cut off: it does not fit the check code in its last line. "
                "If you changed it on purpose, make that line just “end”."
            )
        )
    return sitting
