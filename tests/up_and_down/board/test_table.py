"""The board: what it shows, and how taps become moves."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames.core import pick
from boardgames.core.state import evolve
from boardgames.table import Scene, stage
from boardgames.table.specs import VERSION, build
from boardgames.up_and_down import Options, Round
from boardgames.up_and_down.game import GAME
from boardgames.up_and_down.rules.pieces import DECK

POSITION = "hands: -3 -3 -2 +1 / +2 +4; row: +5 -2 x; stock: +1 -4"


@st.composite
def positions(draw):
    rng = Random(draw(st.integers(0, 10_000)))
    state = Round.deal(draw(st.integers(2, 6)), draw(st.integers(0, 10_000)))
    for _ in range(draw(st.integers(0, 20))):
        after = state.play(pick(state.legal_moves(), rng))
        state = state if after.is_over else after
    return state


def scene_of(state, **more):
    return Scene(state, state.to_move, GAME.names(state.players, state.to_move), active=True, **more)


def buttons(markup):
    return set(re.findall(r'data-action="([^"]*)"', markup))


def table(kind, **details):
    return build(GAME, {"version": VERSION, "kind": kind, "id": "test", "title": "Test"} | details)


def sandbox(position, *actions, taught=""):
    board = table("sandbox", position=position, goal="free everyone=yes", taught=taught)
    for action in actions:
        board = board.act(action)
    return board


def checked(text):
    return table("checker", hand="+1", options=str(Options())).act(f"check {text}")


@settings(max_examples=25)
@given(positions())
def test_clicks_make_every_legal_move(state):
    for move in state.legal_moves():
        scene = scene_of(state)
        *taps, last = stage.clicks(GAME, scene, move)
        for tap in taps:
            scene = evolve(scene, picks=stage.click(GAME, scene, tap))
        assert stage.click(GAME, scene, last) == str(move)


@pytest.mark.parametrize("position", [POSITION, "hands: -1 +2 / +3; row: +1; to_lay: 2", "hands: /; row: +1"])
def test_every_click_of_a_move_is_a_button_on_the_board(position):
    state = Round.parse(position)
    for move in state.legal_moves():
        board = sandbox(position)
        for action in stage.clicks(GAME, scene_of(state), move):
            assert action in buttons(board.html())
            board = board.act(action)
        assert board.task.line.state == state.play(move)


@settings(max_examples=25)
@given(positions())
def test_hidden_cards_are_not_in_the_markup(state):
    hands = [hand if seat == state.to_move else (5,) * len(hand) for seat, hand in enumerate(state.hands)]
    other = evolve(
        state, hands=tuple(hands), stock=(5,) * len(state.stock), discard=(5,) * len(state.discard)
    )
    first, second = (stage.draw(GAME, scene_of(each, open_hands=False)) for each in (state, other))
    assert first == second


def test_a_puzzle_shows_the_hands_and_the_stock():
    assert "Owl: +2 +4." in sandbox(POSITION).text()
    assert "next +1 −4" in sandbox(POSITION).text()


def test_a_finished_round_shows_each_score_and_the_groups_of_a_perfect_hand():
    markup = sandbox("hands: -5 -1 +1 / +2 +4; row: +5", "card 0", "close").html()
    assert "50 points, a perfect hand" in markup
    assert "6 points" in markup


@pytest.mark.parametrize(
    ("taught", "offered"),
    [
        ("discard", {"follow"}),
        ("neutralise", {"follow", "close"}),
        ("open-or-close", {"follow", "close", "open -3"}),
        ("round-end", {"follow", "close", "open -3", "pass"}),
    ],
)
def test_a_control_appears_once_its_rule_is_taught(taught, offered):
    markup = sandbox(POSITION, "card 0", taught=taught).html()
    assert buttons(markup) & {"follow", "close", "open -3", "pass"} == offered
    assert ("20 quiet turns left" in markup) == (taught == "round-end")


@pytest.mark.parametrize(
    ("actions", "rule", "phrase"),
    [
        (["pile 0", "card 0", "card 1", "card 3", "close"], "no-mixing", "mixing signs"),
        (["pile 0", "card 0", "card 1", "close"], "neutralise", "overshoots"),
        (["pile 1", "card 0", "follow"], "discard", "discard 2 cards"),
        (["pile 2"], "open-or-close", "turned over"),
        (["pass"], "round-end", "only if you have no move"),
    ],
)
def test_a_wrong_move_can_be_tried_and_is_explained(actions, rule, phrase):
    board = sandbox(POSITION, *actions)
    assert (board.note.rule.id, board.task.line.turns) == (rule, ())
    assert phrase in board.note.text


@pytest.mark.parametrize("action", ["card 4", "card x", "pile 9", "open +5", "follow", "lay", "dance"])
def test_a_stray_click_changes_nothing(action):
    board = sandbox(POSITION, action)
    assert (board.note.tone, board.task) == ("bad", board.start)


def test_a_big_hand_has_one_button_for_each_card_and_none_for_each_move():
    state = Round([DECK[::2], []], [-5, 5])
    assert len(state.legal_moves()) > 1000
    assert len(buttons(sandbox(str(state)).html())) < 40


def test_the_log_says_when_a_discard_takes_the_whole_hand():
    assert (
        "1 card. That was the whole hand" in sandbox("hands: +1 / +2; row: -3", "card 0", "follow").note.text
    )


@pytest.mark.parametrize("typed", ["+5 −3 –2", "5, -3, -2", "+5;-3;-2", "(+5 -3 -2)", "  +5   -3 -2 "])
def test_the_checker_reads_a_hand_as_people_type_it(typed):
    assert checked(typed).html() == checked("+5 -3 -2").html()
    assert checked(typed).note.text == "This hand scores 50. It is perfect: (+5 −3 −2)."


def test_the_checker_says_why_a_hand_is_not_perfect():
    assert "The sum is 0, but that is not enough" in checked("+5 +2 -3 -4").note.text
    assert "adds up to +3" in checked("+5 -2").note.text


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0", "no 0 card"),
        ("+7", "+7"),
        ("+5 " * 7, "seventh +5"),
        ("fife", "fife"),
        ("", "empty"),
        ("1 " * 61, "61"),
    ],
)
def test_the_checker_names_bad_input_and_keeps_its_hand(typed, cause):
    board = checked(typed)
    assert cause in board.note.text
    assert board.hand == (1,)


def test_typed_markup_shows_as_text():
    assert "<marquee>" not in checked("<marquee>").html()
