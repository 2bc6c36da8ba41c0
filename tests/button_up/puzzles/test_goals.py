import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames import NotationError
from boardgames.button_up import Battle, best_margin
from boardgames.button_up.game import GAME
from boardgames.button_up.puzzles.goals import GOALS, takes_last_move
from boardgames.button_up.puzzles.questions import QUESTIONS
from boardgames.table.puzzles.task import REPLY, losing_actions, winning_actions
from boardgames.table.specs import VERSION, build, task_of
from tests.tables import settle


def start(goal, position):
    return task_of(GAME, {"goal": goal, "position": position})


def attempt(goal, position, *answers):
    task = start(goal, position)
    for answer in answers:
        task = task.follow(task.spell(answer))
    return task


def moves(task):
    return [turn.move.place for turn in task.line.turns]


CLOSE = "sheet: 13 0 / 0 14 | BR RWRW BBW"
CASES = [
    ("points colour=black", "RWBWRB", "9", "6", "3 + 6 = 9"),
    ("score", "RBBWRWBWR", "Red scores 3", "Red scores 15", "own-points"),
    ("score", "RWRBWBRWB", "Black scores 8", "Red scores 8", "count-from-top"),
    ("score", "BWRBR", "Red scores 3", "Red scores 2", "skip-white"),
    ("stack margin=1", "RBW", "white black red", "red white black", "Black scores 2"),
    ("liftable", "WR B RW", "1 3", "3", "White need not be on top"),
    ("liftable", "WR B RW", "1 3", "1 2 3", "with no white"),
    ("where-lands lift=1 height=1", "RWB B R W", "Tower 2", "Tower 4", "sow-from-top"),
    ("where-lands lift=1 height=3", "RWB B R", "Tower 3", "Tower 2", "lands on tower 3"),
    ("last-tower lift=1", "RWB B R", "red, white, black", "red, black, white", "rest-turned-over"),
    ("last-tower lift=1", "RWB B R", "red, white, black", "red, white", "takes all that is left"),
    ("next-mover lift=1", "WR B R", "You must move again", "You may move again or pass", "may-decline"),
    ("next-mover lift=1", "WRR B R", "Black moves", "You must move again", "overflow never gives"),
    ("last-mover lift=1", "WR B R BW", "Black", "You", "2 moves to come: you, Black"),
    ("next-battle lift=2", "sheet: 0 5 | RBBW RWBWR", "You start", "The match is over", "own-points"),
    ("next-battle lift=1", "sheet: 0 2 | WR WB", "Black chooses who starts", "Black starts", "Black lost"),
    ("next-battle lift=1", "sheet: 13 0 | WR WB", "The match is over", "Black starts", "won the match"),
    ("land colour=red on=3", "WR WR B B", "1", "2", "sow-from-top"),
    ("land colour=red on=3", "WRB RW B", "2", "1", "keeps its order"),
    ("move-again", "WB WRR B", "1", "2", "overflow never gives"),
    ("win", "W WR RBB", "1", "2", "you lose by 4"),
    ("win", "WR WB; to move: black", "2", "1", "You lose by 2"),
    ("best-move", "RWR BW B BWR", "2", "1", "With another move you win by 6"),
    ("last-move", "BWR BW WR B R", "3/2/5", "1", "earned no extra turn"),
    ("last-move", "BWR BWR BW R", "3/4", "1", "handed the last move to Black"),
    ("last-move", "BWB WW R R B R", "1/6/4", "2", "Black had an extra turn waiting"),
    ("win-match", "sheet: 9 0 | RWR BW B BWR", "2/1", "1", "You need to win by 6"),
    ("best-chance", CLOSE, "3", "2", "Another move gives 54.4%"),
]


@pytest.mark.parametrize(("goal", "position", "right", "wrong", "words"), CASES)
def test_a_goal_accepts_the_answer_and_names_the_mistake(goal, position, right, wrong, words):
    assert attempt(goal, position, *right.split("/")).verdict.won
    failed = attempt(goal, position, wrong)
    assert not failed.verdict.won
    assert words in failed.verdict.text or words == failed.misread().misreading.id
    assert winning_actions(start(goal, position)) and losing_actions(start(goal, position))


def test_every_goal_has_a_case():
    assert {case[0].split()[0] for case in CASES} == {goal.name for goal in (*GOALS, *QUESTIONS)}


def test_the_verdict_waits_until_the_reply_has_been_seen():
    task = start("win", "W WR RBB").act("tower 2").act("tower 2")
    assert task.verdict is None and task.waiting and task.note.tone == "bad"
    assert "data-action" not in task.draw(active=True)
    task = task.act(REPLY)
    assert task.line.state.scores == (0, 4)
    assert not task.verdict.won and not task.waiting
    assert task.note.text == "Played out on the board: Black lifts tower 3."


def test_an_unwanted_extra_turn_is_played_for_the_reader():
    assert moves(attempt("win", "RBW BW BRWR", "2")) == [2, 1]


def test_a_lost_last_move_is_seen_to_go_to_the_opponent():
    task = attempt("last-move", "BWB WW R R B R", "2")
    assert [turn.before.to_move for turn in task.line.turns] == [0, 1, 1, 0, 1]
    assert "Black lifts tower 1 for an extra turn" in task.note.text


def test_a_long_refutation_stops_at_the_reply():
    task = attempt("win by=18", "W R B W R B R W B", "1")
    assert [turn.before.to_move for turn in task.line.turns] == [0, 1, 1]
    assert task.line.state.moves_left == 5 and not task.verdict.won


def test_a_mistake_in_sowing_needs_no_refutation():
    assert moves(attempt("move-again", "WB WRR B", "2")) == [2]


def test_a_match_puzzle_ends_on_the_final_tower_and_not_the_next_ring():
    assert "The final tower" in attempt("best-chance", CLOSE, "2").text()


def test_undo_takes_back_the_mistake_with_all_that_followed():
    spec = {"version": VERSION, "kind": "puzzle", "id": "p", "title": "P", "goal": "win"}
    playing = build(GAME, spec | {"position": "RB WRBB RW W"}).act("tower 3").act("tower 3")
    assert settle(playing).status == "failed"
    assert "already lost" in playing.act("hint").note.text
    for table in (playing, playing.act(REPLY), settle(playing)):
        undone = table.act("undo")
        assert (undone.status, undone.upcoming, undone.task.line.turns) == ("open", None, ())


@settings(max_examples=25)
@given(st.integers(0, 999), st.lists(st.integers(0, 2), min_size=3, max_size=6))
def test_what_is_played_out_bears_out_the_verdict(seed, choices):
    battle = Battle.deal(seed=seed)
    for choice in choices:
        battle = battle.play(battle.legal_moves()[choice % len(battle.legal_moves())])
    for move in battle.legal_moves():
        lost = attempt("win by=24", str(battle), str(move))
        assert lost.line.state.margin == best_margin(battle.play(move))
        if takes_last_move(battle.play(move)) != battle.to_move:
            assert attempt("last-move", str(battle), str(move)).last.before.to_move != battle.to_move


def test_the_search_does_not_follow_a_lost_line():
    task = start("win by=18", "W R B W R B R W B")
    solver = task.solver
    assert not solver.wins(task.line)
    assert solver.visited <= 4


def test_an_unfinished_stack_is_not_judged():
    with pytest.raises(NotationError, match="2 buttons still to stack"):
        attempt("stack", "RBW", "red")


@pytest.mark.parametrize(
    ("goal", "position", "words"),
    [
        ("win", CLOSE, "one battle"),
        ("win-match", "WR WB", "a match"),
        ("score", "WR WB", "needs one tower"),
        ("points colour=white", "RBW", "not red or black"),
        ("land colour=green", "WR WB", "green"),
        ("where-lands lift=1 height=3", "WR WB", "no button at height 3"),
        ("next-battle lift=2", CLOSE, "does not end the battle"),
    ],
)
def test_a_goal_refuses_a_position_that_it_cannot_judge(goal, position, words):
    with pytest.raises(NotationError, match=words):
        start(goal, position)


@pytest.mark.parametrize(("goal", "position", "right"), [case[:3] for case in CASES if "lift=" in case[0]])
def test_a_question_about_a_move_is_answered_on_the_board(goal, position, right):
    task = start(goal, position)
    assert task.controls(active=True) is None
    assert task.draw(active=True).count('data-action="answer ') == len(task.choices)
    assert "data-action" not in task.draw(active=False) + task.perform(right).draw(active=True)


def test_where_a_button_lands_is_answered_by_a_tap_on_that_tower():
    task = start("where-lands lift=3 height=2", "R - WRB B W")
    [tap] = re.findall(r'data-action="([^"]*)" aria-label="Tower 5,', task.draw(active=True))
    assert task.act(tap).verdict.won
