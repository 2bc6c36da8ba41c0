"""The whole book works in a language other than English, and shows none."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from jinja2 import Environment, FileSystemLoader

from boardgames import catalogue
from boardgames.core import pick
from boardgames.core.messages import ENGLISH, _, speaking
from boardgames.site import navigation
from boardgames.site.assets import PACKAGE
from boardgames.site.frames import offered
from boardgames.site.outputs import without_table
from boardgames.site.script_messages import page_messages
from boardgames.table.puzzles.task import losing_actions, winning_actions
from boardgames.table.train.making import generate
from boardgames.table.train.worksheet import worksheet
from boardgames.table.web.host import script_messages
from tests.lessons import stumbling_taps
from tests.pseudo import PSEUDO, Shown, disguised, shown_at
from tests.table.play.test_playing import SHORT
from tests.table.referee.test_referee import as_filled_in
from tests.tables import FIXTURES, NOTEBOOKS, form, specs, table, upload, wake
from tests.workshop import ASKED, SET, on_its_page, spec_of

each_game = pytest.mark.parametrize("game", catalogue.GAME_IDS)

# The same in every language: the games' names, a double's x2, typed towers, puzzle ids and file names.
NO_LANGUAGE = re.compile(
    r"Up & Down|Auf & Ab|Button Up!|(?<=\d)x2|\b[RBW]+\b|[a-z]+1-[\w-]{12,}|[\w-]+\.(txt|json)"
)


@pytest.fixture(autouse=True)
def in_the_pseudo_language():
    with speaking(PSEUDO):
        yield


@cache
def is_english(text):
    return re.search("[A-Za-z]", NO_LANGUAGE.sub("", text))


def english(*texts):
    return list(filter(is_english, texts))


def watched(shown, *actions):
    """The table after those actions and its own, none of which may show any English."""
    actions = list(actions)
    while True:
        assert english(*shown_at(shown), shown.text()) == []
        if not (actions or shown.upcoming):
            return shown
        shown = shown.act(shown.upcoming.action if shown.upcoming else actions.pop(0))


def wander(shown, steps, rng):
    for _step in range(steps):
        shown = watched(shown, pick(offered(shown.html()), rng))
    return shown


def translated(spec):
    """An author's own words are the notebook's to translate. Solutions and moves stay as they are."""
    own = {name: disguised(spec[name]) for name in ("title", "prompt", "story", "lesson") if name in spec}
    steps = [[step, disguised(caption)] for step, caption in spec.get("steps", ())]
    return catalogue.table(
        spec | own | {"hints": list(map(disguised, spec.get("hints", ()))), "steps": steps}
    )


def every(*kinds):
    found = [spec for page in NOTEBOOKS for spec in specs(page, *kinds)]
    return pytest.mark.parametrize("spec", found, ids=lambda spec: spec["id"])


def test_english_that_is_not_marked_is_noticed():
    unmarked = "<p aria-label='A label'>{}</p>".format(_("A sentence that no catalogue has."))
    assert len(english(*Shown(unmarked).texts)) == 2


@every("puzzle")
def test_a_puzzle_is_solved_failed_hinted_and_shown(spec):
    puzzle = translated(spec)
    assert watched(puzzle, *winning_actions(puzzle.task)).status == "solved"
    assert watched(puzzle, *losing_actions(puzzle.task)).status == "failed"
    assert watched(puzzle, "hint", "hint", "hint", "solution", "back").status == "solved"
    wander(puzzle, 8, Random(0))


@every("demo", "sandbox")
def test_a_demo_or_a_sandbox_is_tried(spec):
    shown = translated(spec)
    wander(watched(shown, *["next"] * len(spec.get("steps", ()))), 25, Random(0))


@every("lesson")
def test_a_lesson_is_stumbled_through(spec):
    script = [[prompt and disguised(prompt), move, disguised(told)] for prompt, move, told in spec["script"]]
    lesson = translated(spec | {"script": script, "opening": disguised(spec["opening"])})
    assert watched(lesson, "hint", *stumbling_taps(lesson)).won


@every("rule", "rules", "house")
def test_the_rules_are_translated(spec):
    assert english(*Shown(without_table(spec)).texts) == []


@each_game
@pytest.mark.parametrize("kind", ["match", "guided"])
@pytest.mark.parametrize("friend", ["steady", "person"])
def test_a_match_is_played_to_its_end_with_hints_and_a_review(game, kind, friend):
    seats, rng = ["person", *[friend] * (catalogue.game(game).players[0] - 1)], Random(0)
    playing = table(kind, game, title="", seats=seats, seed=1, options=SHORT[game], resumes=True)
    playing = watched(playing, wake())
    while playing.status == "open":
        if waiting := {"reveal", "continue"} & set(offered(playing.html())):
            playing = watched(playing, min(waiting))
        else:
            hint = ["hint"] if rng.random() < 0.2 else []
            playing = watched(playing, *hint, f"play {pick(playing.sitting.match.legal_moves(), rng)}")
    playing = watched(playing, "review", "close", "replay", "skip", "close")
    wander(playing, 10, rng)


@each_game
def test_the_trainer_and_its_worksheet_are_used(game):
    training = watched(table("trainer", game, theme="", level=0, seed=1), wake())
    for _puzzle in range(3):
        training = watched(training, *winning_actions(training.puzzle.task), "share", "another")
    assert training.order.level == 2
    problems = [generate(training.game, theme, 1, 1) for theme in training.game.themes]
    assert english(*Shown(worksheet(training.game, problems)).texts) == []


@each_game
def test_the_referee_scores_and_rules(game):
    scorer, umpire = (table(kind, game, title="", options="") for kind in ("scorer", "umpire"))
    with speaking(ENGLISH):  # No field reads the pseudo-language.
        score, rule = as_filled_in(scorer, "score"), as_filled_in(umpire, "rule")
    assert len(watched(scorer, score, form("score")).sheet.lines) == 1
    assert watched(umpire, form("rule"), rule).note.rule


@each_game
@pytest.mark.parametrize("kind", ["scorer", "umpire", "analysis", "maker"])
def test_the_editors_tables_are_wandered_through(game, kind):
    shown, rng = replace(on_its_page(game, kind), title=""), Random(0)
    wander(shown, 40, rng)
    for position in (ASKED[game], SET[game]) * (kind in ("analysis", "maker")):
        begun = watched(
            shown, form("position", text=position), "analyse" if kind == "analysis" else "set-goal"
        )
        wander(begun, 15, rng)
    if kind == "maker":
        wander(watched(begun, "goal 0", "word", form("keep"), "share", "remove 0", "pose 0"), 15, rng)


@each_game
def test_what_is_printed_is_translated(game):
    chooser = replace(catalogue.table(specs("worksheet", "worksheets")[0]), title="")
    assert watched(chooser, wake(), f"game {game}", "level 1", "make").exercises
    spec = spec_of(game, "teaching")
    own = {name: disguised(spec[name]) for name in ("title", "stand_ins", "publisher")}
    own |= {name: [*map(disguised, spec[name])] for name in ("set_up", "reminder")}
    own |= {name: [["", values] for _said, values in spec[name]] for name in ("script", "mistakes")}
    watched(catalogue.table(spec | own))


@every("daily", "progress", "checker", "chooser")
def test_the_other_tables_are_used(spec):
    shown = translated(spec | {"title": ""})
    actions = {
        "daily": [wake(), "hint"],
        "progress": [upload("import", (FIXTURES / "progress-1.json").read_bytes()), "export", "erase"],
        "checker": ["check 5 2 -3 -4", "check 9"],
        "chooser": ["share", "back", "load rules=1.x"],
    }
    assert watched(shown, *actions[spec["kind"]]).note.text


@pytest.mark.parametrize("name", ["layout.html", "cards.html", "search.html"])
@pytest.mark.parametrize("leaf", ["index", "referee"])
def test_the_page_around_the_tables_is_translated(name, leaf):
    theme = Environment(loader=FileSystemLoader(PACKAGE / "site" / "theme"))
    around = {"prev": {"link": ""}, "next": {"link": ""}, "page_source_suffix": ".ipynb", "title": ""}
    around["folders"] = {"en": ""}
    game = catalogue.game("button-up")
    contents = [
        ("", [navigation.Entry(f"{game.id}/{one}", "") for one in ("index", *navigation.AT_THE_TABLE)])
    ]
    tables = {f"{game.id}/index": [navigation.Shown("lesson", game.id, "")]}
    around |= navigation.around(f"{game.id}/{leaf}", contents, tables)
    around |= {
        "cards": [card._replace(name="") for card in navigation.cards(contents, tables)],
        "open_graph": {},
    }
    around["about"] = dict.fromkeys(("repository", "issues", "edit_page", "author"), "1")
    page = theme.get_template(name).render(
        around, _=_, messages={}, pages=[*NOTEBOOKS, leaf], pagename=leaf, body="<i data-table=''></i>"
    )
    page = page.replace(game.name, "")
    assert len(Shown(page).texts) > (2 if name == "cards.html" else 10)
    assert english(*Shown(page).texts) == []


def test_the_scripts_messages_are_translated():
    assert (
        english(*(re.sub(r"{\w+}", "", told) for told in (script_messages() | page_messages()).values()))
        == []
    )
