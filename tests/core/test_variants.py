"""A subclass that changes a rule is followed, and what cannot follow it says so."""

import pickle
from dataclasses import replace
from random import Random

import pytest

from boardgames import IllegalMove, NotationError, auf_und_ab, button_up, catalogue, notebook, up_and_down
from boardgames.core import pick, play_out
from boardgames.notebook.widget import click
from boardgames.table.specs import build
from tests import changed_rules as changed
from tests.tables import after, form

GAMES = pytest.mark.parametrize("game", [up_and_down, auf_und_ab, button_up], ids=lambda game: game.__name__)


def last_move_only(game):
    """A round in which only the last of the usual moves is allowed."""

    class Narrow(game.Match.round_type):
        def legal_moves(self):
            return super().legal_moves()[-1:]

    return Narrow.deal(seed=3)


@GAMES
def test_play_and_each_bot_keep_to_the_listed_moves(game):
    start = last_move_only(game)
    for position in (start, game.Match(start)):
        for bot in game.BOTS.values():
            assert [bot(position.view(start.to_move), Random(0))] == start.legal_moves()
    with pytest.raises(IllegalMove, match="The changed rules do not allow"):
        start.play(game.Match.round_type.deal(seed=3).legal_moves()[0])


def test_a_refusal_adds_the_books_reason_if_it_has_one():
    with pytest.raises(IllegalMove, match=r"Nor do the book's\. Place 2 is empty"):
        changed.AnyTower("R - W").play(2)


@GAMES
def test_the_rule_outlasts_moves_guesses_and_new_deals(game):
    start = last_move_only(game)
    guess = game.sample(start.view(start.to_move), Random(1))
    end = play_out(game.Match(start), [game.BOTS["random"]] * start.players)
    assert type(guess) is type(end.round) is type(start)
    assert notebook.play_match(game, ["steady"] * start.players, position=start)["record"] is None


@pytest.mark.parametrize("name", ["EightCards", "LowestWins", "TwoAtMost"])
def test_a_view_holds_nothing_that_its_seat_cannot_see(name):
    game = changed.IN_CODE[name]
    match = game.match.start(game.players[0], 1, game.options)
    seat = match.to_move
    twin = replace(match, round=game.sample(match.round.view(seat), Random(0)), seed=5)
    assert twin.round.hands != match.round.hands
    assert twin.view(seat) == match.view(seat)
    assert b"hands" not in pickle.dumps(match.view(seat))


def test_the_search_remembers_each_set_of_rules_apart():
    text = "hands: 0-1 / 5-6 / 6-7"
    kinds = auf_und_ab.Round, changed.ByBothNumbers, auf_und_ab.Round
    first, second, third = (auf_und_ab.analyse(kind.parse(text).view(0))[0].value for kind in kinds)
    assert first == third == 2 < second


def test_the_solver_and_the_bots_follow_a_changed_aim():
    class Misere(button_up.Battle):
        @property
        def scores(self):
            return super().scores[::-1]

    battle = Misere("WR WB")
    assert button_up.move_margins(battle) == {(1,): -2, (2,): 2}
    assert [str(button_up.BOTS[name](battle, Random(0))) for name in ("steady", "strong")] == ["2", "2"]
    with pytest.raises(NotationError, match=r"solved without Misere\.scores"):
        button_up.move_chances(button_up.Match(battle))


def test_the_advice_and_the_score_sheet_follow_a_changed_winner():
    rest = list(up_and_down.DECK)
    for card in (-5, 4, 1, -1):
        rest.remove(card)
    last = up_and_down.Round(
        [[-5, 4], [1]], [-1], quiet=19, buried=rest, options=up_and_down.Options(rounds=1)
    )
    best = [up_and_down.analyse(kind(last))[0] for kind in (up_and_down.Match, changed.LowestWins)]
    assert [one.move.cards for one in best] == [(-5,), (4,)]
    assert all(one.chance > 0.99 for one in best)
    game = changed.UP_AND_DOWN.with_rules("rounds=1", match=changed.LowestWins)
    scorer = after(table_of(game, "scorer"), form("score", text="hands: -5 / +1; row: x"))
    assert "wins the match with −5 points" in scorer.note.text.replace("-", "−")


def table_of(game, kind, **details):
    return build(game, changed.spec_for(game, kind, **details))


def test_a_typed_position_goes_on_under_the_changed_deal():
    typed = "hands: +1 +1 +2 +2 +3 +3 +4 -5 / +1; row: +5"
    widget = notebook.play(changed.EightCards, ["person", "person"], position=typed)
    widget.act("reveal")
    widget.act("play neutralise 1: -5 close")
    assert [len(hand) for hand in widget.table.sitting.match.round.hands] == [8, 8]


def test_the_referee_scores_by_the_changed_rule():
    scorer = table_of(changed.IN_CODE["ByBothNumbers"], "scorer")
    scorer = after(scorer, form("typing", text="hands: / 1-2 3-4 / 3-5"))
    assert not scorer.editor.lacking
    scorer = after(scorer, "tally")
    assert scorer.sheet.lines == ((18, 0, 0),)
    assert "for each card" not in scorer.html()


@pytest.mark.parametrize(
    "make",
    [
        lambda one: notebook.play(button_up, position=one),
        lambda one: notebook.play(button_up, position=button_up.Match(one)),
        lambda one: notebook.play(type(one), position=str(one)),
        lambda one: notebook.analysis(button_up, one),
        lambda one: notebook.Chapter(button_up, "mine").sandbox("try", one, ""),
    ],
)
def test_a_table_takes_its_rules_from_its_position(make):
    widget = make(changed.AnyTower("R B W"))
    click(widget, "play 1")
    assert widget.table.note.tone != "bad"
    assert widget.spec is None
    assert "changed in code, by AnyTower.legal_moves" in widget.frame["html"]


def test_such_a_table_stores_nothing_shares_nothing_and_names_no_tip():
    table = table_of(changed.IN_CODE["AnyTower"], "match", seats=["person", "strong"], seed=1, resumes=True)
    assert not table.stored.prefixes
    assert not table.act("play 9").effects
    for action in ("share match", "save"):
        assert not table.act(action).effects
        assert "A record cannot name a subclass" in table.act(action).note.text
    assert table.act("hint").note.tone == "hint"
    assert "data-page" not in table.act("play 9").html()
    assert not table.game.analyst.tips


def test_changed_rules_are_a_game_that_leaves_the_books_as_it_was():
    book = catalogue.game("button-up")
    game = book.with_rules("target=5", changed.FromTheTop)
    assert (game.book, game.changed_in_code) == (book, ("FromTheTop.sown",))
    assert game is book.with_rules(state=changed.FromTheTop).with_rules(button_up.Options(target=5))
    assert book.with_rules() is book.with_rules("target=5").with_rules("target=15") is book
    assert game.parse("WR B") == changed.FromTheTop("WR B", options=game.options)
    assert game.parse("WR B; options: target=7").options.target == 7
    assert book.parse("WR B") == button_up.Battle("WR B")
    with pytest.raises(NotationError, match="“EightCards” is not a subclass of a round or a match of Button"):
        book.with_rules(state=changed.EightCards)


def test_a_table_refuses_totals_that_are_not_the_sums_of_its_sheet():
    class Doubled(button_up.Match):
        @property
        def totals(self):
            return tuple(2 * total for total in super().totals)

    with pytest.raises(NotationError, match=r"cannot follow Doubled\.totals"):
        notebook.play(Doubled)


@pytest.mark.thorough
def test_a_tournament_takes_a_subclass_to_other_cores():
    class Last(button_up.Battle):
        def legal_moves(self):
            return super().legal_moves()[-1:]

    one, two = (notebook.tournament(Last, "steady", "random", 4, cores=cores).rows for cores in (1, 2))
    assert one == two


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
