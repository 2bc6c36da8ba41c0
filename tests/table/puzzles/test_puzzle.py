import pytest

from boardgames import NotationError
from boardgames.table.puzzles.puzzle import UNDO_DEPTH
from tests.tables import after, effects, form, table

SOLVE = ("pile 0", "card 0", "card 1", "close")


@pytest.fixture
def puzzle():
    position = "hands: -3 -2 +4 / +1; row: +5 -1; stock: +1"
    return table("puzzle", position=position, goal="neutralise", hints=["Look left."], rule="neutralise")


def test_a_solved_puzzle_is_stored_as_progress(puzzle):
    solved = after(puzzle, *SOLVE)
    assert solved.status == "solved"
    assert effects(solved, "store")["boardgames/progress/1/solved/t"] == "yes"


def test_a_refused_move_names_its_rule_and_leaves_the_board(puzzle):
    picked = after(puzzle, "pile 0", "card 2")
    refused = picked.act("close")
    assert (refused.status, refused.task, refused.note.rule.id) == ("open", picked.task, "no-mixing")
    assert 'href="../up-and-down/no-mixing.html#rule"' in refused.html()


def test_undo_takes_back_a_failure_and_reset_everything(puzzle):
    failed = after(puzzle, "pile 0", "follow")
    assert failed.status == "failed"
    assert "already lost" in failed.act("hint").note.text
    assert failed.act("undo").task == puzzle.act("pile 0").task
    assert failed.act("reset").html() == puzzle.html()


def test_hints_go_from_the_authors_nudge_to_the_move(puzzle):
    assert after(puzzle, "hint").note.text == "Hint 1 of 2: Look left."
    assert "with −3 and −2" in after(puzzle, "hint", "hint", "hint").note.text


def test_the_solution_can_be_stepped_through_and_is_not_progress(puzzle):
    shown = puzzle.act("solution")
    assert (shown.status, effects(shown, "store")) == ("solved", {})
    assert "starts here" in shown.act("back").note.text
    assert shown.act("back").act("next").html() == shown.html()
    assert shown.act("reset").status == "open"


def test_an_opponent_answers_with_its_best_defence():
    puzzle = table("puzzle", "auf-und-ab", position="hands: 1-2 9-9 / 3-4 / 0-1", goal="go-out")
    assert after(puzzle, "play 1-2").status == "failed"
    assert after(puzzle, "play 9-9", "play 1-2").status == "solved"


@pytest.mark.parametrize("action", ["", "card 99", "card -1", "pile x", "open 9", "nonsense", "play lay"])
def test_an_action_that_the_board_does_not_offer_changes_nothing(puzzle, action):
    assert (puzzle.act(action).task, puzzle.act(action).note.tone) == (puzzle.task, "bad")


def test_the_undo_history_is_bounded(puzzle):
    assert len(after(puzzle, *["card 0"] * 3 * UNDO_DEPTH).history) == UNDO_DEPTH


def test_a_demo_steps_within_its_ends_and_does_not_keep_a_mistake():
    steps = [["", "Start."], ["!neutralise 1: -3 close", "Short."], ["neutralise 1: -3 -2 close", "Exact."]]
    demo = table("demo", position="hands: -3 -2 / +1; row: +5", goal="free", steps=steps)
    assert demo.act("back").note.text == "Start."
    assert "needs exactly −5" in demo.act("next").note.detail
    assert after(demo, *["next"] * 5).status == "over"


def test_a_demo_refuses_a_mistake_that_is_none():
    with pytest.raises(NotationError, match="nothing is wrong"):
        table(
            "demo", position="hands: -5 / +1; row: +5", goal="free", steps=[["!neutralise 1: -5 close", ""]]
        )


def test_a_spec_from_a_newer_release_is_refused():
    with pytest.raises(NotationError, match="format 2"):
        table("puzzle", version=2)


def test_typed_markup_stays_text_and_the_board_stays_as_it_was():
    checker = table("checker", hand="+5 -3 -2", options="")
    refused = checker.act(form("check", text="<img/src=x>"))
    assert refused.hand == checker.hand
    assert "&lt;img" in refused.html()
    assert "<img" not in refused.html()


def test_the_tree_shows_each_moves_value_at_every_depth():
    tree = table("sandbox", "button-up", position="R W B B W R B W R", goal="tree", prompt="Walk.")
    assert "Lift 5: red by 3 (best)" in tree.html()
    assert "red by 3 (best)" in tree.act("play 5").html()
    assert tree.act("play 5").act("undo").html() == tree.html()


REFUSED, LOST = ("pile 0", "card 2", "close", "reset"), ("pile 0", "follow", "undo", "reset")


@pytest.mark.parametrize(
    ("before", "stars"),
    [
        ((), 3),
        (("close", "card 2", "undo"), 3),  # A tap too early, or a card put back, is no move.
        (("hint", "hint"), 2),
        (REFUSED, 2),
        (LOST, 2),
        ((*REFUSED, *LOST), 2),
        (("hint", *LOST), 1),
        (("solution", "reset"), 1),
    ],
)
def test_a_hint_and_a_wrong_move_each_cost_a_star(puzzle, before, stars):
    solved = after(puzzle, *before, *SOLVE)
    assert [key for key in effects(solved, "store") if "stars" in key] == [
        f"boardgames/progress/1/stars/{stars}/t"
    ]
    assert solved.html().count("is-earned") == stars


def test_only_the_readers_own_win_is_celebrated(puzzle):
    assert "data-won" in after(puzzle, *SOLVE).html()
    assert "data-won" not in puzzle.act("solution").html() + after(puzzle, "pile 0", "follow").html()


def test_a_verdict_follows_the_move_that_caused_it(puzzle):
    message = after(puzzle, *SOLVE).html().partition('role="status"')[2]
    assert 0 < message.index("You neutralise") < message.index("Solved.")


def test_a_sandbox_does_not_call_a_mistake_a_failure():
    sandbox = table("sandbox", position="hands: -3 -2 +4 / +1; row: +5 -1; stock: +1", goal="neutralise")
    for tried in (after(sandbox, "pile 0", "card 2", "close"), after(sandbox, "pile 0", "follow")):
        assert tried.note.text
        assert tried.note.tone == "hint"
        assert "Not this time" not in tried.note.text
