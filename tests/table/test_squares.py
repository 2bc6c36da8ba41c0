"""A game on a grid, whose moves go from one square to another."""

import pytest

from boardgames import NotationError, notebook
from boardgames.table import Board, Game, Row, Scene
from boardgames.table.puzzles.task import winning_actions
from boardgames.table.web.html import offered
from tests.guest_squares import GAME, GRID, SLIDE, Corner
from tests.tables import after

PLACED = "board: X - / O -"


def taps(table):
    return {action for action in offered(table.html()) if action.startswith(("from ", "play "))}


def test_a_text_may_leave_out_every_field_but_is_never_written_empty():
    assert (Corner.parse(""), str(Corner())) == (Corner(), "board: - - - -")
    assert Corner.parse("to move: 1") == Corner(to_move=1)


@pytest.mark.parametrize("squares", ["X - -", "X - - Z", "X--O"])
def test_squares_that_cannot_be_read_say_what_they_take(squares):
    with pytest.raises(NotationError, match="board takes 4 of -, X or O"):
        Corner.parse(f"board: {squares}")


def test_squares_are_set_up_by_taps():
    editor = after(notebook.editor(GAME).table, "slot a2", "set X", "slot a1", "set O")
    assert editor.position == Corner.parse(PLACED)


def test_a_move_from_one_square_to_another_takes_two_taps_and_no_button():
    table = notebook.play(GAME, position=PLACED).table
    assert taps(table) == {"from a2", "play b2", "play a1", "play b1"}
    picked = table.act("from a2")
    assert taps(picked) == {"from a2", "play a2-b2", "play a2-a1", "play a2-b1"}
    assert taps(table.act("hint")) == taps(picked)
    assert taps(picked.act("from a2")) == taps(table)
    assert picked.act("play a2-b1").note.text == "a2-b1 is no slide."
    assert picked.act("play a2-b2").status == "over"
    assert "does nothing" in table.act("from a1").note.text


def test_a_puzzle_is_solved_by_those_taps():
    puzzle = notebook.Chapter(GAME, "slide").puzzle("home", "board: X - / - O", "win").table
    assert list(winning_actions(puzzle.task)) == ["from a2", "play a2-b2"]


def test_a_sentence_with_no_place_stands_below_the_board():
    scene = Scene(Corner(), 0, "AB")
    assert GAME.board.describe(scene).endswith("The wind is in the north.\nA is to move.")
    assert "The wind is in the north." in GAME.board.draw(scene)


def test_a_misspelt_place_is_refused_with_a_list_of_the_places():
    with pytest.raises(
        NotationError, match=r"“a9”, which is no place\. Expected a2, b2, a1, b1, wind or to_move"
    ):
        Game("corner", "Corner", Corner, [SLIDE], Board(layout=[Row("a9")]))


def test_a_click_that_no_tap_would_reach_is_refused():
    with pytest.raises(TypeError, match="`click` needs `draw`"):
        Game("corner", "Corner", Corner, [SLIDE], Board(layout=[GRID], click=lambda scene, action: ()))
