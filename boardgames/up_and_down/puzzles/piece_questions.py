"""What a puzzle can ask about a hand, with no move made."""

from abc import ABC
from collections.abc import Mapping
from dataclasses import dataclass

from boardgames.core.text import points
from boardgames.table import Game, Html, Scene, Verdict
from boardgames.table.board import Names
from boardgames.table.puzzles.question import Answer, Question, number_choices
from boardgames.table.web.html import caption, felt
from boardgames.up_and_down.board import drawing, faces
from boardgames.up_and_down.board.commentary import working
from boardgames.up_and_down.rules import rulebook
from boardgames.up_and_down.rules.options import STANDARD
from boardgames.up_and_down.rules.pieces import Cards, parse_hand, show, show_all, write
from boardgames.up_and_down.rules.round import Round
from boardgames.up_and_down.rules.scoring import score, why_not_perfect


@dataclass(frozen=True)
class Hand:
    """A position that is one hand and nothing else."""

    cards: Cards

    def __str__(self) -> str:
        return write(self.cards)


def scored(cards: Cards) -> str:
    """The engine's account of what the reader's hand scores."""
    return working(Round([cards, []], [None]), ("You", ""))[0]


@dataclass(frozen=True)
class HandQuestion(Question, ABC):
    def read(self, game: Game, position: str) -> Hand:
        return Hand(parse_hand(position))

    def draw(self, game: Game, scene: Scene, answer: Answer | None) -> Html:
        verb = "pick" if scene.active and self.pieces(scene.state) else ""
        cards = faces.hand(scene.state.cards, verb=verb, chosen=[int(pick) for pick in scene.picks])
        return felt(caption("Your hand"), cards)

    def describe(self, game: Game, scene: Scene) -> str:
        return f"Your hand: {drawing.spaced(scene.state.cards)}."


@dataclass(frozen=True)
class HandScore(HandQuestion):
    """Give the score of a hand."""

    name = "hand-score"

    def prompt(self, state: Hand) -> str:
        return "The round is over. What does this hand score?"

    def choices(self, state: Hand, names: Names) -> list[str]:
        cards = state.cards
        tempting = 0 if sum(cards) else STANDARD.bonus
        return number_choices(score(cards), sum(cards), -sum(cards), sum(map(abs, cards)), tempting)

    def judge(self, state: Hand, answer: Answer, names: Names) -> Verdict:
        cards = state.cards
        if answer.choice == points(score(cards)):
            return Verdict(True, scored(cards))
        if answer.choice == points(sum(map(abs, cards))):
            return Verdict(False, f"That counts the minus cards as plus cards. {scored(cards)}", rulebook.SUM)
        if answer.choice == points(STANDARD.bonus) and not sum(cards):
            return Verdict(False, f"{why_not_perfect(cards)} You score 0.", rulebook.PERFECT_HAND)
        return Verdict(False, scored(cards))


@dataclass(frozen=True)
class PickSum(HandQuestion):
    """Pick cards that add up to a total."""

    name = "pick-sum"
    total: int = 0

    def prompt(self, state: Hand) -> str:
        return f"Tap cards that add up to exactly {show(self.total)}."

    def pieces(self, state: Hand) -> Mapping[str, str]:
        return {str(index): show(card) for index, card in enumerate(state.cards)}

    def judge(self, state: Hand, answer: Answer, names: Names) -> Verdict:
        if not (cards := [state.cards[int(pick)] for pick in answer.picks]):
            return Verdict(False, "You picked no cards.")
        return Verdict(
            sum(cards) == self.total, f"You picked {show_all(cards)}: the sum is {show(sum(cards))}."
        )
