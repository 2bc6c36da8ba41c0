"""German Whist for two, in the variant where only the last thirteen tricks count."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Self, TypeAlias

from boardgames import IllegalMove, NotationError, Rule
from boardgames.core import Choice, Description, Hands, Heaps, MatchView, Position, ToMove, Zone, shuffled
from boardgames.table import Answer, Board, Game, Line, MoveGoal, Place, Question, Row, Verdict, about

DEAL = Rule(
    "deal",
    "Thirteen cards each",
    "Deal thirteen cards each from a pack of 52. The rest are the stock. Turn up its top card as the prize.",
    part="Set-up",
)
FOLLOW = Rule(
    "follow",
    "Follow suit if you can",
    "One player leads any card, and the other must play the same suit if they can. "
    "The higher card of that suit wins the trick, with aces high. The winner leads next.",
)
TRUMPS = Rule(
    "trumps",
    "A trump beats any other suit",
    "The suit of the first prize is trumps for the whole game. If you cannot follow suit, "
    "you may play any card, and a trump then wins the trick.",
)
PRIZE = Rule(
    "prize",
    "The winner takes the prize",
    "While there is a stock, the winner of a trick takes the prize, and the loser takes the hidden card "
    "under it. Then the next card is turned up.",
)
SCORE = Rule(
    "score",
    "The last thirteen tricks count",
    "Once the stock is gone, each trick scores a point. Whoever takes seven or more wins.",
    house="Some players count all 26 tricks. Here the first thirteen score nothing, and a game is one deal.",
    part="Scoring",
)

Cards: TypeAlias = tuple[str, ...]
SUITS = {"♠": "spades", "♥": "hearts", "♣": "clubs", "♦": "diamonds"}
RANKS = [*map(str, range(2, 11)), *"JQKA"]
PACK = [rank + suit for suit in SUITS for rank in RANKS]


def suit(card: str) -> str:
    return card[-1]


def rank(card: str) -> int:
    return RANKS.index(card[:-1])


@dataclass(frozen=True)
class Whist(Position):
    hands: tuple[Cards, ...]
    trumps: str
    prize: Cards = ()
    stock: Cards = ()
    trick: Cards = ()  # A finished one stays on the table until the next lead.
    played: Cards = ()
    tricks: tuple[int, ...] = (0, 0)
    to_move: int = 0

    description = Description(
        PACK,
        hands=Hands(most=13),
        trumps=Choice("Which suit is trumps?", [*SUITS], label="Trumps", always=True),
        prize=Zone("Prize", most=1),
        stock=Zone("Stock", hidden=True, ordered=True, most=25),
        trick=Zone("Trick", ordered=True, most=2),
        played=Zone("Played"),
        tricks=Heaps(["{0}", "{1}"], most=13, always=False),
        to_move=ToMove(),
    )

    def __post_init__(self) -> None:
        held = len(self.hands[self.to_move])
        if held != len(self.hands[1 - self.to_move]) + bool(self.led):
            raise NotationError("Both players need the same number of cards, counting one that has been led.")
        if len(self.prize) != bool(self.stock) or len(self.prize + self.stock) % 2:
            raise NotationError("One prize lies on a stock with an odd number of cards, or both are gone.")
        if held + sum(self.tricks) > 13:
            raise NotationError(f"That would make {held + sum(self.tricks)} tricks, and only 13 are scored.")

    @classmethod
    def deal(cls, players: int = 2, seed: int = 0) -> Self:
        cards = tuple(shuffled(PACK, Random(seed)))
        return cls((cards[:13], cards[13:26]), suit(cards[26]), prize=cards[26:27], stock=cards[27:])

    @property
    def is_over(self) -> bool:
        return not any(self.hands)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.tricks

    @property
    def led(self) -> str:
        """The card that is waiting for an answer, if one is."""
        return self.trick[0] if len(self.trick) == 1 else ""

    def beats(self, card: str) -> bool:
        """Whether it would win against the card that was led."""
        return rank(card) > rank(self.led) if suit(card) == suit(self.led) else suit(card) == self.trumps

    def legal_moves(self) -> list[str]:
        hand, led = self.hands[self.to_move], self.led
        return [card for card in hand if led and suit(card) == suit(led)] or list(hand)

    def play(self, move: str) -> Self:
        card, seat = self.checked(move), self.to_move
        hands = tuple(tuple(held for held in hand if held != card) for hand in self.hands)
        if not self.led:
            return replace(
                self, hands=hands, trick=(card,), played=self.played + self.trick, to_move=1 - seat
            )
        winner = seat if self.beats(card) else 1 - seat
        drawn = {winner: self.prize, 1 - winner: self.stock[:1]}
        return replace(
            self,
            hands=(hands[0] + drawn[0], hands[1] + drawn[1]),
            prize=self.stock[1:2],
            stock=self.stock[2:],
            trick=(self.led, card),
            tricks=tuple(n + (at == winner and not self.prize) for at, n in enumerate(self.tricks)),
            to_move=winner,
        )

    def checked(self, move: str) -> str:
        """The card that a move names, if it may be played."""
        if (card := move.upper()) in (allowed := self.legal_moves()):
            return card
        if card not in PACK:
            raise NotationError(f"“{move}” is not a card. Write its rank and its suit, as in Q♠.")
        if card not in self.hands[self.to_move]:
            raise IllegalMove(FOLLOW, f"The {card} is not in your hand.")
        wanted, held = SUITS[suit(self.led)], max(allowed, key=rank)
        raise IllegalMove(FOLLOW, f"The {self.led} was led, and you hold the {held}. You must play {wanted}.")


def steady(view: Whist | MatchView[Whist, str], rng: Random) -> str:
    """It wins as cheaply as it can, unless the prize is not worth having."""
    seen = view.round if isinstance(view, MatchView) else view
    cards = sorted(seen.legal_moves(), key=lambda card: (suit(card) == seen.trumps, rank(card)))
    wanted = all(suit(prize) == seen.trumps or rank(prize) >= RANKS.index("J") for prize in seen.prize)
    if not seen.led:
        return max(cards, key=rank) if wanted else cards[0]
    return next((card for card in cards if seen.beats(card) == wanted), cards[0])


def narrate(before: Whist, move: str, names: Sequence[str]) -> str:
    mover = names[before.to_move]
    if not before.led:
        return about(mover, "You lead the {card}.", "{name} leads the {card}.", card=move)
    played = about(mover, "You play the {card}.", "{name} plays the {card}.", card=move)
    winner, won = names[before.play(move).to_move], before.prize[0] if before.prize else "trick"
    return f"{played} {about(winner, 'You win the {won}.', '{name} wins the {won}.', won=won)}"


def suggest(state: Whist, move: str) -> tuple[str, str]:
    if not state.led:
        return f"Think about leading {SUITS[suit(move)]}.", f"Lead the {move}."
    if state.beats(move):
        return "This trick is worth winning.", f"Win the trick with the {move}."
    return "Let this trick go, and keep what you will need.", f"Give up the {move}."


def tricks(n: int) -> str:
    return "1 trick" if n == 1 else f"{n} tricks"


@dataclass(frozen=True)
class Take(MoveGoal[Whist, str]):
    name = "take"
    at_least: int = 1

    def prompt(self, state: Whist) -> str:
        return f"Take {tricks(self.at_least)}{' once the stock is gone' if state.prize else ''}."

    def judge(self, line: Line[Whist, str]) -> Verdict | None:
        taken = line.state.tricks[line.seat] - line.start.tricks[line.seat]
        if taken >= self.at_least:
            return Verdict(True, f"That makes {tricks(taken)}.")
        if (most := taken + len(line.state.hands[line.seat])) < self.at_least and not line.state.led:
            return Verdict(False, f"You needed {tricks(self.at_least)}, and cannot get more than {most}.")
        return None

    def key(self, line: Line[Whist, str]) -> Hashable:
        return replace(line.state, played=())


class MayPlay(Question[Whist, str, int]):
    name = "may-play"

    def prompt(self, state: Whist) -> str:
        return "How many of your cards are you allowed to play?"

    def choices(self, state: Whist, names: Sequence[str]) -> Mapping[int, str]:
        return {n: str(n) for n in range(1, len(state.hands[state.to_move]) + 1)}

    def judge(self, state: Whist, answer: Answer[int], names: Sequence[str]) -> Verdict:
        allowed = state.legal_moves()
        return Verdict(answer.value == len(allowed), f"You may play the {' or the '.join(allowed)}.")


LAYOUT = [
    Row("tricks0", "others", "others", "others", "others", "tricks1"),
    Row("trumps", "stock", "prize", "trick", "trick"),
    Row(Place("hand", "{piece}")),
]

GAME: Game[Whist, Whist, str] = Game(
    "german-whist",
    "German Whist",
    Whist,
    [DEAL, FOLLOW, TRUMPS, PRIZE, SCORE],
    Board(layout=LAYOUT, narrate=narrate, suggest=suggest),
    goals=[Take, MayPlay],
    bots={"steady": steady},
    pitch="Win good cards in thirteen tricks, and then play thirteen more with them.",
    minutes=10,
    stylesheet=Path(__file__).with_name("style.css"),
    cover=Path(__file__).with_name("cover.svg"),
)
