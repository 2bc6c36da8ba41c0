from collections import Counter

import pytest

from boardgames import IllegalMove
from boardgames.up_and_down import RULES, Match, Options, Round
from boardgames.up_and_down.rules.pieces import DECK


def played(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def listed(state):
    return [str(move) for move in state.legal_moves()]


def test_the_rules_come_in_teaching_order():
    ids = "sum draw discard neutralise no-mixing open-or-close round-end perfect-hand row match"
    assert [rule.id for rule in RULES] == ids.split()


def test_a_hand_scores_its_sum_even_below_zero_and_an_empty_hand_scores_nothing():
    assert Round([[5, 4, -1], [-5, 2], []], [None]).scores == (8, -3, 0)


def test_following_a_plus_card_draws_that_many_and_leaves_it_face_up():
    after = Round([[1], [2]], [2], stock=[-4, 5, 3]).play("follow 1")
    assert (after.hands[0], after.stock, after.row, after.to_move) == ((-4, 1, 5), (3,), (2,), 1)


def test_the_discards_are_shuffled_under_a_stock_that_is_too_short():
    orders = set()
    for seed in range(60):
        after = Round([[], []], [2], stock=[5], discard=[-1, -2, -3], seed=seed).play("follow 1")
        assert (after.hands[0][1], after.discard) == (5, ())
        assert sorted((after.hands[0][0], *after.stock)) == [-3, -2, -1]
        orders.add(after.stock)
    assert len(orders) == 6


def test_a_stock_that_is_just_long_enough_is_not_reshuffled():
    after = Round([[], []], [2], stock=[5, 4], discard=[-1]).play("follow 1")
    assert (after.stock, after.discard) == ((), (-1,))


def test_with_too_few_cards_you_draw_what_there_is():
    assert Round([[], []], [5], stock=[1], discard=[-2]).play("follow 1").hands[0] == (-2, 1)


def test_following_a_minus_card_discards_that_many_of_your_choice():
    start = Round([[-3, 1, 1], [2]], [-2])
    assert [move for move in listed(start) if "follow" in move] == ["follow 1: -3 +1", "follow 1: +1 +1"]
    after = start.play("follow 1: +1 -3")
    assert (after.hands[0], after.discard, after.row) == ((1,), (-3, 1), (-2,))


def test_a_short_hand_is_discarded_whole():
    assert listed(Round([[-3, 1], [2]], [-5])) == ["follow 1: -3 +1"]


def test_a_big_hand_lists_each_choice_of_discards_once():
    moves = Round([[card for card in DECK if card != -5], []], [-5]).legal_moves()
    # Five cards from nine values, with repeats.
    assert len({move.cards for move in moves if move.kind == "follow"}) == 1287
    assert len(set(moves)) == len(moves)


@pytest.mark.parametrize(("move", "hand"), [("follow 1", (-3, 2, 4)), ("follow 2: -3", (2,))])
def test_with_the_option_a_followed_pile_is_turned_over(move, hand):
    after = Round([[-3, 2], [1]], [1, -1], [4], options=Options(follow_closes=True)).play(move)
    assert after.hands[0] == hand
    assert after.row == ((None, -1) if move == "follow 1" else (1, None))


def test_any_card_played_may_be_left_on_top_and_the_rest_never_come_back():
    start = Round([[-3, -2, 4], [3]], [5, 1])
    assert listed(start) == [f"neutralise 1: {end}" for end in ("-3 -2 close", "-2 -3 open", "-3 -2 open")]
    after = start.play("neutralise 1: -2 -3 open")
    assert (after.row, after.discard, after.buried) == ((-3, 1), (), (-2, 5))
    assert after.play("neutralise 1: +3 close").row == (None, 1)


def test_a_single_card_may_stay_open_unless_the_option_forbids_it():
    assert Round([[-2], []], [2]).play("neutralise 1: -2 open").row == (-2,)
    strict = Round([[-2, -1, -1], []], [2], options=Options(single_closes=True))
    assert listed(strict) == [f"neutralise 1: {end}" for end in ("-2 close", "-1 -1 close", "-1 -1 open")]


def test_the_round_ends_when_the_last_pile_is_turned_over():
    after = Round([[-2, 4], [1]], [2, -1]).play("neutralise 1: -2 close")
    assert not after.is_over
    assert after.play("neutralise 2: +1 close").is_over


def test_the_round_ends_when_all_have_passed_in_succession():
    after = played(Round([[1], [2], [3]], [5]), "pass", "pass")
    assert not after.is_over
    assert after.play("pass").is_over


def test_a_move_between_passes_starts_their_count_again():
    after = played(Round([[], [2]], [-1]), "pass", "follow 1: +2", "pass")
    assert not after.is_over
    assert after.play("pass").is_over


@pytest.mark.parametrize("players", range(2, 7))
def test_the_round_ends_after_ten_quiet_turns_each_passes_included(players):
    state, turns = Round([DECK[-12:], *[[]] * (players - 1)], [-1]), Counter()
    while not state.is_over:
        move = state.legal_moves()[0]
        state, turns[move.kind] = state.play(move), turns[move.kind] + 1
    assert turns == {"follow": 10, "pass": 10 * (players - 1)}


def test_a_neutralisation_starts_the_quiet_turns_again():
    start = Round([[-2], [1]], [2], [3], quiet=19)
    assert start.play("follow 1").is_over
    assert start.play("neutralise 1: -2 open").quiet_left == 20


def test_a_perfect_hand_scores_the_bonus_and_a_mere_zero_sum_does_not():
    hands = [[5, -3, -2], [5, 2, -3, -4]]
    assert Round(hands, [None]).scores == (50, 0)
    assert Round(hands, [None], options=Options(bonus=20)).scores == (20, 0)


@pytest.mark.parametrize("players", range(2, 7))
def test_each_player_lays_one_card_from_the_starter_on_and_then_the_starter_moves(players):
    state = Round.deal(players, seed=3, starter=1)
    assert sorted(state.cards) == list(DECK)
    assert ([len(hand) for hand in state.hands], len(state.row)) == ([6] * players, 2)
    for turn in range(players):
        assert state.to_move == (1 + turn) % players
        hand = state.hands[state.to_move]
        assert listed(state) == [f"lay {card:+}" for card in sorted(set(hand))]
        state = state.play(f"lay {hand[-1]:+}")
        assert state.row[-1] == hand[-1]
    assert (state.to_move, len(state.row), state.quiet_left) == (1, players + 2, 10 * players)
    assert [len(hand) for hand in state.hands] == [5] * players


def test_a_seed_always_gives_the_same_deal():
    deal = Round.deal(players=2, seed=7)
    assert (deal.hands, deal.row) == (((-5, -5, -3, -2, 1, 3), (-3, -1, -1, -1, 3, 5)), (-2, -4))


@pytest.mark.parametrize(("options", "starters"), [(None, [0, 1, 2, 0]), (Options(rounds=2), [0, 1])])
def test_a_match_adds_up_its_rounds_and_the_start_passes_to_the_left(options, starters):
    match, started, scores = Match.start(3, seed=5, options=options), [], []
    while not match.is_over:
        if match.round.to_lay == 3:
            started.append(match.to_move)
        move = match.legal_moves()[-1]
        if (after := match.round.play(move)).is_over:
            scores.append(after.scores)
        match = match.play(move)
    assert started == starters
    assert match.scores == tuple(map(sum, zip(*scores, strict=True)))


def test_equal_totals_share_the_win():
    last = Round([[-1, 3], [1], [2]], [1], options=Options(rounds=2))
    assert Match(last, sheet=((0, 2, 0),)).play("neutralise 1: -1 close").winners == (0, 1)


HAND = "hands: -3 -3 -2 +1 / +2; row: +5 -2 x"


@pytest.mark.parametrize(
    ("position", "move", "rule", "words"),
    [
        (HAND, "neutralise 1: -3 -3 +1 close", "no-mixing", "+1 has the same sign as the +5"),
        (HAND, "neutralise 1: -3 -3 close", "neutralise", "−3 and −3 make −6, which overshoots"),
        (HAND, "neutralise 1: -3 close", "neutralise", "A −3 falls short. A +5 needs exactly −5."),
        (HAND, "neutralise 1: close", "neutralise", "You chose no cards."),
        (HAND, "neutralise 1: -5 close", "neutralise", "There is no −5 in your hand."),
        (HAND, "neutralise 2: +1 +1 open", "neutralise", "2 cards of +1, and you hold only 1"),
        (HAND, "follow 1", "draw", "the +5 would draw nothing"),
        (HAND, "follow 1: -3", "draw", "you cannot discard −3"),
        (HAND, "follow 4", "draw", "There is no pile 4. The row has 3 piles."),
        (HAND, "follow 0", "draw", "There is no pile 0."),
        (HAND, "follow 2: -3", "discard", "discard 2 cards. You chose 1: −3."),
        (HAND, "follow 2: -3 +4", "discard", "There is no +4 in your hand."),
        (HAND, "follow 3", "open-or-close", "Pile 3 is turned over"),
        (HAND, "pass", "round-end", "you can neutralise the +5 on pile 1"),
        (HAND, "lay +1", "row", "the +1 cannot start a pile"),
        (HAND + "; to lay: 2", "follow 2: -3 -3", "row", "The row is not complete"),
        (HAND + "; to lay: 2", "lay +5", "row", "There is no +5 in your hand."),
        ("hands: / +2; row: -2", "follow 1", "discard", "Your hand is empty"),
        ("hands: +1 +3 / +2; row: -5", "follow 1: +1", "discard", "your whole hand, as you hold only 2"),
        ("hands: +2 /; row: -2; options: single_closes=yes", "neutralise 1: 2 open", "open-or-close", "+2"),
        ("hands: +1 / +2; row: x", "pass", "round-end", "The round is over"),
    ],
)
def test_a_refusal_names_its_rule_and_the_cards_in_question(position, move, rule, words):
    with pytest.raises(IllegalMove) as caught:
        Round.parse(position).play(move)
    assert caught.value.rule.id == rule
    assert words in str(caught.value)
