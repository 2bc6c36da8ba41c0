"""A match: rounds one after another, with a score sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from boardgames.core.chance import derive
from boardgames.core.rules import IllegalMove, NotationError, Rule
from boardgames.core.settings import Settings
from boardgames.core.state import Move, Scores, State, evolve
from boardgames.core.text import clean, read_fields, whole_number, write_fields

R = TypeVar("R", bound=State)

MAX_TEXT = 200_000


@dataclass(frozen=True)
class MatchView:
    """What one seat knows of a match: its view of the round, and the scores so far."""

    round: Any
    totals: Scores
    sheet: tuple[Scores, ...]
    choices: tuple[Move, ...] = ()

    def legal_moves(self) -> Sequence[Move]:
        """The moves of the seat that this view belongs to."""
        return list(self.choices) or self.round.legal_moves()


def round_view(view: Any) -> Any:
    """The view of the round, whether a bot was given a match or a lone round."""
    return view.round if isinstance(view, MatchView) else view


@dataclass(frozen=True)
class Match(Generic[R]):
    """The round in play and the scores of the finished ones. The next round is dealt as one ends.

    A game's subclass names its `round_type`, which has `deal(players, seed, options=)`, and its `rule`.
    It overrides `finishes` and `deal_next` unless it plays `options.rounds` rounds that all start alike.
    """

    round: R
    sheet: tuple[Scores, ...] = ()
    seed: int = 0

    round_type: ClassVar[Any]
    rule: ClassVar[Rule]

    def __post_init__(self) -> None:
        object.__setattr__(self, "sheet", tuple(map(tuple, self.sheet)))
        if any(len(scores) != self.players for scores in self.sheet):
            raise NotationError(f"Each line of the score sheet needs {self.players} scores.")
        if self.sheet and self.finishes(self.sheet[:-1], self.options):
            raise NotationError("The score sheet goes on after the end of the match.")
        if self.round.is_over and not self.is_over:
            raise NotationError("The round is over but the match is not, so the next should have been dealt.")

    @classmethod
    def start(cls, players: int = 2, seed: int = 0, options: Settings | None = None) -> Self:
        """A new match. The seed decides every deal in it."""
        chosen = {} if options is None else {"options": options}
        return cls(cls.round_type.deal(players=players, seed=derive(seed, "round", 0), **chosen), (), seed)

    @classmethod
    def finishes(cls, sheet: Sequence[Scores], options: Any) -> bool:
        """Whether a match with this score sheet is over."""
        return bool(len(sheet) >= options.rounds)

    def deal_next(self, seed: int) -> Self:
        """The match with a new round, when the last has just gone on the sheet."""
        return evolve(self, round=self.round_type.deal(players=self.players, seed=seed, options=self.options))

    @property
    def options(self) -> Any:
        """The options that every round is played with."""
        return getattr(self.round, "options", Settings())

    @property
    def players(self) -> int:
        """How many seats there are."""
        return self.round.players

    @property
    def to_move(self) -> int:
        """The seat whose turn it is."""
        return self.round.to_move

    @property
    def choices(self) -> tuple[Move, ...]:
        """The moves on offer when the match, not the round, is waiting for a decision."""
        return ()

    @property
    def is_over(self) -> bool:
        """Whether the last round has been scored."""
        return self.finishes(self.sheet, self.options)

    @property
    def totals(self) -> Scores:
        """Each seat's points so far."""
        return add_up(self.sheet, self.players)

    @property
    def scores(self) -> Scores:
        """The totals."""
        return self.totals

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won; none until it is over."""
        return leaders(self.totals) if self.is_over else ()

    def legal_moves(self) -> Sequence[Move]:
        """Each distinct move once."""
        return [] if self.is_over else list(self.choices) or self.round.legal_moves()

    def play(self, move: Move) -> Self:
        """The match after a move or its text."""
        if self.is_over:
            raise IllegalMove(self.rule, "The match is over.")
        after = self.round.play(move)
        if not after.is_over:
            return evolve(self, round=after)
        scored = evolve(self, round=after, sheet=(*self.sheet, tuple(after.scores)))
        return scored if scored.is_over else scored.deal_next(derive(self.seed, "round", len(scored.sheet)))

    def view(self, seat: int) -> MatchView:
        """What that seat may know, the totals included."""
        choices = self.choices if seat == self.to_move else ()
        return MatchView(self.round.view(seat), self.totals, self.sheet, choices)

    def __str__(self) -> str:
        sheet = " / ".join(" ".join(map(str, scores)) for scores in self.sheet)
        return f"{write_fields(sheet=sheet, seed=self.seed)} | {self.round}"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read what `str` wrote."""
        head, bar, position = clean(text, MAX_TEXT).partition("|")
        if not bar:
            raise NotationError("A match is written as its score sheet and seed, a | and the round in play.")
        fields = read_fields(head, ["sheet"], ["seed"])
        lines = filter(str.strip, fields["sheet"].split("/"))
        sheet = tuple(tuple(whole_number(word, "a score") for word in line.split()) for line in lines)
        return cls(cls.round_type.parse(position), sheet, whole_number(fields.get("seed", "0"), "a seed"))


def add_up(sheet: Sequence[Scores], players: int) -> Scores:
    """The total of each column of a score sheet."""
    return tuple(sum(scores[seat] for scores in sheet) for seat in range(players))


def leaders(totals: Scores) -> tuple[int, ...]:
    """The seats with the highest total."""
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals))
