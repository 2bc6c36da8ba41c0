import re
from dataclasses import replace
from random import Random
from urllib.parse import quote, quote_plus

import pytest

from boardgames import catalogue
from boardgames.core import pick
from boardgames.table import stage
from boardgames.table.drafts import UNSEEN, Plan
from boardgames.table.play.sitting import read_record
from boardgames.table.puzzles.task import winning_actions
from boardgames.table.web.html import offered, unescape
from tests.table.play.test_playing import seated
from tests.table.play.test_review import careless
from tests.tables import after, effects, specs
from tests.workshop import ASKED, SET, on_its_page, taps_to

each_game = pytest.mark.parametrize("game", catalogue.GAME_IDS)
card_games = pytest.mark.parametrize("game", ["up-and-down", "auf-und-ab"])


def board(game, position="", **more):
    return on_its_page(game, "analysis", position, **more)


def listed(table):
    return [unescape(move) for move in re.findall(r'data-advice="([^"]*)"', table.html())]


def link_in(table, page):
    return unescape(re.search(rf'href="[^"]*/{page}\.html#([^"]*)"', table.html())[1])


def followed(table, game):
    return board(game, fragment=link_in(table, "analyse"))


@each_game
@pytest.mark.parametrize("escape", [quote, quote_plus, lambda text: quote(quote(text, safe="")), str])
def test_the_address_of_a_position_lists_its_moves_as_analyse_gives_them(game, escape):
    game = catalogue.game(game)
    for state in (game.state.deal(game.players[0], seed=3), game.match.start(seed=4)):
        shown, advice = board(game.id, fragment=f"position={escape(str(state))}"), game.analyse(state)
        assert listed(shown) == [str(one.move) for one in advice]
        assert all(one.reason in unescape(re.sub("<[^>]*>", "", shown.html())) for one in advice)
        assert shown.position == state


def test_a_row_has_its_value_and_its_error():
    shown = board("up-and-down", ASKED["up-and-down"])
    worst = shown.advice[-1]
    assert f"{worst.value:+.1f} ± {worst.error:.1f}".replace("-", "−") in shown.html()


@each_game
def test_a_line_is_played_for_any_side_and_taken_back_for_another(game):
    start = board(game, SET[game])
    first, second = listed(start)[:2]
    ahead = after(start, f"pick {second}", "best")
    assert [node.state for node in ahead.nodes][:2] == [start.position, start.position.play(second)]
    assert after(ahead, "back", "back", "forward", "forward").position == ahead.position
    assert after(ahead, "back", "back", f"pick {second}", "forward").position == ahead.position
    other = after(ahead, "back", "back", *stage.clicks(start.game, start._scene(), start.advice[0].move))
    assert (other.position, "forward" in offered(other.html())) == (start.position.play(first), False)


@card_games
@pytest.mark.parametrize("seed", range(4))
def test_nothing_that_is_shown_or_offered_rests_on_a_stand_in(game, seed, monkeypatch):
    spare = Plan.spare

    def visit(offset):
        monkeypatch.setattr(Plan, "spare", lambda plan, draft, seed: spare(plan, draft, seed + offset))
        shown, rng, seen = board(game, ASKED[game]), Random(seed), []
        stand_ins = shown.node.state
        while len(seen) < 14:
            seen.append((re.sub(r'#match=[^"]*', "", shown.html()), shown.text()))
            picks = [action for action in offered(shown.html()) if action.startswith("pick")]
            if not picks:
                break
            shown = shown.act(pick(picks, rng))
        return stand_ins, seen

    (one, seen), (other, seen_too) = visit(0), visit(1)
    assert one != other
    assert seen == seen_too
    assert len(seen) > 2


def test_a_seat_with_unseen_cards_gets_no_advice_until_they_are_named():
    blind = board("auf-und-ab", "hands: 3-7 9-9 / 1 unseen / 2 unseen").act("pick 3-7")
    assert (listed(blind), blind.position) == ([], None)
    assert [action for action in offered(blind.html()) if action.startswith("pick")] == ["pick pass"]
    held = blind.node.state.hands[1][0]
    assert {blind.act(f"play {card}").note.text for card in (held, "0-0")} == {
        "That move depends on cards that are unseen. Name them first."
    }
    named = after(blind, "name", "put 5-6", "analyse")
    assert (listed(named)[0], named.position.hand_sizes) == ("5-6", (1, 1, 2))
    assert str(named.act("back").position.hand) == "('3-7', '9-9')"


def test_cards_drawn_from_an_unseen_stock_are_unseen():
    drawn = board("up-and-down", "hands: +1 / +2; row: +3; stock: -5 the rest unseen").act("pick follow 1")
    assert drawn.node.draft["hand0"] == ("-5", "+1", UNSEEN, UNSEEN)
    assert listed(drawn.act("pick follow 1")) == []


def test_a_score_that_needs_unseen_cards_is_not_made_up():
    ended = board("up-and-down", "hands: -3 +1 / 2 unseen; row: +3").act("play neutralise 1: -3 close")
    assert ended.note.text == "The score depends on cards that are unseen."
    assert "ud-card" not in ended.html()


@each_game
def test_it_opens_from_the_editor_and_its_link_opens_the_same(game):
    start = board(game)
    shown = after(start, *taps_to(start, text=ASKED[game]), "analyse")
    assert listed(shown) == listed(board(game, ASKED[game])) != []
    [fragment] = effects(shown.act("share"), "share").values()
    assert board(game, fragment=fragment).position == shown.position


@each_game
def test_what_is_in_the_editor_is_there_after_a_reload(game):
    start = board(game)
    begun = after(start, *taps_to(start, text=ASKED[game])[:4])
    assert board(game, stored=begun.keeper.entries).editor.draft == begun.editor.draft != start.editor.draft


@each_game
def test_a_match_and_its_review_lead_here_with_no_more_than_the_reader_saw(game):
    playing = seated(game, ["person", *["steady"] * (catalogue.game(game).players[0] - 1)], seed=3)
    playing = after(playing, "undo")
    match = playing.sitting.match
    assert listed(followed(playing, game)) == [str(one.move) for one in playing.sitting.game.analyse(match)]
    if playing.sitting.game.hidden_hands:
        assert followed(playing, game).position == match.round.view(0)
    review = careless(game)
    screen = getattr(review, "inner", review)
    slip = screen.moments[screen.at]
    assert str(slip.mistake.better) in listed(followed(review, game))
    assert followed(after(playing, "hint", f"play {match.legal_moves()[0]}", "replay"), game).nodes


@each_game
def test_a_solved_puzzle_leads_here_and_an_open_one_does_not(game):
    puzzles = (catalogue.table(spec) for spec in specs(f"{game}/final-test", "puzzle"))
    puzzle = next(
        puzzle for puzzle in puzzles if hasattr(puzzle.task, "line") and "|" not in puzzle.task.position
    )
    assert "analyse.html" not in puzzle.html()
    for finished in (after(puzzle, *winning_actions(puzzle.task)), puzzle.act("solution")):
        assert followed(finished, game).position == puzzle.task.line.start


@each_game
def test_it_is_played_out_against_a_bot_from_the_movers_seat(game):
    shown = board(game, ASKED[game])
    record = read_record("#" + link_in(shown, "play"))
    start = shown.game.match.parse(record.start)
    assert start.round.view(start.to_move) == shown.node.state.view(start.to_move)
    assert [seat for seat, kind in enumerate(record.seats) if kind == "person"] == [start.to_move]


def test_a_variant_that_has_to_be_studied_shows_its_progress():
    game = catalogue.game("button-up")
    match = game.match.start(options=replace(game.options, whites=2, target=19))
    first = board("button-up").opened(str(match))
    assert ("<progress" in first.html(), listed(first)) == (True, [])
    assert listed(after(first, "think")) == [str(one.move) for one in game.analyse(match)]


@pytest.mark.parametrize(
    ("fragment", "told"),
    [
        ("position=hands%3A%20%2B5%20%2F%20%2", "cannot be opened"),
        ("position=%3Cimg%20src%3Dx%3E", "is not part of a position"),
        ("position=" + "%2B1" * 10_000, "too long"),
        ("position=hands%3A%20%2B5%20%2F%20%2B1%3B%20row%3A", "The row is missing"),
    ],
)
def test_a_damaged_link_names_its_cause_and_stays_text(fragment, told):
    shown = board("up-and-down", fragment=fragment)
    assert (told in shown.note.text, "<img" in shown.html()) == (True, False), shown.note.text
