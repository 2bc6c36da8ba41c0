"""The goals that a reader may set in a position of their own."""

from collections.abc import Sequence

from boardgames.core import N_, Turn
from boardgames.table import Dial, GoalMenu, GoodMove, Offer
from boardgames.up_and_down.board.drawing import STOCK_SHOWN
from boardgames.up_and_down.puzzles.goals import Block, EndAhead, Neutralise, Score, Sum
from boardgames.up_and_down.puzzles.neutralise_hand import NeutraliseHand
from boardgames.up_and_down.rules import Move, Round
from boardgames.up_and_down.rules.notation import FOLLOW
from boardgames.up_and_down.rules.pieces import DECK, write

_TELLING = 300  # A big hand has thousands of moves. So many are enough to suggest a target.


def foreseeable(start: Round, turn: Turn[Round, Move]) -> bool:
    drew = turn.move.kind == FOLLOW and not turn.move.cards
    return not drew or (
        turn.after.seed == start.seed and len(start.stock) - len(turn.after.stock) <= STOCK_SHOWN
    )


def offers(state: Round) -> Sequence[Offer]:
    seat, turns = state.to_move, Dial("moves", range(1, 5), N_("Fewer turns"), N_("More turns"))
    ends = [state.play(move) for move in state.legal_moves()[:_TELLING]]
    best_sum, best_score = (
        max(sum(end.hands[seat]) for end in ends),
        max(end.scores[seat] for end in ends),
    )
    totals = range(-sum(map(abs, DECK)) // 2, max(sum(map(abs, DECK)) // 2, state.options.bonus) + 1)
    grouping = Offer(NeutraliseHand(state.options.bonus), text=write(state.hands[seat]))
    return [
        Offer(Score(at_least=best_score), (turns, Dial("at_least", totals, N_("Lower"), N_("Higher")))),
        Offer(Sum(total=best_sum), (turns, Dial("total", totals, N_("Lower"), N_("Higher")))),
        Offer(Neutralise(moves=2 if state.to_lay else 1), (turns,)),
        Offer(Block()),
        Offer(EndAhead(), (turns,)),
        Offer(GoodMove()),
        *[grouping] * bool(state.hands[seat]),
    ]


MENU = GoalMenu(offers, foreseeable)
