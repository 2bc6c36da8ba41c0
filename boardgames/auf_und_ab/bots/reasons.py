"""What one move has that another lacks, of what bears on the main cause of the loss."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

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
from boardgames.auf_und_ab.bots.lines import DEALS, lines
from boardgames.auf_und_ab.bots.rules_of_thumb import whole
from boardgames.auf_und_ab.rules import Move, View
from boardgames.auf_und_ab.rules.moves import groups
from boardgames.auf_und_ab.rules.pieces import (
    OPPOSITE,
    Cards,
    colour,
    is_switch,
    strength,
    title,
    value,
)
from boardgames.core import N_, _
from boardgames.core.messages import listing, numeral, sentences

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
    if not cause:
        return []
    found = differences(view, better, worse, cause[0], for_later(view, better, worse))
    return with_figures([*past_last_card(view, better, worse)] or found, cause, _FIGURES)


def differences(
    view: View, better: Move, worse: Move, cause: str, later: Iterable[Reason] = ()
) -> Iterator[Reason]:
    stays = way_after(view, better) == view.direction
    # A lead that nobody can beat counts for more than any tip.
    found = [*(certain := [*_in_the_trick(view, better, worse)])]
    if cause != AIM:
        found += _cards_left(view, better, worse, cause)
    if view.trick or not certain:
        found += _steering(view, better, worse)
        found += _in_the_hand(view, better, worse)
        found += _weaker(view, better, worse) if stays else ()
    if cause == AIM:
        found += _cards_left(view, better, worse, cause)
    yield from found or later  # Those cost playouts, so they are worked out only if they would come first.
    yield from _harder(view, better, worse, cause)
    yield from _fewer_values(view, better, worse)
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
        if not rest and view.options.count_values:
            yield _told("out", N_("This empties your hand, so you go out."), N_("That passes up going out."))
        elif not rest:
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
        if 4 * few < 3 * many:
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
        elif better.cards:  # Beside a pass, a split costs no turn.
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
        elif worse.cards:
            merit = N_("This sheds {many} cards, not {few}, and brings your hand down to {fewer}.")
        yield told("sheds", merit, fault, better.cards, many=len(better.cards), few=len(worse.cards))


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


def past_last_card(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    """A way out that is not sure, but that a rival's last card seldom stops."""
    if 1 in rival_sizes(view) and better.cards:
        [(line, count)] = Counter(lines(view, better)).most_common(1)
        run, often = [*filter(None, line)], 2 * count > DEALS > 4 * sum(map(all, lines(view, worse)))
        if often and 1 < len(run) == len(line) <= 3 and all(cards[1:] for cards, _way in run[:-1]):
            merit = N_("You can then lead sets too big for a rival's last card, and go out: {sets}.")
            fault = N_("That leaves you no run of big sets, so a rival may get to play its last card.")
            yield _told("run", merit, fault, sets=listing(_named(*one) for one in run))


def for_later(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    """What the cards that the better move keeps go on to do, and why playing them now does less."""
    saved, coming = {*worse.cards} - {*better.cards}, way_after(view, worse)
    # A set took its trick if the next play is the mover's too.
    good, bad = (
        Counter(one for line in lines(view, move) for one, led in pairwise(line) if one and led)
        for move in (better, worse)
    )
    gains = ((n - bad[tuple(sorted({*one} - saved)), way], n, one, way) for (one, way), n in good.items())
    gain, count, best, way = max((one for one in gains if saved & {*one[2]}), default=(0, 0, (), coming))
    beaten = 2 * sum(all(line[:1]) for line in lines(view, worse)) < DEALS
    before, left = (len([*groups(hand, coming)]) for hand in (view.hand, kept(view, worse)))
    early = _("A lead now is too early, with {n} of your values left.", n=left)
    now = _("Played now, it is usually beaten.") if beaten else early
    idle = N_("Playing saves no turn: going {way}, those cards can go with others.")
    no_turn = left == before and _(idle, way=title(coming))
    if 8 * gain >= DEALS:
        merit = N_("In about {share} of deals your {set} will win you a lead nearer the end, going {way}.")
        fault = N_("That spends your {set}, which could win a later lead.")
        if not {*best} <= saved:
            fault = N_("That shrinks your {set}, so more can beat them going {way}.")
        share = numeral(round(count / DEALS, 1), ".0%")
        reason = _told("saves", merit, fault, best, set=_named(best, way), way=title(way), share=share)
        merit, fault = sentences(no_turn or now, reason.merit), sentences(reason.fault, now)
        yield reason if better.cards else reason._replace(merit=merit, fault=fault)
    elif not better.cards and (beaten or no_turn):
        merit = _("Passing keeps those cards, to beat a later play or to make a bigger set.")
        fault = _("A rival usually beats that, so it wins you no lead, and the rival sheds cards too.")
        yield Reason("waits", sentences(no_turn or now, merit), fault if beaten else sentences(no_turn, now))


def _fewer_values(view: View, better: Move, worse: Move) -> Iterator[Reason]:
    for way in (coming := way_after(view, better), OPPOSITE[coming]):
        fewer, more = (len([*groups(kept(view, move), way)]) for move in (better, worse))
        if fewer < more:
            merit = N_("Going {way}, each {colour} value takes a turn to play, and you are down to {fewer}.")
            fault = N_("Going {way}, you still have {more} {colour} values, and each takes a turn to play.")
            yield _told(
                "fewer-values", merit, fault, way=title(way), colour=colour(way), fewer=fewer, more=more
            )
