"""What one move has that another lacks, of what bears on the main cause of the loss."""

from collections.abc import Iterator, Sequence
from functools import partial

from boardgames.advice.analyst import Reason
from boardgames.advice.causes import AIM, OWN, RIVAL_AIM, RIVALS, Cause
from boardgames.advice.reasons import main_cause, with_figures
from boardgames.auf_und_ab.bots.foresight import (
    could_beat,
    group_of,
    kept,
    liking,
    rival_sizes,
    sure_way_out,
    takes_trick,
    way_after,
)
from boardgames.auf_und_ab.bots.rules_of_thumb import whole
from boardgames.auf_und_ab.rules import Move, View
from boardgames.auf_und_ab.rules.moves import groups
from boardgames.auf_und_ab.rules.pieces import OPPOSITE, Cards, is_switch, strength, title, value
from boardgames.core.messages import N_, listing

_FIGURES = {
    AIM: N_("You then go out first in {this} of trials, not {other}."),
    OWN: N_("You then score about {this}, not {other}."),
    RIVALS: N_("A rival then scores about {this}, not {other}."),
}


def explain(view: View, better: Move, worse: Move, causes: Sequence[Cause]) -> list[Reason]:
    """Which of the rivals goes out is no cause of its own: what counts is their score."""
    if sure := list(for_sure(view, better, worse)):
        return sure
    parts = {cause.kind: cause.points for cause in causes}
    merged = [
        one._replace(points=parts[RIVALS] + parts[RIVAL_AIM]) if one.kind == RIVALS else one for one in causes
    ]
    ranked = sorted((cause for cause in merged if cause.kind in _FIGURES), key=lambda cause: -cause.points)
    cause = main_cause(ranked, decimals=1)
    return with_figures(differences(view, better, worse, cause[0]), cause, _FIGURES) if cause else []


def differences(view: View, better: Move, worse: Move, cause: str) -> Iterator[Reason]:
    if cause != AIM:
        yield from _cards_left(view, better, worse, cause)
    # A lead that nobody can beat counts for more than any tip.
    yield from (certain := [*_in_the_trick(view, better, worse)])
    if view.trick or not certain:
        yield from _in_the_hand(view, better, worse)
    if cause == AIM:
        yield from _cards_left(view, better, worse, cause)
    yield from _for_later(view, better, worse)


def _told(kind: str, merit: str, fault: str, cards: Cards = (), /, **holes: object) -> Reason:
    return Reason.told(kind, merit, fault, tuple(f"card {card}" for card in cards), **holes)


def for_sure(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    """What needs no figures."""
    rest, score = kept(view, better), sum(rival_sizes(view))
    if sure_way_out(view, better) and not sure_way_out(view, worse):
        if not rest:
            merit = N_("This empties your hand, so you go out and score {score}.")
            yield _told("out", merit, N_("That passes up going out, with a score of {score}."), score=score)
        fault = N_("That misses a sure way out, which starts with {move}.")
        if len(list(groups(rest, way_after(view, better)))) == 1:
            merit = N_("Nobody can beat this, and you then go out with {cards}.")
            yield _told("out-next", merit, fault, rest, cards=listing(rest), move=better)
        elif rest:
            merit = N_("Nobody can beat this, and you can then keep the lead until you are out.")
            yield _told("runs-out", merit, fault, rest, move=better)


def _in_the_trick(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    if 1 in rival_sizes(view, still_in=True) and better.cards and worse.cards:
        safe, risky = (could_beat(view.unseen, view.direction, move, 1) for move in (better, worse))
        if risky and not safe:
            yield _told(
                "blocks",
                N_("A rival is down to one card, and no card that it may hold beats this."),
                N_("A rival is down to one card, which might beat that and go out."),
            )
    if takes_trick(view, better) and not takes_trick(view, worse):
        merit = N_("Nobody can beat this, so you take the trick and lead next.")
        fault = N_("That may lose the trick, and nobody could have beaten {cards}.")
        if not worse.cards:
            fault = N_("That gives up the trick, and nobody could have beaten {cards}.")
        yield _told("takes", merit, fault, better.cards, cards=listing(better.cards))


def _in_the_hand(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    group, own = group_of(view, worse), group_of(view, better)
    if len(worse.cards) < len(group) and (own != group or len(better.cards) == len(own)):
        told = partial(_told, value=value(group[0], view.direction), way=title(view.direction))
        if own == group:
            merit = N_("This sheds all your {value}s in one turn.")
            yield told("whole", merit, N_("That leaves part of your {value}s behind."), group)
        elif not could_beat(view.unseen, view.direction, whole(group), max(rival_sizes(view))):
            merit = N_("This keeps your {value}s together, a set that nobody can beat going {way}.")
            fault = N_("That breaks up your {value}s, a set that nobody could beat going {way}.")
            yield told("breaks-sure", merit, fault, group)
        else:
            merit = N_("This keeps your {value}s together, to go in one turn.")
            fault = N_("That breaks up your {value}s, which could go in one turn.")
            yield told("breaks", merit, fault, group)
    rest, way = kept(view, better), way_after(view, better)
    switch = min(
        (card for card in {*better.cards} ^ {*worse.cards} if is_switch(card, view.options)), default=None
    )
    turns = rest and way != way_after(view, worse)
    if switch and turns and min(liking(rest, way), liking(kept(view, worse), way)) <= 0:
        best = max(rest, key=lambda card: (liking((card,), way), card))
        if liking((best,), way) > 0 and best not in worse.cards:
            merit = N_("The next trick is then set to go {way}, where your {best} is stronger.")
            fault = N_(
                "The switch card {card} turns the next trick, and your {best} is stronger going {way}."
            )
            if switch in better.cards:
                fault = N_(
                    "The switch card {card} would turn the next trick {way}, where your {best} is stronger."
                )
            yield _told("turns", merit, fault, (switch, best), card=switch, best=best, way=title(way))
    elif switch and turns:
        merit = N_("The switch card {card} sets the next trick to go {way}, which suits your hand.")
        fault = N_("That keeps the switch card {card}, though going {way} would suit your hand.")
        if switch in worse.cards:
            merit = N_("This keeps the switch card {card}, as going {way} suits your hand.")
            fault = N_("The switch card {card} turns the next trick, though going {way} suits your hand.")
        yield _told("steers", merit, fault, (switch,), card=switch, way=title(way))
    if own and group and strength(own[0], view.direction) < strength(group[0], view.direction):
        yield _told(
            "weaker",
            N_("This gets rid of a weaker value, {weak}, and keeps your {cards} for later."),
            N_("That spends your {cards}, when you could shed the weaker value {weak}."),
            worse.cards,
            weak=value(own[0], view.direction),
            cards=listing(worse.cards),
        )


def _cards_left(view: View, better: Move, worse: Move, cause: str) -> Iterator[Reason]:
    told = partial(_told, fewer=len(kept(view, better)), more=len(kept(view, worse)))
    if (
        cause == OWN
        and better.cards
        and worse.cards
        and (better.size, _rank(view, better)) > (worse.size, _rank(view, worse))
    ):
        merit = N_("This is harder to answer, so the rivals keep more cards for you to score.")
        yield told(
            "shuts-out", merit, N_("That is easier to answer, so the rivals shed cards that you could score.")
        )
    elif cause == RIVALS and len(better.cards) > len(worse.cards):
        merit = N_("This leaves fewer cards in your hand for a rival who goes out to score.")
        yield told(
            "sheds",
            merit,
            N_("That leaves you {more} cards, not {fewer}, for a rival who goes out to score."),
        )
    elif cause == AIM and len(better.cards) > len(worse.cards) and (view.trick or better.size > worse.size):
        merit = N_("This sheds more, and brings the cards in your hand down to {fewer}.")
        fault = N_("That sheds fewer cards, and you must be rid of them all to go out.")
        if not worse.cards:
            fault = N_("A pass sheds no card, and you must be rid of them all to go out.")
        if not view.trick:
            merit = N_("A bigger set sheds more cards, and is harder for the rivals to answer.")
            fault = N_("A smaller set sheds fewer cards, and is easier for the rivals to answer.")
        yield told("sheds", merit, fault, better.cards)


def _rank(view: View, move: Move) -> int:
    return strength(move.cards[0], view.direction)


def _for_later(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    saved = tuple(card for card in worse.cards if card not in better.cards)
    shed = tuple(card for card in better.cards if card not in worse.cards)
    other = OPPOSITE[view.direction]
    told = partial(_told, cards=listing(saved), way=title(other))
    if saved and shed:
        high, low = (max(cards, key=lambda card: strength(card, other)) for cards in (saved, shed))
        if strength(high, other) > strength(low, other):
            merit = N_("This keeps {high}, which is stronger than {low} once the direction turns {way}.")
            fault = N_("That spends {high}, which is stronger than {low} once the direction turns {way}.")
            yield told("other-way", merit, fault, (high,), high=high, low=low)
    if better.cards and worse.cards and (better.size, _rank(view, better)) > (worse.size, _rank(view, worse)):
        merit = N_("This is harder to beat, so you are likelier to take the trick and lead next.")
        yield told(
            "harder",
            merit,
            N_("That is easier to beat, so you are less likely to take the trick and lead next."),
            better.cards,
        )
    if saved and not shed:
        sets = [
            group
            for group in groups(kept(view, better), other)
            if {*saved} & {*group} and {*group} - {*saved}
        ]
        best = max((view.direction, other), key=lambda way: max(strength(card, way) for card in saved))
        if sets:
            merit = N_("This keeps your {value}s together, for when the direction turns {way}.")
            fault = N_("That breaks up your {value}s, which make a set when the direction turns {way}.")
            yield told("later-set", merit, fault, sets[0], value=value(sets[0][0], other))
        merit = N_("This saves {cards} to take a later trick going {way}, and so to lead.")
        fault = N_("That spends {cards}, with which you might take a later trick going {way}.")
        yield told("saves", merit, fault, saved, way=title(best))
    for way in (view.direction, other):
        if (fewer := len([*groups(kept(view, better), way)])) < (
            more := len([*groups(kept(view, worse), way)])
        ):
            merit = N_("Going {way}, the number of values in your hand is then {fewer}, not {more}.")
            fault = N_("Going {way}, your hand then has {more} values to play, not {fewer}.")
            yield _told("fewer-values", merit, fault, way=title(way), fewer=fewer, more=more)
