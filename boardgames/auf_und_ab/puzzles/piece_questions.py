"""Questions about a few cards on their own: which number counts?"""

from abc import ABC
from collections.abc import Mapping
from dataclasses import dataclass

from boardgames.auf_und_ab.board import faces
from boardgames.auf_und_ab.puzzles.misreadings import SpeltOut
from boardgames.auf_und_ab.rules import STANDARD, Options, rulebook
from boardgames.auf_und_ab.rules.notation import Move, parse_cards, parse_direction
from boardgames.auf_und_ab.rules.pieces import (
    HIGHEST,
    OPPOSITE,
    UP,
    Cards,
    coloured,
    title,
    value,
    write,
)
from boardgames.core import N_, NotationError, _, setting
from boardgames.core.messages import listing, sentences
from boardgames.core.settings import own_options
from boardgames.table import Answer, Html, Question, Scene, Verdict, felt
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.names import Names
from boardgames.table.puzzles.question import A, Picking, number_choices

MOST_CARDS = 10


@dataclass(frozen=True)
class Hand:
    """A position that is some cards and the way they are held, written `up: 3-7 4-8`."""

    direction: str
    cards: Cards
    options: Options = STANDARD
    rules: type[SpeltOut] = SpeltOut

    def __str__(self) -> str:
        return f"{self.direction}: {write(self.cards)}"


@dataclass(frozen=True)
class HandQuestion(Question[Hand, Move, A], ABC):
    """With `turned`, it asks about the other direction, and the cards turn once it is answered."""

    turned: bool = False

    def read(self, game: AnyPlayable, position: str) -> Hand:
        direction, _colon, cards = position.partition(":")
        rules = game.state if issubclass(game.state, SpeltOut) else SpeltOut
        hand = Hand(parse_direction(direction), parse_cards(cards), own_options(Options, game.options), rules)
        if not 0 < len(hand.cards) <= MOST_CARDS:
            told = _("This question takes 1 to {most} cards, not {n}.", most=MOST_CARDS, n=len(hand.cards))
            raise NotationError(told)
        return hand

    def asked(self, hand: Hand) -> str:
        return OPPOSITE[hand.direction] if self.turned else hand.direction

    def counting(self, hand: Hand) -> str:
        """The direction whose colour gives the answer."""
        return hand.rules.colour(self.asked(hand))

    def draw(self, game: AnyPlayable, scene: Scene[Hand, Move], answer: Answer[A] | None) -> Html:
        hand = scene.state
        direction = self.asked(hand) if answer else hand.direction
        verb, turning = "pick" * (scene.active and bool(self.pieces(hand))), direction != hand.direction
        on_top = self.counting(hand) if answer else direction
        cards = faces.hand(scene, hand.cards, on_top, verb=verb, chosen=scene.picks, turning=turning)
        return felt(faces.sign(direction, turning), cards, cls="aa-felt is-bare")

    def describe(self, game: AnyPlayable, scene: Scene[Hand, Move]) -> str:
        return _(
            "Going {way}, you hold {cards}.", way=title(scene.state.direction), cards=write(scene.state.cards)
        )


class CardValue(HandQuestion[int]):
    """Give the value of the first card."""

    name = "card-value"

    def prompt(self, state: Hand) -> str:
        told = N_("What is {card} worth going {way}?")
        if self.turned:
            told = N_("What is {card} worth once the game goes {way}?")
        return _(told, card=state.cards[0], way=title(self.asked(state)))

    def choices(self, state: Hand, names: Names) -> dict[int, str]:
        red, blue = state.cards[0]
        return number_choices(red, blue, red + blue, size=4, low=0)

    def judge(self, state: Hand, answer: Answer[int], names: Names) -> Verdict:
        card, way = state.cards[0], self.counting(state)
        told = N_("Going Up only red counts, so {card} is worth {value}.")
        if way != UP:
            told = N_("Going Down only blue counts, so {card} is worth {value}.")
        told = _(told, card=card, value=value(card, way))
        return Verdict(answer.value == value(card, way), told, rulebook.TWO_NUMBERS)


@dataclass(frozen=True)
class PickValue(HandQuestion[None], Picking[Hand, Move]):
    """Pick all the cards of one value."""

    name = "pick-value"
    value: int = setting(0, N_("The value"), low=0, high=HIGHEST)

    def prompt(self, state: Hand) -> str:
        told = N_("Tap every card that is worth {value} going {way}.")
        if self.turned:
            told = N_("Tap every card that is worth {value} once the game goes {way}.")
        return _(told, value=self.value, way=title(self.asked(state)))

    def _prompt_on_paper(self, state: Hand) -> str:
        return _("Which cards are worth {value} going {way}?", value=self.value, way=title(self.asked(state)))

    def pieces(self, state: Hand) -> Mapping[str, str]:
        return {str(card): str(card) for card in state.cards}

    def judge(self, state: Hand, answer: Answer[None], names: Names) -> Verdict:
        way = self.counting(state)
        for card in state.cards:
            worth, taken = value(card, way), str(card) in answer.picks
            told = _("{card} has {number}.", card=card, number=coloured(worth, way))
            if taken and worth != self.value:
                return Verdict(False, told, rulebook.TWO_NUMBERS)
            if not taken and worth == self.value:
                return Verdict(False, sentences(_("You missed one:"), told), rulebook.TWO_NUMBERS)
        told = N_("There is {number} on {cards}.")
        if not answer.picks:
            told = N_("There is {number} on no card.")
        return Verdict(True, _(told, number=coloured(self.value, way), cards=listing(sorted(answer.picks))))
