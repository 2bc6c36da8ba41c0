import pytest

from boardgames import IllegalMove, NotationError
from boardgames.auf_und_ab import RULES, Match, Options, Round
from boardgames.auf_und_ab.rules.notation import Move, parse_cards
from boardgames.auf_und_ab.rules.pieces import DECK, Card, is_switch, opener, value, weakest_first, write
from boardgames.core.state import evolve

HANDS = "hands: 0-9 2-5 2-7 3-3 4-9 / 1-8 2-8 5-5 5-6 5-9 / 1-4 3-6 7-8 7-9 8-8"


def after(position, *moves):
    round = Round.parse(position)
    for move in moves:
        round = round.play(move)
    return round


def test_the_rules_come_in_teaching_order():
    ids = "going-out two-numbers lead beat pass doubles switch down opener match"
    assert [rule.id for rule in RULES] == ids.split()


def test_going_out_scores_the_number_of_cards_left():
    round = after("hands: 2-7 / 8-9 9-9 / 0-0", "2-7")
    assert (round.is_over, round.scores, round.direction) == (True, (3, 0, 0), "up")
    with pytest.raises(IllegalMove) as caught:
        round.play("8-9")
    assert caught.value.rule.id == "going-out"


def test_red_counts_going_up_and_blue_going_down():
    assert (value(Card(3, 7), "up"), value(Card(3, 7), "down")) == (3, 7)


def test_a_hand_is_sorted_anew_going_down():
    hand = parse_cards("4-5 0-1 2-9")
    assert write(weakest_first(hand, "up")) == "0-1 2-9 4-5"
    assert write(weakest_first(hand, "down")) == "2-9 4-5 0-1"


def test_a_lead_is_any_set_of_one_value_and_never_a_pass():
    moves = after("hands: 3-3 3-7 4-7 / 0-1 / 0-2").legal_moves()
    assert list(map(str, moves)) == ["3-3", "3-3x2", "3-7", "3-3 3-7", "3-3x2 3-7", "4-7"]


@pytest.mark.parametrize(
    ("position", "move"),
    [
        ("hands: 4-4 4-7 / 0-1 / 0-2; trick: 3-3 3-7 3-9", "4-4x2 4-7"),
        ("hands: 0-7 1-7 3-7 / 0-1 / 0-2; trick: 1-9 4-9 9-9; direction: down", "0-7 1-7 3-7"),
    ],
)
def test_the_designers_examples_beat(position, move):
    assert list(map(str, after(position).legal_moves())) == [move, "pass"]


def test_a_player_who_has_passed_is_skipped_for_the_rest_of_the_trick():
    round = after(HANDS, "2-5", "pass", "3-6", "4-9")
    assert (round.to_move, round.passed, str(round.to_beat)) == (2, (1,), "4-9")
    round.check_turn(2)
    for seat, rule in [(1, "pass"), (0, "beat")]:
        with pytest.raises(IllegalMove) as caught:
            round.check_turn(seat)
        assert caught.value.rule.id == rule


def test_the_last_to_play_takes_the_trick_and_leads():
    round = after(HANDS, "2-5", "5-6", "pass", "pass")
    assert (round.to_move, round.to_beat, round.passed, write(round.played)) == (1, None, (), "2-5 5-6")


def test_a_switch_card_changes_only_the_next_trick():
    round = after(HANDS, "2-7")
    assert (round.direction, round.switch_count, round.next_direction) == ("up", 1, "down")
    assert round.play("pass").play("pass").direction == "down"


def test_two_switch_cards_cancel_out_and_a_third_switches():
    assert after(HANDS, "0-9", "1-8", "pass", "pass").direction == "up"
    assert after(HANDS, "0-9", "1-8", "3-6", "pass", "pass").direction == "down"


def test_the_options_choose_the_switch_cards():
    def switches(**chosen):
        return write(card for card in DECK if is_switch(card, Options(**chosen)))

    assert switches() == "0-9 1-8 2-7 3-6 4-5"
    assert switches(switch_sum=3) == "0-3 1-2"
    assert switches(switches=False) == ""
    assert after(f"{HANDS}; options: switches=no", "2-7", "pass", "pass").direction == "up"


def test_a_double_is_one_switch_card_even_when_it_counts_as_two():
    assert after(f"{HANDS}; options: switch_sum=6", "3-3x2", "pass", "pass").direction == "down"


@pytest.mark.parametrize(
    ("rest", "move", "rule", "words"),
    [
        ("", "pass", "lead", "may not pass"),
        ("", "1-1", "lead", "do not hold 1-1"),
        ("", "0-9 4-9", "lead", "blue numbers match, but that is the wrong colour"),
        ("direction: down", "2-5 2-7", "lead", "worth 5 and 7"),
        ("", "2-5x2", "doubles", "2-5 is not a double"),
        ("", Move((Card(2, 5),), (Card(3, 3),)), "doubles", "only if you play it"),
        ("trick: 1-2", "2-5 2-7", "beat", "More cards do not beat fewer"),
        ("trick: 1-2 1-3", "3-3", "beat", "counted 3-3 as two"),
        ("trick: 1-2", "3-3x2", "beat", "counted 3-3 as one"),
        ("trick: 1-2 1-3 1-5", "3-3", "beat", "Even with 3-3 counted as two, that is too few"),
        ("trick: 2-3", "2-5", "beat", "equal value is not enough"),
        ("trick: 4-6", "0-9", "beat", "blue is the wrong colour"),
        ("trick: 0-6; direction: down", "2-7", "down", "red is the wrong colour"),
        ("trick: 0-5; direction: down", "2-5", "down", "must be lower"),
        ("trick: 0-8; direction: down", "3-3x2", "beat", "counts as 1 card"),
        ("opening: yes; options: double_opens=yes", "2-5", "opener", "include your 3-3"),
    ],
)
def test_a_refusal_names_its_rule_and_the_mistake(rest, move, rule, words):
    with pytest.raises(IllegalMove, match=words) as caught:
        after(f"{HANDS}; {rest}", move)
    assert caught.value.rule.id == rule


@pytest.mark.parametrize(("players", "size"), [(3, 18), (4, 13)])
def test_the_lowest_double_dealt_leads_going_up(players, size):
    for seed in range(60):
        round = Round.deal(players, seed)
        lowest = next(card for card in DECK if card.red == card.blue and card in round.cards)
        assert lowest in round.hands[round.to_move]
        assert (round.direction, {len(hand) for hand in round.hands}) == ("up", {size})
    assert opener([[Card(0, 1)], [Card(5, 5)], [Card(2, 2)]]) == 2


def test_the_option_binds_only_the_first_play_to_the_double():
    position = f"{HANDS}; opening: yes; options: double_opens=yes"
    assert list(map(str, after(position).legal_moves())) == ["3-3", "3-3x2"]
    assert "5-6" in map(str, after(position, "3-3").legal_moves())
    assert "2-5" in map(str, after(f"{HANDS}; opening: yes").legal_moves())


def test_a_seed_gives_the_same_deal_for_ever():
    assert (
        write(Round.deal(players=4, seed=7).hands[0]) == "0-0 1-1 1-2 1-4 1-7 2-3 2-6 3-5 4-5 4-8 5-7 6-9 9-9"
    )


def test_a_match_is_for_three_unless_four_are_asked_for():
    assert (Match.start(seed=7).players, Match.start(players=4).players) == (3, 4)
    with pytest.raises(NotationError, match="3 or 4 players"):
        Match.start(players=2)


def test_the_fourth_round_ends_the_match_and_equal_totals_share_the_win():
    last = Match(Round.parse("hands: 0-1 / 0-2 / 0-3; direction: down"), [(0, 5, 0), (3, 0, 0), (0, 0, 1)])
    assert (last.play("0-1").totals, last.play("0-1").winners) == ((5, 5, 1), (0, 1))
    longer = evolve(last, round=evolve(last.round, options=Options(rounds=5))).play("0-1")
    assert (longer.is_over, longer.round.direction, longer.round.opening) == (False, "up", True)
