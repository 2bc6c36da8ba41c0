"""What one move has that another lacks, in the cards that the mover can see."""

from collections.abc import Iterator
from functools import partial

from boardgames.advice.analyst import Reason
from boardgames.advice.sampling import Shares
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
from boardgames.auf_und_ab.rules.pieces import Cards, strength, title, value
from boardgames.core.words import N_, _, listing


def differences(view: View, better: Move, worse: Move, shares: Shares) -> Iterator[Reason]:
    yield from _going_out(view, better, worse)
    yield from _in_the_hand(view, better, worse)
    if shares.differ:
        yield _told(
            "out-share",
            N_("After this, you went out first in {often} of {deals} trials, not {seldom}."),
            N_("After that, you went out first in {seldom} of {deals} trials, not {often}."),
            often=shares.often,
            seldom=shares.seldom,
            deals=shares.deals,
        )
    if saved := tuple(card for card in worse.cards if card not in better.cards):
        merit, fault = (
            N_("This keeps {cards} in your hand."),
            N_("That gives up {cards}, which you could keep."),
        )
        yield _told("keeps", merit, fault, saved, cards=listing(saved))


def _told(kind: str, merit: str, fault: str, cards: Cards = (), /, **holes: object) -> Reason:
    return Reason(kind, _(merit, **holes), _(fault, **holes), tuple(f"card {card}" for card in cards))


def _going_out(view: View, better: Move, worse: Move) -> Iterator[Reason]:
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
    if 1 in rival_sizes(view, still_in=True) and better.cards and worse.cards:
        safe, risky = (could_beat(view.unseen, view.direction, move, 1) for move in (better, worse))
        if risky and not safe:
            yield _told(
                "blocks",
                N_("A rival is down to one card, and no one card beats this."),
                N_("A rival is down to one card, and could go out on that."),
            )


def _in_the_hand(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    group, own = group_of(view, worse), group_of(view, better)
    if len(worse.cards) < len(group) and (own != group or len(better.cards) == len(own)):
        told = partial(_told, value=value(group[0], view.direction))
        if own == group:
            merit = N_("This sheds all your {value}s in one turn.")
            yield told("whole", merit, N_("That leaves part of your {value}s behind."), group)
        elif not could_beat(view.unseen, view.direction, whole(group), max(rival_sizes(view))):
            merit = N_("This keeps your {value}s together, and nobody can beat that set going this way.")
            fault = N_("That breaks up your {value}s, and nobody can beat that set going this way.")
            yield told("breaks-sure", merit, fault, group)
        else:
            merit = N_("This keeps your {value}s together, to go in one turn.")
            fault = N_("That breaks up your {value}s, which could go in one turn.")
            yield told("breaks", merit, fault, group)
    rest, way = kept(view, better), way_after(view, better)
    suited = tuple(card for card in rest if liking((card,), way) > 0)
    if way != way_after(view, worse) and liking(rest, way) > 0 and 2 * len(suited) >= len(rest):
        yield _told(
            "steers",
            N_("As things stand the next trick then goes {way}, which suits {n} of your {held} cards."),
            N_("After that the next trick is not set to go {way}, which suits {n} of your {held} cards."),
            suited,
            way=title(way),
            n=len(suited),
            held=len(rest),
        )
    if takes_trick(view, better) and not takes_trick(view, worse):
        merit = N_("Nobody can beat this, so you take the trick and lead next.")
        fault = N_("That may lose the trick, and nobody could have beaten {cards}.")
        if not worse.cards:
            fault = N_("That gives up the trick, and nobody could have beaten {cards}.")
        yield _told("takes", merit, fault, better.cards, cards=listing(better.cards))
    if own and group and strength(own[0], view.direction) < strength(group[0], view.direction):
        yield _told(
            "weaker",
            N_("This gets rid of a weaker value, {weak}, and keeps your {cards} for later."),
            N_("That spends your {cards}, and leaves you with the weaker value {weak}."),
            worse.cards,
            weak=value(own[0], view.direction),
            cards=listing(worse.cards),
        )
    if len(better.cards) > len(worse.cards):
        yield _told(
            "sheds",
            N_("This takes your hand down to {fewer}, not {more}."),
            N_("That leaves your hand at {more}, when it could be down to {fewer}."),
            fewer=len(rest),
            more=len(kept(view, worse)),
        )
