"""The rules as some readers take them to be."""

from collections.abc import Iterator
from typing import Self

from boardgames.core import N_, Misreading, Settings
from boardgames.core.settings import own_options
from boardgames.core.state import evolve
from boardgames.table.puzzles.last_round import most_rounds_won
from boardgames.up_and_down.puzzles import proposals
from boardgames.up_and_down.rules import Match, Move, Options, Round, rulebook
from boardgames.up_and_down.rules.moves import selections
from boardgames.up_and_down.rules.notation import FOLLOW, NEUTRALISE, PASS, neutralising
from boardgames.up_and_down.rules.pieces import Card, Cards

MOST_PLAYED = 5  # No pile takes more by the book. A big hand has millions of larger mixtures.


class OtherMoves(Round):
    """Every move is `added` before any is refused, so two misreadings combine alike in either order."""

    def added(self) -> Iterator[Move]:
        return iter(())

    def allows(self, move: Move) -> bool:
        return move.kind != PASS

    def legal_moves(self) -> list[Move]:
        usual = super().legal_moves()
        if self.to_lay:
            return usual
        return list(filter(self.allows, dict.fromkeys((*usual, *self.added())))) or [Move(PASS)]


class LooserNeutralising(OtherMoves):
    def may_use(self, top: Card, card: Card) -> bool:
        return card * top < 0

    def cancels(self, top: Card, total: int) -> bool:
        return top + total == 0

    def added(self) -> Iterator[Move]:
        yield from super().added()
        for pile, top in enumerate(self.row):
            usable = tuple(card for card in self.hands[self.to_move] if top and self.may_use(top, card))
            for size in range(1, MOST_PLAYED + 1):
                for cards in selections(usable, size):
                    if self.cancels(self.top(pile), sum(cards)):
                        tops = () if size == 1 and self.options.single_closes else cards
                        yield from (neutralising(pile, cards, new_top) for new_top in (None, *tops))


class SignsIgnored(Round):
    def score_hand(self, hand: Cards) -> int:
        return super().score_hand(hand) if self.is_perfect(hand) else sum(map(abs, hand))


class NoReshuffle(OtherMoves):
    def draws(self, top: Card) -> int:
        return min(super().draws(top), len(self.stock))

    def allows(self, move: Move) -> bool:
        return super().allows(move) and bool(move.cards or self.stock)


class OnlyMinusDiscards(OtherMoves):
    def added(self) -> Iterator[Move]:
        yield from super().added()
        minus = tuple(card for card in self.hands[self.to_move] if card < 0)
        yield from (
            Move(FOLLOW, at, minus) for at, top in enumerate(self.row) if top and -top > len(minus) > 0
        )

    def allows(self, move: Move) -> bool:
        return super().allows(move) and (move.kind != FOLLOW or all(card < 0 for card in move.cards))


class Overshooting(LooserNeutralising):
    def cancels(self, top: Card, total: int) -> bool:
        return (top + total) * top <= 0


class OneCardOnly(OtherMoves):
    def allows(self, move: Move) -> bool:
        return super().allows(move) and (move.kind != NEUTRALISE or len(move.cards) == 1)


class MixingSigns(LooserNeutralising):
    def may_use(self, top: Card, card: Card) -> bool:
        return True


class AlwaysCloses(OtherMoves):
    def allows(self, move: Move) -> bool:
        return super().allows(move) and not move.open


class PassAtWill(OtherMoves):
    def legal_moves(self) -> list[Move]:
        usual = super().legal_moves()
        return usual if self.to_lay or Move(PASS) in usual else [*usual, Move(PASS)]


class LastPileOnly(Round):
    @property
    def is_over(self) -> bool:
        return super().is_over and not any(self.row)


class ZeroIsPerfect(Round):
    def is_perfect(self, hand: Cards) -> bool:
        return bool(hand) and sum(hand) == 0


class PairsFirst(Round):
    def is_perfect(self, hand: Cards) -> bool:
        return super().is_perfect(proposals.unpaired(hand) or hand)


class StarterLaysAlone(Round):
    def after(self, move: Move) -> Self:
        usual = super().after(move)
        return evolve(usual, to_lay=0, to_move=self.to_move) if self.to_lay == self.players else usual


def _has_a_bonus(options: Settings) -> bool:
    return own_options(Options, options).bonus > 0


MISREADINGS = (
    Misreading(
        "signs-ignored",
        rulebook.SUM,
        N_("Every card scores its number, whatever its sign."),
        SignsIgnored,
        proposals.any_hand,
    ),
    Misreading(
        "follow-closes",
        rulebook.DRAW,
        N_("A followed pile is turned over."),
        {"follow_closes": True},
        proposals.drawing,
    ),
    Misreading(
        "no-reshuffle",
        rulebook.DRAW,
        N_("The discards never come back into the stock."),
        NoReshuffle,
        proposals.drawing,
    ),
    Misreading(
        "only-minus-discards",
        rulebook.DISCARD,
        N_("Only minus cards are ever discarded."),
        OnlyMinusDiscards,
        proposals.discarding,
    ),
    Misreading(
        "overshooting",
        rulebook.NEUTRALISE,
        N_("Going past 0 neutralises a card too."),
        Overshooting,
        proposals.helping,
    ),
    Misreading(
        "one-card-only",
        rulebook.NEUTRALISE,
        N_("You neutralise with one card, never with several."),
        OneCardOnly,
        proposals.helping,
    ),
    Misreading(
        "mixing-signs",
        rulebook.NO_MIXING,
        N_("Plus and minus cards may neutralise a card together."),
        MixingSigns,
        proposals.helping,
    ),
    Misreading(
        "always-closes",
        rulebook.OPEN_OR_CLOSE,
        N_("A neutralised pile is always turned over."),
        AlwaysCloses,
        proposals.leaving_open,
    ),
    Misreading(
        "pass-at-will",
        rulebook.ROUND_END,
        N_("You may pass whenever you like."),
        PassAtWill,
        proposals.ending,
    ),
    Misreading(
        "last-pile-only",
        rulebook.ROUND_END,
        N_("The round goes on as long as a pile is face up."),
        LastPileOnly,
        proposals.ending,
    ),
    Misreading(
        "zero-is-perfect",
        rulebook.PERFECT_HAND,
        N_("Every hand that adds up to 0 is perfect."),
        ZeroIsPerfect,
        proposals.zero_sum,
        _has_a_bonus,
    ),
    Misreading(
        "pairs-first",
        rulebook.PERFECT_HAND,
        N_("Opposite cards, like +2 and −2, must form a pair."),
        PairsFirst,
        proposals.tempting_pairs,
        _has_a_bonus,
    ),
    Misreading(
        "starter-lays-alone",
        rulebook.ROW,
        N_("Only the starter lays a card in the row."),
        StarterLaysAlone,
        proposals.laying,
    ),
    most_rounds_won(Match, proposals.finished_match),
)
