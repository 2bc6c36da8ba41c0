"""What one move has that another lacks, of what bears on the main cause of the loss."""

from collections.abc import Iterator, Sequence
from functools import partial

from boardgames.advice import Reason
from boardgames.advice.causes import AIM, OWN, RIVAL_AIM, RIVALS, Cause
from boardgames.advice.reasons import OWN_SCORE, main_cause, with_figures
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
from boardgames.auf_und_ab.rules.pieces import (
    HIGHEST,
    OPPOSITE,
    Cards,
    colour,
    is_switch,
    strength,
    title,
    value,
)
from boardgames.core import N_, _
from boardgames.core.messages import listing, sentences

_FIGURES = {
    AIM: (
        N_("Your chance to go out rises from about {worse} to {better}."),
        N_("Your chance to go out falls from about {better} to {worse}."),
    ),
    OWN: OWN_SCORE,
    RIVALS: (
        N_("A rival's average score falls from {worse} to {better}."),
        N_("A rival's average score rises from {better} to {worse}."),
    ),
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
    stays = way_after(view, better) == view.direction
    # A lead that nobody can beat counts for more than any tip.
    yield from (certain := [*_in_the_trick(view, better, worse)])
    if cause != AIM:
        yield from _cards_left(view, better, worse, cause)
    if view.trick or not certain:
        yield from _steering(view, better, worse)
        yield from _in_the_hand(view, better, worse)
        yield from _weaker(view, better, worse) if stays else ()
    if cause == AIM:
        yield from _cards_left(view, better, worse, cause)
    yield from _for_later(view, better, worse, cause)
    yield from () if stays else _weaker(view, better, worse)


def _named(cards: Cards, way: str) -> str:
    """Cards of one value, by the colour that counts: `4-7 (red 4)` or `red 4s`."""
    told = N_("{colour} {value}s") if cards[1:] else N_("{card} ({colour} {value})")
    return _(told, card=cards[0], colour=colour(way), value=value(cards[0], way))


def _power(group: Cards, way: str) -> int:
    """Roughly how hard it is to beat."""
    return strength(group[0], way) + 2 * whole(group).size


def _split(view: View, move: Move, way: str) -> list[Cards]:
    """The sets of that direction of which the move plays only a part."""
    return [group for group in groups(view.hand, way) if set() < {*group} & {*move.cards} < {*group}]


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
        few, many = (
            sum(could_beat((card,), view.direction, move, 1) for card in view.unseen)
            for move in (better, worse)
        )
        if 2 * few < many:
            merit = N_("A rival has one card left, and only {few} of the unseen cards would beat this.")
            if not few:
                merit = N_("A rival has one card left, and no card that it may hold beats this.")
            fault = N_(
                "A rival has one card left, and {many} of the unseen cards would beat that and go out."
            )
            yield _told("blocks", merit, fault, few=few, many=many)
    if takes_trick(view, better) and not takes_trick(view, worse) and (rest := kept(view, better)):
        merit = N_("No rival can hold a stronger set, so you take the trick and can lead your {weakest}.")
        fault = N_("That may lose the trick and the lead. No rival could have beaten your {set}.")
        if not worse.cards:
            fault = N_("That gives up the trick and the lead. No rival could have beaten your {set}.")
        weakest = next(iter(groups(rest, way := way_after(view, better))))
        played = _named(better.cards, view.direction)
        yield _told("takes", merit, fault, better.cards, set=played, weakest=_named(weakest, way))


def _steering(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    rest, way = kept(view, better), way_after(view, better)
    helped = [group for group in groups(rest, way) if liking(group, way) > 0]
    if not helped or way == way_after(view, worse):
        return
    switch = min(card for card in {*better.cards} ^ {*worse.cards} if is_switch(card, view.options))
    best = max(helped, key=lambda group: _power(group, way))
    merit = N_("The switch card {card} sets the next trick to go {way}, which makes your {set} stronger.")
    fault = N_("That keeps the switch card {card}, which would turn play {way} and make your {set} stronger.")
    if switch in worse.cards:
        merit = N_("This keeps the switch card {card}, so play is set to go {way}, which favours your {set}.")
        fault = N_("The switch card {card} turns the next trick, though going {way} favours your {set}.")
    suits = min(liking(rest, way), liking(kept(view, worse), way)) > 0
    told = partial(_told, card=switch, way=title(way), set=_named(best, way))
    yield (
        told("steers", merit, fault, (switch, *best))
        if suits
        else told("turns", merit, fault, (switch, *best))
    )


def _in_the_hand(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    group, own, way = group_of(view, worse), group_of(view, better), view.direction
    of_use = own == group or way_after(view, better) == way
    if of_use and _split(view, worse, way) and not _split(view, better, way):
        left = listing(card for card in group if card not in worse.cards)
        told = partial(_told, set=_named(group, way), left=left)
        fault = N_("That splits your {set}, so you need another turn to be rid of {left}.")
        if own == group:
            yield told("whole", N_("This sheds all your {set} in one turn."), fault, group)
        elif not could_beat(view.unseen, way, whole(group), max(rival_sizes(view))):
            merit = N_("This keeps your {set} whole. Nobody can beat them, so they will keep you the lead.")
            fault = N_("That splits your {set}, a set that nobody could beat, and strands {left}.")
            yield told("breaks-sure", merit, fault, group)
        else:
            merit = N_("This splits no set, and you can lead your {set} all at once when you take a trick.")
            yield told("breaks", merit, fault, group)


def _weaker(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    way = view.direction
    if better.cards and worse.cards and strength(better.cards[0], way) < strength(worse.cards[0], way):
        yield _told(
            "weaker",
            N_("This sheds your weaker {weak}, and keeps your {strong} to beat a later play and lead."),
            N_("That spends your {strong}, and leaves you your weaker {weak}, harder to get rid of."),
            (*worse.cards, *better.cards),
            weak=_named(better.cards, way),
            strong=_named(worse.cards, way),
        )


def _cards_left(view: View, better: Move, worse: Move, cause: str) -> Iterator[Reason]:
    told = partial(_told, fewer=len(kept(view, better)), more=len(kept(view, worse)))
    if cause == OWN:
        yield from _harder(view, better, worse, cause)
    elif cause == RIVALS and len(better.cards) > len(worse.cards):
        merit = N_("This brings your hand down to {fewer}, and a rival who goes out scores each card.")
        fault = N_("That leaves you {more} cards, not {fewer}, for a rival who goes out to score.")
        yield told("sheds", merit, fault)
    elif cause == AIM and len(better.cards) > len(worse.cards) and (view.trick or better.size > worse.size):
        merit = N_("This takes the chance to shed cards, and brings your hand down to {fewer}.")
        fault = N_("That leaves you {more} cards to get rid of, when you could be down to {fewer}.")
        if not view.trick:
            merit = N_("This brings your hand down to {fewer}, and only a set as big as yours can beat it.")
            fault = N_("That smaller set is easier to beat, and leaves you {more} cards to get rid of.")
        yield told("sheds", merit, fault, better.cards)


def _harder(view: View, better: Move, worse: Move, cause: str) -> Iterator[Reason]:
    if not (better.cards and worse.cards):
        return
    one, other = ((move.size, strength(move.cards[0], view.direction)) for move in (better, worse))
    if one > other:
        merit = N_("Your {high} would be harder to beat than your {low}.")
        fault = N_("Your {low} will be easier to beat than your {high}.")
        if better.size > worse.size:
            merit, fault = (
                N_("Only a set of {size} can beat this."),
                N_("That is easier to beat than a set of {size}."),
            )
        high, low = (_named(move.cards, view.direction) for move in (better, worse))
        reason = _told("harder", merit, fault, better.cards, size=better.size, high=high, low=low)
        gain, loss = _("So you are likelier to lead the next trick."), _("So you may lose the next lead.")
        if cause == OWN:
            gain = _("So the rivals keep more cards for you to score.")
            loss = _("So the rivals shed cards that you could score.")
        yield reason._replace(merit=sentences(reason.merit, gain), fault=sentences(reason.fault, loss))


def _for_later(view: View, better: Move, worse: Move, cause: str) -> Iterator[Reason]:
    saved = tuple(card for card in worse.cards if card not in better.cards)
    shed = tuple(card for card in better.cards if card not in worse.cards)
    other, coming = OPPOSITE[view.direction], way_after(view, better)
    when = (
        N_("The next trick is set to go {way}.")
        if coming == other
        else N_("A switch card can turn play {way}.")
    )

    def then(reason: Reason) -> Reason:
        told = _(when, way=title(other))
        return reason._replace(merit=sentences(told, reason.merit), fault=sentences(reason.fault, told))

    sets = []
    if not _split(view, better, other) and (best := max(_split(view, worse, other), key=len, default=())):
        merit = N_("You can then play your {set} all at once, in one turn.")
        fault = N_("That splits your {set}, which make a set going {way}.")
        sets = [then(_told("later-set", merit, fault, best, set=_named(best, other), way=title(other)))]
    yield from sets if coming == other else ()
    if saved and shed:
        high, low = (max(cards, key=lambda card: strength(card, other)) for cards in (saved, shed))
        if strength(high, other) > max(strength(low, other), HIGHEST // 2):
            merit = N_("You can then take a trick with {high}, more easily than with {low}.")
            fault = N_("That spends {high}, which can take a trick going {way}.")
            told = partial(_told, high=_named((high,), other), low=_named((low,), other), way=title(other))
            yield then(told("other-way", merit, fault, (high,)))
    yield from _harder(view, better, worse, cause)
    yield from () if coming == other else sets
    if saved and not shed:
        way = max((coming, OPPOSITE[coming]), key=lambda way: max(strength(card, way) for card in saved))
        best = max(groups(saved, way), key=lambda group: _power(group, way))
        merit = N_("This saves your {set} to take a later trick going {way}, and so to lead your weak cards.")
        fault = N_("That spends your {set}, which you need to win the lead later, going {way}.")
        yield _told("saves", merit, fault, best, set=_named(best, way), way=title(way))
    for way in (coming, OPPOSITE[coming]):
        fewer, more = (len([*groups(kept(view, move), way)]) for move in (better, worse))
        if fewer < more:
            merit = N_("Going {way}, each {colour} value takes a turn to play, and you are down to {fewer}.")
            fault = N_("Going {way}, you still have {more} {colour} values, and each takes a turn to play.")
            yield _told(
                "fewer-values", merit, fault, way=title(way), colour=colour(way), fewer=fewer, more=more
            )
