import json
import zlib
from random import Random

import pytest

from boardgames import catalogue
from boardgames.core import NotationError
from boardgames.notebook import Chapter, puzzle_set
from boardgames.table.puzzles.task import losing_actions, winning_actions
from boardgames.table.sets.format import LIMIT, MOST_PUZZLES, PuzzleSet, SetPuzzle, linked_set, read_set
from boardgames.table.sets.proving import prove
from boardgames.table.storage import shelves
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.merging import merge
from boardgames.table.train.ids import Problem
from boardgames.table.train.making import generate
from boardgames.table.web import links
from boardgames.table.web.html import offered
from tests.tables import FIXTURES, NOTEBOOKS, after, effects, form, specs, upload, wake
from tests.workshop import ASKED, SET, on_its_page

each_game = pytest.mark.parametrize("game", catalogue.GAME_IDS)
SAMPLES = json.loads((FIXTURES / "sets-1.json").read_bytes())
BUTTON = catalogue.game("button-up")
LINK = SAMPLES["button-up"]["link"]


def maker(game, position="", **more):
    return on_its_page(game, "maker", position, **more)


def added(table, title="", story=""):
    return after(table, "new-puzzle", "set-goal", "goal 0", "word", form("keep", title=title, story=story))


def solved(table):
    return after(table, *winning_actions(table.puzzle.task))


def packed(saved):
    text = saved if isinstance(saved, str) else json.dumps(saved)
    return f"set=1.{links.to_address(zlib.compress(text.encode()))}"


def changed(puzzle=(), **fields):
    saved = json.loads(SAMPLES["button-up"]["stored"]) | fields
    return packed(saved | {"puzzles": [saved["puzzles"][0] | dict(puzzle)]} if puzzle else saved)


@each_game
def test_a_puzzle_is_set_kept_shared_and_solved_by_a_friend(game):
    author = added(maker(game, SET[game]), "First", "Once upon a time.").act(form("rename", name="For Sam"))
    assert maker(game, stored=author.stored.entries).set == author.set
    [link] = effects(sharing := author.act("share"), "share").values()
    assert f'data-fragment="{link}"' in sharing.html()
    friend = maker(game, fragment=link)
    assert (friend.set, friend.puzzle.prompt[:17]) == (author.set, "Once upon a time.")
    assert after(friend, *losing_actions(friend.puzzle.task)).status == "failed"
    assert friend.act("hint").note.text.startswith("Hint 1")
    back = maker(game, stored=solved(friend).stored.entries)
    assert (back.note.text, len(shelves.texts(back))) == ("1 of 1 puzzle solved.", 1)
    assert len(shelves.texts(maker(game, stored=back.stored.entries, fragment=link))) == 1


@each_game
@pytest.mark.parametrize("positions", [SET, ASKED])
def test_every_goal_on_offer_and_every_turn_of_its_dials_is_proved_or_explained(game, positions):
    goals, outcomes = maker(game, positions[game]).act("set-goal"), set()
    for goal in [action for action in offered(goals.html()) if action.startswith("goal ")]:
        chosen = goals.act(goal)
        for shown in (
            chosen,
            *(chosen.act(dial) for dial in offered(chosen.html()) if dial.startswith("dial")),
        ):
            outcomes.add(proved := "word" in offered(shown.html()))
            assert shown.note.text.startswith("Proved" if proved else "This puzzle ")
            if proved:
                posed = after(shown, "word", form("keep"), "pose 0")
                assert solved(posed).status == "solved"
                assert losing_actions(posed.puzzle.task) is not None
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("game", "goal", "position", "told"),
    [
        ("auf-und-ab", "go-out", "hands: 0-1 0-2 1-3 / 9-9 / 8-8", "has no solution"),
        ("auf-und-ab", "go-out", "hands: 0-1 / 9-9 / 8-8", "cannot be failed"),
        ("auf-und-ab", "good-move", "hands: 0-1 / 9-9 / 8-8", "no move is clearly worse"),
        ("auf-und-ab", "go-out", str(catalogue.game("auf-und-ab").state.deal(3, 1)), "too large to search"),
        ("up-and-down", "sum total=20", "hands: +1 / +1; row: +5; discard: +5 +5 +4 +4 +3", "does not show"),
        ("button-up", "win by=24", "WR BW R", "has no solution"),
    ],
)
def test_what_is_no_puzzle_says_why(game, goal, position, told):
    with pytest.raises(NotationError, match=told):
        prove(catalogue.game(game), Problem(goal, position))


@each_game
def test_levels_rise_with_the_trainers(game):
    game = catalogue.game(game)
    theme = game.themes[1]
    low, high = (
        [prove(game, generate(game, theme, level, seed)).level for seed in range(3)] for level in (1, 5)
    )
    assert max(low) < min(high)


def test_the_engine_finds_a_solution_to_puzzles_of_every_goal_in_the_book():
    by_goal = {
        (spec["game"], spec["goal"].split()[0]): spec for page in NOTEBOOKS for spec in specs(page, "puzzle")
    }
    for spec in by_goal.values():
        made = Chapter(spec["game"], "own").puzzle("p", spec["position"], spec["goal"], taught=spec["taught"])
        assert after(made.table, *winning_actions(made.table.task)).status == "solved"
        assert made.table.act("solution").note.text.startswith("The solution.")
    assert len(by_goal) > 30


def test_a_notebook_makes_a_set_in_one_call_and_names_the_puzzle_that_fails():
    good = (SET["auf-und-ab"], "go-out", "Nine first", "A story.")
    made = puzzle_set("auf-und-ab", [good], "Mine").table.set
    assert (
        puzzle_set("auf-und-ab", f"https://example.org/auf-und-ab/puzzles.html#{made.fragment}").table.set
        == made
    )
    with pytest.raises(NotationError, match="Puzzle 2: This puzzle cannot be failed"):
        puzzle_set("auf-und-ab", [good, ("hands: 0-1 / 9-9 / 8-8", "go-out")])


@each_game
def test_the_samples_open_from_a_link_the_shelf_and_a_file(game):
    sample = SAMPLES[game]
    shelved = maker(game, stored={f"boardgames/shelf/1/{game}-puzzles-own/1700000000000-a": sample["stored"]})
    loaded = maker(game).act(upload("load", sample["stored"].encode("utf-16")))
    table = maker(game, fragment=sample["link"])
    assert table.set == shelved.set == loaded.set
    assert [[own.title, own.story, own.id(game)] for own in table.set.puzzles] == sample["puzzles"]
    for _puzzle in table.set.puzzles:
        table = solved(table)
        table = table.act(
            next(action for action in offered(table.html()) if action.startswith(("pose", "overview")))
        )
    assert table.note.text == "2 of 2 puzzles solved."


@pytest.mark.parametrize(
    "pasted",
    [
        f"Try these! https://example.org/button-up/puzzles.html#{LINK}.",
        f"<https://example.org/puzzles.html%23{LINK.replace('=', '%3D')}>",
        f"> x.html#{LINK[:40]}\n> {LINK[40:]}\n\nSent from my phone",
    ],
)
def test_a_link_opens_as_people_paste_it(pasted):
    assert maker("button-up").act(form("load", text=pasted)).set == linked_set(BUTTON, LINK)


@pytest.mark.parametrize(
    ("link", "told"),
    [
        (LINK[:-9], "cut off or altered"),
        (LINK[:30] + LINK[31:], "cut off or altered"),
        (LINK.replace("set=1", "set=2"), "newer version"),
        (changed(version=2), "newer version"),
        (packed(" " * 50_000_000), "more than 100 kB"),
        ("set=1." + "A" * 150_000, "more than 100 kB"),
        (packed("[" * 500), "damaged"),
        (changed(puzzles=7), "damaged"),
        (changed(puzzles=[[1]]), "damaged"),
        (
            changed(puzzles=json.loads(SAMPLES["button-up"]["stored"])["puzzles"] * 16),
            "up to 30 puzzles, not 32",
        ),
        (changed({"title": 5}), "Puzzle 1: Expected text"),
        (changed({"story": "x" * 101}), "The limit is 100"),
        (changed({"goal": "free"}), "There is no goal"),
        (changed({"position": "sheet: | WR B"}), "one round"),
        (changed({"position": "WWWW R"}), "4 white buttons"),
        (SAMPLES["up-and-down"]["link"], "that game's own page"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_link_is_refused_with_its_cause_and_changes_nothing(link, told):
    before = added(maker("button-up", SET["button-up"]))
    refused = maker("button-up", stored=before.stored.entries, fragment=link)
    assert (told in refused.note.text, refused.note.tone) == (True, "bad"), refused.note.text
    assert (refused.set, refused.stored.entries) == (before.set, before.stored.entries)


def test_a_set_with_a_false_puzzle_opens_and_says_which():
    opened = maker("button-up", fragment=changed({"goal": "win by=24"}))
    assert opened.note.text.startswith("Puzzle 1: This puzzle has no solution")


def test_a_sets_words_stay_text():
    markup = "<img src=x> {n} %s"
    table = maker("button-up", fragment=changed({"title": markup, "story": markup}, title=markup))
    for shown in (table, table.act("overview"), table.act("reword 0"), table.act("share")):
        assert "&lt;img src=x&gt; {n} %s" in shown.html()
        assert "<img" not in shown.html()


def test_the_largest_set_fits_its_limit_and_the_next_puzzle_begins_another():
    rng, deal = Random(0), str(catalogue.game("up-and-down").state.deal(6))
    emoji = ["".join(chr(0x1F600 + int(rng.random() * 60)) for _ in range(100)) for _ in range(MOST_PUZZLES)]
    full = PuzzleSet(
        "up-and-down", "", tuple(SetPuzzle("good-move", deal, story[:40], story) for story in emoji)
    )
    assert len(str(full).encode()) < LIMIT.size
    table = maker("up-and-down", fragment=full.fragment).act("share")
    assert "too big for a QR code" in table.html()
    table = added(after(table, "new-puzzle", form("position", text=SET["up-and-down"])))
    assert [len(read_set(table.game, text).puzzles) for text in shelves.texts(table).values()] == [30, 1]


def test_a_puzzle_is_reworded_and_is_removed_only_after_a_question():
    table = after(maker("button-up", fragment=LINK), "overview", "reword 1", form("keep", title="New"))
    assert table.set.puzzles[1].title == "New"
    assert len(table.act("remove-now 0").set.puzzles) == 2
    assert after(table, "remove 0", "remove-now 0").set.puzzles == table.set.puzzles[1:]


def test_a_new_set_and_a_friends_link_leave_the_last_on_the_shelf():
    own = added(maker("button-up", SET["button-up"]), "Mine")
    assert len(shelves.texts(added(own.act("new-set"), "More"))) == 2
    assert (
        str(own.set) in shelves.texts(maker("button-up", stored=own.stored.entries, fragment=LINK)).values()
    )


def test_sets_and_the_progress_through_them_survive_an_export():
    table, empty = solved(maker("button-up", fragment=LINK)), StoredEntries(asleep=False)
    imported = maker("button-up", stored=empty.after(merge(empty, table.stored.entries, {})).entries)
    assert (imported.set, imported.note.text) == (table.set, "1 of 2 puzzles solved.")


def test_a_puzzle_that_another_tab_adds_meanwhile_is_kept_beside_this_one():
    first = added(maker("button-up", SET["button-up"]), "One")
    wording = after(first, "new-puzzle", "set-goal", "goal 1", "word")
    other = added(maker("button-up", stored=first.stored.entries), "Two")
    both = after(wording, wake(other.stored.entries), form("keep", title="Three"))
    assert [own.title for own in both.set.puzzles] == ["One", "Two", "Three"]


@each_game
def test_whichever_goal_a_link_names_it_is_posed_or_refused_in_words(game):
    tones = set()
    for goal in catalogue.game(game).goals:
        for position in (SET[game], "+1 -1", "3-7 4-4", "RWB"):
            table = maker(game, fragment=PuzzleSet(game, "", (SetPuzzle(goal.name, position),)).fragment)
            tones.add(table.note.tone)
            assert table.html() and (table.note.tone == "bad" or solved(table).status == "solved")
    assert tones == {"bad", "info"}
