"""What the one search needs to be quick at Auf & Ab, and to give reasons."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache, lru_cache, partial
from itertools import islice
from random import Random

from boardgames.advice import Advice, Comparison, Deal, Ending, Playouts, Reason, Search
from boardgames.advice.tips import by_tips
from boardgames.auf_und_ab.bots import reasons, rules_of_thumb
from boardgames.auf_und_ab.bots.endgame import Endgame, Hands, every_deal
from boardgames.auf_und_ab.bots.foresight import SHORT_HAND, rival_sizes, sure_way_out
from boardgames.auf_und_ab.bots.packed import Playout, worth
from boardgames.auf_und_ab.bots.sampling import guess, hidden_hands
from boardgames.auf_und_ab.bots.strategy import MYTH, TIPS
from boardgames.auf_und_ab.rules import PASS, Match, Move, Round, View
from boardgames.auf_und_ab.rules.pieces import DOWN, OPPOSITE, UP, direction_after, strength, value
from boardgames.core import MatchView, _
from boardgames.core.match import round_view
from boardgames.core.state import Scores

ENDGAME = 8  # With so few cards in all the hands, each deal is searched exactly,
FEW_DEALS = 60  # and with so few deals and no moves to tell them apart, all are tried.
KEEN_EDGE, STEADY_EDGE = 0.2, 0.8  # What the advice gains a round on such rivals, in spreads.
_STEPS_A_POSITION, _STEPS_A_GUESS = 10, 30


class Packed(Playouts[Round, View, Move]):
    budget = 70_000  # A playout takes a step for each card that is still held.

    def candidates(self, view: View) -> list[Move]:
        return by_tips(TIPS, view, view.legal_moves() if len(view.hand) <= SHORT_HAND else _likely(view))

    def deals(self, view: View, rng: Random) -> Iterable[Deal[Move]]:
        endgame, held = Endgame(view), sum(view.hand_sizes)
        # Blue numbers are the higher, and the last few cards may gain by a risk.
        by_values, down = view.options.count_values, cache(lambda move: sure_way_out(view, move, DOWN))
        searched = by_values and held <= ENDGAME
        prepared = cache(
            lambda move: None if not searched and sure_way_out(view, move) else Playout(view, move)
        )

        def play(hands: Hands, steady: int, move: Move) -> Ending:
            if (start := prepared(move)) is None:
                left = sum(hands) - hands[view.seat]
                score = worth(left, down(move)) if by_values else left.bit_count()
                return _ending(view.players, view.seat, score, len(view.hand) - len(move.cards))
            if held > ENDGAME:
                return _ending(view.players, *start.finish(hands, steady), held)
            known = len(endgame.known)
            end, goes_on = endgame.finish(start, hands), len(move.cards) < len(view.hand)
            return _ending(view.players, *end, _STEPS_A_POSITION * (goes_on + len(endgame.known) - known))

        def deal(hands: Hands, steady: int) -> Deal[Move]:
            edge = KEEN_EDGE + (STEADY_EDGE - KEEN_EDGE) * steady.bit_count() / (view.players - 1)
            return Deal(partial(play, hands, steady), _STEPS_A_GUESS, edge)

        if held <= ENDGAME and not (view.opening or view.history):
            every = [deal(hands, 0) for hands in islice(every_deal(view, view.unseen), FEW_DEALS + 1)]
            if len(every) <= FEW_DEALS:
                return every
        return (deal(*one) for one in hidden_hands(view, rng))

    def worst(self, view: View, move: Move) -> Sequence[Scores]:
        """Unless the mover has a sure way out, any rival may go out before another card is played."""
        left, sure = sum(view.hand_sizes) - len(move.cards), sure_way_out(view, move)
        if view.options.count_values:
            way = DOWN if sure_way_out(view, move, DOWN) else UP
            least = sum(sorted(value(card, way) for card in view.unseen)[: sum(rival_sizes(view))])
            return [_ending(view.players, view.seat, least, 0).scores] * sure
        if sure:
            return [_ending(view.players, view.seat, sum(rival_sizes(view)), 0).scores]
        sizes = enumerate(view.hand_sizes)
        return [
            _ending(view.players, seat, left - size, 0).scores for seat, size in sizes if seat != view.seat
        ]


class Quick(Packed):
    budget = 9_000


@lru_cache(maxsize=4096)
def _ending(players: int, winner: int, score: int, steps: int) -> Ending:
    return Ending(tuple(score * (seat == winner) for seat in range(players)), steps, 1 << winner)


def _likely(view: View) -> list[Move]:
    """The moves worth trying, weakest first.

    Of sets alike in value, size and effect on the direction, only the one that gives up least is kept. A
    lead is a whole group, or all but one card of it.
    """
    direction, other = view.direction, OPPOSITE[view.direction]
    held = [strength(card, direction) for card in view.hand]
    alike: dict[Hashable, list[Move]] = {}
    for move in view.legal_moves():
        rank = strength(move.cards[0], direction) if move.cards else None
        if view.trick or rank is None or len(move.cards) >= held.count(rank) - 1:
            kind = rank, move.size, move.twice, direction_after(move.cards, direction, view.options)
            alike.setdefault(kind, []).append(move)
    return [min(moves, key=lambda m: sum(strength(c, other) for c in m.cards)) for moves in alike.values()]


class Explaining(Search[Round, View, Move]):
    tips, myth = TIPS, MYTH
    length_option = "rounds"

    def reasons(self, view: View, better: Move, worse: Move, found: Comparison) -> Sequence[Reason]:
        return reasons.explain(view, better, worse, found.causes)

    def no_choice(self, view: View | MatchView[View, Move], move: Move) -> str:
        if view.legal_moves() == [PASS]:
            return _("Nothing in your hand beats {last}, so you have to pass.", last=round_view(view).to_beat)
        return super().no_choice(view, move)


ANALYST = Explaining(Packed(Round, Match, guess), View)
_STRONG = Search(Quick(Round, Match, guess), View)


def steady(view: View | MatchView[View, Move], rng: Random) -> Move:
    """Follow the rules of thumb. They leave nothing to chance."""
    return ANALYST.steadily(rules_of_thumb.follow, view, rng)


def strong(view: View | MatchView[View, Move], rng: Random) -> Move:
    """Search as the coach does, on a small budget."""
    return _STRONG.choose(view, rng)


def analyse(position: Round | Match | View | MatchView[View, Move]) -> list[Advice[Move]]:
    """The moves worth a look, best first, from a round, a match or the mover's view of one.

    It sees only what the mover sees, and one view always gets one answer. In a match it plays to win
    the match, and in a lone round for the points.

    >>> best = analyse(Round.parse("hands: 0-1 9-9 / 5-6 / 6-7"))[0]
    >>> best.move, best.value, best.reason
    (<9-9>, 2.0, 'Nobody can beat this, and you then go out with 0-1.')
    """
    return ANALYST.analyse(position)
