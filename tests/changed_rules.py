"""Rules as a reader might change them: by each of the added options, and by subclasses."""

from dataclasses import replace

from boardgames import auf_und_ab, button_up, catalogue, up_and_down
from boardgames.core.match import leaders


class EightCards(up_and_down.Round):
    @classmethod
    def deal(cls, *values, **named):
        six = super().deal(*values, **named)
        hands = [hand + six.stock[2 * seat : 2 * seat + 2] for seat, hand in enumerate(six.hands)]
        return replace(six, hands=hands, stock=six.stock[2 * six.players :])


class MayPass(up_and_down.Round):
    def legal_moves(self):
        usual = super().legal_moves()
        return usual if self.to_lay else [*dict.fromkeys([*usual, up_and_down.Move("pass")])]


class DrawsOne(up_and_down.Round):
    def draws(self, top):
        return 1

    def score_hand(self, hand):
        return len(hand) - sum(hand)


class LowestWins(up_and_down.Match):
    @property
    def winners(self):
        return leaders(tuple(-total for total in self.totals)) if self.is_over else ()


class TwoAtMost(auf_und_ab.Round):
    @classmethod
    def hand_size(cls, players):
        return 5

    def legal_moves(self):
        return [move for move in super().legal_moves() if move.size <= 2]


class ByBothNumbers(auf_und_ab.Round):
    @property
    def scores(self):
        left = sum(sum(card) for hand in self.hands for card in hand)
        return tuple(0 if hand else left for hand in self.hands)


class ThreeTricksOrSo(auf_und_ab.Round):
    @property
    def is_over(self):
        return super().is_over or len(self.played) > 10

    @property
    def scores(self):
        return tuple(-len(hand) for hand in self.hands)


class AnyTower(button_up.Battle):
    def legal_moves(self):
        return [button_up.Move(place) for place, tower in enumerate(self.towers, 1) if tower]


class FromTheTop(button_up.Battle):
    def sown(self, tower):
        return tower[::-1]


class NoRepeats(button_up.Battle):
    def legal_moves(self):
        usual = super().legal_moves()
        return [move for move in usual if not self.sowing(move).extra_turn] or usual

    @property
    def is_over(self):
        return self.moves_left < 2

    @property
    def scores(self):
        return tuple("".join(self.towers).rfind(button) + 1 for button in "RB")


class BestOfThree(button_up.Match):
    @classmethod
    def finishes(cls, sheet, options):
        return len(sheet) == 3


UP_AND_DOWN, AUF_UND_AB, BUTTON_UP = map(catalogue.game, catalogue.BUILT_IN)
# Short matches, so that random play comes to their ends.
_SHORT, _SMALL = (
    UP_AND_DOWN.with_rules("rounds=2 quiet_turns=2"),
    BUTTON_UP.with_rules("each=2 whites=2 target=3"),
)
_TWO_ROUNDS = AUF_UND_AB.with_rules("rounds=2")
BY_OPTIONS = {
    "hand_size": UP_AND_DOWN.with_rules("rounds=1 hand_size=8"),
    "quiet_turns": _SHORT,
    "count_values": AUF_UND_AB.with_rules("rounds=1 count_values=yes"),
    "extra_turn_after_overflow": BUTTON_UP.with_rules("each=2 target=3 extra_turn_after_overflow=yes"),
}
IN_CODE = {
    **{kind.__name__: _SHORT.with_rules(state=kind) for kind in (EightCards, MayPass, DrawsOne)},
    "LowestWins": _SHORT.with_rules(match=LowestWins),
    **{
        kind.__name__: _TWO_ROUNDS.with_rules(state=kind)
        for kind in (TwoAtMost, ByBothNumbers, ThreeTricksOrSo)
    },
    **{kind.__name__: _SMALL.with_rules(state=kind) for kind in (AnyTower, FromTheTop, NoRepeats)},
    "BestOfThree": _SMALL.with_rules(match=BestOfThree),
}
CHANGED = BY_OPTIONS | IN_CODE


def spec_for(game, kind, **details):
    named = {"kind": kind, "game": game.id, "id": "t", "title": "T", "options": str(game.options)}
    return {"version": 1, **named, **details}
