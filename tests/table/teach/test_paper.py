import json
import re
from html import unescape

import pytest

from boardgames import catalogue
from boardgames.auf_und_ab.rules import STANDARD as AUF_UND_AB
from boardgames.button_up.rules import STANDARD as BUTTON_UP
from boardgames.button_up.rules import Battle
from boardgames.core import IllegalMove, NotationError
from boardgames.notebook import worksheet
from boardgames.table.sets.format import read_set
from boardgames.table.teach.sheet import example
from boardgames.table.train.ids import read_id
from boardgames.table.train.making import every_theme
from boardgames.up_and_down.rules import STANDARD as UP_AND_DOWN
from boardgames.up_and_down.rules.pieces import COPIES, VALUES
from tests.pseudo import Shown
from tests.tables import FIXTURES, after, specs, wake
from tests.workshop import on_its_page, spec_of

each_game = pytest.mark.parametrize("game", catalogue.GAME_IDS)
WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
WORDS_A_MINUTE = 100  # A slow speaker, who lays out cards meanwhile.
SAMPLES = json.loads((FIXTURES / "sets-1.json").read_bytes())


def chooser(stored=()):
    return after(catalogue.table(specs("worksheet", "worksheets")[0]), wake(stored))


def paper(table):
    return " ".join(Shown(table.parts()["paper"]).texts)


@each_game
def test_a_script_has_the_goal_first_takes_three_minutes_and_is_followed_by_three_mistakes(game):
    sheet = on_its_page(game, "teaching")
    assert sheet.script[0].said.startswith("The goal is")
    assert len(sheet.text().split()) <= 3 * WORDS_A_MINUTE
    assert len(sheet.mistakes) == 3


@each_game
def test_the_sheet_follows_the_number_of_players(game):
    sheet = on_its_page(game, "teaching")
    for players in sheet.game.players:
        shown = sheet.act(f"players {players}").html()
        assert shown.count("On your turn</b>") == players
        assert len(re.findall(r'class="(?:ud-own|(?:ud|aa|bu)-seat)\b', shown)) == players
    assert sheet.act("players 7").note.tone == "bad"


@pytest.mark.parametrize(
    ("game", "claim"),
    [
        ("up-and-down", f"play {WORDS[UP_AND_DOWN.rounds]} rounds"),
        ("up-and-down", f"{WORDS[COPIES // 2].title()} packs"),
        ("up-and-down", f"aces to {WORDS[max(VALUES)]}s"),
        ("auf-und-ab", f"play {WORDS[AUF_UND_AB.rounds]} rounds"),
        ("auf-und-ab", f"add up to {WORDS[AUF_UND_AB.switch_sum]}"),
        ("button-up", f"first to {BUTTON_UP.target} points"),
        ("button-up", f"has {WORDS[Battle.deal().moves_left]} moves"),
        (
            "button-up",
            f"{WORDS[BUTTON_UP.each]} red, {WORDS[BUTTON_UP.each]} black and {WORDS[BUTTON_UP.whites]} white",
        ),
    ],
)
def test_a_number_in_the_words_is_the_engines(game, claim):
    assert claim in json.dumps(spec_of(game, "teaching"))


def test_the_button_examples_show_what_is_said_of_them():
    rings = [
        Battle.parse(values["towers"]) for _said, values in spec_of("button-up", "teaching")["script"][1:5]
    ]
    assert [str(move) for move in rings[0].legal_moves()] == ["1"]
    assert [ring.sowing(1)[1:] for ring in rings[1:]] == [(False, False), (True, False), (False, True)]
    assert [ring.play(1).towers for ring in rings[1:3]] == [("", "BW", "WR", "RB"), ("", "RW", "WRBB")]


def test_an_example_that_the_engine_does_not_bear_out_is_an_error():
    game = catalogue.game("button-up")
    with pytest.raises(IllegalMove):
        example(game, "Lift it.", {"towers": "R W", "move": "1"})
    with pytest.raises(NotationError, match="so it is no mistake"):
        example(game, "Do not.", {"towers": "R W", "move": "!2"})


@each_game
def test_a_worksheet_has_what_was_chosen_and_is_worded_for_a_pencil(game):
    table = after(chooser(), f"game {game}", "level 1", "length 8", "make")
    assert (len(set(table.found)), paper(table).count("Your answer:")) == (8, 8)
    assert not re.search(r"(?i)\b(tap|press|click)", paper(table))
    assert "<button" not in table.parts()["paper"]
    theme = every_theme(table.game)[1]
    one = after(table, f"theme {theme.id}", "length 2", "make")
    assert len({problem.goal.split()[0] for problem in one.found}) == 1
    assert after(one, "make").found != one.found


@each_game
def test_every_rule_can_be_chosen_and_is_asked_and_answered_on_paper(game):
    table = after(chooser(), f"game {game}")
    themes = [f"theme rule-{rule.id}" for rule in table.game.rules]
    assert all(f'data-action="{theme}"' in table.html() for theme in themes)
    made = after(table, *themes, "length 20", "make")
    assert not re.search(r"(?i)\b(tap|press|click)", paper(made))
    assert all(one.key.right and not one.key.partial for one in made.exercises)


@each_game
def test_a_teachers_own_set_makes_a_worksheet(game):
    stored = {f"boardgames/shelf/1/{game}-puzzles-own/1700000000000-a": SAMPLES[game]["stored"]}
    printed = paper(after(chooser(stored), f"game {game}", "set 0", "make"))
    assert all(title in printed and story in printed for title, story, _id in SAMPLES[game]["puzzles"])
    assert not re.search(r"(?i)\b(tap|press|click)", printed)


@each_game
def test_a_sheet_has_every_house_rule_of_its_game(game):
    sheet = on_its_page(game, "teaching")
    marked = unescape(sheet.html()).partition("This book's house rules")[2]
    assert marked and all(rule.house in marked for rule in sheet.game.rules)


@pytest.mark.parametrize(
    ("game", "terms"),
    [
        ("up-and-down", ["quiet turn", "stock", "discards", "pile", "row", "hand", "sum"]),
        ("auf-und-ab", ["switch card", "up", "lead", "last play"]),
        ("button-up", ["tower", "red", "black"]),
    ],
)
def test_a_sheet_explains_the_terms_in_its_pictures(game, terms):
    markup = on_its_page(game, "teaching").parts()["teaching"][0]
    said = " ".join(re.findall(r'<p(?: class="bg-house")?>(.*?)</p>', markup)).lower()
    assert [term for term in terms if not re.search(rf"\b{term}", said)] == []


def test_the_page_works_out_a_key_in_steps_before_it_shows_the_sheet():
    table = after(chooser(), "game auf-und-ab", "length 2", "make")
    assert not any(one.key.untried for one in table.exercises)
    assert paper(table).count("right answer") == 2


def test_a_sets_words_disturb_nothing_on_a_worksheet():
    game = catalogue.game("button-up")
    found = read_set(game, SAMPLES[game.id]["stored"])
    own = found.puzzles[0]._replace(title="חידה 2", story="من يفوز؟")
    stored = {"boardgames/shelf/1/button-up-puzzles-own/1700000000000-a": str(found._replace(puzzles=(own,)))}
    printed = after(chooser(stored), "game button-up", "set 0", "make").html()
    assert all(f"\u2068{words}\u2069" in printed for words in (own.title, own.story))


def test_in_code_a_seed_gives_its_own_puzzles_whose_ids_open_and_a_page_with_nothing_else(tmp_path):
    game, pages = catalogue.game("button-up"), []
    for seed in (1, 1, 2):
        worksheet(game, puzzles=2, level=1, seed=seed).save(tmp_path / "sheet.html")
        pages.append((tmp_path / "sheet.html").read_text("utf-8").partition("<body>")[2])
    assert pages[0] == pages[1] != pages[2]
    assert pages[0].startswith('<div class="bg-paper">') and not re.search("<(script|button|a) ?", pages[0])
    assert len({read_id(game, id) for id in re.findall(r">(bu1-[\w-]+)<", pages[0])}) == 2
