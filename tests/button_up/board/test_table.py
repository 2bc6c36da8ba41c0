import re
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgames import IllegalMove, NotationError
from boardgames.button_up import Battle
from boardgames.button_up.board import drawing, layout
from boardgames.button_up.game import GAME
from boardgames.table import Scene, stage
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
    turn = stage.take_turn(Battle.parse(position), move)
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
def test_no_tower_can_hide_another_or_leave_the_board(places):
    buttons = max(9, places)
    plan, tallest = layout.layout(places, buttons), buttons * layout.THICKNESS
    for (left, bottom), (other_left, other_bottom) in combinations(plan.spots, 2):
        assert abs(left - other_left) >= layout.PLACE_WIDTH or abs(bottom - other_bottom) > tallest
    assert all(10 <= left <= 90 and bottom + tallest < plan.height for left, bottom in plan.spots)


@pytest.mark.parametrize("places", range(2, 10))
def test_a_smaller_ring_is_no_taller_than_the_full_one(places):
    assert layout.layout(places, 9).height <= layout.layout(9, 9).height < 38
