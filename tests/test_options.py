"""The options that were added after the first release."""

from random import Random

import pytest

from boardgames import NotationError, auf_und_ab, button_up, up_and_down
from boardgames.auf_und_ab.bots.packed import Playout, pack
from boardgames.core import play_out
from boardgames.table.train.drills import drills
from tests.changed_rules import UP_AND_DOWN
from tests.tables import after, form, table

VALUES = auf_und_ab.Options(count_values=True)
AFTER_OVERFLOW = button_up.Options(extra_turn_after_overflow=True)


@pytest.mark.parametrize(
    ("options", "ending"),
    [
        (up_and_down.Options(hand_size=8, quiet_turns=3), " hand_size=8 quiet_turns=3"),
        (VALUES, " count_values=yes"),
        (AFTER_OVERFLOW, " extra_turn_after_overflow=yes"),
    ],
)
def test_an_added_option_is_written_last_and_only_if_it_differs(options, ending):
    assert str(options) == f"{type(options)()}{ending}"
    assert type(options).parse(str(options)) == options


def test_every_round_is_dealt_hands_of_the_size_and_ends_after_the_quiet_turns():
    match = up_and_down.Match.start(3, 1, up_and_down.Options(hand_size=8, quiet_turns=1))
    assert (match.round.quiet_left, match.round.view(0).quiet_left) == (3, 3)
    for _turn in range(6):
        match = match.play(match.legal_moves()[0])
    assert (len(match.sheet), [*map(len, match.round.hands)]) == (1, [8, 8, 8])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: up_and_down.Options(hand_size=30), "2 hands of 30 and the two piles take 62 cards"),
        (lambda: up_and_down.Round.deal(6, 0, up_and_down.Options(hand_size=10)), "6 hands of 10"),
        (lambda: up_and_down.Round.parse("hands: +1 / / ; row: +2; options: hand_size=20"), "3 hands of 20"),
        (lambda: up_and_down.Options(hand_size=0), "hand_size must be at least 1"),
        (lambda: up_and_down.Options(quiet_turns=0), "quiet_turns must be at least 1"),
    ],
)
def test_options_that_cannot_be_dealt_are_refused_with_the_cause(make, cause):
    with pytest.raises(NotationError, match=cause):
        make()


@pytest.mark.parametrize(("direction", "score"), [("up", 1 + 4 + 3), ("down", 2 + 4 + 5)])
def test_a_card_left_scores_the_number_that_counts_and_a_double_once(direction, score):
    assert auf_und_ab.Round([[], ["1-2", "4-4"], ["3-5"]], 0, direction, options=VALUES).scores == (
        score,
        0,
        0,
    )
    scorer = table("scorer", "auf-und-ab", options=str(VALUES))
    scorer = after(scorer, form("score", hand0="", hand1="1-2 4-4", hand2="3-5", direction=direction))
    assert scorer.sheet.lines == ((score, 0, 0),)
    assert f"for the {'red' if direction == 'up' else 'blue'} numbers" in scorer.note.text


def test_the_referee_takes_the_cards_by_taps_if_their_values_count():
    scorer = after(table("scorer", "auf-und-ab", options=""), form("setup", count_values="yes"))
    scorer = after(scorer, "slot hand1", "put 1-2", "slot hand2", "put 3-5", "slot direction", "tally")
    assert scorer.sheet.lines == ((7, 0, 0),)


@pytest.mark.parametrize("seed", range(8))
def test_the_fast_playout_counts_values_as_the_rules_do(seed):
    round, steady = auf_und_ab.Round.deal(3, seed, VALUES), auf_und_ab.BOTS["steady"]
    move = steady(view := round.view(round.to_move), Random(0))
    winner, score = Playout(view, move).finish([*map(pack, round.hands)], steady=0b111)
    assert play_out(round, [steady] * 3).scores[winner] == score


def test_the_analysis_board_tells_no_score_of_unseen_values():
    board = table("analysis", "auf-und-ab", position=f"hands: 3-7 / 2 unseen / 1 unseen; options: {VALUES}")
    assert "point" not in after(board, "play 3-7").note.cause


@pytest.mark.parametrize(("ring", "again"), [("WRBB R R", True), ("WRB R B", False), ("WR B R", True)])
def test_after_an_overflow_the_last_button_must_lie_on_its_own_colour(ring, again):
    assert button_up.Battle(ring, options=AFTER_OVERFLOW).sowing(1).extra_turn == again
    assert button_up.Battle(ring).sowing(1).extra_turn == (ring == "WR B R")


def test_the_fast_solver_gives_extra_turns_after_an_overflow():
    class Plain(button_up.Battle):
        def sown(self, tower):
            return tower

    def margins(kind, options):
        dealt = (kind.deal(2, seed, options) for seed in range(12))
        return [button_up.best_margin(battle.play(battle.legal_moves()[0])) for battle in dealt]

    assert margins(Plain, AFTER_OVERFLOW) == margins(button_up.Battle, AFTER_OVERFLOW)
    assert margins(button_up.Battle, AFTER_OVERFLOW) != margins(button_up.Battle, button_up.Options())


def test_tips_are_drilled_only_under_the_rules_that_they_were_measured_for():
    assert drills(UP_AND_DOWN.with_rules("rounds=2"))
    assert not drills(UP_AND_DOWN.with_rules("bonus=5"))
