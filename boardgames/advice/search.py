"""The one search. It solves a position where it can, and otherwise plays the moves out on guessed deals."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from random import Random
from typing import Generic, NamedTuple, Self

from boardgames.advice.analyst import Analyst, Mistake, Reason, Worth
from boardgames.advice.causes import Comparison
from boardgames.advice.plain import Hasty, Plain
from boardgames.advice.playouts import Playouts
from boardgames.advice.race import LEAST_MISTAKE, LIKELIEST, duel, is_mistake, race
from boardgames.advice.reasons import (
    CHANCE_IN_RANDOM_PLAY,
    IN_BEST_PLAY,
    IN_RANDOM_PLAY,
    IN_THE_ROUND,
    OF_THE_MATCH,
    by_chance,
    by_value,
    for_the_match,
)
from boardgames.advice.trial import TINY, Trial
from boardgames.core import Match, MatchView
from boardgames.core.match import MatchBot, highest_wins, round_view, with_rounds
from boardgames.core.messages import _, sentences
from boardgames.core.state import M, S, T, V
from boardgames.core.variants import keeps, kind_of, overridden

_FOR_A_REASON = 48  # The fewest deals from which one is drawn.
_DUEL = 3  # A duel's budget is so many times a race's.


class Race(NamedTuple, Generic[M]):
    """`seen` is how many deals each move had had by its end."""

    worths: Sequence[Worth[M]]
    trial: Trial[M]
    seen: dict[M, int]


class Search(Analyst[S, V, M]):
    """Weighs moves for hints, reviews and the analysis board. It sees only what the mover sees.

    It solves a position where it can. Otherwise it plays each move out on many guesses at what is hidden.
    A subclass may explain moves in the game's own terms. It may also set `tips` to a list of `Tip` values,
    the most important first, and `myth` to a tip that sounds good but loses.

    :param playouts: The game's `Playouts`.
    :param view: The class of a seat's view, if that is not the class of the position.
    :param effort: Multiplies the number of guesses.
    """

    def __init__(self, playouts: Playouts[S, V, M], view: type[V] | None = None, effort: int = 1) -> None:
        self.playouts, self.state, self.view, self.effort = (
            playouts,
            playouts.state,
            view,
            effort,
        )
        self._solved = _remembering(256, self._solve)
        self._weighed = _remembering(256, lambda view: self._raced(view).worths)
        self._compared, self._duelled = _remembering(256, self._compare), _remembering(256, self._duel)
        # A trial is big, so only the latest are kept.
        self._raced, self._confirming = _remembering(2, self._race), _remembering(1, self.trial)
        self._following = _remembering(16, self._follow)

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        """It goes to another core without what it has remembered."""
        return type(self), (self.playouts, self.view, self.effort)

    def reasons(self, view: V, better: M, worse: M, found: Comparison) -> Sequence[Reason]:
        """Override it to give the `Reason` values that set two moves apart, the most telling first.

        It is asked when the moves have been played out. With no reason, the advice gives only figures.
        """
        return ()

    def trial(self, view: V | MatchView[V, M], purpose: object) -> Trial[M]:
        """Each `purpose` has deals of its own."""
        return self.playouts.trial(view, f"{purpose}/{self.effort}")

    def weigh(self, view: V | MatchView[V, M]) -> Sequence[Worth[M]]:
        search = self.under(view)
        return search._solved(view) or search._weighed(view)

    def under(self, view: V | MatchView[V, M]) -> "Search[S, V, M]":
        seen = round_view(view)
        has_variant = getattr(seen, "variant", None) or getattr(view, "variant", None)
        if (
            type(seen) is (self.view or self.state) and not has_variant
        ):  # Every move of `steady` comes by here.
            return self
        return self._following(kind_of(seen), kind_of(view))

    def _follow(self, state: type[S], match: type[Match[S, V, M]]) -> "Search[S, V, M]":
        """Either may be the class of a view, which then has no rules of its own."""
        book = self.playouts
        state = state if issubclass(state, book.state) else book.state
        of_match = match if book.match and issubclass(match, Match) else book.match
        if not (overridden(state, book.state) or overridden(of_match, book.match)):
            return self
        return search_of(Plain(state, of_match and with_rounds(of_match, state), book.sample), self.view)

    def steadily(self, by_thumb: MatchBot[V, M], view: V | MatchView[V, M], rng: Random) -> M:
        """The move of the rules of thumb, or the nearest that is legal. For another aim it searches."""
        if not isinstance(plain := self.under(view).playouts, Plain):
            return by_thumb(view, rng)
        if not keeps(plain.state, "scores", "is_over") or (plain.match and not highest_wins(plain.match)):
            hasty: Search[S, V, M] = search_of(Hasty(plain.state, plain.match, plain.sample), self.view)
            return hasty.choose(view, rng)
        moves: Sequence[M] = view.legal_moves()
        if (move := by_thumb(view, rng)) in moves:
            return move
        return max(moves, key=lambda other: len({*str(other).split()} & {*str(move).split()}))

    def is_rough(self, view: V | MatchView[V, M]) -> bool:
        return self.playouts.at_random and not self._solved(view)

    def choose(self, view: V | MatchView[V, M], rng: Random) -> M:
        """The move that the search likes best. This method is a bot, so it can go into a game's `bots`."""
        if not (moves := view.legal_moves())[1:]:
            return moves[0]
        search = self.under(view)
        worths: Sequence[Worth[M]] = search._solved(view) or search._race(view, rng.random()).worths
        return worths[0].move

    def _solve(self, view: V | MatchView[V, M]) -> Sequence[Worth[M]] | None:
        if (solved := self.playouts.solve(view)) is None:
            return None
        order = sorted(solved, key=lambda move: (-(solved[move][1] or 0), -solved[move][0]))
        top, odds = solved[order[0]]

        def good(value: float, chance: float | None) -> bool:
            return value == top if odds is None or chance is None else odds - chance < TINY

        return tuple(Worth(move, solved[move][0], 0, good(*solved[move]), solved[move][1]) for move in order)

    def _race(self, view: V | MatchView[V, M], purpose: object = "weigh") -> Race[M]:
        trial, seen, playouts = self.trial(view, purpose), round_view(view), self.playouts
        moves: Sequence[M] = view.choices if isinstance(view, MatchView) else ()
        if not moves:
            moves, trial.head_start = playouts.candidates(seen), playouts.head_start(seen)
        worths = race(trial, moves, partial(playouts.is_certain, trial, seen), playouts.budget, self.effort)
        return Race(tuple(worths), trial, {move: len(endings) for move, endings in trial.endings.items()})

    def mistake(self, view: V | MatchView[V, M], move: M) -> Mistake[M] | None:
        """The best of many noisy values is flattered, so the loss is measured again on fresh deals."""
        best, worth = self.weigh(view)[0], self.worth(view, move)
        if worth and worth.good:
            return None
        if worth and self._solved(view):
            return Mistake(best.move, best.value - worth.value, (best.chance or 0) - (worth.chance or 0))
        found = self._duelled(view, best.move, move)
        if not (found and is_mistake(found.gaps, best.chance is not None)):
            return None
        return Mistake(best.move, found.gaps.points.loss, found.gaps.chance.loss)

    def _duel(self, view: V | MatchView[V, M], best: M, move: M) -> Comparison | None:
        """None if the move wins for certain."""
        trial = self._confirming(view, "confirm")
        if self.playouts.is_certain(trial, round_view(view), move):
            return None
        return Comparison.of(trial, best, move, duel(trial, best, move, _DUEL * self.playouts.budget))

    def _compare(self, view: V | MatchView[V, M], better: M, worse: M) -> Comparison:
        _worths, trial, seen = self._raced(view)
        deals = max(min(seen.get(better, 0), seen.get(worse, 0)), _FOR_A_REASON)
        trial.run(better, deals)
        trial.run(worse, deals)
        return Comparison.of(trial, better, worse, deals)

    def contrast(self, view: V | MatchView[V, M], better: M, worse: M) -> Reason:
        """The one `Reason` that is told for two moves. Override it to explain a solved position too."""
        one, other = self.worth(view, better), self.worth(view, worse)
        if not (one and other and self._solved(view)):
            return self._reason(view, better, worse, self._compared(view, better, worse))
        if one.chance is None or other.chance is None or one.value > other.value:
            told = IN_BEST_PLAY if self.playouts.at_random else IN_THE_ROUND
            return by_value(one.value, other.value, told, better=better, worse=worse)
        return by_chance(one.chance, other.chance)

    def blame(self, view: V | MatchView[V, M], mistake: Mistake[M], move: M) -> Reason:
        found = None if self._solved(view) else self._duelled(view, mistake.better, move)
        return (
            self._reason(view, mistake.better, move, found) if found else super().blame(view, mistake, move)
        )

    def _reason(self, view: V | MatchView[V, M], better: M, worse: M, found: Comparison) -> Reason:
        """It has no `fault` if the deals show none."""
        seen, worth, loss = round_view(view), self.worth(view, better), found.gaps.points.loss
        certain, value = bool(worth and worth.chance == 1), (worth or self.weigh(view)[0]).value
        rough = self.playouts.at_random and not self.playouts.solves_deals(seen)
        points, chance = (IN_RANDOM_PLAY, CHANCE_IN_RANDOM_PLAY) if rough else (IN_THE_ROUND, OF_THE_MATCH)
        plain = by_value(value, value - loss, points, better=better, worse=worse)
        reasons = self.reasons(seen, better, worse, found)
        if isinstance(view, MatchView) and (
            found.gaps.chance.beyond(TINY) or (certain and found.chances[1] < 1)
        ):
            high, low = (min(one, LIKELIEST) for one in found.chances)
            plain = by_chance(1 if certain else high, low, chance, better=better, worse=worse)
            wins_now = certain and found.end_round[0] and view.totals[found.seat] == max(view.totals)
            # Unless a move ends the round, the score alone does not say what makes it the safe or bold one.
            why = reasons[0] if reasons and not (certain or any(found.end_round)) else plain
            by_totals = self.playouts.match and highest_wins(self.playouts.match)
            if (
                by_totals
                and (loss < LEAST_MISTAKE or wins_now)
                and (told := for_the_match(view.totals, found, why))
            ):
                return told
        elif loss < 0.1:
            return Reason("no-choice", self.no_choice(view, better), "")
        if not reasons:
            return plain
        reason = self.most_telling(seen, better, worse, reasons)
        return reason._replace(merit=sentences(reason.merit, certain and _("That wins the match.")))

    def no_choice(self, view: V | MatchView[V, M], move: M) -> str:
        worth = self.worth(view, move)
        if not view.legal_moves()[1:]:
            return _("It is your only move.")
        if worth and worth.chance == 1:
            return by_chance(1, 0).merit
        return _("No other move that was tried did clearly better.")


@lru_cache(maxsize=8)
def search_of(playouts: Playouts[S, V, M], view: object) -> Search[S, V, M]:
    """One for all who ask, so that they share what it remembers."""
    return Search(playouts, view if isinstance(view, type) else None)


def _remembering(most: int, work: Callable[..., T]) -> Callable[..., T]:
    return lru_cache(maxsize=most)(work)
