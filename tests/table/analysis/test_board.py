import json
import re
from dataclasses import replace
from random import Random
from urllib.parse import quote, quote_plus, unquote

import pytest

from boardgames import catalogue
from boardgames.core import Description, Match, pick
from boardgames.core.drafts import UNSEEN
from boardgames.table.drawing import scenes
from boardgames.table.play.session import MatchSession, read_record
from boardgames.table.puzzles.task import winning_actions
from boardgames.table.web.html import offered, unescape
from tests.table.play.test_playing import seated
from tests.table.play.test_review import careless
from tests.tables import after, effects, form, specs
from tests.workshop import ASKED, SET, on_its_page, taps_to

each_game = pytest.mark.parametrize("game", catalogue.GAME_IDS)
card_games = pytest.mark.parametrize("game", ["up-and-down", "auf-und-ab"])

SHEETS = {"up-and-down": "10 0 / -3 4", "auf-und-ab": "7 0 0 / 0 2 0", "button-up": "7 0 / 0 4"}
TOTALS = {"up-and-down": ["7", "4"], "auf-und-ab": ["7", "2", "0"], "button-up": ["7", "4"]}
IN_A_MATCH = {game: f"sheet: {SHEETS[game]} | {ASKED[game]}" for game in SHEETS}
DISCARDING = "hands: -3 +1 +4 / -5 -4 3 unseen; row: -1 -2 +2; stock: the rest unseen; discard: +2 4 unseen"


def board(game, position="", **more):
    return on_its_page(game, "analysis", position, **more)


def listed(table):
    return [unescape(move) for move in re.findall(r'data-advice="([^"]*)"', table.html())]


def link_in(table, page):
    return unescape(re.search(rf'href="[^"]*/{page}\.html#([^"]*)"', table.html())[1])


def followed(table, game):
    return board(game, fragment=link_in(table, "analyse"))


def totals(table):
    return re.findall("<b>(.*?)</b>", "".join(re.findall('class="bg-tally">(.*?)</p>', table.html())))


def picks(table):
    return [action for action in offered(table.html()) if action.startswith("pick")]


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
    other = after(ahead, "back", "back", *scenes.clicks(start.game, start._scene(), start.advice[0].move))
    assert (other.position, "forward" in offered(other.html())) == (start.position.play(first), False)


@pytest.mark.parametrize(
    ("game", "position"),
    [
        *((game, texts[game]) for game in ("up-and-down", "auf-und-ab") for texts in (ASKED, IN_A_MATCH)),
        ("up-and-down", DISCARDING),
    ],
)
@pytest.mark.parametrize("seed", range(2))
def test_nothing_that_is_shown_or_offered_rests_on_a_stand_in(game, position, seed, monkeypatch):
    spare = Description.spare

    def visit(offset):
        monkeypatch.setattr(Description, "spare", lambda plan, draft, seed: spare(plan, draft, seed + offset))
        shown, rng, seen = board(game, position), Random(seed), []
        stand_ins = shown.node.state
        while len(seen) < 14:
            seen.append((re.sub(r'#match=[^"]*', "", shown.html()), shown.text()))
            if not picks(shown):
                break
            shown = shown.act(pick(picks(shown), rng))
        return stand_ins, seen

    (one, seen), (other, seen_too) = visit(0), visit(1)
    assert one != other
    assert seen == seen_too
    assert len(seen) > 1


@pytest.mark.parametrize(
    ("game", "position", "moves"),
    [
        ("up-and-down", f"sheet: 1 0 | {DISCARDING}", ["follow 1: -3", "follow 3"]),
        ("auf-und-ab", "sheet: | hands: 3-7 9-9 / 2 unseen / 2 unseen", ["3-7", "pass", "pass"]),
    ],
)
def test_the_advice_is_asked_of_a_view_with_no_history_and_only_the_named_discards(
    game, position, moves, monkeypatch
):
    asked = []
    monkeypatch.setattr(catalogue.game(game).analyst, "analyse", lambda view: asked.append(view) or [])
    shown = after(board(game, position), *(f"pick {move}" for move in moves))
    assert (len(asked), asked[-1].sheet, asked[-1].round.history) == (2, shown.node.state.sheet, ())
    if game == "up-and-down":
        assert (asked[-1].round.discard, asked[-1].round.discard_size) == ((2, -3), 6)


def test_a_rival_discards_only_cards_that_have_been_named():
    blind = board("up-and-down", DISCARDING).act("pick follow 1: -3")
    assert "Discards: 6 (−3, +2, 4 unseen)." in blind.text()
    assert picks(blind) == ["pick follow 1: -5", "pick follow 1: -4", "pick follow 2: -5 -4", "pick follow 3"]
    assert "Name them first" in blind.act("pick follow 2: -5 +5").note.text
    shown = after(blind, "name", "put +5", "analyse", "pick follow 2: -5 +5")
    assert "Discards: 8 (−5, −3, +2, +5, 4 unseen)." in shown.text()
    assert shown.node.draft["hand1"] == ("-4", UNSEEN, UNSEEN)


def test_a_big_hand_with_an_unseen_card_lists_only_its_lowest_discards():
    blind = board("up-and-down", "hands: -5 -4 -3 -2 -1 +1 +2 +3 1 unseen / +1; row: -4")
    follows = [action for action in picks(blind) if "follow" in action]
    assert (len(follows), follows[0]) == (20, "pick follow 1: -5 -4 -3 -2")


def test_a_stored_line_with_discards_that_nobody_named_opens_and_shows_none_of_them():
    steps = [[DISCARDING, False], ["follow 1: -3", True], ["follow 2", True]]
    shown = board("up-and-down").act(f"line {json.dumps({'steps': steps, 'at': 2})}")
    assert "Discards: 8 (−3, +2, 6 unseen)." in shown.text()
    assert (shown.note.cause, shown.node.draft["hand1"]) == ("", (UNSEEN,) * 3)
    assert after(board("up-and-down"), *shown.essentials).text() == shown.text()


def test_the_link_from_a_table_names_the_discards_in_their_order():
    game = catalogue.game("up-and-down")
    match = game.match.parse("sheet: | hands: +1 / +2; row: +3; stock: -5; discard: +4 -4 -1")
    playing = seated(game.id).switch(MatchSession(game, ("person", "steady"), match))
    assert followed(playing, game.id).position == match.view(0)


@each_game
@pytest.mark.parametrize("own", ["person", "steady"])
def test_the_link_from_a_match_has_its_sheet_and_no_seed(game, own):
    playing, game = seated(game), catalogue.game(game)
    sheet = game.match.parse(f"sheet: {SHEETS[game.id]} | {SET[game.id]}").sheet
    match = replace(game.match.start(game.players[0], seed=918), sheet=sheet)
    playing = playing.switch(MatchSession(game, (own, *["steady"] * (match.players - 1)), match))
    for shown in (playing, playing.act("replay")):
        text = unquote(link_in(shown, "analyse"))
        assert text.startswith(f"position=sheet: {SHEETS[game.id]}")
        assert "seed" not in text
    assert ("unseen" in text) == game.hidden_hands
    assert totals(followed(playing, game.id)) == totals(playing) == TOTALS[game.id]


@each_game
def test_a_match_keeps_its_sheet_wherever_the_reader_goes(game):
    start, text = board(game), IN_A_MATCH[game]
    typed, pasted = (after(start, form(verb, text=text), "analyse") for verb in ("typing", "position"))
    assert typed.position == pasted.position == board(game, text).position
    ahead = pasted.act("best")
    naming = ahead.act("name")
    [fragment] = effects(ahead.act("share"), "share").values()
    kept = {
        "along the line": ahead,
        "named": after(
            naming, *[tap for tap in offered(naming.html()) if tap.startswith("put")][:1], "analyse"
        ),
        "reloaded": after(start, *ahead.essentials),
        "reloaded in the editor": after(start, *naming.essentials, "analyse"),
        "left in the editor": board(game, stored=pasted.stored.entries).act("analyse"),
        "linked": board(game, fragment=fragment),
    }
    assert {way: totals(shown) for way, shown in kept.items()} == dict.fromkeys(kept, TOTALS[game])
    assert all(isinstance(shown.node.state, Match) for shown in kept.values())
    played_out = pasted.game.match.parse(read_record("#" + link_in(ahead, "play")).start)
    assert played_out.sheet == pasted.node.state.sheet


@each_game
def test_a_position_with_no_sheet_is_a_lone_round_and_a_puzzle_takes_only_the_round(game):
    lone = board(game, ASKED[game])
    assert (totals(lone), isinstance(lone.node.state, Match)) == ([], False)
    assert on_its_page(game, "maker", IN_A_MATCH[game]).editor.draft == lone.editor.draft


def test_the_totals_take_in_the_round_only_once_its_score_is_known():
    start = board("up-and-down", "sheet: 10 0 | hands: -3 +1 / 1 unseen; row: +3")
    ended = start.act("play neutralise 1: -3 close")
    assert (totals(ended), "ud-card" in ended.html()) == (["10", "0"], False)
    named = after(ended, "name", "slot hand1", "put +5", "analyse")
    [fragment] = effects(named.act("share"), "share").values()
    assert totals(named) == totals(board("up-and-down", fragment=fragment)) == ["11", "5"]


@pytest.mark.parametrize("rivals", ["1 unseen / 2 unseen", "1-2 / 4-5 4-6"])
def test_a_line_in_a_match_ends_with_its_round_and_not_on_the_next_deal(rivals):
    ended = board("auf-und-ab", f"sheet: 7 0 0 | hands: 3-7 / {rivals}; trick: 0-1 / 2-2").act("pick 3-7")
    [fragment] = effects(ended.act("share"), "share").values()
    for shown in (ended, board("auf-und-ab", fragment=fragment)):
        assert "(went out)" in shown.text()
        assert totals(shown) == [str(total) for total in ended.node.state.totals] != ["7", "0", "0"]


def test_a_choice_between_battles_is_linked_and_leads_on_under_the_same_sheet():
    [fragment] = effects(after(board("button-up", "sheet: 1 0 | BW R"), "pick 1", "share"), "share").values()
    dealt = board("button-up", fragment=fragment).act("pick start black")
    assert (totals(dealt), dealt.node.draft.sheet) == (["1", "1"], "sheet: 1 0 / 0 1; starter: black")


def test_another_number_of_players_drops_the_sheet_and_undo_brings_it_back():
    three = after(board("up-and-down", IN_A_MATCH["up-and-down"]), "edit", "slot players", "set 3")
    assert "sheet" not in dict(three.editor.typed)["text"]
    assert totals(after(three, "revert", "analyse")) == TOTALS["up-and-down"]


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
    assert board(game, stored=begun.stored.entries).editor.draft == begun.editor.draft != start.editor.draft


@each_game
def test_a_match_and_its_review_lead_here_with_no_more_than_the_reader_saw(game):
    playing = seated(game, ["person", *["steady"] * (catalogue.game(game).players[0] - 1)], seed=3)
    playing = after(playing, "undo")
    match = playing.sitting.match
    seen = type(match).parse(str(match)).view(0)  # A position's text has no history.
    assert listed(followed(playing, game)) == [str(one.move) for one in playing.sitting.game.analyse(seen)]
    if playing.sitting.game.hidden_hands:
        assert followed(playing, game).position == seen
    review = careless(game)
    screen = getattr(review, "inner", review)
    slip = screen.moments[screen.at]
    assert str(slip.mistake.better) in listed(followed(review, game))
    assert totals(followed(review, game)) == ["0"] * match.players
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
        (f"position=sheet: 1 2 3 | {ASKED['up-and-down']}", "needs 2 scores"),
        (f"position=sheet: 1 lots | {ASKED['up-and-down']}", "is not a score"),
    ],
)
def test_a_damaged_link_names_its_cause_and_stays_text(fragment, told):
    shown = board("up-and-down", fragment=fragment)
    assert (told in shown.note.text, "<img" in shown.html()) == (True, False), shown.note.text
