from dataclasses import replace

import pytest

from boardgames import catalogue
from boardgames.table import button
from boardgames.table.specs import build

SPEC = {"version": 1, "id": "t", "title": "T", "position": "WR B W", "goal": "win", "resumes": False}
SPEC |= {"seats": ["person", "person"], "seed": 1, "options": "", "theme": "", "level": 0}


def sending(verb, kind):
    game = catalogue.game("button-up")
    board = replace(game.board, draw=lambda scene: button("Tap", f"{verb} 1"))
    return build(replace(game, board=board), SPEC | {"kind": kind})


@pytest.mark.parametrize(
    ("verb", "kind"),
    [
        ("undo", "sandbox"),
        ("hint", "puzzle"),
        ("bot", "match"),
        ("save", "match"),
        ("undo", "guided"),
        ("choose", "trainer"),
        ("hint", "trainer"),
    ],
)
def test_a_boards_verb_that_its_table_would_hide_is_an_error(verb, kind):
    with pytest.raises(ValueError, match=f"The board sends “{verb}”"):
        sending(verb, kind).html()


@pytest.mark.parametrize(("verb", "kind"), [("hint", "sandbox"), ("choose", "puzzle"), ("close", "match")])
def test_a_verb_of_another_kind_of_table_reaches_the_board(verb, kind):
    assert f'data-action="{verb} 1"' in sending(verb, kind).html()
