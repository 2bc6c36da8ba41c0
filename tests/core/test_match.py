import pickle

import pytest

from boardgames import IllegalMove, NotationError, catalogue
from boardgames.core.match import round_view
from boardgames.up_and_down import Match, Options, Round

CLOSE = "neutralise 1: -1 close"
LAST_MOVE = Round([[-1, 3], [-2]], [1], options=Options(rounds=2))


def test_a_finished_round_goes_on_the_sheet_and_the_next_is_dealt_with_the_same_options():
    match = Match(LAST_MOVE).play(CLOSE)
    assert (match.sheet, match.is_over, match.winners) == (((3, -2),), False, ())
    assert (match.round.to_lay, match.options) == (2, LAST_MOVE.options)


def test_the_seed_decides_each_deal_and_no_two_are_alike():
    first, second = Match.start(2, seed=1), Match(LAST_MOVE, seed=1).play(CLOSE)
    assert first == Match.start(2, seed=1)
    assert first.round.hands != second.round.hands != Match(LAST_MOVE, seed=2).play(CLOSE).round.hands


def test_after_the_last_round_the_highest_total_wins_and_nobody_moves():
    match = Match(LAST_MOVE, [[0, 9]]).play(CLOSE)
    assert (match.is_over, match.scores, match.winners, match.legal_moves()) == (True, (3, 7), (1,), [])
    with pytest.raises(IllegalMove) as caught:
        match.play("pass")
    assert caught.value.rule.id == "match"


def test_a_view_has_the_totals_and_moves_only_for_the_seat_to_move():
    match = Match(LAST_MOVE, [[0, 9]])
    assert match.view(1).totals == (0, 9)
    assert (match.view(0).legal_moves(), match.view(1).legal_moves()) == (LAST_MOVE.legal_moves(), [])
    assert round_view(match.view(0)) == round_view(LAST_MOVE.view(0)) == LAST_MOVE.view(0)


def test_a_match_reads_back():
    match = Match(LAST_MOVE, [[-4, 9]], seed=3)
    assert Match.parse(str(match)) == match


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{LAST_MOVE}", "its score sheet and seed"),
        (f"sheet: 1 2 3 | {LAST_MOVE}", "needs 2 scores"),
        (f"sheet: 1 ace | {LAST_MOVE}", "“ace” is not a score"),
        (f"sheet: | {LAST_MOVE.play(CLOSE)}", "The round is over but the match is not"),
    ],
)
def test_an_impossible_match_is_refused(text, words):
    with pytest.raises(NotationError, match=words):
        Match.parse(text)


@pytest.mark.parametrize("game", [*map(catalogue.game, catalogue.BUILT_IN)], ids=repr)
def test_a_match_can_be_pickled(game):
    match = game.match.start(game.players[0], 1)
    match = match.play(match.legal_moves()[0])
    assert pickle.loads(pickle.dumps(match)) == match
