"""What a puzzle can ask about a whole table, with no move made."""

from abc import ABC
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from boardgames.core import IllegalMove, setting
from boardgames.core.text import count, points
from boardgames.table import Verdict
from boardgames.table.board import Names
from boardgames.table.puzzles.last_round import MatchWinner
from boardgames.table.puzzles.question import Answer, Question, number_choices
from boardgames.up_and_down.board.commentary import ending, narrate
from boardgames.up_and_down.board.controls import suggest
from boardgames.up_and_down.rules import rulebook
from boardgames.up_and_down.rules.moves import check_neutralises
from boardgames.up_and_down.rules.notation import FOLLOW, NEUTRALISE, PASS, Move
from boardgames.up_and_down.rules.pieces import Card, Cards, show, show_all
from boardgames.up_and_down.rules.round import Round

YES, NO, NONE = "Yes", "No", "None"
MIXTURES = (2, 3, 4)


@dataclass(frozen=True)
class CardsAfter(Question):
    """Count the hand after following a pile."""

    name = "cards-after"
    pile: int = setting(1, "The pile to follow", low=1, high=rulebook.MOST_PILES)

    def prompt(self, state: Round) -> str:
        top = show(state.top(self.pile - 1))
        return f"You follow the {top} on pile {self.pile}. How many cards do you hold then?"

    def _follow(self, state: Round) -> Move:
        discards = state.hands[state.to_move][: max(0, -state.top(self.pile - 1))]
        return Move(FOLLOW, self.pile - 1, discards)

    def _held(self, state: Round) -> int:
        return len(state.play(self._follow(state)).hands[state.to_move])

    def choices(self, state: Round, names: Names) -> Sequence[str]:
        held, top = len(state.hands[state.to_move]), state.top(self.pile - 1)
        return number_choices(self._held(state), held, max(0, held + top), low=0)

    def judge(self, state: Round, answer: Answer, names: Names) -> Verdict:
        held = self._held(state)
        told = f"{narrate(state, self._follow(state), names)} That leaves you with {count(held, 'card')}."
        return Verdict(answer.choice == points(held), told)


@dataclass(frozen=True)
class WhichPile(Question):
    """Name a pile that can be neutralised, or say that there is none."""

    name = "which-pile"

    def prompt(self, state: Round) -> str:
        return "Which pile can you neutralise, if any?"

    def choices(self, state: Round, names: Names) -> Sequence[str]:
        return [*self._piles(state), NONE]

    def _piles(self, state: Round) -> dict[str, int]:
        return {f"Pile {pile + 1}": pile for pile, top in enumerate(state.row) if top is not None}

    def judge(self, state: Round, answer: Answer, names: Names) -> Verdict:
        ways = {move.pile: move.cards for move in state.legal_moves() if move.kind == NEUTRALISE}
        if answer.choice == NONE and not ways:
            return Verdict(True, "Your cards of the opposite sign bring no pile to exactly 0.")
        pile = min(ways) if answer.choice == NONE else self._piles(state)[answer.choice]
        if pile not in ways:
            return _why_not(state.top(pile), state.hands[state.to_move])
        told = f"You can neutralise the {show(state.top(pile))} with {show_all(sorted(ways[pile]))}."
        return Verdict(answer.choice != NONE, told)


def _why_not(top: Card, hand: Cards) -> Verdict:
    """If mixed signs would bring the card to 0, that is probably what the reader had in mind."""
    for cards in (cards for size in MIXTURES for cards in combinations(hand, size)):
        if sum(cards) == -top:
            try:
                check_neutralises(top, cards)
            except IllegalMove as error:
                return Verdict(False, f"{show_all(cards)} make {show(-top)}, but {error}", error.rule)
    told = f"The {show(top)} needs exactly {show(-top)}, and your cards cannot make that."
    return Verdict(False, told, rulebook.NEUTRALISE)


@dataclass(frozen=True)
class YesOrNo(Question, ABC):
    def choices(self, state: Round, names: Names) -> Sequence[str]:
        return YES, NO


@dataclass(frozen=True)
class MayPass(YesOrNo):
    """Say whether a pass is allowed."""

    name = "may-pass"

    def prompt(self, state: Round) -> str:
        return "May you pass?"

    def judge(self, state: Round, answer: Answer, names: Names) -> Verdict:
        try:
            state.play(PASS)
        except IllegalMove as error:
            return Verdict(answer.choice == NO, str(error))
        return Verdict(answer.choice == YES, "You can neither follow nor neutralise, so you must pass.")


@dataclass(frozen=True)
class CanEnd(YesOrNo):
    """Say whether some move ends the round at once."""

    name = "can-end"

    def prompt(self, state: Round) -> str:
        return "Can you end the round on this turn?"

    def judge(self, state: Round, answer: Answer, names: Names) -> Verdict:
        for move in state.legal_moves():
            if (after := state.play(move)).is_over:
                told = f"There is a way. {suggest(state, move)[1]} {ending(after)}"
                return Verdict(answer.choice == YES, told)
        told = "Whatever you do, a pile stays face up, not everyone has passed, and a quiet turn is left."
        return Verdict(answer.choice == NO, told)


@dataclass(frozen=True)
class RowSize(Question):
    """Say how many piles the row will have once everyone has laid a card."""

    name = "row-size"

    def prompt(self, state: Round) -> str:
        return "How many piles will the row have when it is complete?"

    def choices(self, state: Round, names: Names) -> Sequence[str]:
        return number_choices(len(state.row) + state.to_lay, state.players, rulebook.HAND_SIZE, low=1)

    def judge(self, state: Round, answer: Answer, names: Names) -> Verdict:
        size = len(state.row) + state.to_lay
        told = f"The row has {count(len(state.row), 'pile')}, with {count(state.to_lay, 'card')} to come"
        return Verdict(answer.choice == points(size), f"{told}: {size} in all.")


RULINGS = (CardsAfter, WhichPile, MayPass, CanEnd, RowSize, MatchWinner)
