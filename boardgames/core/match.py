"""A match: rounds one after another, with a score sheet."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from inspect import signature
from types import GenericAlias
from typing import ClassVar, Generic, Protocol, Self, TypeAlias, runtime_checkable

from boardgames.core.chance import derive
from boardgames.core.messages import N_, _
from boardgames.core.pictured import Pictured
from boardgames.core.rules import IllegalMove, NotationError, Rule
from boardgames.core.settings import Settings
from boardgames.core.state import Bot, M, M_co, S, Scores, T_co, V, evolve
from boardgames.core.text import clean, read_fields, whole_number, write_fields
from boardgames.core.variants import Variant, overridden, variant_of

_NO_OPTIONS = Settings()
MAX_TEXT = 200_000
NOT_A_SEED = N_("{word} is not a seed.")


@dataclass(frozen=True)
class MatchView(Pictured, Generic[V, M_co]):
    """What one seat knows of a match. A bot that plays a match is given this.

    :ivar round: Its view of the round in play: the game's `View`, or in Button Up! the `Battle`.
    :ivar totals: Each seat's points so far.
    :ivar sheet: The scores of the finished rounds, one tuple for each.
    :ivar choices: Its moves, if the match is waiting for a decision between rounds. Otherwise it is empty.
    :ivar variant: What the bots need to follow a subclass that changes a rule. Otherwise it is None.
    """

    round: V
    totals: Scores
    sheet: tuple[Scores, ...]
    choices: tuple[M_co, ...] = ()
    variant: Variant[M_co] | None = field(default=None, repr=False, kw_only=True)

    def legal_moves(self) -> Sequence[M_co]:
        """The moves of the seat that this view belongs to."""
        moves = list(self.choices) or self.round.legal_moves()
        return list(self.variant.moves) if self.variant and moves else moves


MatchBot: TypeAlias = Bot[V | MatchView[V, M], M]  # It plays lone rounds too.


def round_view(view: V | MatchView[V, Hashable]) -> V:
    """The view of the round, whether a bot was given a match or a lone round."""
    return view.round if isinstance(view, MatchView) else view


@runtime_checkable
class Dealer(Protocol[T_co]):
    """The class of a match's rounds."""

    def deal(self, players: int, seed: int) -> T_co: ...

    def parse(self, text: str) -> T_co: ...


@dataclass(frozen=True)
class Match(Pictured, Generic[S, V, M]):
    """The round in play and the scores of the finished ones. The next round is dealt as one ends.

    A game's subclass names its `round_type`, which has `deal(players, seed, options=)`, and its `rule`.
    It overrides `finishes` and `deal_next` unless it plays `options.rounds` rounds that all start alike.
    """

    round: S
    sheet: tuple[Scores, ...] = ()
    seed: int = 0

    round_type: ClassVar[Dealer[S]]
    rule: ClassVar[Rule]

    def __class_getitem__(cls, types: type) -> GenericAlias:
        # A subclass may name its round alone, as in `Match[Round]`, which `Generic` would refuse.
        return GenericAlias(cls, types)

    def __post_init__(self) -> None:
        object.__setattr__(self, "sheet", tuple(map(tuple, self.sheet)))
        if any(len(scores) != self.players for scores in self.sheet):
            raise NotationError(
                _("Each line of the score sheet needs {players} scores.", players=self.players)
            )
        if self.sheet and self.finishes(self.sheet[:-1], self.options):
            raise NotationError(_("The score sheet goes on after the end of the match."))
        if self.round.is_over and not self.is_over:
            raise NotationError(
                _("The round is over but the match is not, so the next should have been dealt.")
            )

    @classmethod
    def start(cls, players: int = 2, seed: int = 0, options: Settings | None = None) -> Self:
        """A new match. The seed decides every deal in it."""
        return cls(deal_round(cls.round_type, players, derive(seed, "round", 0), options), (), seed)

    @classmethod
    def finishes(cls, sheet: Sequence[Scores], options: Settings) -> bool:
        """Whether a match with this score sheet is over."""
        return len(sheet) >= getattr(options, "rounds", 1)

    def deal_next(self, seed: int) -> Self:
        """The match with a new round, when the last has just gone on the sheet."""
        # If the round is of a subclass with other rules, the next has them too.
        dealer = self.round if overridden(self.round) and isinstance(self.round, Dealer) else self.round_type
        return evolve(self, round=deal_round(dealer, self.players, seed, self.options))

    @property
    def options(self) -> Settings:
        """The options that every round is played with."""
        return getattr(self.round, "options", _NO_OPTIONS)

    @property
    def players(self) -> int:
        """How many seats there are."""
        return self.round.players

    @property
    def to_move(self) -> int:
        """The seat whose turn it is."""
        return self.round.to_move

    @property
    def choices(self) -> tuple[M, ...]:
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

    def legal_moves(self) -> Sequence[M]:
        """Each distinct move once."""
        return [] if self.is_over else list(self.choices) or self.round.legal_moves()

    def play(self, move: M | str) -> Self:
        """The match after a move or its text."""
        if self.is_over:
            raise IllegalMove(self.rule, _("The match is over."))
        after = self.round.play(move)
        if not after.is_over:
            return evolve(self, round=after)
        scored = evolve(self, round=after, sheet=(*self.sheet, tuple(after.scores)))
        return scored if scored.is_over else scored.deal_next(derive(self.seed, "round", len(scored.sheet)))

    def view(self, seat: int) -> MatchView[V, M]:
        """What that seat may know, the totals included."""
        choices = self.choices if seat == self.to_move else ()
        variant: Variant[M] | None = variant_of(self, seat, Match)
        return MatchView(self.round.view(seat), self.totals, self.sheet, choices, variant=variant)

    def __str__(self) -> str:
        sheet = " / ".join(" ".join(map(str, scores)) for scores in self.sheet)
        return f"{write_fields(sheet=sheet, seed=self.seed)} | {self.round}"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read what `str` wrote."""
        head, bar, position = clean(text, MAX_TEXT).partition("|")
        position = text.partition("|")[2].strip() or position  # A game may tell capitals apart.
        if not bar:
            raise NotationError(
                _("A match is written as its score sheet and seed, a | and the round in play.")
            )
        fields = read_fields(head, ["sheet"], ["seed"])
        lines, refusal = filter(str.strip, fields["sheet"].split("/")), N_("{word} is not a score.")
        sheet = tuple(tuple(whole_number(word, refusal) for word in line.split()) for line in lines)
        return cls(cls.round_type.parse(position), sheet, whole_number(fields.get("seed", "0"), NOT_A_SEED))


class OneRound(Match[S, V, M]):
    """The match of a game that has none of its own."""

    def __reduce__(self) -> tuple[object, ...]:
        return _of_one_round, (self.round_type, self.rule, self.round, self.sheet, self.seed)


@cache
def one_round(round_type: Hashable, rule: Rule) -> type:
    return type("OneRound", (OneRound,), {"round_type": round_type, "rule": rule, "__module__": __name__})


def _of_one_round(round_type: Hashable, rule: Rule, *fields: object) -> object:
    return one_round(round_type, rule)(*fields)


def with_rounds(match: type, round_type: type) -> type:
    """The class of such a match of other rounds."""
    return match if getattr(match, "round_type", None) is round_type else _with_rounds(match, round_type)


@cache
def _with_rounds(match: type, round_type: type) -> type:
    def reduced(self: object) -> tuple[object, ...]:
        return _blank_match, (match, round_type), vars(self)

    return type(match.__name__, (match,), {"round_type": round_type, "__reduce__": reduced})


def _blank_match(match: type, round_type: type) -> object:
    return object.__new__(with_rounds(match, round_type))


def deal_round(dealer: Dealer[S], players: int, seed: int, options: Settings | None) -> S:
    deal: Callable[..., S] = dealer.deal  # Each game takes its own kind of options.
    has_none = options is None or (options == _NO_OPTIONS and "options" not in signature(deal).parameters)
    return deal(players=players, seed=seed, **({} if has_none else {"options": options}))


def highest_wins(match: type) -> bool:
    """Whether `finishes` and the sums of the score sheet say all about how such a match ends."""
    return not any(
        name.endswith((".is_over", ".scores", ".totals", ".winners")) for name in overridden(match)
    )


def winners_by(
    match: type[Match[S, V, M]], players: int, options: Settings, sheet: Sequence[Scores]
) -> Scores:
    """The seats that have won with this score sheet; none until it is complete."""
    if highest_wins(match):
        return leaders(add_up(sheet, players)) if match.finishes(sheet, options) else ()
    scored = evolve(_begun(match.start, players, options), sheet=tuple(sheet))
    return scored.winners if scored.is_over else ()


@lru_cache(maxsize=8)
def _begun(start: Callable[..., Match[S, V, M]], players: int, options: Settings) -> Match[S, V, M]:
    return start(players, 0, options)


def is_match_text(text: str) -> bool:
    """Whether a position's text has a score sheet before its round."""
    return "|" in text and re.match(r"(?i)\W*(sheet|seed|starter)", text) is not None


def add_up(sheet: Sequence[Scores], players: int) -> Scores:
    """The total of each column of a score sheet."""
    return tuple([sum([scores[seat] for scores in sheet]) for seat in range(players)])


def leaders(totals: Scores) -> tuple[int, ...]:
    """The seats with the highest total."""
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals))
