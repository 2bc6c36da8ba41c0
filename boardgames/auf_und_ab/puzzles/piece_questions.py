"""Questions about a few cards on their own: which number counts?"""

from abc import ABC
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from boardgames.auf_und_ab.board import faces
from boardgames.auf_und_ab.rules.notation import parse_cards, parse_direction
from boardgames.auf_und_ab.rules.options import STANDARD, Options
from boardgames.auf_und_ab.rules.pieces import COLOUR, HIGHEST, OPPOSITE, Cards, value, write
from boardgames.core import NotationError, setting
from boardgames.core.text import listing
from boardgames.table import Game, Html, Scene, Verdict
from boardgames.table.board import Names
from boardgames.table.puzzles.question import Answer, Question, number_choices
from boardgames.table.web.html import felt

MOST_CARDS = 10


@dataclass(frozen=True)
class Hand:
    """A position that is some cards and the way they are held, written `up: 3-7 4-8`."""

    direction: str
    cards: Cards
    options: ClassVar[Options] = STANDARD

    def __str__(self) -> str:
        return f"{self.direction}: {write(self.cards)}"


@dataclass(frozen=True)
class HandQuestion(Question, ABC):
    """With `turned`, it asks about the other direction, and the cards turn once it is answered."""

    turned: bool = False

    def read(self, game: Game, position: str) -> Hand:
        direction, _, cards = position.partition(":")
        hand = Hand(parse_direction(direction), parse_cards(cards))
        if not 0 < len(hand.cards) <= MOST_CARDS:
            raise NotationError(f"This question takes 1 to {MOST_CARDS} cards, not {len(hand.cards)}.")
        return hand

    def asked(self, hand: Hand) -> str:
        return OPPOSITE[hand.direction] if self.turned else hand.direction

    def when(self, hand: Hand) -> str:
        return f"{'once the game goes' if self.turned else 'going'} {self.asked(hand).title()}"

    def draw(self, game: Game, scene: Scene, answer: Answer | None) -> Html:
        hand: Hand = scene.state
        direction = self.asked(hand) if answer else hand.direction
        verb, turning = "pick" * (scene.active and bool(self.pieces(hand))), direction != hand.direction
        cards = faces.hand(scene, hand.cards, direction, verb=verb, chosen=scene.picks, turning=turning)
        return felt(faces.sign(direction, turning), cards)

    def describe(self, game: Game, scene: Scene) -> str:
        return f"Going {scene.state.direction.title()}, you hold {write(scene.state.cards)}."


@dataclass(frozen=True)
class CardValue(HandQuestion):
    """Give the value of the first card."""

    name = "card-value"

    def prompt(self, state: Hand) -> str:
        return f"What is {state.cards[0]} worth {self.when(state)}?"

    def choices(self, state: Hand, names: Names) -> list[str]:
        red, blue = state.cards[0]
        return number_choices(red, blue, red + blue, size=4, low=0)

    def judge(self, state: Hand, answer: Answer, names: Names) -> Verdict:
        card, way = state.cards[0], self.asked(state)
        told = f"Going {way.title()} only {COLOUR[way]} counts, so {card} is worth {value(card, way)}."
        if answer.choice == str(value(card, way)):
            return Verdict(True, told)
        misread = answer.choice == str(value(card, OPPOSITE[way]))
        return Verdict(False, "You read the wrong colour. " * misread + told)


@dataclass(frozen=True)
class PickValue(HandQuestion):
    """Pick all the cards of one value."""

    name = "pick-value"
    value: int = setting(0, "The value", low=0, high=HIGHEST)

    def prompt(self, state: Hand) -> str:
        return f"Tap every card that is worth {self.value} {self.when(state)}."

    def pieces(self, state: Hand) -> Mapping[str, str]:
        return {str(card): str(card) for card in state.cards}

    def judge(self, state: Hand, answer: Answer, names: Names) -> Verdict:
        way = self.asked(state)
        for card in state.cards:
            worth, taken = value(card, way), str(card) in answer.picks
            told = f"{card} has a {COLOUR[way]} {worth}."
            if taken and worth != self.value:
                misread = f" Its {self.value} is {COLOUR[OPPOSITE[way]]}: you read the wrong colour."
                return Verdict(False, told + misread * (self.value in card))
            if not taken and worth == self.value:
                return Verdict(False, f"You missed one: {told}")
        found = listing(sorted(answer.picks)) or "no card"
        return Verdict(True, f"There is a {COLOUR[way]} {self.value} on {found}.")
