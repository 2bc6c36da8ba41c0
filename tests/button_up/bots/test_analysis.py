import re
from itertools import pairwise, permutations, product
from random import Random

import pytest

from boardgames.button_up import BOTS, Battle, Match, analyse, best_margin, move_chances, ring_margins
from boardgames.button_up.bots import reasons
from boardgames.button_up.bots.analysis import ANALYST
from boardgames.button_up.game import GAME
from boardgames.button_up.rules.pieces import colour, for_seat, heights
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
                assert (
                    re.search("wins the match|chance of the match", best.reason)
                    and "You can win by" not in one.reason
                )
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
    assert own.reason == "Your chance of the match rises from 37% to 63%."


def played_out(battle, move):
    """Each position of best play with its move, and the final tower."""
    line = []
    while True:
        line.append((battle, move))
        if (battle := battle.play(move)).is_over:
            return line, "".join(battle.towers)
        move = BOTS["strong"](battle, Random(0))


def true_story(line, tower):
    """What may be said of a line, as a pattern. It leaves no move out."""
    (start, first), (end, last) = line[0], line[-1]
    rival = ("Black", "Red")[start.to_move]
    red, black = (r"\+".join(map(str, heights(tower, like))) for like in "RB")
    if not line[1:]:
        base = end.sowing(last).landings[0].place
        return rf"Tower {first} goes on top of tower {base}, so red has {red} and black {black}\."
    drops = "|".join(
        f"{colour(one.button)} on tower {one.place}" + f" at height {one.height}" * (one.button != "W")
        for one in start.sowing(first).landings
    )
    (now, reply), lifts = line[1], ""
    remarks = {
        "You get an extra turn": now.to_move == start.to_move,
        f"{rival} can earn an extra turn": now.to_move != start.to_move and now.sowing(reply).extra_turn,
        f"{rival} has only one reply": now.to_move != start.to_move and now.legal_moves() == [reply],
        "The reply can earn no extra turn": not any(now.sowing(one).extra_turn for one in now.legal_moves()),
    }
    for (before, _move), (now, move) in pairwise(line):
        who = "you" if now.to_move == start.to_move else rival
        lifts += f"(,| and) {move}" if lifts and before.to_move == now.to_move else f", {who} {move}"
    remark = "|".join(rf"{said}\. " for said, true in remarks.items() if true)
    mover = "You move" if end.to_move == start.to_move else f"{rival} moves"
    return (
        rf"That puts ({drops})( and ({drops}))?\. ({remark}|)Best lifts from there: {lifts[2:]}\. "
        rf"({mover} last:|In the end) red has {red}, black {black}\."
    )


def holds(reason, battle, better, worse):
    seat, good, bad = battle.to_move, battle.play(better), battle.play(worse)
    match reason.kind:
        case "extra-turn":
            return good.to_move == seat != bad.to_move
        case "no-extra-turn":
            gifts = [any(now.sowing(move).extra_turn for move in now.legal_moves()) for now in (good, bad)]
            return gifts == [False, True] and good.to_move == bad.to_move != seat
        case "forcing":
            return good.to_move != seat and len(good.legal_moves()) == 1
        case "stands-high":
            return for_seat(seat, good.margin) > for_seat(seat, bad.margin)
    return reason.kind == "heights"


def test_every_kind_of_reason_is_given_and_is_true():
    given = {"match"}  # The tests above hold this.
    for battle in decisions(GAME, range(40)):
        for one, other in permutations(analyse(battle), 2):
            if one.value > other.value:
                reason = ANALYST.contrast(battle, one.move, other.move)
                assert holds(reason, battle, one.move, other.move), reason
                merit = reason.merit.removesuffix(f" {reasons.outlook(int(one.value))}")
                for move, told in ((one.move, merit), (other.move, reason.fault)):
                    assert re.fullmatch(true_story(*played_out(battle, move)), told), (battle, move, told)
                assert not one.value or numbers(reason.merit)[-1] == abs(one.value)
                given.add(reason.kind)
    assert given == kinds_in(reasons)
