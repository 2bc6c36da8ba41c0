from dataclasses import replace

import pytest

from boardgames import catalogue
from boardgames.cli.check.broken import Broken
from boardgames.cli.check.misreadings import check_misreading
from boardgames.core import Misreading
from boardgames.table.play.playing import Playing
from boardgames.table.play.session import MatchSession
from boardgames.table.train.ids import read_id, write_id
from boardgames.table.train.making import as_puzzle, generate, theme_of
from boardgames.table.web.html import offered
from boardgames.up_and_down import Match, Round
from tests.believers import MISREADINGS, mistakes, on_fresh_puzzles
from tests.hosts import Browser
from tests.own_book import GAME as STICKS
from tests.own_book import Sticks
from tests.tables import after, effects, specs, table

SHOW, BACK = "suppose-misread yes", "suppose-misread no"
UP_AND_DOWN = catalogue.game("up-and-down")
TOO_MUCH = "hands: -5 -3 -1 +1 / +3; row: +4 -1; stock: +1"
# In most positions another misreading gives the same answer as these.
SELDOM_ALONE = {
    "loser-starts": ("sheet: 0 9; starter: black | WR WB", "next-battle lift=1"),
    "last-move-fixed": ("RWR B B R W", "last-mover lift=1"),
}
OVERSHOOT, MIX = ("pile 0", "card 0", "close"), ("pile 0", "card 0", "card 3", "close")


def named(table):
    return table.note.belief and table.note.belief.misreading.id


def puzzle(game="up-and-down", position=TOO_MUCH, goal="neutralise", **details):
    return table("puzzle", game, position=position, goal=goal, **details)


def match(position, game=UP_AND_DOWN):
    return Playing(sitting=MatchSession(game, ("person", "steady"), Match(Round.parse(position))))


@pytest.mark.parametrize(("game", "misreading"), MISREADINGS, ids=lambda one: one.id)
def test_a_believers_mistake_is_named_and_no_other(game, misreading):
    made = on_fresh_puzzles(game, misreading, range(40), level=3)
    if misreading.id in SELDOM_ALONE:
        made = mistakes(puzzle(game.id, *SELDOM_ALONE[misreading.id]), misreading)
    first = next(filter(named, made))
    assert first.note.belief.misreading is misreading and first.note.rule == misreading.rule
    assert next(iter(effects(first, "append").values())).endswith(f"|{misreading.id}")
    assert first.act(SHOW).html() != first.html() == first.act(SHOW).act(BACK).html()


@pytest.mark.thorough
@pytest.mark.parametrize(("game", "misreading"), MISREADINGS, ids=lambda one: one.id)
def test_so_it_is_in_its_chapter(game, misreading):
    puzzles = map(catalogue.table, specs(f"{game.id}/{misreading.rule.id}", "puzzle"))
    assert {named(one) for puzzle in puzzles for one in mistakes(puzzle, misreading)} <= {misreading.id, None}


@pytest.mark.parametrize("kind", ["puzzle", "sandbox"])
def test_a_refusal_keeps_its_reason_and_the_believers_board_cannot_be_played_on(kind):
    refused = after(table(kind, position=TOO_MUCH, goal="neutralise"), *OVERSHOOT)
    assert named(refused) == "overshooting" and refused.note.text in refused.html()
    assert "You seem to think: “Going past 0" in refused.html() and SHOW in offered(refused.html())
    shown = refused.act(SHOW)
    assert all(
        words in shown.html() for words in ("data-supposed", "not the real board", "Pile 1, turned over")
    )
    assert set(offered(shown.html())) <= {BACK, "undo", "reset", "hint", "solution"}
    assert shown.act("follow").html() == refused.html()
    assert "data-supposed" not in shown.act("reset").html()


def test_nothing_is_claimed_where_two_fit_or_none_does():
    score = puzzle("button-up", "BRR", "points colour=black")
    assert named(after(score, *score.task.spell("3"))) == "count-from-top"
    score = puzzle("button-up", "WRWB", "points colour=red")
    assert named(after(score, *score.task.spell("1"))) == "skip-white"
    score = puzzle("button-up", "WBRW", "points colour=red")
    both = after(score, *score.task.spell("2"))
    assert (both.status, named(both)) == ("failed", None)
    short = after(puzzle(), "pile 0", "card 1", "close")
    assert short.note.tone == "bad" and not named(short)


def test_a_rule_that_has_not_been_taught_is_not_misread():
    assert named(after(puzzle(taught="no-mixing"), *MIX)) == "mixing-signs"
    assert not named(after(puzzle(taught="neutralise"), *MIX))


def test_a_move_that_loses_is_explained_if_it_wins_by_the_belief():
    lost = after(puzzle("button-up", "WRB R B W", "land colour=black on=2"), "play 1")
    assert (lost.status, named(lost)) == ("failed", "sow-from-top")
    assert "Tower 2, from the bottom: red and black" in lost.act(SHOW).html()
    assert not named(after(puzzle(), "pile 0", "follow"))


def test_but_not_by_a_belief_about_a_rule_that_did_not_decide_it():
    [spec] = (one for one in specs("auf-und-ab/final-test", "puzzle") if one["id"].endswith("one-or-two"))
    lost = after(catalogue.table(spec), "play 5-5x2")
    while lost.status == "open":
        lost = after(lost, *lost.task.steps()[0].actions)
    assert (lost.note.rule.id, named(lost)) == ("doubles", None)


def test_an_option_is_another_way_to_play_and_no_misreading_for_those_who_chose_it():
    question = puzzle("button-up", "WRR B B", "next-mover lift=1")
    told = after(question, *question.task.spell("You must move again")).html()
    assert "Some tables play so" in told and "You seem" not in told
    ours = puzzle("up-and-down", "+2 +2 -1 -3", "hand-score", options="bonus=0")
    assert not any(named(after(ours, *step.actions)) == "zero-is-perfect" for step in ours.task.steps())


def test_a_match_names_the_misreading_and_stores_it():
    refused = after(match(TOO_MUCH), *OVERSHOOT)
    assert list(effects(refused, "append").values()) == ["wrong|neutralise||overshooting"]
    assert "Pile 1, turned over" in refused.act(SHOW).html()
    assert refused.act(SHOW).act("follow").sitting is refused.sitting


class DrawsAsWell(Round):
    def legal_moves(self):
        return [*super().legal_moves(), *Round.parse("hands: +1 / +1; row: +4; passes: 0").legal_moves()]

    def after(self, move):
        return super().after(super().legal_moves()[0] if move.kind == "pass" else move)


@pytest.mark.parametrize(
    ("row", "taps", "misreadings"),
    [
        ("+4 -1", OVERSHOOT, UP_AND_DOWN.misreadings),
        ("+4 x", OVERSHOOT, UP_AND_DOWN.misreadings),
        ("+4 x", ["pass"], [Misreading("draws", UP_AND_DOWN.rules[1], "A pass draws.", DrawsAsWell)]),
    ],
    ids=["in the open", "the hands are laid down", "cards are drawn"],
)
def test_a_believers_board_shows_nothing_that_the_seat_may_not_know(row, taps, misreadings):
    game = (
        UP_AND_DOWN
        if misreadings is UP_AND_DOWN.misreadings
        else replace(UP_AND_DOWN, misreadings=misreadings)
    )
    one, other = (
        after(match(f"hands: -5 +1 / {rival}; row: {row}; stock: {stock}", game), *taps)
        for rival, stock in (("+3 +2", "+1 -2 -4"), ("-2 -4", "+5 +3 +2"))
    )
    assert named(one) and bool(one.note.belief.board) == ("x" not in row)
    assert (one.html(), one.act(SHOW).html()) == (other.html(), other.act(SHOW).html())


def test_the_believers_board_comes_back_after_a_reload_but_not_after_a_replay():
    spec = {"version": 1, "kind": "guided", "game": "up-and-down", "id": "t", "title": "T", "resumes": True}
    spec |= {"seats": ["person", "steady"], "seed": 1, "options": ""}
    page = (browser := Browser()).open(spec)
    while (playing := page.table.inner).sitting.match.round.to_lay or not playing.active:
        page.act(f"play {playing.sitting.match.legal_moves()[0]}" if playing.active else "bot")
    page.act("pass").act(SHOW)
    assert "data-supposed" in page.table.html() and browser.open(spec).table.html() == page.table.html()
    page.act("replay").act("close")
    assert isinstance(page.table.inner, Playing) and not named(page.table)


class NeverBoth(Sticks):
    def legal_moves(self):
        return [move for move in super().legal_moves() if move != "both"]


class GoesAgain(Sticks):
    def play(self, move):
        return replace(super().play(move), to_move=self.to_move) if move == "both" else super().play(move)


@pytest.mark.parametrize("change", [NeverBoth, GoesAgain])
def test_a_misreading_that_proposes_nothing_has_puzzles_and_explains_them(change):
    game = replace(
        STICKS, misreadings=[misreading := Misreading("own", STICKS.rules[0], "So it is.", change)]
    )
    theme, answers = theme_of(game, f"rule-{misreading.rule.id}"), set()
    for seed in range(10):
        problem = generate(game, theme, 1 + seed % 5, seed)
        assert read_id(game, write_id(game, problem)) == problem
        [wrong] = mistakes(posed := as_puzzle(game, problem), misreading)
        assert named(wrong) == "own" and wrong.act(SHOW).html()
        answers.add(posed.task.best().actions)
    assert len(answers) == 1 + (change is GoesAgain)


def test_the_check_names_a_misreading_that_gets_through_and_leaves_out_pages_that_it_lacks():
    game = catalogue.game("button-up")
    misreading = next(one for one in game.misreadings if one.id == "sow-from-top")
    chapter = specs("button-up/sow", "puzzle")
    for given in chapter, specs("button-up/height", "puzzle"), []:
        check_misreading(game, misreading, given)
    with pytest.raises(Broken, match="sow-from-top of Button Up! gets through the page sow"):
        check_misreading(game, misreading, chapter[:1])
