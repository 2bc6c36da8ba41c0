"""A subclass that changes a rule is followed or refused, and never ignored."""

from random import Random

import pytest

from boardgames import NotationError, auf_und_ab, button_up, notebook, up_and_down
from boardgames.core import pick, play_out

GAMES = pytest.mark.parametrize("game", [up_and_down, auf_und_ab, button_up], ids=lambda game: game.__name__)


def last_move_only(game):
    """A round in which only the last of the usual moves is allowed."""

    class Narrow(game.Match.round_type):
        def legal_moves(self):
            return super().legal_moves()[-1:]

    return Narrow.deal(seed=3)


@GAMES
def test_each_bot_keeps_to_the_changed_rule_or_names_it(game):
    start = last_move_only(game)
    for position in (start, game.Match(start)):
        for name, bot in game.BOTS.items():
            try:
                move = bot(position.view(start.to_move), Random(0))
            except NotationError as error:
                assert name not in ("random", "steady")
                assert "would ignore Narrow.legal_moves" in str(error)
            else:
                assert move in start.legal_moves()


@GAMES
def test_the_rule_outlasts_moves_guesses_and_new_deals(game):
    start = last_move_only(game)
    guess = game.sample(start.view(start.to_move), Random(1))
    end = play_out(game.Match(start), [game.BOTS["random"]] * start.players)
    assert type(guess) is type(end.round) is type(start)
    assert notebook.play_match(game, ["steady"] * start.players, position=start)["record"] is None


@GAMES
def test_what_knows_only_the_standard_rules_says_so(game):
    start = last_move_only(game)
    match = game.Match(start)
    calls = [
        (game.analyse, one) for one in (start, match, start.view(start.to_move), match.view(start.to_move))
    ]
    calls += [(lambda one: notebook.play(game, position=one), one) for one in (start, match)]
    calls += [(lambda one: notebook.analysis(game, one), start)]
    calls += [(lambda one: notebook.Chapter(game, "mine").sandbox("try", one, ""), start)]
    for call, position in calls:
        with pytest.raises(NotationError, match=r"would ignore Narrow\.legal_moves"):
            call(position)


def test_the_solver_follows_a_changed_aim_and_a_rule_of_thumb_refuses_it():
    class Misere(button_up.Battle):
        @property
        def scores(self):
            return super().scores[::-1]

    def value(battle):
        if battle.is_over:
            return battle.scores[0] - battle.scores[1]
        return (min if battle.to_move else max)(value(battle.play(move)) for move in battle.legal_moves())

    rings = ["W R B W R B", "W B W R R B", "WR B W R B"]
    usual, changed = (
        [button_up.best_margin(kind(ring)) for ring in rings] for kind in (button_up.Battle, Misere)
    )
    assert changed == [value(Misere(ring)) for ring in rings] != usual
    with pytest.raises(NotationError, match=r"Misere\.scores"):
        button_up.BOTS["steady"](Misere(rings[0]), Random(0))


def test_a_subclass_that_only_adds_is_taken_for_the_standard_game():
    class Named(button_up.Battle):
        def nickname(self):
            return "mine"

    assert button_up.analyse(Named("WR B W")) == button_up.analyse(button_up.Battle("WR B W"))


@GAMES
@pytest.mark.parametrize("seed", range(3))
def test_a_sample_agrees_with_its_view_and_can_be_played_out(game, seed):
    rng = Random(seed)
    match = game.Match.start(players=2 if game is button_up else 3 + seed % 2, seed=seed)
    for turn in range(60):
        if match.is_over:
            break
        seat = turn % match.players
        for position in (match, match.round):
            guess = game.sample(position.view(seat), rng)
            assert guess.view(seat) == position.view(seat)
            assert type(guess).parse(str(guess)) == guess
        match = match.play(pick(match.legal_moves(), rng))
    assert play_out(guess, [game.BOTS["random"]] * guess.players).is_over


def test_samples_differ_and_a_whole_round_is_not_taken_for_a_view():
    whole = auf_und_ab.Round.deal(seed=1)
    assert len({auf_und_ab.sample(whole.view(0), Random(seed)).hands[1] for seed in range(5)}) == 5
    with pytest.raises(NotationError, match="is not a view"):
        auf_und_ab.sample(whole, Random(0))
