"""A reader's own rules: choosing and sharing them, the tables that follow them, and amended texts."""

import json
import re
from functools import partial
from html import unescape
from inspect import signature
from random import Random

import pytest

from boardgames import auf_und_ab, button_up, catalogue, notebook, up_and_down
from boardgames.cli.check import suite
from boardgames.cli.check.table_laws import use_at_random
from boardgames.core import languages
from boardgames.core.messages import speaking
from boardgames.notebook.wording import worded
from boardgames.site.outputs import without_table
from boardgames.table.drawing.position_links import position_fragment
from boardgames.table.following import amendments
from boardgames.table.our_rules.amended import under_both
from boardgames.table.sets.format import PuzzleSet, SetPuzzle
from boardgames.table.specs import FOLLOWING
from boardgames.table.storage import keys
from boardgames.table.storage.chosen_rules import rules_fragment, write_rules
from tests.hosts import Browser
from tests.tables import FIXTURES, NOTEBOOKS, after, effects, form, specs, table, upload, wake

SAMPLES = json.loads((FIXTURES / "rules-1.json").read_bytes())
GAMES = {game: catalogue.game(game) for game in catalogue.BUILT_IN}
SPECS = {
    (spec["game"], spec["kind"]): spec
    for page in NOTEBOOKS
    for spec in specs(page, *FOLLOWING, "chooser", "guided")
    if not page.startswith("laboratory")
}
VARIATIONS = [(game, one) for game in GAMES.values() for one in game.variations]
each_game = pytest.mark.parametrize("game", GAMES)
each_variation = pytest.mark.parametrize(
    ("game", "variation"), VARIATIONS, ids=[f"{game.id} {one.option}" for game, one in VARIATIONS]
)


def rules(game, options):
    book = GAMES[game].options
    return {keys.rules(game): write_rules(game, book, book.parse(options))}


def page(browser, kind, link="", game="up-and-down", **more):
    return browser.open(SPECS[game, kind], link, **more)


def flag(shown):
    return unescape("".join(re.findall(r'class="bg-flag">(.*?)<', shown.html())))


def changed(game, variation, steps=1):
    value = getattr(game.options, variation.option)
    value = ("no" if value else "yes") if isinstance(value, bool) else value - steps * variation.step
    return f"{variation.option}={value}"


@each_game
def test_released_rules_and_links_open_and_are_written_the_same(game):
    sample, book = SAMPLES[game], GAMES[game].options
    assert rules(game, sample["options"]) == {sample["key"]: sample["stored"]}
    assert page(Browser({sample["key"]: sample["stored"]}), "chooser", game=game).table.options == book.parse(
        sample["options"]
    )
    assert page(browser := Browser(), "chooser", sample["link"], game).act("accept")
    assert browser.store == {sample["key"]: sample["stored"]}


def test_each_tap_is_stored_and_told_with_who_plays_it_so():
    chooser = page(browser := Browser(), "chooser").act(
        "more hand_size", "more hand_size", "yes single_closes"
    )
    assert browser.store == rules("up-and-down", "single_closes=yes hand_size=8")
    assert chooser.table.note.text == "A single card always turns the pile over."
    assert "One published description" in chooser.table.note.detail
    assert chooser.act("reset").table.options == up_and_down.Options()


def test_a_choice_that_cannot_be_played_is_refused_with_its_cause():
    chooser = page(browser := Browser(), "chooser", game="button-up").act("more each")
    assert ("make 11 buttons" in chooser.table.note.text, browser.store) == (True, {})
    assert "yes extra_turn_after_overflow" not in chooser.act("no extra_turn").offered()


def test_a_link_asks_before_it_changes_anything_even_after_a_reload():
    sender = page(Browser(rules("up-and-down", "bonus=20")), "chooser").act("share").table
    [(address, link)] = effects(sender, "share").items()
    assert address == "up-and-down/our-rules" and f'data-fragment="{link}"' in sender.html()
    browser = Browser(mine := rules("up-and-down", "rounds=2"))
    page(browser, "chooser", link)
    asked = page(browser, "chooser")
    assert (asked.offered("accept", "back", "more"), browser.store) == (["back", "accept"], mine)
    assert asked.act("back").browser.store == mine
    assert page(browser, "chooser", link).act("accept").browser.store == rules("up-and-down", "bonus=20")
    assert (
        "already"
        in page(browser, "chooser").act(form("load", text=f"See our-rules.html#{link}.")).table.note.text
    )


SOUND = json.loads(SAMPLES["up-and-down"]["stored"])
DAMAGED = {
    SAMPLES["up-and-down"]["link"][:-9]: "cut off",
    "rules=": "cut off",
    "rules=2.abc": "newer version",
    SAMPLES["button-up"]["link"]: "rules for “button-up”",
    rules_fragment("[]"): "damaged",
    rules_fragment(" " * 3000): "too long",
    rules_fragment(json.dumps(SOUND | {"version": 2})): "newer version",
    rules_fragment(json.dumps(SOUND | {"options": 7})): "damaged",
    rules_fragment(json.dumps(SOUND | {"options": "jokers=2"})): "jokers",
    rules_fragment(json.dumps(SOUND | {"options": "hand_size=40"})): "only 60",
    "match=1.abc": "not a link to rules",
}


@pytest.mark.parametrize(("link", "cause"), DAMAGED.items(), ids=DAMAGED.values())
def test_a_damaged_link_says_why_and_loses_nothing(link, cause):
    chooser = page(browser := Browser(mine := rules("up-and-down", "rounds=2")), "chooser", link)
    assert (cause in chooser.table.note.text, chooser.table.note.tone) == (True, "bad")
    assert (browser.store, chooser.offered("accept")) == (mine, [])


def test_stored_rules_that_cannot_be_read_are_told_of_and_set_aside():
    browser = Browser({(key := keys.rules("up-and-down")): (newer := json.dumps(SOUND | {"version": 2}))})
    match = page(browser, "match").table
    assert (match.sitting.start.options, "newer version" in match.html()) == (up_and_down.Options(), True)
    assert page(browser, "chooser").act("more rounds").browser.store[keys.aside(key, newer)] == newer


def test_rules_are_imported_unless_the_reader_has_chosen_their_own():
    [progress] = specs("progress", "progress")
    file = Browser(rules("up-and-down", "bonus=20") | rules("button-up", "target=5")).export()
    browser = Browser(mine := rules("up-and-down", "rounds=2"))
    browser.open(progress).act(upload("import", file), "erase", "erase-now")
    kept = {key: value for key, value in browser.store.items() if key.startswith(keys.RULES)}
    assert kept == mine | rules("button-up", "target=5")


@pytest.mark.thorough
@each_game
@pytest.mark.parametrize("kind", ["match", "scorer", "umpire", "analysis", "maker", "trainer"])
def test_a_table_follows_the_rules_says_so_and_uses_no_stored_frame(game, kind):
    sample = SAMPLES[game]
    browser = Browser({sample["key"]: sample["stored"]})
    waiting = page(browser, kind, game=game, python=False)
    assert not waiting.refresh()
    shown = waiting.start_python().table
    assert (shown.options_in_play or shown.game.options) == GAMES[game].options.parse(sample["options"])
    assert flag(shown) == "Our rules, not the book's"
    assert flag(page(Browser(), kind, game=game).table) == ""


def test_a_first_game_keeps_the_books_rules():
    own, other = (page(Browser(stored), "guided").table for stored in (rules("up-and-down", "bonus=5"), {}))
    assert own.html() == other.html()


def test_a_ruling_follows_a_change_in_another_tab_and_keeps_what_was_entered():
    umpire = page(browser := Browser(), "umpire").act(form("typing", hand="-4", row="+4"))
    page(browser, "chooser").act("yes single_closes")
    for tab in (page(browser, "umpire"), umpire):
        assert tab.act("try", "play neutralise 1: -4 open").table.note.text.startswith("Not legal.")


def test_a_stored_match_keeps_its_rules_and_the_next_follows_ours():
    match = page(browser := Browser(), "match")
    begun = match.act(f"play {match.table.sitting.match.legal_moves()[0]}").table.sitting.record()
    chooser = page(browser, "chooser").act("more hand_size")
    match.refresh()
    for tab in (match, page(browser, "match")):
        assert (tab.table.sitting.record(), flag(tab.table)) == (begun, "The book's rules, not ours")
    for action in ("again", form("new", seed="3")):
        assert match.table.act(action).sitting.start.options.hand_size == 7
    [link] = re.findall(r'play\.html#([^"]*)', chooser.table.html())
    assert page(browser, "match", link).table.sitting.start.options.hand_size == 7
    assert str(begun) in browser.store.values()
    page(browser, "chooser").act("reset")
    assert flag((tab := page(browser, "match")).table) == "Not the book's rules"
    assert flag(tab.act("again").table) == ""


def test_a_stored_sheet_keeps_its_rules_and_the_next_follows_ours():
    perfect = form("score", hand0="+1 -1", hand1="none")
    page(browser := Browser(), "scorer").act(perfect)
    browser.store |= rules("up-and-down", "bonus=20")
    scorer = page(browser, "scorer")
    assert scorer.act(perfect).table.sheet.lines == ((50, 0), (50, 0))
    assert scorer.act("reset", perfect).table.sheet.lines == ((20, 0),)


def test_a_shared_position_keeps_its_rules_and_a_typed_one_follows_ours():
    browser, battle = Browser(rules("button-up", "extra_turn=no")), button_up.Battle("WR B R W")
    board = page(browser, "analysis", position_fragment(str(battle)), "button-up")
    assert (board.table.position, flag(board.table)) == (battle, "The book's rules, not ours")
    assert not board.act("edit", "start-over").table.options_in_play.extra_turn
    assert not board.act(form("position", text="WR B W")).table.position.options.extra_turn


def test_a_shared_puzzle_keeps_its_rules():
    theirs = page(Browser(), "trainer", game="button-up").table
    ours = page(
        Browser(rules("button-up", "extra_turn=no")), "trainer", f"puzzle={theirs.puzzle_id}", "button-up"
    )
    assert (ours.table.text(), ours.table.options_in_play) == (theirs.text(), button_up.Options())


def test_a_set_that_names_no_options_has_the_books_for_every_reader():
    link = PuzzleSet("button-up", "", (SetPuzzle("win", "BWR RBB RWW"),)).fragment
    posed = page(Browser(rules("button-up", "each=2")), "maker", link, "button-up").settle().table
    assert (posed.screen, flag(posed)) == ("puzzle", "The book's rules, not ours")


def test_moves_that_a_program_made_before_the_table_woke_are_kept():
    asleep = catalogue.table(SPECS["button-up", "match"])
    moved = asleep.act(f"play {asleep.sitting.match.legal_moves()[0]}")
    woken = moved.act(wake(rules("button-up", "target=5")))
    assert str(moved.sitting.record()) in effects(woken, "swap").values()


@pytest.mark.thorough
@pytest.mark.parametrize(("game", "kind"), [key for key in SPECS if key[1] != "guided"])
def test_the_laws_of_tables_hold_under_a_readers_rules(game, kind):
    spec, stored = SPECS[game, kind], {SAMPLES[game]["key"]: SAMPLES[game]["stored"]}
    use_at_random(spec, Random(kind), 12, partial(suite.disguised_for, spec), stored=stored)


@each_game
def test_every_option_is_put_into_words(game):
    assert sorted(one.option for one in GAMES[game].variations) == sorted(vars(GAMES[game].options))


@pytest.mark.parametrize("language", languages.LANGUAGES)
@each_variation
def test_the_card_and_the_sheet_strike_out_what_a_change_outdates_and_tell_it(game, variation, language):
    stored = rules(game.id, options := changed(game, variation))
    with speaking(languages.catalogue(language)):
        card, sheet = (
            after(one, wake(stored)).html()
            for one in (table("amended", game.id), catalogue.table(worded(SPECS[game.id, "teaching"])))
        )
        struck = re.findall("<del>(.*?)</del>", unescape(card + sheet))
        assert [one for one in variation.phrases() if not any(re.search(one, text) for text in struck)] == []
        told = variation.says(game.options.parse(options))
    assert f"{told}</ins>" in unescape(card) and f"{told}</ins>" in unescape(sheet)


@pytest.mark.parametrize("steps", [1, -1, 2])
@each_variation
def test_a_chapters_position_turns_out_differently_under_the_two_rules(game, variation, steps):
    options = changed(game, variation, abs(steps) if variation.option == "each" else steps)
    *_before, theirs, ours = (
        one.partition("</b>")[2] for one in under_both(game.with_rules(options), variation)
    )
    assert theirs != ours
    assert not variation.example or theirs.partition("</p>")[0] != ours.partition("</p>")[0]


def test_a_chapter_shows_only_its_own_rules_change_and_carries_little_for_it():
    stored = wake(rules("up-and-down", "bonus=20"))
    own, other = (after(table("amended", rule=rule), stored).html() for rule in ("perfect-hand", "draw"))
    assert "ours differs" in own and "ours differs" not in other
    waiting = without_table(specs("up-and-down/perfect-hand", "rule")[0]).partition("<template")[2]
    assert 'data-options="bonus"' in waiting and len(waiting) < 2500
    assert "<template" not in without_table(specs("up-and-down/sum", "rule")[0])


CALLS = "play guided replay referee train puzzle worksheet editor analysis puzzle_set our_rules Chapter"


def test_every_call_for_a_table_of_one_game_takes_options():
    calls = [getattr(notebook, name) for name in CALLS.split()]
    calls += [
        getattr(notebook.Chapter, name) for name in ("demo", "lesson", "sandbox", "puzzle", "rules_card")
    ]
    assert [call for call in calls if "options" not in signature(call).parameters] == []


def test_a_notebooks_options_are_played_whatever_the_reader_has_chosen(monkeypatch):
    shown, options = [], auf_und_ab.Options(count_values=True)
    monkeypatch.setattr(notebook.calls, "display", lambda *widgets: shown.extend(widgets))
    notebook.referee(auf_und_ab, options=options)
    shown += [
        call(auf_und_ab, options=options)
        for call in (notebook.train, notebook.analysis, notebook.editor, notebook.puzzle_set)
    ]
    shown.append(
        notebook.Chapter(auf_und_ab, "lead").sandbox("try", "hands: 3-7 / 9-9 / 9-8", "Go.", options=options)
    )
    for widget in shown:
        rebuilt = catalogue.table(widget.spec)
        woken = rebuilt.act(wake(rules("auf-und-ab", "rounds=2"))) if rebuilt.stored.prefixes else rebuilt
        assert amendments(woken.game, woken.options_in_play).options == options
        assert flag(woken) == "Our rules, not the book's"
    scored = shown[0].table.act(form("score", hand0="none", hand1="9-9", hand2="4-5 5-6"))
    assert scored.sheet.lines == ((18, 0, 0),)
