from collections import Counter
from itertools import islice, permutations
from random import Random

import pytest

from boardgames.advice.sampling import Shares
from boardgames.core.state import evolve
from boardgames.up_and_down import Options, Round, analyse, perfect_groups
from boardgames.up_and_down.bots import reasons
from boardgames.up_and_down.bots.analysis import ANALYST
from boardgames.up_and_down.bots.playout import play_out
from boardgames.up_and_down.game import GAME
from boardgames.up_and_down.rules.notation import PASS
from tests.advice.positions import decisions, kinds_in, numbers

TABLES = [(2, Options()), (3, Options(single_closes=True, bonus=5)), (6, Options(follow_closes=True))]


def dealt(state, deal):
    return evolve(state, hands=tuple(deal.hands), stock=tuple(deal.stock), discard=tuple(deal.discard))


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_a_playout_is_a_legal_round_on_a_deal_that_fits_the_view(players, options):
    for state in islice(decisions(GAME, range(6), players, options), 0, None, 3):
        view, seat, log = state.view(state.to_move), state.to_move, []
        deal = next(ANALYST.deals(view, Random(0)))
        now = dealt(state, deal)
        assert now.view(seat) == view and Counter(now.cards) == Counter(state.cards)
        lead, perfect, _steps = play_out(view, state.legal_moves()[-1], deal, log)
        for move in log:
            if move.kind == "follow" and not move.cards and len(now.stock) < now.row[move.pile]:
                more = (card for _luck, card in sorted(zip(deal.luck, now.discard, strict=False)))
                now = evolve(now, stock=(*now.stock, *more), discard=())
            now = now.play(move)
        assert now.is_over
        assert (lead, perfect) == (
            now.scores[seat] * players - sum(now.scores),
            bool(perfect_groups(now.hands[seat])),
        )


def test_a_rival_who_has_passed_is_dealt_no_move():
    state = Round.parse("hands: -2 +1 / -1 -1 -2 +3 / +4 +5 -5; row: +2; passes: 1; quiet: 1")
    for deal in islice(ANALYST.deals(state.view(0), Random(0)), 40):
        assert [move.kind for move in evolve(dealt(state, deal), to_move=2).legal_moves()] == [PASS]


def test_the_last_turn_is_exact_and_counts_the_rivals_score_against_the_mover():
    best, *others = analyse(Round.parse("hands: -3 +1 +2 +4 / +1 +2; row: -1; quiet: 19"))
    assert str(best.move) == "follow 1: +4"
    assert {str(one.move): (round(best.value - one.value), one.error) for one in others}["follow 1: -3"] == (
        43,
        0,
    )
    unseen = "-5 -4 -3 -2 -1 +1 +2 +3 +4 " * 6
    assert [one.value for one in analyse(Round.parse(f"hands: / +5 +5; row: +5; buried: {unseen}"))] == [-10]


def tops(state):
    return [top for top in state.row if top]


def holds(reason, state, good, bad):
    """Whether what a reason says is so, in the rounds after the two moves."""
    seat, said, faulted = state.to_move, numbers(reason.merit), numbers(reason.fault)
    hand, mine, other = state.hands[seat], good.hands[seat], bad.hands[seat]
    pool = len(state.stock + state.discard)
    ending = good.is_over or good.quiet_left < state.players
    again = evolve(good, to_move=seat, quiet=0), evolve(bad, to_move=seat, quiet=0)

    def perfected(now):
        afters = (now.play(move).hands[seat] for move in now.legal_moves() if move.cards)
        return [Counter(now.hands[seat]) - Counter(left) for left in afters if perfect_groups(left)]

    match reason.kind:
        case "finish" | "finish-now":
            gone = Counter(hand) - Counter(mine) == Counter(said[:-1])
            missed = (
                not perfect_groups(other) or len(other) > len(hand)
                if reason.kind == "finish"
                else not bad.is_over
            )
            return ending and gone and perfect_groups(mine) and said[-1] == good.scores[seat] and missed
        case "restart":
            return good.quiet == 0 and not good.is_over and tops(bad) and bad.quiet_left < state.players
        case "nearer-zero":
            return said == [sum(mine), sum(other), 0] and abs(said[0]) < abs(said[1])
        case "more-cards":
            return said == faulted[::-1] == [len(mine), len(other)] and len(mine) > max(len(other), len(hand))
        case "too-soon":
            return not tops(bad) and tops(good) and said == faulted == [bad.scores[seat]]
        case "in-time":
            return not tops(good) and tops(bad) and said == faulted == [good.scores[seat]]
        case "last-sum":
            return ending and said == [sum(mine)] and (len(other) > len(hand) or sum(other) < sum(mine))
        case "plus-pile":
            return said[0] > 0 and said[0] in tops(good) and all(top < 0 for top in tops(bad))
        case "minus-pile":
            return said[0] < 0 and said[0] in tops(good) and all(top > 0 for top in tops(bad))
        case "open":
            top, *cards = said
            ways = [
                move
                for move in again[0].legal_moves()
                if move.kind == "neutralise" and good.row[move.pile] == top
            ]
            return top not in tops(bad) and tuple(cards) in [move.cards for move in ways]
        case "one-away":
            return Counter(said) in perfected(again[0]) and not perfected(again[1])
        case "big-hand":
            return (said, faulted) == ([len(mine), 80, 96, 20], [20, 96, len(mine), 80]) and len(mine) > len(
                other
            )
        case "near-zero":
            further = abs(sum(other if len(other) < len(hand) else hand)) > abs(sum(mine))
            return said == [sum(mine), 80, 96, 20] and further
        case "perfect-share":
            return (said, faulted) == ([80, 96, 20], [20, 96, 80])
        case "sum":
            return said == faulted[::-1] == [sum(mine), sum(other)] and said[0] > said[1]
        case "takes-stock":
            left = [len(now.stock + now.discard) for now in (bad, good)]
            return said == [len(mine) - len(hand), pool] and faulted == left and left[0] > left[1]
        case "sure-gain":
            return said == [sum(hand), sum(mine)] and said[0] < said[1] and len(other) > len(hand)
        case "keeps":
            return all(card in mine and other.count(card) < hand.count(card) for card in said)


def test_every_kind_of_reason_is_given_and_is_true():
    given, rng = Counter(), Random(0)
    endings = ["hands: -3 -1 +1 / +2; row: +3", "hands: -3 -1 +1 +3 -2 +2 / +2; row: +3 -2; quiet: 19"]
    endings += ["hands: -3 +1 / +2; row: +2 -1; stock: +1 +1 +3"]
    for state in [*decisions(GAME, range(8)), *decisions(GAME, [1], *TABLES[2]), *map(Round.parse, endings)]:
        if len(state.hands[state.to_move]) > 12:
            continue
        pairs = list(permutations(ANALYST.candidates(view := state.view(state.to_move)), 2))
        for better, worse in rng.sample(pairs, min(len(pairs), 20)):
            for reason in reasons.differences(view, better, worse, Shares(80, 20, 96, True)):
                assert holds(reason, state, state.play(better), state.play(worse)), (
                    state,
                    better,
                    worse,
                    reason,
                )
                given[reason.kind] += 1
    assert set(given) == kinds_in(reasons)


def test_the_figures_beside_the_other_reading_are_what_steady_players_do():
    rounds, by_house, quiet = 2_000, 0, 0
    for seed in range(rounds):
        state, neutralised = Round.deal(2, seed), False
        while not state.is_over:
            move = GAME.bots["steady"](state.view(state.to_move), Random)
            state, neutralised = state.play(move), neutralised or move.kind == "neutralise"
        by_house, quiet = by_house + any(state.row), quiet + (not neutralised)
    assert numbers(GAME.reading.told) == pytest.approx([100 * by_house / rounds, 100 * quiet / rounds], abs=2)
