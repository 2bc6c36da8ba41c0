"""What a game's analysis gives, whether it is exact or sampled."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Generic, NamedTuple

from boardgames.advice.tips import Tip
from boardgames.advice.trial import APART, TINY
from boardgames.core import Match, MatchView, NotationError, Settings
from boardgames.core.messages import N_, _, quote, sentences
from boardgames.core.state import M, S, V


@dataclass(frozen=True)
class Advice(Generic[M]):
    """One move, with what the search found out about it.

    :ivar move: The move.
    :ivar value: The mover's expected score for the round, less the average of the rivals' scores.
    :ivar error: The standard error of its difference from the best move's value. It is 0 if that is exact.
    :ivar reason: A sentence or two on why the move is good, or what it loses.
    :ivar good: Whether it is the best move, or was measured closely and cannot be told from the best.
    :ivar chance: In a match, the mover's chance of winning it by following the advice. That decides the order
        of the moves, and is 1 only for a move that wins for certain. In a lone round it is None.
    """

    move: M
    value: float
    error: float
    reason: str
    good: bool
    chance: float | None = None


class Worth(NamedTuple, Generic[M]):
    """The figures of an `Advice`. They have no language, so they can be kept."""

    move: M
    value: float
    error: float
    good: bool
    chance: float | None = None


class Mistake(NamedTuple, Generic[M]):
    """What a move gave away beside the `better` one: points, and any `chance` of the match."""

    better: M
    cost: float
    chance: float = 0


class Reason(NamedTuple):
    """One difference between a better move and a worse one.

    :ivar kind: A name of your choice for this kind of reason, by which a `Tip` refers to it.
    :ivar merit: The sentence that praises the better move.
    :ivar fault: The sentence that says what is wrong with the worse move.
    :ivar pieces: The pieces that it speaks of. The board gets them as its scene's `marks`.
    :ivar tip: The id of the tip that the worse move breaks. The search fills it in.
    :ivar of_the_match: Whether it is about winning the match, so that the round's points are not shown.
    """

    kind: str
    merit: str
    fault: str
    pieces: tuple[str, ...] = ()
    tip: str = ""
    of_the_match: bool = False

    @classmethod
    def told(
        cls, kind: str, merit: str, fault: str, pieces: tuple[str, ...] = (), /, **holes: object
    ) -> "Reason":
        """With both sentences translated and filled in."""
        return cls(kind, _(merit, **holes), _(fault, **holes), pieces)


class Analyst(ABC, Generic[S, V, M]):
    """The one source of a game's advice. It is shown what the mover sees, and nothing else."""

    exact = False
    state: type[S]
    view: type[V] | None = None  # The class of a view, unless that is the position itself.
    tips: Sequence[Tip[V, M]] = ()  # In the order in which a player applies them.
    myth: Tip[V, M] | None = None  # One that sounds good, and loses.
    length_option = ""  # If it names one, the tips were measured under the defaults of all other options.

    @abstractmethod
    def weigh(self, view: V | MatchView[V, M]) -> Sequence[Worth[M]]:
        """The moves that are worth a look, best first."""

    @abstractmethod
    def mistake(self, view: V | MatchView[V, M], move: M) -> Mistake[M] | None:
        """What a legal move loses, if that is clear. A move that `weigh` calls good never does."""

    @abstractmethod
    def contrast(self, view: V | MatchView[V, M], better: M, worse: M) -> Reason:
        """What one move has that another lacks."""

    def blame(self, view: V | MatchView[V, M], mistake: Mistake[M], move: M) -> Reason:
        """The same for a move that is a mistake, which may be any legal one."""
        return self.contrast(view, mistake.better, move)

    @abstractmethod
    def no_choice(self, view: V | MatchView[V, M], move: M) -> str:
        """What to say of a move when none is worse."""

    def tips_hold(self, options: Settings) -> bool:
        """Whether the tips were measured for rounds under these options."""
        if not self.length_option:
            return True
        usual = type(options)()
        return replace(options, **{self.length_option: getattr(usual, self.length_option)}) == usual

    def under(self, view: V | MatchView[V, M]) -> "Analyst[S, V, M]":
        """The analyst for the view's rules, which a subclass may have changed."""
        return self

    def is_rough(self, view: V | MatchView[V, M]) -> bool:
        """Whether moves that it cannot tell apart may yet be a win and a loss."""
        return False

    def worth(self, view: V | MatchView[V, M], move: M) -> Worth[M] | None:
        """None for a move that was not worth a look."""
        return next((worth for worth in self.weigh(view) if worth.move == move), None)

    def passed_over(self, view: V | MatchView[V, M]) -> list[M]:
        """The last few of the legal moves that were not worth a look."""
        weighed = {worth.move for worth in self.weigh(view)}
        return [move for move in view.legal_moves() if move not in weighed][:-4:-1]

    def expert(self, view: V | MatchView[V, M], rng: Random) -> M:
        """A bot that takes the advice."""
        moves = view.legal_moves()
        return self.weigh(view)[0].move if moves[1:] else moves[0]

    def case_for(self, view: V | MatchView[V, M], move: M) -> Reason:
        """Why a move is good, beside one that is better for the round alone, or else clearly worse."""
        worths = self.weigh(view)
        own = self.worth(view, move) or worths[0]
        others = [worth for worth in worths if not worth.good and worth.move != move]
        riskier = [worth for worth in others if (worth.chance or 0) < (own.chance or 0) - TINY]
        for greedy in sorted(riskier, key=lambda worth: -worth.value)[:1]:
            if (reason := self.contrast(view, move, greedy.move)).kind == "match":
                return reason
        clear = [worth for worth in others if own.value - worth.value >= APART * worth.error + 1]
        # Beside a move that is nearly as good, the figures would be noise.
        unclear = [worth for worth in reversed(others) if worth not in clear]
        rivals = [*(worth.move for worth in (*clear, *unclear)), *self.passed_over(view)]
        reasons = (self.contrast(view, move, other) for other in rivals if other != move)
        found = next((reason for reason in reasons if reason.fault), None)
        return found or Reason("no-choice", self.no_choice(view, move), "")

    def most_telling(self, view: V, better: M, worse: M, reasons: Sequence[Reason]) -> Reason:
        """The first reason, unless another tells of a tip that the worse move breaks more than the better."""
        for tip in self.tips if self.tips_hold(getattr(view, "options", Settings())) else ():
            for reason in reasons:
                if reason.kind in tip.reasons and tip.prefers(view, better, worse):
                    return reason._replace(tip=tip.id)
        return reasons[0]

    def tip_in(self, reason: Reason) -> tuple[str, str] | None:
        """The id and the title of the tip that a reason tells of."""
        return next(((tip.id, tip.title) for tip in self.tips if tip.id == reason.tip), None)

    def analyse(self, position: S | V | Match[S, V, M] | MatchView[V, M]) -> list[Advice[M]]:
        view = self._movers_view(position)
        return self.under(view)._advice(view)

    def _advice(self, view: V | MatchView[V, M]) -> list[Advice[M]]:
        worths = self.weigh(view) if view.legal_moves() else ()

        doubt = _("This may be equally good, for all that the deals tried show.")

        def reason(worth: Worth[M]) -> str:
            if not worth.good:
                found = self.contrast(view, worths[0].move, worth.move)
                close = found.kind != "match" and worths[0].value - worth.value < APART * worth.error
                return sentences((close or not found.fault) and doubt, found.fault)
            same = worth.error or worth.chance == worths[0].chance
            sure = _("This is equally good.") if same else _("This is almost as good.")
            equal = worth is not worths[0] and (doubt if self.is_rough(view) else sure)
            return sentences(equal, self.case_for(view, worth.move).merit)

        return [Advice(**worth._asdict(), reason=reason(worth)) for worth in worths]

    def _movers_view(self, position: S | V | Match[S, V, M] | MatchView[V, M]) -> V | MatchView[V, M]:
        if isinstance(position, Match) and isinstance(position.round, self.state):
            return position.view(position.to_move)
        if isinstance(position, self.state):
            seen: V = position.view(position.to_move)
            return seen
        if isinstance(position, MatchView) and isinstance(position.round, self.view or self.state):
            return position
        if self.view and isinstance(position, self.view):
            return position
        told = N_(
            "{value} is not a position of this game. Give a round, a match, or the mover's view of one."
        )
        raise NotationError(_(told, value=quote(repr(position))))
