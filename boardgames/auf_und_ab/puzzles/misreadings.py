"""The rules as readers get them wrong."""

from collections.abc import Sequence
from itertools import product

from boardgames.auf_und_ab.puzzles import proposals
from boardgames.auf_und_ab.rules import PASS, Match, Move, Round, rulebook
from boardgames.auf_und_ab.rules.moves import groups, leads
from boardgames.auf_und_ab.rules.pieces import DOWN, HIGHEST, OPPOSITE, Card, Cards, is_double, value
from boardgames.core import N_, Misreading
from boardgames.core.state import evolve
from boardgames.table.puzzles.last_round import most_rounds_won


class SpeltOut(Round):
    """The book's legal moves, found slowly, in steps that can be changed one at a time."""

    @classmethod
    def colour(cls, direction: str) -> str:
        """The direction whose colour counts in this one."""
        return direction

    @property
    def going(self) -> str:
        """The direction of the next play."""
        return self.direction

    def sets(self, hand: Cards) -> list[Move]:
        return leads(hand, self.colour(self.going))

    def strength(self, card: Card) -> int:
        number = value(card, self.colour(self.going))
        return HIGHEST - number if self.going == DOWN else number

    def right_size(self, size: int, last: int) -> bool:
        return size == last

    def strong_enough(self, strength: int, last: int) -> bool:
        return strength > last

    def legal_moves(self) -> list[Move]:
        sets = self.sets(hand := self.hands[self.to_move])
        if not (last := self.to_beat):
            double = self.must_include(hand)
            return [move for move in sets if not double or double in move.cards]
        to_beat = min(map(self.strength, last.cards))
        sized = (move for move in sets if self.right_size(move.size, last.size))
        return [
            *(move for move in sized if self.strong_enough(min(map(self.strength, move.cards)), to_beat)),
            PASS,
        ]


class WrongColour(SpeltOut):
    @classmethod
    def colour(cls, direction: str) -> str:
        return OPPOSITE[super().colour(direction)]

    def score_hand(self, hand: Cards) -> int:
        return super(WrongColour, evolve(self, direction=self.colour(self.direction))).score_hand(hand)


class RunsAreSets(SpeltOut):
    def sets(self, hand: Cards) -> list[Move]:
        held = {self.strength(group[0]): group for group in groups(hand, self.colour(self.going))}
        rows = (range(low, high + 1) for low in held for high in held if high - low >= 2)
        runs = (cards for row in rows for cards in product(*(held.get(step, ()) for step in row)))
        return [*super().sets(hand), *(Move(tuple(sorted(cards))) for cards in runs)]


class BiggerSetBeats(SpeltOut):
    def right_size(self, size: int, last: int) -> bool:
        return size > last or super().right_size(size, last)


class EqualBeats(SpeltOut):
    def strong_enough(self, strength: int, last: int) -> bool:
        return strength == last or super().strong_enough(strength, last)


class BackAfterPass(Round):
    def check_turn(self, seat: int) -> None:
        if seat not in self.passed:
            super().check_turn(seat)

    def after(self, move: Move) -> "BackAfterPass":
        """Only the passes since the last play stand."""
        last = self.to_move if move.cards else self.trick[-1].seat
        since = [(last + step) % self.players for step in range(1, (self.to_move - last) % self.players)]
        return super(BackAfterPass, evolve(self, passed=tuple(sorted(since)))).after(move)


class DoubleIsOne(SpeltOut):
    def sets(self, hand: Cards) -> list[Move]:
        return [*dict.fromkeys(Move(move.cards) for move in super().sets(hand))]


class DoubleIsTwo(SpeltOut):
    def sets(self, hand: Cards) -> list[Move]:
        return [
            *dict.fromkeys(Move(cards, (*filter(is_double, cards),)) for cards, _twice in super().sets(hand))
        ]


class SwitchAtOnce(SpeltOut):
    @property
    def going(self) -> str:
        return self.next_direction


class TwoSwitchesTurn(Round):
    @property
    def next_direction(self) -> str:
        return OPPOSITE[self.direction] if self.switch_count > 1 else super().next_direction


class LastPlaySwitches(Round):
    @property
    def next_direction(self) -> str:
        return super(LastPlaySwitches, evolve(self, trick=self.trick[-1:])).next_direction


class HigherGoingDown(SpeltOut):
    def strength(self, card: Card) -> int:
        return HIGHEST - super().strength(card) if self.going == DOWN else super().strength(card)


class HighestDoubleOpens(Round):
    @classmethod
    def opener(cls, hands: Sequence[Sequence[Card]]) -> int:
        doubles = {card: seat for seat, hand in enumerate(hands) for card in hand if is_double(card)}
        return doubles[max(doubles)] if doubles else super().opener(hands)


MISREADINGS = (
    Misreading(
        "values-score",
        rulebook.GOING_OUT,
        N_("The cards left score their values."),
        {"count_values": True},
        proposals.score,
    ),
    Misreading(
        "wrong-colour",
        rulebook.TWO_NUMBERS,
        N_("Blue counts going Up, and red going Down."),
        WrongColour,
        proposals.values,
    ),
    Misreading(
        "runs-are-sets",
        rulebook.LEAD,
        N_("Three or more values in a row are a set too."),
        RunsAreSets,
        proposals.run,
    ),
    Misreading(
        "bigger-set-beats",
        rulebook.BEAT,
        N_("You may beat a play with more cards than it has."),
        BiggerSetBeats,
        proposals.bigger,
    ),
    Misreading(
        "equal-beats",
        rulebook.BEAT,
        N_("An equal value is enough to beat a play."),
        EqualBeats,
        proposals.equal,
    ),
    Misreading(
        "back-after-pass",
        rulebook.PASS,
        N_("After a pass you may come back into the trick."),
        BackAfterPass,
        proposals.passed,
    ),
    Misreading(
        "double-is-one",
        rulebook.DOUBLES,
        N_("A double is only ever one card."),
        DoubleIsOne,
        proposals.double_as_two,
    ),
    Misreading(
        "double-is-two",
        rulebook.DOUBLES,
        N_("A double always counts as two cards."),
        DoubleIsTwo,
        proposals.double_as_one,
    ),
    Misreading(
        "switch-at-once",
        rulebook.SWITCH,
        N_("A switch card changes the direction at once."),
        SwitchAtOnce,
        proposals.switch_led,
        proposals.has_switches(1),
    ),
    Misreading(
        "two-switches-turn",
        rulebook.SWITCH,
        N_("Two switch cards change the direction, just as one does."),
        TwoSwitchesTurn,
        proposals.switches(2),
        proposals.has_switches(2),
    ),
    Misreading(
        "last-play-switches",
        rulebook.SWITCH,
        N_("A switch card that is beaten no longer counts."),
        LastPlaySwitches,
        proposals.switches(1, 1, 3),
        proposals.has_switches(1),
    ),
    Misreading(
        "higher-going-down",
        rulebook.DOWN,
        N_("Going Down, the higher blue number wins."),
        HigherGoingDown,
        proposals.going_down,
        proposals.has_switches(1),
    ),
    Misreading(
        "highest-double-opens",
        rulebook.OPENER,
        N_("The highest double leads first."),
        HighestDoubleOpens,
        proposals.opening,
    ),
    most_rounds_won(Match, proposals.match),
)
