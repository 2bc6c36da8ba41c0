import json

import pytest

from boardgames.button_up.game import GAME
from boardgames.table.specs import VERSION, build


def table(kind):
    return build(GAME, {"version": VERSION, "kind": kind, "id": kind, "title": kind, "options": ""})


def score(tower, scorer=None):
    return (scorer or table("scorer")).act(f"score {json.dumps({'tower': tower})}")


def rule(towers, move, mover=""):
    values = {"towers": towers, "mover": mover, "move": move}
    return table("umpire").act(f"rule {json.dumps(values)}")


@pytest.mark.parametrize(
    "typed",
    [
        "RBBWRWBWR",
        " r b b w r w b w r ",
        "R,B,B,W,R,W,B,W,R.",
        "rbb wrw bwr",
        "R-B-B-W-R-W-B-W-R",
        "R; B; B; W; R; W; B; W; R",
        "Red, black, black, white, red, white, black, white and red",
    ],
)
def test_a_tower_scores_the_difference_however_it_is_typed(typed):
    scored = score(typed)
    assert scored.sheet.lines == ((3, 0),)
    assert "Red has 1 + 5 + 9 = 15." in scored.note.text


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "Type the buttons"),
        ("RBBWRWBW", "2 red buttons, not 3"),
        ("RBBWRWBWRW", "4 white buttons, not 3"),
        ("R green B", "green"),
        ("R" * 3000, "characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_tower_is_named_and_leaves_the_sheet_alone(typed, words):
    scored = score(typed)
    assert (scored.sheet.lines, scored.note.tone) == ((), "bad")
    assert words in scored.note.text


def test_typed_markup_shows_as_text():
    assert "<img" not in score("<img>").html()


def test_the_sheet_ends_at_15_points():
    scored = score("RRRWWWBBB", score("RBBWRWBWR"))
    assert scored.status == "over"
    assert "Black wins the match with 18 points" in scored.note.text
    assert scored.act("undo").sheet.lines == ((3, 0),)


@pytest.mark.parametrize(
    ("towers", "move", "mover"),
    [("wr, b, –, r", "tower 1", "Red"), (" WR / B / - / R ", "1.", "r"), ("WR; B; -; R", "Lift 1", "")],
)
def test_a_move_is_ruled_the_same_however_it_is_typed(towers, move, mover):
    clean = rule("WR B - R", "1", "red").note
    assert clean.text.startswith("Legal.") and "Red moves again" in clean.text
    assert rule(towers, move, mover).note == clean


@pytest.mark.parametrize(
    ("move", "broken"), [("2", "white"), ("3", "white"), ("9", "white"), ("pass", "extra-turn")]
)
def test_an_illegal_move_names_its_rule(move, broken):
    note = rule("WR B - R", move).note
    assert note.text.startswith("Not legal.") and note.rule.id == broken


@pytest.mark.parametrize(
    ("towers", "move", "mover", "words"),
    [
        ("", "1", "", "Towers clockwise: Type"),
        ("WR X", "1", "", "“x” is not a tower"),
        ("WRRRR B", "1", "", "4 red buttons"),
        ("R B", "1", "", "nobody could move"),
        ("WR B", "1", "green", "“green” is not red or black"),
        ("WR B", "", "", "the place of a tower"),
    ],
)
def test_a_bad_entry_names_its_cause(towers, move, mover, words):
    note = rule(towers, move, mover).note
    assert note.tone == "bad" and words in note.text
