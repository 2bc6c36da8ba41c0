"""What one move has that another lacks, in the cards that the mover can see."""

from collections.abc import Iterator
from functools import partial

from boardgames.advice.analyst import Reason
from boardgames.advice.sampling import Shares
from boardgames.core.words import N_, _, points
from boardgames.up_and_down.bots.foresight import closes_row, drawn, is_last, perfects, tops_after
from boardgames.up_and_down.bots.rules_of_thumb import perfecting
from boardgames.up_and_down.rules import View
from boardgames.up_and_down.rules.moves import holds, neutralisers
from boardgames.up_and_down.rules.notation import FOLLOW, Move
from boardgames.up_and_down.rules.pieces import Cards, show, show_all, without
from boardgames.up_and_down.rules.scoring import score

SHORT_STOCK = 10  # With more cards left to draw, nobody is about to go without.


def differences(view: View, better: Move, worse: Move, shares: Shares) -> Iterator[Reason]:
    yield from _at_the_end(view, better, worse)
    yield from _in_the_row(view, better, worse)
    yield from _in_the_hand(view, better, worse, shares)


def _told(kind: str, merit: str, fault: str, pieces: tuple[str, ...] = (), /, **holes: object) -> Reason:
    return Reason(kind, _(merit, **holes), _(fault, **holes), pieces)


def _cards(view: View, cards: Cards, after: Cards = ()) -> tuple[str, ...]:
    """Their places in the hand, passing over those of the cards that go first."""
    places = (view.hand.index(card) + (after + cards[:at]).count(card) for at, card in enumerate(cards))
    return tuple(f"card {place}" for place in places)


def _piles(view: View, *tops: int) -> tuple[str, ...]:
    return tuple(f"pile {at}" for at, top in enumerate(view.row) if top in tops)


def _at_the_end(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    kept, left = (without(view.hand, move.cards) for move in (better, worse))
    if is_last(view, better) and perfects(view, better) and better.cards:
        told = partial(_told, cards=show_all(better.cards), bonus=view.options.bonus)
        merit = N_("Without {cards}, your hand is perfect as the round ends, and worth {bonus}.")
        if not perfects(view, worse):
            fault = N_("That misses a perfect hand, which you have without {cards}.")
            yield told("finish", merit, fault, _cards(view, better.cards))
        elif not is_last(view, worse):
            fault = N_("That lets the round go on, when you could end it with a perfect hand.")
            yield told("finish-now", merit, fault, _cards(view, better.cards))
    if is_last(view, worse) and not closes_row(view, worse) and not is_last(view, better):
        yield _told(
            "restart",
            N_("Neutralising starts the quiet turns again, so you get more turns to mend your hand."),
            N_("The quiet turns then run out before you move again, and neutralising would have reset them."),
            (f"pile {better.pile}",),
        )
    if closes_row(view, worse) and not closes_row(view, better) and not drawn(view, worse):
        yield _told(
            "too-soon",
            N_("This keeps the last pile open. Turning it over would end the round with your hand at {n}."),
            N_("That turns the last pile over, and ends the round with your hand at {n}."),
            (f"pile {worse.pile}",),
            n=points(score(left, view.options)),
        )
    if closes_row(view, better) and not closes_row(view, worse) and not drawn(view, better):
        yield _told(
            "in-time",
            N_("This turns the last pile over, and ends the round while your hand scores {n}."),
            N_("That lets the round go on, when you could end it with a score of {n}."),
            (f"pile {better.pile}",),
            n=points(score(kept, view.options)),
        )
    if is_last(view, better) and not drawn(view, better) and sum(kept) > sum(left):
        yield _told(
            "last-sum",
            N_("The round is about to end, and this leaves you a sum of {high}."),
            N_("The round is about to end, and that passes up a sure sum of {high}."),
            _cards(view, better.cards),
            high=show(sum(kept)),
        )


def _in_the_row(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    tops, others = tops_after(view, better), tops_after(view, worse)
    if view.can_draw and max(tops, default=0) > 0 >= max(others, default=0):
        yield _told(
            "plus-pile",
            N_("This leaves a {top} in the row, so you can still draw."),
            N_("That leaves no plus card in the row, so nobody can draw."),
            _piles(view, max(tops)),
            top=show(max(tops)),
        )
    if min(tops, default=0) < 0 <= min(others, default=0):
        yield _told(
            "minus-pile",
            N_("This leaves a {top} in the row, so you can still discard."),
            N_("That leaves no minus card in the row, so nobody can discard."),
            _piles(view, min(tops)),
            top=show(min(tops)),
        )
    if better.open and (top := better.cards[-1]) not in others:
        kept = without(view.hand, better.cards)
        for cards in [cards for cards in neutralisers(top) if holds(kept, cards)][:1]:
            yield _told(
                "open",
                N_("This leaves a {top} open, and you hold {cards} for it."),
                N_("That leaves no {top} open, though you hold {cards} for one."),
                _cards(view, cards, better.cards),
                top=show(top),
                cards=show_all(cards),
            )


def _way_to_perfect(view: View, move: Move) -> Move | None:
    """A next move that would leave a perfect hand, if the row stays as this one leaves it."""
    ways = perfecting(without(view.hand, move.cards), tops_after(view, move), view.options)
    return ways[0] if ways else None


def _in_the_hand(view: View, better: Move, worse: Move, shares: Shares) -> Iterator[Reason]:
    held, total, stock = len(view.hand), sum(view.hand), view.stock_size + view.discard_size
    more, fewer = (held + drawn(view, move) - len(move.cards) for move in (better, worse))
    mine, other = (total - sum(move.cards) for move in (better, worse))
    sure = not drawn(view, better) and not drawn(view, worse)
    told = partial(_told, often=shares.often, seldom=shares.seldom, deals=shares.deals)
    told = partial(told, mine=show(mine), other=show(other), more=more, fewer=fewer)
    goes_on = sure and not is_last(view, better) and not view.to_lay and shares.often >= shares.seldom
    if goes_on and (way := _way_to_perfect(view, better)) and not _way_to_perfect(view, worse):
        yield _told(
            "one-away",
            N_("You are then one move from a perfect hand: only {cards} would have to go."),
            N_("After that, no one move makes your hand perfect."),
            _cards(view, way.cards, better.cards),
            cards=show_all(way.cards),
        )
    if shares.differ and more > max(fewer, 1) and drawn(view, better):
        yield told(
            "big-hand",
            N_("With {more} cards, your hand ended perfect in {often} of {deals} trials, not {seldom}."),
            N_(
                "Your hand then ended perfect in {seldom} of {deals} trials, "
                "and with {more} cards in {often}."
            ),
            (f"pile {better.pile}",),
        )
    if shares.differ and not drawn(view, better) and abs(mine) < abs(other):
        yield told(
            "near-zero",
            N_("From a sum of {mine}, your hand ended perfect in {often} of {deals} trials, not {seldom}."),
            N_("Further from 0, your hand ended perfect in {seldom} of {deals} trials, not {often}."),
            _cards(view, better.cards),
        )
    if shares.differ:
        yield told(
            "perfect-share",
            N_("After this, your hand ended perfect in {often} of {deals} trials, not {seldom}."),
            N_("After that, your hand ended perfect in {seldom} of {deals} trials, not {often}."),
        )
    if sure and mine > other:
        yield told(
            "sum",
            N_("This leaves you a sum of {mine}, not {other}."),
            N_("That leaves you a sum of {other}, when you could have {mine}."),
            _cards(view, better.cards),
        )
    if sure and abs(mine) < abs(other) and not is_last(view, better):
        yield told(
            "nearer-zero",
            N_("This leaves your sum at {mine}, not {other}, and a perfect hand adds up to 0."),
            N_("That leaves your sum at {other}, not {mine}, and a perfect hand adds up to 0."),
            _cards(view, better.cards),
        )
    if (taken := drawn(view, better)) > drawn(view, worse) and stock <= SHORT_STOCK:
        yield _told(
            "takes-stock",
            N_("This takes {taken} of the {stock} cards left to draw, before a rival can."),
            N_("That leaves a rival {left} cards to draw from, when you could cut them to {fewest}."),
            (f"pile {better.pile}",),
            taken=taken,
            stock=stock,
            left=stock - drawn(view, worse) + len(worse.cards) * (worse.kind == FOLLOW),
            fewest=stock - taken,
        )
    if taken > drawn(view, worse) and more > 1:
        yield told(
            "more-cards",
            N_("This builds your hand up to {more} cards, not {fewer}."),
            N_("That leaves you {fewer} in hand, when you could build up to {more} cards."),
            (f"pile {better.pile}",),
        )
    if drawn(view, worse) and mine > total:
        yield told(
            "sure-gain",
            N_("This raises your sum from {other} to {mine}, where a draw could go either way."),
            N_("That draws blind, when you could raise your sum from {other} to {mine}."),
            _cards(view, better.cards),
        )
    if saved := tuple(card for card in dict.fromkeys(worse.cards) if card not in better.cards):
        yield _told(
            "keeps",
            N_("This keeps {cards} in your hand."),
            N_("That gives up {cards}, which you could keep."),
            _cards(view, saved),
            cards=show_all(saved),
        )
