"""What one move has that another lacks, of what bears on the main cause of the loss."""

from collections.abc import Iterator, Sequence
from functools import partial

from boardgames.advice import Reason
from boardgames.advice.causes import AIM, OWN, RIVAL_AIM, RIVALS, Cause
from boardgames.advice.reasons import OWN_SCORE, main_cause, with_figures
from boardgames.core import N_, _, ngettext
from boardgames.core.messages import points, sentences
from boardgames.up_and_down.bots.foresight import closes_row, drawn, is_last, perfects, tops_after
from boardgames.up_and_down.bots.rules_of_thumb import perfecting
from boardgames.up_and_down.bots.strategy import REACH
from boardgames.up_and_down.rules import View
from boardgames.up_and_down.rules.moves import holds, neutralisers
from boardgames.up_and_down.rules.notation import FOLLOW, NEUTRALISE, Move
from boardgames.up_and_down.rules.pieces import Cards, show, show_all, without
from boardgames.up_and_down.rules.scoring import groups_in, score

_FIGURES = {
    AIM: (
        N_("Your chance of a perfect hand rises from about {worse} to {better}."),
        N_("Your chance of a perfect hand falls from about {better} to {worse}."),
    ),
    OWN: OWN_SCORE,
    RIVAL_AIM: (
        N_("The risk that {rival} ends perfect falls from about {worse} to {better}."),
        N_("The risk that {rival} ends perfect rises from about {better} to {worse}."),
    ),
    RIVALS: (
        N_("On average {rival} scores {better}, down from {worse}."),
        N_("On average {rival} scores {worse}, up from {better}."),
    ),
}
_FEW_TURNS = 5  # With no more left, time is what a hand lacks most.


def explain(
    view: View, better: Move, worse: Move, causes: Sequence[Cause], forced: Sequence[int]
) -> list[Reason]:
    if not (cause := main_cause(causes)):
        return []
    sure = list(for_sure(view, better, worse)) if cause[0] in (AIM, OWN) else []
    found = [*differences(view, better, worse, cause[0], forced)]
    for ready in [one for one in found if one.kind == "ready" and cause[0] in (AIM, OWN)]:
        # A tip may pick another fault, but no merit counts beside a perfect hand.
        found = [one._replace(merit=ready.merit) for one in found]
    return sure or with_figures(found, cause, _FIGURES, rival=_rival(view))


def differences(
    view: View, better: Move, worse: Move, cause: str, forced: Sequence[int] = (0, 0)
) -> Iterator[Reason]:
    """`forced` is how many cards a rival had to discard for want of a plus pile, after each move."""
    own = cause in (AIM, OWN)
    yield from _who_ends_it(view, better, worse, own)
    if perfects(view, better) and not perfects(view, worse) and not is_last(view, better) and not view.to_lay:
        merit = N_("This leaves you a perfect hand, so you are ready for the round to end.")
        fault = N_("That misses a perfect hand, with which you would be ready for the round to end.")
        yield Reason.told("ready", merit, fault, _cards(view, better.cards))
    if own and is_last(view, better):
        yield from _last_draw(view, better, worse) if cause == OWN else ()
    elif own:
        in_the_row = [*_for_the_mover(view, better, worse)]
        # Being able to draw or discard at all counts for more than any tip about the hand.
        if {"plus-pile", "minus-pile"} & {reason.kind for reason in in_the_row}:
            yield from in_the_row
        else:
            yield from (*_more_time(view, better, worse), *in_the_row)
            yield from (_towards_perfect if cause == AIM else _towards_a_sum)(view, better, worse)
    elif not closes_row(view, better) and view.quiet_left > is_last(view, better):
        yield from _against_the_rivals(view, better, worse, forced)
    if not is_last(view, better):
        yield from _cards_kept(view, better, worse, cause)


def _rival(view: View) -> str:
    """As the subject of a sentence, but not its first word."""
    return _("your rival") if len(view.hand_sizes) == 2 else _("a rival")


def _cards(view: View, cards: Cards, after: Cards = ()) -> tuple[str, ...]:
    """Their places in the hand, passing over those of the cards that go first."""
    places = (view.hand.index(card) + (after + cards[:at]).count(card) for at, card in enumerate(cards))
    return tuple(f"card {place}" for place in places)


def _piles(view: View, *tops: int) -> tuple[str, ...]:
    return tuple(f"pile {at}" for at, top in enumerate(view.row) if top in tops)


def _size(view: View, move: Move) -> int:
    return len(view.hand) + drawn(view, move) - len(move.cards)


def _sum(view: View, move: Move) -> int:
    return sum(view.hand) - sum(move.cards)


def for_sure(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    """What needs no figures, as the mover's score is settled."""
    if not is_last(view, better) or drawn(view, better):
        return
    pieces = _cards(view, better.cards)
    if perfects(view, better) and better.cards:
        told = partial(Reason.told, cards=show_all(better.cards), bonus=view.options.bonus)
        merit = N_("Without {cards}, your hand is perfect as the round ends, and worth {bonus}.")
        if not perfects(view, worse):
            yield told(
                "finish", merit, N_("That misses a perfect hand, which you have without {cards}."), pieces
            )
        elif not is_last(view, worse):
            fault = N_("That lets the round go on, when you could end it with a perfect hand.")
            yield told("finish-now", merit, fault, pieces)
    elif is_last(view, worse) and not drawn(view, worse) and _sum(view, better) > _sum(view, worse):
        yield Reason.told(
            "last-sum",
            N_("The round is about to end, and this leaves you a sum of {high}, not {low}."),
            N_("The round is about to end, and that leaves you a sum of {low}, not {high}."),
            pieces,
            high=show(_sum(view, better)),
            low=show(_sum(view, worse)),
        )


def _who_ends_it(view: View, better: Move, worse: Move, own: bool) -> Iterator[Reason]:
    def scored(move: Move) -> str:
        return points(score(without(view.hand, move.cards), view.options))

    told = partial(Reason.told, rival=_rival(view), tops=show_all(_to_face(view, better)))
    if closes_row(view, worse) and not closes_row(view, better) and not drawn(view, worse):
        merit = N_("This keeps the round going, as your hand would score only {n} now.")
        fault = N_("That turns the last pile over, and ends the round with your hand at {n}.")
        if not own and max(tops_after(view, better)) < 0:
            merit = N_("This leaves only {tops} open, so {rival} must go on discarding its hand.")
            fault = N_("That turns the last pile over, so {rival} scores its hand without more discards.")
        yield told("too-soon", merit, fault, (f"pile {worse.pile}",), n=scored(worse))
    elif closes_row(view, better) and not closes_row(view, worse) and not drawn(view, better):
        merit = N_("This turns the last pile over, and ends the round before {rival} can improve.")
        fault = N_("That lets the round go on, so {rival} can improve its hand.")
        if own:
            merit = N_("This turns the last pile over, and ends the round while your hand scores {n}.")
            fault = N_("That lets the round go on, when you could end it with a score of {n}.")
        yield told("in-time", merit, fault, (f"pile {better.pile}",), n=scored(better))
    elif is_last(view, worse) and not is_last(view, better):
        merit = _time_against(view, better)
        fault = N_("That lets the quiet turns run out, so {rival} keeps its hand and scores it.")
        if own:
            merit = N_("Neutralising restarts the quiet turns, so you get more turns to draw and discard.")
            fault = N_("That lets the quiet turns run out, so you get no more turns to improve your hand.")
        yield told("restart", merit, fault, (f"pile {better.pile}",))
    elif is_last(view, better) and not is_last(view, worse):
        merit = N_("This lets the quiet turns run out before {rival} can improve.")
        fault = N_("That restarts the quiet turns, so {rival} gets more turns to draw and discard.")
        if own:
            merit = N_("This lets the quiet turns run out, so you need not draw or discard again.")
            fault = N_("That restarts the quiet turns, so you cannot keep your hand as it is.")
        yield told("run-out", merit, fault, (f"pile {worse.pile}",))


def _to_face(view: View, move: Move) -> Cards:
    """The plus cards that it leaves in the row, or with none the minus cards."""
    tops = sorted({*tops_after(view, move)})
    return tuple([top for top in tops if top > 0] or tops)


def _time_against(view: View, better: Move) -> str:
    if max(tops_after(view, better)) < 0:
        return N_("This restarts the quiet turns with no plus pile, so {rival} must discard its hand away.")
    return N_("This buys time to draw minus cards and neutralise every plus pile. Then {rival} must discard.")


def _more_time(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    more, fewer = ((view.quiet_left + turns) // len(view.hand_sizes) for turns in (view.quiet, -1))
    if better.kind == NEUTRALISE and worse.kind == FOLLOW and 0 < fewer <= _FEW_TURNS:
        merit = _(
            "Neutralising restarts the quiet turns, so you get {n} more to draw and discard in.", n=more
        )
        fault = ngettext(
            "The quiet turns run on, and leave you only {n} more turn to improve your hand.",
            "The quiet turns run on, and leave you only {n} more turns to improve your hand.",
            fewer,
        )
        yield Reason("more-turns", merit, fault)


def _last_draw(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    more, other = drawn(view, better), drawn(view, worse)
    told, pile = (
        partial(Reason.told, high=show(_sum(view, better)), low=show(_sum(view, worse))),
        (f"pile {better.pile}",),
    )
    if more > other and is_last(view, worse):
        merit = N_("The round is about to end, and the cards left to draw promise more.")
        yield told(
            "last-draw",
            merit,
            N_("The round is about to end, and pile {pile} draws cards that promise more."),
            pile,
            pile=better.pile + 1,
        )
    elif more < other:
        merit = N_("The round is about to end, and the cards left to draw promise less.")
        yield told(
            "poor-draw", merit, N_("The round is about to end, and that draws cards that promise less."), pile
        )


def _for_the_mover(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    tops, others = tops_after(view, better), tops_after(view, worse)
    if not others:
        return
    if min(tops) < 0 < min(others):
        yield Reason.told(
            "minus-pile",
            N_("This leaves a {top} in the row, so you can still discard the cards that do not fit."),
            N_("That leaves no minus card, so you cannot discard until cards are spent to open one."),
            _piles(view, min(tops)),
            top=show(min(tops)),
        )
    if view.can_draw and max(tops) > 0 > max(others):
        yield Reason.told(
            "plus-pile",
            N_("This leaves a {top} in the row, so you can draw new cards to build a hand."),
            N_("That leaves no plus card in the row, so you cannot draw until cards are spent to open one."),
            _piles(view, max(tops)),
            top=show(max(tops)),
        )
    if view.can_draw and max(tops) > max(others) > 0:
        yield Reason.told(
            "bigger-draw",
            N_("This leaves a {top} in the row, so you can draw a big hand sooner."),
            N_("That leaves no {top} in the row, so you draw a big hand more slowly."),
            _piles(view, max(tops)),
            top=show(max(tops)),
        )
    gentle, harsh = (max((top for top in row if top < 0), default=0) for row in (tops, others))
    if 0 > gentle > harsh and max(others) < 0:
        yield Reason.told(
            "gentle-pile",
            N_("This leaves a {top} in the row, so you need discard only a little at a time."),
            N_("That leaves no {top} in the row, so each discard costs you more cards."),
            _piles(view, gentle),
            top=show(gentle),
        )


def _towards_perfect(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    def way_to_perfect(move: Move) -> Move | None:
        ways = perfecting(without(view.hand, move.cards), tops_after(view, move), view.options)
        return ways[0] if ways else None

    more, fewer, mine, other = _size(view, better), _size(view, worse), _sum(view, better), _sum(view, worse)
    sure = not drawn(view, better) and not view.to_lay
    if not (drawn(view, worse) or view.to_lay) and fewer:
        kept, left = (without(view.hand, move.cards) for move in (better, worse))
        if _scarce(kept) and not _scarce(left):
            merit = N_("This keeps {cards}, and every group of a perfect hand needs both signs.")
            fault = N_("That leaves you no minus card, and every group of a perfect hand needs one.")
            if left[0] < 0:
                fault = N_("That leaves you no plus card, and every group of a perfect hand needs one.")
            rare = tuple(card for card in kept if card * left[0] < 0)[-3:]
            yield Reason.told(
                "one-sign", merit, fault, _cards(view, rare, better.cards), cards=show_all(rare)
            )
    bigger = Reason(
        "big-hand",
        ngettext(
            "You then hold {n} card, to start a group that adds up to 0.",
            "You then hold {n} cards, which give more ways to make groups that add up to 0.",
            more,
        ),
        ngettext(
            "That leaves you {n} card to make groups from, when you could have {more}.",
            "That leaves you {n} cards to make groups from, when you could have {more}.",
            fewer,
            more=more,
        ),
    )
    if more > fewer + 1:
        yield bigger
    if sure and not drawn(view, worse) and (way := way_to_perfect(better)) and not way_to_perfect(worse):
        yield Reason.told(
            "one-away",
            N_("You are then one move from a perfect hand: only {cards} would have to go."),
            N_("After that, no one move makes your hand perfect."),
            _cards(view, way.cards, better.cards),
            cards=show_all(way.cards),
        )
    if sure and abs(other) > REACH + (abs(mine) if abs(mine) > REACH else 0):
        merit = N_("This brings your sum to {mine}, and a perfect hand adds up to 0.")
        if not more:
            merit = N_("With no cards you draw afresh from {mine}, and a perfect hand adds up to 0.")
        fault = N_("That leaves your sum at {other}, far from the 0 of a perfect hand.")
        if drawn(view, worse):
            fault = N_("That draws blind with your sum at {other}, far from the 0 of a perfect hand.")
        yield Reason.told(
            "near-zero", merit, fault, _cards(view, better.cards), mine=show(mine), other=show(other)
        )
    if sure and drawn(view, worse) and not more and view.hand and max(tops_after(view, better)) > 0:
        merit = N_("This empties your hand, so you draw afresh, with no old card to fit into a group.")
        fault = N_("That adds to your old hand, and each card must then fit a group or be discarded.")
        yield Reason.told("afresh", merit, fault, (f"pile {worse.pile}",))
    if sure and drawn(view, worse) and more:
        merit, fault = (
            N_("This draws no unknown cards, so you can plan which to discard for a sum of 0."),
            N_("That draws unknown cards, which may fit no group and must then be discarded."),
        )
        yield Reason.told("blind", merit, fault, (f"pile {worse.pile}",))
    if more == fewer + 1:
        yield bigger


def _towards_a_sum(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    told = partial(Reason.told, mine=show(_sum(view, better)), other=show(_sum(view, worse)))
    if not drawn(view, better) and _sum(view, better) > _sum(view, worse):
        merit = N_("This raises your sum from {other} to {mine}, where a draw could go either way.")
        fault = N_("That draws blind, when you could raise your sum from {other} to {mine}.")
        if not drawn(view, worse):
            merit, fault = (
                N_("This leaves you a sum of {mine}, not {other}."),
                N_("That leaves you a sum of {other}, not {mine}."),
            )
        yield told("sum", merit, fault, _cards(view, better.cards))
    if (more := _size(view, better)) > max(fewer := _size(view, worse), 1):
        merit = N_("With {more} cards, not {fewer}, you have more to build a sum from.")
        fault = N_("That leaves you less to build a sum from than the {more} cards that you could have.")
        yield told("big-hand", merit, fault, (f"pile {better.pile}",), more=more, fewer=fewer)


def _against_the_rivals(view: View, better: Move, worse: Move, forced: Sequence[int]) -> Iterator[Reason]:
    tops, others, facing = tops_after(view, better), tops_after(view, worse), _to_face(view, better)
    plus, more_plus = (sum(top > 0 for top in row) for row in (tops, others))
    told = partial(Reason.told, rival=_rival(view), tops=show_all(facing))
    if plus < min(more_plus, sum(top > 0 for top in filter(None, view.row)) or 1):
        merit = N_("This leaves no plus card in the row, so {rival} must discard its hand away.")
        if plus:
            merit = N_("One plus pile is gone. Once you can neutralise {tops} too, {rival} must discard.")
        fault = N_("That leaves {open} open, so {rival} can go on drawing and keep its best cards.")
        drawing = _to_face(view, worse)
        yield told("starves", merit, fault, _piles(view, *drawing), open=show_all(drawing))
    if others and min(others) < 0 < min(tops):
        merit = N_("This leaves no minus card in the row, so {rival} cannot discard its worst cards.")
        fault = N_("That leaves a {top} in the row, on which {rival} can discard its worst cards.")
        yield told("no-discards", merit, fault, _piles(view, min(others)), top=show(min(others)))
    if (taken := drawn(view, better)) > drawn(view, worse) and taken == view.stock_size + view.discard_size:
        merit = N_("This takes the last cards, so {rival} cannot draw.")
        fault = N_("That leaves the last cards, which {rival} can then draw.")
        yield told("takes-stock", merit, fault, (f"pile {better.pile}",))
    if forced[0] > forced[1] + 1 and not is_last(view, better):
        then = N_("Draw, then neutralise the plus piles: {rival} must discard.")
        then = then if plus else N_("With no plus pile, {rival} must go on discarding.")
        end = told("", then, N_("So {rival} is later forced to discard less."))
        for one in _squeezing(view, better, worse):
            merit, fault = sentences(one.merit, end.merit), sentences(one.fault, end.fault)
            yield Reason(one.kind, merit, fault, _piles(view, *facing))
    if others and min(others) < min(*tops, 0):
        merit = N_("This leaves no {top} in the row, on which {rival} could discard its worst cards.")
        fault = N_("That leaves a {top} in the row, on which {rival} can discard its worst cards.")
        yield told("feeds", merit, fault, _piles(view, min(others)), top=show(min(others)))
    if others and max(others) > max(*tops, 0):
        merit = N_("This leaves no {top} in the row, so {rival} draws fewer cards to choose from.")
        fault = N_("That leaves a {top} in the row, so {rival} draws more cards to choose from.")
        yield told("feeds", merit, fault, _piles(view, max(others)), top=show(max(others)))
    if not is_last(view, better):
        yield from _for_the_mover(view, better, worse)


def _squeezing(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    """What helps to leave the rivals with only minus piles, and to make those cost more."""
    told, rows = Reason.told, (tops_after(view, better), tops_after(view, worse))
    harsh, gentle = (max((top for top in row if top < 0), default=0) for row in rows)
    if better.kind == NEUTRALISE and worse.kind == FOLLOW and view.quiet:
        merit, fault = N_("This restarts the quiet turns."), N_("That lets the quiet turns run down.")
        yield told("more-time", merit, fault)
    if len(rows[0]) > len(rows[1]):
        merit = N_("An extra pile makes the round last.")
        yield told("lasts", merit, N_("With a pile gone, the round ends sooner."))
    if harsh < gentle < 0:
        merit, fault = N_("The mildest minus pile is {top}."), N_("That leaves a mild {mild} in the row.")
        yield told("empties", merit, fault, top=show(harsh), mild=show(gentle))
    if (more := _size(view, better)) > max(_size(view, worse), 1):
        merit = N_("You then have {n} cards to build on.")
        yield told("outlasts", merit, N_("That leaves you fewer cards to neutralise with."), n=more)


def _cards_kept(view: View, better: Move, worse: Move, cause: str) -> Iterator[Reason]:
    kept, left = (without(view.hand, move.cards) for move in (better, worse))
    for top in tops_after(view, better):
        ways = [cards for cards in neutralisers(top) if holds(kept, cards)]
        if ways and not any(holds(left, cards) for cards in neutralisers(top)):
            yield Reason.told(
                "key",
                N_("This keeps {cards} to neutralise the {top} later, which buys you more turns."),
                N_("That leaves you nothing to neutralise a {top} with, to buy more turns."),
                _cards(view, ways[0], better.cards),
                top=show(top),
                cards=show_all(ways[0]),
            )
    if better.open and (top := better.cards[-1]) not in tops_after(view, worse):
        for cards in [cards for cards in neutralisers(top) if holds(kept, cards)][:1]:
            merit = N_(
                "This leaves a {top} open. With {cards} you can neutralise it later, to buy more turns."
            )
            fault = N_("That leaves no {top} open, which you could later neutralise to buy more turns.")
            pieces = _cards(view, cards, better.cards)
            yield Reason.told("open", merit, fault, pieces, top=show(top), cards=show_all(cards))
    if len(tops_after(view, better)) > len(tops_after(view, worse)):
        merit = N_(
            "This keeps one more pile open, so you have more choice of how many cards to draw or discard."
        )
        fault = N_("That turns a pile over, so you have less choice of how many cards to draw or discard.")
        yield Reason.told("more-piles", merit, fault, (f"pile {worse.pile}",))
    if cause == AIM and not drawn(view, worse):
        for group in [group for group in groups_in(kept) if not holds(left, group)][:1]:
            merit = N_("This keeps {cards}, which make a group for a perfect hand.")
            fault = N_("That breaks up {cards}, which make a group for a perfect hand.")
            yield Reason.told("keeps", merit, fault, _cards(view, group, better.cards), cards=show_all(group))
        if _scarce(kept) > _scarce(left):
            merit = N_("This keeps a better mix of plus and minus cards, and every group needs both.")
            fault = N_("That leaves your hand one-sided, and every group needs plus and minus cards.")
            yield Reason.told("mix", merit, fault, _cards(view, better.cards))


def _scarce(hand: Cards) -> int:
    """How many cards it has of its rarer sign."""
    return min(sum(card < 0 for card in hand), sum(card > 0 for card in hand))
