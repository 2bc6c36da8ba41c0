import re

from boardgames.auf_und_ab import Match
from boardgames.auf_und_ab.game import GAME
from boardgames.core import Misreading
from boardgames.table.puzzles.believing import believed, goes_wrong
from boardgames.table.puzzles.last_round import most_rounds_won
from boardgames.table.train.ids import Problem, read_id, write_id

PROBLEM = Problem("match-winner", "sheet: 0 3 0 / 0 0 11 / 0 4 0 / 3 0 0 | hands: / 8-9 / 7-8 9-9")


def tallies(task):
    lines = re.findall(r'<p class="bg-tally">(.*?)</p>', task.draw(active=False))
    return [[int(number) for number in re.findall(r"<b>(\d+)</b>", line)] for line in lines]


def test_a_question_on_a_match_opens_from_its_id():
    assert read_id(GAME, write_id(GAME, PROBLEM)) == PROBLEM


def test_the_board_shows_the_totals_and_the_rounds_won():
    task = PROBLEM.start(GAME)
    assert tallies(task) == [[0, 7, 11], [0, 2, 1]]
    assert "Rounds won so far: You 0, Owl 2 and Hare 1." in task.text()
    assert tallies(task.perform("Hare")) == [[3, 7, 11], [1, 2, 1]]


def test_a_believer_in_rounds_won_counts_those():
    game = believed(GAME, most_rounds_won(Match, None))
    task = PROBLEM.start(GAME)
    assert goes_wrong(task, game)
    expected = task.perform("Owl").under(game)
    assert expected.verdict.won
    assert tallies(expected)[0] == [1, 2, 1]


def test_a_believer_scores_the_last_round_by_the_belief():
    game = believed(GAME, Misreading("values", GAME.rules[0], "", {"count_values": True}))
    expected = PROBLEM.start(GAME).perform("You").under(game)
    assert expected.verdict.won
    assert tallies(expected)[0] == [24, 7, 11]
