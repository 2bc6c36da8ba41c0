"""Every refusal stands under a title that says what was wrong, and links to the chapter that teaches it."""

import ast
import pickle
import traceback
from pathlib import Path

import pytest

from boardgames import IllegalMove, catalogue
from boardgames.auf_und_ab.rules.notation import Move
from boardgames.auf_und_ab.rules.pieces import Card
from boardgames.core.drafts import Draft
from boardgames.site.assets import game_folder
from tests.tables import after, table

HAND = "hands: -3 -3 +1 / +2; row: +5 -2 x +3; stock: +1"
LEAD = "hands: 0-0 2-5 3-7 4-6 / 1-2 / 1-3"
UP = f"{LEAD}; trick: 2: 3-5"
DOWN = f"{UP}; direction: down"
OWN_CARDS = "Play only cards that you hold"
LOSER = "On level totals, the loser chooses who starts"


def out_of_turn(game, state):
    state.check_turn(1)


def without_a_double(game, state):
    asked = {"hand": "3-7", "others": "5 5", "first": "yes"}
    game.referee.check_turn(game.referee.ruling.typed_state(asked, Draft(state.options)))


def scoring(game, state):
    game.board.working(state, game.names(2, 0))


# A position, what is tried there, the chapter, and the title if it is not the chapter's.
REFUSALS = {
    "up-and-down": [
        (HAND, "pass", "round-end", "Pass only if you have no move"),
        (f"{HAND}; passes: 2", "follow 1", "round-end", "Nobody moves once the round is over"),
        (HAND, "follow 7", "draw", "Choose one pile of the row"),
        (HAND, "follow 1: -3", "draw", None),
        ("hands: +1 / +2; row: +5 -2", "follow 1", "draw", None),
        (HAND, "follow 2: -3", "discard", None),
        ("hands: / +2; row: -2", "follow 1", "discard", None),
        (HAND, "follow 2: -5 -3", "discard", OWN_CARDS),
        (HAND, "neutralise 2: +1 +1 close", "neutralise", OWN_CARDS),
        (HAND, "neutralise 1: -3 -3 close", "neutralise", None),
        (HAND, "neutralise 1: -3 -3 +1 close", "no-mixing", None),
        (HAND, "follow 3", "open-or-close", None),
        (f"{HAND}; options: single_closes=yes", "neutralise 4: -3 open", "open-or-close", None),
        (HAND, "lay +1", "row", None),
        (f"{HAND}; to lay: 2", "follow 1", "row", None),
    ],
    "auf-und-ab": [
        ("hands: / 1-2 / 1-3", "pass", "going-out", "The round ends when somebody goes out"),
        (LEAD, "pass", "lead", "The leader may not pass"),
        (LEAD, "2-5 3-7", "lead", None),
        (LEAD, "9-9", "lead", OWN_CARDS),
        (UP, "9-9", "beat", OWN_CARDS),
        (UP, "2-5", "beat", None),
        (DOWN, "3-7", "down", None),
        (DOWN, "0-0x2", "beat", "Answer with a set of the same size"),
        (DOWN, "2-5 3-7", "beat", "A set has only one value"),
        (LEAD, "2-5x2", "doubles", None),
        (LEAD, lambda game, state: state.play(Move((Card(2, 5),), (Card(0, 0),))), "doubles", None),
        (f"{LEAD}; opening: yes; options: double_opens=yes", "2-5", "opener", None),
        (f"{LEAD}; options: double_opens=yes", without_a_double, "opener", None),
        (f"{LEAD}; opening: yes", out_of_turn, "opener", None),
        (UP, out_of_turn, "beat", "The turn goes clockwise"),
        (LEAD, out_of_turn, "pass", "Whoever takes a trick leads the next"),
        (f"{UP}; passed: 1", out_of_turn, "pass", None),
    ],
    "button-up": [
        ("WR - B", "2", "white", None),
        ("WR - B", "3", "white", None),
        ("WR - B", "4", "white", None),
        ("WRB", "1", "height", "A battle ends with one tower"),
        ("WR B", scoring, "height", "A battle ends with one tower"),
        ("WR B", "start red", "match", LOSER),
        ("sheet: 1 0 | BW R", lambda game, state: state.play("1").play("2"), "match", LOSER),
        ("WR B", "pass", "extra-turn", "Nobody may pass"),
    ],
}
CASES = [(game, *case) for game, cases in REFUSALS.items() for case in cases]


def refusal(game_id, position, tried):
    state = (game := catalogue.game(game_id)).parse(position)
    with pytest.raises(IllegalMove) as refused:
        tried(game, state) if callable(tried) else state.play(tried)
    return refused.value


@pytest.mark.parametrize(("game", "position", "tried", "chapter", "title"), CASES)
def test_a_refusal_has_a_title_that_fits_and_is_still_its_chapters_rule(
    game, position, tried, chapter, title
):
    whole = catalogue.game(game).rule(chapter)
    rule = pickle.loads(pickle.dumps(refusal(game, position, tried))).clause
    assert refusal(game, position, tried).rule is whole
    assert (rule.id, rule.title) == (chapter, title or whole.title)
    assert rule == whole
    assert whole in {rule}
    assert [other.id for other in catalogue.game(game).rules if other == rule] == [chapter]


@pytest.mark.parametrize("game", REFUSALS)
def test_every_refusal_in_a_games_source_is_listed_here(game):
    written = {
        (path, node.lineno)
        for path in game_folder(game).rglob("[!.]*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "IllegalMove"
    }
    raised = (traceback.extract_tb(refusal(game, *case[:2]).__traceback__)[-1] for case in REFUSALS[game])
    assert written == {(Path(frame.filename), frame.lineno) for frame in raised}


def test_a_table_shows_a_needless_pass_under_a_title_about_passing():
    shown = after(table("sandbox", position=HAND, goal="free"), "play pass").html()
    link = shown.partition('data-page="up-and-down/round-end"')[2].partition("</a>")[0]
    assert ">Rule: Pass only if you have no move<" in link
