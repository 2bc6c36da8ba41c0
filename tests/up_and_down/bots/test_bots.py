from random import Random

import pytest

from boardgames.core import pick
from boardgames.core.tournament import play_out
from boardgames.up_and_down import BOTS, RULES, Match, Options, Round
from boardgames.up_and_down.board.commentary import narrate, rules_at, rules_shown, working
from boardgames.up_and_down.bots.rules_of_thumb import RULES_OF_THUMB, WORTHWHILE
from boardgames.up_and_down.bots.sampling import sample
from tests.up_and_down.rules.test_laws import disguise

NAMES = ["You", "Blue", "Green", "Gold", "Grey", "Pink"]
GAMES = [(2, Options()), (3, Options(single_closes=True, bonus=5)), (6, Options(follow_closes=True))]


def random_play(players, options, seed=1):
    rng, state = Random(seed), Round.deal(players, seed, options)
    while not state.is_over:
        yield state, (move := pick(state.legal_moves(), rng))
        state = state.play(move)


def choice(level, position):
    return str(BOTS[level](Round.parse(position).view(0), Random(0)))


@pytest.mark.parametrize(("players", "options"), GAMES)
@pytest.mark.parametrize("level", BOTS)
def test_a_bot_plays_a_listed_move_whatever_the_cards_that_it_cannot_see(level, players, options):
    for state, _ in list(random_play(players, options))[:: 9 if level == "strong" else 1]:
        seat = state.to_move
        move = BOTS[level](state.view(seat), Random(3))
        assert move in state.legal_moves()
        assert BOTS[level](Match(disguise(state, seat, Random(4))).view(seat), Random(3)) == move


@pytest.mark.parametrize(
    ("position", "move"),
    [
        ("hands: -4 +2 / +1; row: +1 +2; to lay: 2", "lay -4"),
        ("hands: -4 -3 +2 / +1; row: +5 -1 -2; stock: +1", "follow 3: -4 -3"),
        ("hands: -3 -1 +2 / +1; row: -1 +4; stock: +1", "neutralise 2: -3 -1 close"),
        ("hands: -2 +2 / +1; row: +1 -1 +3; stock: +1", "follow 3"),
        ("hands: +1 +4 / +1; row: +3 -2 -1", "follow 3: +1"),
        ("hands: +1 / +1; row: +3", "pass"),
    ],
)
def test_steady_keeps_to_its_rules_of_thumb(position, move):
    assert choice("steady", position) == move


def test_steady_beats_random():
    wins = [
        play_out(Match.start(2, seed), [BOTS["steady"], BOTS["random"]], seed).winners for seed in range(20)
    ]
    assert wins.count((0,)) >= 14


@pytest.mark.parametrize(("bonus", "move"), [(50, "follow 1: +5"), (1, "follow 1: -3")])
def test_on_its_last_turn_strong_takes_a_perfect_hand_if_the_bonus_is_worth_it(bonus, move):
    assert choice("strong", f"hands: -3 +1 +2 +5 / +1; row: -1; quiet: 19; options: bonus={bonus}") == move


@pytest.mark.parametrize(("players", "options"), GAMES)
def test_a_guessed_deal_fits_the_view(players, options):
    for state, _ in random_play(players, options):
        view = state.view(state.to_move)
        assert sample(view, Random(0)).view(state.to_move) == view


@pytest.mark.parametrize(
    ("position", "move", "line"),
    [
        ("hands: +1 / +2; row: +3; to lay: 1", "lay +1", "You lay a +1 as pile 2. The row is complete."),
        (
            "hands: / -4 -1 +2; row: -2; to move: 1",
            "follow 1: -4 -1",
            "Blue follows the −2 on pile 1, discarding −4 and −1.",
        ),
        (
            "hands: /; row: +3; discard: -1 -2",
            "follow 1",
            "The discards are shuffled under the stock. You follow the +3 on pile 1, drawing 2 cards. "
            "No more were left.",
        ),
        ("hands: /; row: +3; passes: 1", "pass", "You have no move and must pass. Everyone has passed, so"),
        ("hands: /; row: +3; quiet: 19", "pass", "Nobody has neutralised for 20 turns"),
        ("hands: -3 /; row: +3", "neutralise 1: -3 close", "with −3, turning the pile over. Every pile is"),
    ],
)
def test_the_log_tells_a_move_and_what_came_of_it(position, move, line):
    assert line in narrate(Round.parse(position), move, NAMES)


@pytest.mark.parametrize(("players", "options"), GAMES)
def test_the_log_and_the_rules_shown_give_away_no_hidden_card(players, options):
    for state, move in random_play(players, options):
        other = disguise(state, state.to_move, Random(0))
        assert narrate(other, move, NAMES) == narrate(state, move, NAMES)
        assert rules_shown(other, move) == rules_shown(state, move)


def test_the_working_explains_every_kind_of_hand():
    assert working(Round([[], [-2], [5, 2, -3, -4], [1, -1]], [None]), NAMES[:4]) == [
        "You score 0 for an empty hand.",
        "Blue scores −2 for a lone −2.",
        "Green scores 0: −4, −3, +2 and +5 make 0, but they do not split into neutralised groups.",
        "Gold scores 50 for a perfect hand: (+1 −1).",
    ]


def test_only_the_rules_that_bear_on_a_decision_are_named():
    assert [rule.id for rule in rules_at(Round([[3], [1]], [2, -1], [1]))] == ["draw", "discard"]


def test_a_round_brings_up_every_rule_but_the_match():
    named = {
        rule for state, move in random_play(*GAMES[0]) for rule in rules_at(state) + rules_shown(state, move)
    }
    assert named == set(RULES[:-1])


def test_the_rules_of_thumb_name_the_gain_that_steady_goes_by():
    assert f"by {WORTHWHILE} or more" in " ".join(RULES_OF_THUMB)
