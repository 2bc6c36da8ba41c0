from itertools import permutations, product
from random import Random

import pytest

from boardgames.button_up import BOTS, Battle, Match, analyse, best_margin, move_chances, ring_margins
from boardgames.button_up.bots import reasons
from boardgames.button_up.bots.analysis import ANALYST
from boardgames.button_up.game import GAME
from boardgames.button_up.rules.pieces import for_seat, heights
from tests.advice.positions import decisions, kinds_in, numbers


def test_every_move_of_a_lone_battle_has_its_exact_margin_for_the_mover():
    for battle in decisions(GAME, range(10)):
        margins = {
            move: for_seat(battle.to_move, best_margin(battle.play(move))) for move in battle.legal_moves()
        }
        assert {one.move: (one.value, one.error) for one in analyse(battle)} == {
            move: (margin, 0) for move, margin in margins.items()
        }


def test_ring_by_ring_gives_what_solving_them_all_at_once_does():
    assert all(best_margin(Battle(tuple(ring))) == margin for ring, margin in ring_margins().items())


def test_in_a_match_it_plays_for_the_match_and_says_so_where_the_margin_differs():
    differences = 0
    for sheet, battle in product([(), ((9, 0), (0, 10)), ((14, 0), (0, 13))], decisions(GAME, range(30))):
        match = Match(battle, sheet)
        best, chances = analyse(match)[0], move_chances(match)
        assert best.move == BOTS["strong"](match.view(match.to_move), Random(0))
        assert best.chance == pytest.approx(1 - chances[best.move] if match.to_move else chances[best.move])
        assert all(one.good == (best.chance - one.chance < 0.01) for one in analyse(match))
        for one in analyse(match):
            if one.value > best.value and not one.good:
                differences += 1
                assert "wins the match" in best.reason and "You can win by" not in one.reason
    assert differences


def test_one_point_behind_a_draw_is_better_for_the_start_and_a_tiny_chance_is_no_mistake():
    seen = set()
    for battle in decisions(GAME, range(60)):
        for behind in ((0, 1),), ((12, 0), (0, 13)):
            match = Match(battle, behind if battle.to_move == 0 else [line[::-1] for line in behind])
            best, *others = analyse(match)
            for one in (one for one in others if (best.value, one.value) == (0, 1)):
                view = match.view(match.to_move)
                assert (ANALYST.mistake(view, one.move) is None) == (best.chance - one.chance < 0.01)
                assert (
                    "costs you the start of the next battle"
                    in ANALYST.contrast(view, best.move, one.move).fault
                )
                seen.add(one.good)
    assert True in seen


def test_the_choice_of_starter_is_weighed_by_the_choosers_chance():
    own, other = analyse(Match.parse("sheet: 12 0 / 0 14 | WR WB").play(1))
    assert (str(own.move), own.value) == ("start black", -other.value)
    assert own.reason == "This wins the match 63% of the time, not 37%."


def played_out(battle, move):
    line = [battle, battle.play(move)]
    while not line[-1].is_over:
        line.append(line[-1].play(BOTS["strong"](line[-1], Random(0))))
    return line


def holds(reason, battle, better, won, lost):
    seat, said = battle.to_move, numbers(reason.merit)
    ends = ["".join(line[-1].towers) for line in (won, lost)]
    match reason.kind:
        case "extra-turn":
            return won[1].to_move == seat != lost[1].to_move
        case "last-move":
            return won[-2].to_move == seat != lost[-2].to_move
        case "no-extra-turn":
            gifts = [
                any(line[1].sowing(move).extra_turn for move in line[1].legal_moves()) for line in (won, lost)
            ]
            return gifts == [False, True] and won[1].to_move == lost[1].to_move != seat
        case "forcing":
            return won[1].to_move != seat and [move.place for move in won[1].legal_moves()] == said[1:2]
        case "stands-high":
            return for_seat(seat, won[1].margin) > for_seat(seat, lost[1].margin)
        case "on-top":
            return ends[0][-1] == "RB"[seat] != ends[1][-1]
        case "own-heights" | "rival-heights":
            own = reason.kind == "own-heights"
            one, other = (sum(heights(tower, "RB"[seat if own else 1 - seat])) for tower in ends)
            return said[:3] == [better.place, one, other] and (one > other if own else one < other)


def test_every_kind_of_reason_is_given_and_is_true():
    given = {"match"}  # The tests above hold this.
    for battle in decisions(GAME, range(40)):
        for one, other in permutations(analyse(battle), 2):
            if one.value > other.value:
                reason = ANALYST.contrast(battle, one.move, other.move)
                assert holds(
                    reason, battle, one.move, played_out(battle, one.move), played_out(battle, other.move)
                ), reason
                assert not one.value or numbers(reason.merit)[-1] == abs(one.value)
                given.add(reason.kind)
    assert given == kinds_in(reasons)
