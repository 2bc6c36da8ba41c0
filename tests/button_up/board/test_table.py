import re
from itertools import pairwise, permutations
from math import atan2, tau

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgames import IllegalMove, NotationError
from boardgames.button_up import Battle, Match
from boardgames.button_up.board import drawing, layout
from boardgames.button_up.game import GAME
from boardgames.button_up.puzzles.game_tree import Tree
from boardgames.core.turns import take_turn
from boardgames.table import Scene
from boardgames.table.drawing import narration
from boardgames.table.puzzles.moves import FreePlay

NAMES = ("You", "Black")


@st.composite
def battles(draw):
    battle = Battle.deal(seed=draw(st.integers(0, 999)))
    for _ in range(draw(st.integers(0, 7))):
        battle = battle.play(draw(st.sampled_from(battle.legal_moves())))
    return battle


def board(position, **scene):
    return drawing.table(Scene(Battle.parse(position), 0, NAMES, **({"active": True} | scene)))


def after(position, move):
    turn = take_turn(Battle.parse(position), move)
    return drawing.table(Scene(turn.after, 0, NAMES, active=True, last=turn))


@given(battles())
def test_clicks_make_every_legal_move(battle):
    start = FreePlay(everyone=True).start(GAME, str(battle))
    for move in battle.legal_moves():
        assert start.follow(start.spell(str(move))).line.state == battle.play(move)
        assert f'data-action="tower {move}"' in start.draw(active=True)


@given(battles())
def test_every_button_is_drawn_and_every_tower_named(battle):
    markup = board(str(battle))
    assert len(re.findall(r'data-key="\d+:\d+"', markup)) == 9
    assert markup.count("from the bottom:") == battle.moves_left + 1


def test_the_first_tap_only_previews():
    task = FreePlay().start(GAME, "WR B WB").act("tower 1").act("tower 3")
    assert not task.line.turns
    assert "Tower 3 would put white on 1, black on 2." in task.text()
    assert task.act("tower 3").line.turns


def test_a_tower_without_white_is_refused_at_the_first_tap():
    with pytest.raises(IllegalMove, match="no white"):
        FreePlay().start(GAME, "WR B WB").act("tower 2")


@pytest.mark.parametrize("action", ["tower", "tower x", "tower lift 1", "pile 1"])
def test_an_action_that_the_board_does_not_offer_is_refused(action):
    with pytest.raises(NotationError):
        FreePlay().start(GAME, "WR B WB").act(action)


def test_a_board_without_previews_gives_nothing_away():
    assert board("WR B WB").count("bu-preview") == 2
    assert not re.search("bu-preview|due to move last", board("WR B WB", previews=False))


def test_the_last_mover_is_shown_once_the_rule_is_taught():
    assert "Black is due to move last" in board("WR B WB")
    assert "due to move last" not in board("WR B WB", untaught=("last-move",))


def test_buttons_travel_one_by_one_from_the_bottom():
    travels = re.findall(r'data-from="(.*?)" data-delay="(\d+)"', after("WRB B R", "1"))
    assert travels == [(f"1:{order + 1}", str(order * drawing.SOW_MS)) for order in range(3)]


def test_an_extra_turn_is_announced():
    assert "Extra turn! You move again." in after("WR B R", "1")
    assert "Extra turn" not in after("WRR B R", "1")


def test_the_final_tower_is_counted_button_by_button():
    markup = after("RBBW RWBWR", "2")
    assert all(step in markup for step in ("red 1 + 5 = 6", "black 5 + 7 = 12", "Red scores 3"))


@pytest.mark.parametrize("places", range(2, 11))
def test_the_places_go_clockwise_and_each_has_room_of_its_own(places):
    plan, ring = layout.layout(places), range(1, places + 1)
    turns = [atan2(x, y) for x, y in plan.points]
    assert sum((onward - turn) % tau for turn, onward in pairwise([*turns, turns[0]])) == pytest.approx(tau)
    rooms = {plan.spot(place): plan.headroom(place, ("W",) * places) for place in ring}
    assert len(rooms) == places
    assert all(room >= 43 and spot.bottom + room <= 100 for spot, room in rooms.items())
    for near, far in permutations(rooms, 2):
        if abs(near.left - far.left) < 16 and near.bottom <= far.bottom:
            assert near.bottom + rooms[near] <= far.bottom + 0.1


def test_a_tower_may_rise_in_front_of_an_empty_place():
    plan = layout.layout(4)
    assert plan.headroom(4, ("W", "", "", "RB")) == 100
    assert plan.headroom(4, ("", "W", "", "RB")) == layout.DEPTH


def test_the_game_tree_tags_each_tower_with_where_it_leads():
    walk = Tree().start(GAME, "WR WB")
    tags = re.findall(r'class="bu-branch( is-best)?"[^>]*>(.*?)<', walk.draw(active=True))
    assert tags == [(" is-best", "red 2"), ("", "black 2")]
    assert "Lift 1: red by 2 (best)" in walk.draw(active=True)


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ("sheet: 2 0 | WB WR", "level at 2 all. You lost the last battle, so you choose who starts"),
        ("sheet: 0 2 | WR WB", "level at 2 all. Black lost the last battle, and so chooses who starts"),
    ],
)
def test_the_choice_of_starter_says_why_this_player_chooses(position, words):
    level = Match.parse(position).play(1)
    assert words in narration.why_chooses(GAME, level, NAMES)
    assert words in narration.narrate(GAME, take_turn(level, "start red"), NAMES)
    assert narration.why_chooses(GAME, level.play("start red"), NAMES) == ""
