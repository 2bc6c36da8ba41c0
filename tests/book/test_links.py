"""The chapter that a failed puzzle links to is that of the rule on which the attempt turned."""

from itertools import islice

import pytest

from boardgames import catalogue, up_and_down
from boardgames.button_up.board.commentary import looks_like_an_extra_turn
from boardgames.core.turns import round_of, round_turn
from boardgames.table.puzzles.moves import Moves
from boardgames.table.train.making import as_puzzle, generate
from tests.tables import NOTEBOOKS, after, specs

RULE_PAGES = [page for page in NOTEBOOKS if not page.endswith("/strategy")]  # Those link to tips.
PUZZLES = {spec["id"]: spec for page in RULE_PAGES for spec in specs(page, "puzzle")}
THEMES = [(game, theme) for game in map(catalogue.game, catalogue.GAME_IDS) for theme in game.themes]

# What a verdict says went wrong, and the chapter that teaches it. The first that it holds counts.
MISTAKES = {
    "mixing signs": "no-mixing",
    "neutralises nothing": "neutralise",
    "You can neutralise the": "neutralise",
    "cannot make that": "neutralise",
    "the task was to leave it open": "open-or-close",
    "You may pass only if": "round-end",
    "The sum is 0, but": "perfect-hand",
    "It can be done": "perfect-hand",
    "in no complete group": "perfect-hand",
    "Only the player who goes out": "going-out",
    "one point for each card left": "going-out",
    "cannot come back to beat": "pass",
    "Nobody comes back": "pass",
    "so the next": "switch",
    "lowest double": "opener",
    "with no white": "white",
    "You may also lift": "white",
    "never under it": "sow",
    "bottom button goes first": "sow",
    "takes all that is left": "overflow",
    "keeps its order": "overflow",
    "The turn passes": "extra-turn",
    "moves to come": "last-move",
    "the last move": "last-move",
}


def failures(task, actions=()):
    """Every way to fail, each as its clicks and the lost attempt."""
    if task.verdict is None:
        for step in task.steps():
            yield from failures(task.follow(step.actions), (*actions, *step.actions))
    elif not task.verdict.won:
        yield actions, task


def played(line):
    return [turn for turn in map(round_turn, line.turns) if turn]


def winning_lines(task, depth):
    """For each good move after the attempt's first turns, a line in which it goes on to win."""
    solver, start = task.solver, task.line._replace(turns=task.line.turns[:depth])
    for line in filter(solver.wins, map(start.then, solver.offered(start.state))):
        while task.goal.judge(line) is None:
            own = line.state.to_move == line.seat
            moves = solver.offered(line.state) if own else task.goal.defences(task.game, line)
            line = next(filter(solver.wins, map(line.then, moves)))
        yield line


def parting(task):
    """How many turns were sound, and the wins that were still to be had after them."""
    own = [at for at, turn in enumerate(task.line.turns) if turn.before.to_move == task.line.seat]
    return next((at, wins) for at in reversed(own) if (wins := list(winning_lines(task, at))))


def at_work(task, lines, since):
    """The rules that the game's coach sees in those lines, from the turn at which they part."""
    coach = task.game.coach
    turns = [turn for line in lines for turn in played(line)[since:]]
    rules = {rule.id for turn in turns for rule in coach.rules_shown(turn.before, turn.move)}
    rules |= {rule.id for rule in coach.rules_at(turns[0].before)} - {"perfect-hand"}
    if task.goal.name == "score":
        rules.add("perfect-hand")
    if task.game.id == "button-up" and looks_like_an_extra_turn(turns[0].before, turns[0].move):
        rules.add("extra-turn")
    return rules | ({"match"} if "|" in task.position else set())


def perfect(line):
    return [bool(up_and_down.perfect_groups(hand)) for hand in round_of(line.state).hands]


def check_moves(task, link):
    at, wins = parting(task)
    assert link in at_work(task, [task.line, *wins], at)
    if task.game.id == "up-and-down" and task.goal.name in ("score", "end-ahead", "win-match"):
        mine, *others = round_of(task.line.state).scores
        only_too_slow = task.goal.name == "end-ahead" and mine > max(others)
        if all(perfect(win)[0] for win in wins) and not perfect(task.line)[0]:
            assert link == ("round-end" if only_too_slow else "perfect-hand")
        if not any(any(perfect(line)) for line in (task.line, *wins)):
            assert link != "perfect-hand"
    if task.game.id == "auf-und-ab":
        made, better = task.line.turns[at].move, [win.turns[at].move for win in wins]
        if link == "pass":
            assert "pass" in map(str, (made, *better))
        if link == "doubles":
            assert any(move.twice for move in (made, *better))


def check_links(puzzle, most):
    found = list(islice(failures(puzzle.task), most))
    assert found
    for actions, task in found:
        failed = after(puzzle, *actions)
        link = failed.note.rule.id
        assert f'data-page="{puzzle.game.id}/{link}"' in failed.html()
        named = [chapter for said, chapter in MISTAKES.items() if said in task.verdict.text]
        if belief := failed.note.belief:
            assert link == belief.misreading.rule.id
        elif named:
            assert link == named[0], task.verdict.text
        elif isinstance(task, Moves):
            assert link not in task.untaught
            check_moves(task, link)
        else:
            assert task.verdict.rule, "A question's verdict names its rule itself."


@pytest.mark.parametrize("id", PUZZLES)
def test_every_way_to_fail_a_puzzle_links_to_a_rule_that_decided_it(id):
    check_links(catalogue.table(PUZZLES[id]), most=150)


@pytest.mark.parametrize("level", [1, 3])
@pytest.mark.parametrize(("game", "theme"), THEMES, ids=lambda value: value.id)
def test_so_does_failing_a_trainers_puzzle(game, theme, level):
    for seed in range(3):
        check_links(as_puzzle(game, generate(game, theme, level, seed), theme.rule), most=20)


@pytest.mark.parametrize(
    ("id", "answer", "chapter"),
    [
        ("button-up-final-test-a-handful", "red, white, white, red", "sow"),
        ("button-up-final-test-a-handful", "white, black, red, red", "sow"),
        ("button-up-final-test-a-handful", "red, white", "overflow"),
        ("button-up-final-test-dead-heat", "The match is over", "height"),
        ("up-and-down-final-test-the-last-word", "follow 3: -5", "perfect-hand"),
        ("up-and-down-final-test-the-last-word", "neutralise 1: -5 close", "perfect-hand"),
        ("up-and-down-final-test-the-last-word", "neutralise 2: -2 close", "round-end"),
        ("up-and-down-final-test-for-the-match", "neutralise 2: -5 close", "perfect-hand"),
        ("up-and-down-final-test-for-the-match", "follow 2", "perfect-hand"),
        ("up-and-down-final-test-the-showdown", "50", "perfect-hand"),
        ("up-and-down-final-test-the-showdown", "12", "sum"),
        ("up-and-down-final-test-four-piles", "None", "neutralise"),
        ("auf-und-ab-final-test-one-or-two", "5-5x2", "doubles"),
    ],
)
def test_a_final_test_sends_each_mistake_to_its_own_chapter(id, answer, chapter):
    puzzle = catalogue.table(PUZZLES[id])
    actions, _task = next(failures(puzzle.task.follow(first := puzzle.task.spell(answer)), first))
    assert after(puzzle, *actions).note.rule.id == chapter


@pytest.mark.parametrize("id", [id for id in PUZZLES if "final-test" in id])
def test_a_final_tests_own_rule_is_one_that_it_can_be_failed_on(id):
    puzzle = catalogue.table(PUZZLES[id])
    assert any(puzzle.told(task).rule == puzzle.rule for _actions, task in failures(puzzle.task))
