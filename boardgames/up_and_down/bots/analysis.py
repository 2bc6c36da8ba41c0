"""What the one search needs to be quick at Up & Down, and to give reasons."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from random import Random

from boardgames.advice import Advice, Comparison, Deal, Playouts, Reason, Search
from boardgames.advice.tips import by_tips
from boardgames.core import MatchView, _
from boardgames.core.state import Scores
from boardgames.up_and_down.bots import reasons, rules_of_thumb
from boardgames.up_and_down.bots.clues import STEADY
from boardgames.up_and_down.bots.foresight import ends_round, perfects, running_out, worst_scores
from boardgames.up_and_down.bots.playout import play_out
from boardgames.up_and_down.bots.rules_of_thumb import by_thumb
from boardgames.up_and_down.bots.sampling import guess, hidden_cards
from boardgames.up_and_down.bots.strategy import MYTH, TIPS
from boardgames.up_and_down.bots.styles import cunning, finishing, turns_left
from boardgames.up_and_down.rules import Match, Round, View
from boardgames.up_and_down.rules.notation import FOLLOW, LAY, PASS, Move
from boardgames.up_and_down.rules.pieces import DECK

CANDIDATES = 16
HEAD_START = 5  # Points.
EDGES = (1.2, 0.55, 0.1, 1.2)  # What the advice gains a round on a rival of each style, in spreads.
_STEPS_A_GUESS = 25


class Packed(Playouts[Round, View, Move]):
    budget = 14_000

    def candidates(self, view: View) -> list[Move]:
        """For each top card and each way of leaving it: the moves that leave the highest sum, the sum nearest
        to 0, and a perfect hand. Of piles with the same top card, only the leftmost is tried.
        """
        row, total = view.row, sum(view.hand)
        ways: dict[Hashable, list[Move]] = {}
        for move in view.legal_moves():
            if move.kind in (LAY, PASS) or row.index(row[move.pile]) == move.pile:
                new_top = move.cards[-1] if move.open or move.kind == LAY else None
                ways.setdefault((move.kind, move.pile, new_top), []).append(move)
        moves = [by_thumb(view.hand, row, view.to_lay, view.can_draw, view.options)]
        for alike in ways.values():
            nearest = min(alike, key=lambda move: abs(total - sum(move.cards)))
            moves += [next((move for move in alike if perfects(view, move)), nearest), alike[0]]
        kept = sorted(dict.fromkeys(moves), key=lambda move: (move.kind != FOLLOW, move.open))
        kept.sort(key=lambda move: not perfects(view, move))
        return by_tips(TIPS, view, [*dict.fromkeys([*self.head_start(view), *kept])][:CANDIDATES])

    def head_start(self, view: View) -> dict[Move, int]:
        """Playouts flatter a move that puts the plan off, as their rivals let it be taken up at any time."""
        if view.to_lay or running_out(view):
            return {}
        turns = turns_left(view.quiet, len(view.hand_sizes), view.options.quiet_turns)
        return {cunning(view.hand, view.row, view.can_draw, turns, view.options): HEAD_START}

    def deals(self, view: View, rng: Random) -> Iterator[Deal[Move]]:
        for deal in hidden_cards(view, rng):
            edge = min(EDGES[style] for style in deal.styles.values())
            yield Deal(
                partial(play_out, view, cunning, deal, [rng.random() for _card in DECK]), _STEPS_A_GUESS, edge
            )

    def worst(self, view: View, move: Move) -> Sequence[Scores]:
        return [worst_scores(view, move)] if ends_round(view, move) else ()


class Shortsighted(Packed):
    """It has no plan for the row, and expects rivals to keep to the rules of thumb."""

    budget = 3_000

    def head_start(self, view: View) -> dict[Move, int]:
        return {}

    def deals(self, view: View, rng: Random) -> Iterator[Deal[Move]]:
        for deal in hidden_cards(view, rng, settle=50):
            steady = deal._replace(styles=dict.fromkeys(deal.styles, STEADY))
            yield Deal(
                partial(play_out, view, finishing, steady, [rng.random() for _card in DECK]), _STEPS_A_GUESS
            )


class Explaining(Search[Round, View, Move]):
    tips, myth = TIPS, MYTH
    length_option = "rounds"

    def reasons(self, view: View, better: Move, worse: Move, found: Comparison) -> Sequence[Reason]:
        return reasons.explain(view, better, worse, found.causes, found.forced)

    def no_choice(self, view: View | MatchView[View, Move], move: Move) -> str:
        if move.kind == PASS:
            return _("You have no legal move, so you must pass.")
        return super().no_choice(view, move)


ANALYST = Explaining(Packed(Round, Match, guess), View)
_STRONG = Search(Shortsighted(Round, Match, guess), View)


def steady(view: View | MatchView[View, Move], rng: Random) -> Move:
    """Follow the rules of thumb. They leave nothing to chance."""
    return ANALYST.steadily(rules_of_thumb.follow, view, rng)


def strong(view: View | MatchView[View, Move], rng: Random) -> Move:
    """Search as the coach does, on a small budget and without its plan."""
    return _STRONG.choose(view, rng)


def analyse(position: Round | Match | View | MatchView[View, Move]) -> list[Advice[Move]]:
    """The moves worth a look, best first, from a round, a match or the mover's view of one.

    It sees only what the mover sees, and one view always gets one answer. In a match it plays to win
    the match, and in a lone round for the points.

    >>> best = analyse(Round([[-5, -1, 1], []], [5]))[0]
    >>> best.move, best.value, best.reason
    (<neutralise 1: -5 close>, 50.0, 'Without −5, your hand is perfect as the round ends, and worth 50.')
    """
    return ANALYST.analyse(position)
