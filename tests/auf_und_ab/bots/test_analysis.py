import re
from collections import Counter
from functools import cache
from itertools import combinations, permutations
from random import Random

from boardgames.advice.causes import AIM, OWN, RIVALS
from boardgames.auf_und_ab import DECK, Round, analyse, strength, value
from boardgames.auf_und_ab.bots import reasons
from boardgames.auf_und_ab.bots.analysis import ANALYST
from boardgames.auf_und_ab.bots.endgame import Endgame
from boardgames.auf_und_ab.bots.packed import Playout, pack
from boardgames.auf_und_ab.game import GAME
from boardgames.auf_und_ab.rules import PASS
from boardgames.auf_und_ab.rules.moves import answers
from boardgames.auf_und_ab.rules.pieces import OPPOSITE, colour, write
from boardgames.core import shuffled
from boardgames.core.state import evolve
from tests.advice.positions import decisions, kinds_in, numbers


@cache
def best_play(state):
    """The scores when everybody sees all and plays for their own lead."""
    if state.is_over:
        return state.scores
    ends = [best_play(state.play(move)) for move in state.legal_moves()]
    return max(ends, key=lambda scores: 2 * scores[state.to_move] - sum(scores))


def test_the_endgame_search_agrees_with_the_rules():
    for seed in range(60):
        deck = shuffled(DECK[seed % 3 :: 2], Random(seed))
        hands = [deck[:3], deck[3:6], deck[6:8]] if seed % 2 else [deck[:2], deck[2:4], deck[4:6], deck[6:8]]
        state = Round(hands, direction=["up", "down"][seed % 3 % 2])
        state = state.play(state.legal_moves()[0]) if seed % 5 else state
        for move in state.legal_moves():
            view, scores = state.view(state.to_move), best_play(state.play(move))
            found = Endgame(view).finish(Playout(view, move), [pack(hand) for hand in state.hands])
            assert found == (scores.index(max(scores)), max(scores)), (state, move)


def test_a_small_ending_is_tried_on_every_deal_and_has_no_error():
    mine, unseen = ["2-3", "5-7"], ["0-1", "3-4", "6-8", "7-8"]
    played = write(card for card in DECK if str(card) not in mine + unseen)
    deals = [
        Round([mine, two, [one]], played=played)
        for two in combinations(unseen, 2)
        for one in unseen
        if one not in two
    ]
    for advice in analyse(deals[0]):
        ends = [best_play(deal.play(advice.move)) for deal in deals]
        leads = [scores[0] - sum(scores[1:]) / 2 for scores in ends]
        assert (round(advice.value, 9), advice.error) == (round(sum(leads) / len(leads), 9), 0)


def test_a_sure_way_out_over_several_tricks_is_worth_exactly_the_cards_left():
    best = analyse(Round.parse("hands: 0-1 8-8 8-9 9-9 / 1-2 1-3 2-3 2-4 / 3-4 3-5 4-6 5-6"))[0]
    assert (best.value, "keep the lead until you are out" in best.reason) == (8, True)


def test_a_hand_with_over_a_hundred_leads_is_weighed():
    advice = analyse(Round.parse("hands: 0-0 0-1 0-3 0-4 0-6 0-7 0-9 / 0-2 0-8 1-4 1-6 2-4 2-6 5-7 / 4-9"))
    assert len(advice) > 100 and len(advice[0].move.cards) == 7


def unbeaten(state):
    """The round once everybody has passed, if nobody can do anything else."""
    while state.trick and not state.is_over:
        if state.legal_moves() != [PASS]:
            return None
        state = state.play(PASS)
    return state


def runs_out(state):
    now = unbeaten(state)
    return now and (now.is_over or any(runs_out(now.play(move)) for move in now.legal_moves()))


def meant(text, cards, way):
    """Those of the cards that each “red 4s” or “4-7 (red 4)” stands for, in the colour that counts."""
    found = []
    for name, told, number in re.findall(r"(?:(\d-\d) \()?(red|blue) (\d)", text):
        group = tuple(card for card in cards if value(card, way) == int(number) and name in ("", str(card)))
        assert told == colour(way) and group and bool(name) == (len(group) == 1), text
        found.append(group)
    return found


def gain(cards, way):
    return sum(strength(card, way) - strength(card, OPPOSITE[way]) for card in cards)


def holds(reason, state, better, worse):
    """Whether what a reason says is so, with the cards as they really lie."""
    seat, way, good, bad = state.to_move, state.direction, state.play(better), state.play(worse)
    hand, mine, other, said = state.hands[seat], good.hands[seat], bad.hands[seat], numbers(reason.merit)
    named, unseen = re.findall(r"\d-\d", reason.merit), state.view(seat).unseen
    match reason.kind:
        case "out":
            return not mine and other and said == [good.scores[seat]]
        case "out-next":
            now = unbeaten(good)
            return named == list(map(str, mine)) and now.to_move == seat and now.play(" ".join(named)).is_over
        case "runs-out":
            return runs_out(good)
        case "blocks":
            few, many = (
                sum(bool(answers((card,), way, move)[1:]) for card in unseen) for move in (better, worse)
            )
            counted = sum(said) == few and numbers(reason.fault) == [many]
            return counted and few < many and any(len(held) == 1 for held in state.hands)
        case "whole" | "breaks" | "breaks-sure":
            [group] = meant(reason.merit, hand, way)
            others = {value(card, way) for card in better.cards} & {value(card, way) for card in mine}
            if others or (reason.kind == "breaks" and better == PASS):
                return False
            if reason.kind != "whole" and good.next_direction != way:
                return False
            left, rest = (sum(card in held for card in group) for held in (mine, other))
            if reason.kind == "breaks-sure":
                fresh = evolve(state, trick=(), passed=(), opening=False)
                lead = max(
                    (move for move in fresh.legal_moves() if set(move.cards) == set(group)),
                    key=lambda m: m.size,
                )
                if not unbeaten(fresh.play(lead)):
                    return False
            return 0 < rest < len(group) and left == (0 if reason.kind == "whole" else len(group))
        case "steers" | "turns":
            to = good.next_direction
            gains = [gain(held, to) for held in (mine, other)]
            return (
                to.title() in reason.merit
                and bad.next_direction != to
                and (min(gains) > 0) == (reason.kind == "steers")
                and gain(meant(reason.merit, mine, to)[0], to) > 0
                and sum(map(int, named[0].split("-"))) == 9
            )
        case "takes":
            [lead] = meant(reason.merit, mine, good.next_direction)
            weakest = min(strength(card, good.next_direction) for card in mine)
            return unbeaten(good).to_move == seat and strength(lead[0], good.next_direction) == weakest
        case "weaker":
            weak, strong = meant(reason.merit, (*better.cards, *worse.cards), way)
            return (weak, strong) == (better.cards, worse.cards) and strength(weak[0], way) < strength(
                strong[0], way
            )
        case "sheds":
            counts = ([len(mine)], [len(other)], [len(other), len(mine)])
            both = (
                [len(better.cards), len(worse.cards)]
                if worse.cards and "get rid of, when" in reason.fault
                else []
            )
            return len(mine) < len(other) and said == both + counts[0] and numbers(reason.fault) in counts[1:]
        case "harder":
            one, two = ((move.size, strength(move.cards[0], way)) for move in (better, worse))
            if one[0] > two[0]:
                return said == [better.size]
            return one > two and meant(reason.merit, (*better.cards, *worse.cards), way) == [
                better.cards,
                worse.cards,
            ]
        case "run":
            sets = re.findall("red|blue", reason.merit)
            return 1 in map(len, state.hands) and 1 < len(sets) <= len(mine) - len(sets) + 1
        case "saves" | "waits":
            to = bad.next_direction
            before, left = (len({value(card, to) for card in held}) for held in (hand, other))
            if ("saves no turn" in reason.merit) != (better == PASS and before == left):
                return False
            if "values left" in reason.fault and numbers(reason.fault)[-1] != left:
                return False
            kept = {card for card in hand if f"card {card}" in reason.pieces}
            spent = bool(kept - set(other)) and ("shrinks" in reason.fault) == bool(kept & set(other))
            return better == PASS if reason.kind == "waits" else kept <= set(mine) and spent
        case "fewer-values":
            to = "up" if "Up" in reason.merit else "down"
            fewer, more = (len({value(card, to) for card in held}) for held in (mine, other))
            return said + numbers(reason.fault) == [fewer, more] and fewer < more


def test_every_kind_of_reason_is_given_and_is_true():
    given, rng = Counter(), Random(0)
    for state in [*decisions(GAME, range(8)), *decisions(GAME, range(3), players=4)]:
        pairs = list(permutations(ANALYST.playouts.candidates(view := state.view(state.to_move)), 2))
        for better, worse in rng.sample(pairs, min(len(pairs), 12)):
            found = [
                one for cause in (AIM, OWN, RIVALS) for one in reasons.differences(view, better, worse, cause)
            ]
            if rng.random() < 0.03:  # These need playouts.
                found += [
                    *reasons.for_later(view, better, worse),
                    *reasons.past_last_card(view, better, worse),
                ]
            for reason in [*reasons.for_sure(view, better, worse), *found]:
                assert holds(reason, state, better, worse), (state, better, worse, reason)
                given[reason.kind] += 1
    assert {*given, "run"} == kinds_in(reasons)


def test_a_rivals_last_card_is_named_where_it_decides():
    hands = "0-3 0-6 0-7 2-6 3-6 4-5 4-7 4-9 5-6 7-7 / 5-8 / 0-1 2-3 3-8"
    played = "1-1 2-2 3-3 4-4 5-5 6-6 8-8 9-9 8-9 5-7 5-9 6-7 6-8 6-9"
    view = Round.parse(f"hands: {hands}; trick: 1-3 1-6; played: {played}").view(0)
    moves = {str(move): move for move in view.legal_moves()}
    reason = ANALYST.contrast(view, moves["7-7x2"], moves["4-7 4-9"])
    assert reason.kind == "run" and "last card" in reason.fault
    assert "red 0s, red 4s and blue 6s" in reason.merit


def test_a_pass_is_put_down_to_the_trick_that_the_kept_card_takes_and_not_to_a_split():
    hands = "0-1 0-4 0-9 2-6 3-5 3-6 4-8 4-9 5-9 / 1-2 1-3 2-2 2-3 6-7 6-8 7-8 / 1-4 1-5 2-5 3-7 5-7 8-9 7-7"
    view = Round.parse(f"hands: {hands}; direction: down; trick: 1-8 / 2-4").view(0)
    [play] = [move for move in view.legal_moves() if move != PASS]
    [reason] = reasons.for_later(view, PASS, play)
    assert reason.merit.startswith("Playing saves no turn: going Up")
    assert "your 0-1 (blue 1) will win you a lead nearer the end, going Down" in reason.merit
