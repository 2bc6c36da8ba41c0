"""The board: what it shows, and how taps become moves."""

import re
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames.core import pick
from boardgames.core.state import evolve
from boardgames.table import Scene
from boardgames.table.drawing import scenes
from boardgames.table.specs import VERSION, build
from boardgames.up_and_down import Options, Round
from boardgames.up_and_down.board.controls import MOST_TOPS
from boardgames.up_and_down.game import GAME
from boardgames.up_and_down.rules.moves import neutralisers
from boardgames.up_and_down.rules.pieces import DECK, VALUES
from tests.tables import BOOK, after, settle

POSITION = "hands: -3 -3 -2 +1 / +2 +4; row: +5 -2 x; stock: +1 -4"
STACKED = "hands: -3 -2 -2 -1 -1 -1 +1 +1 +4 +4 +4 / +2; row: +5 -2; stock: +1"


@st.composite
def positions(draw):
    rng = Random(draw(st.integers(0, 10_000)))
    state = Round.deal(draw(st.integers(2, 6)), draw(st.integers(0, 10_000)))
    for _ in range(draw(st.integers(0, 20))):
        played = state.play(pick(state.legal_moves(), rng))
        state = state if played.is_over else played
    return state


def scene_of(state, **more):
    return Scene(state, state.to_move, GAME.names(state.players, state.to_move), active=True, **more)


def buttons(markup):
    return set(re.findall(r'data-action="([^"]*)"', markup))


def on_the_felt(board):
    """The words that the board shows."""
    felt = board.html().partition('class="bg-felt')[2].partition('data-part="status"')[0]
    return " ".join(re.sub("<[^>]*>", " ", felt).split())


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
        *taps, last = scenes.clicks(GAME, scene, move)
        for tap in taps:
            scene = evolve(scene, picks=scenes.click(GAME, scene, tap))
        assert scenes.click(GAME, scene, last) == str(move)


@pytest.mark.parametrize(
    "position",
    [
        POSITION,
        STACKED,
        f"{STACKED}; to_lay: 1",
        "hands: -1 +2 / +3; row: +1; to_lay: 2",
        "hands: /; row: +1",
    ],
)
def test_every_click_of_a_move_is_a_button_on_the_board(position):
    state = Round.parse(position)
    for move in state.legal_moves():
        board = sandbox(position)
        for action in scenes.clicks(GAME, scene_of(state), move):
            assert action in buttons(board.html())
            board = board.act(action)
        assert board.task.line.state == state.play(move)


@settings(max_examples=25)
@given(positions())
def test_hidden_cards_are_not_in_the_markup(state):
    hands = [hand if seat == state.to_move else (5,) * len(hand) for seat, hand in enumerate(state.hands)]
    other = evolve(state, hands=tuple(hands), stock=(5,) * len(state.stock))
    first, second = (scenes.draw(GAME, scene_of(each, open_hands=False)) for each in (state, other))
    assert first == second


def test_the_discards_lie_face_up_with_the_last_on_top():
    scene = scene_of(Round.parse(f"{POSITION}; discard: +5 -4 +2 -1"), open_hands=False)
    heap, _fold, spread = scenes.draw(GAME, scene).partition('class="ud-row"')[0].partition("</details>")
    assert 'aria-label="−1 on top"' in heap
    assert re.findall('aria-label="([^"]*)"', spread) == ["−4", "−1", "+2", "+5"]
    many = evolve(scene, state=evolve(scene.state, discard=(3, -5, 3, 3, -4)))
    assert "Discards: 5 (−5, −4, +3\N{MULTIPLICATION SIGN}3)." in scenes.describe(GAME, many)


def test_a_puzzle_shows_the_hands_and_the_stock():
    assert "Owl: +2 +4." in sandbox(POSITION).text()
    assert "next +1 −4" in sandbox(POSITION).text()


def test_a_finished_round_shows_each_score_and_the_groups_of_a_perfect_hand():
    markup = sandbox("hands: -5 -1 +1 / +2 +4; row: +5", "card 0", "close").html()
    assert "50 points" in markup
    assert "a perfect hand" in markup
    assert markup.count("ud-tray is-complete") == 1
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
    assert (board.note.tone, board.task) == ("hint", board.start)


def test_a_big_hand_has_one_button_for_each_value_and_none_for_each_move():
    state = Round([DECK[::2], []], [-5, 5])
    assert len(state.legal_moves()) > 1000
    offered = buttons(sandbox(str(state)).html())
    assert {action for action in offered if action.startswith("card")} == {
        f"card {3 * at}" for at in range(10)
    }
    assert len(offered) < 20


def test_a_tap_on_a_stack_picks_one_more_and_a_tap_above_it_puts_one_back():
    def tap(board, label):
        [action] = re.findall(rf'data-action="([^"]*)" aria-label="{re.escape(label)}"', board.html())
        return board.act(action)

    one = tap(sandbox(STACKED), "3 cards of −1")
    two = tap(one, "2 cards of −1")
    assert "2 picked: −2" in on_the_felt(two)
    assert tap(two, "2 cards of −1 picked").task == one.task
    assert "3 picked: −3" in on_the_felt(tap(two, "−1"))


def test_every_open_hand_shows_its_running_total():
    assert re.search(r"Owl .* sum \+6 .* Fox 4 cards sum −7", on_the_felt(sandbox(POSITION)))
    assert "sum −7 2 picked: −5" in on_the_felt(sandbox(POSITION, "card 0", "card 2"))
    assert "Fox −3 +1 sum −2" in on_the_felt(sandbox(POSITION, "pile 0", "card 0", "card 2", "close"))


def test_a_question_shows_the_total_of_the_picks_but_no_total_that_is_its_answer():
    picking = table("puzzle", position="+4 -1 +2", goal="pick-sum total=3")
    assert "2 picked: +6" in on_the_felt(picking.act("pick 0").act("pick 2"))
    assert "7" not in on_the_felt(table("puzzle", position="+4 +3", goal="hand-score"))
    winner = table(
        "puzzle", position="sheet: 1 1 / 1 1 / 1 1 / 7 9 | hands: +3 +4 / +4 +5; row: x", goal="match-winner"
    )
    assert not re.search("7|9|sum|point", on_the_felt(winner))


def test_each_card_that_can_stay_on_top_has_a_button_whatever_the_order_of_the_taps():
    for taps in permutations(["card 1", "card 2", "card 3"]):
        assert {"open -2", "open -1"} <= buttons(sandbox(STACKED, *taps).html())
    assert all(len(set(cards)) <= MOST_TOPS for top in VALUES for cards in neutralisers(top))


def test_a_reader_who_has_not_met_passing_is_offered_it_only_when_stuck():
    assert "pass" in buttons(sandbox("hands: +1 / +2; row: +3", taught="draw").html())
    hidden = [
        evolve(scene_of(Round([hand, [2]], [3]), untaught=("round-end",)), active=False)
        for hand in ([1], [-3])
    ]
    assert len({scenes.controls(GAME, scene) for scene in hidden}) == 1


def test_the_pile_that_can_be_neutralised_is_tapped_on_the_felt():
    puzzle = table("puzzle", position="hands: -3 / +1; row: +5 x +3", goal="which-pile")
    offered = re.findall(r'data-action="(answer \d)" aria-label="([^"]*)"', puzzle.html())
    assert {label: puzzle.act(action).status for action, label in offered} == {
        "Pile 1: +5": "failed",
        "Pile 3: +3": "solved",
        "None": "failed",
    }


def test_nothing_asks_for_a_claim_since_the_last_right_tap_solves_a_hand():
    puzzle = table("puzzle", position="+5 -3 -2", goal="neutralise-hand")
    assert after(puzzle, "card 0", "card 1", "card 2").status == "solved"
    chapter = (BOOK / "up-and-down/perfect-hand.ipynb").read_text("utf-8")
    assert "claim" not in (puzzle.html() + chapter).lower()


def test_the_log_says_when_a_discard_takes_the_whole_hand():
    assert "+1. That was the whole hand" in sandbox("hands: +1 / +2; row: -3", "card 0", "follow").note.text


@pytest.mark.parametrize("typed", ["+5 −3 –2", "5, -3, -2", "+5;-3;-2", "(+5 -3 -2)", "  +5   -3 -2 "])
def test_the_checker_reads_a_hand_as_people_type_it(typed):
    assert checked(typed).html() == checked("+5 -3 -2").html()
    assert checked(typed).note.text == "This hand scores 50. It is perfect: (+5 −3 −2)."


def test_the_checker_takes_taps():
    tapped = after(checked("+4"), "clear", "add 9", "add 8", "add 2", "add 3", "card 1")
    assert tapped.html() == checked("+5 -3 -2").html()
    assert after(tapped, "clear").note.text == "This hand scores 0. It is not perfect."


@pytest.mark.parametrize(
    ("action", "cause"), [("add 9", "seventh +5"), ("add 10", "nothing"), ("card 6", "nothing")]
)
def test_the_checker_refuses_a_tap_that_makes_no_hand(action, cause):
    board = checked("+5 " * 6).act(action)
    assert cause in board.note.text
    assert board.hand == (5,) * 6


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


def test_a_match_says_what_to_do_while_the_row_is_laid_and_only_then():
    spec = {"kind": "match", "game": "up-and-down", "id": "t", "title": "T", "resumes": False}
    match = build(GAME, spec | {"version": VERSION, "seats": ["person", "steady"], "seed": 1, "options": ""})
    assert "to lay in the row" in (laying := settle(match)).html()
    assert "to lay in the row" not in after(laying, "card 0", "lay").html()
