import re
from collections import Counter
from itertools import islice, permutations
from random import Random
from statistics import median

from boardgames import catalogue
from boardgames.advice.causes import AIM, OWN, RIVAL_AIM, RIVALS, Cause
from boardgames.core.state import evolve
from boardgames.up_and_down import Options, Round, analyse, perfect_groups
from boardgames.up_and_down.bots import reasons
from boardgames.up_and_down.bots.analysis import ANALYST
from boardgames.up_and_down.game import GAME
from tests.advice.positions import decisions, kinds_in, numbers
from tests.tables import after, specs, wake

LATER = {
    "restart",
    "minus-pile",
    "plus-pile",
    "gentle-pile",
    "big-hand",
    "one-away",
    "near-zero",
    "blind",
    "afresh",
    "sum",
}
LATER |= {
    "outlasts",
    "lasts",
    "key",
    "keeps",
    "too-soon",
    "more-time",
    "more-turns",
    "one-sign",
    "bigger-draw",
    "mix",
    "open",
    "more-piles",
}  # All these count on another turn of the mover's.


def tops(state):
    return [top for top in state.row if top]


def plus_tops(state):
    return sorted({top for top in tops(state) if top > 0})


def ending(state):
    return state.is_over or state.quiet_left < state.players


def holds(reason, state, good, bad):
    """Whether what a reason says is so, in the rounds after the two moves."""
    seat, said, faulted = state.to_move, numbers(reason.merit), numbers(reason.fault)
    hand, mine, other = state.hands[seat], good.hands[seat], bad.hands[seat]
    again = evolve(good, to_move=seat, quiet=0, to_lay=0), evolve(bad, to_move=seat, quiet=0, to_lay=0)
    drew, drew_instead = (max(len(held) - len(hand), 0) for held in (mine, other))

    def perfected(now):
        afters = (now.play(move).hands[seat] for move in now.legal_moves() if move.cards)
        return [Counter(now.hands[seat]) - Counter(left) for left in afters if perfect_groups(left)]

    def neutralisers(now, top):
        moves = evolve(now, row=(top,)).legal_moves()
        return [tuple(sorted(move.cards)) for move in moves if move.kind == "neutralise"]

    match reason.kind:
        case "finish" | "finish-now":
            gone = Counter(hand) - Counter(mine) == Counter(said[:-1])
            missed = not perfect_groups(other) or drew_instead if reason.kind == "finish" else not ending(bad)
            return ending(good) and gone and perfect_groups(mine) and said[-1] == good.scores[seat] and missed
        case "last-sum":
            return ending(good) and ending(bad) and said == faulted[::-1] == [sum(mine), sum(other)]
        case "too-soon":
            left = said == sorted({*tops(good)}) and max(said) < 0 and not faulted
            return not tops(bad) and tops(good) and (left or said == faulted == [bad.scores[seat]])
        case "in-time":
            return not tops(good) and tops(bad) and said == faulted and said in ([], [good.scores[seat]])
        case "restart":
            return good.quiet == 0 and tops(bad) and ending(bad) and not said
        case "run-out":
            return bad.quiet == 0 and not bad.is_over and tops(good) and ending(good)
        case "last-draw" | "poor-draw":
            return ending(good) and (drew > drew_instead) == (reason.kind == "last-draw")
        case "plus-pile":
            return said[0] > 0 and said[0] in tops(good) and all(top < 0 for top in tops(bad))
        case "minus-pile":
            return said[0] < 0 and said[0] in tops(good) and all(top > 0 for top in tops(bad))
        case "empties":
            mildest = [max(top for top in tops(now) if top < 0) for now in (good, bad)]
            return [said[0], faulted[0]] == mildest == sorted({*mildest})
        case "lasts":
            return len(tops(good)) > len(tops(bad))
        case "bigger-draw":
            return said[0] in tops(good) and all(top / said[0] < 1 for top in tops(bad))
        case "open":
            top, *cards = said
            return top in tops(good) and top not in tops(bad) and tuple(cards) in neutralisers(again[0], top)
        case "more-piles":
            return len(tops(good)) == len(tops(bad)) + 1 == len(tops(state))
        case "ready":
            return perfect_groups(mine) and (drew_instead or not perfect_groups(other))
        case "mix":
            one, two = (
                min(sum(card * sign > 0 for card in held) for sign in (1, -1)) for held in (mine, other)
            )
            return one > two
        case "gentle-pile":
            return said[0] in tops(good) and max(tops(bad)) < said[0] < 0
        case "big-hand":
            sizes = [len(mine), 0], [len(mine), len(other)]
            return (
                said in sizes and faulted in ([len(other), len(mine)], [len(mine)]) and len(mine) > len(other)
            )
        case "outlasts":
            return said == [len(mine)] > [len(other)] and not faulted
        case "more-time":
            return good.quiet == 0 < bad.quiet and ("Draw, then" in reason.merit) == bool(plus_tops(good))
        case "more-turns":
            return good.quiet == 0 and said + faulted == [
                now.quiet_left // now.players for now in (good, bad)
            ]
        case "one-sign":
            lacking = 1 if "no plus card" in reason.fault else -1
            kept = Counter(said) <= Counter(mine) and all(card * lacking > 0 for card in said)
            return said and kept and all(card * lacking < 0 for card in other)
        case "one-away":
            return Counter(said) in perfected(again[0]) and not perfected(again[1])
        case "near-zero":
            far = sum(hand if drew_instead else other)
            return said + faulted == [sum(mine), 0, far, 0] and abs(sum(mine)) < abs(far)
        case "blind":
            return drew_instead and not drew and mine
        case "afresh":
            return drew_instead and hand and not mine and plus_tops(good)
        case "sum":
            return sorted(said) == [sum(hand if drew_instead else other), sum(mine)]
        case "starves":
            plus = [sum(top > 0 for top in tops(now)) for now in (good, bad, state)]
            return plus[0] < min(plus[1], plus[2] or 1) and (said, faulted) == (
                plus_tops(good),
                plus_tops(bad),
            )
        case "no-discards":
            return min(tops(good)) > 0 > faulted[0] and faulted[0] in tops(bad)
        case "takes-stock":
            return not good.stock + good.discard and bad.stock + bad.discard and not good.is_over
        case "feeds":
            return said[0] in tops(bad) and all(top / said[0] < 1 for top in tops(good))
        case "key":
            *cards, top = said
            return tuple(cards) in neutralisers(again[0], top) and (
                drew_instead or not neutralisers(again[1], top)
            )
        case "keeps":
            return (
                len(perfect_groups(said)) == 1
                and Counter(said) <= Counter(mine)
                and Counter(said) - Counter(other)
            )


def test_every_kind_of_reason_is_given_and_is_true_and_none_counts_on_a_turn_that_will_not_come():
    given, rng = Counter(), Random(0)
    endings = ["hands: -3 -1 +1 / +2; row: +3", "hands: -3 -1 +1 +3 -2 +2 / +2; row: +3 -2; quiet: 19"]
    endings += [
        "hands: -3 +1 / +2; row: +2 -1 +4; stock: +1 +1 +3; quiet: 19",
        "hands: +1 +2 +3 / +2; row: -1 -3",
    ]
    endings += ["hands: -3 +1 / +2; row: +2 -1; stock: +1 +3"]
    played = [*decisions(GAME, range(8)), *decisions(GAME, [1], 6, Options(follow_closes=True))]
    for state in [*played, *map(Round.parse, endings)]:
        if len(state.hands[state.to_move]) > 12:
            continue
        pairs = list(permutations(ANALYST.playouts.candidates(view := state.view(state.to_move)), 2))
        for better, worse in rng.sample(pairs, min(len(pairs), 12)):
            good, bad = state.play(better), state.play(worse)
            found = [
                one
                for cause in (AIM, OWN, RIVAL_AIM, RIVALS)
                for one in reasons.differences(view, better, worse, cause, (9, 2))
            ]
            for reason in [*reasons.for_sure(view, better, worse), *found]:
                assert holds(reason, state, good, bad), (state, better, worse, reason)
                assert reason.kind not in LATER or not ending(good), (state, better, reason)
                given[reason.kind] += 1
    assert set(given) == kinds_in(reasons)


def test_a_big_loss_is_put_down_to_the_perfect_hand_and_not_to_a_point_of_the_sum():
    state = Round.parse("hands: -4 +2 +2 +5 +5 / -5 -3 -2 -2 -1 +1; row: -1 x x x; quiet: 16")
    best, *others = analyse(state)
    assert str(best.move) == "follow 1: +5" and best.value - others[0].value > 20
    for one in others:
        assert re.search(r"Your chance of a perfect hand falls from about \d\d+% to \d%", one.reason)


def test_a_rivals_score_is_put_down_to_the_discards_that_the_playouts_force():
    state = Round.parse("hands: -3 +1 +1 +3 +3 / -2 -1 +2 +4 +5 +5; row: -3 -2 x +2; quiet: 5")
    moves = {str(move): move for move in state.legal_moves()}
    pair = state.view(0), moves["neutralise 2: +1 +1 open"], moves["neutralise 1: +3 close"], RIVALS
    reason = next(reasons.differences(*pair, (9, 3)))
    assert "Draw, then neutralise" in reason.merit and reason.fault.endswith("forced to discard less.")
    assert not [one for one in reasons.differences(*pair, (3, 3)) if "must discard" in one.merit]


def test_whichever_fault_is_told_a_move_that_leaves_a_perfect_hand_is_praised_for_that():
    state = Round.parse("hands: -3 -1 +1 +1 +2 +2 +3 +5 +5 / +4; row: -5 +1; stock: +1 +3")
    moves = {str(move): move for move in state.legal_moves()}
    view, pair = state.view(0), (moves["follow 1: +1 +2 +2 +5 +5"], moves["follow 2"])
    told = ANALYST.most_telling(view, *pair, reasons.explain(view, *pair, [Cause(AIM, 9, 1, 0.3)], (0, 0)))
    assert told.tip == "near-zero" and told.merit.startswith("This leaves you a perfect hand")


def test_a_playout_counts_only_the_discards_of_a_rival_who_cannot_draw():
    for row, forced in ("-2 x x x", 4), ("-2 +1 x x", 0):
        view = Round.parse(f"hands: +1 +2 / -5 -4 +4 +5; row: {row}; quiet: 16").view(0)
        move = next(move for move in view.legal_moves() if move.kind == "follow" and move.cards)
        deals = islice(ANALYST.playouts.deals(view, Random(0)), 20)
        assert median(deal.play(move).forced for deal in deals) == forced


def test_the_guided_games_first_hint_names_cards_and_a_single_rival_is_yours():
    [spec] = specs("up-and-down/play", "guided")
    hint = after(catalogue.table(spec), wake(), "hint").note.text
    assert re.fullmatch(r"Hint: Lay the \+4\. This keeps .*[+−]\d.*\. Your chance of a perfect hand .*", hint)
    for rivals, who in (("+2", "your rival"), ("+2 / +3", "a rival")):
        view = Round.parse(f"hands: -5 +4 / {rivals}; row: -1 +5; stock: +1").view(0)
        moves = {str(move): move for move in view.legal_moves()}
        reason = next(reasons.differences(view, moves["neutralise 2: -5 close"], moves["follow 2"], RIVALS))
        assert reason.fault == f"That leaves +5 open, so {who} can go on drawing and keep its best cards."
