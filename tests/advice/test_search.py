"""The one search, on games that have no code for it."""

from dataclasses import dataclass
from itertools import islice
from random import Random

import pytest

from boardgames import button_up, catalogue
from boardgames.advice.playouts import Playouts
from boardgames.advice.search import Search
from boardgames.core import Match, play_out, random_bot
from tests import guest_cards
from tests.advice.positions import decisions
from tests.guest_cards import OneRound, Seen, Tricks


@dataclass(frozen=True)
class Heap:
    """Take one or two. Whoever takes the last wins."""

    left: int
    to_move: int = 0
    players = 2
    is_over = property(lambda self: self.left == 0)
    scores = property(lambda self: (self.to_move, 1 - self.to_move))

    @classmethod
    def deal(cls, players, seed):
        return cls(7 + seed % 2)

    def legal_moves(self):
        return ["1", "2"][: self.left]

    def play(self, move):
        return Heap(self.left - int(move), 1 - self.to_move)

    def view(self, seat):
        return self


class OneHeap(Match):
    round_type = Heap


STICKS = Search(Playouts(Heap, OneHeap))


def guess(view, rng):
    seat = len(view.laid) % 2
    rival = (0,) * (len(view.hand) - seat)
    return guest_cards.sample(
        Tricks((rival, view.hand) if seat else (view.hand, rival), view.laid), seat, rng
    )


TRICKS = Search(Playouts(Tricks, OneRound, guess), Seen)


@pytest.mark.parametrize("left", [4, 5, 6, 5_000])
def test_an_open_game_is_solved_however_long_it_lasts(left):
    values = {one.move: (one.value, one.error, one.chance) for one in STICKS.analyse(Heap(left))}
    assert values == {str(take): (1 if (left - take) % 3 == 0 else -1, 0, None) for take in (1, 2)}


def test_it_is_exact_up_to_ten_thousand_positions_and_no_further():
    def remaining(left):
        return 2 * left - 1  # Each smaller heap with either seat to move, but the next smaller with only one.

    assert remaining(5_000) <= 10_000 < remaining(5_001)
    assert STICKS.playouts.solve(Heap(5_000)) and STICKS.playouts.solve(Heap(5_001)) is None


def test_in_a_match_the_chance_is_exact_too():
    best, other = STICKS.analyse(OneHeap(Heap(7)))
    assert (best.move, best.chance, other.chance, other.good) == ("1", 1, 0, False)
    assert STICKS.mistake(OneHeap(Heap(7)).view(0), "2") == ("1", 2, 1)


def test_play_that_can_go_round_in_a_circle_ends():
    @dataclass(frozen=True)
    class PutBack(Heap):
        def legal_moves(self):
            return ["1", "-1"][: 2 * bool(self.left) - (self.left == 3)]

        def play(self, move):
            return PutBack(self.left - int(move), 1 - self.to_move)

    search = Search(Playouts(PutBack))
    assert [(one.move, one.value) for one in search.analyse(PutBack(2))] == [("-1", 0), ("1", -1)]


def test_the_plain_rules_give_what_button_ups_packed_solver_does():
    plain = Search(Playouts(button_up.Battle, button_up.Match))
    for battle in islice(decisions(catalogue.game("button-up"), range(3)), 12):
        worths = [
            [(one.move, one.value) for one in analyse(battle)]
            for analyse in (plain.analyse, button_up.analyse)
        ]
        assert worths[0] == worths[1]


def test_a_choice_between_rounds_is_weighed_by_playing_the_next():
    match = button_up.Match.parse("sheet: 0 14 / 12 0 | WR WB").play(1)
    advice = Search(Playouts(button_up.Battle, button_up.Match)).analyse(match)
    assert {one.move for one in advice} == set(match.choices) and 0.3 < advice[0].chance < 0.8


def test_with_hidden_cards_sample_is_enough():
    best, other = advice = TRICKS.analyse(Tricks(((15,), (11, 17)), (16,)))
    # The 17 takes this trick and the 11 loses the next. Kept, the 17 beats four of the six unseen cards.
    assert (best.move, best.value, other.good) == ("17", 0, False)
    assert other.value == pytest.approx(-2 / 3, abs=3 * other.error) and other.reason.endswith(
        "against +0.0 for 17."
    )
    assert Search(TRICKS.playouts, Seen).analyse(Tricks(((18,), (11, 17)), (16,))) == advice


def test_its_bot_beats_random_play_in_a_match_of_that_game():
    wins = [
        play_out(OneRound.start(2, seed), [random_bot, TRICKS.choose], seed).winners for seed in range(12)
    ]
    luck = [play_out(OneRound.start(2, seed), [random_bot] * 2, seed).winners for seed in range(12)]
    assert wins.count((1,)) > luck.count((1,))
    assert TRICKS.choose(OneRound.start(2, 1).view(0), Random(0)) in OneRound.start(2, 1).legal_moves()
